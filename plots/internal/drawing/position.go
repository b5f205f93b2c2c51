package drawing

import (
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/layout"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

// A Style says how to draw a position. Most fields are those of plots.Options.
type Style struct {
	Palette
	chart.Voice
	Small, Numbers bool
	Vertices       bool
	Squares        bool // boards name their rows and columns, as with Numbers
	Notes          map[int]string
	Marked         []position.Move
	Uncounted      bool // heaps go without their sizes, which play would make stale
}

// A Piece is a stick, a counter or a spot on a board: something that a move touches.
type Piece struct {
	position.Piece
	Name     string // of a spot
	IsSquare bool
	Sketch   *linework.Sketch
	Spine    []point // a line along its middle
	Shift    point   // to be added to both
}

// A Stage is a drawn position, with its pieces apart from the rest.
type Stage struct {
	Backdrop linework.Sketch
	Pieces   []Piece
	Abridged bool // some sticks or counters are not there as pieces
}

// Flat returns the stage as one sketch.
func (s *Stage) Flat() *linework.Sketch {
	var whole linework.Sketch
	whole.Add(&s.Backdrop, 0)
	for _, p := range s.Pieces {
		whole.Add(p.Sketch, p.Shift)
	}
	return &whole
}

func (s *Stage) add(other *Stage, shift point) {
	s.Backdrop.Add(&other.Backdrop, shift)
	s.Abridged = s.Abridged || other.Abridged
	for _, p := range other.Pieces {
		p.Shift += shift
		s.Pieces = append(s.Pieces, p)
	}
}

// addPiece also makes the backdrop's box hold the piece.
func (s *Stage) addPiece(p Piece) {
	s.Pieces = append(s.Pieces, p)
	s.Backdrop.Reserve(p.Sketch.Box())
}

// A painter draws the terms of one position to one scale.
type painter struct {
	Style
	unit     float64 // the length of a stick
	lettered bool    // sticks are long enough to carry text
}

func (p painter) stickWidth() float64 { return settled(max(0.5, min(0.55+0.065*p.unit, 2.6))) }

func (p painter) font() linework.Font {
	if p.Small {
		return smallFont
	}
	return plainFont
}

// pageWidth is the width at which a long sum or row goes on to another line.
const pageWidth = 640

// Stage draws the position on the ground, which is the line y = 0 if there is only one row.
func (l Layout) Stage(style Style) *Stage {
	stage := &Stage{}
	if l.tooBig || isTooBig(l.load, len(l.parts), style.Small) {
		stage.Abridged = true
		plaque(&stage.Backdrop, asideFont, summary(l.position, style))
		return stage
	}
	p := l.painter(style)
	parts := l.partStages(p)
	boxes := make([]linework.Box, len(parts))
	for i, part := range parts {
		boxes[i] = part.Backdrop.Box()
	}
	gap, overhang, limit := max(0.6*p.unit, 6), max(0.4*p.unit, 5), float64(pageWidth)
	if style.Small {
		limit = 240
	}
	shifts := linework.Shelve(boxes, gap, limit)
	grounded := slices.ContainsFunc(l.parts, func(p part) bool { return p.board == nil || p.board.stands })
	for i, part := range parts {
		stage.add(part, shifts[i]-complex(0, imag(shifts[0])))
		if (i+1 == len(parts) || imag(shifts[i+1]) != imag(shifts[i])) && grounded {
			var earth linework.Sketch
			ground(&earth, -overhang, real(shifts[i])+boxes[i].Right+overhang, style.Small)
			stage.Backdrop.Add(&earth, complex(0, imag(shifts[i]-shifts[0])))
		}
	}
	if len(parts) == 0 {
		ground(&stage.Backdrop, 0, 1.4*p.unit, style.Small)
		stage.Backdrop.Reserve(linework.Box{Top: 0.6 * p.unit})
	}
	return stage
}

// painter picks the largest usual scale at which the figures fit.
func (l Layout) painter(style Style) painter {
	var width, widest, height float64
	lettered := style.Numbers || style.Vertices || len(style.Notes) > 0
	dense := false // in small triangles, which leave little room for text
	for _, p := range l.parts {
		_, vertices := p.start.Dense()
		dense = dense || vertices > 3 && 2*len(p.sticks) > 3*vertices
		low, high := layout.Bounds(traced(p.sticks))
		width, height = width+real(high-low)+0.6, max(height, imag(high)-min(0, imag(low)))
		widest, lettered = max(widest, real(high-low)), lettered || strings.Join(p.start.Labels(), "") != ""
	}
	fit := func(usual, least, across, up float64) float64 {
		return settled(max(least, min(usual, across/max(width, 1), up/max(height, 1))))
	}
	var unit float64
	switch {
	case style.Small && lettered && fit(20, 0, 200, 130) >= 14:
		unit = fit(20, 0, 200, 130)
	case style.Small:
		unit, lettered = fit(15, 2, 130, 76), false
	case lettered && dense:
		unit = fit(54, 40, pageWidth-80, 460)
	case lettered:
		unit = fit(38, 30, pageWidth-80, 420)
	default:
		unit = fit(38, 9, pageWidth-80, 340)
	}
	// Places that a user chose can lie any distance apart.
	farthest := 4000.0
	if style.Small {
		farthest = 600
	}
	return painter{style, min(unit, farthest/max(widest, height, 1)), lettered}
}

func traced(sticks []layout.Stick) []point {
	var points []point
	for _, s := range sticks {
		points = append(points, s.Trace()...)
	}
	return points
}

// partStages draws each term by itself, with a plus sign beside any that is not a figure.
func (l Layout) partStages(p painter) []*Stage {
	addresses := map[int]address{}
	for at := range l.terms() {
		addresses[at.part] = at
	}
	var stages []*Stage
	for i, part := range l.parts {
		if l.position.IsMisere() && i == len(l.parts)-1 { // the rule is the last term, but adds nothing
			rule := &Stage{}
			rule.Backdrop.Text(asideFont, complex(0, 10), part.term.String())
			return append(stages, rule)
		}
		if i > 0 && (part.sticks == nil || l.parts[i-1].sticks == nil) {
			plus := &Stage{}
			plus.Backdrop.Text(p.font(), complex(0, 10), "+")
			stages = append(stages, plus)
		}
		stage := &Stage{}
		p.term(stage, part, addresses[i], len(l.parts) > 1)
		stages = append(stages, stage)
	}
	return stages
}

func (p painter) term(stage *Stage, part part, at address, inSum bool) {
	if part.board != nil {
		p.board(stage, part, at.term)
		return
	}
	position.View{
		Figure: func(f hackenbush.Figure) {
			p.figure(stage, part, at)
			if f.IsChildish() && (!p.Small || inSum) {
				box := stage.Backdrop.Box()
				stage.Backdrop.Text(asideFont, complex(box.Middle(), min(box.Bottom, p.groundBottom())-7), p.Say("childish"))
			}
		},
		Heaps:   func(h heap.Heaps) { p.heaps(stage, h, at.term) },
		Endless: func(signs surreal.Signs) { p.endless(&stage.Backdrop, signs) },
		Value: func(v value.Value) {
			text, _ := v.Brief(game.Unicode, p.pick(60, 24))
			plaque(&stage.Backdrop, linework.Font{Size: p.font().Size + 2, Color: theme.Ink}, []string{text})
		},
		Text: func(text string) {
			plaque(&stage.Backdrop, linework.Font{Size: p.font().Size, Color: theme.Ink, Fixed: true}, Lines(text, p.pick(24, 10), p.pick(72, 28)))
		},
	}.Show(part.term)
}

// pick chooses by the size of the drawing.
func (p painter) pick(usual, small int) int {
	if p.Small {
		return small
	}
	return usual
}

func (p painter) groundBottom() float64 { return -float64(p.pick(7, 3)) }

// Lines splits a user's text, and cuts it to some rows and columns.
func Lines(text string, rows, columns int) []string {
	lines := strings.SplitN(strings.TrimRight(text, "\r\n"), "\n", rows+1)
	if len(lines) > rows {
		lines = append(lines[:rows-1], "…")
	}
	for i, line := range lines {
		lines[i] = chart.Words(strings.TrimSuffix(line, "\r"), columns)
	}
	return lines
}

// plaque stands a framed text on the line y = 0.
func plaque(s *linework.Sketch, font linework.Font, lines []string) {
	const padding = 5
	leading, half := 1.15*font.Size, 3.0
	for _, line := range lines {
		half = max(half, real(font.Half(line)))
	}
	box := linework.Box{Left: -half - padding, Right: half + padding, Top: leading*float64(len(lines)) + 1.4*padding}
	frame := box.Corners()
	s.Line(linework.Pen{Name: "plaque", Layer: backLayer, Color: theme.Tint(theme.Faint, 0.3)}, frame...)
	s.Line(linework.Pen{Name: "frame", Layer: haloLayer, Color: theme.Muted, Width: 0.6}, append(frame, frame[0])...)
	for i, line := range lines {
		y := box.Top - 0.7*padding - leading*(float64(i)+0.5)
		if font.Fixed {
			s.TextBeside(font, complex(-half, y), 1, line)
		} else {
			s.Text(font, complex(0, y), line)
		}
	}
}

// Captioned returns a drawing with a user's text under it.
func Captioned(drawing *linework.Sketch, caption string, small bool) *linework.Sketch {
	if caption == "" {
		return drawing
	}
	font := painter{Style: Style{Small: small}}.font()
	var s linework.Sketch
	s.Add(drawing, 0)
	box := drawing.Box()
	for i, line := range Lines(caption, 6, 100) {
		s.Text(font, complex(box.Middle(), box.Bottom-font.Size*(0.9+1.2*float64(i))), line)
	}
	return &s
}

// Row stands drawings side by side, with their lines y = 0 level.
func Row(drawings []*linework.Sketch) *linework.Sketch {
	boxes := make([]linework.Box, len(drawings))
	for i, d := range drawings {
		boxes[i] = d.Box()
	}
	var row linework.Sketch
	for i, shift := range linework.Shelve(boxes, 14, pageWidth) {
		row.Add(drawings[i], shift)
	}
	return &row
}
