package session

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"hackenbush/kernel/internal/jupyter"
)

// A keyboard is the standard input of cells. It asks the front end for a line
// whenever the running cell reads and none is left over.
type keyboard struct {
	printer *printer
	current atomic.Pointer[typing] // nil between cells
}

// typing is the input of one cell. What it leaves unread does not reach the next.
type typing struct {
	ctx  context.Context
	out  Output
	over chan struct{} // closed when the cell has ended

	mu     sync.Mutex
	unread []byte
	nobody bool // there is nobody to ask
}

// connect lets a cell read, until disconnect is called.
func (k *keyboard) connect(ctx context.Context, out Output) (disconnect func()) {
	ctx, cancel := context.WithCancel(ctx)
	over := make(chan struct{})
	k.current.Store(&typing{ctx: ctx, out: out, over: over})
	return func() {
		k.current.Store(nil)
		cancel()
		close(over)
	}
}

func (k *keyboard) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	t := k.current.Load()
	if t == nil {
		return 0, io.EOF
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.nobody {
		return 0, io.EOF
	}
	if len(t.unread) == 0 {
		k.printer.deliver() // the question comes before the box for its answer
		line, err := t.out.Input(t.ctx, "")
		switch {
		case t.ctx.Err() != nil:
			<-t.over // or an interrupted cell could run on, as if its input had ended
			return 0, io.EOF
		case errors.Is(err, io.EOF):
			return 0, io.EOF
		case err != nil:
			// As for a program whose input is empty, but not in silence.
			t.nobody = true
			k.printer.say(jupyter.Stderr, "[The input is empty: "+err.Error()+".]")
			return 0, io.EOF
		}
		t.unread = []byte(line + "\n")
	}
	n := copy(p, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}
