package typed

import (
	"context"
	"fmt"
)

type listenerKey struct{}

// WithNotes returns a context whose notes go to listen, or nowhere if that is nil.
func WithNotes(ctx context.Context, listen func(note string)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listen)
}

// Notef tells whoever listens that a text was read in one of two likely ways.
// A note is one line that gives the other reading and how to write it.
func Notef(ctx context.Context, format string, args ...any) {
	if listen, _ := ctx.Value(listenerKey{}).(func(string)); listen != nil {
		listen(fmt.Sprintf(format, args...))
	}
}
