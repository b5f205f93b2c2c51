package game

import (
	"maps"
	"slices"
)

// options returns the canonical options of n, which the caller must not change.
func (c *Calculator) options(n *node, s side) []*node {
	if n.compact == nil {
		return n.options[s]
	}
	return c.compactOptions(n)[s]
}

func (c *Calculator) compactOptions(n *node) *form {
	if f := n.compact.listed.Load(); f != nil {
		return f
	}
	var f form
	switch p, x := n.compact.parts, n.stops[left].at; {
	case p.isNumber():
		for _, s := range bothSides {
			if !p.number.IsInt() || s.toward(p.number).Sign() > 0 {
				f[s] = []*node{c.number(p.number.Sub(s.toward(one.Shift(-p.number.Exponent()))))}
			}
		}
	case p.ups.Sign() == 0:
		f[left] = c.listedStars(x, p.star)
		f[right] = f[left]
	default:
		ahead := left
		if p.ups.Sign() < 0 {
			ahead = right
		}
		f[ahead] = []*node{x}
		reply := c.compact(p.add(parts{ups: ahead.other().toward(one), star: 1}))
		if f[ahead.other()] = []*node{reply}; reply == x {
			f[ahead] = c.starsAbove(x, 2)
		}
	}
	n.compact.listed.Store(&f)
	return &f
}

// listedStars is starsAbove for a calculation that goes through them all.
func (c *Calculator) listedStars(x *node, count uint64) []*node {
	if count > maxListedStar {
		refuseSize("it takes every option of *%d, and the limit for that is *%d", count, maxListedStar)
	}
	return c.starsAbove(x, count)
}

// starsAbove returns x, x+*, x+*2, …, count of them. The lists share their memory.
func (c *Calculator) starsAbove(x *node, count uint64) []*node {
	list := c.stars[x]
	if uint64(len(list)) < count {
		for m := uint64(len(list)); m < count; m++ {
			c.step()
			list = append(list, c.compact(parts{number: x.compact.number, star: m}))
		}
		if c.stars == nil {
			c.stars = map[*node][]*node{}
		}
		c.stars[x] = list
	}
	return list[:count:count]
}

// telling returns enough options of n to tell whether any option is at most, or
// at least, a game with the options rival and no nimber above topStar.
func (c *Calculator) telling(n *node, s side, rival *form, topStar uint64) []*node {
	if n.compact == nil {
		return n.options[s]
	}
	const few = 8
	if !n.isStarred() || n.compact.star <= few {
		return c.compactOptions(n)[s]
	}
	// All the nimbers that the rival does not mention compare with it alike,
	// except that the least of them may equal it.
	x, count := n.stops[left].at, n.compact.star
	if topStar < count-3 {
		count = topStar + 3
	}
	if count <= maxListedStar {
		return c.starsAbove(x, count)
	}
	mentioned := map[uint64]bool{}
	c.findStars(rival, mentioned, map[*node]bool{})
	for m, others := uint64(0), 0; others < 2; m++ {
		if !mentioned[m] {
			mentioned[m] = true
			others++
		}
	}
	var list []*node
	for _, m := range slices.Sorted(maps.Keys(mentioned)) {
		if m < n.compact.star {
			list = append(list, c.compact(parts{number: x.compact.number, star: m}))
		}
	}
	return list
}

func (c *Calculator) findStars(f *form, found map[uint64]bool, seen map[*node]bool) {
	for _, options := range f {
		for _, option := range options {
			c.step()
			if option.compact != nil {
				found[option.compact.star], found[option.compact.star^1] = true, true
			} else if !seen[option] {
				seen[option] = true
				c.findStars(&option.options, found, seen)
			}
		}
	}
}

// asCompact recognises the canonical form of a number plus ups, or plus ups and a nimber.
func asCompact(f form) (parts, bool) {
	for _, ahead := range bothSides {
		mine, theirs := f[ahead], f[ahead.other()]
		if len(mine) > 2 || len(theirs) != 1 || theirs[0].compact == nil {
			continue
		}
		reply := theirs[0].compact.parts
		x := theirs[0].stops[left].at
		if !slices.Contains(mine, x) || ahead.toward(reply.ups).Sign() < 0 {
			continue
		}
		isStar := func(n *node) bool {
			return n.compact != nil && n.compact.parts == parts{number: reply.number, star: 1}
		}
		if len(mine) == 1 && theirs[0] != x || theirs[0] == x && slices.ContainsFunc(mine, isStar) {
			return reply.add(parts{ups: ahead.toward(one), star: 1}), true
		}
	}
	return parts{}, false
}

// byMexRule finds the value of a form whose options are all one number plus
// nimbers, if the least nimber missing is the same for both players.
func byMexRule(f form) (parts, bool) {
	x := f[left][0].stops[left].at
	for _, options := range f {
		for _, option := range options {
			if !option.isStarred() || option.stops[left].at != x {
				return parts{}, false
			}
		}
	}
	m := mex(f[left])
	return parts{number: x.compact.number, star: m}, m == mex(f[right])
}

func mex(options []*node) uint64 {
	present := make([]bool, len(options)+1)
	for _, option := range options {
		present[min(option.compact.star, uint64(len(options)))] = true
	}
	if m := slices.Index(present, false); m >= 0 {
		return uint64(m)
	}
	return uint64(len(options))
}
