//go:build unix

package session

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

// shellCommand returns a command whose interrupt also ends the programs that it started.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", line)
	// With no terminal, a program that wants a password fails and does not wait for ever.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// endWithKernel sees that a command and all that it starts end when the kernel does, even if that
// is killed. A second shell waits on a pipe from the kernel, which the system closes whatever happens.
// Call finished when the command has; what it left in the background is still watched.
func endWithKernel(command *os.Process) (finished func()) {
	watcher := exec.Command("/bin/sh", "-c", `read -r line || kill -s KILL -- "-$0"`, strconv.Itoa(command.Pid))
	watcher.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // Jupyter kills the kernel's whole group
	lifeline, err := watcher.StdinPipe()
	if err != nil || watcher.Start() != nil {
		return func() {} // the command is no worse for it
	}
	return func() {
		go func() {
			for syscall.Kill(-command.Pid, 0) == nil {
				time.Sleep(time.Second)
			}
			// Dismiss it, since the group's number may now go to another.
			_, _ = io.WriteString(lifeline, "\n")
			_ = watcher.Wait()
		}()
	}
}
