// Package layout places a figure's sticks as a person would: on the ground and
// above it, with few crossings, and the same each time.
//
// A figure is split into blocks. Stems branch like a tidy tree; cycles, wheels
// and grids take their regular shapes; any other block is relaxed by stress
// majorization and then untangled by a seeded search. What stands on a block
// is turned toward the free room around it. Colours play no part.
package layout

import (
	"math"
	"slices"
)

// An Edge joins two vertices. Vertex 0 is the ground.
type Edge struct{ U, V int }

// A Stick is the line of one edge: two points if it is straight, and otherwise
// a chain of cubic Bézier curves.
type Stick []Point

// Trace returns points along the stick, from one end to the other.
func (s Stick) Trace() []Point {
	const steps = 8
	if len(s) == 2 {
		return s
	}
	var points []Point
	count := steps * (len(s) / 3)
	for i := range count + 1 {
		at, _ := s.At(float64(i) / float64(count))
		points = append(points, at)
	}
	return points
}

// At returns the point a fraction of the way along the stick, and the stick's
// direction there.
func (s Stick) At(fraction float64) (at, direction Point) {
	points := slices.Clone(s)
	if curves := len(s) / 3; curves > 0 {
		i := min(int(fraction*float64(curves)), curves-1)
		points, fraction = points[3*i:3*i+4], fraction*float64(curves)-float64(i)
	}
	for n := len(points) - 1; n > 0; n-- {
		direction = points[1] - points[0]
		for i := range n {
			points[i] += times(points[i+1]-points[i], fraction)
		}
	}
	if length(direction) < margin {
		return points[0], up
	}
	return points[0], times(direction, 1/length(direction))
}

// gap is the room between neighbouring parts of a figure.
const gap = 0.75

// Arrange returns a stick for each edge of a connected graph on the vertices
// from 0 to vertices-1. Vertices with places keep them, up to scale.
// The search for a tidy layout is shared with so many other sticks in the picture.
func Arrange(edges []Edge, vertices int, places map[int]Point, others int) []Stick {
	return newGraph(edges, vertices).arrange(places, others)
}

// ArrangeSmall is Arrange for a thumbnail, which comes by the dozen and is too
// small to show the finer points. It spends much less on a large tangle.
func ArrangeSmall(edges []Edge, vertices int, places map[int]Point, others int) []Stick {
	g := newGraph(edges, vertices)
	g.isSmall = true
	return g.arrange(places, others)
}

func (g *graph) arrange(places map[int]Point, others int) []Stick {
	g.sticksInPicture = len(g.ends) + others
	at := make([]Point, len(g.neighbours))
	var plants []part
	for _, b := range g.children[ground] {
		plants = append(plants, g.plant(b))
	}
	free, right := plants, -gap
	if len(places) > 0 {
		free, right = g.obey(plants, places, at)
	}
	for _, p := range free {
		low, high := p.bounds()
		p.move(1, complex(right+gap-real(low), 0))
		right += gap + real(high-low)
		p.store(at)
	}
	return g.sticks(at)
}

// plant lays out all that stands on one block of the ground.
func (g *graph) plant(b *block) part {
	if !b.isStem() {
		return g.body(b)
	}
	if path := g.stalk(b.tip()); len(path) > longStalk {
		return switchbacks(path)
	}
	return g.crown(b.tip())
}

// longStalk is the most vertices of a stalk that is drawn straight.
const longStalk = 41

// stalk returns the vertices above a foot if they form one plain path.
func (g *graph) stalk(foot int) []int {
	path := []int{foot}
	for v := foot; g.loops[v] == 0; {
		switch above := g.children[v]; {
		case len(above) == 0:
			return path
		case len(above) > 1 || !above[0].isStem():
			return nil
		default:
			v = above[0].tip()
			path = append(path, v)
		}
	}
	return nil
}

// switchbacks winds a long stalk upward like a mountain road.
func switchbacks(path []int) part {
	width := int(math.Sqrt(float64(len(path)))*1.3) + 1
	p := part{vertices: path, at: []Point{0}}
	for i := range len(path) - 1 {
		row, column := i/width, i%width
		if row%2 == 1 {
			column = width - 1 - column
		}
		p.at = append(p.at, complex(float64(column), float64(row+1)))
		p.segments = append(p.segments, segment{p.at[i], p.at[i+1]})
	}
	return p
}
