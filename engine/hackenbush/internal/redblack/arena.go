package redblack

import (
	"sync"

	"hackenbush/engine/hackenbush/internal/effort"
)

// NarrowEdges is the size up to which a set is one word, and the search is fastest.
const NarrowEdges = 64

// An arena is a board with its tables, whatever the width of its sets.
type arena interface {
	run(r *record, m *effort.Meter, budget Budget, b *Block, t *task) error
	bytes() int64
}

// A task finds the value of a block as number, or else whether the mover wins against number.
type task struct {
	number     fixed
	proved     func(low, high Bound)
	isQuestion bool
	mover      player
	won        bool
}

type arenaOf[S set] struct {
	board[S]
	tables[S]
}

func newArena(r *record, budget Budget) arena {
	switch width := max(len(r.edges), len(r.names)); {
	case width <= NarrowEdges:
		return new(arenaOf[[1]uint64]).layOut(r, budget.Take)
	case width <= 2*NarrowEdges:
		return new(arenaOf[[2]uint64]).layOut(r, budget.Take)
	}
	return new(arenaOf[[4]uint64]).layOut(r, budget.Take)
}

// layOut makes a an empty arena for r. If reserve is nil, its tables will stay small.
func (a *arenaOf[S]) layOut(r *record, reserve func(bytes int64) bool) *arenaOf[S] {
	a.childish, a.owned = r.childish, [2]S{}
	clear(a.at[:len(r.names)])
	for i, e := range r.edges {
		a.ends[i] = [2]index{r.vertex(e.U), r.vertex(e.V)}
		for _, v := range a.ends[i] {
			add(&a.at[v], index(i))
		}
		add(&a.owned[playerOf(e.Color)], index(i))
	}
	a.reset(reserve)
	return a
}

// A scratch is the memory for a small block, whose work is not kept.
type scratch struct {
	record
	arenaOf[[1]uint64]
}

// A kit is a worker with its first shapes.
type kit[S set] struct {
	worker[S]
	fewShapes [64]shape[S]
}

var (
	scratches = sync.Pool{New: func() any { return new(scratch) }}
	kits      [MaxEdges/64 + 1]sync.Pool // by the words in a set
)

func (a *arenaOf[S]) run(r *record, m *effort.Meter, budget Budget, b *Block, t *task) error {
	pool := &kits[len(a.at[0])]
	k, found := pool.Get().(*kit[S])
	if !found {
		k = new(kit[S])
	}
	clear(k.fewShapes[:])
	w := &k.worker
	w.board, w.tables, w.meter, w.budget, w.weights = &a.board, &a.tables, m, budget, &tuned
	w.shapes, w.trail, w.moves, w.history = k.fewShapes[:], w.trail[:0], w.moves[:0], a.shared.current()
	w.borrowed, w.err, w.nodes, w.filled, w.restartAt = 0, nil, 0, [2]int64{}, 0
	defer func() {
		budget.Give(w.borrowed)
		w.board, w.tables, w.meter, w.budget, w.shapes = nil, nil, nil, nil, nil
		pool.Put(k)
	}()
	pos, fits := w.place(r, b)
	if !fits {
		return ErrRange
	}
	w.do(t, pos)
	return w.err
}

// place sets b up on a board that has all of its edges.
func (w *worker[S]) place(r *record, b *Block) (pos position[S], fits bool) {
	pos.edges, _ = find[S](r, b.Edges)
	pos.root = r.vertex(b.Root)
	for e := range members(pos.edges) {
		add(&pos.vertices, w.ends[e][0])
		add(&pos.vertices, w.ends[e][1])
	}
	remove(&pos.vertices, pos.root)
	worth := fixed(len(b.Edges)) * one
	for _, load := range b.Loads {
		x, fits := toFixed(load.Number)
		if worth += (max(x, -x) + fraction) &^ fraction; !fits || worth > maxWorth*one {
			return pos, false
		}
		w.setLoad(&pos, r.vertex(load.Vertex), x)
	}
	return pos, true
}

func (w *worker[S]) do(t *task, pos position[S]) {
	switch {
	case t.isQuestion:
		v := open
		for allowed := firstRestart; v == open && w.err == nil; allowed = nextRestart(allowed) {
			v = w.attempt(t.mover, pos, toward(t.mover, t.number), true, allowed)
		}
		t.won = v == yes
	case t.proved == nil:
		t.number = w.blockValue(pos, nil)
	default:
		t.number = w.blockValue(pos, func(known bounds) {
			t.proved(Bound{toNumber(known[left] &^ 1), known[left]&1 != 0}, Bound{toNumber(-(known[right] &^ 1)), known[right]&1 != 0})
		})
	}
}
