package hb

import (
	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// Chart draws a table in the form that suits it, or several tables as series. It also takes a
// slice of tables, positions or values, and an endless stalk. The result is a gonum plot, which
// you can restyle.
//
//	Chart(Tabulate(0, 120, Kayles))
//
//	p := Chart(Tabulate(1, 8, Ladder), Tabulate(1, 8, Wheel))
//	p.Title.Text = "Ladders and wheels"
//	p
func Chart(tables ...any) *plot.Plot {
	var series []Table
	for _, x := range tables {
		switch x := x.(type) {
		case Table:
			series = append(series, x)
		case family.Table:
			series = append(series, Table{x})
		case []Table:
			series = append(series, x...)
		case []Position:
			series = append(series, TableOf(x...))
		case []Game:
			series = append(series, Tabulate(0, max(0, len(x)-1), func(i int) Position { return x[i] }).Head(len(x)))
		default:
			if p, ok := x.(Position); ok && len(tables) == 1 && isEndless(p) {
				const sticks = 12
				return LimitChart(p, sticks)
			}
			failf("Chart draws tables, such as Tabulate(1, 12, Kayles) or Stalks(4); a single position is drawn by Draw")
		}
	}
	return must(plots.Chart(cell().Context, libraryTables(series)...))
}

func isEndless(p Position) bool {
	_, ok := loneTerm(p.Library()).(position.Endless)
	return ok
}

// loneTerm returns the term of a position that has just one, or else nil.
func loneTerm(p position.Position) position.Term {
	if terms := p.Terms(); len(terms) == 1 {
		return terms[0]
	}
	return nil
}

func libraryTables(tables []Table) []family.Table {
	all := make([]family.Table, len(tables))
	for i, t := range tables {
		all[i] = t.t
	}
	return all
}

// LineChart draws values against the parameter, with a series for each table. A value that is not
// a number stands at its stops, with a marker of its own and its exact label.
//
//	LineChart(Tabulate(1, 8, Ladder))
func LineChart(tables ...Table) *plot.Plot {
	return must(plots.LineChart(cell().Context, libraryTables(tables)...))
}

// LogChart is LineChart on a logarithmic scale, for values such as 1/2ⁿ. They may be of any size.
//
//	LogChart(Tabulate(0, 40, func(n int) Position { return Graft(Fig("l"), 1, Repeat(Fig("r"), n)) }))
func LogChart(tables ...Table) *plot.Plot {
	return must(plots.LogChart(cell().Context, libraryTables(tables)...))
}

// NimChart draws nim-values against the parameter, and marks their period.
//
//	NimChart(Tabulate(0, 120, Kayles))
func NimChart(tables ...Table) *plot.Plot {
	return must(plots.NimChart(cell().Context, libraryTables(tables)...))
}

// AtomicWeightChart draws infinitesimals by their atomic weights.
//
//	AtomicWeightChart(Tabulate(1, 6, func(n int) Position { return Repeat(Flower(1, 1, Black), n) }))
func AtomicWeightChart(tables ...Table) *plot.Plot {
	return must(plots.AtomicWeightChart(cell().Context, libraryTables(tables)...))
}

// HeatMap draws a table over two parameters as tiles, blue where Black is ahead and red where Red is.
//
//	HeatMap(Tabulate2(1, 6, 1, 6, Arch))
func HeatMap(t Table) *plot.Plot { return must(plots.HeatMap(cell().Context, t.t)) }

// OutcomeMap is like HeatMap, but colours each tile by who wins.
func OutcomeMap(t Table) *plot.Plot { return must(plots.OutcomeMap(cell().Context, t.t)) }

// Histogram draws how often each value occurs in a table.
//
//	Histogram(Trees(5))
func Histogram(t Table) *plot.Plot { return must(plots.Histogram(cell().Context, t.t)) }

// LimitChart draws the values of a stalk's first 1, 2, 3… sticks closing in on the value of the
// whole. Give it an endless stalk, or any number that has one.
//
//	LimitChart("1/3", 12)
func LimitChart(stalkOrNumber any, sticks int) *plot.Plot {
	stalk, isStalk := loneTerm(asPosition(stalkOrNumber).Library()).(position.Endless)
	if !isStalk {
		stalk.Signs = must(Value(stalkOrNumber).v.Signs())
	}
	return must(plots.LimitChart(cell().Context, stalk.Signs, sticks))
}
