package redblack

import (
	"sync"
	"sync/atomic"
)

// A transpositionTable holds the bounds that are proved for each shape. Positions
// of one shape differ only in their loads, and the value follows a load up or
// down by at most as much, so a bound for one of them says something of all.
//
// For example, say Black gets at least 2 with loads of 1 and 1/2 on two vertices.
// With loads of 3/4 and 1 there, the first is worse by 1/4 and the second is
// better, so Black gets more than 7/4.
//
// It is safe for concurrent use: the lock of a bucket in the index guards the
// pages of its chains.
type transpositionTable[S set] struct {
	index hashTable[S]
	slabs atomic.Pointer[[]*slab]
	_     [64]byte // keeps the writes below off the line that every probe reads

	growing sync.Mutex
	pages   uint32 // given out
}

const (
	perPage      = 5
	mostPerShape = 8 * perPage
	perSlab      = 64
	slabBytes    = perSlab * 128
	freeSlabs    = 32 // are granted whatever the budget
)

// A page holds bounds, each with its player and with the loads rounded in their favour.
type page struct {
	next    atomic.Uint32 // 0 at the end of a chain
	claims  [perPage]atomic.Int64
	vectors [perPage][2]atomic.Uint64
}

type slab [perSlab]page

func claimOf(p player, bound fixed) int64 { return bound<<1 | int64(p) }

// A chain is an entry of the index: the number of its first page, how many
// bounds it holds, and how many it has had to give up, modulo 2¹⁶.
type chain uint64

const (
	oneBound   chain = 1 << 32
	oneLoss    chain = 1 << 48
	overflowed chain = 1 << 47
)

func (c chain) first() uint32 { return uint32(c) }
func (c chain) len() int      { return int(uint8(c / oneBound)) }

func (c *transpositionTable[S]) page(n uint32) *page { return &(*c.slabs.Load())[n/perSlab][n%perSlab] }

// reset empties a table that nobody else is using.
func (c *transpositionTable[S]) reset() {
	c.index.reset()
	c.pages = 0
	if c.slabs.Load() == nil {
		c.slabs.Store(&[]*slab{new(slab)})
	}
}

// newPage returns 0 if there is no room.
func (c *transpositionTable[S]) newPage() uint32 {
	c.growing.Lock()
	defer c.growing.Unlock()
	if slabs := *c.slabs.Load(); int(c.pages+1)/perSlab == len(slabs) {
		if c.pages >= 1<<31 || !c.index.take(slabBytes) && len(slabs) >= freeSlabs {
			return 0
		}
		more := append(slabs, new(slab))
		c.slabs.Store(&more)
	}
	c.pages++
	c.page(c.pages).next.Store(0)
	return c.pages
}

// decide answers a question from the bounds of its shape, and returns their chain.
func (c *transpositionTable[S]) decide(p player, q *question[S]) (verdict, chain) {
	k := &q.shapeKey
	b := c.index.bucket(k)
	version := b.version.Load()
	e := b.find(k)
	if e == nil {
		return open, 0
	}
	var goals [2]fixed
	goals[p&1], goals[^p&1] = q.threshold+1, -q.threshold
	all := chain(e.packed.Load())
	for n, left := all.first(), all.len(); left > 0; left -= perPage {
		pg := c.page(n)
		for i := range min(left, perPage) {
			claim := pg.claims[i].Load()
			side, bound := claim&1, claim>>1
			if bound|1 < goals[side] {
				continue
			}
			loads := &q.vectors[side]
			loss, above := shortfall(loads[0], loads[1], pg.vectors[i][0].Load(), pg.vectors[i][1].Load())
			// A load that is any higher makes the value strictly higher.
			if (bound-loss)|fixed(bit(above)) >= goals[side] && b.unchanged(version) {
				return yes + verdict(int(side)^p), all
			}
		}
		n = pg.next.Load()
	}
	return open, all
}

// add notes that q's position is worth at least bound to p. It reports whether
// that took a free entry of the index, and whether it pushed out no other bound.
func (c *transpositionTable[S]) add(p player, q *question[S], bound fixed) (filled, lossless bool) {
	k := &q.shapeKey
	b := c.index.bucket(k)
	if !b.tryLock() {
		return false, true
	}
	defer b.unlock()
	e := b.find(k)
	if e == nil {
		if e, filled = c.startChain(b, k); e == nil {
			return false, true
		}
	}
	loads := q.vectors[^p&1].negated()
	pg, i, all := c.placeFor(chain(e.packed.Load()), p, loads, bound)
	pg.claims[i].Store(claimOf(p, bound))
	pg.vectors[i][0].Store(loads[0])
	pg.vectors[i][1].Store(loads[1])
	e.packed.Store(uint64(all))
	return filled, all&overflowed == 0
}

// startChain gives k an entry with a new page, or else with the pages of the bucket's lightest chain.
func (c *transpositionTable[S]) startChain(b *bucket[S], k *key[S]) (e *entry[S], filled bool) {
	free, lightest := b.vacancy()
	if free != nil {
		if n := c.newPage(); n != 0 {
			free.set(k, uint64(n))
			return free, true
		}
	}
	if lightest != nil {
		lightest.set(k, uint64(chain(lightest.packed.Load()).first()))
	}
	return lightest, false
}

// placeFor returns the place of a bound that follows from the new one, or
// else a free place, or else each of the others in turn.
func (c *transpositionTable[S]) placeFor(all chain, p player, loads loadVector, bound fixed) (*page, int, chain) {
	pg, count := c.page(all.first()), all.len()
	for at := range count {
		i := at % perPage
		if i == 0 && at > 0 {
			pg = c.page(pg.next.Load())
		}
		if claim := pg.claims[i].Load(); player(claim&1) == p {
			loss, _ := shortfall(pg.vectors[i][0].Load(), pg.vectors[i][1].Load(), loads[0], loads[1])
			if bound-loss >= claim>>1 {
				return pg, i, all
			}
		}
	}
	if count == 0 || count%perPage != 0 {
		return pg, count % perPage, all + oneBound
	}
	if pg.next.Load() == 0 && count < mostPerShape {
		pg.next.Store(c.newPage())
	}
	if n := pg.next.Load(); n != 0 {
		return c.page(n), 0, all + oneBound
	}
	at := int(all/oneLoss) % count
	for pg = c.page(all.first()); at >= perPage; at -= perPage {
		pg = c.page(pg.next.Load())
	}
	return pg, at, (all + oneLoss) | overflowed
}
