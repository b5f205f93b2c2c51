// Package asked tells the search of one figure what question it is part of, so
// that the bounds that it reports are about that question.
package asked

import (
	"context"

	"hackenbush/engine/dyadic"
)

// A Question is the value of a figure plus a rest that lies between Low and High.
type Question struct {
	Low, High dyadic.Number
	// About says what that sum is. It is nil for the value that was asked for.
	About func() string
	// Quiet asks for no reports of progress, as the caller makes its own.
	Quiet bool
}

type key struct{}

// With returns a context that carries q.
func With(ctx context.Context, q Question) context.Context { return context.WithValue(ctx, key{}, &q) }

// From returns the question of a context, which by default is the figure's own value.
func From(ctx context.Context) Question {
	if q, ok := ctx.Value(key{}).(*Question); ok {
		return *q
	}
	return Question{}
}
