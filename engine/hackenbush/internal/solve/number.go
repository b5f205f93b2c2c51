package solve

import (
	"errors"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/redblack"
	"hackenbush/engine/hackenbush/internal/tally"
)

// This file is about what package redblack searches: red-black blocks whose loads
// are numbers, and childish red-black limbs.

// A load with more binary places than this is rounded before any search.
const coarsePlaces = 10

// blockOf returns the black and red edges of g and the numbers on it, by the
// figure's names for the vertices. It is good until the next call.
func (w *worker) blockOf(g *piece) *redblack.Block {
	b := &w.block
	b.Edges, b.Loads, b.Childish = b.Edges[:0], b.Loads[:0], g.childish
	var named [redblack.MaxEdges]bool
	for _, e := range g.edges {
		u, v := w.figure.Names(e.ID)
		if u == v {
			v = -1 - int(e.ID) // under childish rules, a loop acts as a leaf
		}
		if e.Color != game.Green {
			b.Edges = append(b.Edges, redblack.Edge{U: u, V: v, Color: e.Color})
		}
		for i, vertex := range [2]int32{e.U, e.V} {
			name := [2]int{u, v}[i]
			if vertex == 0 {
				b.Root = name
			} else if x, _ := g.loads[vertex].Number(); x.Sign() != 0 && !named[vertex%redblack.MaxEdges] {
				named[vertex%redblack.MaxEdges] = true
				b.Loads = append(b.Loads, redblack.Load{Vertex: name, Number: x})
			}
		}
	}
	return b
}

// expectRedBlack lets all the blocks that are left when g loses its green edges share one table.
func (w *worker) expectRedBlack(g *piece) {
	if g.greens > 0 && g.greens < len(g.edges) && len(g.edges)-g.greens <= redblack.NarrowEdges {
		w.blocks.Expect(w.blockOf(g))
	}
}

func (g *piece) fitsMasks() bool {
	return len(g.edges) <= redblack.MaxEdges && g.places <= coarsePlaces
}

// isLargeChildish reports whether g is a childish red-black limb that is worth handing over.
func (g *piece) isLargeChildish() bool {
	return g.childish && g.greens == 0 && len(g.edges) > tinyEdges && g.fitsMasks()
}

// isNarrow reports whether g is a red-black block that the general search meets
// only if its numbers outgrow a word. Questions are then no quicker than its value.
func (g *piece) isNarrow() bool { return g.isNumber && len(g.edges) <= redblack.NarrowEdges }

// inRange reports whether package redblack gave an answer.
func (w *worker) inRange(err error) bool {
	if errors.Is(err, redblack.ErrRange) {
		return false
	}
	w.check(err)
	return true
}

func (w *worker) numberValue(g *piece, listen listener) (value game.Game, found bool) {
	if g.fitsMasks() {
		var proved func(low, high Bound)
		if listen != nil {
			proved = func(low, high Bound) { listen(black, low); listen(red, high) }
		}
		x, err := w.blocks.Value(w.meter, w.blockOf(g), proved)
		return game.Number(x), w.inRange(err)
	}
	if g.places <= coarsePlaces {
		return value, false
	}
	f := w.push(len(g.edges))
	defer w.pop()
	v := g.finestLoad()
	x, _ := g.loads[v].Number()
	t := tally.Of(x)
	if !w.passThrough(f.copy.reload(g, func(loads []game.Game) { loads[v] = game.Game{} }), v, t) {
		return value, false
	}
	return game.Number(t.Number()), true
}

// finestLoad returns the vertex whose number has the most binary places.
func (g *piece) finestLoad() (vertex int) {
	for v, load := range g.loads {
		if x, _ := load.Number(); x.Exponent() == g.places {
			vertex = v
		}
	}
	return vertex
}

func (w *worker) numberWins(p player, g *piece, target game.Game) (won, known bool) {
	x, ok := target.Number()
	if !ok {
		// A number beats a game just if it passes one of its stops, or perhaps meets it.
		stop := game.Number(p.other().stop(target))
		if w.asGood(p, target, stop) {
			return w.wins(p, g, stop), true
		}
		return !w.wins(p.other(), g, stop), true
	}
	if g.fitsMasks() {
		won, err := w.blocks.Beats(w.meter, w.blockOf(g), p.color(), x)
		if known = w.inRange(err); known {
			w.rememberAnswer(p, g, target, won)
		}
		return won, known
	}
	// The value rises with each load, so rounded loads give bounds.
	f := w.push(len(g.edges))
	defer w.pop()
	ask := func(rounded *piece) bool {
		// Many targets meet the same few roundings, so their values are worth keeping.
		if len(g.edges) <= tinyEdges && rounded.places > coarsePlaces {
			return w.beats(p, w.pieceValue(rounded, nil), target)
		}
		return w.wins(p, rounded, target)
	}
	for places := 2; places < g.places; places = g.nextRounding(places) {
		if ask(f.rounded(g, p.other(), places)) {
			return true, true
		}
		if !ask(f.rounded(g, p, places)) {
			return false, true
		}
	}
	return false, false
}

// nextRounding returns how many places to try when these were too few. A bad
// move in a long load shows soon after the place where that load now ends, so
// the steps start small there, and double.
func (g *piece) nextRounding(places int) int {
	if 2*places <= coarsePlaces {
		return 2 * places
	}
	ended, next := 0, g.places
	for _, load := range g.loads {
		if x, _ := load.Number(); x.Exponent() <= places {
			ended = max(ended, x.Exponent())
		} else {
			next = min(next, x.Exponent())
		}
	}
	if ended <= coarsePlaces && places > coarsePlaces && len(g.edges) <= tinyEdges {
		return next
	}
	return min(places+max(places-ended, 2), next)
}

// rounded returns g with its loads rounded in p's favour.
func (f *frame) rounded(g *piece, p player, places int) *piece {
	return f.copy.reload(g, func(loads []game.Game) {
		for v, load := range loads {
			if x, _ := load.Number(); x.Exponent() > places {
				against := p.other()
				loads[v] = game.Number(against.toward(against.toward(x).Shift(places).Floor()).Shift(-places))
			}
		}
	})
}

// passThrough tries to make t the value of g with t on its bare vertex v. It
// looks only at the first places of t: from some place on, the rest of them
// pass through the block unchanged.
func (w *worker) passThrough(g *piece, v int, t *tally.Tally) bool {
	const margin = 4
	for places := g.places + margin; places+margin <= t.Places(); places += places - g.places {
		head := t.Head(places)
		ends := [2]game.Game{game.Number(head), game.Number(head.Add(dyadic.Int(1).Shift(-places)))}
		if low, newPlaces, ok := w.straightBetween(g, v, ends); ok {
			t.ReplaceHead(places, low, newPlaces)
			return true
		}
	}
	return false
}

// straightBetween reports whether, as the load on v goes from one neighbouring
// number to the other, the value of g goes evenly from low to the next number
// with that many places. It does if no move but those in that load can matter.
func (w *worker) straightBetween(g *piece, v int, ends [2]game.Game) (low dyadic.Number, places int, ok bool) {
	outer, f := w.push(len(g.edges)), w.push(len(g.edges))
	defer w.pop()
	defer w.pop()
	at := func(end player) *piece { return outer.copy.reload(g, func(loads []game.Game) { loads[v] = ends[end] }) }
	values := [2]game.Game{w.sharedValue(at(0)), w.sharedValue(at(1))}
	low, _ = values[0].Number()
	high, _ := values[1].Number()
	gap := high.Sub(low)
	if places = gap.Exponent(); gap.BitLen() != 1 || low.Exponent() > places {
		return low, 0, false
	}
	for _, p := range players {
		// Even at the end that favours p, no move may reach the value at the other end.
		f.moves = f.moves[:0]
		w.listMoves(f, p, g)
		best := at(p.other())
		if w.anyMove(f, best, uint64(p), func(m move) bool { return w.winsReduced(p, w.play(f, best, m, true), values[p]) }) {
			return low, 0, false
		}
	}
	return low, places, true
}
