package solve

import (
	"encoding/binary"
	"hash/maphash"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
)

// A piece is a connected graph that stands on vertex 0. Under ordinary rules it
// is a block whose vertices carry games; under childish rules, a bare limb.
// A whole figure, a mountain or a jungle may be neither, and then it is not sealed.
type piece struct {
	edges    []graph.Edge
	vertices int
	childish bool

	loads    []game.Game // one for each vertex
	greens   int
	shape    []byte // spells out the rules and the edges
	hash     uint64 // of the shape and the loads
	loaded   int
	isNumber bool // plainly so: ordinary rules, no green, and numbers for loads
	places   int  // the most binary places in a load that is a number
}

// seal works out what follows from the edges and loads.
func (g *piece) seal() {
	g.greens, g.shape = 0, append(g.shape[:0], 0)
	for _, e := range g.edges {
		if e.Color == game.Green {
			g.greens++
		}
		g.shape = binary.AppendUvarint(g.shape, uint64(e.U)<<2|uint64(e.Color))
		g.shape = binary.AppendUvarint(g.shape, uint64(e.V))
	}
	if g.childish {
		g.shape[0] = 1
	}
	g.sealLoads()
}

func (g *piece) sealLoads() {
	g.hash = maphash.Bytes(seed, g.shape)
	g.loaded, g.places, g.isNumber = 0, 0, g.greens == 0 && !g.childish
	for v, load := range g.loads {
		if load != (game.Game{}) {
			x, ok := load.Number()
			g.hash += hashOf(load) * uint64(2*v+1)
			g.loaded++
			g.places, g.isNumber = max(g.places, x.Exponent()), g.isNumber && ok
		}
	}
}

// reload makes g a copy of other, with new loads that change writes.
func (g *piece) reload(other *piece, change func(loads []game.Game)) *piece {
	loads := append(g.loads[:0], other.loads...)
	change(loads)
	*g = *other
	g.loads = loads
	g.sealLoads()
	return g
}

// cycles returns how many edges g has beyond those of a tree.
func (g *piece) cycles() int { return len(g.edges) + 1 - g.vertices }

// formula returns the value of a piece that needs no search.
func (w *worker) formula(g *piece) (value game.Game, found bool) {
	color := g.edges[0].Color
	switch {
	case g.childish && g.greens == len(g.edges):
		return w.reduced(&piece{edges: g.edges, vertices: g.vertices}, -1), true
	case g.childish && g.greens == 0 && g.cycles() == 0:
		if value, found = w.childishStalk(g); found {
			return value, true
		}
	}
	switch {
	case slices.ContainsFunc(g.edges, func(e graph.Edge) bool { return e.Color != color }):
		return value, false
	case color == game.Green:
		return fuse(g)
	}
	// One player has every move, and can make them all.
	p := player(color - game.Black)
	moves := int64(len(g.edges))
	for _, load := range g.loads {
		x, ok := load.Number()
		more, whole := p.toward(x).Scaled(0)
		if !ok || !whole || more < 0 {
			return value, false
		}
		moves += more
	}
	return w.integer(moves * p.sign()), true
}

// fuse merges the vertices of a green block, which makes each edge a loop worth *.
func fuse(g *piece) (value game.Game, found bool) {
	sum := uint64(len(g.edges) % 2)
	for _, load := range g.loads {
		n, ok := load.Nimber()
		if !ok {
			return value, false
		}
		sum ^= n
	}
	return game.Nimber(sum), true
}

// childishStalk solves a red-black tree that has no branch, where only the top
// stick can be cut.
func (w *worker) childishStalk(g *piece) (value game.Game, found bool) {
	f := w.push(len(g.edges))
	defer w.pop()
	f.Split(g.edges, g.vertices, -1, graph.Blocks, w.pause)
	var top, worth int64
	for _, part := range f.Parts {
		e := g.edges[f.Members(part)[0]]
		if int64(part.Root) != top {
			return value, false
		}
		top ^= int64(e.U ^ e.V)
		sign := player(e.Color - game.Black).sign()
		worth = sign * max(sign*worth+1, 0)
	}
	return w.integer(worth), true
}
