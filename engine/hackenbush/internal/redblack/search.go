package redblack

import (
	"math/bits"

	"hackenbush/engine/hackenbush/internal/effort"
)

// A worker is one goroutine's part in a search.
type worker struct {
	board
	*tables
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
	filled [2]int64

	history   history
	restartAt int // a count of nodes, or 0 outside winsWithRestarts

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
	shapeKey key
	vectors  [2]loadVector
	fit      fit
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
	known, found := w.recall(&pos, 0)
	if !found {
		known = w.count(&pos, w.shapeOf(&pos))
	} else if known[left] == -known[right] {
		return known[left]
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
		if w.winsWithRestarts(p, &q, false) {
			known[p] = q.threshold + 1
		} else {
			known[1-p] = -q.threshold
		}
	}
	if w.err != nil {
		return 0
	}
	if known[left]&tooFine == 0 {
		w.remember(&pos, 0, known)
	}
	return known[left]
}

// workPerNode is the cost of a searched position in a meter's units.
const workPerNode = 16

// wins answers a question about a block. The answer that is expected decides
// only how the moves are ordered.
func (w *worker) wins(p player, q *question, expected bool) bool {
	counted := w.count(&q.position, q.shape)
	v := counted.decide(p, q.threshold)
	if v == open {
		v, _ = w.lookUp(p, q)
	}
	if v != open {
		return v == yes
	}
	known := counted
	for side := range known {
		known[side] += w.pairingGain(side, &q.position, q.shape)
	}
	if v := known.decide(p, q.threshold); v != open {
		return v == yes
	}
	if err := w.meter.Position(workPerNode); err != nil {
		w.fail(err)
	}
	if w.nodes++; w.nodes == 2*len(w.shapes) {
		w.moreShapes()
	}
	if w.nodes == w.restartAt {
		w.fail(errRestart)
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
	if !w.storeBound(p, q, known) {
		w.remember(&q.position, q.threshold, known)
	}
	return won
}

// Smaller blocks are not worth dividing among goroutines.
const sharedEdges = 12

// search looks first at the few moves with the best history, if one is expected to win, and then at all the others.
func (w *worker) search(p player, q *question, counted bounds, expected bool) bool {
	start := len(w.moves)
	w.listMoves(p, q)
	end, safe := len(w.moves), q.shape.safeVertices
	wanted := end
	if expected {
		w.history.sort(p, w.moves[start:])
		wanted = 2 + bits.OnesCount64(q.edges)/10
	}
	for ; start < end; wanted, expected = end, false {
		kept, seen, won := w.lookAhead(p, q, counted, start, end, wanted)
		if won {
			return true
		}
		if kept-start > 1 {
			w.order(p, q, safe, w.moves[start:kept], expected)
		}
		if w.tryEach(p, q, start, kept, expected) {
			return true
		}
		start = seen
	}
	return false
}

// tryEach reports whether a move from start to end wins. It puts off those that
// another goroutine is trying.
func (w *worker) tryEach(p player, q *question, start, end int, expected bool) bool {
	shared := w.meter.Crowded() && bits.OnesCount64(q.edges) >= sharedEdges
	putOff := start
	for i := start; i < end && w.err == nil; i++ {
		m, won := w.moves[i], false
		if !shared || i == start {
			won = w.try(p, q, int(m.at), expected && i == start)
		} else if task := q.task(m); w.meter.Claim(task) {
			won = w.try(p, q, int(m.at), false)
			w.meter.Release(task)
		} else {
			w.moves[putOff] = m
			putOff++
		}
		if won {
			return true
		}
	}
	for i := start; i < putOff && w.err == nil; i++ {
		if w.try(p, q, int(w.moves[i].at), false) {
			return true
		}
	}
	return false
}

// task returns a hash of a move with its question.
func (q *question) task(m move) uint64 {
	loads := key{q.vectors[left][0], q.vectors[left][1]}.hash()
	return key{key{q.shapeKey.hash(), loads}.hash() + uint64(m.at), uint64(q.threshold)}.hash()
}

// try reports whether a move wins.
func (w *worker) try(p player, q *question, at int, expected bool) bool {
	mark := len(w.trail)
	var next question
	v := w.play(p, q, at, &next)
	won := v == no || v == open && !w.wins(1-p, &next, !expected)
	w.undo(mark)
	if won {
		w.recordWin(p, q, at)
	}
	return won
}
