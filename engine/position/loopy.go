package position

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
	"hackenbush/engine/loopy"
	"hackenbush/engine/value"
)

// A loopyTerm is a loopy value that equals no short game. It is played as its canonical form.
type loopyTerm struct{ loopy.Value }

// OfLoopy returns the position that is one loopy value.
func OfLoopy(v loopy.Value) Position {
	if g, short := v.Game(); short {
		return Of(Value{value.OfGame(g)})
	}
	return Of(loopyTerm{v})
}

func (t loopyTerm) text() string           { return "loopy(" + t.String() + ")" }
func (t loopyTerm) neg() Term              { return loopyTerm{t.Neg()} }
func (t loopyTerm) size() int              { return 0 }
func (t loopyTerm) parts() ([]Term, error) { return []Term{t}, nil }
func (t loopyTerm) show(v View)            { offer(v.Text, t.String()) }

func (t loopyTerm) marshal() ([]byte, error) {
	text, err := t.Format(context.Background(), game.ASCII)
	if err != nil {
		return nil, err
	}
	return json.Marshal("loopy(" + text + ")")
}

func (t loopyTerm) solve(context.Context, *Solver) (value.Value, error) {
	return value.Value{}, game.ErrLoopy
}

func (t loopyTerm) moves(ctx context.Context, player game.Color, _ int64) ([]Move, error) {
	options, err := t.Options(ctx, player)
	moves := make([]Move, len(options))
	for i, option := range options {
		moves[i] = Move{Edge: -1, Result: OfLoopy(option).last}
	}
	return moves, err
}

// Loopy returns the value of a position in normal play, whether or not its positions can come back.
func (s *Solver) Loopy(ctx context.Context, p Position) (loopy.Value, error) {
	ctx = s.budgeted(ctx)
	return allowance.Run(ctx, func(a *allowance.Allowance) loopy.Value {
		short, cyclic := s.apartFromCycles(ctx, p)
		var total loopy.Value
		parts := &partTable{a: a}
		for _, part := range parts.of(cyclic).ids() {
			t, isValue := parts.all[part].term.(loopyTerm)
			if !isValue {
				t.Value = allowance.Must(loopy.Solve(ctx, parts, setOf(part)))
			}
			total = allowance.Must(total.Add(ctx, t.Value))
		}
		return allowance.Must(total.Add(ctx, loopy.OfGame(short)))
	})
}

// apartFromCycles returns the total of the terms that always end, and the other terms.
func (s *Solver) apartFromCycles(ctx context.Context, p Position) (short game.Game, cyclic Position) {
	if p.IsMisere() {
		allowance.Check(ErrMisere)
	}
	for _, term := range p.Terms() {
		v, err := term.solve(ctx, s)
		if errors.Is(err, game.ErrLoopy) {
			cyclic = Sum(cyclic, Of(term))
			continue
		}
		g, isShort := allowance.Must(v, err).Game()
		if !isShort {
			allowance.Check(fmt.Errorf("a loopy game has finitely many positions, and %s has endlessly many", brief(term)))
		}
		short = allowance.Must(short.Add(ctx, g))
	}
	return short, cyclic
}

// compareLoopy is Compare where p − q says nothing: on − on is not 0.
func (s *Solver) compareLoopy(ctx context.Context, p, q Position) (game.Order, error) {
	return allowance.Run(ctx, func(*allowance.Allowance) game.Order {
		return allowance.Must(allowance.Must(s.Loopy(ctx, p)).Compare(ctx, allowance.Must(s.Loopy(ctx, q))))
	})
}

// IsLoopy reports whether some position that follows p can come back. To tell
// that of a game of your own, it works out the value.
func (s *Solver) IsLoopy(ctx context.Context, p Position) (bool, error) {
	for _, term := range p.Terms() {
		t, isCustom := term.(Custom)
		if _, isValue := term.(loopyTerm); !isValue && (!isCustom || t.state.Concurrent() && !t.state.Loopy()) {
			continue
		}
		if _, err := term.solve(s.budgeted(ctx), s); errors.Is(err, game.ErrLoopy) {
			return true, nil
		} else if err != nil {
			return false, err
		}
	}
	return false, nil
}
