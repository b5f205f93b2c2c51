package redblack

import (
	"errors"
	"sync"
)

// history is the table of the history heuristic: for each player, how often each
// move has lately been the one that won. A winner who keeps to the same few moves meets the same positions again,
// whatever the loser tries, and that keeps the proof small.
type history [2][inThreshold + 1]int16

const fullHistory = 1 << 14

// recordWin notes that a move won, at the cost of p's other moves.
func (w *worker) recordWin(p player, q *question, at int) {
	const pace = 4
	own := &w.history[p&1]
	for rest := q.edges & w.owned[p&1]; rest != 0; rest &= rest - 1 {
		own[first(rest)] -= own[first(rest)] >> pace
	}
	for rest := q.loaded; rest != 0; rest &= rest - 1 {
		own[inLoad+first(rest)] -= own[inLoad+first(rest)] >> pace
	}
	if at != inThreshold {
		own[at] += fullHistory >> pace
	}
}

// sort puts the moves with the best history first.
func (h *history) sort(p player, moves []move) {
	for i, m := range moves {
		for m.score = h[p&1][m.at]; i > 0 && moves[i-1].score < m.score; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
}

// sharedHistory holds the history that searches on one board hand on to each other.
type sharedHistory struct {
	sync.Mutex
	history history
}

func (c *sharedHistory) current() history {
	c.Lock()
	defer c.Unlock()
	return c.history
}

// shareHistory moves the worker's history and the board's halfway towards each other.
func (w *worker) shareHistory() {
	w.shared.Lock()
	defer w.shared.Unlock()
	for p := range w.history {
		for at, shared := range w.shared.history[p] {
			w.history[p][at] += (shared - w.history[p][at]) / 2
		}
	}
	w.shared.history = w.history
}

var errRestart = errors.New("it is time to start the question again")

// winsWithRestarts answers a question as wins does, but starts it again at ever longer
// intervals. Finished work is kept, and the first moves, which decide the size
// of the proof, are chosen anew from a better history.
func (w *worker) winsWithRestarts(p player, q *question, expected bool) bool {
	if w.restartAt != 0 {
		return w.wins(p, q, expected)
	}
	for allowed := 200; ; allowed += allowed / 4 {
		w.restartAt = w.nodes + allowed
		won := w.wins(p, q, expected)
		w.restartAt = 0
		if !errors.Is(w.err, errRestart) {
			return won
		}
		w.err, q.shape = nil, w.shapeOf(&q.position)
		w.shareHistory()
	}
}
