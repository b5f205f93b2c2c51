package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fig(t testing.TB, text string) position.Position { return must(position.Parse(t.Context(), text)) }

func markup(t *testing.T, p position.Position, judge Judge) string {
	return must(Bundle(t.Context(), p, judge, messages.English, plots.Options{}))[mime.HTML]
}

func randomFigure(r *rand.Rand) position.Position {
	var edges []hackenbush.Edge
	vertices, colors := 1, 2+r.IntN(2)
	for range 1 + r.IntN(8) {
		edge := hackenbush.Edge{U: r.IntN(vertices), V: r.IntN(vertices + 1), Color: game.Color(1 + r.IntN(colors))}
		vertices = max(vertices, edge.V+1)
		edges = append(edges, edge)
	}
	return position.Of(position.Figure{Figure: must(hackenbush.New(edges...)).WithChildish(r.IntN(3) == 0)})
}

// countdown is a game with no picture: Black takes 1 or 2, and Red 1 or 3.
func countdown(start int) position.Position {
	take := func(amounts ...int) func(int) []int {
		return func(n int) (next []int) {
			for _, amount := range amounts {
				if amount <= n {
					next = append(next, n-amount)
				}
			}
			return next
		}
	}
	return position.Ruleset(start, take(1, 2), take(1, 3))
}

// whoCannotMoveWins judges by plain search.
func whoCannotMoveWins(ctx context.Context, p position.Position, starter game.Color) (Verdict, error) {
	next, err := p.Next(ctx, starter)
	if len(next) == 0 || slices.ContainsFunc(next, func(after position.Position) bool {
		return must(whoCannotMoveWins(ctx, after, starter.Opposite())).Winner == starter
	}) {
		return Verdict{Winner: starter}, err
	}
	return Verdict{Winner: starter.Opposite()}, err
}

func newReferee(t testing.TB, p position.Position, judge Judge) *referee {
	first := newStage(p)
	return &referee{judge, plots.Options{}, []step{{stage: first, moves: must(first.moves(t.Context()))}}, map[position.Position]int{}}
}

func TestTheRefereeNeverLosesAWonPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 1))
	beside := []position.Position{{}, fig(t, "kayles(5)"), fig(t, "nim(70)"), fig(t, "domineering(...|...)"), fig(t, "value({1|-1})"), fig(t, "octal(4.3, 4)"), countdown(6)}
	for round := range 56 {
		p, judge := position.Sum(randomFigure(r), beside[round%len(beside)]), Normal()
		if round%len(beside) == 0 {
			judge = Judge{Decide: whoCannotMoveWins}
		}
		referee, q := newReferee(t, p, judge), request{Want: "verdict", Starter: players[r.IntN(2)]}
		ask := func(want string) answer {
			q.Want = want
			return must(referee.answer(t.Context(), q))
		}
		winner := ask("verdict").Verdict.Winner
		for ; ; q.Starter = q.Starter.Opposite() {
			q.Among = nil
			for i, m := range ask("scene").Scene.Moves {
				if len(m.Keys) == 0 && m.Name+m.Cut == "" {
					t.Fatalf("%v has a move with nothing to click and no name", p)
				} else if m.Player == q.Starter {
					q.Among = append(q.Among, i)
				}
			}
			if q.Among == nil {
				break
			}
			next := q.Among[r.IntN(len(q.Among))]
			if q.Starter == winner {
				next = ask("best").Best
			}
			q.Path = append(q.Path, next)
		}
		if stuck := q.Starter; judge.normal == (stuck == winner) {
			t.Errorf("%v should win %v, and after the moves %v it is %v who cannot move", winner, p, q.Path, stuck)
		}
	}
}

func TestTheRefereeRefusesAMoveThatIsNotThere(t *testing.T) {
	for _, q := range []request{{Path: []int{2}}, {Path: []int{0, 0}}, {Path: []int{-1}}, {Want: "best", Starter: game.Black, Among: []int{9}}} {
		if _, err := newReferee(t, fig(t, "lr"), Normal()).answer(t.Context(), q); !errors.Is(err, errNoSuchMove) {
			t.Errorf("%+v: %v", q, err)
		}
	}
}

func TestWhereEachGameIsHeld(t *testing.T) {
	for text, want := range map[string]string{
		"l(" + strings.Repeat("l;r;", 6) + "g)": `"table":`, strings.Repeat("lr", 26): `"table":`, "nim(35)": `"table":`, "kayles(44)": `"table":`,
		"domineering(...|...|...)": `"album":`, "value({1|0})": `"album":`, "octal(4.3, 5)": `"album":`,
		"l(" + strings.Repeat("l;r;", 10) + "g)": "data-needs-kernel", strings.Repeat("lr", 200): "data-needs-kernel", "nim(1000)": "data-needs-kernel", "value(1000000000000)": "data-needs-kernel",
	} {
		if page := markup(t, fig(t, text), Normal()); !strings.Contains(page, want) {
			t.Errorf("%s has no %s", text, want)
		}
	}
}

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	for text, part := range map[string]string{"nim(100000)": "100000 moves", strings.Repeat("l", 1001): "1001 sticks", "value(1/3)": "endlessly many"} {
		if _, err := Bundle(t.Context(), fig(t, text), Normal(), messages.English, plots.Options{}); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
