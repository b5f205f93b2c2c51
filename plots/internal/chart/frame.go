package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/theme"
)

// New returns an empty chart whose legend stands to the right of the data.
func New(title string) *plot.Plot {
	p := theme.New()
	p.Title.Text = Words(title, 70)
	p.Legend.Top, p.Legend.Left = true, false
	p.Legend.ThumbnailWidth = 12
	p.Legend.Padding = 3
	p.Legend.YOffs = -2
	p.Add(legendMargin{})
	return p
}

// legendMargin draws nothing, but keeps the data out from under the legend.
type legendMargin struct{}

func (legendMargin) Plot(draw.Canvas, *plot.Plot) {}

func (legendMargin) GlyphBoxes(p *plot.Plot) []plot.GlyphBox {
	width := p.Legend.Rectangle(draw.Canvas{}).Size().X
	if width == 0 || p.Legend.Left {
		return nil
	}
	return []plot.GlyphBox{{X: 1, Rectangle: vg.Rectangle{Max: vg.Point{X: width + labelRoom + 6}}}}
}

// AddRules replaces the line of the y axis with a faint line across the chart at each tick, and a firmer one at 0.
func AddRules(p *plot.Plot) {
	p.Y.Color, p.Y.Tick.Color, p.Y.Tick.Length, p.Y.Padding = color.Transparent, color.Transparent, 1, 2
	p.Add(rules{})
}

type rules struct{}

// Plot implements [plot.Plotter].
func (rules) Plot(c draw.Canvas, p *plot.Plot) {
	var overhang vg.Length // reaches back to the ticks' labels
	for _, glyph := range p.GlyphBoxes(p) {
		if glyph.X == 0 {
			overhang = max(overhang, -glyph.Min.X)
		}
	}
	for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
		line := draw.LineStyle{Color: theme.Tint(theme.Faint, 0.7), Width: 0.5}
		if tick.Label == "0" {
			line.Color = theme.Tint(theme.Muted, 0.6)
		}
		if y := c.Y(p.Y.Norm(tick.Value)); !tick.IsMinor() && c.ContainsY(y) {
			c.StrokeLine2(line, c.Min.X-overhang, y, c.Max.X+overhang/2, y)
		}
	}
}

// A Level is a dashed line across the chart, at this coordinate.
type Level float64

var levelLine = draw.LineStyle{Color: theme.Green, Width: 1.2, Dashes: []vg.Length{4, 2.5}}

// Plot implements [plot.Plotter].
func (l Level) Plot(c draw.Canvas, p *plot.Plot) {
	if y := c.Y(p.Y.Norm(float64(l))); c.ContainsY(y) {
		c.StrokeLine2(levelLine, c.Min.X, y, c.Max.X, y)
	}
}

// Thumbnail implements [plot.Thumbnailer].
func (Level) Thumbnail(c *draw.Canvas) {
	c.StrokeLine2(levelLine, c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
}

// A Note is a line of text over the chart, clear of its marks.
type Note struct {
	Text  string
	Marks Marks
}

func (n Note) height() vg.Length {
	_, top, _ := n.Marks.margins()
	return top + 4
}

// Plot implements [plot.Plotter].
func (n Note) Plot(c draw.Canvas, _ *plot.Plot) {
	style := theme.Text(theme.LabelSize)
	style.Color, style.XAlign = theme.Muted, draw.XRight
	c.FillText(style, vg.Point{X: c.Max.X, Y: c.Max.Y + n.height()}, n.Text)
}

// GlyphBoxes implements [plot.GlyphBoxer].
func (n Note) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	return []plot.GlyphBox{{Y: 1, Rectangle: vg.Rectangle{Max: vg.Point{Y: n.height() + theme.LabelSize + 2}}}}
}

// Bands shades the rounds of a period, light and dark by turns, from the coordinate Start on.
type Bands struct{ Start, Length float64 }

// Plot implements [plot.Plotter].
func (b Bands) Plot(c draw.Canvas, p *plot.Plot) {
	shade := func(from, to float64, tint color.Color) {
		if from, to = max(from, p.X.Min), min(to, p.X.Max); from < to {
			left, right := c.X(p.X.Norm(from)), c.X(p.X.Norm(to))
			fill(&c, vg.Rectangle{Min: vg.Point{X: left, Y: c.Min.Y}, Max: vg.Point{X: right, Y: c.Max.Y}}, tint)
		}
	}
	shade(b.Start, p.X.Max, theme.Tint(theme.Gold, 0.08))
	const mostRounds = 100 // any more are too thin to see
	rounds := (p.X.Max - p.X.Min) / b.Length
	first := 2 * math.Floor(max(0, p.X.Min-b.Start)/b.Length/2)
	for i := 0.0; i <= rounds+2 && rounds <= mostRounds; i += 2 {
		from := b.Start + (first+i)*b.Length
		shade(from, from+b.Length, theme.Tint(theme.Gold, 0.2))
	}
}

func fill(c *draw.Canvas, box vg.Rectangle, paint color.Color) {
	c.SetColor(paint)
	c.Fill(box.Path())
}

// box returns the part of a box in the plot's coordinates that lies within the axes, or false if none does.
func box(c draw.Canvas, p *plot.Plot, left, right, bottom, top float64) (vg.Rectangle, bool) {
	left, right, bottom, top = max(left, p.X.Min), min(right, p.X.Max), max(bottom, p.Y.Min), min(top, p.Y.Max)
	if left >= right || bottom >= top {
		return vg.Rectangle{}, false
	}
	x, y := p.Transforms(&c)
	return vg.Rectangle{
		Min: vg.Point{X: min(x(left), x(right)), Y: min(y(bottom), y(top))},
		Max: vg.Point{X: max(x(left), x(right)), Y: max(y(bottom), y(top))},
	}, true
}

// Categories labels the x axis with names at 0, 1, 2 and so on, slanted if they are crowded.
func Categories(p *plot.Plot, names []string) {
	var marks plot.ConstantTicks
	var widest vg.Length
	for i, name := range names {
		marks = append(marks, plot.Tick{Value: float64(i), Label: Words(name, labelLimit)})
		widest = max(widest, p.X.Tick.Label.Width(marks[i].Label))
	}
	p.X.Min, p.X.Max, p.X.Tick.Marker = -0.6, float64(len(names))-0.4, marks
	const usualWidth = 330
	if (widest+3)*vg.Length(len(names)) > usualWidth {
		p.X.Tick.Label.Rotation = math.Pi / 3
		p.X.Tick.Label.XAlign, p.X.Tick.Label.YAlign = draw.XRight, draw.YCenter
	}
}
