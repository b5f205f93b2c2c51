package game

import (
	"context"

	"hackenbush/engine/dyadic"
)

// Add returns g + h: both games side by side, with a move in either.
func (g Game) Add(ctx context.Context, h Game) (Game, error) { return NewCalculator(ctx).Add(g, h) }

// Sub returns g − h.
func (g Game) Sub(ctx context.Context, h Game) (Game, error) { return g.Add(ctx, h.Neg()) }

// OrdinalSum returns g : h, in which a move in g wipes out h, as cutting a
// stick drops what it carries. It acts on the canonical form of g.
func (g Game) OrdinalSum(ctx context.Context, h Game) (Game, error) {
	return NewCalculator(ctx).OrdinalSum(g, h)
}

var upStar = compactNode(parts{ups: one, star: 1})

func (c *Calculator) sum(g, h *node) *node {
	if g.compact != nil || h.compact == nil && h.id < g.id {
		g, h = h, g
	}
	switch {
	case h == zero:
		return g
	case g == zero:
		return h
	case g.compact != nil:
		return c.compact(g.compact.add(h.compact.parts))
	case g.negative.Load() == h:
		return zero
	}
	return c.remember(task{opSum, g, h}, func() *node {
		if h.isNumber() {
			return c.mapOptions(g, func(option *node) *node { return c.sum(option, h) })
		}
		sum := c.build(func(s side) {
			for _, option := range g.options[s] {
				c.push(c.sum(option, h))
			}
			if !c.outweighs(s, g, h) {
				for _, option := range c.options(h, s) {
					c.push(c.sum(g, option))
				}
			}
		})
		noteStarSum(sum, g, h)
		return sum
	})
}

// mapOptions applies to the options of a general node a map that keeps its form canonical.
func (c *Calculator) mapOptions(g *node, apply func(*node) *node) *node {
	return c.collect(func(s side) {
		for _, option := range g.options[s] {
			c.push(apply(option))
		}
	}, c.assemble)
}

// outweighs reports whether h has many ups or a large nimber, and a player has
// a move in g that is as good as any move in h. No move there gains more than ^*.
func (c *Calculator) outweighs(s side, g, h *node) bool {
	if h.compact == nil || h.compact.star < 8 && h.compact.ups.BitLen() < 4 {
		return false
	}
	gain := upStar
	if s == right {
		gain = gain.neg()
	}
	return c.isDominated(s, c.sum(g, gain), g.options[s])
}

func (c *Calculator) ordinalSum(g, h *node) *node {
	switch {
	case h == zero:
		return g
	case g == zero:
		return h
	case g.isNumber() && h.compact != nil:
		p := h.compact.parts
		p.number = joinSigns(g.compact.number, p.number)
		return c.compact(p)
	case g.isStarred() && h.isStarred() && h.dicot:
		p := g.compact.parts
		if p.star += h.compact.star; p.star < h.compact.star {
			refuseSize("nimbers end at *%d", ^uint64(0))
		}
		return c.compact(p)
	}
	return c.remember(task{opOrdinalSum, g, h}, func() *node {
		return c.build(func(s side) {
			for _, option := range c.options(h, s) {
				c.push(c.ordinalSum(g, option))
			}
			c.stack = append(c.stack, c.options(g, s)...)
		})
	})
}

// joinSigns returns the number whose sign expansion is that of x, then that of y.
func joinSigns(x, y dyadic.Number) dyadic.Number {
	switch {
	case x.IsInt() && x.Sign()*y.Sign() >= 0 || y.Sign() == 0:
		return x.Add(y)
	case y.Sign() > 0:
		return joinSigns(x.Neg(), y.Neg()).Neg()
	}
	// Every sign of y now counts half as much as the one before.
	whole := y.Floor()
	run, ok := whole.Neg().Scaled(0)
	if !ok || run+int64(x.Exponent()+y.Exponent()) > maxBits {
		refuseBits()
	}
	tail := y.Sub(whole).Add(one).Shift(-int(run)).Sub(one)
	return x.Add(tail.Shift(-x.Exponent()))
}

func refuseBits() { refuseSize("it takes a number of more than %d bits", maxBits) }
