package position

import (
	"context"
	"fmt"
	"math"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/rules"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// A Term is one game of a sum: a Figure, Heaps, a Value, an Endless stalk or a
// Custom game. Later releases may add kinds.
type Term interface {
	fmt.Stringer
	// text is the term in figure notation.
	text() string
	marshal() ([]byte, error)
	neg() Term
	// size counts the sticks, counters or squares.
	size() int
	// parts returns terms whose sum is played just as this one is.
	parts() ([]Term, error)
	// moves lists a player's moves, with no Player, Term, After or Name, or refuses
	// to list more than limit. Edges count from the term's own first.
	moves(ctx context.Context, player game.Color, limit int64) ([]Move, error)
	solve(ctx context.Context, s *Solver) (value.Value, error)
	show(v View)
}

// endlessSize is the size of whatever has too much to count. Many can be added up.
const endlessSize = math.MaxInt32

// A View says what to do with each thing that a term can look like. A new game
// needs no new field: it has a diagram, or else it is text. Nil fields are skipped.
type View struct {
	Figure  func(hackenbush.Figure)
	Heaps   func(heap.Heaps)
	Value   func(value.Value)
	Endless func(surreal.Signs)
	Diagram func(name string, d rules.Diagram)
	Text    func(string)
}

// Show calls the one function that fits a term.
func (v View) Show(term Term) {
	if term != nil {
		term.show(v)
	}
}

func offer[T any](to func(T), thing T) {
	if to != nil {
		to(thing)
	}
}

// Size counts the sticks, counters and squares that are in play, up to
// [math.MaxInt32], which also stands for endlessly many. A bare nimber counts as
// its heap, and a game of unknown size as nothing.
func (p Position) Size() int {
	var total int64
	for _, term := range p.Terms() {
		total += int64(min(term.size(), endlessSize))
	}
	return int(min(total, endlessSize))
}

// Parts returns the independent parts of p: figures that meet only at the
// ground, single heaps, the regions of boards, and the other terms as they are.
// Side by side they are played just as p is, whatever the rule for who wins.
func (p Position) Parts() ([]Position, error) {
	var parts []Position
	for _, term := range p.Terms() {
		own, err := term.parts()
		if err != nil {
			return nil, err
		}
		for _, part := range own {
			parts = append(parts, Of(part))
		}
	}
	return parts, nil
}

// Bare returns the value that p is, if it is one Value and nothing else.
func (p Position) Bare() (value.Value, bool) {
	t, ok := p.last.(Value)
	return t.Value, ok && p.earlier.count == 0
}

// A sum is what a move leaves if it breaks a term into several, or into none.
// In a position, its terms stand in its place.
type sum struct{ Position }

func (t sum) text() string             { return t.String() }
func (t sum) marshal() ([]byte, error) { return t.MarshalJSON() }
func (t sum) neg() Term                { return sum{t.Neg()} }
func (t sum) size() int                { return t.Size() }
func (t sum) parts() ([]Term, error)   { return t.Terms(), nil }
func (t sum) show(v View)              { offer(v.Text, t.String()) }

func (t sum) moves(ctx context.Context, player game.Color, _ int64) ([]Move, error) {
	return t.Moves(ctx, player)
}

func (t sum) solve(ctx context.Context, s *Solver) (value.Value, error) {
	return s.Value(ctx, t.Position)
}
