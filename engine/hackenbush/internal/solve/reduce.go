package solve

import (
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/tally"
)

// A reduction is a position with all but its hardest piece worked out. From the
// ground up come the sticks of the spine, and then rest beside the core.
type reduction struct {
	spine []stick
	rest  game.Game
	core  *piece // if nil, there is no spine, and rest is the value
}

// A stick has a game beside it, on the same vertex.
type stick struct {
	color  game.Color
	beside game.Game
}

// valueWith returns the value of r, given that of its core.
func (r *reduction) valueWith(w *worker, core game.Game) game.Game {
	value := w.add(r.rest, core)
	for _, s := range slices.Backward(r.spine) {
		value = w.add(s.beside, w.carry(s.color, value))
	}
	return value
}

func (r *reduction) settle(w *worker, core game.Game) {
	*r = reduction{spine: r.spine[:0], rest: r.valueWith(w, core)}
}

// An amount is what stands on a vertex: a game plus a tally, which may be nil.
type amount struct {
	game  game.Game
	tally *tally.Tally
}

// In a graph with more edges than this, numbers and nimbers are kept as tallies.
const tallyEdges = 32

// reduced returns the value of g once the edge at index gone, unless that is negative, is cut.
func (w *worker) reduced(g *piece, gone int) game.Game {
	value := w.reduce(w.push(len(g.edges)), g, gone, false).rest
	w.pop()
	return value
}

// reduce works out what stands of g from the top down: each part becomes a load
// on the one below. If lazy, it leaves a core. The result lives in f.
func (w *worker) reduce(f *frame, g *piece, gone int, lazy bool) *reduction {
	f.Split(g.edges, g.vertices, gone, graph.Grain(g.childish), w.pause)
	f.amounts, f.local = graph.Resized(f.amounts, g.vertices), graph.Resized(f.local, g.vertices)
	for v, load := range g.loads {
		f.amounts[v].game = load
	}
	f.reduction = reduction{spine: f.spine[:0]}
	core := -1
	if lazy {
		core = f.findCore(g, w.pause)
	}
	for i, part := range slices.Backward(f.Parts) {
		w.pause(part.Len())
		if core >= 0 && f.heaviest[part.Root].spared && int(f.heaviest[part.Root].part) == i {
			continue
		}
		value, below := w.partValue(f, g, part), &f.amounts[part.Root]
		*below = amount{w.add(below.game, value.game), below.tally.Plus(value.tally)}
	}
	v := int32(0)
	if core >= 0 {
		for v != f.Parts[core].Root {
			e := g.edges[f.Members(f.Parts[f.heaviest[v].part])[0]]
			f.spine = append(f.spine, stick{e.Color, w.gameOf(f.amounts[v])})
			v ^= e.U ^ e.V
		}
		f.core = w.takeOut(f, g, f.Parts[core], -1)
	}
	f.rest = w.gameOf(f.amounts[v])
	return &f.reduction
}

// heaviest names the part on a vertex that has the most edges, with those above it.
type heaviest struct {
	part, edges int32
	total       int32 // of all the parts on the vertex
	spared      bool
}

// findCore follows the heaviest parts up from the ground, past any sticks, and
// spares them. It returns the part where that ends, or -1.
func (f *frame) findCore(g *piece, pause func(int)) int {
	f.heaviest = graph.Resized(f.heaviest, g.vertices)
	for i, part := range slices.Backward(f.Parts) {
		graph.Pace(i, pause)
		edges := int32(part.Len())
		for _, member := range f.Members(part) {
			for _, v := range [2]int32{g.edges[member].U, g.edges[member].V} {
				if v != part.Root {
					edges += f.heaviest[v].total
					f.heaviest[v].total = 0
				}
			}
		}
		h := &f.heaviest[part.Root]
		if h.total += edges; edges > h.edges {
			h.part, h.edges = int32(i), edges
		}
	}
	const longestSpine = 64
	for v, length := int32(0), 0; f.heaviest[v].edges > 1 && length <= longestSpine; length++ {
		h := &f.heaviest[v]
		h.spared = true
		members := f.Members(f.Parts[h.part])
		if len(members) > 1 {
			return int(h.part)
		}
		v ^= g.edges[members[0]].U ^ g.edges[members[0]].V
	}
	return -1
}

// partValue returns the value of a part with its loads, which it uses up.
func (w *worker) partValue(f *frame, g *piece, part graph.Part) amount {
	large := len(g.edges) > tallyEdges
	if members := f.Members(part); len(members) == 1 {
		var load amount
		e := g.edges[members[0]]
		if e.U != e.V {
			load = f.amounts[e.U^e.V^part.Root]
		}
		if large && load == (amount{}) {
			load.tally = new(tally.Tally)
		}
		if load.game == (game.Game{}) && load.tally != nil && putOn(e.Color, load.tally) {
			return load
		}
		return amountOf(w.carry(e.Color, w.gameOf(load)), large)
	}
	long := int32(-1)
	if large {
		long = f.longestLoad(g, part)
	}
	block := w.takeOut(f, g, part, long)
	if long >= 0 {
		t := f.amounts[long].tally
		v := slices.Index(f.origins, long)
		if block.isNumber && w.passThrough(block, v, t) {
			return amount{tally: t}
		}
		block.loads[v] = w.gameOf(f.amounts[long])
		block.sealLoads()
	}
	return amountOf(w.sharedValue(block), large)
}

// putOn makes t the value of a stick that carries it, if that is a tally.
func putOn(color game.Color, t *tally.Tally) bool {
	switch {
	case color == game.Black:
		t.OnBlack()
	case color == game.Red:
		t.OnRed()
	case t.IsNimber():
		t.Star++
	default:
		return false
	}
	return true
}

func amountOf(g game.Game, asTally bool) amount {
	if asTally {
		if x, ok := g.Number(); ok {
			return amount{tally: tally.Of(x)}
		}
		if n, ok := g.Nimber(); ok {
			return amount{tally: &tally.Tally{Star: n}}
		}
	}
	return amount{game: g}
}

func (w *worker) gameOf(a amount) game.Game {
	if a.tally != nil && !a.tally.IsNimber() {
		a.game = w.add(a.game, game.Number(a.tally.Number()))
	}
	if a.tally != nil && a.tally.Star != 0 {
		a.game = w.add(a.game, game.Nimber(a.tally.Star))
	}
	return a.game
}

// longestLoad returns the vertex of a part that carries the longest number, or
// -1 if none is long.
func (f *frame) longestLoad(g *piece, part graph.Part) int32 {
	long, places := int32(-1), coarsePlaces
	for _, member := range f.Members(part) {
		for _, v := range [2]int32{g.edges[member].U, g.edges[member].V} {
			a := f.amounts[v]
			if v != part.Root && a.tally != nil && a.tally.Places() > places && a.tally.Star == 0 && a.game == (game.Game{}) {
				long, places = v, a.tally.Places()
			}
		}
	}
	return long
}

// takeOut returns a part as a piece of its own, with all of its loads but that
// on the vertex bare. Its vertices are numbered in order of appearance.
func (w *worker) takeOut(f *frame, g *piece, part graph.Part, bare int32) *piece {
	out := &f.part
	out.edges, out.loads = slices.Grow(out.edges[:0], part.Len()), append(out.loads[:0], game.Game{})
	f.origins = append(f.origins[:0], part.Root)
	renumber := func(v int32) int32 {
		if v == part.Root {
			return 0
		}
		// A vertex is the root of all its parts but one, so this is done once.
		if f.local[v] == 0 {
			f.local[v] = int32(len(f.origins))
			f.origins, out.loads = append(f.origins, v), append(out.loads, game.Game{})
			if v != bare {
				out.loads[f.local[v]] = w.gameOf(f.amounts[v])
			}
		}
		return f.local[v]
	}
	for i, member := range f.Members(part) {
		graph.Pace(i, w.pause)
		e := g.edges[member]
		e.U, e.V = renumber(e.U), renumber(e.V)
		out.edges = append(out.edges, e)
	}
	out.vertices, out.childish = len(out.loads), g.childish
	out.seal()
	return out
}
