package solve

import (
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/tally"
)

// inOnePass returns the value of a large red-black tree or green graph.
func (w *worker) inOnePass(g *piece) (value game.Game, found bool) {
	if len(g.edges) <= tallyEdges {
		return value, false
	}
	greens := 0
	for _, e := range g.edges {
		if e.Color == game.Green {
			greens++
		}
	}
	switch {
	case greens == len(g.edges):
		return w.greenValue(g), true
	case greens == 0 && len(g.edges) < g.vertices && !g.childish:
		return w.treeValue(g)
	}
	return value, false
}

func (w *worker) treeValue(g *piece) (value game.Game, found bool) {
	branches := graph.Peel(g.edges, g.vertices, w.pause)
	if len(branches) < len(g.edges) {
		return value, false
	}
	// Most sticks carry nothing, and need only be counted.
	type load struct {
		tally *tally.Tally
		bare  int64
	}
	loads := make([]load, g.vertices)
	sum := func(l load) *tally.Tally {
		if l.tally == nil {
			l.tally = new(tally.Tally)
		}
		l.tally.AddWhole(l.bare)
		return l.tally
	}
	for i, b := range branches {
		graph.Pace(i, w.pause)
		top, base := loads[b.Top], &loads[b.Base]
		if top == (load{}) {
			base.bare += player(b.Color - game.Black).sign()
			continue
		}
		t := sum(top)
		putOn(b.Color, t)
		base.tally, loads[b.Top] = base.tally.Plus(t), load{}
	}
	return game.Number(sum(loads[0]).Number()), true
}

// greenValue fuses every cycle, which makes each edge on one a loop worth *.
func (w *worker) greenValue(g *piece) game.Game {
	branches, chords, onBridge := graph.Span(g.edges, g.vertices, w.pause)
	nimbers := make([]uint32, g.vertices)
	for _, e := range chords {
		nimbers[e.U] ^= 1
	}
	for i, b := range branches {
		if graph.Pace(i, w.pause); onBridge[b.Top] {
			nimbers[b.Base] ^= nimbers[b.Top] + 1
		} else {
			nimbers[b.Base] ^= nimbers[b.Top] ^ 1
		}
	}
	return game.Nimber(uint64(nimbers[0]))
}
