// Package hackenbush builds, reads, plays and solves Hackenbush figures.
//
// A figure is a graph of black, red and green edges that stands on the ground,
// which is vertex 0. Black cuts black or green edges and Red cuts red or green
// ones; whatever then no longer reaches the ground falls; who cannot move loses.
package hackenbush

import (
	"encoding/binary"
	"fmt"
	"slices"

	"hackenbush/engine/game"
)

// MaxEdges is the size of the largest figure.
const MaxEdges = 4_000_000

// maxVertex is the largest integer that every JSON reader keeps exactly.
const maxVertex = 1<<53 - 1

var errTooManyEdges = fmt.Errorf("a figure can have at most %d edges", MaxEdges)

// An Edge is one stick, between vertices U and V. They may be the same vertex.
type Edge struct {
	U, V  int
	Color game.Color
}

// A Figure is an immutable graph whose edges all reach the ground. The zero
// value is the empty figure. Two figures are == when they have the same edges
// in the same order, and the same rules, labels and places.
type Figure struct {
	// Everything is packed into strings, which makes a Figure comparable.
	edges    string
	labels   string
	places   string
	feet     string
	childish bool
}

// edgeBytes is the size of a packed edge: two vertices and a colour.
const edgeBytes = 8 + 8 + 1

// New returns the figure with these edges, which are numbered from 0 in the
// order given. Vertex numbers need not be consecutive.
func New(edges ...Edge) (Figure, error) {
	if len(edges) > MaxEdges {
		return Figure{}, errTooManyEdges
	}
	for i, e := range edges {
		switch {
		case e.Color != game.Black && e.Color != game.Red && e.Color != game.Green:
			return Figure{}, fmt.Errorf("edge %d has no colour: it must be black, red or green", i)
		case min(e.U, e.V) < 0:
			return Figure{}, fmt.Errorf("edge %d touches vertex %d, but vertices count up from 0, the ground", i, min(e.U, e.V))
		case max(e.U, e.V) > maxVertex:
			return Figure{}, fmt.Errorf("edge %d touches vertex %d, but the highest vertex is %d", i, max(e.U, e.V), maxVertex)
		}
	}
	f := pack(edges)
	if i := f.firstFloating(); i >= 0 {
		return Figure{}, fmt.Errorf("edge %d, from vertex %d to vertex %d, does not reach the ground (vertex 0)", i, edges[i].U, edges[i].V)
	}
	return f, nil
}

// Stalk returns a path of edges with these colours, from the ground up.
func Stalk(colors ...game.Color) (Figure, error) {
	edges := make([]Edge, len(colors))
	for i, color := range colors {
		edges[i] = Edge{i, i + 1, color}
	}
	return New(edges...)
}

// pack trusts its edges.
func pack(edges []Edge) Figure {
	data := make([]byte, 0, len(edges)*edgeBytes)
	for _, e := range edges {
		data = binary.LittleEndian.AppendUint64(data, uint64(e.U))
		data = binary.LittleEndian.AppendUint64(data, uint64(e.V))
		data = append(data, byte(e.Color))
	}
	return Figure{edges: string(data)}
}

func wordAt(packed string, offset int) uint64 {
	return binary.LittleEndian.Uint64([]byte(packed[offset : offset+8]))
}

// Len returns the number of edges.
func (f Figure) Len() int { return len(f.edges) / edgeBytes }

// Edge returns edge i. Like an index, it panics unless 0 ≤ i < f.Len().
func (f Figure) Edge(i int) Edge {
	at := i * edgeBytes
	return Edge{int(wordAt(f.edges, at)), int(wordAt(f.edges, at+8)), game.Color(f.edges[at+16])}
}

// Edges returns the edges in order.
func (f Figure) Edges() []Edge {
	edges := make([]Edge, f.Len())
	for i := range edges {
		edges[i] = f.Edge(i)
	}
	return edges
}

// Dense returns the edges in order, with their vertices renumbered from 0, the
// ground, to vertices-1 in order of first appearance.
func (f Figure) Dense() (edges []Edge, vertices int) {
	edges = f.Edges()
	vertices = 1
	// A slice serves the usual small numbers; a map, the rest.
	small := make([]int32, 2*len(edges)+1)
	large := map[int]int{}
	renumber := func(v int) int {
		switch {
		case v == 0:
			return 0
		case v < len(small):
			if small[v] == 0 {
				small[v] = int32(vertices)
				vertices++
			}
			return int(small[v])
		case large[v] == 0:
			large[v] = vertices
			vertices++
		}
		return large[v]
	}
	for i, e := range edges {
		edges[i].U = renumber(e.U)
		edges[i].V = renumber(e.V)
	}
	return edges, vertices
}

// IsChildish reports whether a black or red edge may be cut only if nothing
// else falls. A green edge may always be cut.
func (f Figure) IsChildish() bool { return f.childish }

// WithChildish returns f under childish rules, or under ordinary ones.
func (f Figure) WithChildish(childish bool) Figure {
	f.childish = childish
	return f
}

// Neg returns f with black and red swapped, whose value is the negative of f's.
func (f Figure) Neg() Figure {
	edges := f.Edges()
	for i, e := range edges {
		if e.Color != game.Green {
			edges[i].Color = e.Color.Opposite()
		}
	}
	f.edges = pack(edges).edges
	return f
}

// Graft returns f with each of the tops standing on one of its vertices; at
// vertex 0 they stand beside it. Their edges follow f's, and their other
// vertices are numbered on from f's highest. The result has f's rules and
// everyone's labels. It has no places, as those would no longer fit together.
func (f Figure) Graft(vertex int, tops ...Figure) (Figure, error) {
	edges := f.Edges()
	if vertex != 0 && !slices.ContainsFunc(edges, func(e Edge) bool { return e.U == vertex || e.V == vertex }) {
		return Figure{}, fmt.Errorf("the figure has no vertex %d", vertex)
	}
	highest := 0
	for _, e := range edges {
		highest = max(highest, e.U, e.V)
	}
	labelled := f.labels != ""
	for _, top := range tops {
		if len(edges)+top.Len() > MaxEdges {
			return Figure{}, errTooManyEdges
		}
		more, vertices := top.Dense()
		if highest+vertices-1 > maxVertex {
			return Figure{}, fmt.Errorf("there are no vertex numbers left above %d", highest)
		}
		moved := func(v int) int {
			if v == 0 {
				return vertex
			}
			return highest + v
		}
		for _, e := range more {
			edges = append(edges, Edge{moved(e.U), moved(e.V), e.Color})
		}
		highest += vertices - 1
		labelled = labelled || top.labels != ""
	}
	grafted := pack(edges).WithChildish(f.childish)
	if labelled {
		labels := f.Labels()
		for _, top := range tops {
			labels = append(labels, top.Labels()...)
		}
		grafted.labels = packLabels(labels)
	}
	return grafted, nil
}
