// Package tally holds the value of a large tree while it is worked out from the
// leaves down. It changes in place, so that a stick costs constant time
// however long the number on it has grown.
package tally

import (
	"encoding/binary"
	"math/big"
	"slices"

	"hackenbush/engine/dyadic"
)

// A Tally is a number plus a nimber. The zero value is 0.
//
// The number is a whole part, rounded down, and binary places. A stick puts new
// places in front of the others, so they are kept as a stack with the first on top.
type Tally struct {
	Star   uint64
	whole  int64
	places int
	words  []uint64 // the places as an integer, least significant word first
}

// Of returns x as a tally. The whole part of x must fit a word.
func Of(x dyadic.Number) *Tally {
	t := new(Tally)
	t.prepend(x, x.Exponent())
	return t
}

// Places returns the number of binary places, of which the last may be zeros.
func (t *Tally) Places() int { return t.places }

// IsNimber reports whether the number is plainly 0. It may miss a sum that cancels.
func (t *Tally) IsNimber() bool { return t.whole == 0 && t.places == 0 }

// push puts the low count bits of word in front of the places.
func (t *Tally) push(word uint64, count int) {
	word &= 1<<count - 1
	used := t.places % 64
	if used > 0 {
		t.words[len(t.words)-1] |= word << used
	}
	if t.places += count; t.places > 64*len(t.words) {
		t.words = append(t.words, word>>((64-used)%64))
	}
}

func (t *Tally) pushRun(word uint64, count int64) {
	for ; count > 0; count -= 64 {
		t.push(word, int(min(count, 64)))
	}
}

// pop removes up to 64 places from the front, and returns them.
func (t *Tally) pop(count int) uint64 {
	t.places -= count
	word := t.wordAt(t.places)
	t.words = t.words[:(t.places+63)/64]
	if used := t.places % 64; used > 0 {
		t.words[len(t.words)-1] &= 1<<used - 1
	}
	return word
}

// wordAt returns 64 bits of the places, from bit i up.
func (t *Tally) wordAt(i int) (word uint64) {
	if i/64 < len(t.words) {
		word = t.words[i/64] >> (i % 64)
	}
	if i/64+1 < len(t.words) {
		word |= t.words[i/64+1] << (64 - i%64)
	}
	return word
}

// AddWhole adds n to t.
func (t *Tally) AddWhole(n int64) { t.whole += n }

// OnBlack makes t the value of a black stick that carries t.
func (t *Tally) OnBlack() {
	if t.whole >= 0 {
		t.whole++
		return
	}
	t.push(1, 1)
	t.pushRun(0, -t.whole-1)
	t.whole = 0
}

// OnRed makes t the value of a red stick that carries t.
func (t *Tally) OnRed() {
	if t.whole < 0 || t.IsNimber() {
		t.whole--
		return
	}
	t.push(0, 1)
	t.pushRun(^uint64(0), t.whole)
	t.whole = -1
}

// Plus returns t + u in the memory of one of them, and spoils the other. It
// takes time for the shorter only. Nil stands for 0.
func (t *Tally) Plus(u *Tally) *Tally {
	if t == nil || u != nil && u.places > t.places {
		t, u = u, t
	}
	if u == nil {
		return t
	}
	t.Star ^= u.Star
	t.whole += u.whole
	// Half words leave room for the carry.
	base, carry := t.places-u.places, uint64(0)
	for i := 0; i < u.places; i += 32 {
		count := min(32, u.places-i)
		mask := uint64(1)<<count - 1
		old := t.wordAt(base+i) & mask
		sum := old + u.wordAt(i)&mask + carry
		t.flip(base+i, old^sum&mask)
		carry = sum >> count
	}
	t.whole += int64(carry)
	return t
}

func (t *Tally) flip(i int, bits uint64) {
	t.words[i/64] ^= bits << (i % 64)
	if over := bits >> (64 - i%64); over != 0 {
		t.words[i/64+1] ^= over
	}
}

// Number returns the number in t.
func (t *Tally) Number() dyadic.Number { return t.Head(t.places) }

// Head returns the number in t rounded down to that many places, which t must have.
func (t *Tally) Head(places int) dyadic.Number {
	whole := dyadic.Int(t.whole)
	if places < 63 {
		return whole.Add(dyadic.Int(int64(t.wordAt(t.places - places))).Shift(-places))
	}
	var digits []byte
	for i := t.places - places; i < t.places; i += 64 {
		digits = binary.LittleEndian.AppendUint64(digits, t.wordAt(i))
	}
	slices.Reverse(digits)
	return whole.Add(dyadic.New(new(big.Int).SetBytes(digits), places))
}

// ReplaceHead replaces the whole part and the first places by x, written to
// newPlaces places. The later places stay as they are.
func (t *Tally) ReplaceHead(places int, x dyadic.Number, newPlaces int) {
	for ; places > 0; places -= 64 {
		t.pop(min(places, 64))
	}
	t.prepend(x, newPlaces)
}

func (t *Tally) prepend(x dyadic.Number, places int) {
	whole := x.Floor()
	t.whole, _ = whole.Scaled(0)
	digits := x.Sub(whole).Shift(places)
	if word, ok := digits.Scaled(0); ok && places <= 64 {
		t.push(uint64(word), places)
		return
	}
	m, _ := digits.Parts()
	bytes := m.FillBytes(make([]byte, (places+7)/8))
	for i := 0; i < places; i += 8 {
		t.push(uint64(bytes[len(bytes)-1-i/8]), min(8, places-i))
	}
}
