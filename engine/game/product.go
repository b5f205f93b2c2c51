package game

import (
	"context"

	"hackenbush/engine/dyadic"
)

// Mul returns Conway's product of the canonical forms of g and h. For numbers it
// is the usual product and for nimbers the nim-product; other games can make it huge.
func (g Game) Mul(ctx context.Context, h Game) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node { return c.product(g.node(), h.node()) })
}

func (c *Calculator) product(g, h *node) *node {
	if h.isInteger() || !g.isInteger() && h.id < g.id {
		g, h = h, g
	}
	switch {
	case g.isNumber() && h.isNumber():
		return c.number(boundedProduct(g.compact.number, h.compact.number))
	case g.isInteger():
		return c.multiple(g.compact.number, h)
	case g.isStarred() && g.dicot && h.isStarred() && h.dicot:
		return c.compact(parts{star: nimProduct(g.compact.star, h.compact.star, 64)})
	}
	return c.remember(task{opProduct, g, h}, func() *node {
		return c.build(func(s side) {
			for _, inG := range bothSides {
				for _, a := range c.options(g, inG) {
					for _, b := range c.options(h, inG^s) {
						c.step()
						c.push(c.sum(c.sum(c.product(a, h), c.product(g, b)), c.neg(c.product(a, b))))
					}
				}
			}
		})
	})
}

// neg is node.neg, charged to the budget.
func (c *Calculator) neg(g *node) *node {
	if g.negative.Load() == nil {
		for _, options := range g.options {
			for _, option := range options {
				c.neg(option)
			}
		}
		c.step()
		c.charge(g.size())
	}
	return g.neg()
}

func boundedProduct(x, y dyadic.Number) dyadic.Number {
	if x.BitLen()+y.BitLen() > maxBits || x.Exponent()+y.Exponent() > maxBits {
		refuseBits()
	}
	return x.Mul(y)
}

// multiple returns the sum of n copies of g, by doubling.
func (c *Calculator) multiple(n dyadic.Number, g *node) *node {
	if n.Sign() < 0 {
		n, g = n.Neg(), c.neg(g)
	}
	count, _ := n.Parts()
	if g.compact != nil {
		p := g.compact.parts
		return c.compact(parts{boundedProduct(n, p.number), boundedProduct(n, p.ups), p.star * uint64(count.Bit(0))})
	}
	total := zero
	for i := count.BitLen() - 1; i >= 0; i-- {
		c.checkContext()
		if total = c.sum(total, total); count.Bit(i) == 1 {
			total = c.sum(total, g)
		}
	}
	return total
}

// nimProduct multiplies in the field of the nimbers below 2^width, where width is a power of two.
func nimProduct(a, b uint64, width uint) uint64 {
	if a < 2 || b < 2 {
		return a * b
	}
	// With F = 2^half, F times a smaller nimber is the usual product, and F×F is F + F/2.
	half := width / 2
	mask := uint64(1)<<half - 1
	low := nimProduct(a&mask, b&mask, half)
	mixed := nimProduct(a>>half^a&mask, b>>half^b&mask, half)
	high := nimProduct(nimProduct(a>>half, b>>half, half), 1<<(half-1), half)
	return (mixed^low)<<half ^ low ^ high
}
