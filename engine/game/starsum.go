package game

// A starSum says that a general node is base + *star. Adding *n to a game makes
// its sums with all the smaller nimbers, and compares them in pairs. But g + *j
// and h + *k compare as g + *(j xor k) and h do, so n questions answer them all.
type starSum struct {
	base *node
	star uint64
}

// noteStarSum records that sum is g + h, if h is a nimber large enough to matter.
func noteStarSum(sum, g, h *node) {
	const few = 8
	if sum.compact != nil || !h.isStarred() || !h.dicot || h.compact.star < few || sum.starSum.Load() != nil {
		return
	}
	if base, star := g.lessStar(); base != sum && star^h.compact.star <= maxListedStar {
		sum.starSum.Store(&starSum{base, star ^ h.compact.star})
	}
}

// lessStar returns n as a game plus a nimber, which is 0 if no other is known.
func (n *node) lessStar() (base *node, star uint64) {
	if s := n.starSum.Load(); s != nil {
		return s.base, s.star
	}
	if n.isStarred() && n.compact.star <= maxListedStar {
		return n.stops[left].at, n.compact.star
	}
	return n, 0
}

// starShift puts a nimber above all the bits of an id.
const starShift = 50
