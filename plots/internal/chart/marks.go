package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/theme"
)

// A Style tells one series from another, by shape as well as by colour.
type Style struct {
	Color color.NRGBA
	Shape int // even for round, odd for square; from 2 on, hollow by turns
}

var seriesColors = []color.NRGBA{theme.Blue, theme.Red, theme.Green, theme.Purple, theme.Gold, theme.Ink, theme.Earth}

// SeriesStyle returns the style of series i.
func SeriesStyle(i int) Style { return Style{seriesColors[i%len(seriesColors)], i} }

// A Mark is one value on a chart, in the plot's coordinates.
type Mark struct {
	X, Low, High float64
	Kind         Kind
	Style        Style
	Joined       bool // to the mark before it, by a line
	Label        string
}

// Marks plots values, with those of their labels that have room.
type Marks struct {
	Marks     []Mark
	Stems     bool      // from 0 up to each mark
	GreyLines bool      // for one series in several colours
	Levels    []float64 // of other lines across the chart, which labels avoid
}

const (
	offAxis   vg.Length = 14 // how far past the axis's ends the marks that it cannot hold stand
	labelRoom vg.Length = 18
	manyMarks           = 600
	fewLabels           = 24
)

func (m Marks) radius() vg.Length {
	return vg.Length(min(3.4, max(1.1, 24/math.Sqrt(float64(len(m.Marks))))))
}

// ends returns where a mark is drawn, or false if it lies outside the axes.
func (m Mark) ends(c draw.Canvas, p *plot.Plot) (low, high vg.Point, shown bool) {
	x, y := p.Transforms(&c)
	low.X, high.X = x(m.X), x(m.X)
	switch m.Kind {
	case Above:
		low.Y, high.Y = c.Max.Y+offAxis, c.Max.Y+offAxis
	case Below, Missing:
		low.Y, high.Y = c.Min.Y-offAxis, c.Min.Y-offAxis
	default:
		if m.High < p.Y.Min || m.Low > p.Y.Max {
			return low, high, false
		}
		low.Y, high.Y = y(max(m.Low, p.Y.Min)), y(min(m.High, p.Y.Max))
	}
	return low, high, p.X.Min <= m.X && m.X <= p.X.Max
}

// Plot implements [plot.Plotter].
func (m Marks) Plot(c draw.Canvas, p *plot.Plot) {
	radius := m.radius()
	room := newRoom(c)
	room.lines = m.join(c, p)
	for _, level := range m.Levels {
		y := c.Y(p.Y.Norm(level))
		room.lines = append(room.lines, []vg.Point{{X: room.bounds.Min.X, Y: y}, {X: room.bounds.Max.X, Y: y}})
	}
	type labelled struct {
		text      string
		low, high vg.Point
	}
	var labels []labelled
	// Marks that would cover each other are drawn once, which bounds the picture's size.
	type cell struct {
		x, low, high int
		kind         Kind
		style        Style
	}
	drawn := map[cell]bool{}
	for _, mark := range m.Marks {
		low, high, shown := mark.ends(c, p)
		grain := radius
		if mark.Kind == Hot && len(m.Marks) > manyMarks {
			grain *= 8
		}
		at := cell{int(low.X / radius / 1.4), int(low.Y / grain / 1.4), int(high.Y / grain / 1.4), mark.Kind, mark.Style}
		if !shown || len(m.Marks) > manyMarks && drawn[at] {
			continue
		}
		drawn[at] = true
		drawMarker(&c, mark.Kind, mark.Style, low, high, radius)
		if len(m.Marks) <= manyMarks {
			room.take(vg.Rectangle{Min: low.Sub(vg.Point{X: radius, Y: radius}), Max: high.Add(vg.Point{X: radius, Y: radius})})
		}
		if mark.Label != "" {
			labels = append(labels, labelled{mark.Label, low, high})
		}
	}
	if len(m.Marks) > manyMarks && len(labels) > fewLabels {
		return // nobody could tell which mark a label belongs to
	}
	for _, label := range labels {
		room.write(label.text, label.low, label.high, radius+2)
	}
}

// join draws the lines and stems, and returns them.
func (m Marks) join(c draw.Canvas, p *plot.Plot) (lines [][]vg.Point) {
	if len(m.Marks) > manyMarks {
		return nil
	}
	x, y := p.Transforms(&c)
	for i, mark := range m.Marks {
		if !mark.Joined && (!m.Stems || mark.Kind != Real) {
			continue
		}
		to := vg.Point{X: x(mark.X), Y: y(mark.Low)}
		from := vg.Point{X: to.X, Y: y(max(0, p.Y.Min))}
		line := draw.LineStyle{Color: theme.Tint(mark.Style.Color, 0.3), Width: min(1.2, m.radius()/3)}
		if mark.Joined {
			before := m.Marks[i-1]
			from = vg.Point{X: x(before.X), Y: y(before.Low)}
			line.Color, line.Width = theme.Tint(mark.Style.Color, 0.45), m.radius()/2.5
			if m.GreyLines {
				line.Color = theme.Tint(theme.Muted, 0.45)
			}
		}
		inside := draw.Crop(c, -0.5, 0.5, -0.5, 0.5)
		shown := inside.ClipLinesXY([]vg.Point{from, to})
		c.StrokeLines(line, shown...)
		lines = append(lines, shown...)
	}
	return lines
}

// margins returns the room that markers and labels need around the axes.
func (m Marks) margins() (side, top, bottom vg.Length) {
	side, top, bottom = 5, 5, 2
	for _, mark := range m.Marks {
		if mark.Label != "" {
			side, top = labelRoom, max(top, labelRoom)
		}
		switch mark.Kind {
		case Above:
			top = offAxis + labelRoom
		case Below, Missing:
			bottom = offAxis + 5
		}
	}
	return side, top, bottom
}

// GlyphBoxes implements [plot.GlyphBoxer].
func (m Marks) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	side, top, bottom := m.margins()
	return []plot.GlyphBox{
		{Rectangle: vg.Rectangle{Min: vg.Point{X: -side, Y: -bottom}}},
		{X: 1, Y: 1, Rectangle: vg.Rectangle{Max: vg.Point{X: side, Y: top}}},
	}
}

func drawMarker(c *draw.Canvas, kind Kind, style Style, low, high vg.Point, r vg.Length) {
	outline := draw.LineStyle{Color: style.Color, Width: min(1.2, r/2)}
	around := func(offsets ...vg.Length) (path vg.Path) {
		path.Move(low.Add(vg.Point{X: r * offsets[0], Y: r * offsets[1]}))
		for i := 2; i < len(offsets); i += 2 {
			path.Line(low.Add(vg.Point{X: r * offsets[i], Y: r * offsets[i+1]}))
		}
		path.Close()
		return path
	}
	var shape vg.Path
	hollow := kind != Real || style.Shape/2%2 == 1
	switch {
	case kind == Missing:
		outline.Color = theme.Muted
		c.StrokeLine2(outline, low.X-r, low.Y-r, low.X+r, low.Y+r)
		c.StrokeLine2(outline, low.X-r, low.Y+r, low.X+r, low.Y-r)
		return
	case kind == Hot:
		c.StrokeLine2(draw.LineStyle{Color: theme.Tint(style.Color, 0.35), Width: 1.4 * r}, low.X, low.Y, high.X, high.Y)
		c.StrokeLine2(outline, low.X-1.2*r, low.Y, low.X+1.2*r, low.Y)
		c.StrokeLine2(outline, high.X-1.2*r, high.Y, high.X+1.2*r, high.Y)
		return
	case kind == Near:
		shape = around(0, 1.3, 1.3, 0, 0, -1.3, -1.3, 0)
	case kind == Above:
		shape = around(0, 1.3, 1.1, -0.9, -1.1, -0.9)
	case kind == Below:
		shape = around(0, -1.3, 1.1, 0.9, -1.1, 0.9)
	case style.Shape%2 == 1 || r < 1.2: // a speck is as good square, and far cheaper
		shape = around(-0.85, -0.85, 0.85, -0.85, 0.85, 0.85, -0.85, 0.85)
	default:
		shape.Move(low.Add(vg.Point{X: r}))
		shape.Arc(low, r, 0, 2*math.Pi)
		shape.Close()
	}
	if !hollow {
		c.SetColor(style.Color)
		c.Fill(shape)
		return
	}
	c.SetColor(theme.Paper)
	c.Fill(shape)
	c.SetLineStyle(outline)
	c.Stroke(shape)
}

// A Key is a marker as a legend shows it.
type Key struct {
	Kind  Kind
	Style Style
}

// Thumbnail implements [plot.Thumbnailer].
func (k Key) Thumbnail(c *draw.Canvas) {
	low, high := c.Center(), c.Center()
	if k.Kind == Hot {
		low.Y, high.Y = c.Min.Y+1, c.Max.Y-1
	}
	drawMarker(c, k.Kind, k.Style, low, high, 3)
}
