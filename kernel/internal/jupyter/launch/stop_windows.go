package launch

import "os/exec"

// stopGently sends nothing, because the console gives Ctrl-C to Jupyter as well.
func stopGently(cmd *exec.Cmd) {
	cmd.Cancel = func() error { return nil }
}
