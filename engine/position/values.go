package position

import (
	"context"
	"encoding/json"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// A Value is a term that is played as its canonical form.
type Value struct{ value.Value }

func (t Value) text() string           { return "value(" + t.String() + ")" }
func (t Value) neg() Term              { return Value{t.Neg()} }
func (t Value) parts() ([]Term, error) { return []Term{t}, nil }
func (t Value) show(v View)            { offer(v.Value, t.Value) }

func (t Value) solve(context.Context, *Solver) (value.Value, error) { return t.Value, nil }

func (t Value) marshal() ([]byte, error) {
	text, err := t.Format(context.Background(), game.ASCII)
	if err != nil {
		return nil, err
	}
	return json.Marshal("value(" + text + ")")
}

func (t Value) size() int {
	g, short := t.Game()
	if !short {
		return endlessSize
	}
	n, _ := g.Nimber()
	return int(min(n, endlessSize))
}

func (t Value) moves(ctx context.Context, player game.Color, _ int64) ([]Move, error) {
	g, short := t.Game()
	if !short {
		return nil, endlesslyMany(t)
	}
	options, err := g.Options(ctx, player)
	moves := make([]Move, len(options))
	for i, option := range options {
		moves[i] = Move{Edge: -1, Result: Value{value.OfGame(option)}}
	}
	return moves, err
}

// An Endless stalk has a black stick for each plus of a sign expansion, and a
// red one for each minus.
type Endless struct{ surreal.Signs }

func (t Endless) text() string             { return "endless(" + t.String() + ")" }
func (t Endless) marshal() ([]byte, error) { return json.Marshal(t.text()) }
func (t Endless) neg() Term                { return Endless{t.Neg()} }
func (t Endless) size() int                { return endlessSize }
func (t Endless) parts() ([]Term, error)   { return []Term{t}, nil }
func (t Endless) show(v View)              { offer(v.Endless, t.Signs) }

func (t Endless) solve(context.Context, *Solver) (value.Value, error) {
	x, err := t.Number()
	return value.OfSurreal(x), err
}

func (t Endless) moves(context.Context, game.Color, int64) ([]Move, error) {
	return nil, endlesslyMany(t)
}

func endlesslyMany(term Term) error {
	return fmt.Errorf("the moves in %s cannot be listed: there are endlessly many", brief(term))
}
