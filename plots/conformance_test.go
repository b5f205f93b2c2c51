package plots_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"hackenbush/engine/classic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/loopy"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/plots"
)

// TestEveryGameConforms plays each built-in game to its end, and holds every
// position on the way to what all games promise. A game that is registered in
// package classic is tested from its own example.
func TestEveryGameConforms(t *testing.T) {
	examples := []string{
		"l(r;gl) + rl", "childish(l(r;rl))", "nim(2,3)", "kayles(6)", "octal(0.137, 7)", "subtraction({1,3}, 7)", "value({1|*})",
	}
	for _, g := range classic.Games() {
		examples = append(examples, g.Example())
	}
	for _, example := range examples {
		t.Run(example, func(t *testing.T) {
			c := conformance{T: t, solver: position.NewSolver(hackenbush.Options{})}
			for seed := range uint64(4) {
				c.play(must(position.Parse(t.Context(), example)), game.Black+game.Color(seed%2), rand.New(rand.NewPCG(seed, 1)))
			}
		})
	}
}

type conformance struct {
	*testing.T
	solver *position.Solver
}

func (c conformance) play(p position.Position, player game.Color, random *rand.Rand) {
	layout := plots.Arrange(p)
	isLoopy := must(c.solver.IsLoopy(c.Context(), p))
	for turn := 0; !isLoopy || turn < 12; turn, player = turn+1, player.Opposite() {
		c.readsBack(p)
		c.readsBack(p.Neg())
		if isLoopy {
			c.hasItsLoopyValue(p)
		} else {
			c.hasItsValue(p)
		}
		if svg := must(must(layout.Draw(plots.Options{})).Encode("svg")); len(svg) == 0 {
			c.Errorf("%v has no picture", p)
		}
		moves := must(p.Moves(c.Context(), player))
		if len(moves) == 0 {
			if turn == 0 {
				c.Errorf("%v has no move in the example %v", player, p)
			}
			return
		}
		board := must(layout.Board(plots.Options{}))
		_, bare := p.Bare()
		for _, move := range moves {
			if !bare && len(position.Of(move.Result).Terms()) == 1 && len(board.Touched(move)) == 0 {
				c.Errorf("in %v, the move to %v has nothing to click", p, move.After)
			}
		}
		move := moves[random.IntN(len(moves))]
		p, layout = move.After, must(layout.After(move))
	}
}

func (c conformance) readsBack(p position.Position) {
	if read, err := position.Parse(c.Context(), p.String()); err != nil || !read.Equal(p) {
		c.Errorf("%v reads back as %v, %v", p, read, err)
	}
	var loaded position.Position
	if err := json.Unmarshal(must(json.Marshal(p)), &loaded); err != nil || !loaded.Equal(p) {
		c.Errorf("%v loads as %v, %v", p, loaded, err)
	}
}

// Moves makes the plain definition a ruleset, with no parts and no shortcuts.
func (c conformance) Moves(p position.Position, player game.Color) []position.Position {
	return must(p.Next(c.Context(), player))
}

func (c conformance) hasItsValue(p position.Position) {
	ctx := c.Context()
	want := value.OfGame(must(game.Solve(ctx, c, p)))
	if got := must(position.NewSolver(hackenbush.Options{}).Outcome(ctx, p)); got != want.Outcome() {
		c.Errorf("%v has the outcome %v, but is worth %v", p, got, want)
	}
	reread := must(position.Parse(ctx, p.String()))
	for what, same := range map[string]position.Position{"it": p, "its text": reread, "the sum of its parts": position.Sum(must(p.Parts())...)} {
		if got := must(c.solver.Value(ctx, same)); got != want {
			c.Errorf("%v is worth %v by the definition, but %s is worth %v", p, want, what, got)
		}
	}
	if got := must(c.solver.Value(ctx, p.Neg())); got != want.Neg() {
		c.Errorf("%v is worth %v, and its negative %v", p, want, got)
	}
}

func (c conformance) hasItsLoopyValue(p position.Position) {
	ctx := c.Context()
	want := must(loopy.Solve(ctx, c, p))
	if got := must(c.solver.Loopy(ctx, position.Sum(must(p.Parts())...))); got != want || must(c.solver.Loopy(ctx, p.Neg())) != want.Neg() {
		c.Errorf("%v is worth %v by the definition, but its parts are worth %v, or its negative differs", p, want, got)
	}
	if got := must(c.solver.Winner(ctx, p, game.Black)); got != must(want.Winner(ctx, game.Black)) {
		c.Errorf("%v has the winner %v, but is worth %v", p, got, want)
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
