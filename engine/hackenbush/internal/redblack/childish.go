package redblack

import "errors"

// Under childish rules nothing may fall, so a move cuts a leaf or an edge of a
// cycle. A position is just a set of edges, which need not be a block. It need not
// be a number either, so what is known of it is kept for each first player.

// Beside its edges, the key of a childish position has one of these. The key of
// its value has its root.
const (
	whenMoving = MaxEdges // plus the player
	notNumber  = MaxEdges + 2
)

// prune takes away the leaves at u that are worth exactly one move, and then
// those that this lays bare. It returns their worth. Such a leaf keeps the
// opponent from nothing: it is on the root, or on a vertex where the opponent has
// no edge, or beside another leaf of its colour.
func (w *worker[S]) prune(pos *position[S], u index) (worth fixed) {
	for {
		around := both(&w.at[u], &pos.edges)
		var isFree [2]bool
		for p := range isFree {
			isFree[p] = u == pos.root || sizeOfBoth(&around, &w.owned[1-p]) == 0
		}
		for e := range members(around) {
			if v, p := w.across(e, u), w.colorOf(e); v != pos.root && w.isDeadEnd(pos, v) {
				if isFree[p] {
					remove(&pos.edges, e)
					worth += toward(p, one)
				}
				isFree[p] = true
			}
		}
		if u == pos.root || !w.isDeadEnd(pos, u) {
			return worth
		}
		e, _ := firstOfBoth(&w.at[u], &pos.edges)
		u = w.across(e, u)
	}
}

// playChildish is play under childish rules. It also looks the new question up.
func (w *worker[S]) playChildish(p player, q *question[S], at place, next *question[S]) verdict {
	next.position, next.threshold = q.position, -q.threshold
	if at == inThreshold {
		next.threshold -= step(-q.threshold)
	} else {
		remove(&next.edges, index(at))
		ends := w.ends[index(at)]
		next.threshold += toward(p, w.prune(&next.position, ends[0])+w.prune(&next.position, ends[1]))
	}
	return w.lookUpChildish(1-p, next)
}

func (w *worker[S]) lookUpChildish(p player, q *question[S]) verdict {
	q.shapeKey = key[S]{q.edges, uint64(whenMoving + p)}
	known := w.countChildish(&q.position)
	v := known.decide(p, q.threshold)
	if v == open {
		if known, found := w.exact.bucket(&q.shapeKey).get(&q.shapeKey); found {
			return known.decide(p, q.threshold)
		}
	}
	return v
}

// countChildish lets each player sit still while the other makes every move.
func (w *worker[S]) countChildish(pos *position[S]) bounds {
	return bounds{-fixed(sizeOfBoth(&pos.edges, &w.owned[right])) * one, -fixed(sizeOfBoth(&pos.edges, &w.owned[left])) * one}
}

// A survey holds what a depth-first search finds in a childish position.
type survey[S set] struct {
	leaves, onCycles S
	limb             S      // the smallest, unless there is only one
	spared           bounds // for each player, the opponent's edges that must stay to hold up theirs
}

// survey also gives each edge of a cycle a hash in w.cycles. Cutting it makes
// bridges of just those that have the same.
func (w *worker[S]) survey(pos *position[S]) (s survey[S]) {
	stack, depth := &w.subtrees, index(0)
	stack[0].top = pos.root
	entered, open := both(&w.at[pos.root], &pos.edges), pos.edges
	s.onCycles, s.limb = pos.edges, pos.edges
	for e := range members(pos.edges) {
		w.cycles[e] = 1 << (e % 64)
	}
	var touched [2]int // the vertices above the ground where each player has an edge
	for {
		t := &stack[depth]
		if e, found := firstOfBoth(&w.at[t.top], &open); found {
			depth++
			w.descend(pos, &stack[depth], e, w.across(e, t.top), &entered, &open)
			for p := range touched {
				touched[p] += min(sizeOfBoth(&stack[depth].touching, &w.owned[p]), 1)
			}
			continue
		}
		if depth == 0 {
			break
		}
		depth--
		chords := t.leaving
		remove(&chords, t.stem)
		if w.cycles[t.stem] = 0; isEmpty(&chords) {
			remove(&s.onCycles, t.stem)
		}
		for i := range len(chords) {
			w.cycles[t.stem] ^= chords[i]
			stack[depth].touching[i] |= t.touching[i]
			stack[depth].leaving[i] ^= t.leaving[i]
		}
		if size(&t.touching) == 1 {
			add(&s.leaves, t.stem)
		}
		if depth == 0 && size(&t.touching) < size(&s.limb) {
			s.limb = t.touching
		}
	}
	for p := range touched {
		s.spared[p] = fixed(max(touched[p]-sizeOfBoth(&pos.edges, &w.owned[p]), 0)) * one
	}
	return s
}

// winsChildish is wins under childish rules, for a question that lookUpChildish left open.
func (w *worker[S]) winsChildish(p player, q *question[S], expected bool) bool {
	s := w.survey(&q.position)
	known := w.countChildish(&q.position)
	for side := range known {
		known[side] += s.spared[side]
	}
	if v := known.decide(p, q.threshold); v != open {
		return v == yes
	}
	if q.threshold&tooFine != 0 {
		w.fail(ErrRange)
		return false
	}
	var won bool
	if x, found := w.limbNumber(&q.position, &s); found {
		won = w.ask(p, position[S]{edges: without(&q.edges, &s.limb), root: q.root}, q.threshold-toward(p, x), expected)
	} else {
		w.visit()
		mark := len(w.moves)
		won = w.searchChildish(p, q, &s, expected)
		w.moves = w.moves[:mark]
	}
	if w.err != nil {
		return false
	}
	known.note(p, q.threshold, won)
	w.store(&q.shapeKey, known)
	return won
}

// limbNumber returns the value of the limb of s, if there is one and that is a number.
func (w *worker[S]) limbNumber(pos *position[S], s *survey[S]) (x fixed, found bool) {
	if s.limb == pos.edges || w.err != nil {
		return 0, false
	}
	k := key[S]{s.limb, notNumber}
	if _, isOther := w.exact.bucket(&k).get(&k); isOther {
		return 0, false
	}
	x = w.blockValue(position[S]{edges: s.limb, root: pos.root}, nil)
	if errors.Is(w.err, ErrRange) {
		w.err = nil
		w.store(&k, bounds{})
		return 0, false
	}
	return x, true
}

func (w *worker[S]) searchChildish(p player, q *question[S], s *survey[S], expected bool) bool {
	start, places := len(w.moves), both(&s.onCycles, &w.owned[p&1])
	// Cutting a leaf costs at least 1, and a move in the threshold at most that.
	hasStep := step(-q.threshold) != 0
	if !hasStep {
		for i := range len(places) {
			places[i] |= s.leaves[i] & w.owned[p&1][i]
		}
	}
	for e := range members(places) {
		w.moves = append(w.moves, move{at: place(e)})
	}
	if hasStep {
		w.moves = append(w.moves, move{at: inThreshold})
	}
	var next question[S]
	kept := start
	for _, m := range w.moves[start:] {
		switch w.playChildish(p, q, m.at, &next) {
		case no:
			w.recordWin(p, q, m.at)
			return true
		case open:
			m.effect = w.childishEffect(p, s, m.at)
			m.effect.folded = uint8(clamp(int((next.threshold+q.threshold)>>scale), -3, 3) + 3)
			w.moves[kept] = m
			kept++
		}
	}
	if kept-start > 1 {
		w.order(p, q, w.moves[start:kept], expected)
	}
	return w.tryEach(p, q, start, kept, expected)
}

// childishEffect counts, for each player, the other edges that a cut turns into bridges.
func (w *worker[S]) childishEffect(p player, s *survey[S], at place) effect {
	var bridges [2]uint8
	if e := index(at); at == inThreshold || has(&s.leaves, e) {
		return effect{split: 1}
	}
	for e := range members(s.onCycles) {
		bridges[w.colorOf(e)] += uint8(bit(w.cycles[e] == w.cycles[index(at)]))
	}
	return effect{ownBound: min(bridges[p&1]-1, 4), theirBound: min(bridges[^p&1], 4)}
}

func (w *worker[S]) describeChildish(p player, q *question[S], m move, t *features) {
	if m.at == inThreshold {
		t.add(childishMove, 32+stepClass(-q.threshold))
		return
	}
	t.add(childishMove, 40+int(m.effect.folded))
	t.add(childishMove, int(25*m.effect.split+5*m.effect.ownBound+m.effect.theirBound))
	for _, v := range w.ends[index(m.at)] {
		var degrees, leaves [2]int
		for e := range members(both(&w.at[v], &q.edges)) {
			if e != index(m.at) {
				owner := (w.colorOf(e) ^ p) & 1
				degrees[owner]++
				leaves[owner] |= bit(w.isDeadEnd(&q.position, w.across(e, v)))
			}
		}
		kind := leaves[0] + 2*leaves[1]
		if v == q.root {
			kind = 4
		}
		t.add(childishEnd, 12*kind+4*min(degrees[0], 2)+min(degrees[1], 3))
	}
}
