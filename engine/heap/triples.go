package heap

import "math/bits"

// A valueSet has one bit for each nim-value. Its length is a power of two.
type valueSet []uint64

// pairValues returns the values of all the ways to split n counters into two heaps.
func (q *sequence) pairValues(n int) valueSet {
	set := make(valueSet, (len(q.seen)+63)/64)
	for part := 1; 2*part <= n; part++ {
		value := q.values[part] ^ q.values[n-part]
		set[value/64] |= 1 << (value % 64)
	}
	return set
}

// seeTriples marks the values of all the ways to split n counters into three
// heaps: the smallest of them, beside any split of the others into two.
func (q *sequence) seeTriples(n int) {
	for len(q.pairs) < n {
		q.pairs = append(q.pairs, q.pairValues(len(q.pairs)))
		q.pairBytes += int64(8*len(q.pairs[len(q.pairs)-1]) + 24)
	}
	// To XOR a set with a value, move its words by the high bits, and then its bits by the low six.
	words := (len(q.seen) + 63) / 64
	byLowBits := make(valueSet, 64*words)
	for part := 1; 3*part <= n; part++ {
		high, low := int(q.values[part]/64), int(q.values[part]%64)
		into := byLowBits[low*words:][:words]
		for i, word := range q.pairs[n-part] {
			into[i^high] |= word
		}
	}
	for i, word := range byLowBits {
		for ; word != 0; word &= word - 1 {
			q.seen[(i%words*64+bits.TrailingZeros64(word))^(i/words)] = true
		}
	}
	q.effort += int64(n*words/3 + n)
}
