package drawing

import (
	"math/cmplx"
	"slices"
	"strconv"

	"hackenbush/engine/hackenbush"
	"hackenbush/plots/internal/layout"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

// withFeet moves the ends on the ground to where the figure wants them. A place
// for vertex 0 overrules them.
func withFeet(f hackenbush.Figure, sticks []layout.Stick) []layout.Stick {
	places := f.Places()
	if _, placed := places[0]; placed {
		return sticks
	}
	scale := scaleOfPlaces(f, sticks)
	for i, x := range f.Feet() {
		e, foot := f.Edge(i), complex(x*scale, 0)
		if _, placed := places[max(e.U, e.V)]; placed {
			sticks[i] = layout.Stick{foot, top(sticks[i])}
		} else if e.U == e.V {
			shift := foot - sticks[i][0]
			for j := range sticks[i] {
				sticks[i][j] += shift
			}
		}
	}
	return sticks
}

// scaleOfPlaces is the factor by which the layout brought the places to its own units.
func scaleOfPlaces(f hackenbush.Figure, sticks []layout.Stick) float64 {
	places := f.Places()
	for i, e := range f.Edges() {
		if p := places[max(e.U, e.V)]; min(e.U, e.V) == 0 && p.Y > 0 {
			return imag(top(sticks[i])) / p.Y
		}
	}
	return 1
}

// top is the upper end of a stick.
func top(s layout.Stick) point {
	if last := s[len(s)-1]; imag(last) > imag(s[0]) {
		return last
	}
	return s[0]
}

// vertexPoints finds where each vertex above the ground is drawn. A stick may
// run either way, so each vertex is told from one that is known already.
func vertexPoints(f hackenbush.Figure, sticks []layout.Stick) map[int]point {
	edges, touching := f.Edges(), map[int][]int{}
	for i, e := range edges {
		touching[e.U], touching[e.V] = append(touching[e.U], i), append(touching[e.V], i)
	}
	at := map[int]point{}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		for _, i := range touching[u] {
			v, first, last := edges[i].U+edges[i].V-u, sticks[i][0], sticks[i][len(sticks[i])-1]
			if _, known := at[v]; known || v == 0 {
				continue
			}
			switch queue = append(queue, v); {
			case u == 0:
				at[v] = top(sticks[i])
			case cmplx.Abs(first-at[u]) < cmplx.Abs(last-at[u]):
				at[v] = last
			default:
				at[v] = first
			}
		}
	}
	return at
}

// vertexNumbers writes each standing vertex's number in a ring over its joint.
func (p painter) vertexNumbers(s *linework.Sketch, part part, standing hackenbush.Figure, sticks []layout.Stick, room *letteringRoom) {
	var vertices []int
	for _, e := range standing.Edges() {
		vertices = append(vertices, e.U, e.V)
	}
	slices.Sort(vertices)
	at, font := vertexPoints(part.start, sticks), linework.Font{Size: 8, Color: theme.Ink}
	for _, v := range slices.Compact(vertices) {
		if v == 0 {
			continue
		}
		text := strconv.Itoa(v)
		radius := max(5.5, real(font.Half(text))+2)
		s.Disc(linework.Pen{Name: "vertex ring", Layer: jointLayer + 1, Color: theme.Ink}, at[v], radius+0.7)
		s.Disc(linework.Pen{Name: "vertex", Layer: jointLayer + 2, Color: theme.Paper}, at[v], radius)
		s.Text(font, at[v], text)
		room.take(linework.Around(at[v], complex(radius, radius)), 2)
	}
}

// Places tells where a figure's vertices and feet are drawn.
func Places(f hackenbush.Figure) (vertices map[int]hackenbush.Point, feet map[int]float64) {
	sticks := arrangeFigure(f, 0, false)
	vertices, feet = map[int]hackenbush.Point{}, map[int]float64{}
	for v, at := range vertexPoints(f, sticks) {
		vertices[v] = hackenbush.Point{X: real(at), Y: imag(at)}
	}
	for i, e := range f.Edges() {
		if first, last := sticks[i][0], sticks[i][len(sticks[i])-1]; min(e.U, e.V) == 0 {
			feet[i] = real(first + last - top(sticks[i]))
		}
	}
	return vertices, feet
}
