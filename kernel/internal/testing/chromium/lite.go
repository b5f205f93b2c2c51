package chromium

// Lab waits until the tab, which is on its way to JupyterLite, shows a notebook whose kernel is idle.
func (b *Tab) Lab() Lab {
	b.t.Helper()
	lab := Lab{b}
	lab.waitForKernel()
	return lab
}
