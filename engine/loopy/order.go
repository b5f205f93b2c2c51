package loopy

import (
	"slices"

	"hackenbush/engine/internal/allowance"
)

// A set holds vertices, one bit each.
type set []uint64

func (s set) has(v int) bool { return s[v/64]>>(v%64)&1 != 0 }

// drop reports whether v was there.
func (s set) drop(v int) bool {
	was := s.has(v)
	s[v/64] &^= 1 << (v % 64)
	return was
}

// An order compares the onsides of all vertices of a graph, so it counts endless
// play as a win for Left. Then u ≥ w if Left, moving second in u − w, always has a
// reply, and can keep play from going on for ever in w alone.
type order struct {
	a        *allowance.Allowance
	above    []set // above[w] has each u with u ≥ w
	answered []set // answered[w] has each u with a Left option that is ≥ w
}

func (o order) atLeast(u, w int) bool { return o.above[w].has(u) }

func (o order) equal(u, w int) bool { return o.atLeast(u, w) && o.atLeast(w, u) }

func orderBytes(g graph) int { return 3 * len(g) * (len(g)/8 + 32) }

// compareAll begins by supposing that every u ≥ w, and strikes out what Right
// refutes. With survival set it asks only that Left always has a reply, which
// compares the onside of u with the offside of w.
func compareAll(a *allowance.Allowance, g graph, components []span, survival bool) order {
	a.Spend(orderBytes(g))
	o := order{a: a}
	everything := slices.Repeat(set{^uint64(0)}, (len(g)+63)/64)
	for range g {
		o.above, o.answered = append(o.above, slices.Clone(everything)), append(o.answered, slices.Clone(everything))
	}
	for _, component := range components {
		for struck := true; struck; {
			settle(a, component, func(w int) bool { return o.strikeUnanswered(g, w) })
			struck = !survival && o.strikeTrapped(g, component)
		}
	}
	return o
}

// strikeUnanswered strikes out each u ≥ w in which Right has a move with no reply.
func (o order) strikeUnanswered(g graph, w int) (struck bool) {
	allowance.Check(o.a.Context.Err())
	above, answered := o.above[w], o.answered[w]
	for _, option := range g[w][left] {
		for i, replies := range o.answered[option] {
			for _, back := range g[option][right] {
				replies |= o.above[back][i]
			}
			struck = struck || above[i]&^replies != 0
			above[i] &= replies
		}
	}
	copied := make(set, len(above)) // what Left can meet with a move in w
	for _, option := range g[w][right] {
		for i, bits := range o.above[option] {
			copied[i] |= bits
		}
	}
	refutes := func(option int) bool { return !answered.has(option) && !copied.has(option) }
	for u := range g {
		if above.has(u) && slices.ContainsFunc(g[u][right], refutes) {
			struck = above.drop(u)
		}
		if answered.has(u) && !slices.ContainsFunc(g[u][left], above.has) {
			struck = answered.drop(u)
		}
	}
	return struck
}

func (o order) strikeTrapped(g graph, component span) (struck bool) {
	for i, traps := range o.trapped(g, component) {
		above := o.above[component.first+i]
		for j, bits := range traps {
			struck = struck || bits != 0
			above[j] &^= bits
		}
	}
	return struck
}

// trapped returns, for each w of a component, the u ≥ w against which Right can
// keep play in w for ever: each of Left's replies is forced, and is in w again.
func (o order) trapped(g graph, component span) []set {
	traps := make([]set, component.end-component.first)
	for i := range traps {
		traps[i] = slices.Clone(o.above[component.first+i])
	}
	settle(o.a, component, func(w int) (changed bool) {
		for i, before := range traps[w-component.first] {
			if before == 0 {
				continue
			}
			var still uint64
			for _, option := range g[w][left] {
				forced := ^o.answered[option][i]
				for _, back := range g[option][right] {
					escapes := o.above[back][i]
					if back >= component.first && back < component.end {
						escapes &^= traps[back-component.first][i]
					}
					forced &^= escapes
				}
				still |= forced
			}
			traps[w-component.first][i] &= still
			changed = changed || before&^still != 0
		}
		return changed
	})
	return traps
}

// compareGames reports whether g ≥ h and whether h ≥ g.
func compareGames(a *allowance.Allowance, g, h graph, survival bool) (atLeast, atMost bool) {
	var both graph
	roots := []int{both.include(a, g), both.include(a, h)}
	both, components, originals := both.followers(a, roots...)
	u, w := slices.Index(originals, roots[0]), slices.Index(originals, roots[1])
	o := compareAll(a, both, components, survival)
	a.Spend(-orderBytes(both))
	return o.atLeast(u, w), o.atLeast(w, u)
}
