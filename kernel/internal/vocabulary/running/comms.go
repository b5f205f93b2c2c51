package running

import "hackenbush/kernel/internal/jupyter"

// A Listener is the vocabulary's end of a comm. Any field may be nil.
type Listener struct {
	// Receive runs as a small cell, never beside another. In it [Get] works as in a
	// cell, users' functions can be called, and it fails as a vocabulary function does.
	Receive func(m jupyter.CommMessage)
	// Failed is told when Receive fails or is interrupted. JupyterLab puts such errors
	// only in its log, so a widget should show them itself.
	Failed func(kind, message string, traceback []string)
	// Supersedes is asked, on another goroutine, as a message arrives. If so, the last
	// message that did the same is interrupted, and Failed is not told. One that is still
	// waiting is delivered all the same, with a context that has already ended.
	Supersedes func(m jupyter.CommMessage) bool
	// Closed is called when the front end closes the comm.
	Closed func()
}

// A CommFrontend is a [Frontend] that has comms.
type CommFrontend interface {
	OpenComm(target string, first jupyter.CommMessage, l Listener) jupyter.Comm
}

// OpenComm opens a comm to a target in the front end. It reports false where
// there is nobody to talk to, as at the command line or between cells.
func (c *Cell) OpenComm(target string, first jupyter.CommMessage, l Listener) (comm jupyter.Comm, ok bool) {
	frontend, ok := c.Frontend.(CommFrontend)
	if !ok {
		return nil, false
	}
	return frontend.OpenComm(target, first, l), true
}
