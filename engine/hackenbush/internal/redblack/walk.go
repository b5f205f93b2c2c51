package redblack

// This file finds numbers by walking down the number tree.

// value returns the value of a position with no dead ends.
func (w *worker[S]) value(pos position[S]) (sum fixed) {
	mark := len(w.trail)
	for !isEmpty(&pos.edges) {
		if w.isDeadEnd(&pos, pos.root) {
			color, load := w.climb(&pos)
			sum += w.onStick(color, load+w.value(pos))
			break
		}
		s := w.shapeOf(&pos)
		if s.isBlock {
			sum += w.blockValue(pos, nil)
			break
		}
		limb := detach(&pos, s)
		sum += w.settle(&pos, limb.root, w.value(limb))
	}
	w.undo(mark)
	return sum
}

// blockValue walks until the block's bounds meet. Unless proved is nil, it is
// told of each step, and a slow step shares its time with easier questions.
func (w *worker[S]) blockValue(pos position[S], proved func(bounds)) fixed {
	known, found := w.recall(&pos, 0)
	if found && known.areMet() {
		return known[left]
	}
	if w.childish {
		known = w.countChildish(&pos)
	} else {
		known = w.staticBounds(&pos, w.shapeOf(&pos))
	}
	for allowed := firstRestart; !known.areMet() && w.err == nil; {
		if proved != nil {
			proved(known)
		}
		x := w.simplest(known[left], -known[right])
		// If the walk goes on away from 0, one question is enough.
		p := player(uint64(x) >> 63)
		if known.decide(p, toward(p, x)) != open {
			p = 1 - p
		}
		if w.tighten(&known, p, pos, toward(p, x), allowed) {
			allowed = firstRestart
			continue
		}
		if allowed = nextRestart(allowed); proved != nil {
			w.closeIn(&known, pos, x, allowed, proved)
		}
	}
	if w.err != nil {
		return 0
	}
	if known[left]&tooFine == 0 {
		w.remember(&pos, 0, known)
	}
	return known[left]
}

func (w *worker[S]) simplest(low, high fixed) fixed {
	x := simplest(low, high)
	if x&1 != 0 {
		w.fail(ErrRange)
		return 0
	}
	return x
}

// tighten asks whether p wins a block less the threshold, and adds the answer to
// known. It reports whether the positions allowed were enough.
func (w *worker[S]) tighten(known *bounds, p player, pos position[S], threshold fixed, allowed int) bool {
	v := w.attempt(p, pos, threshold, false, allowed)
	if v == yes && w.childish {
		// Unless the opponent loses, the position is no number. One that is
		// infinitesimally near a number would lead on for ever.
		const finest = one >> 8
		reply := w.attempt(1-p, pos, -threshold, false, allowed)
		if reply == yes || threshold%finest != 0 {
			w.fail(ErrRange)
		}
		if reply != no {
			return false
		}
	}
	if v != open {
		known.note(p, threshold, v == yes)
	}
	return v != open
}

// Most blocks are solved within this many positions, and need no bounds on the way.
const patience = 100_000

// closeIn moves the bound that is further from x, where the walk is held up,
// towards it. Questions far from the value are much easier than those near it.
func (w *worker[S]) closeIn(known *bounds, pos position[S], x fixed, allowed int, proved func(bounds)) {
	const useful = 4 * one
	if w.nodes < patience {
		return
	}
	if -known[right]-known[left] <= useful {
		allowed /= 8
	}
	for end := w.nodes + allowed; w.nodes < end && w.err == nil; {
		p := bit(-x-known[right] > x-known[left])
		distance := toward(p, x) - known[p]
		// The next whole number, or a third of the way.
		aim := (known[p] + max(one, distance/3)) &^ fraction
		if aim >= toward(p, x) || known.decide(1-p, -aim) != open || !w.tighten(known, 1-p, pos, -aim, end-w.nodes) {
			return
		}
		proved(*known)
	}
}

// winsApart answers a question about a position that has a limb, without finding
// the limb's value. It walks down the number tree to a number y that settles the
// matter: either p wins with y in place of the limb, which is worth at least y, or
// p loses with y, and the limb is worth at most y.
//
// For example, say p needs the limb to be worth more than 3/8, and it is worth
// 93/128. Then 0 is too little, and 1 is more than the limb, but 1/2 settles it.
func (w *worker[S]) winsApart(p player, q *question[S], expected bool) bool {
	rest, mark := q.position, len(w.trail)
	limb := detach(&rest, q.shape)
	var s shape[S]
	w.findSafe(&limb, &s)
	known := w.staticBounds(&limb, &s)
	for w.err == nil {
		y := w.simplest(known[p&1], -known[^p&1])
		below := rest
		threshold := q.threshold - toward(p, w.settle(&below, limb.root, toward(p, y)))
		won := w.ask(p, below, threshold, expected)
		w.undo(mark)
		// The loser so far is saved only by a limb that is better than y.
		loser := p ^ bit(won)
		y = toward(loser^p, y)
		v := known.decide(loser, y)
		if v == no || v == open && !w.ask(loser, limb, y, expected != won) {
			return won
		}
		known.note(loser, y, true)
	}
	return false
}
