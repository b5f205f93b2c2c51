package position

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"hackenbush/engine/game"
)

// A Custom term is a state of a game whose rules are given to Ruleset.
type Custom struct {
	rules   *customRules
	state   any
	swapped bool
}

// customRules has forgotten its state's type, so that all Custom terms have one type.
type customRules struct {
	black, red func(state any) []any
}

// Ruleset returns a position of a game of your own: a starting state, and for
// each player a function that lists the states they can move to. A nil function
// gives no moves. Play must always end: a state that can recur is an error.
func Ruleset[S comparable](start S, black, red func(S) []S) Position {
	erased := func(moves func(S) []S) func(any) []any {
		return func(state any) []any {
			if moves == nil {
				return nil
			}
			typed, _ := state.(S) // a nil interface is S's zero value
			var next []any
			for _, s := range moves(typed) {
				next = append(next, s)
			}
			return next
		}
	}
	return Of(Custom{rules: &customRules{erased(black), erased(red)}, state: start})
}

// Moves implements game.Ruleset.
func (r *customRules) Moves(state any, player game.Color) []any {
	if player == game.Black {
		return r.black(state)
	}
	return r.red(state)
}

// String returns the state as package fmt prints it.
func (t Custom) String() string {
	if t.swapped {
		return fmt.Sprintf("-(%v)", t.state)
	}
	return fmt.Sprint(t.state)
}

func (t Custom) text() string { return t.String() }

func (t Custom) neg() Term {
	t.swapped = !t.swapped
	return t
}

func (t Custom) check() error {
	if t.rules == nil {
		return errors.New("a Custom term must come from Ruleset")
	}
	if t.state != nil && !reflect.ValueOf(t.state).Comparable() {
		return fmt.Errorf("the state %v cannot be compared with ==: use a string, an array or a struct in place of a slice or a map", t.state)
	}
	return nil
}

func (t Custom) options(player game.Color) []Custom {
	if t.swapped {
		player = player.Opposite()
	}
	var options []Custom
	for _, state := range t.rules.Moves(t.state, player) {
		options = append(options, Custom{t.rules, state, t.swapped})
	}
	return options
}

func (t Custom) solve(ctx context.Context) (game.Game, error) {
	if err := t.check(); err != nil {
		return game.Game{}, err
	}
	g, err := game.Solve[any](ctx, t.rules, t.state)
	if t.swapped {
		g = g.Neg()
	}
	return g, err
}
