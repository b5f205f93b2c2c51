// Package retrograde finds who wins on a finite graph of positions, cycles and
// all, by working back from the ends. Its time and memory are linear in the moves.
package retrograde

import (
	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

// A Fate is what best play brings the player who is to move.
type Fate uint8

// The fates. In a draw neither player can force play to end in their favour.
const (
	Draws Fate = iota
	Wins
	Loses
)

// Winner returns who wins when this is the fate of the player to move.
func (f Fate) Winner(toMove game.Color) game.Color {
	return [...]game.Color{Draws: game.Drawn, Wins: toMove, Loses: toMove.Opposite()}[f]
}

// A Table holds the fate of every turn that can follow the first. A turn is a
// position together with the player to move.
type Table[T comparable] struct {
	index map[T]int32
	fates []Fate
	ranks []int32
}

// Solve explores all that can follow start. A player with no move has the fate stuck.
func Solve[T comparable](a *allowance.Allowance, start T, moves func(T) []T, stuck Fate) *Table[T] {
	const bytesPerTurn, bytesPerMove = 128, 16
	type arrow struct{ from, next int32 } // one of a linked list of the moves into a turn
	t := &Table[T]{index: map[T]int32{start: 0}}
	turns, arrows, lastArrow := []T{start}, []arrow{{}}, []int32{0}
	var open, decided []int32 // open counts a turn's moves that are not known to lose
	for from := 0; from < len(turns); from++ {
		next := moves(turns[from])
		a.Spend(bytesPerMove * len(next))
		open = append(open, int32(len(next)))
		if len(next) == 0 {
			decided = append(decided, int32(from))
		}
		for _, turn := range next {
			to, seen := t.index[turn]
			if !seen {
				a.Spend(bytesPerTurn)
				to = int32(len(turns))
				t.index[turn] = to
				turns, lastArrow = append(turns, turn), append(lastArrow, 0)
			}
			arrows = append(arrows, arrow{int32(from), lastArrow[to]})
			lastArrow[to] = int32(len(arrows) - 1)
		}
	}

	t.fates, t.ranks = make([]Fate, len(turns)), make([]int32, len(turns))
	for _, end := range decided {
		t.fates[end] = stuck
	}
	for i := 0; i < len(decided); i++ {
		a.Step()
		to := decided[i]
		for k := lastArrow[to]; k != 0; k = arrows[k].next {
			from := arrows[k].from
			if open[from]--; t.fates[from] != Draws || t.fates[to] == Wins && open[from] > 0 {
				continue
			}
			t.fates[from], t.ranks[from] = Wins+Loses-t.fates[to], t.ranks[to]+1
			decided = append(decided, from)
		}
	}
	return t
}

// Fate returns the fate of a turn, and how many moves are left if the winner
// hurries and the loser delays. A winner who ignores that number may circle for ever.
func (t *Table[T]) Fate(turn T) (fate Fate, moves int, known bool) {
	i, known := t.index[turn]
	if !known {
		return Draws, 0, false
	}
	return t.fates[i], int(t.ranks[i]), true
}
