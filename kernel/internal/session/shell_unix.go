//go:build unix

package session

import (
	"context"
	"os/exec"
	"syscall"
)

// shellCommand returns a command whose interrupt also ends the programs that it started.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", line)
	// With no terminal, a program that wants a password fails and does not wait for ever.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}
