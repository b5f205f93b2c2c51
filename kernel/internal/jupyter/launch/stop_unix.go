//go:build unix

package launch

import (
	"os/exec"
	"syscall"
)

// stopGently keeps the terminal's Ctrl-C from Jupyter, which would ask for a
// confirmation, and sends the signal on which it stops its kernels and exits.
func stopGently(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	endWithParent(cmd.SysProcAttr)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
}
