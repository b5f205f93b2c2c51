//go:build unix

package zmq

import (
	"errors"
	"os"
	"syscall"
	"time"
)

// awaitExit waits for the process with this id to end, and reports whether it could.
func awaitExit(pid int) bool {
	if errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
		return false // the kernel may be in a container, which hides the processes outside it
	}
	// A dead parent keeps its id until it is reaped, but loses its children at once.
	direct := os.Getppid() == pid
	for (!direct || os.Getppid() == pid) && !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
		time.Sleep(500 * time.Millisecond)
	}
	return true
}
