package drawing

import (
	"image/color"
	"math"

	"hackenbush/engine/game"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

type point = linework.Point

// The layers of a drawing, from the back.
const (
	backLayer = iota
	haloLayer
	groundLayer
	ghostLayer
	stickLayer
	coreLayer
	jointLayer
)

// A Palette gives the players their colours.
type Palette struct{ Blue bool }

// Color returns the ink of a stick or a player.
func (p Palette) Color(c game.Color) color.NRGBA {
	switch {
	case c == game.Red:
		return theme.Red
	case c == game.Green:
		return theme.Green
	case c != game.Black:
		return theme.Muted
	case p.Blue:
		return theme.Blue
	}
	return theme.Ink
}

// Name returns the word for a colour.
func (p Palette) Name(c game.Color) string {
	if c == game.Black && p.Blue {
		return "blue"
	}
	return c.String()
}

// stick draws a line in a colour's own stroke, so that it reads without
// colour too: black is solid, red is double and green is dashed.
func (p Palette) stick(s *linework.Sketch, c game.Color, width float64, points ...point) {
	const leastDouble = 1.2 // below this, the two lines would blur into one
	pen := linework.Pen{Name: p.Name(c) + " stick", Layer: stickLayer, Color: p.Color(c), Width: width}
	switch {
	case c == game.Red && width >= leastDouble:
		pen.Width = 1.3 * width
		s.Curve(linework.Pen{Name: "red core", Layer: coreLayer, Color: theme.Tint(theme.Red, 0.15), Width: 0.42 * width}, points...)
	case c == game.Green:
		pen.Dash, pen.Gap = max(1.2, 1.35*width), max(0.6, 0.55*width)
	}
	s.Curve(pen, points...)
}

func halo(width float64) linework.Pen {
	return linework.Pen{Name: "highlight", Layer: haloLayer, Color: theme.Tint(theme.Gold, 0.55), Width: width}
}

func rule(c color.NRGBA, width float64) linework.Pen {
	return linework.Pen{Layer: groundLayer, Color: c, Width: width}
}

var (
	jointPen = linework.Pen{Name: "joint", Layer: jointLayer, Color: theme.Ink}
	ghostPen = linework.Pen{Name: "gone", Layer: ghostLayer, Color: theme.Tint(theme.Muted, 1.0/3), Width: 0.7}

	plainFont = linework.Font{Size: float64(theme.LabelSize), Color: theme.Ink}
	smallFont = linework.Font{Size: float64(theme.SmallSize), Color: theme.Ink}
	asideFont = linework.Font{Size: float64(theme.SmallSize), Color: theme.Muted}
)

// ground draws a band of earth under the line y = 0. Small, it is one line.
func ground(s *linework.Sketch, left, right float64, small bool) {
	band := func(name string, strength, depth, width float64) {
		s.Line(linework.Pen{Name: name, Layer: groundLayer, Color: theme.Tint(theme.Earth, strength), Width: width},
			complex(left, -depth), complex(right, -depth))
	}
	if small {
		band("ground", 0.6, 1.2, 2.4)
		return
	}
	band("soil", 0.3, 3.7, 5)
	band("ground", 1, 0.6, 1.2)
}

// ellipsis draws three dots along a direction.
func ellipsis(s *linework.Sketch, centre, step point) {
	for _, at := range []point{centre - step, centre, centre + step} {
		s.Disc(linework.Pen{Name: "dots", Layer: jointLayer, Color: theme.Muted}, at, 0.8)
	}
}

// settled rounds a measure that a choice depends on, so that all processors choose alike.
func settled(x float64) float64 { return math.Floor(x*64+0.50037) / 64 }
