package derive

import (
	"context"

	"hackenbush/engine/game"
)

// A Question asks whether X ≤ Y.
type Question struct {
	X, Y  *Form
	Holds bool
}

// Ask answers whether x ≤ y.
func Ask(ctx context.Context, x, y *Form) (Question, error) {
	holds, err := atMost(ctx, x, y)
	return Question{x, y, holds}, err
}

func atMost(ctx context.Context, x, y *Form) (bool, error) {
	order, err := x.Value.Compare(ctx, y.Value)
	return order == game.Less || order == game.Equal, err
}

// A Reason is one level of Conway's second rule. X ≤ Y unless a left option of X
// is at least Y, or a right option of Y is at most X.
type Reason struct {
	X, Y Sides
	// Checks are about X's left options and Y's right ones. If X ≤ Y they all fail.
	// Otherwise there is one, which holds, or none if it lies too far along an endless list.
	Checks [2][]Check
}

// A Check tries one option.
type Check struct {
	Option *Form
	Question
	GoesOn bool // the option is the last that is shown of an endless list
}

// Reason unfolds the definition of ≤ once.
func (q Question) Reason(ctx context.Context) (r Reason, err error) {
	if r.X, err = q.X.settledOptions(ctx); err != nil {
		return r, err
	}
	if r.Y, err = q.Y.settledOptions(ctx); err != nil {
		return r, err
	}
	for side, lists := range (Sides{r.X[Left], r.Y[Right]}) {
		question := func(option *Form) Question {
			if side == Left {
				return Question{q.Y, option, !q.Holds}
			}
			return Question{option, q.X, !q.Holds}
		}
		for _, l := range lists {
			if q.Holds {
				first, err := l.First(ctx)
				if err != nil {
					return r, err
				}
				for i, option := range first {
					r.Checks[side] = append(r.Checks[side], Check{option, question(option), l.Endless && i == len(first)-1})
				}
				continue
			}
			witness, err := l.find(ctx, func(option *Form) (bool, error) { return atMost(ctx, question(option).X, question(option).Y) })
			if witness != nil {
				r.Checks[side] = []Check{{Option: witness, Question: question(witness)}}
			}
			if witness != nil || err != nil {
				return r, err
			}
		}
	}
	return r, nil
}

func (f *Form) settledOptions(ctx context.Context) (Sides, error) {
	sides, err := f.Options(ctx)
	if err != nil || !f.IsOperation() {
		return sides, err
	}
	return sides.Settled(ctx)
}
