package position_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

func sure[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func fresh() *position.Solver { return position.NewSolver(hackenbush.Options{Threads: 1}) }

func term(text string) position.Position { return sure(position.Parse(context.Background(), text)) }

// tangle returns a figure with cycles, in some colours.
func tangle(random *rand.Rand, sticks, colors int) position.Position {
	var edges []hackenbush.Edge
	for i := range sticks {
		e := hackenbush.Edge{U: i, V: i + 1, Color: game.Black + game.Color(random.IntN(colors))}
		if i >= sticks/2 {
			e.U, e.V = random.IntN(sticks/2), 1+random.IntN(sticks/2)
		}
		edges = append(edges, e)
	}
	return position.Of(position.Figure{Figure: sure(hackenbush.New(edges...))})
}

// A fuse is a context that ends once it has been looked at often enough.
type fuse struct {
	context.Context
	looks *atomic.Int64
}

func (f fuse) Err() error {
	if f.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestBoundsAreAboutWhatWasAskedOrSaySo(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	rests := []string{".", "value(-100)", "value(50*)", "value({-30|-41})", "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "domineering(..........)", "value(w)"}
	checked, named := 0, 0
	for round := range 42 {
		p := position.Sum(tangle(random, 14, 2+round%2), term(rests[round%len(rests)]), tangle(random, 12, 2))
		for _, q := range []position.Position{{}, tangle(random, 12, 2)} {
			truth, err := fresh().Value(t.Context(), position.Sum(p, q.Neg()))
			if err != nil {
				continue // ω has no sum with a game that is not a number
			}
			for looks := range int64(12) {
				ctx := fuse{t.Context(), new(atomic.Int64)}
				ctx.looks.Store(looks)
				if _, err = fresh().Compare(ctx, p, q); q == (position.Position{}) && looks%2 == 0 {
					ctx.looks.Store(looks)
					_, err = fresh().Value(ctx, p)
				}
				stopped, ok := errors.AsType[*hackenbush.Stopped](err)
				if !ok {
					continue
				}
				about := stopped.Progress.About
				if about != "" && !strings.Contains(about, " less that of ") {
					named++
					continue
				}
				if checked++; (about == "") != (q == position.Position{}) || !within(truth, stopped.Progress) {
					t.Errorf("%v less %v is %v, but the search says: %v", p, q, truth, err)
				}
			}
		}
	}
	if checked < 100 || named == 0 {
		t.Errorf("only %d searches were stopped with bounds for the whole, and %d for a part", checked, named)
	}
}

func within(v value.Value, p hackenbush.Progress) bool {
	holds := func(x dyadic.Number, strict bool, want game.Order) bool {
		order := sure(v.Compare(context.Background(), value.OfGame(game.Number(x))))
		return order == want || order == game.Equal && !strict
	}
	return holds(p.Low.Number, p.Low.Strict, game.Greater) && holds(p.High.Number, p.High.Strict, game.Less)
}

func TestOppositePartsCancelWithNoSearch(t *testing.T) {
	hard := tangle(rand.New(rand.NewPCG(13, 2)), 400, 3)
	joined, _ := position.Sum(hard, term("lr"), hard.Neg()).Figure()
	board := term("domineering(" + strings.Repeat("..........|", 8) + ".........#)")
	for _, p := range []position.Position{
		position.Sum(hard, term("lr"), hard.Neg()), position.Of(position.Figure{Figure: joined}), position.Sum(board.Neg(), term("lr"), board),
	} {
		ctx := fuse{t.Context(), new(atomic.Int64)}
		ctx.looks.Store(100)
		if v, err := fresh().Value(ctx, p); err != nil || v.String() != "1/2" {
			t.Errorf("%.60v is %v, %v; want 1/2", p, v, err)
		}
	}
	if order, err := fresh().Compare(t.Context(), hard, hard); err != nil || order != game.Equal {
		t.Errorf("a figure compares with itself as %v, %v", order, err)
	}
}

func TestBestAndWinningMovesAgreeWithTheDefinition(t *testing.T) {
	random, solver, ctx := rand.New(rand.NewPCG(13, 3)), fresh(), t.Context()
	terms := strings.Split("nim(3,5) + kayles(6) + grundy(7) + octal(0.3F, 7) + lr + l + ggl + gg + value({1|0}) + value(*3) + cutcake(2, 3) + cram(...|...)", " + ")
	for round := range 120 {
		var p position.Position
		for range []int{1, 2, 3, 4, 18}[round%5] {
			p = position.Sum(p, term(terms[random.IntN([]int{4, len(terms), len(terms)}[round%3])]))
		}
		player := game.Black + game.Color(round%2)
		moves := sure(p.Moves(ctx, player))
		values := make([]value.Value, len(moves))
		for i, move := range moves {
			values[i] = sure(solver.Value(ctx, move.After))
			if all := p.Terms(); move.After != position.Of(slices.Replace(all, move.Term, move.Term+1, move.Result)...) {
				t.Fatalf("the move to %v in %v leaves %v", move.Result, p, move.After)
			}
		}
		var winning, bestWinning, bestLosing []position.Move
		for i, move := range moves {
			beats := func(a, b value.Value) bool {
				return sure(a.Compare(ctx, b)) == []game.Order{game.Greater, game.Less}[player-game.Black]
			}
			wins := values[i] == value.Value{} || beats(values[i], value.Value{})
			best := !slices.ContainsFunc(values, func(v value.Value) bool { return beats(v, values[i]) })
			if wins {
				winning = append(winning, move)
			}
			if best && wins {
				bestWinning = append(bestWinning, move)
			} else if best {
				bestLosing = append(bestLosing, move)
			}
		}
		best := sure(solver.BestMoves(ctx, p, player))
		if want := append(bestWinning, bestLosing...); !slices.EqualFunc(best, want, func(o position.Option, m position.Move) bool { return o.Move == m }) {
			t.Errorf("%v has %d best moves for %v, want %d", p, len(best), player, len(want))
		}
		if first, ok, err := solver.BestMove(ctx, p, player); err != nil || ok != (len(best) > 0) || ok && first != best[0] {
			t.Errorf("%v has the best move %v, %v", p, first, err)
		}
		if got := sure(solver.WinningMoves(ctx, p, player)); !slices.Equal(got, winning) {
			t.Errorf("%v has the winning moves %v for %v, want %v", p, got, player, winning)
		}
	}
}

func TestThreadsAreCapped(t *testing.T) {
	if threads := position.NewSolver(hackenbush.Options{Threads: 1 << 20}).Threads(); threads != 4*runtime.GOMAXPROCS(0) {
		t.Errorf("the solver would start %d goroutines", threads)
	}
}

func BenchmarkBestMoves(b *testing.B) {
	for _, n := range []int{3000, 30000} {
		copies := position.Sum(slices.Repeat([]position.Position{term("lr")}, n)...)
		for name, p := range map[string]position.Position{"nim": term(fmt.Sprintf("nim(%d)", n)), "copies": copies} {
			b.Run(fmt.Sprint(name, n), func(b *testing.B) {
				for b.Loop() {
					sure(fresh().BestMoves(b.Context(), p, game.Black))
					sure(fresh().BestMoves(b.Context(), p, game.Red))
				}
			})
		}
	}
}
