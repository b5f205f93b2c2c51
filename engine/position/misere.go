package position

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/internal/allowance"
	"hackenbush/engine/misere"
	"hackenbush/engine/value"
)

// misereRule is the last term of a misère position. As a term it stays through
// every move and sum, and whatever asks for the value of each term is refused by it.
type misereRule struct{}

// ErrMisere is wrapped by the error for a question that only normal play can answer.
var ErrMisere = errors.New("in misère play a position has no value, and positions do not add or compare: " +
	"ask for Winner, Outcome, WinningMoves, Proof or Play, or in an impartial game for Genus or MisereForm")

func (misereRule) String() string           { return "misère" }
func (misereRule) text() string             { return "misere()" }
func (misereRule) marshal() ([]byte, error) { return json.Marshal("misere()") }
func (misereRule) neg() Term                { return misereRule{} }
func (misereRule) size() int                { return 0 }
func (misereRule) parts() ([]Term, error)   { return []Term{misereRule{}}, nil }
func (t misereRule) show(v View)            { offer(v.Text, t.String()) }

func (misereRule) moves(context.Context, game.Color, int64) ([]Move, error) { return nil, nil }

func (misereRule) solve(context.Context, *Solver) (value.Value, error) {
	return value.Value{}, ErrMisere
}

// Misere returns p under the rule that a player who cannot move wins. The rule
// is about the whole of play, so a sum that has a misère part is misère.
func (p Position) Misere() Position { return p.with([]Term{misereRule{}}) }

// IsMisere reports whether a player who cannot move in p wins.
func (p Position) IsMisere() bool { return isMisereRule(p.last) }

func isMisereRule(term Term) bool {
	_, is := term.(misereRule)
	return is
}

// normal returns p without the misère rule.
func (p Position) normal() Position {
	if p.IsMisere() {
		return Of(p.earlier.appendTo(nil)...)
	}
	return p
}

// nimHeap returns the size of a part that is played as a Nim heap.
func nimHeap(part Term) (size int, ok bool) {
	switch t := part.(type) {
	case Heaps:
		return t.Sizes()[0], t.Rules() == heap.Nim()
	case Value:
		g, short := t.Game()
		n, isNimber := g.Nimber()
		return int(n), short && isNimber && n < endlessSize
	}
	return 0, false
}

// Genus returns the genus of an impartial position.
func (s *Solver) Genus(ctx context.Context, p Position) (misere.Genus, error) {
	return ofForms(s.budgeted(ctx), p, misere.GenusOf)
}

// MisereForm returns the misère canonical form of an impartial position.
func (s *Solver) MisereForm(ctx context.Context, p Position) (misere.Form, error) {
	return ofForms(s.budgeted(ctx), p, misere.Sum)
}

// ofForms finds the form of each part of p, and puts them together.
func ofForms[T any](ctx context.Context, p Position, together func(context.Context, ...misere.Form) (T, error)) (T, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) T {
		var forms []misere.Form
		parts := &partTable{a: a}
		for _, part := range parts.of(p).ids() {
			if size, isHeap := nimHeap(parts.all[part].term); isHeap {
				forms = append(forms, allowance.Must(misere.Heap(size)))
			} else {
				forms = append(forms, allowance.Must(misere.Solve(ctx, part, parts.impartialMoves)))
			}
		}
		return allowance.Must(together(ctx, forms...))
	})
}

func (t *partTable) impartialMoves(part int) (moves [][]int, err error) {
	black, red := t.moves(part, game.Black), t.moves(part, game.Red)
	if !slices.Equal(black, red) {
		return nil, fmt.Errorf("only an impartial game has a genus and a misère form, and in %s the players have different moves: ask for Winner", brief(t.all[part].term))
	}
	for _, left := range black {
		moves = append(moves, left.ids())
	}
	return moves, nil
}
