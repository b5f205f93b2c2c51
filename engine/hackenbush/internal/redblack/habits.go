package redblack

// habits holds for each player how often each move has lately been the one that
// won. A winner who keeps to the same few moves meets the same positions again,
// whatever the loser tries, and that keeps the proof small.
type habits [2][256]int16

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
		own[uint8(at)] += fullHabit >> pace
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
