package redblack

import (
	"errors"
	"sync"
)

// habits holds for each player how often each move has lately been the one that
// won. A winner who keeps to the same few moves meets the same positions again,
// whatever the loser tries, and that keeps the proof small.
type habits [2][inThreshold + 1]int16

const fullHabit = 1 << 14

// reward notes that a move won, at the cost of p's other moves.
func (w *worker) reward(p player, q *question, at int) {
	const pace = 4
	own := &w.habits[p&1]
	for rest := q.edges & w.owned[p&1]; rest != 0; rest &= rest - 1 {
		own[first(rest)] -= own[first(rest)] >> pace
	}
	for rest := q.loaded; rest != 0; rest &= rest - 1 {
		own[inLoad+first(rest)] -= own[inLoad+first(rest)] >> pace
	}
	if at != inThreshold {
		own[at] += fullHabit >> pace
	}
}

// sort puts the most habitual moves first.
func (h *habits) sort(p player, moves []move) {
	for i, m := range moves {
		for m.score = h[p&1][m.at]; i > 0 && moves[i-1].score < m.score; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
}

// custom holds the habits that searches on one board hand on to each other.
type custom struct {
	sync.Mutex
	habits habits
}

func (c *custom) current() habits {
	c.Lock()
	defer c.Unlock()
	return c.habits
}

// shareHabits moves the worker's habits and the board's halfway towards each other.
func (w *worker) shareHabits() {
	w.custom.Lock()
	defer w.custom.Unlock()
	for p := range w.habits {
		for at, shared := range w.custom.habits[p] {
			w.habits[p][at] += (shared - w.habits[p][at]) / 2
		}
	}
	w.custom.habits = w.habits
}

var errRestart = errors.New("it is time to start the question again")

// persist answers a question as wins does, but starts it again at ever longer
// intervals. Finished work is kept, and the first moves, which decide the size
// of the proof, are chosen anew with better habits.
func (w *worker) persist(p player, q *question, expected bool) bool {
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
		w.shareHabits()
	}
}
