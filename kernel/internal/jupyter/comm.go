package jupyter

import (
	"context"
	"encoding/json"
)

// A Comm is a line between an object in the kernel and one in the front end, as
// widgets have. It can be used from any goroutine, and does nothing once closed.
type Comm interface {
	ID() string
	// Send publishes a message, whose parent is the request being served.
	Send(m CommMessage)
	Close()
}

// A CommMessage is what goes over a [Comm], either way.
type CommMessage struct {
	// Data and Metadata are JSON objects. Nil stands for {}.
	Data, Metadata json.RawMessage
	Buffers        [][]byte
}

// A CommOpener is an [Output] whose front end has comms.
type CommOpener interface {
	OpenComm(target string, first CommMessage, listener CommListener) Comm
}

// A CommListener is the kernel's end of a comm. Any field may be nil.
type CommListener struct {
	// Receive is called as [Kernel.Execute] is: one at a time, and an interrupt cancels ctx.
	Receive func(ctx context.Context, m CommMessage, out Output) error
	// Supersedes is asked as a message arrives. If so, the context of the last
	// message that did the same is cancelled, with the cause [ErrSuperseded].
	Supersedes func(m CommMessage) bool
	// Closed is called when the front end closes the comm.
	Closed func()
}

// ErrSuperseded is why work on a comm message stops when a later one makes it needless.
var ErrSuperseded error = superseded{}

type superseded struct{}

func (superseded) Error() string { return "a later message took its place" }
func (superseded) Unwrap() error { return context.Canceled }
