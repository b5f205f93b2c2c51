package game

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestNames(t *testing.T) {
	ctx := t.Context()
	var nothing Game
	half, star, up := Number(fraction(1, 1)), Nimber(1), Ups(1)
	threeTwo := pairOf(Int(3), Int(2))
	for _, row := range []struct {
		g                     Game
		ascii, unicode, latex string
	}{
		{nothing, "0", "0", "0"},
		{Number(fraction(-3, 2)), "-3/4", "−¾", `-\frac{3}{4}`},
		{sumOf(up, star), "^*", "↑∗", `{\uparrow}{\ast}`},
		{Ups(-2), "vv", "⇓", `{\Downarrow}`},
		{sumOf(half, Nimber(3)), "1/2+*3", "½∗3", `\frac{1}{2}{\ast}3`},
		{sumOf(half, Ups(3)), "1/2+^3", "½↑3", ""},
		{sumOf(Number(fraction(73, 4)), Ups(-9), Nimber(8)), "73/16v9*8", "", ""},
		{sumOf(Int(-1), star), "-1*", "−1∗", ""},
		{pairOf(up, star), "^[2]", "↑[2]", `{\uparrow}^{[2]}`},
		{sumOf(Number(fraction(3, 2)), must(UpPowerSum(ctx, 3)).Neg(), star), "3/4v[3]*", "", ""},
		{sumOf(half, must(UpPower(ctx, 3)), Nimber(2)), "1/2^<3>*2", "", ""},
		{must(UpPower(ctx, 5000)).Neg(), "v<5000>", "", ""},
		{sumOf(up, must(UpPower(ctx, 2)), must(UpPower(ctx, 2))), "{0|^<2>*}", "", ""},
		{must(Switch(ctx, Int(1))), "+-1", "±1", `{\pm}1`},
		{must(Switch(ctx, sumOf(Int(1), star))), "+-(1*)", "", ""},
		{must(Switch(ctx, threeTwo)), "+-{3|2}", "", ""},
		{must(Switch(ctx, pairOf(Int(3), Int(1)), Int(2))), "+-{2,{3|1}}", "", ""},
		{pairOf(Int(2), nothing), "{2|0}", "{2 | 0}", `\left\{2\,\middle|\,0\right\}`},
		{must(Tiny(ctx, Int(2))), "Tiny(2)", "Tiny(2)", `\mathrm{Tiny}(2)`},
		{sumOf(half.Neg(), must(Miny(ctx, sumOf(Int(1), star)))), "-1/2Miny(1*)", "", ""},
		{pairOf(Int(3), pairOf(Int(2), Int(1))), "{3||2|1}", "{3 || 2 | 1}", ""},
		{bracketOf([]Game{pairOf(Int(2), nothing), sumOf(Int(1), star), Int(1)}, []Game{Int(-5)}), "{1,1*,{2|0}|-5}", "", ""},
		{bracketOf([]Game{up, star}, []Game{Int(-1)}), "{*,^|-1}", "", ""},
	} {
		for style, want := range []string{ASCII: row.ascii, Unicode: row.unicode, LaTeX: row.latex} {
			if got := must(row.g.Format(ctx, Style(style))); want != "" && got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		if got, whole := row.g.Brief(ASCII, len(row.ascii)); got != row.ascii || !whole || row.g.String() != row.ascii {
			t.Errorf("%s with just enough room is %s", row.ascii, got)
		}
	}
}

// doubling has a few nodes for each level, and a text that doubles with each.
func doubling(levels int) Game {
	g := pairOf(Int(2), Int(1))
	for level := range int64(levels) {
		g = pairOf(sumOf(g, Int(100*(level+1)*(level+1))), g.Neg())
	}
	return g
}

func TestLongValuesAreShortenedAndSaySo(t *testing.T) {
	huge := Number(fraction(3, 0).Shift(1 << 20).Add(fraction(1, 1<<20)))
	for _, g := range []Game{doubling(8), huge, pairOf(huge, Int(0))} {
		for style := ASCII; style <= LaTeX; style++ {
			text, whole := g.Brief(style, 200)
			if whole || utf8.RuneCountInString(text) > 200 || !strings.Contains(text, styles[style].ellipsis) ||
				strings.Count(text, "{") != strings.Count(text, "}") {
				t.Errorf("shortened to %s, whole: %v", text, whole)
			}
		}
	}
	if text := must(doubling(8).Format(t.Context(), ASCII)); strings.Contains(text, "...") || len(text) < 1000 {
		t.Errorf("the whole text is %s", text)
	}
	if _, err := doubling(12).Format(WithBudget(t.Context(), 1<<14), ASCII); !errors.Is(err, ErrBudget) {
		t.Errorf("a text over the budget gave %v", err)
	}
}

func TestWords(t *testing.T) {
	got := strings.Join([]string{Blue.String(), Black.Opposite().String(), Green.Opposite().String(),
		Color(0).String(), Fuzzy.String(), Confused.String(), Order(9).String()}, " ")
	if want := "black red green Color(0) fuzzy confused Order(9)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
