package loopy

import (
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

const (
	left = iota
	right
)

var players = [2]game.Color{left: game.Black, right: game.Red}

// A vertex has Left's options and Right's. The lists are replaced, never changed in place.
type vertex [2][]int

// A graph is a set of positions. Where it stands for one game, that is its last vertex.
type graph []vertex

const bytesPerVertex, bytesPerEdge = 256, 16

func (g graph) root() int { return len(g) - 1 }

func (g *graph) add(a *allowance.Allowance, v vertex) int {
	a.Spend(bytesPerVertex + bytesPerEdge*(len(v[left])+len(v[right])))
	*g = append(*g, v)
	return g.root()
}

// include adds a copy of h, and returns the vertex of its game.
func (g *graph) include(a *allowance.Allowance, h graph) int {
	offset := len(*g)
	for _, v := range h {
		g.add(a, v.mapped(func(option int) int { return option + offset }))
	}
	return g.root()
}

func (v vertex) mapped(to func(int) int) (w vertex) {
	for side, options := range v {
		for _, option := range options {
			w[side] = append(w[side], to(option))
		}
		slices.Sort(w[side])
		w[side] = slices.Compact(w[side])
	}
	return w
}

func (v vertex) options() []int { return slices.Concat(v[left], v[right]) }

func (g graph) neg() graph {
	h := make(graph, len(g))
	for i, v := range g {
		h[i] = vertex{v[right], v[left]}
	}
	return h
}

// explore returns the graph of all that can follow start, and the states in the order of its vertices.
func explore[S comparable](a *allowance.Allowance, start S, moves func(S, int) []S) (graph, []S) {
	states, index := []S{start}, map[S]int{start: 0}
	var g graph
	for i := 0; i < len(states); i++ {
		var v vertex
		for side := range v {
			for _, next := range moves(states[i], side) {
				if _, seen := index[next]; !seen {
					index[next], states = len(states), append(states, next)
				}
				v[side] = append(v[side], index[next])
			}
		}
		g.add(a, v)
	}
	g, _, originals := g.followers(a, 0)
	ordered := make([]S, len(g))
	for i, original := range originals {
		ordered[i] = states[original]
	}
	return g, ordered
}

func sum(a *allowance.Allowance, g, h graph) graph {
	both, _ := explore(a, [2]int{g.root(), h.root()}, func(at [2]int, side int) (next [][2]int) {
		for _, option := range g[at[0]][side] {
			next = append(next, [2]int{option, at[1]})
		}
		for _, option := range h[at[1]][side] {
			next = append(next, [2]int{at[0], option})
		}
		return next
	})
	return both
}

// maxShortPositions bounds a short game that meets a loopy one, since it is then
// spelt out: the integer n has n + 1 positions.
const maxShortPositions = 2000

func graphOf(a *allowance.Allowance, short game.Game) graph {
	positions := 0
	g, _ := explore(a, short, func(g game.Game, side int) []game.Game {
		if positions += side; positions > maxShortPositions {
			text, _ := short.Brief(game.ASCII, 60)
			allowance.Check(fmt.Errorf("%w: beside a loopy game a value may have %d positions, and %s has more", game.ErrTooLarge, maxShortPositions, text))
		}
		return allowance.Must(g.Options(a.Context, players[side]))
	})
	return g
}

// A span is a run of vertices, from its first to the one before its end.
type span struct{ first, end int }

// followers returns the part of g that the roots can reach, with the number that
// each vertex has in g. Its strongly connected components are runs of vertices,
// and no move leads to a later one. A single root comes last. This is Tarjan's algorithm.
func (g graph) followers(a *allowance.Allowance, roots ...int) (part graph, components []span, originals []int) {
	type visit struct {
		vertex, low int
		options     []int
	}
	var path []visit
	var waiting []int
	depth, placed := map[int]int{}, map[int]int{} // in waiting, and in part
	enter := func(v int) {
		a.Step()
		depth[v] = len(waiting)
		path, waiting = append(path, visit{v, len(waiting), g[v].options()}), append(waiting, v)
	}
	for _, root := range roots {
		if _, seen := depth[root]; !seen {
			enter(root)
		}
		for len(path) > 0 {
			at := &path[len(path)-1]
			if len(at.options) > 0 {
				next := at.options[0]
				at.options = at.options[1:]
				if d, seen := depth[next]; !seen {
					enter(next)
				} else if _, done := placed[next]; !done {
					at.low = min(at.low, d)
				}
				continue
			}
			path = path[:len(path)-1]
			if at.low < depth[at.vertex] {
				path[len(path)-1].low = min(path[len(path)-1].low, at.low)
				continue
			}
			first := len(originals)
			for _, v := range slices.Backward(waiting[at.low:]) {
				placed[v], originals = len(originals), append(originals, v)
			}
			waiting, components = waiting[:at.low], append(components, span{first, len(originals)})
		}
	}
	for _, v := range originals {
		part = append(part, g[v].mapped(func(option int) int { return placed[option] }))
	}
	return part, components, originals
}

// settle sweeps over the vertices until a whole sweep changes nothing.
func settle(a *allowance.Allowance, vertices span, update func(v int) (changed bool)) {
	for again := true; again; {
		again = false
		for v := vertices.first; v < vertices.end; v++ {
			a.Step()
			again = update(v) || again
		}
	}
}

// endings tells, for each vertex and starter, whether alternating play must end.
func (g graph) endings(a *allowance.Allowance) [][2]bool {
	ends := make([][2]bool, len(g))
	settle(a, span{0, len(g)}, func(v int) bool {
		before := ends[v]
		for side, options := range g[v] {
			ends[v][side] = !slices.ContainsFunc(options, func(option int) bool { return !ends[option][1-side] })
		}
		return ends[v] != before
	})
	return ends
}

// throughout tells which vertices have a property in all their followers.
func (g graph) throughout(a *allowance.Allowance, has func(v int) bool) []bool {
	all := make([]bool, len(g))
	for v := range g {
		all[v] = has(v)
	}
	lacks := func(option int) bool { return !all[option] }
	settle(a, span{0, len(g)}, func(v int) bool {
		if all[v] && (slices.ContainsFunc(g[v][left], lacks) || slices.ContainsFunc(g[v][right], lacks)) {
			all[v] = false
			return true
		}
		return false
	})
	return all
}

// stoppers tells the vertices from which no follower allows endless alternating play.
func (g graph) stoppers(a *allowance.Allowance) []bool {
	ends := g.endings(a)
	return g.throughout(a, func(v int) bool { return ends[v][left] && ends[v][right] })
}

// loopFree tells the vertices that reach no cycle. In the order of followers,
// every cycle has a move that does not lead to an earlier vertex.
func (g graph) loopFree(a *allowance.Allowance) []bool {
	return g.throughout(a, func(v int) bool {
		return !slices.ContainsFunc(g[v].options(), func(option int) bool { return option >= v })
	})
}

// shortValues returns the values of the vertices that reach no cycle.
func (g graph) shortValues(a *allowance.Allowance) map[int]game.Game {
	values, calculator := map[int]game.Game{}, game.NewCalculator(a.Context)
	for v, isShort := range g.loopFree(a) {
		if isShort {
			var options [2][]game.Game
			for side := range options {
				for _, option := range g[v][side] {
					options[side] = append(options[side], values[option])
				}
			}
			values[v] = allowance.Must(calculator.New(options[left], options[right]))
		}
	}
	return values
}
