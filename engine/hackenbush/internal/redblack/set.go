package redblack

import (
	"iter"
	"math/bits"
)

// MaxEdges is the size of the largest block that this package searches.
const MaxEdges = 256

// A set has a bit for each edge or vertex. The search is compiled once for each
// width, and the loops over one word cost nothing.
//
// The functions below take pointers, and hot loops go word by word, because a
// copy of a wide set that was just changed stalls the processor.
type set interface {
	[1]uint64 | [2]uint64 | [4]uint64
}

// An index numbers an edge or a vertex.
type index = uint8

func word[S set](s *S, i index) *uint64 { return &(*s)[uint(i)/64%uint(len(*s))] }

func has[S set](s *S, i index) bool { return *word(s, i)>>(i%64)&1 != 0 }
func add[S set](s *S, i index)      { *word(s, i) |= 1 << (i % 64) }
func remove[S set](s *S, i index)   { *word(s, i) &^= 1 << (i % 64) }

func addAll[S set](s, others *S) {
	for i := range len(*s) {
		(*s)[i] |= (*others)[i]
	}
}

func removeAll[S set](s, others *S) {
	for i := range len(*s) {
		(*s)[i] &^= (*others)[i]
	}
}

func both[S set](a, b *S) (s S) {
	for i := range len(s) {
		s[i] = (*a)[i] & (*b)[i]
	}
	return s
}

func without[S set](a, b *S) (s S) {
	for i := range len(s) {
		s[i] = (*a)[i] &^ (*b)[i]
	}
	return s
}

func isEmpty[S set](s *S) bool {
	all := (*s)[0]
	for i := 1; i < len(*s); i++ {
		all |= (*s)[i]
	}
	return all == 0
}

func size[S set](s *S) int { return sizeOfBoth(s, s) }

func sizeOfBoth[S set](a, b *S) int {
	n := bits.OnesCount64((*a)[0] & (*b)[0])
	for i := 1; i < len(*a); i++ {
		n += bits.OnesCount64((*a)[i] & (*b)[i])
	}
	return n
}

// firstOfBoth returns the least index that is in a and in b.
func firstOfBoth[S set](a, b *S) (first index, found bool) {
	for i := range len(*a) {
		if common := (*a)[i] & (*b)[i]; common != 0 {
			return index(64*i + bits.TrailingZeros64(common)), true
		}
	}
	return 0, false
}

// rank returns how many members of s are below v.
func rank[S set](s *S, v index) int {
	n := bits.OnesCount64(*word(s, v) & (1<<(v%64) - 1))
	for i := range int(v) / 64 % len(*s) {
		n += bits.OnesCount64((*s)[i])
	}
	return n
}

// members lists s in rising order.
func members[S set](s S) iter.Seq[index] {
	return func(yield func(index) bool) {
		for i := range len(s) {
			for rest := s[i]; rest != 0; rest &= rest - 1 {
				if !yield(index(64*i + bits.TrailingZeros64(rest))) {
					return
				}
			}
		}
	}
}

func mix(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a^0x9e3779b97f4a7c15, b*0xd6e8feb86659fd93^0xa0761d6478bd642f)
	return hi ^ lo
}

// fold hashes s into a word.
func fold[S set](s *S) uint64 {
	hash := (*s)[0]
	for i := 1; i < len(*s); i++ {
		hash = mix(hash, (*s)[i])
	}
	return hash
}
