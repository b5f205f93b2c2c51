package plots

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
)

// charting makes tables and reads charts for one test.
type charting struct{ *testing.T }

func (c charting) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c charting) table(f family.Family, err error) family.Table {
	c.check(err)
	t, err := family.Tabulate(c.Context(), f, family.Options{})
	c.check(err)
	return t
}

// values returns a table from n = 1 on. A text that is no value makes a failed row.
func (c charting) values(texts ...string) family.Table {
	return c.table(family.Over(family.Range{From: 1, To: len(texts)}, func(n int) (position.Position, error) {
		return position.Parse(c.Context(), "value("+texts[n-1]+")")
	}))
}

func (c charting) grid(side int, text func(m, n int) string) family.Table {
	r := family.Range{From: 1, To: side}
	return c.table(family.Over2(r, r, func(m, n int) (position.Position, error) { return position.Parse(c.Context(), text(m, n)) }))
}

// words returns all the text of a chart, having drawn it as well-formed SVG.
func (c charting) words(p *plot.Plot, err error) (words []string) {
	c.Helper()
	c.check(err)
	svg, err := Frame(p).Encode("svg")
	c.check(err)
	if len(svg) > 1<<20 || strings.Contains(string(svg), "NaN") {
		c.Errorf("the SVG has %d bytes, or a NaN", len(svg))
	}
	decoder := xml.NewDecoder(strings.NewReader(string(svg)))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return words
		}
		c.check(err)
		if text, ok := token.(xml.CharData); ok {
			words = append(words, string(text))
		}
	}
}

func (c charting) wantWords(words []string, wanted ...string) {
	c.Helper()
	for _, word := range wanted {
		if !strings.Contains(strings.Join(words, ""), word) {
			c.Errorf("the chart lacks %q; it has %q", word, words)
		}
	}
}

func powers(format string, exponents ...uint) (texts []string) {
	for _, k := range exponents {
		texts = append(texts, fmt.Sprintf(format, new(big.Int).Lsh(big.NewInt(1), k)))
	}
	return texts
}

func TestChartPicksItsForm(t *testing.T) {
	c := charting{t}
	arch := func(m, n int) string {
		return "childish((" + strings.Repeat("l", m) + ":A;" + strings.Repeat("r", n) + ":A))"
	}
	for _, form := range []struct {
		table family.Table
		want  []string
	}{
		{c.values("1/4", "1/2", "1"), []string{"3/4", "value"}},
		{c.table(family.Heaps(heap.Kayles(), family.Range{To: 120})), []string{"Kayles", "nim-value", "period 12 from n = 71, proved", "exception"}},
		{c.table(family.Heaps(heap.Kayles(), family.Range{To: 12})), []string{"proved (beyond this chart)"}},
		{c.values("^", "^^", "v*"), []string{"atomic weight", "⇑", "↓∗"}},
		{c.values(powers("1/%v", 0, 1000, 2000, 3000)...), []string{"log scale", "1/2³⁰⁰⁰"}},
		{c.values("1", "1*", "{4|-2}", "w", "bad"), []string{"infinitely near", "1∗", "between stops", "{4 | −2}", "above the axis", "ω", "no value"}},
		{c.values(slices.Repeat([]string{"1", "2"}, 5)...), []string{"period 2 from n = 1, observed but not proved"}},
		{c.grid(6, arch), []string{"not a number", "{4|−2}"}},
		{c.grid(3, func(m, n int) string { return fmt.Sprintf("nim(%d,%d)", m, n) }), []string{"nimber", "∗3"}},
		{c.table(family.Trees(3)), []string{"positions", "−3/4"}},
		{c.table(family.Stalks(2)), []string{"lr", "−1/2"}},
		{c.table(family.Trees(6)), []string{"in bins of 1/4"}},
		{c.table(family.Trees(4, game.Black, game.Red, game.Green)), []string{"the 20 commonest"}},
	} {
		c.wantWords(c.words(Chart(t.Context(), form.table)), form.want...)
	}
}

func TestAwkwardDataGetsEveryFormOrAnError(t *testing.T) {
	c := charting{t}
	tables := []family.Table{
		c.values("0"), c.values("1", "1", "1"), c.values("2", "4", "8"), c.values("w", "-w"), c.values("1/w", "0", "bad"),
		c.values("100000000000000000", "100000000000000000"), c.values("*", "*18446744073709551615"),
		c.values(append(powers("%v", 1023, 5000), powers("-%v", 1023)...)...),
		c.values(powers("1+1/%v", 2000, 2001)...), c.values(powers("1/%v", 9000)...), c.values(powers("+-%v", 4000, 0)...),
		c.grid(1, func(int, int) string { return "" }), c.grid(60, func(m, n int) string { return fmt.Sprintf("value(%d/%d)", m, n) }),
	}
	for _, r := range []family.Range{{From: math.MinInt, To: math.MinInt + 2}, {From: math.MaxInt, To: math.MaxInt}} {
		tables = append(tables, c.table(family.Over(r, func(int) (position.Position, error) { return position.Parse(t.Context(), "g") })))
	}
	for _, table := range tables {
		ctx := t.Context()
		c.words(Chart(ctx, table))
		c.words(Histogram(ctx, table))
		if len(table.Parameters()) == 2 {
			c.words(OutcomeMap(ctx, table))
			continue
		}
		c.words(LineChart(ctx, table, table))
		for _, form := range []func(context.Context, ...family.Table) (*plot.Plot, error){LogChart, NimChart, AtomicWeightChart} {
			if p, err := form(ctx, table); err == nil {
				c.words(p, nil)
			}
		}
	}
}

func TestImpossibleChartsSayWhy(t *testing.T) {
	c, ctx := charting{t}, t.Context()
	refusal := func(_ *plot.Plot, err error) string { return fmt.Sprint(err) }
	for want, got := range map[string]string{
		"needs a table":      refusal(Chart(ctx)),
		"table 2 has no":     refusal(Chart(ctx, c.values("1"), family.Table{})),
		"the first says":     refusal(Chart(ctx, c.values("bad"))),
		"two parameters":     refusal(HeatMap(ctx, c.values("1"))),
		"row 1 is worth 1/2": refusal(NimChart(ctx, c.values("*", "1/2"))),
		"no room":            refusal(LogChart(ctx, c.values("0", "*"))),
		"at most 14 series":  refusal(LineChart(ctx, c.grid(15, func(int, int) string { return "l" }))),
		"cannot share":       refusal(Chart(ctx, c.values("1"), c.table(family.Stalks(1)))),
		"no sticks":          refusal(LimitChart(ctx, surreal.Signs{}, 5)),
		"from 1 to 10000":    refusal(LimitChart(ctx, surreal.Signs{}, 0)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChartLabelsStayText(t *testing.T) {
	c := charting{t}
	table, err := c.table(family.Stalks(1)).WithTitle("<b>$1 & \"2\"$\x00").WithNames("</text>", "a\nb")
	c.check(err)
	c.wantWords(c.words(Chart(t.Context(), table)), `<b>$1 & "2"$\x00`, "</text>", "a b")
}

func TestLimitCharts(t *testing.T) {
	c := charting{t}
	for stalk, want := range map[string][]string{
		"+--(+-)^w": {"closing in on 1/3", "3/8", "5/16"},
		"+^w":       {"ω lies beyond"},
		"+-^w":      {"ε is infinitely near 0"},
	} {
		signs, err := surreal.ParseSigns(stalk)
		c.check(err)
		c.wantWords(c.words(LimitChart(t.Context(), signs, 8)), want...)
		c.words(LimitChart(t.Context(), signs, 1200))
	}
}
