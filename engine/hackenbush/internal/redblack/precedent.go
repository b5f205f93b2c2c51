package redblack

import "math/bits"

// Positions of one shape differ only in their loads, and the value follows a
// load up or down by at most as much. So a bound that is proved for one of
// them is a precedent for the others.

// A profile holds the loads of a block's first 16 vertices as one player sees
// them: a byte for each, in sixteenths and counted from −4.
type profile [2]uint64

const (
	profileShift = scale - 4
	profileZero  = 0x4040404040404040
	highBits     = 0x8080808080808080
)

// profileOf returns the loads as each player sees them, rounded down, if they fit.
func (w *worker) profileOf(pos *position) (profiles [2]profile, fits bool) {
	forLeft, forRight := profile{profileZero, profileZero}, profile{profileZero, profileZero}
	var beyond uint64
	for rest := pos.loaded; rest != 0; rest &= rest - 1 {
		x := w.loads[first(rest)]
		rank := bits.OnesCount64(pos.vertices & (rest&-rest - 1))
		asLeft, asRight := uint64(x>>profileShift), uint64(-x>>profileShift)
		forLeft[rank>>3&1] += asLeft << (rank & 7 * 8)
		forRight[rank>>3&1] += asRight << (rank & 7 * 8)
		beyond |= (asLeft+63)>>7 | (asRight+63)>>7 | uint64(rank>>4)
	}
	return [2]profile{forLeft, forRight}, beyond == 0
}

// shortfall returns the sum of the amounts by which a is below b, and whether a is anywhere above.
func (a profile) shortfall(b profile) (sum fixed, above bool) {
	low, high := (b[0]|highBits)-a[0], (b[1]|highBits)-a[1]
	positive := func(x uint64) uint64 { return x & (x&highBits - x&highBits>>7) }
	both := positive(low) + positive(high)
	const evenBytes = 0x00ff00ff00ff00ff
	total := (both&evenBytes + both>>8&evenBytes) * 0x0001000100010001 >> 48
	return fixed(total) << profileShift, low&high&highBits != highBits
}

const kept = 4

// precedents holds the latest bounds that were proved for one player.
type precedents struct {
	bounds   [kept]int32 // packed as in a table
	count    uint32
	profiles [kept]profile
}

// reach reports whether a block with these loads is sure to be worth at least goal.
func (ps *precedents) reach(loads profile, goal fixed) bool {
	for i := range min(ps.count, kept) {
		if bound := unpackBound(ps.bounds[i]); bound|1 >= goal {
			loss, above := loads.shortfall(ps.profiles[i])
			// A load that is any higher makes the value strictly higher.
			if (bound-loss)|fixed(bit(above)) >= goal {
				return true
			}
		}
	}
	return false
}

// add replaces a precedent that follows from the new one, or else the oldest.
func (ps *precedents) add(loads profile, bound fixed) {
	for j := range min(ps.count, kept) {
		if loss, _ := ps.profiles[j].shortfall(loads); bound-loss >= unpackBound(ps.bounds[j]) {
			ps.bounds[j], ps.profiles[j] = packBound(bound), loads
			return
		}
	}
	ps.bounds[ps.count%kept], ps.profiles[ps.count%kept] = packBound(bound), loads
	ps.count++
}

// byPrecedent answers a question from what the shape remembers.
func (q *question) byPrecedent(p player) verdict {
	switch {
	case !q.profiled:
	case q.shape.precedents[p&1].reach(q.profiles[p&1], q.threshold+1):
		return yes
	case q.shape.precedents[^p&1].reach(q.profiles[^p&1], -q.threshold):
		return no
	}
	return open
}

// setPrecedent notes the one of the known bounds that answers q.
func (w *worker) setPrecedent(p player, q *question, known bounds) {
	p = (p ^ bit(known[p&1] <= q.threshold)) & 1
	if q.profiled && q.isCompact() {
		// Rounding against the opponent is rounding in p's favour.
		theirs := q.profiles[1-p]
		w.shapeOf(&q.position).precedents[p].add(profile{2*profileZero - theirs[0], 2*profileZero - theirs[1]}, known[p])
	}
}
