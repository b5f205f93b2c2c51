package plots

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"gonum.org/v1/plot"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/theme"
)

// LineChart draws values against the parameter, one series for each table, or for each M of a table over
// two parameters. A value that is not a real number has a marker of its own and an exact label.
//
// The coordinates are the numbers themselves, unless those are too large, small or close for a float.
func LineChart(ctx context.Context, tables ...family.Table) (*plot.Plot, error) {
	c, err := newSeriesChart(voiceOf(ctx), tables, byValue(tables))
	if err != nil {
		return nil, err
	}
	if len(distinctValues(tables...)) > 1 {
		c.findPeriod(ctx, tables)
	}
	return c.draw(chart.FitValues(c.numbers())), ctx.Err()
}

// LogChart is [LineChart] on a logarithmic scale, which reaches numbers of any size. Its y coordinates are
// exponents: −10 is 1/2¹⁰. It holds the numbers of the commoner sign; the others, and 0, stand past its end.
func LogChart(ctx context.Context, tables ...family.Table) (*plot.Plot, error) {
	c, err := newSeriesChart(voiceOf(ctx), tables, byValue(tables))
	if err != nil {
		return nil, err
	}
	scale, ok := chart.FitLog(c.numbers())
	if !ok {
		return nil, errors.New("a log scale has no room for these values, which are all 0, infinitesimal or infinite")
	}
	return c.draw(scale), ctx.Err()
}

// findPeriod marks the period of a lone table. One with gaps or failed rows has none to mark.
func (c *seriesChart) findPeriod(ctx context.Context, tables []family.Table) {
	if len(tables) != 1 || len(tables[0].Parameters()) != 1 {
		return
	}
	if period, err := tables[0].Period(ctx, family.ValueColumn); err == nil && period.Length > 0 {
		c.period = period
		c.note = c.describe(period)
		if t := tables[0]; period.Start > t.Row(t.Len()-1).N {
			c.note += c.Say(" (beyond this chart)")
		}
	}
}

func (c *seriesChart) describe(p family.Period) string {
	parameter := chart.Words(c.across, 12)
	switch {
	case p.Proved:
		return c.Say("period %d from %s = %d, proved", p.Length, parameter, p.Start)
	case p.Saltus != value.Value{}:
		return c.Say("period %d and saltus %v from %s = %d, observed but not proved", p.Length, p.Saltus, parameter, p.Start)
	}
	return c.Say("period %d from %s = %d, observed but not proved", p.Length, parameter, p.Start)
}

// NimChart draws nimbers against the parameter by their nim-values. It shades the rounds of the period,
// says whether that is proved, and picks out the values that break it.
func NimChart(ctx context.Context, tables ...family.Table) (*plot.Plot, error) {
	var notNimber error
	c, err := newSeriesChart(voiceOf(ctx), tables, func(table, row int) (chart.Spot, string) {
		v := tables[table].Row(row).Value
		n, ok := nimValue(v)
		if !ok && notNimber == nil {
			notNimber = fmt.Errorf("a chart of nim-values needs nimbers, but row %d is worth %s", row, chart.Label(v))
		}
		height := new(big.Rat).SetUint64(n)
		return chart.Spot{Low: height, High: height}, ""
	})
	if err = errors.Join(err, notNimber); err != nil {
		return nil, err
	}
	c.up, c.stems, c.unjoined = c.Say("nim-value"), true, true
	c.findPeriod(ctx, tables)
	exceptions := c.markExceptions()
	p := c.draw(chart.FitValues(append(c.numbers(), chart.Int(0), chart.Int(1))))
	scale := p.Y.Tick.Marker
	p.Y.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick {
		ticks := scale.Ticks(low, high)
		for i, tick := range ticks {
			if tick.Value > 0 {
				ticks[i].Label = "∗" + tick.Label
			}
			if ticks[i].Label == "∗1" {
				ticks[i].Label = "∗"
			}
		}
		return ticks
	})
	if exceptions {
		p.Legend.Add(c.Say("in period"), chart.Key{Style: c.series[0].style})
		p.Legend.Add(c.Say("exception"), chart.Key{Style: exceptionStyle})
	}
	return p, ctx.Err()
}

var exceptionStyle = chart.SeriesStyle(1)

// markExceptions restyles the early values that differ from the period, if the table holds a whole round.
func (c *seriesChart) markExceptions() (found bool) {
	points, length := c.series[0].points, c.period.Length
	start := c.period.Start - points[0].x
	if length == 0 || start+length > len(points) {
		return false
	}
	for i := range max(0, start) {
		rounds := (start - i + length - 1) / length
		if points[i].spot.Low.Cmp(points[i+rounds*length].spot.Low) != 0 {
			points[i].style, found = exceptionStyle, true
		}
	}
	return found
}

// AtomicWeightChart draws infinitesimals against the parameter by their atomic weights, each labelled
// with its own value. A weight that is not a number stands at its stops.
func AtomicWeightChart(ctx context.Context, tables ...family.Table) (*plot.Plot, error) {
	if err := checkTables(tables...); err != nil {
		return nil, err
	}
	weights, err := atomicWeights(ctx, tables)
	if err != nil {
		return nil, err
	}
	return weightChart(voiceOf(ctx), tables, weights)
}

func atomicWeights(ctx context.Context, tables []family.Table) (weights []family.Table, err error) {
	for _, t := range tables {
		if t, err = t.With(ctx, family.AtomicWeight, family.Options{}); err != nil {
			return nil, err
		}
		if t, err = t.Column(string(family.AtomicWeight)); err != nil {
			return nil, err
		}
		weights = append(weights, t)
	}
	return weights, nil
}

func weightChart(v chart.Voice, tables, weights []family.Table) (*plot.Plot, error) {
	labels := map[value.Value]string{}
	c, err := newSeriesChart(v, weights, func(table, row int) (chart.Spot, string) {
		v := tables[table].Row(row).Value
		if labels[v] == "" {
			labels[v] = chart.Label(v)
		}
		return chart.Locate(weights[table].Row(row).Value), labels[v]
	})
	if err != nil {
		return nil, err
	}
	if c.names != nil {
		c.names = nil
		c.nameRows(tables)
	}
	return c.draw(chart.FitValues(c.numbers())), nil
}

// LimitChart draws the values of a stalk's first 1, 2, … sticks, up to so many, closing in on its own value.
func LimitChart(ctx context.Context, stalk surreal.Signs, sticks int) (*plot.Plot, error) {
	const mostSticks = 10_000
	if sticks < 1 || sticks > mostSticks {
		return nil, fmt.Errorf("a limit chart shows from 1 to %d sticks, not %d", mostSticks, sticks)
	}
	whole, err := stalk.Number()
	if err != nil {
		return nil, err
	}
	signs := stalk.Prefix(sticks)
	if signs == "" {
		return nil, errors.New("there is nothing to chart: the stalk has no sticks")
	}
	styles := map[byte]chart.Style{'+': {Color: theme.Ink}, '-': {Color: theme.Red, Shape: 1}}
	s := series{style: styles['+']}
	for n := 1; n <= len(signs) && ctx.Err() == nil; n++ {
		x, err := dyadic.FromSigns(signs[:n])
		if err != nil {
			return nil, err
		}
		v := value.OfGame(game.Number(x))
		p := point{x: n, spot: chart.Locate(v), style: styles[signs[n-1]]}
		if len(signs) <= labelledPoints {
			p.label = chart.Label(v)
		}
		s.points = append(s.points, p)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	worth := value.OfSurreal(whole)
	limit, label := chart.Locate(worth), chart.Label(worth)
	v := voiceOf(ctx)
	c := seriesChart{Voice: v, title: v.Say("Finite stalks closing in on %s", label), across: v.Say("sticks"), up: v.Say("value"), series: []series{s}, greyLines: true}
	if limit.Low == nil {
		c.title, c.note = v.Say("Finite stalks on the way to %s", label), v.Say("%s lies beyond every whole number", label)
		return c.draw(chart.FitValues(c.numbers())), nil
	}
	if limit.Kind == chart.Near {
		c.note = v.Say("%s is infinitely near %s, but not equal to it", label, chart.Fraction(limit.Low))
	}
	scale := chart.FitValues(append(c.numbers(), limit.Low))
	level := chart.Level(scale.Place(limit.Low))
	p := c.draw(scale, level)
	p.Legend.Add(c.Say("black on top"), chart.Key{Style: styles['+']})
	p.Legend.Add(c.Say("red on top"), chart.Key{Style: styles['-']})
	p.Legend.Add(v.Say("limit %s", chart.Fraction(limit.Low)), level)
	return p, nil
}
