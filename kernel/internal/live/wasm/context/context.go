// Package context takes the place of the standard one when the project is built
// for a browser. Polling any of its contexts calls [platform.Yield], so all work
// that can be interrupted natively can be interrupted there too. A wrapper round
// the cell's context would not do: one derived from it never asks its parent.
package context

import (
	"context"
	"fmt"
	"time"

	"hackenbush/kernel/internal/cells/platform"
)

// These are the standard package's own.
type (
	Context         = context.Context
	CancelFunc      = context.CancelFunc
	CancelCauseFunc = context.CancelCauseFunc
)

// These are the standard package's own.
var (
	Canceled, DeadlineExceeded  = context.Canceled, context.DeadlineExceeded
	AfterFunc, Cause, WithValue = context.AfterFunc, context.Cause, context.WithValue
)

type yielding struct{ Context }

func (c yielding) Err() error {
	platform.Yield()
	return c.Context.Err()
}

func (c yielding) Done() <-chan struct{} {
	platform.Yield()
	return c.Context.Done()
}

func (c yielding) String() string { return fmt.Sprint(c.Context) }

func wrap[Cancel any](ctx Context, cancel Cancel) (Context, Cancel) { return yielding{ctx}, cancel }

// Background is [context.Background].
func Background() Context {
	return yielding{context.Background()}
}

// WithoutCancel is [context.WithoutCancel].
func WithoutCancel(parent Context) Context {
	return yielding{context.WithoutCancel(parent)}
}

// WithCancel is [context.WithCancel].
func WithCancel(parent Context) (Context, CancelFunc) {
	return wrap(context.WithCancel(parent))
}

// WithCancelCause is [context.WithCancelCause].
func WithCancelCause(parent Context) (Context, CancelCauseFunc) {
	return wrap(context.WithCancelCause(parent))
}

// WithTimeout is [context.WithTimeout].
func WithTimeout(parent Context, d time.Duration) (Context, CancelFunc) {
	return wrap(context.WithTimeout(parent, d))
}

// WithTimeoutCause is [context.WithTimeoutCause].
func WithTimeoutCause(parent Context, d time.Duration, cause error) (Context, CancelFunc) {
	return wrap(context.WithTimeoutCause(parent, d, cause))
}

// WithDeadline is [context.WithDeadline].
func WithDeadline(parent Context, t time.Time) (Context, CancelFunc) {
	return wrap(context.WithDeadline(parent, t))
}

// WithDeadlineCause is [context.WithDeadlineCause].
func WithDeadlineCause(parent Context, t time.Time, cause error) (Context, CancelFunc) {
	return wrap(context.WithDeadlineCause(parent, t, cause))
}

// TODO is [context.TODO].
func TODO() Context {
	return yielding{context.TODO()}
}
