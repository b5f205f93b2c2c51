package chart

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/theme"
)

// ManyTiles is the most tiles that are drawn one by one. More become a bitmap of their Upper colours.
const ManyTiles = 2500

// A Face is what a tile looks like.
type Face struct {
	Upper, Lower color.NRGBA // either side of the diagonal
	Flagged      bool        // with a folded corner
	Label        string
}

// Plain returns a face of one colour.
func Plain(c color.NRGBA) Face { return Face{Upper: c, Lower: c} }

// Thumbnail implements [plot.Thumbnailer].
func (f Face) Thumbnail(c *draw.Canvas) {
	f.paint(c, draw.Crop(*c, 0, 0, -1, 1).Rectangle)
	f.write(c, c.Rectangle, theme.SmallSize)
}

func (f Face) paint(c *draw.Canvas, r vg.Rectangle) {
	fill(c, r, f.Upper)
	if f.Lower != f.Upper {
		c.FillPolygon(f.Lower, []vg.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max})
	}
	if f.Flagged {
		fold := min(5, r.Size().X/2.5, r.Size().Y/2.5)
		c.FillPolygon(theme.Muted, []vg.Point{{X: r.Min.X, Y: r.Max.Y}, {X: r.Min.X + fold, Y: r.Max.Y}, {X: r.Min.X, Y: r.Max.Y - fold}})
	}
}

const smallestType vg.Length = 4.5

// fittingSize returns the size of the largest type in which the label fits a tile.
func (f Face) fittingSize(tile vg.Point) vg.Length {
	const probe = 10
	return min(theme.LabelSize, 0.6*tile.Y, probe*0.86*tile.X/theme.Text(probe).Width(f.Label))
}

// write sets the label in type of this size, or smaller if it must, or an ellipsis if that is too small to read.
func (f Face) write(c *draw.Canvas, r vg.Rectangle, size vg.Length) {
	if f.Label == "" {
		return
	}
	fitting := f.fittingSize(r.Size())
	if fitting < smallestType {
		f.Label = "…"
		fitting = f.fittingSize(r.Size())
	}
	style := theme.Text(min(size, fitting))
	style.XAlign, style.YAlign = draw.XCenter, draw.YCenter
	if style.Font.Size >= smallestType {
		c.FillText(style, r.Min.Add(r.Size().Scale(0.5)), f.Label)
	}
}

// A Tile is a square of side 1, by its centre.
type Tile struct {
	X, Y float64
	Face
}

// Tiles plots a heat map.
type Tiles []Tile

// Plot implements [plot.Plotter].
func (tiles Tiles) Plot(c draw.Canvas, p *plot.Plot) {
	if len(tiles) > ManyTiles {
		c.DrawImage(c.Rectangle, tiles.bitmap(c, p))
		return
	}
	// Labels share one size, except those too long for comfortable type.
	const comfortable = 7.5
	size := theme.LabelSize
	tile := vg.Point{X: c.Size().X/vg.Length(p.X.Max-p.X.Min) - 2, Y: c.Size().Y/vg.Length(p.Y.Max-p.Y.Min) - 2}
	for _, t := range tiles {
		size = max(comfortable, min(size, t.fittingSize(tile)))
	}
	for _, t := range tiles {
		if r, ok := box(c, p, t.X-0.5, t.X+0.5, t.Y-0.5, t.Y+0.5); ok {
			gap := min(0.9, r.Size().X/30, r.Size().Y/30)
			r.Min, r.Max = r.Min.Add(vg.Point{X: gap, Y: gap}), r.Max.Sub(vg.Point{X: gap, Y: gap})
			t.paint(&c, r)
			t.write(&c, r, size)
		}
	}
}

func (tiles Tiles) bitmap(c draw.Canvas, p *plot.Plot) image.Image {
	size := c.Size()
	density := min(2, 2000/float64(max(size.X, size.Y)))
	pixel := func(length vg.Length) int { return int(math.Round(float64(length) * density)) }
	img := image.NewRGBA(image.Rect(0, 0, max(1, pixel(size.X)), max(1, pixel(size.Y))))
	imagedraw.Draw(img, img.Bounds(), image.NewUniform(theme.Paper), image.Point{}, imagedraw.Src)
	for _, t := range tiles {
		if r, ok := box(c, p, t.X-0.5, t.X+0.5, t.Y-0.5, t.Y+0.5); ok {
			left, top := pixel(r.Min.X-c.Min.X), pixel(c.Max.Y-r.Max.Y)
			area := image.Rect(left, top, max(left+1, pixel(r.Max.X-c.Min.X)), max(top+1, pixel(c.Max.Y-r.Min.Y)))
			imagedraw.Draw(img, area, image.NewUniform(t.Upper), image.Point{}, imagedraw.Src)
		}
	}
	return img
}
