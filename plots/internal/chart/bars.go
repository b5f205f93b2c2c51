package chart

import (
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/theme"
)

// A Bar is one count of a histogram, between two coordinates.
type Bar struct {
	Left, Right float64
	Count       int
	Face
}

// Bars plots a histogram, with each count over its bar where all of them fit.
type Bars []Bar

// Plot implements [plot.Plotter].
func (bars Bars) Plot(c draw.Canvas, p *plot.Plot) {
	style := theme.Text(theme.SmallSize - 1)
	style.Color, style.XAlign = theme.Muted, draw.XCenter
	counts := map[int]vg.Rectangle{}
	crowded := false
	for i, bar := range bars {
		if r, ok := box(c, p, bar.Left, bar.Right, 0, float64(bar.Count)); ok {
			r.Max.Y = max(r.Max.Y, r.Min.Y+0.6) // the smallest count still shows
			bar.paint(&c, r)
			counts[i] = r
			crowded = crowded || style.Width(strconv.Itoa(bar.Count)) > 1.1*r.Size().X
		}
	}
	for i, bar := range bars {
		if r, ok := counts[i]; ok && !crowded {
			c.FillText(style, vg.Point{X: (r.Min.X + r.Max.X) / 2, Y: r.Max.Y + 2}, strconv.Itoa(bar.Count))
		}
	}
}

// GlyphBoxes implements [plot.GlyphBoxer], leaving room for the tallest bar's count.
func (Bars) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	return []plot.GlyphBox{{Y: 1, Rectangle: vg.Rectangle{Max: vg.Point{Y: theme.SmallSize + 3}}}}
}
