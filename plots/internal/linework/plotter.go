package linework

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"hackenbush/plots/internal/typeset"
)

// Plot implements [plot.Plotter]. The sketch is centred, and as large as fits.
func (s *Sketch) Plot(c draw.Canvas, _ *plot.Plot) {
	scale := min(c.Size().X.Points()/s.box.Width(), c.Size().Y.Points()/s.box.Height())
	if !(0 < scale && scale < math.Inf(1)) {
		return
	}
	centre := complex(s.box.Middle(), (s.box.Bottom+s.box.Top)/2)
	s.Draw(c, func(p Point) vg.Point { return c.Center().Add(vgPoint(p - centre).Scale(vg.Length(scale))) }, scale)
}

func vgPoint(p Point) vg.Point { return vg.Point{X: vg.Length(real(p)), Y: vg.Length(imag(p))} }

// Draw puts each point where place says, and makes widths and type scale times as large.
func (s *Sketch) Draw(c vg.Canvas, place func(Point) vg.Point, scale float64) {
	for _, m := range s.layered() {
		at := func(i int) vg.Point { return place(m.points[i] + m.shift) }
		c.SetColor(m.pen.Color)
		if m.form == words {
			style := m.font.style().Font
			face := font.DefaultCache.Lookup(style, style.Size*vg.Length(scale))
			// Digits and capitals are about 0.7 of the size tall.
			typeset.Fill(c, face, at(0).Sub(vg.Point{X: typeset.Width(face, m.text) / 2, Y: 0.35 * face.Font.Size}), m.text)
			continue
		}
		path := m.path(at, scale)
		if m.pen.Width == 0 {
			path.Close()
			c.Fill(path)
			continue
		}
		var dashes []vg.Length
		if m.pen.Gap > 0 {
			dashes = []vg.Length{vg.Length(m.pen.Dash * scale), vg.Length(m.pen.Gap * scale)}
		}
		c.SetLineWidth(vg.Length(m.pen.Width * scale))
		c.SetLineDash(dashes, 0)
		c.Stroke(path)
	}
}

func (m mark) path(at func(int) vg.Point, scale float64) vg.Path {
	var path vg.Path
	radius := vg.Length(m.radius * scale)
	path.Move(at(0).Add(vg.Point{X: radius}))
	switch m.form {
	case disc:
		path.Arc(at(0), radius, 0, 2*math.Pi)
	case curves:
		for i := 1; i+2 < len(m.points); i += 3 {
			path.CubeTo(at(i), at(i+1), at(i+2))
		}
	default:
		for i := 1; i < len(m.points); i++ {
			path.Line(at(i))
		}
	}
	return path
}
