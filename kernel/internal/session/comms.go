package session

import (
	"context"
	"errors"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/vocabulary/running"
)

// frontend returns a cell's output as the vocabulary sees it.
func (s *Session) frontend(out Output) running.Frontend {
	if opener, ok := out.(jupyter.CommOpener); ok {
		return commFrontend{s.printer, s, opener}
	}
	return s.printer
}

type commFrontend struct {
	*printer
	session *Session
	opener  jupyter.CommOpener
}

// OpenComm opens a comm each of whose messages runs as a small cell.
func (f commFrontend) OpenComm(target string, first jupyter.CommMessage, l running.Listener) jupyter.Comm {
	listener := jupyter.CommListener{Supersedes: l.Supersedes, Closed: l.Closed}
	if s := f.session; l.Receive != nil {
		listener.Receive = func(ctx context.Context, m jupyter.CommMessage, out Output) error {
			defer s.begin(ctx, out)()
			err := s.notebook.Call(ctx, s.frontend(out), func() { l.Receive(m) })
			if err != nil && l.Failed != nil && !errors.Is(context.Cause(ctx), jupyter.ErrSuperseded) {
				l.Failed(Describe(err))
			}
			return err
		}
	}
	return f.opener.OpenComm(target, first, listener)
}
