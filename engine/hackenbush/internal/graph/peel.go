package graph

import (
	"hackenbush/engine/game"
)

// A Branch is an edge of a tree, with Top the end further from the root.
type Branch struct {
	Top, Base int32
	Color     game.Color
}

// Peel lists the edges of a tree, each after all that stand on it. If the graph
// has a cycle, it leaves out those that are on one or under one.
//
// On a huge graph it is several times faster than a [Splitter], whose every
// step waits for memory.
func Peel(edges []Edge, vertices int, pause func(int)) []Branch {
	// Once a vertex has one edge left, the xor of its edges is that edge.
	type ends struct{ count, xor int32 }
	at := make([]ends, vertices)
	link := func(from, to int32, color game.Color, change int32) {
		at[from].count += change
		at[from].xor ^= to<<2 | int32(color)
	}
	for i, e := range edges {
		Pace(i, pause)
		link(e.U, e.V, e.Color, 1)
		link(e.V, e.U, e.Color, 1)
	}
	branches := make([]Branch, 0, len(edges))
	for start := int32(vertices) - 1; start > 0; start-- {
		for v := start; v >= start && at[v].count == 1; {
			Pace(len(branches), pause)
			b := Branch{v, at[v].xor >> 2, game.Color(at[v].xor & 3)}
			branches, at[v].count, v = append(branches, b), 0, b.Base
			link(b.Base, b.Top, b.Color, -1)
		}
	}
	return branches
}

// Span divides the edges of a connected graph into a spanning tree, as Peel
// lists it, and the chords. It also marks the tops of the branches that are on no cycle.
func Span(edges []Edge, vertices int, pause func(int)) (branches []Branch, chords []Edge, onBridge []bool) {
	tree, joined := make([]Edge, 0, vertices), Sets(nil).Reset(vertices)
	for i, e := range edges {
		if Pace(i, pause); joined.Join(e.U, e.V) {
			tree = append(tree, e)
		} else {
			chords = append(chords, e)
		}
	}
	branches = Peel(tree, vertices, pause)

	// The vertices above each one get a range of numbers. Its branch is a bridge if no chord leads out of that.
	type span struct{ first, size int32 }
	spans := make([]span, vertices)
	for i, b := range branches {
		Pace(i, pause)
		top, base := &spans[b.Top], &spans[b.Base]
		top.size++
		top.first, base.size = base.size+1, base.size+top.size
	}
	type reach struct{ low, high int32 }
	reaches := make([]reach, vertices)
	for i := len(branches) - 1; i >= 0; i-- {
		Pace(i, pause)
		b := branches[i]
		first := spans[b.Top].first + spans[b.Base].first
		spans[b.Top].first, reaches[b.Top] = first, reach{first, first}
	}
	widen := func(v, low, high int32) { reaches[v] = reach{min(reaches[v].low, low), max(reaches[v].high, high)} }
	for i, e := range chords {
		Pace(i, pause)
		widen(e.U, spans[e.V].first, spans[e.V].first)
		widen(e.V, spans[e.U].first, spans[e.U].first)
	}
	onBridge = make([]bool, vertices)
	for i, b := range branches {
		Pace(i, pause)
		r, s := reaches[b.Top], spans[b.Top]
		onBridge[b.Top] = r.low >= s.first && r.high < s.first+s.size
		widen(b.Base, r.low, r.high)
	}
	return branches, chords, onBridge
}
