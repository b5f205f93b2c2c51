package position

import (
	"cmp"
	"context"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/value"
)

// A Figure is a Hackenbush figure as a term.
type Figure struct{ hackenbush.Figure }

func (t Figure) text() string             { return t.String() }
func (t Figure) marshal() ([]byte, error) { return t.MarshalJSON() }
func (t Figure) neg() Term                { return Figure{t.Neg()} }
func (t Figure) size() int                { return t.Len() }
func (t Figure) show(v View)              { offer(v.Figure, t.Figure) }

func (t Figure) solve(ctx context.Context, s *Solver) (value.Value, error) {
	g, err := s.figures.Value(ctx, t.Figure)
	return value.OfGame(g), err
}

func (t Figure) compare(ctx context.Context, s *Solver, g game.Game) (game.Order, error) {
	return s.figures.Compare(ctx, t.Figure, g)
}

func (t Figure) moves(ctx context.Context, player game.Color, limit int64) ([]Move, error) {
	legal := t.Legal(player)
	if int64(len(legal)) > limit {
		return nil, errTooManyMoves
	}
	moves := make([]Move, len(legal))
	for i, edge := range legal {
		after, err := t.Cut(edge)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		moves[i] = Move{Edge: edge, Result: Figure{after}}
	}
	return moves, nil
}

func (t Figure) parts() ([]Term, error) {
	groups := t.Components()
	if len(groups) == 1 {
		return []Term{t}, nil
	}
	figures := make([]Term, len(groups))
	for i, group := range groups {
		var err error
		if figures[i], err = t.only(group); err != nil {
			return nil, err
		}
	}
	return figures, nil
}

// only returns the figure of some of the edges, with their labels.
func (t Figure) only(group []int) (Figure, error) {
	edges, labels := make([]hackenbush.Edge, len(group)), make([]string, len(group))
	for j, edge := range group {
		edges[j], labels[j] = t.Edge(edge), t.Label(edge)
	}
	part, err := hackenbush.New(edges...)
	if err == nil {
		part, err = part.WithChildish(t.IsChildish()).WithLabels(labels)
	}
	return Figure{part}, err
}

// Sticks returns the number of edges in all the figures of p.
func (p Position) Sticks() (count int) {
	for _, term := range p.Terms() {
		f, _ := term.(Figure)
		count += f.Len()
	}
	return count
}

// OnlySticks reports whether p has nothing but figures and endless stalks.
func (p Position) OnlySticks() bool {
	for _, term := range p.Terms() {
		switch term.(type) {
		case Figure, Endless:
		default:
			return false
		}
	}
	return true
}

// Labels returns the label of each edge, in the order in which Cut counts them.
func (p Position) Labels() []string {
	var labels []string
	for _, term := range p.Terms() {
		f, _ := term.(Figure)
		labels = append(labels, f.Labels()...)
	}
	return labels
}

// WithLabels returns p with these labels on its first edges, and none on the others.
func (p Position) WithLabels(labels []string) (Position, error) {
	if sticks := p.Sticks(); len(labels) > sticks {
		return Position{}, fmt.Errorf("there are more labels (%d) than sticks (%d)", len(labels), sticks)
	}
	terms := p.Terms()
	for i, term := range terms {
		if f, ok := term.(Figure); ok {
			own := min(len(labels), f.Len())
			labelled, err := f.WithLabels(labels[:own])
			if err != nil {
				return Position{}, err
			}
			terms[i], labels = Figure{labelled}, labels[own:]
		}
	}
	return Of(terms...), nil
}
