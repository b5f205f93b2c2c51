package drawing

import (
	"hackenbush/engine/game"
	"hackenbush/engine/rules"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// Like sticks, pieces read without colour: Black's are solid, Red's have a
// double line, and those of either player a dashed one.

// uprightHeight is that of a standing domino, in squares.
const uprightHeight = 1.3

func (p painter) square(s *linework.Sketch, spot rules.Spot, corners []point, covered bool) {
	fill := theme.Tint(theme.Earth, 0.13)
	switch {
	case spot.Shape == rules.Filled && !covered:
		fill = theme.Tint(theme.Muted, 0.72)
	case spot.Shape == rules.Free && spot.Color != 0:
		fill = theme.Tint(p.Color(spot.Color), 0.25)
	}
	s.Line(linework.Pen{Name: "square", Layer: backLayer, Color: fill}, corners...)
	s.Line(linework.Pen{Name: "grid", Layer: groundLayer, Color: theme.Earth, Width: float64(p.pick(7, 4)) / 10}, append(corners[:4:4], corners[0])...)
}

// vertex draws a ring, with the letter of its tint in figure notation.
func (p painter) vertex(s *linework.Sketch, spot rules.Spot, at point, side float64) {
	if spot.Shape == rules.Stone {
		return
	}
	fill, letter := theme.Paper, ""
	switch {
	case spot.Shape == rules.Filled || spot.Color == game.Green:
		fill = theme.Tint(theme.Muted, 0.72)
	case spot.Color != 0:
		fill, letter = theme.Tint(p.Color(spot.Color), 0.18), map[game.Color]string{game.Black: "L", game.Red: "R"}[spot.Color]
	}
	s.Disc(linework.Pen{Name: "vertex", Layer: ghostLayer, Color: fill}, at, 0.4*side)
	s.Disc(linework.Pen{Name: "ring", Layer: stickLayer, Color: theme.Muted, Width: side / 24}, at, 0.4*side)
	s.Text(linework.Font{Size: 0.52 * side, Color: p.Color(spot.Color)}, at, letter)
}

// occupant draws what stands on a spot.
func (p painter) occupant(s *linework.Sketch, spot rules.Spot, at point, side float64) {
	polygon := func(corners ...point) func(linework.Pen, float64) {
		return func(pen linework.Pen, scale float64) {
			var points []point
			for _, corner := range append(corners, corners[:2]...) { // a second side closes the first corner
				points = append(points, at+corner*complex(scale*side, 0))
			}
			s.Line(pen, points...)
		}
	}
	switch spot.Shape {
	case rules.Stone:
		p.piece(spot.Color, side, func(pen linework.Pen, scale float64) { s.Disc(pen, at, 0.34*side*scale) })
	case rules.Rightward:
		at -= complex(0.08*side, 0)
		p.piece(spot.Color, side, polygon(0.42, -0.21+0.34i, -0.21-0.34i))
	case rules.Leftward:
		at += complex(0.08*side, 0)
		p.piece(spot.Color, side, polygon(-0.42, 0.21+0.34i, 0.21-0.34i))
	case rules.Upright:
		p.slab(s, spot.Color, linework.Around(at, complex(0.2*side, (uprightHeight/2-0.02)*side)), side)
	case rules.Counter:
		s.Disc(linework.Pen{Name: "counter", Layer: stickLayer, Color: p.Color(spot.Color)}, at, 0.42*side)
	}
	s.Text(linework.Font{Size: 0.6 * side, Color: theme.Ink}, at, typeset.Shorten(spot.Label, 3))
}

// slab draws a domino.
func (p painter) slab(s *linework.Sketch, owner game.Color, box linework.Box, side float64) {
	p.piece(owner, side, func(pen linework.Pen, scale float64) {
		corners := box.Grown((scale - 1) * min(box.Width(), box.Height()) / 2).Corners()
		s.Line(pen, append(corners, corners[:2]...)...)
	})
}

// piece draws a shape in its owner's way. The shape can be drawn with any pen, at any scale.
func (p painter) piece(owner game.Color, side float64, shape func(pen linework.Pen, scale float64)) {
	ink, width := p.Color(owner), max(0.4, side/18)
	fill := linework.Pen{Name: p.Name(owner) + " piece", Layer: ghostLayer, Color: theme.Tint(ink, 0.15)}
	line := linework.Pen{Name: p.Name(owner) + " outline", Layer: stickLayer, Color: ink, Width: width}
	switch owner {
	case game.Black:
		fill.Color = ink
	case game.Red:
		shape(line, 0.52)
	case game.Green:
		line.Dash, line.Gap = 2.4*width, 1.2*width
	default:
		fill.Name, line.Name = "piece", "outline"
	}
	shape(fill, 1)
	shape(line, 1)
}
