package redblack

// A place is where a move is made: an edge, inLoad + a vertex, or inThreshold.
type place uint16

const (
	inLoad      place = MaxEdges
	inThreshold place = 2 * MaxEdges
)

// A move is a place with what is known of the move there.
type move struct {
	at       place
	score    int16
	effect   effect
	familiar bool // something is known of the shape that it leaves
}

// listMoves appends the moves of p that no other plainly dominates.
func (w *worker[S]) listMoves(p player, q *question[S]) {
	thresholdStep := step(-q.threshold)
	for v := range members(q.loaded) {
		if cost := step(toward(p, w.loads[v])); cost != 0 {
			w.moves = append(w.moves, move{at: inLoad + place(v)})
			// A load that falls by some amount costs the block at most as much.
			if cost <= thresholdStep {
				thresholdStep = 0
			}
		}
	}
	later := both(&q.edges, &w.owned[p&1])
	for e := range members(later) {
		remove(&later, e)
		var twins uint64
		for i := range len(later) {
			twins |= w.at[w.ends[e][0]][i] & w.at[w.ends[e][1]][i] & later[i]
		}
		if twins == 0 {
			w.moves = append(w.moves, move{at: place(e)})
		}
	}
	if thresholdStep != 0 {
		w.moves = append(w.moves, move{at: inThreshold})
	}
}

// play makes a move for p, and narrows the opponent's question.
func (w *worker[S]) play(p player, q *question[S], at place, next *question[S]) verdict {
	if w.childish {
		return w.playChildish(p, q, at, next)
	}
	next.position, next.threshold = q.position, -q.threshold
	switch {
	case at < inLoad:
		next.threshold += toward(p, w.cut(&next.position, index(at)))
		return w.narrow(1-p, next)
	case at < inThreshold:
		x := w.loads[index(at)]
		w.setLoad(&next.position, index(at), x-toward(p, step(toward(p, x))))
	default:
		next.threshold -= step(-q.threshold)
	}
	next.shape = w.shapeOf(&next.position)
	return open
}

// lookAhead tries for an enhanced transposition cutoff: it looks up the position
// after each move from start on, until it finds a win or as many open moves as are
// wanted. It leaves those from start to kept, and has not looked at the moves from
// seen to end.
func (w *worker[S]) lookAhead(p player, q *question[S], counted bounds, start, end, wanted int) (kept, seen int, won bool) {
	mark := len(w.trail)
	var next question[S]
	for kept, seen = start, start; seen < end && kept-start < wanted; seen++ {
		m := w.moves[seen]
		v := w.play(p, q, m.at, &next)
		var after bounds
		if v == open && next.shape.isBlock {
			after = w.count(&next.position, next.shape)
			if v = after.decide(1-p, next.threshold); v == open {
				v, m.familiar = w.lookUp(1-p, &next)
			}
		}
		w.undo(mark)
		switch v {
		case no:
			w.recordWin(p, q, m.at)
			return kept, seen, true
		case open:
			m.effect = effectOf(p, q, &next, counted, after)
			w.moves[kept] = m
			kept++
		}
	}
	return kept, seen, false
}
