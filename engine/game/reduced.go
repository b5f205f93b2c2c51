package game

import (
	"context"
	"slices"
)

// Reduced returns the reduced canonical form of g: the simplest game that
// differs from g by an infinitesimal.
func (g Game) Reduced(ctx context.Context) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node { return c.reduced(g.node()) })
}

func (c *Calculator) reduced(g *node) *node {
	if !g.isHot() {
		return g.stops[left].at
	}
	return c.remember(task{op: opReduce, g: g}, func() *node {
		near := c.rewarded(g, zero, c.reduced)
		return c.build(func(s side) { c.stack = append(c.stack, c.reducedOptions(s, near)...) })
	})
}

// reducedOptions bypasses and drops a player's options in the hot game g as
// simplify does, but with infinitesimals ignored. The options are reduced already.
func (c *Calculator) reducedOptions(s side, g *node) []*node {
	var kept []*node
	seen := map[*node]bool{}
	for pending := slices.Clone(g.options[s]); len(pending) > 0; pending = pending[1:] {
		option := pending[0]
		if seen[option] {
			continue
		}
		seen[option] = true
		replies := option.options[s.other()]
		if i := slices.IndexFunc(replies, func(reply *node) bool { return c.nearlyAsGood(s, g, reply) }); i >= 0 {
			pending = append(pending, c.options(replies[i], s)...)
		} else if !slices.ContainsFunc(kept, func(other *node) bool { return c.nearlyAsGood(s, other, option) }) {
			kept = slices.DeleteFunc(kept, func(other *node) bool { return c.nearlyAsGood(s, option, other) })
			kept = append(kept, option)
		}
	}
	return kept
}

// nearlyAsGood reports whether a player likes g as much as h, but for an infinitesimal.
func (c *Calculator) nearlyAsGood(s side, g, h *node) bool {
	for _, starter := range bothSides {
		if s.toward(g.stops[starter].number().Sub(h.stops[starter].number())).Sign() < 0 {
			return false
		}
	}
	return c.asGood(s, g, h) || s.toward(c.sum(g, c.neg(h)).stops[s.other()].number()).Sign() >= 0
}
