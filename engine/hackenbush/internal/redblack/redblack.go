// Package redblack searches red-black blocks of up to 256 edges, with bit sets
// for positions and machine words for numbers. docs/solver.md gives the method.
package redblack

import (
	"errors"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
)

// ErrRange reports a block too large, or a number too large or too fine, for
// this package's words. A childish value that is no number is out of range too.
var ErrRange = errors.New("out of the range of the word-sized search")

// An Edge is black or red and is no loop. Its vertices have the names that
// they had in the whole figure, which lets related blocks share their work.
type Edge struct {
	U, V  int
	Color game.Color
}

// A Load is a number that stands on a vertex.
type Load struct {
	Vertex int
	Number dyadic.Number
}

// A Block is a graph of two or more edges with no cut vertex, standing on Root.
// Under childish rules it is any connected graph, with no loads.
type Block struct {
	Edges    []Edge
	Loads    []Load
	Root     int
	Childish bool
}

// A Bound is a number that a player is proved to get: at least, or if Strict more than.
type Bound struct {
	Number dyadic.Number
	Strict bool
}

// Value returns the value of b. Unless proved is nil, it is told of the bounds
// for Black and for Red as they close in.
func (a *Cache) Value(m *effort.Meter, b *Block, proved func(low, high Bound)) (x dyadic.Number, err error) {
	t := task{proved: proved}
	err = a.run(m, b, &t)
	return toNumber(t.number), err
}

// Beats reports whether a player, moving first, wins b − x.
func (a *Cache) Beats(m *effort.Meter, b *Block, mover game.Color, x dyadic.Number) (won bool, err error) {
	number, fits := toFixed(x)
	if !fits {
		return false, ErrRange
	}
	t := task{isQuestion: true, mover: playerOf(mover), number: number}
	err = a.run(m, b, &t)
	return t.won, err
}

func playerOf(color game.Color) player { return bit(color == game.Red) }

const smallEdges = 10

// isSmall reports whether b is solved faster than its work could be looked up.
func (b *Block) isSmall() bool {
	const fewLoadings = 256
	loadings := int64(1)
	for _, load := range b.Loads {
		x, _ := toFixed(load.Number)
		loadings = min(loadings*(max(x, -x)>>scale+int64(load.Number.Exponent())+1), fewLoadings+1)
	}
	return len(b.Edges) <= smallEdges && loadings <= fewLoadings
}

func (a *Cache) run(m *effort.Meter, b *Block, t *task) error {
	switch {
	case len(b.Edges) > MaxEdges:
		return ErrRange
	case b.isSmall():
		s := scratches.Get().(*scratch)
		defer scratches.Put(s)
		s.name(b)
		s.layOut(&s.record, nil)
		return s.run(&s.record, m, a.budget, b, t)
	}
	r := a.open(b)
	if r == nil {
		return ErrRange
	}
	defer a.close(r)
	return r.arena.run(r, m, a.budget, b, t)
}
