package zmq

import (
	"log"
	"os"
	"strconv"
)

// ParentGone returns a channel that is closed when the Jupyter process that started
// this one has ended. That never happens for a kernel started to be independent.
func ParentGone(log *log.Logger) <-chan struct{} {
	gone := make(chan struct{})
	if parent, err := strconv.Atoi(os.Getenv("JPY_PARENT_PID")); err == nil && parent > 0 {
		go func() {
			if !awaitExit(parent) {
				log.Printf("JPY_PARENT_PID names process %d, which cannot be seen from here, so the kernel will not end when it does", parent)
				return
			}
			log.Printf("process %d, which started this kernel, has ended, so the kernel ends too", parent)
			close(gone)
		}()
	}
	return gone
}
