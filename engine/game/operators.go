package game

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"hackenbush/engine/dyadic"
)

// IsAllSmall reports whether, in g and in all that it can become, either both
// players can move or neither can. Such a game is also called dicotic.
func (g Game) IsAllSmall() bool { return g.node().dicot }

// Incentives returns what a player gains by each move in the canonical form of
// g, less the gains that another one beats: gᴸ − g for Black, and g − gᴿ for Red.
// With Green it takes both players' together.
func (g Game) Incentives(ctx context.Context, player Color) ([]Game, error) {
	if player != Black && player != Red && player != Green {
		return nil, fmt.Errorf("%v is not a player: the players are black and red", player)
	}
	return calculate(ctx, func(c *Calculator) []Game {
		var gains []*node
		for _, s := range bothSides {
			if player == Green || player == Black+Color(s) {
				gains = append(gains, c.incentives(g.node(), s)...)
			}
		}
		return games(newNamer(c).sorted(c.undominated(left, gains)))
	})
}

func (c *Calculator) incentives(g *node, s side) (gains []*node) {
	for _, option := range c.options(g, s) {
		gain := c.sum(option, c.neg(g))
		if s == right {
			gain = c.neg(gain)
		}
		gains = append(gains, gain)
	}
	return gains
}

// Norton returns Norton's product of g by a unit. An integer g gives that many
// copies of the unit, and for a positive unit the product keeps sums and order.
func (g Game) Norton(ctx context.Context, unit Game) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node {
		u := unit.node()
		if g.node().isInteger() {
			return c.multiple(g.node().compact.number, u)
		}
		var rewards []*node
		for _, gain := range c.undominated(left, append(c.incentives(u, left), c.incentives(u, right)...)) {
			rewards = append(rewards, c.sum(u, gain))
		}
		return c.overheat(g.node(), u, rewards, map[*node]*node{})
	})
}

// Overheat returns g overheated from s to t: an integer becomes that many copies
// of s, and every move until then earns t.
func (g Game) Overheat(ctx context.Context, s, t Game) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node {
		return c.overheat(g.node(), s.node(), []*node{t.node()}, map[*node]*node{})
	})
}

// overheat lets each move earn any one of the rewards.
func (c *Calculator) overheat(g, unit *node, rewards []*node, known map[*node]*node) *node {
	if g.isInteger() {
		return c.multiple(g.compact.number, unit)
	}
	if known[g] == nil {
		c.descend()
		known[g] = c.build(func(s side) {
			for _, option := range c.options(g, s) {
				for _, reward := range rewards {
					if s == right {
						reward = c.neg(reward)
					}
					c.push(c.sum(c.overheat(option, unit, rewards, known), reward))
				}
			}
		})
		c.depth--
		c.charge(memoEntrySize)
	}
	return known[g]
}

// Freeze returns g cooled by its own temperature, which leaves its mean and an
// infinitesimal. An integer stays as it is.
func (g Game) Freeze(ctx context.Context) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node {
		if g.node().isInteger() {
			return g.node()
		}
		return c.cool(g.node(), c.number(c.mast(g.node()).Temperature))
	})
}

// StopCount returns the number of lines of play in the canonical form of g, each
// ending at the first number that it reaches.
func (g Game) StopCount(ctx context.Context) (*big.Int, error) {
	return calculate(ctx, func(c *Calculator) *big.Int { return c.stopCount(g.node(), map[*node]*big.Int{}) })
}

func (c *Calculator) stopCount(g *node, known map[*node]*big.Int) *big.Int {
	if g.isNumber() {
		return big.NewInt(1)
	}
	if known[g] == nil {
		c.descend()
		count := new(big.Int)
		for _, s := range bothSides {
			for _, option := range c.options(g, s) {
				count.Add(count, c.stopCount(option, known))
			}
		}
		known[g] = count
		c.depth--
		c.charge(memoEntrySize + int64(count.BitLen()/8))
	}
	return known[g]
}

// Uptimal writes g as a number and a nimber, a point, and a digit for each power
// of up: 0.1 is up, and *.1- is down plus star, as a minus follows a negative
// digit. A digit past 9 stands in parentheses. A game that is no such sum is an error.
func (g Game) Uptimal(ctx context.Context) (string, error) {
	return calculate(ctx, func(c *Calculator) string {
		u := newNamer(c).uptimal(g.node())
		if u == nil {
			refuse("%s has no uptimal expansion: it is not a number plus a nimber plus multiples of the powers of up", g.short())
		}
		var text strings.Builder
		text.WriteString(gameOf(c.compact(parts{number: u.number, star: u.star})).String())
		if len(u.digits) > 0 {
			text.WriteByte('.')
		}
		for _, run := range u.digits {
			digit := abs(run.digit).String()
			if abs(run.digit).Cmp(dyadic.Int(9)) > 0 {
				digit = "(" + digit + ")"
			}
			if run.digit.Sign() < 0 {
				digit += "-"
			}
			text.WriteString(strings.Repeat(digit, run.count))
		}
		return text.String()
	})
}
