package classic_test

import (
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// A rectangle is Domineering by its definition alone. A state has a bit for each filled square.
type rectangle struct{ rows, columns int }

func (r rectangle) Moves(filled uint32, player game.Color) (moves []uint32) {
	down, across := 1, 0
	if player == game.Red {
		down, across = 0, 1
	}
	for row := range r.rows - down {
		for column := range r.columns - across {
			if domino := uint32(1)<<(row*r.columns+column) | 1<<((row+down)*r.columns+column+across); filled&domino == 0 {
				moves = append(moves, filled|domino)
			}
		}
	}
	return moves
}

func TestDomineeringToFiveByFive(t *testing.T) {
	solver := newSolver()
	for rows := 1; rows <= 5; rows++ {
		for columns := 1; columns <= 5 && (rows*columns < 25 || !testing.Short()); columns++ {
			want := value.OfGame(must(game.Solve(t.Context(), rectangle{rows, columns}, 0)))
			if got := must(solver.Value(t.Context(), parse(t, empty("domineering", rows, columns)))); got != want {
				t.Errorf("%d by %d is %v, want %v", rows, columns, got, want)
			}
		}
	}
}

// The winners are those of Breuker, Uiterwijk and van den Herik, "Solving 8×8 Domineering".
func TestWhoWinsDomineering(t *testing.T) {
	for size, want := range map[[2]int]game.Outcome{
		{5, 5}: game.Zero, {6, 6}: game.Fuzzy, {4, 7}: game.Positive, {5, 6}: game.Negative, {3, 12}: game.Negative, {2, 13}: game.Zero,
	} {
		if got, err := newSolver().Outcome(t.Context(), parse(t, empty("domineering", size[0], size[1]))); err != nil || got != want {
			t.Errorf("%v is %v, %v; want %v", size, got, err, want)
		}
	}
}
