// Package linework holds drawings that have no axes: lines, discs and text at
// fixed places. Sketches are put together by shifting, and come out as a gonum
// plotter or as TikZ.
package linework

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A Point is x + iy, in printer's points, with y upward.
type Point = complex128

// A Box is a rectangle.
type Box struct{ Left, Bottom, Right, Top float64 }

// Around returns the box that reaches half to each side of a centre.
func Around(centre, half Point) Box {
	return Box{real(centre - half), imag(centre - half), real(centre + half), imag(centre + half)}
}

// Width returns the extent from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the extent from bottom to top.
func (b Box) Height() float64 { return b.Top - b.Bottom }

// Middle returns the x halfway across.
func (b Box) Middle() float64 { return (b.Left + b.Right) / 2 }

// Grown returns the box with a margin all round.
func (b Box) Grown(margin float64) Box {
	return Box{b.Left - margin, b.Bottom - margin, b.Right + margin, b.Top + margin}
}

// Corners lists the corners anticlockwise.
func (b Box) Corners() []Point {
	return []Point{complex(b.Left, b.Bottom), complex(b.Right, b.Bottom), complex(b.Right, b.Top), complex(b.Left, b.Top)}
}

// A Pen is a way to draw. One with no Width fills.
type Pen struct {
	Name      string // of its style in TikZ
	Layer     int    // higher layers cover lower ones
	Color     color.NRGBA
	Width     float64
	Dash, Gap float64
}

// A Font is a way to write.
type Font struct {
	Size  float64
	Color color.NRGBA
	Fixed bool // every character is as wide as any other
}

func (f Font) style() text.Style {
	style := theme.Text(vg.Length(f.Size))
	if f.Fixed {
		style.Font.Variant = "Mono"
	}
	return style
}

// Half returns half the width and height of one line of text.
func (f Font) Half(line string) Point {
	return complex(f.style().Width(typeset.Clean(line)).Points()/2, 0.55*f.Size)
}

type form uint8

const (
	lines  form = iota
	curves      // a chain of cubic Bézier curves
	disc
	words
)

const textLayer = 1000

type mark struct {
	form   form
	pen    Pen
	points []Point
	shift  Point // added to points, which copies of the mark share
	radius float64
	font   Font
	text   string
}

// A Sketch is some marks and the box that holds them. The zero value is blank.
type Sketch struct {
	marks   []mark
	box     Box
	started bool
}

// Box returns the room that the sketch takes.
func (s *Sketch) Box() Box { return s.box }

// Reserve makes the sketch take at least this room.
func (s *Sketch) Reserve(b Box) {
	if s.started {
		b = Box{min(b.Left, s.box.Left), min(b.Bottom, s.box.Bottom), max(b.Right, s.box.Right), max(b.Top, s.box.Top)}
	}
	s.box, s.started = b, true
}

func (s *Sketch) add(m mark) {
	reach := m.radius + m.pen.Width/2
	for _, p := range m.points {
		s.Reserve(Around(p, complex(reach, reach)))
	}
	s.marks = append(s.marks, m)
}

// Line joins points with straight lines.
func (s *Sketch) Line(pen Pen, points ...Point) { s.add(mark{form: lines, pen: pen, points: points}) }

// Curve draws a chain of cubic Bézier curves, or a line if there are two points.
func (s *Sketch) Curve(pen Pen, points ...Point) {
	if len(points) == 2 {
		s.Line(pen, points...)
		return
	}
	s.add(mark{form: curves, pen: pen, points: points})
}

// Disc draws a circle.
func (s *Sketch) Disc(pen Pen, centre Point, radius float64) {
	s.add(mark{form: disc, pen: pen, points: []Point{centre}, radius: radius})
}

// Text sets one line about a centre.
func (s *Sketch) Text(f Font, centre Point, line string) {
	if line == "" {
		return
	}
	s.Reserve(Around(centre, f.Half(line)))
	s.marks = append(s.marks, mark{form: words, pen: Pen{Layer: textLayer, Color: f.Color}, points: []Point{centre}, font: f, text: typeset.Clean(line)})
}

// TextBeside sets one line that starts at a point (side 1) or ends there (side −1).
func (s *Sketch) TextBeside(f Font, at Point, side float64, line string) {
	s.Text(f, at+complex(side*real(f.Half(line)), 0), line)
}

// Add draws another sketch, shifted.
func (s *Sketch) Add(other *Sketch, shift Point) {
	if !other.started {
		return
	}
	for _, m := range other.marks {
		m.shift += shift
		s.marks = append(s.marks, m)
	}
	b, x, y := other.box, real(shift), imag(shift)
	s.Reserve(Box{b.Left + x, b.Bottom + y, b.Right + x, b.Top + y})
}

// layered orders the marks for drawing. Like marks come together, so that SVG can join them.
func (s *Sketch) layered() []mark {
	marks := slices.Clone(s.marks)
	hue := func(m mark) int { return int(m.pen.Color.R)<<16 | int(m.pen.Color.G)<<8 | int(m.pen.Color.B) }
	slices.SortStableFunc(marks, func(a, b mark) int {
		return cmp.Or(cmp.Compare(a.pen.Layer, b.pen.Layer), cmp.Compare(hue(a), hue(b)),
			cmp.Compare(a.pen.Width, b.pen.Width), cmp.Compare(a.radius, b.radius), cmp.Compare(a.font.Size, b.font.Size))
	})
	return marks
}

// Shelve finds how to shift some boxes so that they stand in rows no wider
// than limit, with their lines y = 0 level in each row.
func Shelve(boxes []Box, gap, limit float64) []Point {
	shifts := make([]Point, len(boxes))
	var floor float64
	for start := 0; start < len(boxes); {
		end, x, top, bottom := start, 0.0, boxes[start].Top, boxes[start].Bottom
		for ; end < len(boxes) && (end == start || x+boxes[end].Width() <= limit); end++ {
			b := boxes[end]
			shifts[end] = complex(x-b.Left, 0)
			x, top, bottom = x+b.Width()+gap, max(top, b.Top), min(bottom, b.Bottom)
		}
		for ; start < end; start++ {
			shifts[start] += complex(0, floor-top)
		}
		floor -= top - bottom + 12
	}
	return shifts
}
