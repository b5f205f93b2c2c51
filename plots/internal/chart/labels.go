package chart

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/theme"
)

// A room keeps labels off each other and off the markers, and if it can, off the lines.
type room struct {
	canvas draw.Canvas
	bounds vg.Rectangle
	taken  []vg.Rectangle
	lines  [][]vg.Point
}

func newRoom(c draw.Canvas) *room {
	return &room{canvas: c, bounds: draw.Crop(c, -labelRoom, labelRoom, -4, labelRoom).Rectangle}
}

func (r *room) take(box vg.Rectangle) { r.taken = append(r.taken, box) }

func (r *room) isFree(box vg.Rectangle) bool {
	return !slices.ContainsFunc(r.taken, func(other vg.Rectangle) bool {
		return box.Min.X < other.Max.X && other.Min.X < box.Max.X && box.Min.Y < other.Max.Y && other.Min.Y < box.Max.Y
	})
}

func (r *room) isCrossed(box vg.Rectangle) bool {
	window := draw.Canvas{Rectangle: box}
	return slices.ContainsFunc(r.lines, func(line []vg.Point) bool {
		return line[0].X <= box.Max.X && box.Min.X <= line[len(line)-1].X && len(window.ClipLinesXY(line)) > 0
	})
}

// write sets a label in the first free place beside the marker from low to high, if there is one.
func (r *room) write(text string, low, high vg.Point, gap vg.Length) {
	style := theme.Text(theme.SmallSize)
	style.XAlign, style.YAlign = draw.XCenter, draw.YCenter
	half := vg.Point{X: style.Width(text)/2 + 1.5, Y: theme.SmallSize/2 + 0.5}
	x := min(max(low.X, r.bounds.Min.X+half.X), r.bounds.Max.X-half.X)
	above, below, middle := high.Y+gap+half.Y, low.Y-gap-half.Y, (low.Y+high.Y)/2
	var free []vg.Rectangle
	for _, centre := range []vg.Point{
		{X: x, Y: above}, {X: low.X + half.X, Y: above}, {X: low.X - half.X, Y: above}, {X: x, Y: below},
		{X: low.X + gap + half.X, Y: middle}, {X: low.X - gap - half.X, Y: middle},
		{X: x, Y: above + 2*half.Y + 0.1}, {X: x, Y: below - 2*half.Y - 0.1},
	} {
		box := vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}
		// A marker that stands past the axis's end has room of its own.
		fitsAcross := box.Min.X >= r.bounds.Min.X-0.1 && box.Max.X <= r.bounds.Max.X+0.1
		fitsUp := box.Min.Y >= min(r.bounds.Min.Y, low.Y-half.Y) && box.Max.Y <= max(r.bounds.Max.Y, high.Y+labelRoom)
		if fitsAcross && fitsUp && r.isFree(box) {
			free = append(free, box)
		}
	}
	if len(free) > 0 {
		box := free[max(0, slices.IndexFunc(free, func(box vg.Rectangle) bool { return !r.isCrossed(box) }))]
		r.take(box)
		r.canvas.FillText(style, box.Min.Add(half), text)
	}
}
