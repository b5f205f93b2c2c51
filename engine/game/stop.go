package game

import (
	"cmp"
	"math"

	"hackenbush/engine/dyadic"
)

// A stop is the number that best play reaches, and who is then to move: what
// Conway calls a section. It lies just above its number or just below it. A
// game is at most the number x exactly if its Left stop lies below x, and at
// least x exactly if its Right stop lies above x.
type stop struct {
	// key is 2·⌊x·2^keyBits⌋, clamped, plus 1 for a stop above x. Where key>>1
	// differs it orders two stops with no look at their numbers.
	key int64
	at  *node
}

const keyBits = 32

func newStop(at *node, above bool) stop {
	x := at.compact.number
	key, ok := x.Scaled(keyBits)
	if !ok {
		if key, ok = x.Shift(keyBits).Floor().Scaled(0); !ok {
			key = math.MaxInt64 >> 1 * int64(x.Sign())
		}
	}
	key <<= 1
	if above {
		key++
	}
	return stop{key, at}
}

func (s stop) number() dyadic.Number { return s.at.compact.number }

func (s stop) isAbove() bool { return s.key&1 == 1 }

func (s stop) less(t stop) bool {
	if s.at == t.at || s.key>>1 != t.key>>1 {
		return s.key < t.key
	}
	return lessNumber(s.at, t.at)
}

func lessNumber(x, y *node) bool { return x.compact.number.Cmp(y.compact.number) < 0 }

// bestStop returns the best stop that a player reaches by moving to one of
// options. With no options its number is nil.
func bestStop(s side, options []*node) stop {
	var best stop
	for _, option := range options {
		reached := option.stops[s.other()]
		if best.at == nil || s == left && best.less(reached) || s == right && reached.less(best) {
			best = reached
		}
	}
	return best
}

// orderByStops tries to tell whether g ≤ h from their stops alone. It always
// can if one of them is a number.
func orderByStops(g, h *[2]stop) (atMost, known bool) {
	if h[left].less(g[left]) || h[right].less(g[right]) {
		return false, true
	}
	atMost = g[left].less(h[right])
	return atMost, atMost
}

// simplestBetween returns the simplest number between two stops, low < high,
// either of which may be missing.
func simplestBetween(low, high stop) dyadic.Number {
	if low.at != nil && low.at == high.at {
		return low.number()
	}
	var above, below *dyadic.Number
	if low.at != nil {
		above = &low.at.compact.number
	}
	if high.at != nil {
		below = &high.at.compact.number
	}
	x, _ := dyadic.Simplest(above, below) // the bounds are in order
	if above != nil && !low.isAbove() && isSimpler(*above, x) {
		x = *above
	}
	if below != nil && high.isAbove() && isSimpler(*below, x) {
		x = *below
	}
	return x
}

// isSimpler reports whether x is simpler than y, given that no number between
// them is simpler than both.
func isSimpler(x, y dyadic.Number) bool {
	return cmp.Or(cmp.Compare(x.Exponent(), y.Exponent()), abs(x).Cmp(abs(y))) < 0
}

func abs(x dyadic.Number) dyadic.Number {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}
