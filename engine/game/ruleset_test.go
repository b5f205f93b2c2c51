package game

import (
	"errors"
	"math"
	"strings"
	"testing"
)

type rules[S comparable] func(S, Color) []S

func (r rules[S]) Moves(state S, player Color) []S { return r(state, player) }

// domineering plays on the free squares of a board with 8 bits to a row.
func domineering(rows, columns int) (rules[uint64], uint64) {
	var board uint64
	for row := range rows {
		board |= (1<<columns - 1) << (8 * row)
	}
	return func(free uint64, player Color) (moves []uint64) {
		domino := uint64(0b11)
		if player == Black {
			domino = 1<<8 | 1
		}
		for range 8 * rows {
			if free&domino == domino {
				moves = append(moves, free&^domino)
			}
			domino <<= 1
		}
		return moves
	}, board
}

func TestDomineeringHasItsPublishedValues(t *testing.T) {
	for size, want := range map[[2]int]string{
		{2, 1}: "1", {2, 2}: "+-1", {2, 3}: "{2|-1/2}", {2, 4}: "Miny(2)", {2, 5}: "1/2", {3, 3}: "+-1", {3, 4}: "-3/2",
	} {
		r, board := domineering(size[0], size[1])
		if got := must(Solve(t.Context(), r, board)); got.String() != want {
			t.Errorf("%v is %v, want %s", size, got, want)
		}
	}
}

func TestLongGamesWithAReusedBuffer(t *testing.T) {
	buffer, calls := make([]int, 1), 0
	countdown := rules[int](func(n int, player Color) []int {
		calls++
		if buffer[0] = -1; n == 0 || player == Red {
			return nil
		}
		buffer[0] = n - 1
		return buffer
	})
	if got := must(Solve(t.Context(), countdown, 50000)); got != Int(50000) || calls != 2*50001 {
		t.Errorf("got %v in %d calls", got, calls)
	}
}

func TestBadRulesets(t *testing.T) {
	circle := rules[int](func(n int, _ Color) []int { return []int{(n + 1) % 3} })
	if _, err := Solve(t.Context(), circle, 0); !errors.Is(err, ErrLoopy) || !strings.Contains(err.Error(), "0 can be reached from itself") {
		t.Errorf("a loopy game gave %v", err)
	}
	stuck := rules[any](func(any, Color) []any { return nil })
	for says, start := range map[string]any{"[]int": struct{ x any }{[]int{1}}, "NaN": [1]float64{math.NaN()}} {
		if _, err := Solve(t.Context(), stuck, start); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("the state %v gave %v", start, err)
		}
	}
}
