package drawing

import (
	"strings"

	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

// number sets a value's label about the origin, with a plain fraction stacked as in print.
func number(font linework.Font, label string) *linework.Sketch {
	s := &linework.Sketch{}
	size, negative := strings.CutPrefix(label, "−")
	top, bottom, _ := strings.Cut(size, "/")
	if bottom == "" || strings.Trim(top+bottom, "0123456789") != "" {
		s.Text(font, 0, label)
		return s
	}
	font.Size *= 0.9
	half, rise := max(real(font.Half(top)), real(font.Half(bottom))), complex(0, 0.56*font.Size)
	s.Text(font, rise, top)
	s.Text(font, -rise, bottom)
	bar := linework.Pen{Name: "fraction bar", Layer: jointLayer, Color: font.Color, Width: 0.6}
	s.Line(bar, complex(-half, 0), complex(half, 0))
	if negative {
		s.Line(bar, complex(-half-5.5, 0), complex(-half-1.8, 0))
	}
	return s
}

var axisPen = linework.Pen{Name: "axis", Layer: ghostLayer, Color: theme.Muted, Width: 0.8}

// axis draws the line y = 0 with an arrowhead at each end.
func axis(s *linework.Sketch, left, right float64) {
	l, r := complex(left, 0), complex(right, 0)
	s.Line(axisPen, l, r)
	s.Line(axisPen, l+5+2.5i, l, l+5-2.5i)
	s.Line(axisPen, r-5+2.5i, r, r-5-2.5i)
}

// axisBreak shows that the axis is not to scale past x.
func axisBreak(s *linework.Sketch, x float64) {
	at := complex(x, 0)
	s.Line(linework.Pen{Name: "gap", Layer: stickLayer, Color: theme.Paper, Width: 3}, at-1.5, at+1.5)
	edge := axisPen
	edge.Layer = coreLayer
	s.Line(edge, at-3-4i, at+4i)
	s.Line(edge, at-4i, at+3+4i)
}

// ring is a hollow marker, for a place that is not itself taken.
func ring(s *linework.Sketch, pen linework.Pen, at point, radius float64) {
	pen.Name, pen.Layer, pen.Width = "ring", coreLayer, 0
	s.Disc(pen, at, radius)
	s.Disc(linework.Pen{Name: "hole", Layer: jointLayer, Color: theme.Paper}, at, radius-1)
}
