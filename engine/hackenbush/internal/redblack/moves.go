package redblack

// A move cuts an edge, or is made in the load of a vertex or in the threshold.
type move struct {
	at     uint8 // an edge, inLoad + a vertex, or inThreshold
	effect effect
	score  int16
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

// sift looks one move ahead, and reports whether that shows a win. If not, it
// drops the moves from start on that are known to lose, and sorts the others.
func (w *worker) sift(p player, q *question, counted bounds, start int) bool {
	safe := q.shape.safeVertices
	mark, kept := len(w.trail), start
	var next question
	for i, end := start, len(w.moves); i < end; i++ {
		m := w.moves[i]
		v := w.play(p, q, int(m.at), &next)
		var after bounds
		if v == open {
			v, after = w.glance(1-p, &next)
		}
		w.undo(mark)
		switch v {
		case no:
			return true
		case open:
			m.effect = effectOf(p, q, &next, counted, after)
			w.moves[kept] = m
			kept++
		}
	}
	w.moves = w.moves[:kept]
	if moves := w.moves[start:]; len(moves) > 1 {
		w.order(p, q, safe, moves)
	}
	return false
}
