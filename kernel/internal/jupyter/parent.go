package jupyter

import (
	"os"
	"strconv"
)

// ParentGone returns a channel that is closed when the Jupyter process that started
// this one has ended. That never happens for a kernel started to be independent.
func ParentGone() <-chan struct{} {
	gone := make(chan struct{})
	if parent, err := strconv.Atoi(os.Getenv("JPY_PARENT_PID")); err == nil && parent > 0 {
		go func() {
			if awaitExit(parent) {
				close(gone)
			}
		}()
	}
	return gone
}
