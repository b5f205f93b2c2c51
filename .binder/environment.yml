channels:
  - conda-forge
dependencies:
  - jupyterlab>=4.4,<5
  - anywidget
  - go-nocgo>=1.26
