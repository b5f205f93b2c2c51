package drawing

import (
	"math"
	"slices"
	"strconv"

	"hackenbush/engine/position"
	"hackenbush/plots/internal/layout"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/typeset"
)

// figure draws the sticks that stand as pieces, and those that are gone as faint lines.
func (p painter) figure(stage *Stage, part part, at address) {
	f := part.term.(position.Figure)
	sticks := make([]layout.Stick, len(part.sticks))
	for i, stick := range part.sticks {
		for _, q := range stick {
			sticks[i] = append(sticks[i], q*complex(p.unit, 0))
		}
	}
	width := p.stickWidth()
	joint := 1.05 * width
	for _, q := range slices.Concat(sticks...) { // the same room, whichever sticks stand
		stage.Backdrop.Reserve(linework.Around(q, complex(joint, joint)))
	}
	var room *letteringRoom
	if p.lettered {
		if room = newLetteringRoom(sticks); p.Vertices {
			p.vertexNumbers(&stage.Backdrop, part, f.Figure, sticks, room)
		}
	}
	for index, stick := range sticks {
		i, stands := slices.BinarySearch(part.standing, index)
		if !stands {
			stage.Backdrop.Curve(ghostPen, stick...)
			if text := p.lettering(part.start.Label(index), -1); text != "" && p.lettered { // its room stays too
				half := p.font().Half(text)
				stage.Backdrop.Reserve(linework.Around(room.beside(stick, half, 1.5*width), half))
			}
			continue
		}
		color, edge := f.Edge(i).Color, at.firstEdge+i
		s := &linework.Sketch{}
		p.stick(s, color, width, stick...)
		for _, end := range []point{stick[0], stick[len(stick)-1]} {
			if math.Abs(imag(end)) > 0.01 {
				s.Disc(jointPen, end, joint)
			}
		}
		gap := 1.5 * width
		if slices.ContainsFunc(p.Marked, func(m position.Move) bool { return m.Edge == edge }) {
			s.Curve(halo(3.8*width), stick...)
			gap += width
		}
		if text := p.lettering(f.Label(i), edge); text != "" && p.lettered {
			font := p.font()
			font.Color = p.Color(color)
			s.Text(font, room.beside(stick, font.Half(text), gap), text)
		}
		stage.addPiece(Piece{Piece: position.Piece{Term: at.term, Edge: edge, Heap: -1, Counter: -1, Spot: -1}, Sketch: s, Spine: stick.Trace()})
	}
}

// lettering is what to write beside a stick.
func (p painter) lettering(label string, edge int) string {
	limit := p.pick(28, 10)
	if label == "" && p.Numbers && edge >= 0 {
		label = strconv.Itoa(edge)
	}
	label, note := typeset.Shorten(label, limit), typeset.Shorten(p.Notes[edge], limit)
	if label != "" && note != "" {
		return label + ": " + note
	}
	return label + note
}
