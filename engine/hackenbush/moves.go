package hackenbush

import (
	"fmt"

	"hackenbush/engine/game"
)

// Legal returns the edges that a player, Black or Red, may cut.
func (f Figure) Legal(player game.Color) []int {
	var holdsUp []bool
	if f.childish {
		holdsUp = f.supports()
	}
	var legal []int
	for i := range f.Len() {
		color := f.Edge(i).Color
		if color == game.Green || color == player && (!f.childish || !holdsUp[i]) {
			legal = append(legal, i)
		}
	}
	return legal
}

// Cut returns what still stands once edge i is cut. The edges keep their
// order and labels, and the vertices their numbers and places.
func (f Figure) Cut(i int) (Figure, error) {
	switch {
	case f.Len() == 0:
		return Figure{}, fmt.Errorf("there is no edge %d: the figure is empty", i)
	case i < 0 || i >= f.Len():
		return Figure{}, fmt.Errorf("there is no edge %d: the edges count from 0 to %d", i, f.Len()-1)
	}
	var edges []Edge
	var labels []string
	for j, stands := range f.standingWithout(i) {
		if stands {
			edges = append(edges, f.Edge(j))
			if f.labels != "" {
				labels = append(labels, f.Label(j))
			}
		}
	}
	if fallen := f.Len() - 1 - len(edges); f.childish && fallen > 0 && f.Edge(i).Color != game.Green {
		return Figure{}, fmt.Errorf("childish rules forbid this cut: it would drop %s", edgeCount(fallen))
	}
	after := pack(edges).WithChildish(f.childish)
	after.labels, after.feet = packLabels(labels), f.feetWithout(i)
	if f.places != "" {
		after.places = packPlaces(f.Places(), after.vertexSet())
	}
	return after, nil
}

// Falling returns the other edges that lose the ground if edge i is cut.
func (f Figure) Falling(i int) []int {
	var falling []int
	for j, stands := range f.standingWithout(i) {
		if !stands && j != i {
			falling = append(falling, j)
		}
	}
	return falling
}

func edgeCount(n int) string {
	if n == 1 {
		return "1 edge"
	}
	return fmt.Sprintf("%d edges", n)
}

// firstFloating returns the first edge that does not reach the ground, or -1.
func (f Figure) firstFloating() int {
	if floating := f.Falling(-1); len(floating) > 0 {
		return floating[0]
	}
	return -1
}

// standingWithout tells for each edge whether it stands once one edge is gone.
func (f Figure) standingWithout(gone int) []bool {
	edges, vertices := f.Dense()
	joined := newVertexSets(vertices)
	for i, e := range edges {
		if i != gone {
			joined[joined.find(e.V)] = int32(joined.find(e.U))
		}
	}
	standing := make([]bool, len(edges))
	for i, e := range edges {
		standing[i] = i != gone && joined.find(e.U) == joined.find(0)
	}
	return standing
}

// supports tells for each edge whether cutting it drops another: whether it is
// a bridge with something on its upper end.
func (f Figure) supports() []bool {
	edges, vertices := f.Dense()
	touching := make([][]int32, vertices)
	for i, e := range edges {
		touching[e.U] = append(touching[e.U], int32(i))
		touching[e.V] = append(touching[e.V], int32(i))
	}

	// Every bridge is in the breadth-first tree.
	supports := make([]bool, len(edges))
	inTree := make([]bool, len(edges))
	depth := make([]int, vertices)
	edgeBelow := make([]int32, vertices)
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		for _, i := range touching[u] {
			if v := edges[i].U + edges[i].V - u; v != 0 && depth[v] == 0 {
				depth[v], edgeBelow[v] = depth[u]+1, i
				inTree[i], supports[i] = true, len(touching[v]) > 1
				queue = append(queue, v)
			}
		}
	}

	// Each other edge closes a cycle, on which nothing is a bridge. Vertices
	// already on a cycle are merged downwards, so no tree edge is seen twice.
	merged := newVertexSets(vertices)
	for i, e := range edges {
		for u, v := merged.find(e.U), merged.find(e.V); !inTree[i] && u != v; u = merged.find(u) {
			if depth[u] < depth[v] {
				u, v = v, u
			}
			below := edgeBelow[u]
			supports[below] = false
			merged[u] = int32(edges[below].U + edges[below].V - u)
		}
	}
	return supports
}

// vertexSets is a union-find forest: each vertex points towards its set's root.
type vertexSets []int32

func newVertexSets(vertices int) vertexSets {
	sets := make(vertexSets, vertices)
	for v := range sets {
		sets[v] = int32(v)
	}
	return sets
}

func (sets vertexSets) find(v int) int {
	for int(sets[v]) != v {
		sets[v] = sets[sets[v]]
		v = int(sets[v])
	}
	return v
}
