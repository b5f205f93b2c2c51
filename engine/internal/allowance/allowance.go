// Package allowance stops a long calculation when its context ends or its
// memory budget is spent.
package allowance

import (
	"context"
	"fmt"

	"hackenbush/engine/game"
)

// An Allowance is what one calculation may still use. Its methods do not return
// when that is nothing: they unwind to [Run].
type Allowance struct {
	Context context.Context
	left    int64
	steps   uint
}

type stop struct{ err error }

// Run does the work, and returns the error that stopped it, if any.
func Run[T any](ctx context.Context, work func(*Allowance) T) (result T, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case stop:
			err = r.err
		default:
			panic(r)
		}
	}()
	Check(ctx.Err())
	return work(&Allowance{Context: ctx, left: game.Budget(ctx)}), nil
}

// Check ends the calculation if err is not nil.
func Check(err error) {
	if err != nil {
		panic(stop{err})
	}
}

// Must returns x, or ends the calculation if err is not nil.
func Must[T any](x T, err error) T {
	Check(err)
	return x
}

// Step marks a little work, and now and then looks at the context.
func (a *Allowance) Step() {
	if a.steps++; a.steps%64 == 0 {
		Check(a.Context.Err())
	}
}

// Spent returns how many bytes have been taken from the budget.
func (a *Allowance) Spent() int64 { return game.Budget(a.Context) - a.left }

// Spend takes bytes from the budget, or gives them back if negative.
func (a *Allowance) Spend(bytes int) {
	a.Step()
	if a.left -= int64(bytes); a.left < 0 {
		Check(fmt.Errorf("%w: the game has too many positions", game.ErrBudget))
	}
}
