// Package misere holds the values of impartial games in misère play, in which a
// player who cannot move wins. There a game is seldom equal to a Nim heap, so a
// value is a whole canonical form, of which a [Genus] is a summary.
package misere

import (
	"context"
	"errors"
	"fmt"

	"hackenbush/engine/internal/allowance"
)

// A Form is the misère canonical form of an impartial game. Two games have the
// same Form if either can stand for the other in any misère sum of impartial
// games. Forms are immutable, equal Forms are ==, and the zero Form has no moves.
type Form struct {
	heap int    // the size of a Nim heap, if there is no code
	code string // see table.export
}

// Heap returns the form of a Nim heap.
func Heap(size int) (Form, error) {
	if size < 0 {
		return Form{}, fmt.Errorf("a heap cannot have %d counters", size)
	}
	return Form{heap: size}, nil
}

// Solve returns the form of a state. Each of its moves leaves any number of
// independent parts. A state that can come back is an error.
func Solve[S comparable](ctx context.Context, start S, moves func(S) ([][]S, error)) (Form, error) {
	type visit struct {
		state   S
		moves   [][]S
		waiting []S
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) Form {
		t, forms := newTable(a), map[S]*node{} // nil for a state on the path
		var path []visit                       // a stack of our own, as a game can be very long
		enter := func(state S) {
			v := visit{state: state, moves: allowance.Must(moves(state))}
			for _, parts := range v.moves {
				v.waiting = append(v.waiting, parts...)
			}
			a.Spend(256 + 64*len(v.moves))
			forms[state], path = nil, append(path, v)
		}
		for enter(start); len(path) > 0; {
			v := &path[len(path)-1]
			if len(v.waiting) == 0 {
				options := make([]*node, len(v.moves))
				for i, parts := range v.moves {
					options[i] = t.heap(0)
					for _, part := range parts {
						options[i] = t.add(options[i], forms[part])
					}
				}
				a.Spend(-64 * len(v.moves))
				forms[v.state], path = t.form(options), path[:len(path)-1]
				continue
			}
			part := v.waiting[0]
			v.waiting = v.waiting[1:]
			if form, seen := forms[part]; !seen {
				enter(part)
			} else if form == nil {
				allowance.Check(errors.New("a game that can repeat a position has no genus and no misère form: ask for Winner"))
			}
		}
		return t.export(forms[start])
	})
}

// Sum returns the form of games played side by side.
func Sum(ctx context.Context, forms ...Form) (Form, error) {
	if total, large, ok := nimSum(forms); ok && large <= 1 {
		return Form{heap: total}, nil
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) Form {
		t := newTable(a)
		return t.export(t.sum(forms))
	})
}

func (t *table) sum(forms []Form) *node {
	total := t.heap(0)
	for _, f := range forms {
		total = t.add(total, t.load(f))
	}
	return total
}

// nimSum adds forms that are all Nim heaps, and counts those of two counters or more.
func nimSum(forms []Form) (total, large int, ok bool) {
	for _, f := range forms {
		if f.code != "" {
			return 0, 0, false
		}
		if total ^= f.heap; f.heap > 1 {
			large++
		}
	}
	return total, large, true
}
