package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/plots"
)

var solver = position.NewSolver(hackenbush.Options{})

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fig(t *testing.T, text string) position.Position { return must(position.Parse(t.Context(), text)) }

func markup(t *testing.T, p position.Position) string {
	return must(Bundle(t.Context(), p, messages.English, plots.Options{}))[mime.HTML]
}

func open(t *testing.T, body string) *chromium.Tab {
	tab := chromium.Open(t)
	tab.Show([]byte(`<!doctype html><meta charset="utf-8"><body style="font:15px sans-serif">` + body))
	t.Cleanup(func() {
		if thrown := tab.Exceptions(); len(thrown) > 0 {
			t.Error(thrown)
		}
	})
	return tab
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

func TestTheTableKnowsEveryOutcomeAlongAGame(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 1))
	for range 300 {
		p := position.Sum(randomFigure(r), randomFigure(r), fig(t, "nim(2)"))
		table := must(newTable(t.Context(), p))
		for p = explain.Named(p); ; {
			if got, want := lookUp(table, p), must(solver.Outcome(t.Context(), p)); got != want {
				t.Fatalf("%v is %v, not %v", p, want, got)
			}
			moves := must(p.Moves(t.Context(), game.Color(1+r.IntN(2))))
			if len(moves) == 0 {
				break
			}
			p = moves[r.IntN(len(moves))].After
		}
	}
}

// lookUp reads the table as the page does, for labelled figures beside one heap.
func lookUp(t table, p position.Position) game.Outcome {
	var standing []string
	counters := 0
	for _, term := range p.Terms() {
		f, _ := term.(position.Figure)
		standing = append(standing, f.Labels()...)
		if heaps, ok := term.(position.Heaps); ok {
			counters = slices.Max(append(heaps.Sizes(), 0))
		}
	}
	sum := 0
	for i, part := range t.Parts {
		var set uint64
		for bit, stick := range part.Sticks {
			if slices.Contains(standing, fmt.Sprint(stick.Edge)) {
				set |= 1 << bit
			}
		}
		at := 0
		for ; set > part.Gaps[at]; at++ {
			set -= part.Gaps[at]
		}
		sum = t.Sums[i][sum][part.Values[at]]
	}
	return game.Outcome(t.Sums[len(t.Parts)][sum][t.Rows[0].NimValues[counters]])
}

// The page's own script plays each position from the winning side, against random clicks.
func TestTheComputerNeverLosesAWonPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 2))
	beside := []string{"", "", "kayles(6)", "nim(2,3)", "octal(0.137, 7)", "subtraction({1,3,4}, 9)", "value(-3/4)", "value(*2)", "octal(0.16, 6)"}
	body := `<script>matchMedia = () => ({matches: true})</script>` // no pauses
	var games []string
	for range 60 {
		p := position.Sum(randomFigure(r), fig(t, beside[r.IntN(len(beside))]))
		starter := game.Color(1 + r.IntN(2))
		winner := map[game.Outcome]game.Color{
			game.Zero: starter.Opposite(), game.Fuzzy: starter, game.Positive: game.Black, game.Negative: game.Red,
		}[must(solver.Outcome(t.Context(), p))]
		body += markup(t, p)
		games = append(games, fmt.Sprintf("[%q, %d, %d]", p, starter, winner))
	}
	lost := chromium.Eval[[]string](open(t, body), `(async () => {
		let seed = 1;
		const any = list => list[(seed = seed * 48271 % 2147483647) % list.length], lost = [], boards = document.querySelectorAll(".hb-play");
		await Promise.all([`+strings.Join(games, ",")+`].map(async ([name, starter, winner], i) => {
			const host = boards[i], set = (menu, value) => { menu.value = value; menu.onchange() };
			set(host.querySelector("[name=starter]"), starter);
			for (let round = 0; round < 10; round++) {
				set(host.querySelector("[name=side]"), 3 - winner);
				while (!host.dataset.winner) {
					const amount = host.querySelector("[name=amount]");
					if (amount) set(amount, any([...amount.options]).value);
					any([...host.querySelectorAll('[data-piece][tabindex="0"]'), null])?.onclick();
					await new Promise(done => setTimeout(done));
				}
				if (host.dataset.winner != winner) lost.push(name);
			}
		}));
		return lost;
	})()`)
	if len(lost) > 0 {
		t.Errorf("the computer lost %q", lost)
	}
}

func expectStatus(t *testing.T, tab *chromium.Tab, part string) {
	t.Helper()
	tab.Wait(fmt.Sprintf(`document.querySelector("[role=status]").textContent.includes(%q)`, part))
}

func TestAGameWithTheMouse(t *testing.T) {
	f, _ := fig(t, "lr + r(l;l)").Figure()
	tab := open(t, markup(t, position.Of(position.Figure{Figure: must(f.WithLabels([]string{"a", "</script><!--$"}))})))
	tab.Click(`[aria-label="stick 2"]`)
	expectStatus(t, tab, "do not allow")
	tab.Click("[name=hint]")
	expectStatus(t, tab, "marked move wins")
	tab.Screenshot("play-hint")
	tab.Click(`[aria-label="stick a"]`)
	expectStatus(t, tab, "Red cut a stick")
	tab.Click("[name=undo]")
	if n := tab.Count(`[data-piece][tabindex="0"]`); n != 3 {
		t.Errorf("after Undo, Black has %d moves", n)
	}
}

func TestKaylesWithTheKeyboard(t *testing.T) {
	tab := open(t, markup(t, fig(t, "kayles(4)")))
	tab.Type("\t\t\t2\t\t") // to the menu of amounts, and on to the second pin
	tab.Screenshot("play-kayles")
	tab.Type("\r")
	expectStatus(t, tab, "Red took 1")
	chromium.Eval[bool](tab, `(menu => { menu.value = 1; menu.onchange(); document.querySelector('[data-piece][tabindex="0"]').focus(); return true })(document.querySelector("[name=amount]"))`)
	tab.Type(" ")
	expectStatus(t, tab, "You won")
}

func TestWhatCannotBePlayedSaysSo(t *testing.T) {
	for text, part := range map[string]string{
		strings.Repeat("lr", 40): "too big", "nim(1000000)": "too big", "value(1000000000000)": "too big", "l(" + strings.Repeat("l;r;", 10) + "g)": "too big",
		"value(1/3)": "cannot be clicked", "value({1|0})": "cannot be clicked", "octal(4.3, 5)": "cannot be clicked",
	} {
		if _, err := Bundle(t.Context(), fig(t, text), messages.English, plots.Options{}); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
