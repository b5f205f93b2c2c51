package game

func (c *Calculator) compare(g, h *node) Order {
	switch {
	case g == h:
		return Equal
	case c.atMost(g, h):
		return Less
	case c.atMost(h, g):
		return Greater
	}
	return Confused
}

// asGood reports whether a player likes g at least as much as h.
func (c *Calculator) asGood(s side, g, h *node) bool {
	if s == left {
		g, h = h, g
	}
	return c.atMost(g, h)
}

func (c *Calculator) atMost(g, h *node) bool {
	if g == h {
		return true
	}
	if atMost, known := orderByStops(&g.stops, &h.stops); known {
		return atMost
	}
	if g.compact != nil && h.compact != nil {
		// The stops left it open, so the numbers are equal.
		difference := parts{ups: h.compact.ups.Sub(g.compact.ups), star: g.compact.star ^ h.compact.star}
		atLeastZero, _ := difference.infinitesimalSigns()
		return atLeastZero
	}
	a, j := g.lessStar()
	b, k := h.lessStar()
	if a == b {
		return false // they differ by a nimber
	}
	first := a.id | (j^k)<<starShift
	atMost, known := c.order.get(first, b.id)
	if !known {
		c.step()
		atMost = c.atMostByOptions(g, h)
		c.order.put(first, b.id, atMost)
	}
	return atMost
}

func (c *Calculator) atMostByOptions(g, h *node) bool {
	for _, option := range c.telling(g, left, &h.options, h.topStar) {
		if c.atMost(h, option) {
			return false
		}
	}
	for _, option := range c.telling(h, right, &g.options, g.topStar) {
		if c.atMost(option, g) {
			return false
		}
	}
	return true
}

// An orderTable remembers comparisons. It grows up to maxBytes, and a full
// bucket forgets its oldest entry. It holds no pointers for the collector to follow.
type orderTable struct {
	buckets  []orderBucket
	added    int
	maxBytes int64
}

type orderBucket [4]orderEntry // one cache line, newest first

type orderEntry struct {
	g uint64 // 0 in a free entry
	h uint64 // twice the id, plus 1 if g ≤ h
}

func (t *orderTable) bytes() int64 { return 64 * int64(len(t.buckets)) }

func (t *orderTable) bucket(g, h uint64) *orderBucket {
	return &t.buckets[mix(g, h)&uint64(len(t.buckets)-1)]
}

func (t *orderTable) get(g, h uint64) (atMost, known bool) {
	if t.buckets == nil {
		return false, false
	}
	b := t.bucket(g, h)
	for i := range b {
		if b[i].g == g && b[i].h>>1 == h {
			return b[i].h&1 == 1, true
		}
	}
	return false, false
}

func (t *orderTable) put(g, h uint64, atMost bool) {
	if t.buckets == nil || t.added >= 2*len(t.buckets) && 2*t.bytes() <= t.maxBytes {
		t.grow()
	}
	entry := orderEntry{g, h << 1}
	if atMost {
		entry.h++
	}
	t.insert(entry)
	t.added++
}

func (t *orderTable) insert(entry orderEntry) {
	b := t.bucket(entry.g, entry.h>>1)
	b[0], b[1], b[2], b[3] = entry, b[0], b[1], b[2]
}

func (t *orderTable) grow() {
	old := t.buckets
	t.buckets = make([]orderBucket, max(16, 2*len(old)))
	for i := range old {
		for j := len(old[i]) - 1; j >= 0; j-- {
			if old[i][j].g != 0 {
				t.insert(old[i][j])
			}
		}
	}
}
