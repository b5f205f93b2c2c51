package redblack

import (
	"math/bits"

	"hackenbush/engine/hackenbush/internal/effort"
)

// A worker is one goroutine's part in a search.
type worker struct {
	board
	table    *table
	meter    *effort.Meter
	weights  *weights
	budget   Budget
	borrowed int64 // from the budget, for shapes
	err      error // once set, every answer is void and nothing is stored

	loads  [MaxEdges]fixed
	trail  []change
	shapes []shape
	moves  []move
	name   []byte
	nodes  int
	filled int64

	// onChoice lets the tuning of the weights see the moves of a question.
	onChoice func(p player, q *question, moves []move)
}

func (w *worker) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// A question asks whether a player, moving first, wins a position less the
// threshold: whether the position, as they see it, is worth more than that.
type question struct {
	position
	threshold fixed

	// Once the position is one block, these describe it.
	shape    *shape // good only until the next search
	key      key
	fits     bool
	profiles [2]profile
	profiled bool
}

// narrow turns a question about a position with no dead ends into one about
// a single block, unless that answers it.
func (w *worker) narrow(p player, q *question) verdict {
	for q.edges != 0 {
		if w.onOneStick(&q.position) {
			color, load := w.climb(&q.position)
			// A stick has its owner's sign, whatever it carries.
			worth := toward(p^color, q.threshold)
			if worth <= 0 {
				return yes + verdict(p^color)
			}
			q.threshold = toward(p^color, unstick(worth)) - toward(p, load)
			continue
		}
		if q.shape = w.shapeOf(&q.position); q.shape.limb == 0 {
			return open
		}
		limb := detach(&q.position, q.shape)
		q.threshold -= toward(p, w.settle(&q.position, limb.root, w.value(limb)))
	}
	if q.threshold < 0 {
		return yes
	}
	return no
}

// value returns the value of a position with no dead ends.
func (w *worker) value(pos position) (sum fixed) {
	mark := len(w.trail)
	for pos.edges != 0 {
		if w.onOneStick(&pos) {
			color, load := w.climb(&pos)
			sum += w.onStick(color, load+w.value(pos))
			break
		}
		s := w.shapeOf(&pos)
		if s.limb == 0 {
			sum += w.blockValue(pos, nil)
			break
		}
		limb := detach(&pos, s)
		sum += w.settle(&pos, limb.root, w.value(limb))
	}
	w.undo(mark)
	return sum
}

// blockValue walks down the number tree until the block's bounds meet. It tells
// proved, unless that is nil, of each step.
func (w *worker) blockValue(pos position, proved func(bounds)) fixed {
	q := question{position: pos}
	q.key, q.fits = w.keyOf(&pos)
	known, found := w.recall(&q)
	if !found {
		known = w.count(&pos, w.shapeOf(&pos))
	}
	for known[left] != -known[right] && w.err == nil {
		if proved != nil {
			proved(known)
		}
		x := simplest(known[left], -known[right])
		if x&1 != 0 {
			w.fail(ErrRange)
			break
		}
		// If the walk goes on away from 0, one question is enough.
		p := player(uint64(x) >> 63)
		if known.decide(p, toward(p, x)) != open {
			p = 1 - p
		}
		q.threshold, q.shape = toward(p, x), w.shapeOf(&pos)
		if w.wins(p, &q, true) {
			known[p] = q.threshold + 1
		} else {
			known[1-p] = -q.threshold
		}
	}
	if w.err != nil {
		return 0
	}
	return known[left]
}

func (q *question) isCompact() bool { return q.fits && q.threshold&tooFine == 0 }

func (w *worker) recall(q *question) (known bounds, found bool) {
	if q.isCompact() {
		return w.table.layout.Load().bucket(q.key.hash()).get(q.key)
	}
	return w.table.getSpilled(w.nameOf(&q.position))
}

func (w *worker) remember(q *question, known bounds) {
	if !q.isCompact() {
		w.table.putSpilled(w.nameOf(&q.position), known)
	} else if w.table.layout.Load().bucket(q.key.hash()).put(q.key, known) {
		if w.filled++; w.filled == 16 {
			w.table.count(w.filled)
			w.filled = 0
		}
	}
}

// glance answers a question about a block if that takes no search.
func (w *worker) glance(p player, q *question) (verdict, bounds) {
	counted := w.count(&q.position, q.shape)
	if v := counted.decide(p, q.threshold); v != open {
		return v, counted
	}
	q.profiles, q.profiled = w.profileOf(&q.position)
	if v := q.byPrecedent(p); v != open {
		return v, counted
	}
	q.key, q.fits = w.keyOf(&q.position)
	if known, found := w.recall(q); found {
		v := known.decide(p, q.threshold)
		if v != open {
			w.setPrecedent(p, q, known)
		}
		return v, counted
	}
	return open, counted
}

// workPerNode is the cost of a searched position in a meter's units.
const workPerNode = 16

// wins answers a question about a block. The answer that is expected decides
// only how much care goes into ordering the moves.
func (w *worker) wins(p player, q *question, expected bool) bool {
	v, counted := w.glance(p, q)
	if v != open {
		return v == yes
	}
	known := counted
	for side := range known {
		known[side] += w.harvest(side, &q.position, q.shape)
	}
	if v := known.decide(p, q.threshold); v != open {
		w.setPrecedent(p, q, known)
		return v == yes
	}
	if err := w.meter.Position(workPerNode); err != nil {
		w.fail(err)
	}
	if w.nodes++; w.nodes == 8*len(w.shapes) {
		w.moreShapes()
	}
	mark := len(w.moves)
	won := w.search(p, q, counted, expected)
	w.moves = w.moves[:mark]
	if w.err != nil {
		return false
	}
	if won {
		known[p&1] = q.threshold + 1
	} else {
		known[^p&1] = -q.threshold
	}
	w.remember(q, known)
	w.setPrecedent(p, q, known)
	return won
}

const (
	// In smaller blocks, moves that are all expected to lose are not sifted.
	siftedEdges = 12

	// Smaller blocks are not worth dividing among goroutines.
	sharedEdges = 12
)

func (w *worker) search(p player, q *question, counted bounds, expected bool) bool {
	start := len(w.moves)
	w.listMoves(p, q)
	size := bits.OnesCount64(q.edges)
	if (expected || size >= siftedEdges) && w.sift(p, q, counted, start) {
		return true
	}
	end := len(w.moves)
	if w.onChoice != nil {
		w.onChoice(p, q, w.moves[start:])
	}
	for i := start; i < len(w.moves) && w.err == nil; i++ {
		at := int(w.moves[i].at)
		if size < sharedEdges || i == start || i >= end {
			if w.try(p, q, at, expected && i == start) {
				return true
			}
			continue
		}
		task := key{q.key.hash() + uint64(at), uint64(q.threshold) + uint64(p)}.hash()
		if !w.meter.Claim(task) {
			w.moves = append(w.moves, w.moves[i])
			continue
		}
		won := w.try(p, q, at, false)
		w.meter.Release(task)
		if won {
			return true
		}
	}
	return false
}

// try reports whether a move wins.
func (w *worker) try(p player, q *question, at int, expected bool) bool {
	mark := len(w.trail)
	var next question
	v := w.play(p, q, at, &next)
	won := v == no || v == open && !w.wins(1-p, &next, !expected)
	w.undo(mark)
	return won
}
