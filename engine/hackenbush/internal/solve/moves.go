package solve

import (
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/graph"
)

// A move cuts the edge at an index, or else changes the load on a vertex.
type move struct {
	inLoad bool
	at     int32
	load   game.Game
	score  int32
}

// listMoves appends to f.moves those of p in g.
func (w *worker) listMoves(f *frame, p player, g *piece) {
	for v, load := range g.loads {
		for _, option := range w.optionsOf(p, load) {
			f.moves = append(f.moves, move{inLoad: true, at: int32(v), load: option})
		}
	}
	var holdsUp []int32
	if g.childish {
		holdsUp = f.supports(g, w.pause)
	}
	for i, e := range g.edges {
		graph.Pace(i, w.pause)
		legal := e.Color == game.Green || e.Color == p.color() && (!g.childish || holdsUp[i] == 0)
		if legal && !hasTwin(g.edges[max(i-twinReach, 0):i], e) {
			f.moves = append(f.moves, move{at: int32(i)})
		}
	}
}

// twinReach is how far back an edge looks for an equal one, whose cut would be the same move.
const twinReach = 64

func hasTwin(edges []graph.Edge, e graph.Edge) bool {
	return slices.ContainsFunc(edges, func(d graph.Edge) bool {
		return d.U^d.V == e.U^e.V && (d.U == e.U || d.U == e.V) && d.Color == e.Color
	})
}

// supports marks with 1 each edge whose cut would drop another.
func (f *frame) supports(g *piece, pause func(int)) []int32 {
	f.Split(g.edges, g.vertices, -1, graph.Blocks, pause)
	f.local, f.origins = graph.Resized(f.local, g.vertices), graph.Resized(f.origins, len(g.edges))
	carries, holdsUp := f.local, f.origins
	for _, part := range slices.Backward(f.Parts) {
		i := f.Members(part)[0]
		if e := g.edges[i]; part.Len() == 1 && e.U != e.V {
			holdsUp[i] = carries[e.U^e.V^part.Root]
		}
		carries[part.Root] = 1
	}
	return holdsUp
}

// play returns the position after a move, which lives in f.
func (w *worker) play(f *frame, g *piece, m move, lazy bool) *reduction {
	if !m.inLoad {
		return w.reduce(f, g, int(m.at), lazy)
	}
	f.reduction = reduction{spine: f.spine[:0], core: f.copy.reload(g, func(loads []game.Game) { loads[m.at] = m.load })}
	if !lazy {
		f.settle(w, w.pieceValue(f.core, nil))
	}
	return &f.reduction
}

// order puts first the moves that are urgent or have a good history. It needs the sets that count leaves in f.
func (w *worker) order(f *frame, p player, g *piece, moves []move) {
	for i, m := range moves {
		switch {
		case m.inLoad:
			m.score = 1
			if !isNumber(g.loads[m.at]) {
				m.score = 4
			} else if wholeWorth(p, g.loads[m.at]) > 0 {
				m.score = 0
			}
			if !f.isSafe(p, m.at) {
				m.score += 2
			}
		case g.edges[m.at].Color == game.Green:
			m.score = 4
		case !f.isSafe(p, g.edges[m.at].U):
			m.score = 3
		}
		m.score *= historyStep
		if !m.inLoad {
			m.score += w.history[p][g.edges[m.at].ID%64]
		}
		moves[i] = m
	}
	slices.SortStableFunc(moves, func(a, b move) int { return int(b.score) - int(a.score) })
}

// historyStep is what one win adds to the history of a cut.
const historyStep = 1 << 10

// recordWin is the history heuristic: a cut that won comes sooner, and the others
// later. A winner who keeps to the same few moves meets the same positions again.
func (w *worker) recordWin(p player, g *piece, m move) {
	for _, e := range g.edges[:min(len(g.edges), 64)] {
		w.history[p][e.ID%64] -= w.history[p][e.ID%64] >> 4
	}
	if !m.inLoad {
		score := &w.history[p][g.edges[m.at].ID%64]
		*score = min(*score+historyStep, 16*historyStep)
	}
}

// anyMove calls try on the moves until it returns true. It puts off a move that
// another goroutine is trying for the same purpose, so that they share the work.
func (w *worker) anyMove(f *frame, g *piece, purpose uint64, try func(move) bool) (found bool) {
	end := len(f.moves)
	for i := 0; i < len(f.moves) && !found; i++ {
		m := f.moves[i]
		task := g.hash + purpose + (hashOf(m.load)+uint64(m.at))*0x9e3779b97f4a7c15
		switch {
		case i == 0 || i >= end:
			found = try(m)
		case w.meter.Claim(task):
			found = try(m)
			w.meter.Release(task)
		default:
			f.moves = append(f.moves, m)
		}
	}
	f.moves = f.moves[:end]
	return found
}
