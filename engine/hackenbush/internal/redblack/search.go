package redblack

import "hackenbush/engine/hackenbush/internal/effort"

// A worker is one goroutine's part in a search.
type worker[S set] struct {
	*board[S]
	*tables[S]
	meter    *effort.Meter
	weights  *weights
	budget   Budget
	borrowed int64 // from the budget, for shapes
	err      error // once set, every answer is void and nothing is stored

	trail  []change
	shapes []shape[S]
	moves  []move
	name   []byte
	nodes  int
	filled [2]int64

	restartAt int // a count of nodes, or 0 outside an attempt

	// onChoice lets the tuning of the weights see the moves of a question.
	onChoice func(p player, q *question[S], moves []move)

	history    history
	loads      [MaxEdges]fixed
	cycles     [MaxEdges]uint64
	components components
	subtrees   [MaxEdges]subtree[S]
}

func (w *worker[S]) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// A question asks whether a player, moving first, wins a position less the
// threshold: whether the position, as they see it, is worth more than that.
type question[S set] struct {
	position[S]
	threshold fixed
	shape     *shape[S] // good only until the next search

	// If the position is one block, these describe its loads.
	shapeKey key[S]
	vectors  [2]loadVector
	fit      fit
}

// A limb of up to this many edges is worked out at once. Larger ones are only asked about.
const smallLimb = 4

// narrow takes the sticks from under a position with no dead ends, and the
// small limbs off it, unless that answers the question.
func (w *worker[S]) narrow(p player, q *question[S]) verdict {
	for !isEmpty(&q.edges) {
		if w.isDeadEnd(&q.position, q.root) {
			color, load := w.climb(&q.position)
			// A stick has its owner's sign, whatever it carries.
			worth := toward(p^color, q.threshold)
			if worth <= 0 {
				return yes + verdict(p^color)
			}
			q.threshold = toward(p^color, unstick(worth)) - toward(p, load)
			continue
		}
		if q.shape = w.shapeOf(&q.position); q.shape.isBlock || size(&q.shape.limb) > smallLimb {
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

// ask reports whether p, moving first, wins a position with no dead ends, less the threshold.
func (w *worker[S]) ask(p player, pos position[S], threshold fixed, expected bool) bool {
	q, mark := question[S]{position: pos, threshold: threshold}, len(w.trail)
	var v verdict
	if w.childish {
		v = w.lookUpChildish(p, &q)
	} else {
		v = w.narrow(p, &q)
	}
	won := v == yes || v == open && w.wins(p, &q, expected)
	w.undo(mark)
	return won
}

// workPerNode is the cost of a searched position in a meter's units.
const workPerNode = 16

// wins answers a question that is narrowed. The answer that is expected affects only speed.
func (w *worker[S]) wins(p player, q *question[S], expected bool) bool {
	if w.childish {
		return w.winsChildish(p, q, expected)
	}
	if !q.shape.isBlock {
		// A long line of limbs may be all that there is to search.
		if err := w.meter.Spend(workPerNode); err != nil {
			w.fail(err)
		}
		return w.winsApart(p, q, expected)
	}
	counted := w.count(&q.position, q.shape)
	v := counted.decide(p, q.threshold)
	if v == open {
		v, _ = w.lookUp(p, q)
	}
	if v != open {
		return v == yes
	}
	// The pairing bound is dear, and is of use only to the winner.
	known, winner := counted, (p^bit(!expected))&1
	known[winner] += w.pairingGain(winner, &q.position, q.shape)
	if v := known.decide(p, q.threshold); v != open {
		return v == yes
	}
	won := expected
	if !w.winsWithoutDoomed(p, winner, q) {
		w.visit()
		mark := len(w.moves)
		q.shape = w.shapeOf(&q.position)
		won = w.search(p, q, counted, expected)
		w.moves = w.moves[:mark]
	}
	if w.err != nil {
		return false
	}
	known.note(p, q.threshold, won)
	if !w.storeBound(p, q, known) {
		w.remember(&q.position, q.threshold, known)
	}
	return won
}

// visit counts a position that is searched.
func (w *worker[S]) visit() {
	if err := w.meter.Position(workPerNode); err != nil {
		w.fail(err)
	}
	if w.nodes++; w.nodes == 2*len(w.shapes) {
		w.moreShapes()
	}
	if w.nodes == w.restartAt {
		w.fail(errRestart)
	}
}

// Smaller blocks are not worth dividing among goroutines.
const sharedEdges = 12

// search looks first at the few moves with the best history, if one is expected
// to win, and then at all the others.
func (w *worker[S]) search(p player, q *question[S], counted bounds, expected bool) bool {
	start := len(w.moves)
	w.listMoves(p, q)
	end, safe := len(w.moves), q.shape.safeVertices
	wanted := end
	if expected {
		w.history.sort(p, w.moves[start:])
		wanted = 2 + size(&q.edges)/10
	}
	for ; start < end && w.err == nil; wanted, expected = end, false {
		kept, seen, won := w.lookAhead(p, q, counted, start, end, wanted)
		if won {
			return true
		}
		if kept-start > 1 {
			w.findComponents(&q.position, &safe)
			w.order(p, q, w.moves[start:kept], expected)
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
func (w *worker[S]) tryEach(p player, q *question[S], start, end int, expected bool) bool {
	shared := w.meter.Crowded() && size(&q.edges) >= sharedEdges
	putOff := start
	for i := start; i < end && w.err == nil; i++ {
		m, won := w.moves[i], false
		if !shared || i == start {
			won = w.try(p, q, m.at, expected && i == start)
		} else if task := q.task(m); w.meter.Claim(task) {
			won = w.try(p, q, m.at, false)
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
		if w.try(p, q, w.moves[i].at, false) {
			return true
		}
	}
	return false
}

// task returns a hash of a move with its question.
func (q *question[S]) task(m move) uint64 {
	loads := mix(q.vectors[left][0], q.vectors[left][1])
	return mix(mix(q.shapeKey.hash(), loads)+uint64(m.at), uint64(q.threshold))
}

// try reports whether a move wins.
func (w *worker[S]) try(p player, q *question[S], at place, expected bool) bool {
	mark := len(w.trail)
	var next question[S]
	v := w.play(p, q, at, &next)
	won := v == no || v == open && !w.wins(1-p, &next, !expected)
	w.undo(mark)
	if won {
		w.recordWin(p, q, at)
	}
	return won
}
