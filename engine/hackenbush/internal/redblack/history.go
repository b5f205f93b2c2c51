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
func (w *worker[S]) recordWin(p player, q *question[S], at place) {
	const pace = 4
	own := &w.history[p&1]
	for e := range members(both(&q.edges, &w.owned[p&1])) {
		own[e] -= own[e] >> pace
	}
	for v := range members(q.loaded) {
		own[inLoad+place(v)] -= own[inLoad+place(v)] >> pace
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
func (w *worker[S]) shareHistory() {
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

// A question is started again at ever longer intervals, counted in positions.
// Finished work is kept, and the first moves, which decide the size of the proof,
// are chosen anew from a better history.
const firstRestart = 200

func nextRestart(allowed int) int { return allowed + allowed/4 }

// attempt asks whether p wins, and leaves that open if it takes more positions than
// are allowed. Within another attempt, only the outer one's allowance counts.
func (w *worker[S]) attempt(p player, pos position[S], threshold fixed, expected bool, allowed int) verdict {
	outermost := w.restartAt == 0
	if outermost {
		w.restartAt = w.nodes + allowed
	}
	won := w.ask(p, pos, threshold, expected)
	if outermost {
		w.restartAt = 0
	}
	switch {
	case w.err == nil:
		return no - verdict(bit(won))
	case outermost && errors.Is(w.err, errRestart):
		w.err = nil
		w.shareHistory()
	}
	return open
}
