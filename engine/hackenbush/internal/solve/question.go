package solve

import "hackenbush/engine/game"

// winsReduced reports whether p, moving first, wins r − target.
func (w *worker) winsReduced(p player, r *reduction, target game.Game) bool {
	if r.core == nil {
		return w.beats(p, r.rest, target)
	}
	above := target
	for _, s := range r.spine {
		above = w.add(above, s.beside.Neg())
		// A stick compares with 0 as it would with nothing on it.
		bare, owner := sticks[s.color], player(s.color-game.Black)
		switch {
		case s.color == game.Green && (above == game.Game{} || above.RightStop().Sign() > 0 || above.LeftStop().Sign() < 0):
			return w.beats(p, bare, above)
		case s.color != game.Green && w.asGood(owner, game.Game{}, above):
			return p == owner
		case s.color == game.Green || !isNumber(above):
			return w.beats(p, r.valueWith(w, w.pieceValue(r.core, nil)), target)
		}
		above = w.uncarry(owner, above)
	}
	return w.wins(p, r.core, w.add(above, r.rest.Neg()))
}

// wins reports whether p, moving first, wins g − target.
func (w *worker) wins(p player, g *piece, target game.Game) bool {
	// A jungle is infinitesimal.
	if sign := p.other().stop(target).Sign(); sign != 0 && g.isJungle() {
		return int64(sign) != p.sign()
	}
	known := w.memo.get(g)
	if won, ok := w.infer(&known, p, target); ok {
		return won
	}
	if value, ok := w.formula(g); ok {
		return w.beats(p, value, target)
	}
	if g.isNumber || g.isLargeChildish() && isNumber(target) {
		if won, ok := w.numberWins(p, g, target); ok {
			return won
		}
	}
	f := w.push(len(g.edges))
	defer w.pop()
	if w.slide(f, g) {
		// The jungle is asked last, so the two can share a frame.
		won := w.winsSlid(p, target, w.questionsOn(f, &f.mountain), w.questionsOn(f, &f.jungle))
		w.rememberAnswer(p, g, target, won)
		return won
	}
	counted := f.count(g, w.pause)
	switch {
	case w.beats(p, w.integer(counted[p]), target):
		return true
	case !w.beats(p, w.integer(counted[p.other()]), target):
		return false
	case g.isEasy() || g.isNarrow():
		return w.beats(p, w.pieceValue(g, nil), target)
	}
	won := w.search(f, p, g, target)
	w.rememberAnswer(p, g, target, won)
	return won
}

const easySize = 8

// isEasy reports whether the value of g is hardly more work than one question.
func (g *piece) isEasy() bool {
	return len(g.edges)+g.loaded <= easySize || g.loaded == 0 && g.cycles() == 1 && !g.childish
}

// visit counts a position that is searched.
func (w *worker) visit(g *piece) { w.check(w.meter.Position(8 * len(g.edges))) }

func (w *worker) search(f *frame, p player, g *piece, target game.Game) bool {
	w.visit(g)
	f.moves = f.moves[:0]
	w.listMoves(f, p, g)
	w.order(f, p, g, f.moves)
	inTarget := func() bool {
		for _, option := range w.optionsOf(p.other(), target) {
			if !w.wins(p.other(), g, option) {
				return true
			}
		}
		return false
	}
	// A move in a number is seldom the best.
	late := isNumber(target)
	return !late && inTarget() || w.anyMove(f, g, hashOf(target)+uint64(p), func(m move) bool {
		if w.winsReduced(p.other(), w.play(f, g, m, true), target) {
			return false
		}
		w.recordWin(p, g, m)
		return true
	}) || late && inTarget()
}
