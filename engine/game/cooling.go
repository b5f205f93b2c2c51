package game

import (
	"context"
	"fmt"

	"hackenbush/engine/dyadic"
)

// Cool returns g with a tax of t on every move. Above its temperature a game
// freezes to its mean. The tax must be greater than −1.
func (g Game) Cool(ctx context.Context, t dyadic.Number) (Game, error) {
	if t.Cmp(one.Neg()) <= 0 {
		return Game{}, fmt.Errorf("cannot cool by %s: the amount must be greater than -1", Number(t).short())
	}
	return calculateGame(ctx, func(c *Calculator) *node { return c.cool(g.node(), c.number(t)) })
}

// Heat returns g with a reward of t for every move until a number is reached.
func (g Game) Heat(ctx context.Context, t Game) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node { return c.heat(g.node(), t.node()) })
}

func (c *Calculator) cool(g, t *node) *node {
	if t == zero {
		return g
	}
	if mast := c.mast(g); t.compact.number.Cmp(mast.Temperature) > 0 {
		return c.number(mast.Value)
	}
	return c.remember(task{opCool, g, t}, func() *node {
		return c.rewarded(g, t.neg(), func(option *node) *node { return c.cool(option, t) })
	})
}

func (c *Calculator) heat(g, t *node) *node {
	if g.isNumber() || t == zero {
		return g
	}
	return c.remember(task{opHeat, g, t}, func() *node {
		return c.rewarded(g, t, func(option *node) *node { return c.heat(option, t) })
	})
}

// rewarded returns {apply(gᴸ) + reward | apply(gᴿ) − reward}.
func (c *Calculator) rewarded(g, reward *node, apply func(*node) *node) *node {
	rewards := [2]*node{reward, reward.neg()}
	return c.build(func(s side) {
		for _, option := range c.options(g, s) {
			c.push(c.sum(apply(option), rewards[s]))
		}
	})
}
