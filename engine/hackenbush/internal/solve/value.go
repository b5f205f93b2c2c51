package solve

import (
	"slices"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
)

// sharedValue returns the value of g, with the help of any spare cores.
func (w *worker) sharedValue(g *piece) game.Game {
	if w.meter.Racing() {
		return w.pieceValue(g, nil)
	}
	return together(w, g, func(w *worker) game.Game { return w.pieceValue(g, nil) })
}

// pieceValue returns the value of g.
func (w *worker) pieceValue(g *piece, listen listener) game.Game {
	if known := w.memo.get(g); known.solved {
		return known.targets[0]
	}
	value, found := w.formula(g)
	if found {
		return value
	}
	if g.isNumber || g.isLargeChildish() {
		value, found = w.numberValue(g, listen)
	} else {
		value, found = w.slidValue(g)
	}
	if !found {
		value = w.searchValue(g, listen)
	}
	w.rememberValue(g, value)
	return value
}

func (w *worker) searchValue(g *piece, listen listener) game.Game {
	w.visit(g)
	outgrown := g.isNarrow()
	if outgrown && g.places > 0 || g.isNumber && g.places > coarsePlaces {
		return w.byNeededOptions(g)
	}
	if g.loaded == 0 && len(g.edges) <= tinyEdges {
		return w.tinyValue(g)
	}
	if g.isEasy() || outgrown {
		return w.byAllOptions(g)
	}
	if value, found := w.guess(g, listen); found {
		return value
	}
	return w.byNeededOptions(g)
}

// byAllOptions follows the definition.
func (w *worker) byAllOptions(g *piece) game.Game {
	f := w.push(len(g.edges))
	defer w.pop()
	f.options = [2][]game.Game{f.options[black][:0], f.options[red][:0]}
	for _, p := range players {
		f.moves = f.moves[:0]
		w.listMoves(f, p, g)
		w.anyMove(f, g, 0, func(m move) bool {
			green := !m.inLoad && g.edges[m.at].Color == game.Green
			if green && p == red {
				return false
			}
			option := w.play(f, g, m, false).rest
			f.options[p] = append(f.options[p], option)
			if green {
				f.options[red] = append(f.options[red], option)
			}
			return false
		})
	}
	return w.must(w.calc().New(f.options[black], f.options[red]))
}

// guess walks down the number tree by asking who wins. Most large pieces are
// worth a number, or a number and a star, and then no option need be worked out.
func (w *worker) guess(g *piece, listen listener) (value game.Game, found bool) {
	// A value that is infinitesimally near a number would lead on for ever.
	const longestRun = 4
	var ends [2]*dyadic.Number
	for run, last := 0, black; run <= longestRun; run++ {
		x, err := dyadic.Simplest(ends[black], ends[red])
		w.check(err)
		value = game.Number(x)
		var won [2]bool
		for _, p := range players {
			won[p] = w.wins(p, g, value)
		}
		switch {
		case won[black] && won[red]:
			value = w.add(value, sticks[game.Green])
			return value, !w.wins(black, g, value) && !w.wins(red, g, value)
		case won[black] == won[red]:
			return value, true
		}
		winner := black
		if won[red] {
			winner = red
		}
		if winner != last || x.IsInt() {
			run, last = 0, winner
		}
		ends[winner] = &x
		if listen != nil {
			listen(winner, Bound{Number: x, Strict: true})
		}
	}
	return value, false
}

// byNeededOptions works out only the options that change the value. If a player
// does not like an option at least as much as the game made of the others, then
// adding it changes nothing, and that takes just a question to find out.
func (w *worker) byNeededOptions(g *piece) game.Game {
	f := w.push(len(g.edges))
	defer w.pop()
	f.options = [2][]game.Game{f.options[black][:0], f.options[red][:0]}
	f.count(g, w.pause)
	var waiting [2][]move
	for _, p := range players {
		f.moves = f.moves[:0]
		w.listMoves(f, p, g)
		w.order(f, p, g, f.moves)
		waiting[p] = slices.Clone(f.moves)
	}
	admit := func(p player, m move) {
		waiting[p] = slices.DeleteFunc(waiting[p], func(other move) bool { return other == m })
		f.options[p] = append(f.options[p], w.play(f, g, m, false).rest)
	}
	if g.isNumber && g.places > 0 {
		finest := g.finestLoad()
		for _, p := range players {
			admit(p, waiting[p][slices.IndexFunc(waiting[p], func(m move) bool { return m.inLoad && int(m.at) == finest })])
		}
	}
	var value game.Game
	// It is done when both players in a row have nothing to add.
	for p, content := black, 0; content < 2; p = p.other() {
		value = w.must(w.calc().New(f.options[black], f.options[red]))
		f.moves = append(f.moves[:0], waiting[p]...)
		content++
		w.anyMove(f, g, hashOf(value)+uint64(p), func(m move) bool {
			if w.winsReduced(p.other(), w.play(f, g, m, true), value) {
				return false
			}
			admit(p, m)
			content = 0
			return true
		})
	}
	return value
}
