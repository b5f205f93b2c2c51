package redblack

// A move cuts an edge, or is made in the load of a vertex or in the threshold.
type move struct {
	at       uint8 // an edge, inLoad + a vertex, or inThreshold
	effect   effect
	score    int16
	familiar bool // something is known of the shape that it leaves
}

const (
	inLoad      = MaxEdges
	inThreshold = 2 * MaxEdges
)

// listMoves appends the moves of p that no other plainly dominates.
func (w *worker) listMoves(p player, q *question) {
	thresholdStep := step(-q.threshold)
	for rest := q.loaded; rest != 0; rest &= rest - 1 {
		v := first(rest)
		if cost := step(toward(p, w.loads[v])); cost != 0 {
			w.moves = append(w.moves, move{at: uint8(inLoad + v)})
			// A load that falls by some amount costs the block at most as much.
			if cost <= thresholdStep {
				thresholdStep = 0
			}
		}
	}
	for rest := q.edges & w.owned[p&1]; rest != 0; rest &= rest - 1 {
		e := first(rest)
		if twins := w.at[w.ends[e][0]&63] & w.at[w.ends[e][1]&63] & rest; twins&(twins-1) == 0 {
			w.moves = append(w.moves, move{at: uint8(e)})
		}
	}
	if thresholdStep != 0 {
		w.moves = append(w.moves, move{at: inThreshold})
	}
}

// play makes a move for p, and narrows the opponent's question.
func (w *worker) play(p player, q *question, at int, next *question) verdict {
	next.position, next.threshold = q.position, -q.threshold
	switch {
	case at < inLoad:
		next.threshold += toward(p, w.cut(&next.position, at))
		return w.narrow(1-p, next)
	case at < inThreshold:
		x := w.loads[at&63]
		w.setLoad(&next.position, at&63, x-toward(p, step(toward(p, x))))
	default:
		next.threshold -= step(-q.threshold)
	}
	next.shape = w.shapeOf(&next.position)
	return open
}

// lookAhead tries for an enhanced transposition cutoff: it looks up the position
// after each move from start on, until it finds a win or as many open moves as are
// wanted. It leaves those from start to kept, and has not
// looked at the moves from seen to end.
func (w *worker) lookAhead(p player, q *question, counted bounds, start, end, wanted int) (kept, seen int, won bool) {
	mark := len(w.trail)
	var next question
	for kept, seen = start, start; seen < end && kept-start < wanted; seen++ {
		m := w.moves[seen]
		v := w.play(p, q, int(m.at), &next)
		var after bounds
		if v == open {
			after = w.count(&next.position, next.shape)
			v = after.decide(1-p, next.threshold)
		}
		if v == open {
			v, m.familiar = w.lookUp(1-p, &next)
		}
		w.undo(mark)
		switch v {
		case no:
			w.recordWin(p, q, int(m.at))
			return kept, seen, true
		case open:
			m.effect = effectOf(p, q, &next, counted, after)
			w.moves[kept] = m
			kept++
		}
	}
	return kept, seen, false
}
