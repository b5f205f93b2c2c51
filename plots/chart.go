package plots

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
)

// mostNames is the most rows or bars that an axis names one by one.
const mostNames = 32

// Chart draws the tables in the form that suits them:
//
//   - one table over two parameters as a [HeatMap];
//   - one long or unnamed list in which values recur as a [Histogram];
//   - nimbers as a [NimChart], and other infinitesimals as an [AtomicWeightChart] if their weights are numbers;
//   - numbers of very different sizes as a [LogChart];
//   - anything else as a [LineChart].
func Chart(ctx context.Context, tables ...family.Table) (*plot.Plot, error) {
	if err := checkTables(tables...); err != nil {
		return nil, err
	}
	if t := tables[0]; len(tables) == 1 {
		switch parameters := len(t.Parameters()); {
		case parameters == 2:
			return HeatMap(ctx, t)
		case parameters == 0 && (!t.HasNames() || t.Len() > mostNames) && len(distinctValues(t)) < t.Len()-failures(tables):
			return Histogram(ctx, t)
		}
	}
	values := distinctValues(tables...)
	switch {
	case areNimbers(values):
		return NimChart(ctx, tables...)
	case all(values, isInfinitesimal) && !all(values, value.Value.IsNumber):
		weights, err := atomicWeights(ctx, tables)
		if err != nil {
			return nil, err
		}
		if failures(weights) == failures(tables) && all(distinctValues(weights...), value.Value.IsNumber) {
			return weightChart(voiceOf(ctx), tables, weights)
		}
	case all(values, isReal) && chart.Squashed(reals(values)):
		return LogChart(ctx, tables...)
	}
	return LineChart(ctx, tables...)
}

// checkTables refuses what no chart can show.
func checkTables(tables ...family.Table) error {
	if len(tables) == 0 {
		return errors.New("a chart needs a table")
	}
	for i, t := range tables {
		name := "the table"
		if len(tables) > 1 {
			name = fmt.Sprintf("table %d", i+1)
		}
		if t.Len() == 0 {
			return fmt.Errorf("there is nothing to chart: %s has no rows", name)
		}
		if failures(tables[i:i+1]) == t.Len() {
			if _, known := t.Row(0).Outcome(); known {
				return errors.New("these positions have outcomes, but no values to chart: OutcomeMap draws a table over two parameters")
			}
			return fmt.Errorf("there is nothing to chart: no row of %s has a value, and the first says: %s", name, t.Row(0).Problem)
		}
	}
	return nil
}

func failures(tables []family.Table) (count int) {
	for _, t := range tables {
		for i := range t.Len() {
			if t.Row(i).Problem != "" {
				count++
			}
		}
	}
	return count
}

// distinctValues returns each value once, in the order met.
func distinctValues(tables ...family.Table) []value.Value {
	var values []value.Value
	seen := map[value.Value]bool{}
	for _, t := range tables {
		for i := range t.Len() {
			if r := t.Row(i); r.Problem == "" && !seen[r.Value] {
				seen[r.Value] = true
				values = append(values, r.Value)
			}
		}
	}
	return values
}

func all(values []value.Value, is func(value.Value) bool) bool {
	return !slices.ContainsFunc(values, func(v value.Value) bool { return !is(v) })
}

func isReal(v value.Value) bool {
	_, ok := v.Rat()
	return ok
}

func reals(values []value.Value) []*big.Rat {
	var numbers []*big.Rat
	for _, v := range values {
		if r, ok := v.Rat(); ok {
			numbers = append(numbers, r)
		}
	}
	return numbers
}

func isInfinitesimal(v value.Value) bool {
	g, ok := v.Game()
	return ok && g.IsInfinitesimal()
}

func nimValue(v value.Value) (uint64, bool) {
	g, short := v.Game()
	n, ok := g.Nimber()
	return n, short && ok
}

// areNimbers reports whether the values are nimbers, and not just 0.
func areNimbers(values []value.Value) bool {
	return !all(values, value.Value.IsNumber) && all(values, func(v value.Value) bool {
		_, ok := nimValue(v)
		return ok
	})
}
