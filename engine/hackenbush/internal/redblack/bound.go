package redblack

// bounds holds what each player is proved to get at least, as they see it:
// bounds[left] ≤ value ≤ −bounds[right].
type bounds [2]fixed

func (b bounds) and(c bounds) bounds { return bounds{max(b[0], c[0]), max(b[1], c[1])} }

func (b bounds) areMet() bool { return b[left] == -b[right] }

// note adds whether p, moving first, wins against a threshold that b leaves open.
func (b *bounds) note(p player, threshold fixed, won bool) {
	if won {
		b[p&1] = threshold + 1
	} else {
		b[^p&1] = -threshold
	}
}

type verdict uint8

const (
	open verdict = iota
	yes
	no
)

// decide tells whether the value, as p sees it, is above the threshold.
func (b bounds) decide(p player, threshold fixed) verdict {
	switch {
	case b[p&1] > threshold:
		return yes
	case -b[^p&1] <= threshold:
		return no
	}
	return open
}

// staticBounds returns all that is known of pos with no search.
func (w *worker[S]) staticBounds(pos *position[S], s *shape[S]) bounds {
	known := w.count(pos, s)
	for p := range known {
		known[p] += w.pairingGain(p, pos, s)
	}
	return known
}

// count bounds a position by letting each player have only the moves that the
// other cannot take away, and the other all of theirs.
func (w *worker[S]) count(pos *position[S], s *shape[S]) bounds {
	forLeft := fixed(size(&s.safe[left])-sizeOfBoth(&pos.edges, &w.owned[right])) * one
	forRight := fixed(size(&s.safe[right])-sizeOfBoth(&pos.edges, &w.owned[left])) * one
	for v := range members(pos.loaded) {
		x := w.loads[v]
		forLeft += x & (x>>63 | -fixed(bit(has(&s.safeVertices[left], v))))
		forRight += -x & (-x>>63 | -fixed(bit(has(&s.safeVertices[right], v))))
	}
	return bounds{forLeft, forRight}
}

// pairingGain returns what p gets beyond count by a pairing strategy. The edges
// and loads of p that the opponent could drop are exposed, and the opponent's
// edges that touch them are their supports. Nothing falls until its supports are
// gone or fall with it, so p can answer the cut of a support with a move there.
//
// For example, let a vertex have three red edges and a load of 3. Counting gives
// Black nothing there. But Black answers the first two cuts by taking 1 from the
// load, and what is left is a red stick under 1, worth −1/2 and not −1. So the
// gain is 2 + 1/2.
func (w *worker[S]) pairingGain(p player, pos *position[S], s *shape[S]) fixed {
	var pairs pairing[S]
	var exposed S
	for i := range len(exposed) {
		own := w.owned[p&1][i]
		pairs.unpaired[i], pairs.supports[i] = pos.edges[i]&own&^s.safe[p&1][i], pos.edges[i]&^own
		exposed[i] = pos.vertices[i] &^ s.safeVertices[p&1][i]
	}
	if isEmpty(&pairs.unpaired) && sizeOfBoth(&exposed, &pos.loaded) == 0 {
		return 0
	}
	for v := range members(exposed) {
		for i := range len(exposed) {
			pairs.private[i] ^= w.at[v][i] & pairs.supports[i]
		}
	}
	var gain fixed
	for v := range members(exposed) {
		gain += pairs.atVertex(v, &w.at[v], toward(p, w.loadOn(pos, v)))
	}
	return gain + pairs.alongEdges(w.board)
}

// A pairing is a pairing strategy under construction.
type pairing[S set] struct {
	unpaired S // exposed edges
	supports S // that are not yet set aside
	private  S // those of them that touch just one exposed vertex
	lastKept S // the vertices whose last support is set aside and has gained nothing yet
}

// setAside uses up one of the supports among the edges of a vertex, and reports whether
// there was one. If it can, it spares those that could serve another vertex.
func (s *pairing[S]) setAside(around *S) bool {
	e, found := firstOfBoth(around, &s.private)
	if !found {
		e, found = firstOfBoth(around, &s.supports)
	}
	if found {
		remove(&s.private, e)
		remove(&s.supports, e)
	}
	return found
}

// atVertex pairs each support of v but the last with a move there: first in the
// load, and then in the edges around. The opponent's whole moves in the load are
// supports too.
func (s *pairing[S]) atVertex(v index, around *S, load fixed) (gain fixed) {
	inLoad := int(max(-load, 0) >> scale)
	spare := sizeOfBoth(around, &s.supports) + inLoad - 1
	if spare < 0 {
		return 0
	}
	gain = max(load, 0) &^ (one>>8 - 1)
	if excess := gain - fixed(spare)*one; excess > 0 {
		onLast, _ := stick(right, min(excess, 8*one))
		removeAll(&s.supports, around)
		removeAll(&s.private, around)
		return fixed(spare+1)*one + onLast
	}
	used := int((gain + fraction) >> scale)
	for ; used < spare; used++ {
		e, found := firstOfBoth(around, &s.unpaired)
		if !found {
			break
		}
		remove(&s.unpaired, e)
		gain += one
	}
	if used > 0 || inLoad > 0 {
		add(&s.lastKept, v)
		for ; used >= inLoad; used-- {
			s.setAside(around)
		}
	}
	return gain
}

// alongEdges gives each unpaired edge a half for a support at each end. An edge
// with none, beside one with just one, makes a stalk of two on that support and
// gains a quarter.
func (s *pairing[S]) alongEdges(b *board[S]) (gain fixed) {
	var lone S // the vertices whose support carries one edge
	for e := range members(s.unpaired) {
		u, v := b.ends[e][0], b.ends[e][1]
		atU := has(&s.lastKept, u) || s.setAside(&b.at[u])
		atV := has(&s.lastKept, v) || s.setAside(&b.at[v])
		remove(&s.lastKept, u)
		remove(&s.lastKept, v)
		if atV || !atU && has(&lone, v) {
			u = v
		}
		switch {
		case atU && atV:
			gain += one
		case atU || atV:
			add(&lone, u)
			gain += one / 2
		case has(&lone, u):
			remove(&lone, u)
			gain += one / 4
		default:
			// A move to spare makes the bound strict.
			gain |= 1
		}
	}
	return gain
}
