version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - nolintlint
    - unconvert
  settings:
    errcheck:
      # A failed print to a terminal has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
