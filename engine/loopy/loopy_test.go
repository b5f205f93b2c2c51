package loopy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hackenbush/engine/game"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

// Black can pass for ever in on, and Red in off. Together they are a draw, not 0.
func ExampleValue_Add() {
	ctx := context.Background()
	form := &Form{}
	form.Left = []*Form{form}
	on, _ := form.Solve(ctx)
	both, _ := on.Add(ctx, on.Neg())
	fmt.Println(on, on.Neg(), both)
	fmt.Println(both.Winner(ctx, game.Black))
	// Output:
	// on off dud
	// draw <nil>
}

// Moves makes a graph a ruleset.
func (g graph) Moves(v int, player game.Color) []int { return g[v][player-game.Black] }

func (g graph) value() Value { return must(Solve(context.Background(), g, g.root())) }

func randomGraph(r *rand.Rand, most int) graph {
	g, backward := make(graph, 1+r.IntN(most)), r.IntN(4)
	for v := range g {
		for side := range 2 {
			for range r.IntN(3) {
				if v == 0 && r.IntN(4) > 0 {
					continue
				}
				if v > 0 && r.IntN(4) > backward {
					g[v][side] = append(g[v][side], r.IntN(v))
				} else {
					g[v][side] = append(g[v][side], r.IntN(len(g)))
				}
			}
		}
	}
	return g
}

// plainWinner plays g + h by the definition: a player wins if they can win within some number of moves.
func plainWinner(g, h graph, starter int) game.Color {
	type turn struct{ u, w, side int }
	winners := map[turn]game.Color{}
	for decided := -1; decided < len(winners); {
		decided = len(winners)
		for i := range len(g) * len(h) * 2 {
			t := turn{i / 2 % len(g), i / 2 / len(g), i % 2}
			var after []game.Color
			for _, u := range g[t.u][t.side] {
				after = append(after, winners[turn{u, t.w, 1 - t.side}])
			}
			for _, w := range h[t.w][t.side] {
				after = append(after, winners[turn{t.u, w, 1 - t.side}])
			}
			if slices.Contains(after, players[t.side]) {
				winners[t] = players[t.side]
			} else if !slices.Contains(after, 0) {
				winners[t] = players[1-t.side]
			}
		}
	}
	return cmp.Or(winners[turn{g.root(), h.root(), starter}], game.Drawn)
}

var goodForBlack = map[game.Color]int{game.Red: -1, game.Black: 1}

func TestValuesOfSumsAgreeWithPlainPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		g, x := randomGraph(r, 6), randomGraph(r, 5)
		total := must(g.value().Add(t.Context(), x.value()))
		for side, starter := range players {
			if got, want := must(total.Winner(t.Context(), starter)), plainWinner(g, x, side); got != want {
				t.Fatalf("%v + %v is %v: with %v to start that gives %v, and play gives %v", g, x, total, starter, got, want)
			}
		}
	}
}

func TestOrderAgreesWithPlainPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	seen := map[game.Order]int{}
	for range 1000 {
		g, h := randomGraph(r, 6), randomGraph(r, 6)
		order := must(g.value().Compare(t.Context(), h.value()))
		seen[order]++
		_, onErr := g.value().Onside(t.Context())
		_, offErr := g.value().Offside(t.Context())
		if onErr == nil && offErr == nil && (order == game.Equal) != (g.value() == h.value()) {
			t.Fatalf("%v and %v are %v, and == disagrees", g.value(), h.value(), order)
		}
		for i := range 12 {
			x := append([]graph{g.neg(), h.neg()}, randomGraph(r, 5))[min(i/2, 2)]
			gain := goodForBlack[plainWinner(g, x, i%2)] - goodForBlack[plainWinner(h, x, i%2)]
			if gain < 0 && (order == game.Greater || order == game.Equal) || gain > 0 && (order == game.Less || order == game.Equal) {
				t.Fatalf("%v is %v to %v, but not beside %v", g, order, h, x)
			}
		}
	}
	if len(seen) < 4 {
		t.Errorf("only these orders came up: %v", seen)
	}
}

// Batches must not change the result, and sums must not depend on their order.
func TestLargerGraphs(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 60 {
		three := [3]graph{randomGraph(r, 9), randomGraph(r, 9), randomGraph(r, 9)}
		whole := must(Solve(t.Context(), sideBySide(three), [3]int{three[0].root(), three[1].root(), three[2].root()}))
		byParts := must(must(three[2].value().Add(t.Context(), three[0].value())).Add(t.Context(), three[1].value()))
		if order := must(whole.Compare(t.Context(), byParts)); order != game.Equal {
			t.Fatalf("%v: the whole is %v, and the sum of the parts %v", three, whole, byParts)
		}
	}
}

type sideBySide [3]graph

func (games sideBySide) Moves(at [3]int, player game.Color) (next [][3]int) {
	for i, g := range games {
		for _, option := range g.Moves(at[i], player) {
			next = append(next, at)
			next[len(next)-1][i] = option
		}
	}
	return next
}

type counting func()

func (step counting) Moves(n int, _ game.Color) []int { step(); return []int{n + 1} }

func TestStops(t *testing.T) {
	if _, err := Solve(game.WithBudget(t.Context(), 1<<20), counting(func() {}), 0); !errors.Is(err, game.ErrBudget) {
		t.Errorf("an endless game gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Solve(ctx, counting(cancel), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
	if _, err := dud.Add(t.Context(), OfGame(game.Int(1e9))); !errors.Is(err, game.ErrTooLarge) {
		t.Errorf("a vast number gives %v", err)
	}
}
