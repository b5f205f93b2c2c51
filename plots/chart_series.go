package plots

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"hackenbush/engine/family"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/theme"
)

const (
	mostSeries     = 14
	labelledPoints = 16 // up to so many, numbers get labels too
)

// A point is one row on a chart against a parameter.
type point struct {
	x     int
	spot  chart.Spot
	label string
	style chart.Style
}

type series struct {
	name   string
	style  chart.Style
	points []point
}

// A seriesChart is a chart of values against a parameter, or against the rows of a list.
type seriesChart struct {
	chart.Voice
	title, across, up string
	names             []string // of the rows, for short lists
	series            []series
	stems, unjoined   bool
	greyLines         bool
	period            family.Period
	note              string
}

// locator says where a value goes on a chart, and how it is labelled there.
type locator func(table, row int) (chart.Spot, string)

// byValue places values at their stops. It works each one out once.
func byValue(tables []family.Table) locator {
	rows := 0
	for _, t := range tables {
		rows += t.Len()
	}
	constant := len(distinctValues(tables...)) == 1
	known := map[value.Value]point{}
	return func(table, row int) (chart.Spot, string) {
		v := tables[table].Row(row).Value
		p, seen := known[v]
		if !seen {
			p.spot = chart.Locate(v)
			if p.spot.Kind != chart.Real || rows <= labelledPoints {
				p.label = chart.Label(v)
			}
			known[v] = p
		}
		if constant && !seen {
			return p.spot, chart.Label(v)
		}
		return p.spot, p.label
	}
}

// newSeriesChart makes a series of each table, or of each M in a table over two parameters.
func newSeriesChart(v chart.Voice, tables []family.Table, locate locator) (*seriesChart, error) {
	if err := checkTables(tables...); err != nil {
		return nil, err
	}
	c := &seriesChart{Voice: v, title: tables[0].Title(), up: v.Quantity(tables[0]), across: v.Say("row")}
	parameters := tables[0].Parameters()
	if len(parameters) > 0 {
		c.across = parameters[len(parameters)-1]
	}
	for i, t := range tables {
		if (len(t.Parameters()) == 0) != (len(parameters) == 0) {
			return nil, errors.New("a table over a parameter and a list of positions cannot share a chart")
		}
		if t.Title() != c.title {
			c.title = ""
		}
		if v.Quantity(t) != c.up {
			c.up = v.Say(family.ValueColumn)
		}
		if err := c.add(tables, i, locate); err != nil {
			return nil, err
		}
	}
	if len(parameters) == 0 {
		c.unjoined = true
		c.nameRows(tables)
	}
	return c, nil
}

func (c *seriesChart) add(tables []family.Table, index int, locate locator) error {
	t := tables[index]
	parameters := t.Parameters()
	seriesOf := map[int]int{}
	for i := range t.Len() {
		r := t.Row(i)
		if _, ok := seriesOf[r.M]; !ok {
			if len(c.series) == mostSeries {
				return fmt.Errorf("a chart tells at most %d series apart: filter the rows, or ask for a heat map", mostSeries)
			}
			seriesOf[r.M] = len(c.series)
			name := c.seriesName(tables, index)
			if len(parameters) == 2 {
				name = fmt.Sprintf("%s = %d", chart.Words(parameters[0], 12), r.M)
				if len(tables) > 1 {
					name = c.seriesName(tables, index) + ", " + name
				}
			}
			c.series = append(c.series, series{name: name, style: chart.SeriesStyle(len(c.series))})
		}
		s := &c.series[seriesOf[r.M]]
		p := point{x: r.N, spot: chart.Spot{Kind: chart.Missing}, style: s.style}
		if len(parameters) == 0 {
			p.x = i
		}
		if r.Problem == "" {
			p.spot, p.label = locate(index, i)
		}
		s.points = append(s.points, p)
	}
	for _, i := range seriesOf {
		slices.SortStableFunc(c.series[i].points, func(a, b point) int { return cmp.Compare(a.x, b.x) })
	}
	return nil
}

// seriesName names a table by whatever tells it from the others.
func (c *seriesChart) seriesName(tables []family.Table, index int) string {
	differ := func(of func(family.Table) string) bool {
		return slices.ContainsFunc(tables, func(t family.Table) bool { return of(t) != of(tables[index]) })
	}
	switch t := tables[index]; {
	case differ(family.Table.Title) && t.Title() != "":
		return chart.Words(t.Title(), 24)
	case differ(family.Table.Quantity):
		return chart.Words(c.Quantity(t), 24)
	}
	return c.Say("table %d", index+1)
}

// nameRows labels the axis with the rows, if they are few and no two tables name one differently.
func (c *seriesChart) nameRows(tables []family.Table) {
	first := tables[0]
	for _, t := range tables {
		if t.Len() != first.Len() || t.Len() > mostNames {
			return
		}
		for i := range t.Len() {
			if t.Quantity() == first.Quantity() && t.Row(i).Label() != first.Row(i).Label() {
				return
			}
		}
	}
	for i := range first.Len() {
		c.names = append(c.names, first.Row(i).Label())
	}
}

// numbers returns all that the y axis must hold.
func (c *seriesChart) numbers() (numbers []*big.Rat) {
	for _, s := range c.series {
		for _, p := range s.points {
			if p.spot.Low != nil {
				numbers = append(numbers, p.spot.Low)
			}
			if p.spot.Kind == chart.Hot {
				numbers = append(numbers, p.spot.High)
			}
		}
	}
	return numbers
}

func (c *seriesChart) draw(y chart.Scale, levels ...chart.Level) *plot.Plot {
	low, high := math.MaxInt, math.MinInt
	for _, s := range c.series {
		low, high = min(low, s.points[0].x), max(high, s.points[len(s.points)-1].x)
	}
	x := chart.FitParameter(low, high, 0)
	p := chart.New(c.title)
	marks := c.marks(x, y)
	if c.period.Length > 0 {
		p.Add(chart.Bands{Start: x.Place(chart.Int(c.period.Start)) - 0.5, Length: float64(c.period.Length)})
	}
	chart.AddRules(p)
	for _, level := range levels {
		p.Add(level)
		marks.Levels = append(marks.Levels, float64(level))
	}
	p.Add(marks)
	if c.note != "" {
		p.Add(chart.Note{Text: c.note, Marks: marks})
	}
	y.Apply(&p.Y, chart.Words(c.up, 30), c.Voice)
	if c.names != nil {
		chart.Categories(p, c.names)
	} else {
		x.Apply(&p.X, chart.Words(c.across, 50), c.Voice)
	}
	c.explain(p, marks.Marks)
	return p
}

func (c *seriesChart) marks(x chart.Linear, y chart.Scale) chart.Marks {
	marks := chart.Marks{Stems: c.stems && len(c.series) == 1, GreyLines: c.greyLines}
	for i, s := range c.series {
		for k, p := range s.points {
			mark := place(p, y)
			mark.X = x.Place(chart.Int(p.x))
			if mark.Kind == chart.Hot && len(c.series) > 1 {
				// Ranges would hide each other, so they stand side by side, inside the axis.
				shift := 0.4 * float64(i) / float64(len(c.series))
				if k == len(s.points)-1 && k > 0 {
					shift = -shift
				}
				mark.X += shift
			}
			mark.Joined = k > 0 && !c.unjoined && mark.Kind == chart.Real && marks.Marks[len(marks.Marks)-1].Kind == chart.Real
			marks.Marks = append(marks.Marks, mark)
		}
	}
	return marks
}

// place sets a point on the scale, or past its end if the scale has no room for it.
func place(p point, y chart.Scale) chart.Mark {
	mark := chart.Mark{Kind: p.spot.Kind, Style: p.style, Label: p.label}
	if p.spot.Low == nil {
		return mark
	}
	mark.Low = y.Place(p.spot.Low)
	if mark.High = mark.Low; p.spot.Kind == chart.Hot {
		mark.High = y.Place(p.spot.High)
	}
	switch {
	case math.IsInf(mark.Low, 1):
		mark.Kind = chart.Above
	case math.IsInf(mark.High, -1):
		mark.Kind = chart.Below
	default:
		return mark
	}
	if mark.Label == "" {
		mark.Label = chart.Fraction(p.spot.Low)
	}
	return mark
}

var kindNames = [...]string{
	chart.Near: "infinitely near", chart.Hot: "between stops",
	chart.Above: "above the axis", chart.Below: "below the axis", chart.Missing: "no value",
}

// explain fills the legend with the series, if there are several, and with each special marker in use.
func (c *seriesChart) explain(p *plot.Plot, marks []chart.Mark) {
	style := c.series[0].style
	if len(c.series) > 1 {
		style = chart.Style{Color: theme.Muted}
		for _, s := range c.series {
			p.Legend.Add(s.name, chart.Key{Style: s.style})
		}
	}
	for kind := chart.Near; kind <= chart.Missing; kind++ {
		if slices.ContainsFunc(marks, func(m chart.Mark) bool { return m.Kind == kind }) {
			p.Legend.Add(c.Word(kindNames[kind]), chart.Key{Kind: kind, Style: style})
		}
	}
}
