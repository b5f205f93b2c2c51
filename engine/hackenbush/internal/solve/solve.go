// Package solve finds the value of any figure, in any colours and under either
// rule. It takes the figure apart, uses a formula where there is one, hands
// red-black blocks to package redblack, and searches what is left.
// docs/solver.md says why each step is sound.
package solve

import (
	"sync/atomic"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/redblack"
)

// A Figure is a connected graph that stands on vertex 0.
type Figure struct {
	Edges    []graph.Edge
	Vertices int
	Childish bool
	// Names returns the ends of an edge as the user numbered them. They stay
	// the same after a cut, and so lead to the work done before it.
	Names func(id int32) (u, v int)
}

func (f *Figure) piece() *piece {
	return &piece{edges: f.Edges, vertices: f.Vertices, childish: f.Childish}
}

// An Engine keeps finished work within a budget. It is safe for concurrent use.
type Engine struct {
	ledger   *effort.Ledger
	blocks   *redblack.Cache
	memo     memo
	searches atomic.Int32 // under way, and so in need of the memo
}

// New returns an engine that may use that many bytes. Its tables get three
// quarters; the rest is for work in progress and for garbage.
func New(budget int64) *Engine {
	e := &Engine{ledger: effort.NewLedger(budget - budget/4)}
	e.blocks = redblack.NewCache(blockBudget{e})
	e.memo.ledger, e.memo.makeRoom = e.ledger, e.blocks.Shrink
	return e
}

// blockBudget makes room for a red-black search at the cost of older work.
type blockBudget struct{ *Engine }

func (b blockBudget) Give(bytes int64) { b.ledger.Give(bytes) }

func (b blockBudget) Take(bytes int64) bool {
	keep := b.ledger.Limit() / 16
	if b.searches.Load() > 0 {
		keep *= 8
	}
	for !b.ledger.Take(bytes) {
		if !b.blocks.Shrink() && !b.memo.shrink(keep) {
			return false
		}
	}
	return true
}

// Value returns the value of f, and narrows proved on the way.
func (e *Engine) Value(m *effort.Meter, f *Figure, proved *Bounds) (game.Game, error) {
	w := e.newWorker(m, f)
	defer w.release()
	return guard(w, func(w *worker) game.Game {
		whole, parts := f.piece(), w.push(0)
		if !w.slide(parts, whole) {
			return w.wholeValue(whole, proved.narrow)
		}
		listen := listener(proved.narrow).besideJungle()
		mountain := w.wholeValue(&parts.mountain, listen)
		for _, p := range players {
			listen(p, Bound{Number: mountain.LeftStop()})
		}
		return w.add(mountain, w.wholeValue(&parts.jungle, nil))
	})
}

// wholeValue returns the value of a figure, a mountain or a jungle.
func (w *worker) wholeValue(g *piece, listen listener) game.Game {
	r := w.begin(g, listen)
	switch {
	case r.core == nil:
	case len(g.edges) <= tinyEdges && len(r.core.edges) > tinyEdges/2 && r.core.greens > 0 && r.core.loaded > 0:
		return w.tinyValue(g)
	default:
		listen := listen.through(r)
		r.settle(w, together(w, r.core, func(w *worker) game.Game { return w.pieceValue(r.core, listen) }))
	}
	return r.rest
}

// Compare says how the value of f compares with g, by asking who wins f − g.
func (e *Engine) Compare(m *effort.Meter, f *Figure, g game.Game, proved *Bounds) (game.Order, error) {
	w := e.newWorker(m, f)
	defer w.release()
	return guard(w, func(w *worker) game.Order {
		whole, parts := f.piece(), w.push(0)
		var wins func(player, game.Game) bool
		if w.slide(parts, whole) {
			mountain := w.wholeQuestions(&parts.mountain, listener(proved.narrow).besideJungle())
			jungle := w.wholeQuestions(&parts.jungle, nil)
			wins = func(p player, target game.Game) bool { return w.winsSlid(p, target, mountain, jungle) }
		} else {
			wins = w.wholeQuestions(whole, proved.narrow)
		}
		switch blackWins, redWins := wins(black, g), wins(red, g); {
		case blackWins && redWins:
			return game.Confused
		case blackWins:
			return game.Greater
		case redWins:
			return game.Less
		}
		return game.Equal
	})
}

// wholeQuestions is questionsOn for a figure, a mountain or a jungle.
func (w *worker) wholeQuestions(g *piece, listen listener) func(player, game.Game) bool {
	var r *reduction
	return func(p player, target game.Game) bool {
		if r == nil {
			r = w.begin(g, listen)
		}
		won := together(w, r.core, func(w *worker) bool { return w.winsReduced(p, r, target) })
		if x, ok := target.Number(); ok && !won && listen != nil {
			listen(p.other(), Bound{Number: x})
		}
		return won
	}
}

// begin bounds a figure, a mountain or a jungle, and takes it apart in a new frame.
func (w *worker) begin(g *piece, listen listener) *reduction {
	w.check(w.meter.Context().Err())
	if value, found := w.inOnePass(g); found {
		return &reduction{rest: value}
	}
	f := w.push(0)
	if listen != nil {
		for p, moves := range f.count(g, w.pause) {
			listen(player(p), Bound{Number: dyadic.Int(moves)})
		}
		if g.isJungle() {
			for _, p := range players {
				listen.besideJungle()(p, Bound{})
			}
		}
	}
	return w.reduce(f, g, -1, true)
}
