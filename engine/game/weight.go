package game

import (
	"context"
	"math"
)

// AtomicWeight returns the number of ups that g is worth beside a remote star.
// The weight is itself a game. Every all-small game has one; another
// infinitesimal has one if the same calculus gives a weight that proves right.
// For any other game the result is an error.
func (g Game) AtomicWeight(ctx context.Context) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node {
		if !g.IsInfinitesimal() {
			refuse("atomic weight is not defined for %s: only an infinitesimal game, such as ^ or *2, has one", g.short())
		}
		n := g.node()
		weight := c.weight(n)
		if !n.dicot && !c.isWeightless(c.sum(n, c.neg(c.timesUp(weight)))) {
			refuse("atomic weight is not defined for %s: it is not all-small, and no multiple of ^ was found to match it", g.short())
		}
		return weight
	})
}

// weight follows the atomic weight calculus of Winning Ways.
func (c *Calculator) weight(g *node) *node {
	if g.compact != nil {
		return c.number(g.compact.ups)
	}
	return c.remember(task{op: opWeight, g: g}, func() *node {
		var f form
		for _, s := range bothSides {
			for _, option := range g.options[s] {
				f[s] = append(f[s], c.sum(c.weight(option), c.number(s.other().toward(two))))
			}
		}
		low, high := bestStop(left, f[left]), bestStop(right, f[right])
		if weight := c.simplify(f); !weight.isInteger() {
			return weight
		}
		switch c.compare(g, c.compact(parts{star: remoteStar(g)})) {
		case Greater:
			return c.lastInteger(right, high)
		case Less:
			return c.lastInteger(left, low)
		}
		return zero
	})
}

// lastInteger returns the greatest integer below a stop that Right reaches, or
// the least above one that Left reaches.
func (c *Calculator) lastInteger(s side, bound stop) *node {
	x := s.other().toward(bound.number())
	n := x.Floor()
	if n == x && bound.isAbove() == (s == left) {
		n = n.Sub(one)
	}
	return c.number(s.other().toward(n))
}

// remoteStar returns a nimber that is no follower of g or of ^*.
func remoteStar(g *node) uint64 {
	if g.topStar|1 == math.MaxUint64 {
		refuseSize("it takes a nimber beyond *%d", uint64(math.MaxUint64))
	}
	return g.topStar | 1 + 1
}

// isWeightless reports whether g is equivalent to 0 beside a remote star.
func (c *Calculator) isWeightless(g *node) bool {
	bound := c.compact(parts{ups: one, star: remoteStar(g)})
	return c.atMost(g, bound) && c.atMost(bound.neg(), g)
}

// timesUp returns Norton's product of w and up, the plainest game of weight w.
func (c *Calculator) timesUp(w *node) *node {
	if w.isInteger() {
		return c.compact(parts{ups: w.compact.number})
	}
	return c.remember(task{op: opTimesUp, g: w}, func() *node {
		return c.rewarded(w, c.compact(parts{ups: two, star: 1}), c.timesUp)
	})
}
