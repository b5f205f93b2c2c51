package heap

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/repeats"
)

const (
	sureHeap     = 1 << 20 // worked out whenever it is asked for
	sureInThree  = 1 << 14 // the same, if heaps split in three
	searchedHeap = 1 << 16 // the search for a period goes at least this far, unless heaps split in three
	lastHeap     = 1 << 22
	searchEffort = 1 << 30 // options looked at before the search for a period gives up
	bytesPerHeap = 16      // its value, and its share of the lists made from the values
)

// A sequence is the nim-values of heaps 0, 1, 2, … as far as they are known.
//
// It uses sparse spaces (Winning Ways, chapter 4). A value is common if it has
// an odd number of the bits of mask, and rare otherwise. Only a rare heap and a
// common one add up to a common value, so few splits give every common option,
// and the other splits matter only until each smaller rare value has turned up.
type sequence struct {
	rules   Rules
	takes   []take
	splits  []int // the amounts whose taking may split a heap
	triples []int // or into three
	values  []uint32
	period  Period // zero until proved

	pairs     []valueSet // for each number of counters, the values of its splits in two; only for triples
	pairBytes int64

	mask     uint32 // 0 if no mask makes rare heaps few
	rare     []int  // the heaps with rare values, but not 0
	seen     []bool // the options of the next heap; its length is a power of two above every value
	effort   int64
	reviewAt int // the length at which to look again for a period and a mask
}

func newSequence(r Rules) *sequence {
	q := &sequence{rules: r, takes: r.takes(), values: []uint32{0}, seen: make([]bool, 2), reviewAt: 32}
	for _, t := range q.takes {
		if t.two {
			q.splits = append(q.splits, t.amount)
		}
		if t.three {
			q.triples = append(q.triples, t.amount)
		}
	}
	return q
}

// at returns the value of a heap that reach has reached.
func (q *sequence) at(size int) uint32 {
	if size >= len(q.values) {
		size = q.period.Start + (size-q.period.Start)%q.period.Length
	}
	return q.values[size]
}

// reach goes on until the value of a heap is known, or a period is proved.
func (q *sequence) reach(ctx context.Context, size int) error {
	budget := game.Budget(ctx)
	mayGiveUp := size > sureHeap || size > sureInThree && len(q.triples) > 0
	for len(q.values) <= size && q.period.Length == 0 {
		n := len(q.values)
		if err := ctx.Err(); err != nil {
			return err
		}
		if int64(n)*bytesPerHeap+q.pairBytes > budget {
			return fmt.Errorf("%w: the nim-values of %.60s take more than %d bytes", game.ErrBudget, q.rules, budget)
		}
		if mayGiveUp && q.exhausted() {
			return fmt.Errorf("%w for %.60s in the heaps up to %d", ErrNoPeriod, q.rules, n-1)
		}
		q.extend()
		if n+1 >= q.reviewAt || mayGiveUp && q.exhausted() {
			q.reviewAt = n + 1 + (n+1)/4
			q.period = q.provedPeriod()
			q.chooseMask()
		}
	}
	return nil
}

func (q *sequence) exhausted() bool {
	searched := len(q.values) > searchedHeap || len(q.triples) > 0
	return len(q.values) > lastHeap || searched && q.effort > searchEffort
}

func (q *sequence) extend() {
	n := len(q.values)
	clear(q.seen)
	for _, t := range q.takes {
		if t.amount > n {
			break
		}
		if rest := n - t.amount; rest == 0 && t.none || rest > 0 && t.one {
			q.seen[q.values[rest]] = true
		}
	}
	for _, amount := range q.triples {
		if n-amount >= 3 {
			q.seeTriples(n - amount)
		}
	}
	q.effort += int64(len(q.takes))
	value := q.leastMissing(n)
	if int(value) == len(q.seen) {
		q.seen = make([]bool, 2*len(q.seen))
	}
	if q.mask != 0 && !q.isCommon(value) {
		q.rare = append(q.rare, n)
	}
	q.values = append(q.values, value)
}

func (q *sequence) isCommon(value uint32) bool { return bits.OnesCount32(value&q.mask)%2 == 1 }

// leastMissing returns the least value that is neither seen nor given by a split of heap n.
func (q *sequence) leastMissing(n int) uint32 {
	values, seen := q.values, q.seen
	for _, amount := range q.splits {
		rest := n - amount
		for _, part := range q.rare {
			if part >= rest {
				break
			}
			if 2*part != rest || !q.rules.unequal {
				seen[values[part]^values[rest-part]] = true
			}
		}
		q.effort += int64(len(q.rare))
	}
	const batch = 256
	for least, from := 0, 1; ; from += batch {
		for least < len(seen) && seen[least] {
			least++
		}
		if least == len(seen) || q.isCommon(uint32(least)) || 2*from > n || len(q.splits) == 0 {
			return uint32(least)
		}
		for _, amount := range q.splits {
			rest := n - amount
			half := rest / 2
			if q.rules.unequal {
				half = (rest - 1) / 2
			}
			for part, last := from, min(from+batch-1, half); part <= last; part++ {
				seen[values[part]^values[rest-part]] = true
			}
			q.effort += batch
		}
	}
}

// chooseMask picks the mask with the fewest rare heaps, by a Walsh-Hadamard
// transform of the number of heaps with each value.
func (q *sequence) chooseMask() {
	if len(q.splits) == 0 {
		return
	}
	excess := make([]int, len(q.seen)) // of rare heaps over common ones, in the end
	for _, value := range q.values {
		excess[value]++
	}
	for bit := 1; bit < len(excess); bit *= 2 {
		for i := range excess {
			if i&bit == 0 {
				excess[i], excess[i|bit] = excess[i]+excess[i|bit], excess[i]-excess[i|bit]
			}
		}
	}
	least := slices.Min(excess)
	q.mask, q.rare = 0, q.rare[:0]
	if rare := (len(q.values) + least) / 2; 3*rare > len(q.values) {
		return
	}
	q.mask = uint32(slices.Index(excess, least))
	for n := 1; n < len(q.values); n++ {
		if !q.isCommon(q.values[n]) {
			q.rare = append(q.rare, n)
		}
	}
}

// provedPeriod returns the least period that the known values prove, if any.
//
// Let k be the largest amount taken and s ≥ 1. If G(n+p) = G(n) for s ≤ n < 2s+p+k,
// it holds for all n ≥ s. If heaps never split, s ≤ n < s+k is enough; if they split
// in three, it takes s ≤ n < 3s+2p+k. The theorem does not cover Grundy's game.
func (q *sequence) provedPeriod() Period {
	k, known := 0, len(q.values)
	if len(q.takes) > 0 {
		k = q.takes[len(q.takes)-1].amount
	}
	for p, matched := range repeats.Matches(q.values) {
		start := known - p - int(matched)
		needed := max(start, 1) + p
		if len(q.triples) > 0 {
			needed *= 3
		} else if len(q.splits) > 0 {
			needed *= 2
		}
		if p > 0 && !q.rules.unequal && needed+k <= known {
			return Period{start, p}
		}
	}
	return Period{}
}
