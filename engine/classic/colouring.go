package classic

import (
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Col and Snort, a player colours a vertex, which tints its neighbours. In Col
// nobody may colour a vertex with their own tint; in Snort, one with the other's.
var (
	col   = colouring("col", func(player game.Color) game.Color { return player })
	snort = colouring("snort", game.Color.Opposite)
)

// A graph has a mark for each vertex, and for each edge its two vertices, the lesser first.
type graph struct{ marks, edges string }

// A mark holds the tints on a vertex, as the bits game.Black and game.Red, or
// else coloured and the colour that it was given.
const (
	bothTints = byte(game.Green)
	coloured  = 4
)

func colouring(name string, barredBy func(player game.Color) game.Color) *rules.Rules[graph] {
	may := func(player game.Color, mark byte) bool { return mark&(coloured|byte(barredBy(player))) == 0 }
	// An edge matters if a move at one end can bar a move at the other.
	matters := func(a, b byte) bool {
		return may(game.Black, a) && may(barredBy(game.Black), b) || may(game.Red, a) && may(barredBy(game.Red), b)
	}
	return rules.Define(rules.Game[graph]{
		Name: name, Example: "L-.:A(-.-.-:A;-.-R)", Letters: ".LR", Concurrent: true,
		Moves: func(g graph, player game.Color) (moves []graph) {
			for v := range len(g.marks) {
				if may(player, g.marks[v]) {
					moves = append(moves, g.colour(v, player))
				}
			}
			return moves
		},
		Split:    func(parts []graph, g graph) []graph { return g.components(parts, matters) },
		Negative: graph.swapped, Size: graph.size, Small: 10,
		Parse: parseGraph, Format: graph.String, Diagram: graph.diagram,
	})
}

func inPlay(mark byte) bool { return mark < bothTints }

func (g graph) size() (count int) {
	for _, mark := range []byte(g.marks) {
		if inPlay(mark) {
			count++
		}
	}
	return count
}

func (g graph) eachEdge(yield func(u, v int) bool) {
	for i := 0; i < len(g.edges) && yield(int(g.edges[i]), int(g.edges[i+1])); i += 2 {
	}
}

func (g graph) colour(vertex int, player game.Color) graph {
	marks := []byte(g.marks)
	marks[vertex] = coloured | byte(player)
	for u, v := range g.eachEdge {
		if other := u + v - vertex; (u == vertex || v == vertex) && marks[other] < coloured {
			marks[other] |= byte(player)
		}
	}
	return graph{string(marks), g.edges}
}

func (g graph) swapped() graph {
	marks := []byte(g.marks)
	for i, mark := range marks {
		marks[i] = mark&coloured | byte(game.Color(mark&bothTints).Opposite())
	}
	return graph{string(marks), g.edges}
}

// neighbours lists, in rising order, those that each vertex has along some of the edges.
func (g graph) neighbours(keep func(a, b byte) bool) [][]int {
	lists := make([][]int, len(g.marks))
	for u, v := range g.eachEdge {
		if keep(g.marks[u], g.marks[v]) {
			lists[u], lists[v] = append(lists[u], v), append(lists[v], u)
		}
	}
	return lists
}

// components gives each part the lesser of two numberings: a path from either
// end, and any other part in the order that its vertices had, or the reverse.
func (g graph) components(parts []graph, matters func(a, b byte) bool) []graph {
	neighbours := g.neighbours(matters)
	seen := make([]bool, len(g.marks))
	for first := range seen {
		if seen[first] || !inPlay(g.marks[first]) {
			continue
		}
		order := reached(neighbours, first, seen)
		isEnd := func(v int) bool { return len(neighbours[v]) == 1 }
		end := slices.IndexFunc(order, isEnd)
		if end >= 0 && !slices.ContainsFunc(order, func(v int) bool { return len(neighbours[v]) > 2 }) {
			order = reached(neighbours, order[end], make([]bool, len(seen)))
		} else {
			slices.Sort(order)
		}
		part := g.renumbered(order, neighbours)
		slices.Reverse(order)
		if other := g.renumbered(order, neighbours); other.marks < part.marks || other.marks == part.marks && other.edges < part.edges {
			part = other
		}
		parts = append(parts, part)
	}
	return parts
}

func reached(neighbours [][]int, from int, seen []bool) []int {
	found := []int{from}
	seen[from] = true
	for i := 0; i < len(found); i++ {
		for _, v := range neighbours[found[i]] {
			if !seen[v] {
				found, seen[v] = append(found, v), true
			}
		}
	}
	return found
}

// renumbered returns the graph on some vertices, in their order, with its edges sorted.
func (g graph) renumbered(order []int, neighbours [][]int) graph {
	var number [maxVertices]byte
	marks := make([]byte, len(order))
	for i, v := range order {
		number[v], marks[i] = byte(i), g.marks[v]
	}
	var edges, later []byte
	for i, v := range order {
		later = later[:0]
		for _, w := range neighbours[v] {
			if int(number[w]) > i {
				later = append(later, number[w])
			}
		}
		slices.Sort(later)
		for _, w := range later {
			edges = append(edges, byte(i), w)
		}
	}
	return graph{string(marks), string(edges)}
}

func (g graph) diagram() rules.Diagram {
	d := rules.Diagram{Graph: true}
	for v, mark := range []byte(g.marks) {
		spot := rules.Spot{Column: v, Color: game.Color(mark & bothTints)}
		if mark >= coloured {
			spot.Shape = rules.Stone
		}
		d.Spots = append(d.Spots, spot)
	}
	for u, v := range g.eachEdge {
		d.Links = append(d.Links, [2]int{u, v})
	}
	return d
}
