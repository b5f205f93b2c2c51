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
	ctx context.Context
	out Output

	mu     sync.Mutex
	unread []byte
	nobody bool // there is nobody to ask
}

// connect lets a cell read, until disconnect is called.
func (k *keyboard) connect(ctx context.Context, out Output) (disconnect func()) {
	ctx, cancel := context.WithCancel(ctx)
	k.current.Store(&typing{ctx: ctx, out: out})
	return func() {
		k.current.Store(nil)
		cancel()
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
		if err != nil {
			// As for a program whose input is empty, but not in silence.
			if t.nobody = t.ctx.Err() == nil && !errors.Is(err, io.EOF); t.nobody {
				k.printer.say(jupyter.Stderr, "[The input is empty: "+err.Error()+".]")
			}
			return 0, io.EOF
		}
		t.unread = []byte(line + "\n")
	}
	n := copy(p, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}
