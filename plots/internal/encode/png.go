package encode

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/typeset"
)

const (
	dotsPerInch = 192
	maxPixels   = 25e6 // a larger page gets fewer dots per inch
	maxSide     = 30000
)

// PNG writes the scene at 192 dots per inch.
func (s *Scene) PNG() ([]byte, error) {
	scale := min(dotsPerInch/vg.Inch.Points(), math.Sqrt(maxPixels/(s.width*s.height)), maxSide/s.reach()*4)
	pixel := func(p point) (x, y float64) { return rounded(p.x * scale), rounded((s.height - p.y) * scale) }
	page := image.NewRGBA(image.Rect(0, 0, max(1, int(s.width*scale)), max(1, int(s.height*scale))))
	c := gg.NewContextForRGBA(page)
	c.SetLineCapButt()
	for _, m := range s.marks {
		switch m := m.(type) {
		case shape:
			paintShape(c, m, scale, pixel)
		case label:
			outline := flatten(typeset.Outline(m.face, vg.Point{}, m.text), m.frame())
			paintShape(c, shape{path: confine(outline, s.reach()), color: m.color}, scale, pixel)
		case bitmap:
			left, bottom := pixel(m.min)
			right, top := pixel(m.max)
			draw.NearestNeighbor.Scale(page, image.Rect(int(left), int(top), int(right), int(bottom)), m.image, m.image.Bounds(), draw.Over, nil)
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, page)
	return out.Bytes(), err
}

func paintShape(c *gg.Context, m shape, scale float64, pixel func(point) (x, y float64)) {
	for _, s := range m.path {
		x, y := pixel(s.to)
		switch s.verb {
		case moveTo:
			c.MoveTo(x, y)
		case lineTo:
			c.LineTo(x, y)
		case curveTo:
			x1, y1 := pixel(s.c1)
			x2, y2 := pixel(s.c2)
			c.CubicTo(x1, y1, x2, y2, x, y)
		case closePath:
			c.ClosePath()
		case circle:
			c.DrawCircle(x, y, rounded(s.radius*scale))
		}
	}
	c.SetColor(m.color)
	if m.width == 0 {
		c.Fill()
		return
	}
	dashes := make([]float64, len(m.dashes))
	for i, length := range m.dashes {
		dashes[i] = length * scale
	}
	c.SetDash(dashes...)
	c.SetDashOffset(m.offset * scale)
	c.SetLineWidth(m.width * scale)
	c.Stroke()
}
