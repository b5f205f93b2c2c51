package plots_test

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/plots"
)

func worth(t testing.TB, text string) value.Value { return sure(notation.Value(t.Context(), text)) }

func numberLine(t testing.TB, texts ...string) (plots.Picture, error) {
	var positions []position.Position
	for _, text := range texts {
		positions = append(positions, fig(t, text))
	}
	return plots.NumberLine(t.Context(), sure(family.Tabulate(t.Context(), sure(family.List(positions...)), family.Options{})), plots.BlackAndRed)
}

// leftToRight returns those of the texts that a picture has, in the order in which they stand.
func leftToRight(t *testing.T, p plots.Picture, texts ...string) []string {
	across := map[string]int{}
	for _, match := range regexp.MustCompile(`<text x="(\d+)"[^>]*>([^<]*)`).FindAllSubmatch(encoded(t, p, "svg"), -1) {
		across[string(match[2])] = sure(strconv.Atoi(string(match[1])))
	}
	texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return across[text] == 0 })
	slices.SortFunc(texts, func(a, b string) int { return across[a] - across[b] })
	return texts
}

func TestNumberLineKeepsOrder(t *testing.T) {
	picture := sure(numberLine(t, "value(w)", "value(^)", "value(1*)", "g", "value(-w)", "value(v)", "value(2-1/w)", "value(2+1/w)"))
	want := []string{"−ω", "↓", "∗", "↑", "1∗", "2 − ε", "2 + ε", "ω"}
	if got := leftToRight(t, picture, want...); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumberLineCarriesAllStalksOfLength10(t *testing.T) {
	table := sure(family.Tabulate(t.Context(), sure(family.Stalks(10)), family.Options{}))
	picture := sure(plots.NumberLine(t.Context(), table, plots.BlackAndRed))
	if want := "A number line with 1024 positions, from −10 to 10"; picture.Alt != want || picture.Width > 800 || picture.Height > 300 {
		t.Errorf("got %q at %g by %g points", picture.Alt, picture.Width, picture.Height)
	}
	if threads := bytes.Count(encoded(t, picture, "tikz"), []byte(`\path[thread]`)); threads != 1024 {
		t.Errorf("got %d threads", threads)
	}
	if size := len(encoded(t, picture, "svg")); size > 50_000 {
		t.Errorf("the SVG takes %d bytes", size)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := plots.NumberLine(stopped, table, plots.BlackAndRed); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after an interrupt", err)
	}
}

func TestNumberLineOfManyTreesGoesOnToFurtherLines(t *testing.T) {
	table := sure(family.Tabulate(t.Context(), sure(family.Trees(5)), family.Options{}))
	picture := sure(plots.NumberLine(t.Context(), table, plots.BlackAndRed))
	values := map[value.Value]bool{}
	for _, row := range table.Rows() {
		values[row.Value] = true
	}
	if threads := bytes.Count(encoded(t, picture, "tikz"), []byte(`\path[thread]`)); threads != len(values) || picture.Width > 800 {
		t.Errorf("got %d threads for %d values, %g points wide", threads, len(values), picture.Width)
	}
}

var (
	astronomical = "1" + strings.Repeat("0", 400)
	minute       = "1/2" + "²⁰⁰⁰"
)

func TestNumberLineOfAwkwardData(t *testing.T) {
	for _, texts := range [][]string{
		{""}, {"lr"}, slices.Repeat([]string{"lr"}, 50), {"value(w)"}, {"value(+-1)"},
		{"value(" + astronomical + ")", "value(-" + astronomical + ")"}, {"value(" + astronomical + ")", "value(1+" + astronomical + ")"},
		{"value(" + minute + ")", ""}, {"l" + strings.Repeat("r", 310), "l"},
	} {
		if picture := sure(numberLine(t, texts...)); len(svgTexts(t, picture)) < 3 || picture.Width > 800 || picture.Height > 400 {
			t.Errorf("%.60q gives %q at %g by %g points", texts, svgTexts(t, picture), picture.Width, picture.Height)
		}
	}
	if picture := sure(numberLine(t, "l", "g + value(w)")); !slices.Contains(svgTexts(t, picture), "Left out for want of a value: 1 of 2") {
		t.Errorf("a failed row goes unmentioned in %q", svgTexts(t, picture))
	}
	expectRefusal(t, "at least one")(plots.NumberLine(t.Context(), family.Table{}, plots.BlackAndRed))
	expectRefusal(t, "at most 4096 positions, not 4097")(numberLine(t, slices.Repeat([]string{"l"}, 4097)...))
}

func TestSimplicityLine(t *testing.T) {
	line := func(lower, upper, chosen string) (plots.Picture, error) {
		bound := func(text string) *value.Value {
			if text == "" {
				return nil
			}
			return new(worth(t, text))
		}
		return plots.SimplicityLine(bound(lower), bound(upper), worth(t, chosen), plots.BlackAndRed)
	}
	for _, c := range [][2]string{
		{"1", "5"}, {"-1", "5"}, {"", ""}, {"3", ""}, {"", "-3"}, {"0", "1/2"}, {"1/3", "1/2"}, {"0", "w"}, {"0", "1/w"}, {"w", ""},
		{"*", "*"}, {astronomical, ""}, {"-" + astronomical, astronomical}, {"0", minute},
	} {
		picture := sure(line(c[0], c[1], "{"+c[0]+"|"+c[1]+"}"))
		if texts := svgTexts(t, picture); len(texts) < 2 || picture.Width > 600 || picture.Height > 140 {
			t.Errorf("%.60q gives %q at %g by %g points", c, texts, picture.Width, picture.Height)
		}
	}
	want := []string{"−1000", "0", "ω"}
	if got := leftToRight(t, sure(line("-1000", "w", "0")), want...); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	expectRefusal(t, "∗ is not one")(line("0", "0", "*"))
	expectRefusal(t, "1 is not above the bound 1")(line("1", "5", "1"))
	expectRefusal(t, "7 is not below the bound 5")(line("1", "5", "7"))
}

func TestBirthdayTree(t *testing.T) {
	expectTexts(t, sure(plots.BirthdayTree(0, plots.BlackAndRed)), "0", "day 0")
	expectTexts(t, sure(plots.BirthdayTree(1, plots.BlackAndRed, worth(t, "3"))), "0", "−1", "1", "2", "3", "day 0", "day 1", "day 2", "day 3")
	for text, steps := range map[string]int{"0": 0, "3/8": 4, "-5/4": 4, "1/256": 9, "1/3": 7, "w": 7, astronomical: 7} {
		picture := sure(plots.BirthdayTree(4, plots.BlackAndRed, worth(t, text)))
		if marks := len(regexp.MustCompile(`\\path\[highlight.*\] \S+ -- \S+;`).FindAll(encoded(t, picture, "tikz"), -1)); marks != steps {
			t.Errorf("the path to %.20s has %d marked steps, want %d", text, marks, steps)
		}
	}
	if texts := svgTexts(t, sure(plots.BirthdayTree(6, plots.BlackAndRed, worth(t, "1/3")))); !slices.Contains(texts, "day ω") {
		t.Errorf("no day ω in %q", texts)
	}
	expectRefusal(t, "from 0 to 6, not -1")(plots.BirthdayTree(-1, plots.BlackAndRed))
	expectRefusal(t, "from 0 to 6, not 7")(plots.BirthdayTree(7, plots.BlackAndRed))
	expectRefusal(t, "↑ is not a number")(plots.BirthdayTree(3, plots.BlackAndRed, worth(t, "^")))
	expectRefusal(t, "at most 8 paths")(plots.BirthdayTree(3, plots.BlackAndRed, make([]value.Value, 9)...))
}

func TestThermographTicksItsCorners(t *testing.T) {
	thermograph := func(texts ...string) plots.Picture {
		var games []game.Game
		for _, text := range texts {
			g, _ := worth(t, text).Game()
			games = append(games, g)
		}
		return plots.Frame(sure(plots.Thermograph(t.Context(), plots.BlackAndRed, games...)))
	}
	bent := thermograph("{4|{1|-3}}")
	expectTexts(t, bent, "Thermograph of {4 || 1 | −3}", "value", "4", "3/2", "1", "temperature", "0", "2", "5/2")
	if got, want := leftToRight(t, bent, "1", "3/2", "4"), []string{"4", "3/2", "1"}; !slices.Equal(got, want) {
		t.Errorf("the values run %q, want %q", got, want)
	}
	far := thermograph("{1000000000001|1000000000000}")
	expectTexts(t, far, "Thermograph of {1000…0001 | 1000…0000}", "value, counted from 1000000000000", "1", "1/2", "0", "temperature", "0", "1/2")
	for _, texts := range [][]string{
		{"0"}, {"1/2"}, {"*"}, {astronomical}, {minute}, {"{" + astronomical + "|0}"}, {"{" + minute + "|0}"},
		{"{1+" + astronomical + "|" + astronomical + "}"}, {"+-1", "0", "{" + astronomical + "|1}"},
	} {
		picture := thermograph(texts...)
		if labels := svgTexts(t, picture); len(labels) < 5 {
			t.Errorf("%.60q is labelled %q", texts, labels)
		}
		encoded(t, picture, "png")
	}
	expectRefusal(t, "from 1 to 6 games, not 0")(plots.Thermograph(t.Context(), plots.BlackAndRed))
}
