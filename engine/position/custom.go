package position

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
	"hackenbush/engine/value"
)

// A Custom term is a state of a game that is given by its rules: one of package
// classic, or your own, from Ruleset or package rules.
type Custom struct{ state rules.State }

// At returns the position that is one state of a game.
func At(state rules.State) Position { return Of(Custom{state}) }

// Ruleset returns a position of a game of your own: a starting state, and for
// each player a function that lists the states they can move to. A nil function
// gives no moves. If a state can recur, ask for [Solver.Winner] or [Solver.Loopy].
//
// Each question about it starts afresh. To share work between positions, and
// for a picture, use [rules.Define] and [At].
func Ruleset[S comparable](start S, black, red func(S) []S) Position {
	return At(rules.Define(rules.Game[S]{Changeable: true, Moves: func(state S, player game.Color) []S {
		if moves := [...]func(S) []S{black, red}[player-game.Black]; moves != nil {
			return moves(state)
		}
		return nil
	}}).At(start))
}

// State returns the game and its state.
func (t Custom) State() rules.State { return t.state }

// String returns the term in figure notation or, if the game has none, the
// state as package fmt prints it.
func (t Custom) String() string { return t.state.String() }

func (t Custom) text() string { return t.String() }
func (t Custom) neg() Term    { return Custom{t.state.Neg()} }

func (t Custom) size() int {
	size, _ := t.state.Size()
	return size
}

func (t Custom) marshal() ([]byte, error) {
	if !t.state.Readable() {
		return nil, errors.New("a game made with Ruleset cannot be stored, as its rules are code; store its value instead, or use Define and give it a Name")
	}
	if read, err := Parse(WithGames(context.Background(), t.state.Notation()), t.text()); err != nil || !read.Equal(Of(t)) {
		return nil, fmt.Errorf("%s cannot be stored, since its text does not read back as the same state", brief(t))
	}
	return json.Marshal(t.text())
}

func (t Custom) show(v View) {
	if v.Diagram != nil {
		if d, ok := t.state.Diagram(); ok {
			v.Diagram(t.state.Name(), d)
			return
		}
	}
	if v.Text != nil {
		v.Text(t.String())
	}
}

func (t Custom) solve(ctx context.Context, s *Solver) (value.Value, error) {
	g, err := s.games.Value(ctx, t.state)
	return value.OfGame(g), err
}

func (t Custom) compare(ctx context.Context, s *Solver, g game.Game) (game.Order, error) {
	return s.games.Compare(ctx, t.state, g)
}

func (t Custom) parts() ([]Term, error) { return customs(t.state.Parts()), t.state.Check() }

func customs(states []rules.State) []Term {
	terms := make([]Term, len(states))
	for i, state := range states {
		terms[i] = Custom{state}
	}
	return terms
}

func (t Custom) moves(_ context.Context, player game.Color, _ int64) ([]Move, error) {
	left, err := t.state.Moves(player)
	moves := make([]Move, len(left))
	for i, states := range left {
		if moves[i].Edge = -1; len(states) == 1 {
			moves[i].Result = Custom{states[0]}
		} else {
			moves[i].Result = sum{Of(customs(states)...)}
		}
	}
	return moves, err
}
