package rules_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// A move in Grundy's game breaks a heap into two unequal parts.
func ExampleDefine() {
	grundy := rules.Define(rules.Game[int]{Impartial: true, Breaks: func(n int, _ game.Color) (moves [][]int) {
		for part := 1; 2*part < n; part++ {
			moves = append(moves, []int{part, n - part})
		}
		return moves
	}})
	var solver rules.Solver
	for _, n := range []int{6, 13, 17} {
		fmt.Println(solver.Value(context.Background(), grundy.At(n)))
	}
	// Output:
	// * <nil>
	// *3 <nil>
	// *2 <nil>
}

// A network has, for each state and player, moves to smaller states.
type network [][2][]int

func (n network) Moves(state int, player game.Color) []int { return n[state][player-game.Black] }

func TestRandomGamesAgreeWithTheDefinition(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(11, 1)), t.Context()
	for range 300 {
		n := make(network, 12)
		for state := 1; state < len(n); state++ {
			for range random.IntN(6) {
				side := random.IntN(2)
				n[state][side] = append(n[state][side], random.IntN(state))
			}
		}
		state := rules.Define(rules.Game[int]{Moves: n.Moves}).At(len(n) - 1)
		want, _ := game.Solve(ctx, n, len(n)-1)
		rival, _ := game.Solve(ctx, n, random.IntN(len(n)))
		if random.IntN(2) == 0 {
			state, want = state.Neg(), want.Neg()
		}
		var solver rules.Solver
		order, _ := want.Compare(ctx, rival)
		if got, err := solver.Compare(ctx, state, rival); err != nil || got != order {
			t.Errorf("%v compares with %v as %v, %v; want %v", want, rival, got, err, order)
		}
		if got, err := solver.Value(ctx, state); err != nil || got != want {
			t.Errorf("the value is %v, %v; want %v", got, err, want)
		}
	}
}

func TestTheWinnerIsFoundWithoutTheValue(t *testing.T) {
	calls := 0
	// Whoever starts can end the game at once, or go into a vast tree.
	vast := rules.Define(rules.Game[int]{Moves: func(n int, _ game.Color) []int {
		if calls++; n == 0 || n > 1<<30 {
			return nil
		}
		return []int{0, 2 * n, 2*n + 1}
	}})
	if order, err := new(rules.Solver).Compare(t.Context(), vast.At(1), game.Game{}); err != nil || order != game.Confused || calls > 4 {
		t.Errorf("got %v, %v, after %d calls", order, err, calls)
	}
}

func countdown(n int, _ game.Color) []int { return []int{n - 1}[:min(n, 1)] }

func TestALongGameNeedsNoDeepStack(t *testing.T) {
	long := rules.Define(rules.Game[int]{Moves: countdown}).At(100_001)
	if order, err := new(rules.Solver).Compare(t.Context(), long, game.Nimber(1)); err != nil || order != game.Equal {
		t.Errorf("got %v, %v", order, err)
	}
}

func TestTheSolverOutlivesEveryFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var fault func()
	g := rules.Define(rules.Game[int]{Moves: func(n int, c game.Color) []int {
		switch {
		case n == 50 && fault != nil:
			fault()
		case n == -1 || n == -2:
			return []int{-3 - n}
		case n < 0:
			return []int{n - 1}
		}
		return countdown(n, c)
	}})
	var solver rules.Solver
	for _, fault = range []func(){cancel, func() { panic("a slip in the rules") }} {
		func() {
			defer func() { _ = recover() }()
			if _, err := solver.Value(ctx, g.At(60)); !errors.Is(err, context.Canceled) {
				t.Errorf("got %v after an interrupt", err)
			}
		}()
		ctx = t.Context()
	}
	fault = nil
	for start, want := range map[int]error{-1: game.ErrLoopy, -3: game.ErrBudget} {
		small := game.WithBudget(ctx, 1<<20)
		if _, err := solver.Value(small, g.At(start)); !errors.Is(err, want) {
			t.Errorf("the value of %d gave %v, want %v", start, err, want)
		}
		if _, err := solver.Compare(small, g.At(start), game.Game{}); !errors.Is(err, want) {
			t.Errorf("the winner of %d gave %v, want %v", start, err, want)
		}
	}
	if got, err := solver.Value(ctx, g.At(61)); err != nil || got != game.Nimber(1) {
		t.Errorf("afterwards the value is %v, %v", got, err)
	}
}

func TestAStateThatIsNoKeyIsRefused(t *testing.T) {
	g := rules.Define(rules.Game[any]{Moves: func(any, game.Color) []any { return []any{[]int{1}} }})
	for _, state := range []rules.State{g.At(1), g.At(map[int]int{}), {}} {
		_, valueErr := new(rules.Solver).Value(t.Context(), state)
		_, compareErr := new(rules.Solver).Compare(t.Context(), state, game.Game{})
		if _, err := state.Moves(game.Black); err == nil || valueErr == nil || compareErr == nil {
			t.Errorf("%v gave %v, %v and %v", state, err, valueErr, compareErr)
		}
	}
}

func TestOneSolverServesManyGoroutines(t *testing.T) {
	g := rules.Define(rules.Game[int]{Moves: countdown, Concurrent: true})
	var solver rules.Solver
	var all sync.WaitGroup
	for n := range 16 {
		all.Go(func() {
			if got, err := solver.Value(t.Context(), g.At(101*n)); err != nil || got != game.Nimber(uint64(n%2)) {
				t.Errorf("%d is worth %v, %v", 101*n, got, err)
			}
		})
	}
	all.Wait()
}
