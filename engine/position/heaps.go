package position

import (
	"context"
	"encoding/json"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/value"
)

// Heaps is a position of Nim or of an octal game, as a term.
type Heaps struct{ heap.Heaps }

func (t Heaps) text() string             { return t.String() }
func (t Heaps) marshal() ([]byte, error) { return json.Marshal(t.text()) }
func (t Heaps) neg() Term                { return t }
func (t Heaps) show(v View)              { offer(v.Heaps, t.Heaps) }

func (t Heaps) size() (counters int) {
	for _, size := range t.Sizes() {
		counters += min(size, endlessSize-counters)
	}
	return counters
}

func (t Heaps) solve(ctx context.Context, s *Solver) (value.Value, error) {
	g, err := s.heaps.Value(ctx, t.Heaps)
	return value.OfGame(g), err
}

func (t Heaps) moves(ctx context.Context, _ game.Color, _ int64) ([]Move, error) {
	takes, err := t.Moves(ctx)
	moves := make([]Move, len(takes))
	for i, take := range takes {
		moves[i] = Move{Edge: -1, Heap: take, Result: Heaps{take.After}}
	}
	return moves, err
}

func (t Heaps) parts() ([]Term, error) {
	var parts []Term
	for _, counters := range t.Sizes() {
		one, err := heap.New(t.Rules(), counters)
		if err != nil {
			return nil, err
		}
		if counters > 0 {
			parts = append(parts, Heaps{one})
		}
	}
	return parts, nil
}
