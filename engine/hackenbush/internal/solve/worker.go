package solve

import (
	"fmt"
	"sync"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/redblack"
)

// A worker is one goroutine's part in solving a figure. On an error it panics
// with an abort, which guard turns back into the error.
type worker struct {
	*Engine
	figure *Figure
	meter  *effort.Meter
	arithmetic

	frames  []*frame
	depth   int
	history [2][64]int32 // how often the cut of each edge has lately won
	block   redblack.Block
	tiny    tiny
}

// A frame is the scratch memory of one level of the search.
type frame struct {
	graph.Splitter
	reduction
	held int64 // bytes of this frame and all those below it

	amounts  []amount
	heaviest []heaviest
	local    []int32 // each vertex's number in the piece last taken out
	origins  []int32 // the reverse of local
	part     piece   // taken out of a larger one
	copy     piece   // of another, with other loads
	mountain piece
	jungle   piece
	joined   [2]graph.Sets
	moves    []move
	options  [2][]game.Game
}

var workers = sync.Pool{New: func() any { return new(worker) }}

// leastRoom is granted to work in progress whatever the budget.
const leastRoom = 32 << 20

func (e *Engine) room() int64 { return max(e.ledger.Limit()/6, leastRoom) }

func (e *Engine) newWorker(m *effort.Meter, f *Figure) *worker {
	w := workers.Get().(*worker)
	w.Engine, w.figure, w.meter, w.depth, w.history = e, f, m, 0, [2][64]int32{}
	w.ctx, w.budget = m.Context(), e.room()
	return w
}

func (w *worker) release() {
	const fewEdges, fewFrames = 256, 64
	if len(w.figure.Edges) <= fewEdges && len(w.frames) <= fewFrames {
		w.Engine, w.figure, w.meter, w.ctx, w.calculator, w.charged = nil, nil, nil, nil, nil, 0
		workers.Put(w)
	}
}

const (
	maxDepth   = 100_000 // keeps well within Go's limit for a stack
	frameBytes = 2048
	edgeBytes  = 100
)

// push returns a frame for work on that many edges.
func (w *worker) push(edges int) *frame {
	if w.depth == len(w.frames) {
		w.frames = append(w.frames, new(frame))
	}
	f := w.frames[w.depth]
	f.held = 0
	// The first levels are as large as the figure, which is not the solver's to budget.
	if w.depth > 6 {
		f.held = w.frames[w.depth-1].held + frameBytes + edgeBytes*int64(edges)
	}
	switch w.depth++; {
	case f.held > w.room():
		w.check(fmt.Errorf("%w: the lines of play in this figure are too long for it", game.ErrBudget))
	case w.depth > maxDepth:
		w.check(fmt.Errorf("%w: the search goes more than %d levels deep", game.ErrTooLarge, maxDepth))
	}
	return f
}

func (w *worker) pop() { w.depth-- }

func (w *worker) pause(work int) { w.check(w.meter.Spend(work)) }

type abort struct{ err error }

func guard[T any](w *worker, work func(*worker) T) (result T, err error) {
	depth := w.depth
	defer func() {
		w.depth = depth
		if cause := recover(); cause != nil {
			stopped, ok := cause.(abort)
			if !ok {
				panic(cause)
			}
			err = stopped.err
		}
	}()
	return work(w), nil
}

// together does some work on g, with the help of any spare cores.
func together[T any](w *worker, g *piece, work func(*worker) T) T {
	const fewEdges = 10
	if g == nil || len(g.edges) <= fewEdges || w.meter.Racing() {
		return work(w)
	}
	if !g.isNumber {
		w.searches.Add(1)
		defer w.searches.Add(-1)
		w.expectRedBlack(g)
	}
	engine, figure, own := w.Engine, w.figure, w.meter
	result, err := effort.Race(own, func(m *effort.Meter) (T, error) {
		if m == own {
			return guard(w, work)
		}
		helper := engine.newWorker(m, figure)
		defer helper.release()
		return guard(helper, work)
	})
	w.check(err)
	return result
}
