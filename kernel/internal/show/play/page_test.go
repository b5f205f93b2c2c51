package play

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/plots"
)

// calm takes the pauses out of a game.
const calm = `<script>matchMedia = query => ({matches: query.includes("motion")})</script>`

func open(t *testing.T, body string) *chromium.Tab {
	tab := chromium.Open(t)
	tab.Show([]byte(`<!doctype html><meta charset="utf-8"><body style="font:15px sans-serif">` + calm + body))
	t.Cleanup(func() {
		if thrown := tab.Exceptions(); len(thrown) > 0 {
			t.Error(thrown)
		}
	})
	return tab
}

func click(tab *chromium.Tab, label string) {
	tab.Drag(tab.Hover(fmt.Sprintf("[aria-label=%q]", label)))
}

const status = "[role=status]"

// helpers lets a test's script play as a screen reader would.
const helpers = `
	const boards = document.querySelectorAll(".hb-play"), tick = () => new Promise(done => setTimeout(done));
	const set = (host, name, value) => Object.assign(host.querySelector("[name=" + name + "]"), {value}).onchange();
	const press = element => element.dispatchEvent(new MouseEvent("click", {bubbles: true}));`

// Two friends play random games, and the reviews must give the solver's values.
func TestTheTableKnowsEveryValueAlongAGame(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 1))
	type line struct {
		Name           string
		Sticks, Values []string
	}
	var lines []line
	body := ""
	for range 30 {
		s := newStage(position.Sum(randomFigure(r), randomFigure(r)))
		body += markup(t, s.position, Normal())
		l := line{Name: s.position.String()}
		for player := game.Black; ; player = player.Opposite() {
			l.Values = append(l.Values, must(Normal().Value(t.Context(), s.position)))
			moves := must(s.position.Moves(t.Context(), player))
			if len(moves) == 0 {
				break
			}
			m := moves[r.IntN(len(moves))]
			l.Sticks, s = append(l.Sticks, s.names[m.Edge]), must(s.after(m))
		}
		lines = append(lines, l)
	}
	wrong := chromium.Eval[[]string](open(t, body), `(async () => {`+helpers+`
		return (await Promise.all(`+string(must(json.Marshal(lines)))+`.map(async ({Name, Sticks, Values}, i) => {
			set(boards[i], "side", 0);
			for (const name of Sticks ?? []) {
				press(boards[i].querySelector('[aria-label="stick ' + name + '"]'));
				await tick();
			}
			await tick();
			const shown = [...boards[i].querySelectorAll("td:nth-child(2)")].map(cell => cell.textContent);
			return String(shown) === String(Values) ? [] : Name + " went through " + Values + ", not " + shown;
		}))).flat();
	})()`)
	if len(wrong) > 0 {
		t.Errorf("%q", wrong)
	}
}

// The page's own script plays each position from the winning side, against random clicks.
func TestTheComputerNeverLosesAWonPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 2))
	var body string
	var games []string
	add := func(p position.Position, judge Judge) {
		starter := players[r.IntN(2)]
		body += markup(t, p, judge)
		games = append(games, fmt.Sprintf("[%q, %d, %d]", p, starter, must(judge.Decide(t.Context(), p, starter)).Winner))
	}
	beside := []string{"", "kayles(6)", "nim(2,3)", "octal(0.137, 7)", "subtraction({1,3,4}, 9)", "value(-3/4)", "value(*2)", "octal(0.16, 6) + nim(2)"}
	for i := range 24 {
		add(position.Sum(randomFigure(r), fig(t, beside[i%len(beside)])), Normal())
	}
	for _, text := range []string{"domineering(...|...|...)", "domineering(..|..) + lr", "value({2|-1}) + g", "octal(4.3, 5)", "octal(0.f, 6)"} {
		add(fig(t, text), Normal())
	}
	add(countdown(9), Normal())
	add(fig(t, "nim(1,2,2)"), Judge{Decide: whoCannotMoveWins})
	add(fig(t, "lr + gg"), Judge{Decide: whoCannotMoveWins})
	lost := chromium.Eval[[]string](open(t, body), `(async () => {`+helpers+`
		let seed = 1;
		const any = list => list[(seed = seed * 48271 % 2147483647) % list.length], lost = [];
		await Promise.all([`+strings.Join(games, ",")+`].map(async ([name, starter, winner], i) => {
			const host = boards[i];
			set(host, "starter", starter);
			for (let round = 0; round < 3; round++) {
				set(host, "side", 3 - winner);
				for (await tick(); !host.dataset.winner; await tick()) {
					const choice = any(host.querySelectorAll('[data-piece][tabindex="0"], [name=move]'));
					if (choice) press(choice);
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

func TestAHintStaysAndAReviewFindsTheMistake(t *testing.T) {
	p := must(fig(t, "lrl + r(l;l) + r").WithLabels([]string{"a", "</script><!--$"}))
	tab := open(t, markup(t, position.Sum(p, fig(t, "l")), Normal()))
	tab.Choose("[name=side]", "0")
	click(tab, "stick 3")
	tab.WaitForText(status, "do not allow")
	tab.Click("[name=hint]")
	tab.WaitForText(status, "This move wins: Black cuts stick")
	marked := func() string {
		return chromium.Eval[string](tab, `[...document.querySelectorAll(".hb-marked path")].map(p => p.dataset.glow).join()`)
	}
	hinted := marked()
	tab.Hover(`[aria-label="stick a"]`)
	tab.Focus(`[aria-label="stick 7"]`)
	if now := marked(); now != hinted || now == "" {
		t.Errorf("the hint's mark went from %q to %q", hinted, now)
	}
	tab.Screenshot("play-hint")
	click(tab, "stick 2")
	tab.Click("[name=undo]")
	for _, stick := range []string{"a", "6", "7", "3"} {
		click(tab, "stick "+stick)
	}
	tab.WaitForText(".hb-review", "Black lost the game at move 3")
	if row := tab.Text(".hb-lost"); !strings.Contains(row, "Black cuts stick 7") || !strings.Contains(row, "−¼") {
		t.Errorf("the game was lost at %q", row)
	}
	if !chromium.Eval[bool](tab, `document.activeElement.matches(".hb-board")`) {
		t.Error("a click dropped the focus")
	}
	tab.Click(".hb-lost button")
	tab.Screenshot("play-review")
}

func TestAClickHitsTheStickUnderIt(t *testing.T) {
	tab := open(t, markup(t, fig(t, strings.Repeat("g", 30)), Normal()))
	tab.Choose("[name=side]", "0")
	for _, stick := range []string{"29", "17", "16", "0"} {
		click(tab, "stick "+stick)
		tab.WaitForText(status, "cuts stick "+stick+".")
	}
}

func TestKaylesWithTheKeyboard(t *testing.T) {
	tab := open(t, markup(t, fig(t, "kayles(4)"), Normal()))
	tab.Type("\t\t\t\t\t\r\t") // past the menus to the second pin, and on to the third
	tab.Screenshot("play-kayles")
	tab.Type("\r")
	tab.WaitForText(status, "Red takes 1")
	tab.Type(" ")
	tab.WaitForText(status, "You won")
}

func TestAPhoneKeepsPiecesApart(t *testing.T) {
	tab := open(t, markup(t, fig(t, "kayles(30)"), Normal())+markup(t, fig(t, "domineering(...|...|...)"), Normal()))
	tab.Phone()
	if pitch := tab.Hover(`[data-piece="1"]`).X - tab.Hover(`[data-piece="0"]`).X; pitch < 23.9 {
		t.Errorf("pins stand %g pixels apart", pitch)
	}
	tab.Swipe(tab.Hover(`[aria-label="place b2"]`))
	tab.WaitForText(status, "Click the rest")
	tab.Screenshot("play-phone")
	tab.Swipe(tab.Hover(`[aria-label="place b1"]`))
	tab.WaitForText(".hb-play ~ .hb-play "+status, "Red plays")
}

func TestAGameThatGoesRoundIsDrawn(t *testing.T) {
	flip := func(up bool) []bool { return []bool{!up} }
	p := position.Ruleset(true, flip, flip)
	tab := open(t, markup(t, p, must(JudgeOf(t.Context(), p, messages.English))))
	for range 2 {
		tab.Wait(`document.querySelector("[name=move]")`)
		tab.Click("[name=move]")
	}
	tab.WaitForText(status, "it is a draw")
}

func TestBackKeepsTheMenusAndTheBoardTogether(t *testing.T) {
	tab := open(t, markup(t, fig(t, "lr"), Normal()))
	chromium.Eval[bool](tab, `!!(onunload = () => {})`) // so the page is built again, not thawed
	tab.Focus("[name=side]")
	tab.Type("a\tR") // against a friend, and Red starts
	tab.WaitForText(status, "Red to move")
	tab.Visit("about:blank")
	chromium.Do(tab, "going back", chromedp.NavigateBack())
	tab.WaitForText(status, "move")
	if got := chromium.Eval[string](tab, `document.querySelector("[name=starter]").value + document.querySelector(".hb-play").dataset.turn`); got != "11" && got != "22" {
		t.Errorf("the menu and the board give the move to %q", got)
	}
}

func TestSticksArePicked(t *testing.T) {
	picker := must(Picker(fig(t, "lrr + r"), "", plots.Options{}))
	tab := open(t, `<output></output><script>addEventListener("hackenbush-answer", e => document.querySelector("output").value = "[" + e.detail + "]")</script>`+picker["text/html"])
	for _, stick := range []string{"3", "0", "1", "0"} {
		click(tab, "stick "+stick)
	}
	tab.WaitForText("output", "[1, 3]")
	tab.Click("[name=none]")
	tab.WaitForText("output", "[none]")
}
