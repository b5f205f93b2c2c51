package hb

import (
	"context"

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
	return must(plots.Chart(charting(), libraryTables(series)...))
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

// charting is the cell's context, under which charts speak the notebook's language.
func charting() context.Context { return plots.WithWords(cell().Context, language.Get().Sprintf) }

// charted translates a title that the engine gave.
func (t Table) charted() family.Table { return t.t.WithTitle(language.Get().InTable(t.t.Title())) }

// framed gives a chart its size, and a description in the notebook's language.
func framed(p *plot.Plot) Picture {
	picture := plots.Frame(p)
	picture.Alt = language.Get().Translate(picture.Alt)
	return picture
}

func libraryTables(tables []Table) []family.Table {
	all := make([]family.Table, len(tables))
	for i, t := range tables {
		all[i] = t.charted()
	}
	return all
}

// LineChart draws values against the parameter, with a series for each table. A value that is not
// a number stands at its stops, with a marker of its own and its exact label.
//
//	LineChart(Tabulate(1, 8, Ladder))
func LineChart(tables ...Table) *plot.Plot {
	return must(plots.LineChart(charting(), libraryTables(tables)...))
}

// LogChart is LineChart on a logarithmic scale, for values such as 1/2ⁿ. They may be of any size.
//
//	LogChart(Tabulate(0, 40, func(n int) Position { return Graft(Fig("l"), 1, Repeat(Fig("r"), n)) }))
func LogChart(tables ...Table) *plot.Plot {
	return must(plots.LogChart(charting(), libraryTables(tables)...))
}

// NimChart draws nim-values against the parameter, and marks their period.
//
//	NimChart(Tabulate(0, 120, Kayles))
func NimChart(tables ...Table) *plot.Plot {
	return must(plots.NimChart(charting(), libraryTables(tables)...))
}

// AtomicWeightChart draws infinitesimals by their atomic weights.
//
//	AtomicWeightChart(Tabulate(1, 6, func(n int) Position { return Repeat(Flower(1, 1, Black), n) }))
func AtomicWeightChart(tables ...Table) *plot.Plot {
	return must(plots.AtomicWeightChart(charting(), libraryTables(tables)...))
}

// HeatMap draws a table over two parameters as tiles, blue where Black is ahead and red where Red is.
//
//	HeatMap(Tabulate2(1, 6, 1, 6, Arch))
func HeatMap(t Table) *plot.Plot { return must(plots.HeatMap(charting(), t.charted())) }

// OutcomeMap is like HeatMap, but colours each tile by who wins.
func OutcomeMap(t Table) *plot.Plot { return must(plots.OutcomeMap(charting(), t.charted())) }

// Histogram draws how often each value occurs in a table.
//
//	Histogram(Trees(5))
func Histogram(t Table) *plot.Plot { return must(plots.Histogram(charting(), t.charted())) }

// LimitChart draws the values of a stalk's first 1, 2, 3… sticks closing in on the value of the
// whole. Give it an endless stalk, or any number that has one.
//
//	LimitChart("1/3", 12)
func LimitChart(stalkOrNumber any, sticks int) *plot.Plot {
	stalk, isStalk := loneTerm(asPosition(stalkOrNumber).Library()).(position.Endless)
	if !isStalk {
		stalk.Signs = must(Value(stalkOrNumber).v.Signs())
	}
	return must(plots.LimitChart(charting(), stalk.Signs, sticks))
}
