package solve

import (
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
)

// Under ordinary rules a figure is the sum of two simpler ones. Its mountain is
// all that black and red edges join to the ground, and is worth a number. Its
// jungle is the rest, slid down to the ground, and is infinitesimal.

func isGreen(e graph.Edge) bool { return e.Color == game.Green }

// isJungle reports whether g has ordinary rules and no mountain.
func (g *piece) isJungle() bool {
	return !g.childish && !slices.ContainsFunc(g.edges, func(e graph.Edge) bool { return !isGreen(e) && min(e.U, e.V) == 0 })
}

// slide leaves the mountain and the jungle of g in f, unless g is plainly just
// one of them. A load on the mountain is split in the same way.
func (w *worker) slide(f *frame, g *piece) bool {
	if g.childish || g.isNumber || g.isJungle() || g.loaded == 0 && !slices.ContainsFunc(g.edges, isGreen) {
		return false
	}
	joined := f.joined[0].Reset(g.vertices)
	f.joined[0] = joined
	for i, e := range g.edges {
		if graph.Pace(i, w.pause); !isGreen(e) {
			joined.Join(e.U, e.V)
		}
	}
	slid := func(v int32) int32 {
		if joined.Find(v) == 0 {
			return 0
		}
		return v
	}
	mountain, jungle := &f.mountain, &f.jungle
	for _, part := range [2]*piece{mountain, jungle} {
		*part = piece{edges: part.edges[:0], vertices: g.vertices, loads: graph.Resized(part.loads, len(g.loads))}
	}
	for i, e := range g.edges {
		if graph.Pace(i, w.pause); !isGreen(e) && slid(e.U) == 0 {
			mountain.edges = append(mountain.edges, e)
		} else {
			e.U, e.V = slid(e.U), slid(e.V)
			jungle.edges = append(jungle.edges, e)
		}
	}
	for v, load := range g.loads {
		switch {
		case slid(int32(v)) != 0:
			jungle.loads[v] = load
		case isNumber(load):
			mountain.loads[v] = load
		default:
			mountain.loads[v] = game.Number(load.LeftStop())
			jungle.loads[0] = w.add(jungle.loads[0], w.add(load, mountain.loads[v].Neg()))
		}
	}
	return true
}

// slidValue returns the value of g, if it has both a mountain and a jungle.
func (w *worker) slidValue(g *piece) (value game.Game, found bool) {
	f := w.push(len(g.edges))
	defer w.pop()
	if !w.slide(f, g) {
		return value, false
	}
	return w.add(w.reduced(&f.mountain, -1), w.reduced(&f.jungle, -1)), true
}

// winsSlid reports whether p, moving first, wins a mountain plus a jungle, less
// the target. It is told who wins each of them. The jungle matters only if the
// mountain is exactly at the stop that the opponent reaches in the target.
func (w *worker) winsSlid(p player, target game.Game, mountain, jungle func(player, game.Game) bool) bool {
	stop := game.Number(p.other().stop(target))
	return mountain(p, stop) || !mountain(p.other(), stop) && jungle(p, w.add(target, stop.Neg()))
}

// questionsOn returns a function that tells who wins g less a target. It takes g
// apart in f, at the first question.
func (w *worker) questionsOn(f *frame, g *piece) func(player, game.Game) bool {
	var r *reduction
	return func(p player, target game.Game) bool {
		if r == nil {
			r = w.reduce(f, g, -1, true)
		}
		return w.winsReduced(p, r, target)
	}
}
