package explain_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

var solver = position.NewSolver(hackenbush.Options{})

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fig(t *testing.T, text string) position.Position { return must(position.Parse(t.Context(), text)) }
func val(t *testing.T, text string) value.Value       { return must(notation.Value(t.Context(), text)) }

func randomPosition(t *testing.T, r *rand.Rand) position.Position {
	var edges []hackenbush.Edge
	vertices := 1
	for range r.IntN(6) {
		edge := hackenbush.Edge{U: r.IntN(vertices), V: r.IntN(vertices + 1), Color: game.Color(1 + r.IntN(3))}
		vertices = max(vertices, edge.V+1)
		edges = append(edges, edge)
	}
	figure := position.Figure{Figure: must(hackenbush.New(edges...)).WithChildish(r.IntN(3) == 0)}
	others := []string{"", "", "", "kayles(3)", "nim(1,2)", "value({1|0})"}
	return position.Sum(position.Of(figure), fig(t, others[r.IntN(len(others))]))
}

func TestRules(t *testing.T) {
	for text, want := range map[string]explain.Rule{
		"": explain.NoMoves, "lrr": explain.Simplicity, "ll": explain.Simplicity, "ggg": explain.Mex, "kayles(7)": explain.Mex,
		"value({3|1})": explain.Switch, "g + l + r": explain.Switch, "gl": explain.Canonical, "gl + gr": explain.Fitting,
		"kayles(1000000011)": explain.Unlisted, "value(1/3)": explain.Unlisted, "value(*1000000)": explain.Unlisted,
	} {
		if got := must(explain.Value(t.Context(), solver, fig(t, text))).Rule; got != want {
			t.Errorf("%q has rule %d, not %d", text, got, want)
		}
	}
}

func TestStepsAddUpToTheValue(t *testing.T) {
	ctx, r := t.Context(), rand.New(rand.NewPCG(1, 8))
	reversals := 0
	for range 1000 {
		p := randomPosition(t, r)
		step := must(explain.Value(ctx, solver, p))
		bypassed := func(side explain.Side) (options []value.Value) {
			for _, option := range side.Options {
				if option.Reversal != nil {
					reversals++
					options = append(options, option.Reversal.Leaves...)
				} else if option.Best {
					options = append(options, option.Value)
				}
			}
			return options
		}
		if got := must(value.Bracket(ctx, bypassed(step.Black), bypassed(step.Red))); got != step.Value {
			t.Fatalf("%v: the options that are kept give %v, not %v", p, got, step.Value)
		}
		var sum value.Value
		for _, part := range step.Parts {
			sum = must(sum.Add(ctx, part.Value))
		}
		if len(step.Parts) > 0 && sum != step.Value {
			t.Fatalf("%v: the parts add up to %v, not %v", p, sum, step.Value)
		}
	}
	if reversals == 0 {
		t.Error("no option was reversible")
	}
}

func TestStrategiesAnswerEveryMoveAndWin(t *testing.T) {
	ctx, r := t.Context(), rand.New(rand.NewPCG(2, 8))
	var verify func(n *explain.Node, toMove, winner game.Color)
	verify = func(n *explain.Node, toMove, winner game.Color) {
		if toMove == winner && len(n.Children) != 1 {
			t.Fatalf("%v: the winner has %d moves in the strategy", n.Move.After, len(n.Children))
		}
		for _, move := range must(n.Move.After.Moves(ctx, toMove)) {
			v := must(solver.Value(ctx, move.After))
			answered := func(child *explain.Node) bool { return must(solver.Value(ctx, child.Move.After)) == v }
			if toMove != winner && !slices.ContainsFunc(n.Children, answered) {
				t.Fatalf("%v: no answer to %s", n.Move.After, move.Name)
			}
		}
		for _, child := range n.Children {
			verify(child, toMove.Opposite(), winner)
		}
	}
	for range 200 {
		starter := game.Color(1 + r.IntN(2))
		root, winner, err := explain.Strategy(ctx, solver, randomPosition(t, r), starter, 1<<20)
		if err != nil || !root.Whole() {
			t.Fatal(err)
		}
		verify(root, starter, winner)
	}
}

func TestTreesKeepToTheirLimit(t *testing.T) {
	var count func(n *explain.Node) int
	count = func(n *explain.Node) int {
		total := 1
		for _, child := range n.Children {
			total += count(child)
		}
		return total
	}
	if root := must(explain.Tree(t.Context(), fig(t, "lrr"), 30)); !root.Whole() || count(root) != 8 {
		t.Errorf("the tree of lrr has %d nodes", count(root))
	}
	for _, text := range []string{"lrlrlr + gg", "nim(100)"} {
		if root := must(explain.Tree(t.Context(), fig(t, text), 30)); root.Whole() || count(root) > 30 || count(root) < 10 {
			t.Errorf("the cut tree of %s has %d nodes", text, count(root))
		}
	}
	if _, err := explain.Tree(t.Context(), fig(t, "nim(1000000)"), 30); !errors.Is(err, explain.ErrTooManyMoves) {
		t.Error(err)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		position, guess string
		order           game.Order
		mistake         explain.Mistake
	}{
		{"lrr", "1/4", game.Equal, explain.Unknown},
		{"lr", "0", game.Greater, explain.Counted},
		{"lr", "1", game.Less, explain.Unknown},
		{"lr", "1/4", game.Greater, explain.NotSimplest},
		{"lr", "1/3", game.Greater, explain.NotShort},
		{"lr", "1/2*", game.Confused, explain.NotANumber},
	} {
		order, mistake, err := explain.CheckValue(t.Context(), solver, fig(t, c.position), val(t, c.guess))
		if err != nil || order != c.order || mistake != c.mistake {
			t.Errorf("%v: %v, %v, %v", c, order, mistake, err)
		}
	}
	side := func(text string) value.Side { return value.Side{Options: []value.Value{val(t, text)}} }
	if step := must(explain.Bracket(t.Context(), side("1"), side("5"))); step.Mistake(val(t, "3")) != explain.Averaged {
		t.Error("3 is the average of 1 and 5")
	}
}

func TestCheckOutcomeNamesAStartThatIsJudgedWrongly(t *testing.T) {
	examples := map[game.Outcome]string{game.Zero: "l + r", game.Positive: "l", game.Negative: "r", game.Fuzzy: "g"}
	winner := func(text string, starter game.Color) game.Color {
		_, winner, _ := explain.Strategy(t.Context(), solver, fig(t, text), starter, 1)
		return winner
	}
	for outcome, text := range examples {
		for guess, like := range examples {
			right, starter, err := explain.CheckOutcome(t.Context(), solver, fig(t, text), guess)
			if err != nil || right != (guess == outcome) || !right && winner(text, starter) == winner(like, starter) {
				t.Errorf("%v for %v: %v, %v, %v", guess, outcome, right, starter, err)
			}
		}
	}
}

func TestCheckMoves(t *testing.T) {
	arch, _ := fig(t, "(l:A;r:Arl)").Figure()
	labelled := position.Of(position.Figure{Figure: must(arch.WithLabels([]string{"1", "1′", "2′", "2"}))})
	name, edge := explain.ByName, explain.ByEdge
	for _, c := range []struct {
		p      position.Position
		claims []explain.Claim
		want   string
	}{
		{labelled, []explain.Claim{name("2'")}, "{[] [] 0}"},
		{labelled, []explain.Claim{edge(2)}, "{[] [] 0}"},
		{labelled, []explain.Claim{name("2"), name("1′"), edge(9)}, "{[2 9] [1′] 1}"},
		{fig(t, "nim(3,4,5)"), []explain.Claim{name("nim(5,4,1)")}, "{[] [] 0}"},
		{fig(t, "kayles(5)"), []explain.Claim{explain.ByResult(fig(t, "kayles(2) + kayles(2)"))}, "{[] [] 0}"},
		{fig(t, "nim(1,1)"), nil, "{[] [] 0}"},
		{fig(t, "r + r"), []explain.Claim{name("0")}, "{[] [] 1}"},
	} {
		if got := fmt.Sprint(must(explain.CheckMoves(t.Context(), solver, c.p, game.Red, c.claims))); got != c.want {
			t.Errorf("%v in %v: %s, not %s", c.claims, c.p, got, c.want)
		}
	}
}
