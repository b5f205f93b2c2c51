package redblack

import "math/bits"

// A profile holds the loads of a block's first 16 vertices as one player sees
// them: a byte for each, in sixteenths and counted from −4.
type profile [2]uint64

const (
	profileShift = scale - 4
	profileZero  = 0x4040404040404040
	highBits     = 0x8080808080808080
)

// A fit says how well profiles describe some loads.
type fit uint8

const (
	unfit fit = iota
	rounded
	exact
)

// profileOf returns the loads as each player sees them, rounded down.
func (w *worker) profileOf(pos *position, profiles *[2]profile) fit {
	*profiles = [2]profile{{profileZero, profileZero}, {profileZero, profileZero}}
	var beyond, lost uint64
	for rest := pos.loaded; rest != 0; rest &= rest - 1 {
		x := w.loads[first(rest)]
		rank := bits.OnesCount64(pos.vertices & (rest&-rest - 1))
		asLeft, asRight := uint64(x>>profileShift), uint64(-x>>profileShift)
		profiles[left][rank>>3&1] += asLeft << (rank & 7 * 8)
		profiles[right][rank>>3&1] += asRight << (rank & 7 * 8)
		beyond |= (asLeft+63)>>7 | (asRight+63)>>7 | uint64(rank>>4)
		lost |= asLeft + asRight
	}
	if beyond != 0 {
		return unfit
	}
	return exact - fit(bit(lost != 0))
}

// negated returns the loads as the opponent sees them, which are then rounded up.
func (a profile) negated() profile { return profile{2*profileZero - a[0], 2*profileZero - a[1]} }

// shortfall returns the sum of the amounts by which a is below b, and whether a is anywhere above.
func shortfall(a0, a1, b0, b1 uint64) (sum fixed, above bool) {
	low, high := (b0|highBits)-a0, (b1|highBits)-a1
	const evenBytes = 0x00ff00ff00ff00ff
	both := positive(low) + positive(high)
	return fixed((both&evenBytes+both>>8&evenBytes)*0x0001000100010001>>48) << profileShift, low&high&highBits != highBits
}

// positive keeps the low seven bits of each byte whose high bit is set.
func positive(x uint64) uint64 { return x & (x&highBits - x&highBits>>7) }
