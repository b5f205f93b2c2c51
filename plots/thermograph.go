package plots

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/theme"
)

// Thermograph charts how the stops of up to 6 games close in as they are
// cooled. As in the books, values grow to the left, which is Left's side.
// The ticks are the exact coordinates of the corners.
func Thermograph(ctx context.Context, palette Palette, games ...game.Game) (*plot.Plot, error) {
	const most = 6
	if len(games) == 0 || len(games) > most {
		return nil, fmt.Errorf("a thermograph shows from 1 to %d games, not %d", most, len(games))
	}
	graphs := make([]game.Thermograph, len(games))
	for i, g := range games {
		var err error
		if graphs[i], err = g.Thermograph(ctx); err != nil {
			return nil, err
		}
	}
	v := voiceOf(ctx)
	p := chart.New(v.Say("Thermographs"))
	across, up := thermalAxes(p, graphs, v)
	for i, graph := range graphs {
		w := walls{left: wallPoints(across, up, graph.Left), right: wallPoints(across, up, graph.Right)}
		name := chart.Label(value.OfGame(games[i]))
		if len(games) == 1 {
			p.Title.Text = v.Say("Thermograph of %s", name)
			w.leftLine = draw.LineStyle{Color: palette.Color(game.Black), Width: 1.8}
			w.rightLine = draw.LineStyle{Color: theme.Red, Width: 1.8, Dashes: []vg.Length{6, 2}}
			w.mastLine, w.guided = draw.LineStyle{Color: theme.Green, Width: 1.8}, true
		} else {
			dashes := [][]vg.Length{nil, {6, 2}, {2, 2}, {8, 2, 2, 2}, {4, 4}, {10, 3}}
			inks := []color.Color{theme.Purple, theme.Gold, theme.Muted} // none is a player's
			w.mastLine = draw.LineStyle{Color: inks[i%len(inks)], Width: 1.6, Dashes: dashes[i]}
			w.leftLine, w.rightLine = w.mastLine, w.mastLine
			p.Legend.Add(name, &plotter.Line{LineStyle: w.mastLine})
			p.Legend.ThumbnailWidth = 22
		}
		p.Add(w)
	}
	return p, nil
}

func wallPoints(across, up chart.Linear, wall []game.Corner) plotter.XYs {
	points := make(plotter.XYs, len(wall))
	for i, c := range wall {
		points[i] = plotter.XY{X: across.Place(c.Value.Rat()), Y: up.Place(c.Temperature.Rat())}
	}
	return points
}

func thermalAxes(p *plot.Plot, graphs []game.Thermograph, v chart.Voice) (across, up chart.Linear) {
	var values, temperatures []*big.Rat
	add := func(corners ...game.Corner) {
		for _, c := range corners {
			values, temperatures = append(values, c.Value.Rat()), append(temperatures, c.Temperature.Rat())
		}
	}
	for _, g := range graphs { // masts and stops have the first claim to a tick
		add(g.Left[len(g.Left)-1], g.Left[0], g.Right[0])
	}
	for _, g := range graphs {
		add(slices.Concat(g.Left, g.Right)...)
	}
	across, up = cornerScale(&p.X, values, 0.15, 0.15, 0.011), cornerScale(&p.Y, temperatures, 0, 0.35, 0)
	p.X.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	p.X.Label.Text, p.Y.Label.Text = across.Heading(v.Say("value"), v), up.Heading(v.Say("temperature"), v)
	p.X.Padding, p.Y.Padding = 0, 0
	return across, up
}

// cornerScale fits an axis to some numbers, with a share of their spread as a margin on each
// side, and ticks them. A label takes a share of the axis, and perCharacter more for each character.
func cornerScale(axis *plot.Axis, numbers []*big.Rat, below, above, perCharacter float64) chart.Linear {
	scale := chart.FitValues(numbers)
	least, greatest := chart.Extent(numbers)
	low, high := scale.Place(least), scale.Place(greatest)
	spread := cmp.Or(high-low, max(math.Abs(low), 1))
	axis.Min, axis.Max = low-below*spread, high+above*spread
	room := func(t plot.Tick) float64 { return max(0.028, perCharacter*float64(len([]rune(t.Label)))*0.7) }
	var ticks plot.ConstantTicks
	for _, r := range numbers {
		tick := scale.Tick(r)
		if !slices.ContainsFunc(ticks, func(t plot.Tick) bool {
			return math.Abs(t.Value-tick.Value) < (room(t)+room(tick))*(axis.Max-axis.Min)
		}) {
			ticks = append(ticks, tick)
		}
	}
	axis.Tick.Marker = ticks
	return scale
}

// walls is the plotter of one thermograph.
type walls struct {
	left, right                   plotter.XYs
	leftLine, rightLine, mastLine draw.LineStyle
	guided                        bool // shade it, and lead each corner to the axes
}

// Plot implements [plot.Plotter].
func (w walls) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	place := func(corners plotter.XYs) []vg.Point {
		points := make([]vg.Point, len(corners))
		for i, corner := range corners {
			points[i] = vg.Point{X: x(corner.X), Y: y(corner.Y)}
		}
		return points
	}
	left, right := place(w.left), place(w.right)
	peak := left[len(left)-1]
	if w.guided {
		outline := slices.Clone(right)
		slices.Reverse(outline)
		c.FillPolygon(theme.Tint(theme.Gold, 0.14), c.ClipPolygonXY(append(outline, left...)))
		guide := draw.LineStyle{Color: theme.Tint(theme.Muted, 0.5), Width: 0.5, Dashes: []vg.Length{1.5, 2}}
		for _, corner := range slices.Concat(left[1:], right[1:max(1, len(right)-1)]) {
			c.StrokeLines(guide, c.ClipLinesXY([]vg.Point{{X: c.Min.X, Y: corner.Y}, corner, {X: corner.X, Y: c.Min.Y}})...)
		}
	}
	c.StrokeLines(w.leftLine, c.ClipLinesXY(left)...)
	c.StrokeLines(w.rightLine, c.ClipLinesXY(right)...)
	if c.ContainsX(peak.X) && peak.Y < c.Max.Y {
		tip := vg.Point{X: peak.X, Y: c.Max.Y}
		c.StrokeLine2(w.mastLine, peak.X, max(peak.Y, c.Min.Y), tip.X, tip.Y-5)
		c.FillPolygon(w.mastLine.Color, []vg.Point{tip, tip.Add(vg.Point{X: -3.5, Y: -8}), tip.Add(vg.Point{X: 3.5, Y: -8})})
	}
}
