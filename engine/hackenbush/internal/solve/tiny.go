package solve

import (
	"math/bits"
	"slices"

	"hackenbush/engine/game"
)

// tinyEdges is the size up to which following the definition, with a value for
// each set of edges, beats taking every position apart.
const tinyEdges = 10

type edgeSet = uint16

// A tiny solves a graph of a few edges that has no loads.
type tiny struct {
	childish bool
	grounded edgeSet
	cuttable [2]edgeSet
	touching [16]edgeSet // the edges that meet each edge above the ground
	known    [1 << tinyEdges / 64]uint64
	values   [1 << tinyEdges]game.Game
}

func (w *worker) tinyValue(g *piece) game.Game {
	t := &w.tiny
	t.childish, t.grounded, t.cuttable, t.known = g.childish, 0, [2]edgeSet{}, [len(t.known)]uint64{1}
	for i, e := range g.edges {
		if e.U == 0 || e.V == 0 {
			t.grounded |= 1 << i
		}
		for _, p := range players {
			if e.Color != p.other().color() {
				t.cuttable[p] |= 1 << i
			}
		}
		t.touching[i] = 0
		for j, d := range g.edges {
			if e.U != 0 && (e.U == d.U || e.U == d.V) || e.V != 0 && (e.V == d.U || e.V == d.V) {
				t.touching[i] |= 1 << j
			}
		}
	}
	return t.value(w, 1<<len(g.edges)-1)
}

// joined returns the edges of a set that are joined above the ground to any of from.
func (t *tiny) joined(from, set edgeSet) edgeSet {
	reached := from & set
	for todo := reached; todo != 0; {
		more := t.touching[bits.TrailingZeros16(todo)%16] & set &^ reached
		reached, todo = reached|more, todo&(todo-1)|more
	}
	return reached
}

func (t *tiny) value(w *worker, set edgeSet) game.Game {
	if t.known[set/64]>>(set%64)&1 == 0 {
		if limb := t.joined(set&-set, set); limb != set {
			t.values[set] = w.add(t.value(w, limb), t.value(w, set&^limb))
		} else {
			t.values[set] = t.byOptions(w, set)
		}
		t.known[set/64] |= 1 << (set % 64)
	}
	return t.values[set]
}

func (t *tiny) byOptions(w *worker, set edgeSet) game.Game {
	w.check(w.meter.Position(tinyEdges))
	var room [2][tinyEdges]game.Game
	options := [2][]game.Game{room[black][:0], room[red][:0]}
	for rest := set; rest != 0; rest &= rest - 1 {
		edge := rest & -rest
		after := t.joined(t.grounded, set&^edge)
		if t.childish && after != set&^edge && edge&t.cuttable[black]&t.cuttable[red] == 0 {
			continue
		}
		option := t.value(w, after)
		for _, p := range players {
			if edge&t.cuttable[p] != 0 && !slices.Contains(options[p], option) {
				options[p] = append(options[p], option)
			}
		}
	}
	return w.must(w.calc().New(options[black], options[red]))
}
