package game

import "slices"

// A draft is a form on its way to canonical form. It has no node yet, so
// comparisons with it are remembered apart, until the next draft.
type draft struct {
	options form // undominated, and fixed while reversible ones are bypassed
	stops   [2]stop
	topStar uint64
	kept    form // the canonical options so far
	notes   notes
}

// simplify returns the value of f. It may reorder and overwrite f's lists.
func (c *Calculator) simplify(f form) *node {
	low, high := bestStop(left, f[left]), bestStop(right, f[right])
	if low.at == nil || high.at == nil || low.less(high) {
		return c.number(simplestBetween(low, high))
	}
	if p, ok := byMexRule(f); ok {
		return c.compact(p)
	}
	d := &c.draft
	d.stops, d.topStar = [2]stop{low, high}, 0
	d.notes.clear()
	for _, s := range bothSides {
		d.options[s] = c.undominated(s, f[s])
		for _, option := range d.options[s] {
			d.topStar = max(d.topStar, option.topStar)
		}
	}
	for _, s := range bothSides {
		d.kept[s] = c.bypassAll(s, append(d.kept[s][:0], d.options[s]...))
	}
	return c.assemble(d.kept)
}

// assemble returns the node of a canonical form that is not a number.
func (c *Calculator) assemble(f form) *node {
	if p, ok := byMexRule(f); ok {
		return c.compact(p)
	}
	if p, ok := asCompact(f); ok {
		return c.compact(p)
	}
	n := c.own(internGeneral(f))
	if n.height > MaxDepth {
		refuseDepth()
	}
	return n
}

// undominated keeps the best of a player's options, in place.
func (c *Calculator) undominated(s side, options []*node) []*node {
	best := options[:0]
	for _, option := range options {
		if !c.isDominated(s, option, best) {
			best = append(c.dropDominated(s, best, option), option)
		}
	}
	return best
}

func (c *Calculator) isDominated(s side, option *node, others []*node) bool {
	c.step()
	if slices.Contains(others, option) {
		return true
	}
	for _, other := range others {
		if c.asGood(s, other, option) {
			return true
		}
	}
	return false
}

func (c *Calculator) dropDominated(s side, options []*node, by *node) []*node {
	kept := options[:0]
	for _, option := range options {
		if !c.asGood(s, by, option) {
			kept = append(kept, option)
		}
	}
	return kept
}

// bypassAll replaces the reversible ones among a player's undominated options.
func (c *Calculator) bypassAll(s side, options []*node) []*node {
	notes := &c.draft.notes
	for i := 0; i < len(options); {
		option := options[i]
		if notes.of(option)&noteIrreversible(s) != 0 {
			i++
			continue
		}
		reply := c.reversing(s, option)
		if reply == nil {
			notes.add(option, noteIrreversible(s))
			i++
			continue
		}
		options = slices.Delete(options, i, i+1)
		for _, next := range c.options(reply, s) {
			// One that was dropped earlier may have to come back: what dominated it may be the option just bypassed.
			if !c.isDominated(s, next, options) {
				options = append(c.dropDominated(s, options, next), next)
			}
		}
		i = 0
	}
	return options
}

// reversing returns the opponent's reply through which a player's option is reversible, or nil.
func (c *Calculator) reversing(s side, option *node) *node {
	if option.isNumber() {
		return nil // if it were reversible, another option would dominate it
	}
	for _, reply := range c.telling(option, s.other(), &c.draft.options, c.draft.topStar) {
		if c.asGoodAsDraft(s.other(), reply) {
			return reply
		}
	}
	return nil
}

// asGoodAsDraft reports whether a player likes g at least as much as the draft.
func (c *Calculator) asGoodAsDraft(s side, g *node) bool {
	d := &c.draft
	lower, upper := &d.stops, &g.stops
	if s == right {
		lower, upper = upper, lower
	}
	if asGood, known := orderByStops(lower, upper); known {
		return asGood
	}
	if note := d.notes.of(g); note&(noteAsGood(s)|noteNotAsGood(s)) != 0 {
		return note&noteAsGood(s) != 0
	}
	c.step()
	if c.draftRefutes(s, g) {
		d.notes.add(g, noteNotAsGood(s))
		return false
	}
	d.notes.add(g, noteAsGood(s))
	return true
}

// draftRefutes reports whether s's opponent wins g minus the draft, moving first.
func (c *Calculator) draftRefutes(s side, g *node) bool {
	d := &c.draft
	for _, option := range d.options[s] {
		if c.asGood(s, option, g) {
			return true
		}
	}
	for _, option := range c.telling(g, s.other(), &d.options, d.topStar) {
		if c.asGoodAsDraft(s.other(), option) {
			return true
		}
	}
	return false
}

// notes is a map from nodes to a few flags that is cleared in constant time.
type notes struct {
	slots []noteSlot // open addressing; the length is a power of two
	round uint64     // a slot of another round is free
	used  int
}

type noteSlot struct {
	id, round uint64
	flags     note
}

type note uint8

func noteIrreversible(s side) note { return 1 << s }
func noteAsGood(s side) note       { return 4 << s }
func noteNotAsGood(s side) note    { return 16 << s }

func (t *notes) clear() {
	if t.slots == nil {
		t.slots = make([]noteSlot, 16)
	}
	t.round++
	t.used = 0
}

func (t *notes) slot(id uint64) *noteSlot {
	mask := uint64(len(t.slots) - 1)
	for i := id * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if slot := &t.slots[i&mask]; slot.round != t.round || slot.id == id {
			return slot
		}
	}
}

func (t *notes) of(n *node) note {
	if slot := t.slot(n.id); slot.round == t.round {
		return slot.flags
	}
	return 0
}

func (t *notes) add(n *node, flags note) {
	slot := t.slot(n.id)
	if slot.round == t.round {
		slot.flags |= flags
		return
	}
	*slot = noteSlot{n.id, t.round, flags}
	if t.used++; 2*t.used > len(t.slots) {
		old := t.slots
		t.slots = make([]noteSlot, 2*len(old))
		for _, entry := range old {
			if entry.round == t.round {
				*t.slot(entry.id) = entry
			}
		}
	}
}
