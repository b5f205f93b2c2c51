// Package redblack searches red-black blocks of up to 64 edges, with bit masks
// for positions and machine words for numbers. docs/solver.md gives the method.
package redblack

import (
	"errors"
	"slices"
	"sync"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
)

// ErrRange reports a block too large, or a number too large or too fine, for
// this package's words.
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
type Block struct {
	Edges []Edge
	Loads []Load
	Root  int
}

// A Bound is a number that a player is proved to get: at least, or if Strict more than.
type Bound struct {
	Number dyadic.Number
	Strict bool
}

// Value returns the value of b. Unless proved is nil, it is told of the bounds
// for Black and for Red as they close in.
func (a *Cache) Value(m *effort.Meter, b *Block, proved func(low, high Bound)) (x dyadic.Number, err error) {
	var tell func(bounds)
	if proved != nil {
		tell = func(known bounds) {
			proved(Bound{toNumber(known[left] &^ 1), known[left]&1 != 0}, Bound{toNumber(-(known[right] &^ 1)), known[right]&1 != 0})
		}
	}
	err = a.work(m, b, func(w *worker, pos position) { x = toNumber(w.blockValue(pos, tell)) })
	return x, err
}

// Beats reports whether a player, moving first, wins b − x.
func (a *Cache) Beats(m *effort.Meter, b *Block, mover game.Color, x dyadic.Number) (won bool, err error) {
	threshold, fits := toFixed(x)
	if !fits {
		return false, ErrRange
	}
	p := playerOf(mover)
	err = a.work(m, b, func(w *worker, pos position) {
		won = w.winsWithRestarts(p, &question{position: pos, threshold: toward(p, threshold), shape: w.shapeOf(&pos)}, true)
	})
	return won, err
}

func playerOf(color game.Color) player { return bit(color == game.Red) }

// A kit is a worker with the memory that it needs for a small block.
type kit struct {
	worker
	scratch   record
	fewShapes [64]shape
}

var kits = sync.Pool{New: func() any { return new(kit) }}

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

func (a *Cache) work(m *effort.Meter, b *Block, task func(*worker, position)) error {
	if len(b.Edges) > MaxEdges {
		return ErrRange
	}
	k := kits.Get().(*kit)
	defer kits.Put(k)
	r := &k.scratch
	if b.isSmall() {
		r.layOut(b.Edges)
		r.reset(nil)
	} else {
		r = a.open(b.Edges)
		defer a.close(r)
	}
	clear(k.fewShapes[:])
	w := &k.worker
	*w = worker{board: r.board, tables: &r.tables, meter: m, budget: a.budget, weights: &tuned, shapes: k.fewShapes[:], trail: w.trail[:0], moves: w.moves[:0]}
	w.history = r.shared.current()
	defer func() {
		a.budget.Give(w.borrowed)
		w.tables, w.meter, w.budget, w.shapes = nil, nil, nil, nil
	}()
	pos, fits := w.place(r, b)
	if !fits {
		return ErrRange
	}
	task(w, pos)
	return w.err
}

// place sets b up on a board that has all of its edges.
func (w *worker) place(r *record, b *Block) (pos position, fits bool) {
	pos.edges, _ = r.find(b.Edges)
	pos.root = slices.Index(r.names, b.Root)
	_, pos.vertices = w.reach(pos.root, pos.edges)
	pos.vertices &^= 1 << pos.root
	worth := fixed(len(b.Edges)) * one
	for _, load := range b.Loads {
		x, fits := toFixed(load.Number)
		if worth += (max(x, -x) + fraction) &^ fraction; !fits || worth > maxWorth*one {
			return pos, false
		}
		w.setLoad(&pos, slices.Index(r.names, load.Vertex), x)
	}
	return pos, true
}
