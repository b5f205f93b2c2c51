package layout

import (
	"cmp"
	"slices"
)

const ground = 0

// A link joins two vertices. It stands for all the edges between them.
type link [2]int

func (l link) sorted() link { return link{min(l[0], l[1]), max(l[0], l[1])} }

// A graph is a figure's shape. Each edge meets the ground at a vertex of its
// own, a foot, and only the feet are linked to the ground.
type graph struct {
	ends       []link // of each edge
	firstFoot  int    // the feet are the vertices from here on
	neighbours [][]int
	loops      []int          // how many at each vertex
	edges      map[link][]int // by sorted link
	children   [][]*block     // the blocks that stand on each vertex

	sticksInPicture int
	isSmall         bool
}

// A block is a largest piece that no single vertex cuts apart: one link, or
// links that lie on cycles together.
type block struct {
	base  int // the vertex through which it reaches the ground
	links []link
	first int // its earliest edge, which sets its place from left to right
}

func newGraph(edges []Edge, vertices int) *graph {
	g := &graph{firstFoot: vertices, neighbours: make([][]int, vertices), edges: map[link][]int{}}
	join := func(u, v int) {
		g.neighbours[u], g.neighbours[v] = append(g.neighbours[u], v), append(g.neighbours[v], u)
	}
	for i, e := range edges {
		l := link{e.U, e.V}
		if e.U == ground || e.V == ground {
			foot := len(g.neighbours)
			g.neighbours = append(g.neighbours, nil)
			join(ground, foot)
			l = link{foot, max(e.U, e.V)}
			if l[1] == ground {
				l[1] = foot
			}
		}
		if l[0] != l[1] && g.edges[l.sorted()] == nil {
			join(l[0], l[1])
		}
		g.ends, g.edges[l.sorted()] = append(g.ends, l), append(g.edges[l.sorted()], i)
	}
	g.loops = make([]int, len(g.neighbours))
	for v := range g.loops {
		g.loops[v] = len(g.edges[link{v, v}])
	}
	g.findBlocks()
	return g
}

func (g *graph) isFoot(v int) bool { return v >= g.firstFoot }

// findBlocks is Hopcroft and Tarjan's search for biconnected components.
func (g *graph) findBlocks() {
	g.children = make([][]*block, len(g.neighbours))
	depth := make([]int, len(g.neighbours))
	var open []link
	var visit func(v, parent int) (lowest int)
	visit = func(v, parent int) int {
		lowest := depth[v]
		for _, w := range g.neighbours[v] {
			if w == parent || depth[w] > depth[v] {
				continue
			}
			start := len(open)
			open = append(open, link{v, w})
			if depth[w] > 0 {
				lowest = min(lowest, depth[w])
				continue
			}
			depth[w] = depth[v] + 1
			reached := visit(w, v)
			if lowest = min(lowest, reached); reached >= depth[v] {
				g.children[v] = append(g.children[v], g.newBlock(v, open[start:]))
				open = open[:start]
			}
		}
		slices.SortStableFunc(g.children[v], func(a, b *block) int { return cmp.Compare(a.first, b.first) })
		return lowest
	}
	depth[ground] = 1
	visit(ground, -1)
}

func (g *graph) newBlock(base int, links []link) *block {
	b := &block{base: base, links: slices.Clone(links), first: len(g.ends)}
	for _, l := range links {
		if l = l.sorted(); l[0] == ground {
			l = link{l[1], g.neighbours[l[1]][len(g.neighbours[l[1]])-1]}.sorted()
			if l[0] == ground { // the foot of a loop
				l[0] = l[1]
			}
		}
		b.first = min(b.first, g.edges[l][0])
	}
	return b
}

// isStem reports a block of one link, whose far end is its tip.
func (b *block) isStem() bool { return len(b.links) == 1 }

func (b *block) tip() int { return b.links[0][1] }
