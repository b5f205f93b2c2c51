// Package graph takes figures apart into the blocks that can be solved alone.
package graph

import (
	"slices"

	"hackenbush/engine/game"
)

// An Edge joins two vertices, which count from 0, the root. Its ID is its
// number in the figure that it came from.
type Edge struct {
	U, V, ID int32
	Color    game.Color
}

// A Part is a block or a limb. It meets what lies below it only at Root.
type Part struct {
	Root       int32
	start, end int32
}

// Len returns the number of edges in p.
func (p Part) Len() int { return int(p.end - p.start) }

// A Grain says how finely to split.
type Grain bool

const (
	Blocks Grain = false // at every cut vertex
	Limbs  Grain = true  // at the root alone
)

// A Splitter splits graphs, reusing its memory. It needs no recursion.
type Splitter struct {
	// Parts lists each part before those that stand on it.
	Parts []Part

	vertices []vertex
	links    []link  // two for each edge
	visited  []int32 // the vertices in depth-first order
	partOf   []int32 // of each edge, or -1 if it does not stand
	members  []int32
}

type vertex struct {
	link       int32 // 1 + the next link to follow
	order, low int32 // 0 until visited
	parent     int32
	part       int32
}

type link struct{ to, next int32 }

// Resized returns n zeros, in the memory of list if there is room.
func Resized[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	clear(list[:n])
	return list[:n]
}

// stride is how many steps pass between calls of pause.
const stride = 1 << 14

// Split finds the parts of what stands once the edge at index gone, unless that
// is negative, is cut. On a large graph it calls pause now and then.
func (s *Splitter) Split(edges []Edge, vertices, gone int, grain Grain, pause func(steps int)) {
	s.vertices, s.links = Resized(s.vertices, vertices), Resized(s.links, 2*len(edges))
	for i, e := range edges {
		if i != gone {
			u, v := &s.vertices[e.U], &s.vertices[e.V]
			s.links[2*i], u.link = link{e.V, u.link}, int32(2*i+1)
			s.links[2*i+1], v.link = link{e.U, v.link}, int32(2*i+2)
		}
		Pace(i, pause)
	}
	s.explore(pause)
	s.startParts(grain, pause)
	s.sortEdges(edges, gone, grain, pause)
}

// Pace calls pause at long intervals of a loop that counts its steps.
func Pace(step int, pause func(int)) {
	if step%stride == stride-1 {
		pause(stride)
	}
}

// explore numbers the vertices depth first, and finds for each the earliest
// that is next to its subtree.
func (s *Splitter) explore(pause func(int)) {
	s.visited = append(slices.Grow(s.visited[:0], len(s.vertices)), 0)
	s.vertices[0].order = 1
	for at, step := int32(0), 0; ; step++ {
		Pace(step, pause)
		v := &s.vertices[at]
		if v.link == 0 {
			if at == 0 {
				return
			}
			at = v.parent
			s.vertices[at].low = min(s.vertices[at].low, v.low)
			continue
		}
		l := s.links[v.link-1]
		v.link = l.next
		if next := &s.vertices[l.to]; next.order != 0 {
			v.low = min(v.low, next.order)
		} else {
			s.visited = append(s.visited, l.to)
			next.order, next.low, next.parent = int32(len(s.visited)), v.order, at
			at = l.to
		}
	}
}

func (s *Splitter) startParts(grain Grain, pause func(int)) {
	s.Parts = s.Parts[:0]
	for i, at := range s.visited[1:] {
		Pace(i, pause)
		v := &s.vertices[at]
		parent := &s.vertices[v.parent]
		v.part = parent.part
		if v.parent == 0 || grain == Blocks && v.low >= parent.order {
			v.part = int32(len(s.Parts))
			s.Parts = append(s.Parts, Part{Root: v.parent})
		}
	}
}

// sortEdges keeps the edges of a part in their order, so that a position is
// written the same way whichever cuts led to it.
func (s *Splitter) sortEdges(edges []Edge, gone int, grain Grain, pause func(int)) {
	s.partOf, s.members = Resized(s.partOf, len(edges)), Resized(s.members, len(edges))
	for i, e := range edges {
		Pace(i, pause)
		u, v := &s.vertices[e.U], &s.vertices[e.V]
		part := u.part
		switch {
		case i == gone || u.order == 0:
			s.partOf[i] = -1
			continue
		case e.U == e.V && (e.U == 0 || grain == Blocks):
			part = int32(len(s.Parts))
			s.Parts = append(s.Parts, Part{Root: e.U})
		case v.order > u.order:
			part = v.part
		}
		s.partOf[i] = part
		s.Parts[part].end++
	}
	start := int32(0)
	for i := range s.Parts {
		p := &s.Parts[i]
		p.start, p.end, start = start, start, start+p.end
	}
	for i, part := range s.partOf {
		Pace(i, pause)
		if part >= 0 {
			s.members[s.Parts[part].end] = int32(i)
			s.Parts[part].end++
		}
	}
}

// Members returns the indexes of the edges of p, in rising order.
func (s *Splitter) Members(p Part) []int32 { return s.members[p.start:p.end] }
