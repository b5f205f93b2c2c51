// Package encode records what a plot draws, and writes it as SVG, PNG or PDF.
//
// gonum's own writers leave glyphs blank, let control characters into XML,
// date their PDFs and print sixteen digits. A Scene is a [vg.Canvas] that keeps
// plain marks in page coordinates, from which each format is written alike.
package encode

import (
	"errors"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/typeset"
)

// maxSteps bounds the path steps and characters of one scene.
const maxSteps = 4_000_000

var errTooDetailed = errors.New("it has more than 4 million points")

// A Scene is a page and the marks on it, in the order drawn.
type Scene struct {
	width, height float64
	marks         []mark
	steps         int
	pen           pen
	saved         []pen
}

type pen struct {
	transform
	color  color.NRGBA
	width  float64
	dashes []float64
	offset float64
}

// A mark is a shape, a label or a bitmap.
type mark interface{ isMark() }

// A shape is filled if its width is 0, and otherwise stroked.
type shape struct {
	path   []step
	color  color.NRGBA
	width  float64
	dashes []float64
	offset float64
}

type label struct {
	text  string
	face  font.Face
	color color.NRGBA
	start point
	angle float64
}

type bitmap struct {
	image    image.Image
	min, max point
}

func (shape) isMark()  {}
func (label) isMark()  {}
func (bitmap) isMark() {}

// New returns a blank page.
func New(width, height vg.Length) *Scene {
	s := &Scene{width: width.Points(), height: height.Points()}
	s.pen.transform = transform{xx: 1, yy: 1}
	vg.Initialize(s)
	return s
}

// SetsAllCharacters makes a Scene a [typeset.Setter].
func (*Scene) SetsAllCharacters() {}

// Size returns the size of the page.
func (s *Scene) Size() (width, height vg.Length) { return vg.Length(s.width), vg.Length(s.height) }

// SetLineWidth implements [vg.Canvas].
func (s *Scene) SetLineWidth(width vg.Length) { s.pen.width = width.Points() }

// SetLineDash implements [vg.Canvas].
func (s *Scene) SetLineDash(pattern []vg.Length, offset vg.Length) {
	s.pen.dashes, s.pen.offset = nil, offset.Points()
	for _, length := range pattern {
		s.pen.dashes = append(s.pen.dashes, length.Points())
	}
}

// SetColor implements [vg.Canvas].
func (s *Scene) SetColor(c color.Color) {
	if c == nil {
		c = color.Black
	}
	s.pen.color = color.NRGBAModel.Convert(c).(color.NRGBA)
}

// Rotate implements [vg.Canvas].
func (s *Scene) Rotate(radians float64) { s.pen.transform = s.pen.after(rotation(radians)) }

// Translate implements [vg.Canvas].
func (s *Scene) Translate(by vg.Point) {
	s.pen.transform = s.pen.after(transform{xx: 1, yy: 1, x: by.X.Points(), y: by.Y.Points()})
}

// Scale implements [vg.Canvas].
func (s *Scene) Scale(x, y float64) { s.pen.transform = s.pen.after(transform{xx: x, yy: y}) }

// Push implements [vg.Canvas].
func (s *Scene) Push() { s.saved = append(s.saved, s.pen) }

// Pop implements [vg.Canvas].
func (s *Scene) Pop() {
	if last := len(s.saved) - 1; last >= 0 {
		s.pen, s.saved = s.saved[last], s.saved[:last]
	}
}

// Stroke implements [vg.Canvas].
func (s *Scene) Stroke(path vg.Path) {
	scale := s.pen.scale()
	if width := s.pen.width * scale; width > 0 {
		stroke := shape{width: min(max(width, 0.1), s.reach())}
		stroke.dashes, stroke.offset = scaleDashes(s.pen.dashes, s.pen.offset, scale)
		s.addShape(stroke, path)
	}
}

// scaleDashes drops a pattern that is invalid, or too fine to see or to finish drawing.
func scaleDashes(dashes []float64, offset, scale float64) ([]float64, float64) {
	var scaled []float64
	var period float64
	for _, length := range dashes {
		if !(0 <= length*scale && length*scale < 1e6) {
			return nil, 0
		}
		scaled = append(scaled, length*scale)
		period += length * scale
	}
	if offset = math.Mod(offset*scale, 2*period); period < 0.4 || math.IsNaN(offset) {
		return nil, 0
	}
	return scaled, offset
}

// Fill implements [vg.Canvas].
func (s *Scene) Fill(path vg.Path) { s.addShape(shape{}, path) }

func (s *Scene) addShape(m shape, path vg.Path) {
	s.spend(len(path))
	m.color = s.pen.color
	if m.path = confine(flatten(path, s.pen.transform), s.reach()); len(m.path) > 0 && m.color.A > 0 {
		s.marks = append(s.marks, m)
	}
}

// FillString implements [vg.Canvas].
func (s *Scene) FillString(face font.Face, at vg.Point, text string) {
	s.spend(len(text))
	face.Font.Size *= vg.Length(s.pen.scale())
	m := label{typeset.Clean(text), face, s.pen.color, s.pen.apply(at), math.Atan2(s.pen.yx, s.pen.xx)}
	if size := face.Font.Size.Points(); m.text != "" && m.color.A > 0 && 0 < size && size < s.reach() && m.start.within(s.reach()) {
		s.marks = append(s.marks, m)
	}
}

// DrawImage implements [vg.Canvas]. The image is kept upright.
func (s *Scene) DrawImage(box vg.Rectangle, img image.Image) {
	s.spend(1)
	a, b := s.pen.apply(box.Min), s.pen.apply(box.Max)
	if a.within(s.reach()) && b.within(s.reach()) && a.x != b.x && a.y != b.y && !img.Bounds().Empty() {
		s.marks = append(s.marks, bitmap{img, point{min(a.x, b.x), min(a.y, b.y)}, point{max(a.x, b.x), max(a.y, b.y)}})
	}
}

// reach is how far from the origin a mark may lie.
func (s *Scene) reach() float64 { return 4 * max(s.width, s.height) }

// spend stops a plotter that draws without end; [Scene.Draw] recovers.
func (s *Scene) spend(steps int) {
	if s.steps += steps + 1; s.steps > maxSteps {
		panic(errTooDetailed)
	}
}

// frame maps the label's own coordinates, along its baseline, to the page.
func (l label) frame() transform {
	t := rotation(l.angle)
	t.x, t.y = l.start.x, l.start.y
	return t
}
