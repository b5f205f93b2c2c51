package plots

import (
	"context"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/theme"
)

var (
	numberBar = chart.Plain(theme.Tint(theme.Blue, 0.72))
	otherBar  = chart.Face{Upper: theme.Tint(theme.Green, 0.45), Lower: theme.Tint(theme.Green, 0.45), Flagged: true}
)

// Histogram draws how often each value occurs. Up to 32 values get a bar each, in order. More are put in
// bins of equal width, each holding its lower edge, with one bar aside for all that are not real numbers.
// If those are most of the rows, the commonest values get a bar each instead.
func Histogram(ctx context.Context, t family.Table) (*plot.Plot, error) {
	if err := checkTables(t); err != nil {
		return nil, err
	}
	counts := map[value.Value]int{}
	for i := range t.Len() {
		if r := t.Row(i); r.Problem == "" {
			counts[r.Value]++
		}
	}
	values := distinctValues(t)
	numbers := slices.DeleteFunc(slices.Clone(values), func(v value.Value) bool { return !isReal(v) })
	total := func(values []value.Value) (rows int) {
		for _, v := range values {
			rows += counts[v]
		}
		return rows
	}
	p, voice := chart.New(t.Title()), voiceOf(ctx)
	var bars chart.Bars
	if others := total(values) - total(numbers); len(values) > mostNames && len(numbers) > 1 && others <= total(numbers) {
		bars = binnedBars(p, voice, voice.Quantity(t), numbers, counts, others)
	} else {
		shown := values
		if len(values) > mostNames {
			const commonest = 20
			slices.SortStableFunc(values, func(a, b value.Value) int { return counts[b] - counts[a] })
			shown = values[:commonest]
		}
		var err error
		if bars, err = valueBars(ctx, p, t, shown); err != nil {
			return nil, err
		}
		if len(shown) < len(values) {
			p.X.Label.Text += voice.Say(": the %d commonest of %d, in %d of %d positions", len(shown), len(values), total(shown), total(values))
		}
	}
	heights := []*big.Rat{chart.Int(0)}
	for _, bar := range bars {
		heights = append(heights, chart.Int(bar.Count))
	}
	chart.AddRules(p)
	p.Add(bars)
	chart.FitValues(heights).Apply(&p.Y, voice.Say("positions"), voice)
	p.X.Padding = 0
	if !all(values, isReal) {
		p.Legend.Add(voice.Say("real number"), numberBar)
		p.Legend.Add(voice.Say("other value"), otherBar)
	}
	if failed := failures([]family.Table{t}); failed > 0 {
		p.Legend.Add(voice.Say("%d with no value", failed))
	}
	return p, ctx.Err()
}

// valueBars gives each shown value a bar.
func valueBars(ctx context.Context, p *plot.Plot, t family.Table, shown []value.Value) (chart.Bars, error) {
	groups, err := t.Filter(func(r family.Row) bool {
		return r.Problem == "" && slices.Contains(shown, r.Value)
	}).GroupBy(ctx, family.ValueColumn)
	if err != nil {
		return nil, err
	}
	var bars chart.Bars
	var names []string
	for i, g := range groups {
		face := otherBar
		if isReal(g.Entry.Value) {
			face = numberBar
		}
		bars = append(bars, chart.Bar{Left: float64(i) - 0.38, Right: float64(i) + 0.38, Count: g.Table.Len(), Face: face})
		names = append(names, chart.Label(g.Entry.Value))
	}
	chart.Categories(p, names)
	p.X.Label.Text = chart.Words(voiceOf(ctx).Quantity(t), 50)
	return bars, nil
}

// binnedBars counts numbers in bins whose width is a power of two, so that their edges are exact.
func binnedBars(p *plot.Plot, voice chart.Voice, quantity string, values []value.Value, counts map[value.Value]int, others int) chart.Bars {
	numbers := reals(values)
	scale := chart.FitValues(numbers)
	low, high := chart.Extent(numbers)
	const mostBins = 48
	width := math.Exp2(math.Ceil(math.Log2((scale.Place(high) - scale.Place(low)) / mostBins)))
	if scale.Whole {
		width = max(width, 1)
	}
	bin := func(r *big.Rat) float64 {
		k := math.Floor(scale.Place(r) / width)
		if r.Cmp(scale.Number(k*width)) < 0 { // rounding took it over the edge
			k--
		}
		return k
	}
	first := bin(low)
	bars := make(chart.Bars, int(bin(high)-first)+1)
	for i := range bars {
		edge := (first + float64(i)) * width
		bars[i] = chart.Bar{Left: edge + 0.04*width, Right: edge + 0.96*width, Face: numberBar}
	}
	for i, r := range numbers {
		bars[int(bin(r)-first)].Count += counts[values[i]]
	}
	scale.Apply(&p.X, chart.Words(quantity, 30), voice)
	p.X.Label.Text += voice.Say(", in bins of %s", chart.Fraction(new(big.Rat).Sub(scale.Number(width), scale.Number(0))))
	end := (first + float64(len(bars))) * width
	p.X.Min, p.X.Max = first*width, end
	if others > 0 {
		aside := end + 4*width
		bars = append(bars, chart.Bar{Left: aside - width, Right: aside + width, Count: others, Face: otherBar})
		p.X.Max = aside + width
		p.X.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick {
			return append(scale.Ticks(low, min(high, end)), plot.Tick{Value: aside, Label: voice.Say("other")})
		})
	}
	return bars
}
