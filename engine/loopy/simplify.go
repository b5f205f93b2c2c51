package loopy

import (
	"slices"

	"hackenbush/engine/internal/allowance"
)

// onside returns a simplified graph with the same onside as g. If that is a
// stopper, it is in canonical form.
func onside(a *allowance.Allowance, g graph) graph {
	g = simplified(a, g)
	if g.stoppers(a)[g.root()] {
		return g
	}
	// Sidling: play that is given to Left after so many moves is a stopper, which may equal the onside.
	const sidlingMoves = 12
	cut, _ := explore(a, [2]int{g.root(), sidlingMoves}, cutShort(g, g.stoppers(a)))
	stopper := simplified(a, cut)
	if atLeast, atMost := compareGames(a, g, stopper, false); atLeast && atMost {
		return stopper
	}
	return g
}

// cutShort gives the moves from a vertex with a count of the moves that are left. At 0 it becomes on.
func cutShort(g graph, isStopper []bool) func(at [2]int, side int) [][2]int {
	return func(at [2]int, side int) (next [][2]int) {
		if at[1] == 0 && !isStopper[at[0]] {
			return [2][][2]int{left: {at}}[side]
		}
		for _, option := range g[at[0]][side] {
			if next = append(next, [2]int{option, at[1] - 1}); isStopper[option] {
				next[len(next)-1][1] = 0
			}
		}
		return next
	}
}

// simplified drops dominated options, bypasses reversible ones, and fuses equal stoppers.
// Comparing takes time for every pair of vertices, so a large graph is worked
// through from its ends a batch at a time: what is done has shrunk by then.
func simplified(a *allowance.Allowance, g graph) graph {
	const batchSize = 128
	g, components, _ := g.followers(a, g.root())
	same := make([]int, len(g)) // the vertex that stands for each one
	for v := range same {
		same[v] = v
	}
	var batch []int
	for i, component := range components {
		for v := component.first; v < component.end; v++ {
			batch = append(batch, v)
		}
		if len(batch) >= batchSize || i == len(components)-1 {
			simplifyBatch(a, g, batch, same)
			batch = nil
		}
	}
	g, _, _ = g.followers(a, same[g.root()])
	return g
}

func simplifyBatch(a *allowance.Allowance, g graph, batch, same []int) {
	for _, v := range batch {
		g[v] = g[v].mapped(func(option int) int { return same[option] })
	}
	part, components, originals := g.followers(a, batch...)
	s := simplifier{order: compareAll(a, part, components, false), g: part, components: components}
	s.simplify()
	fused := s.fuse()
	for v, original := range originals {
		g[original] = part[v].mapped(func(option int) int { return originals[fused[option]] })
		same[original] = originals[fused[v]]
	}
	a.Spend(-orderBytes(part))
}

// A simplifier changes a graph and keeps the onside of every vertex, so one order serves throughout.
type simplifier struct {
	order
	g          graph
	components []span
}

// cyclicRounds bounds the changes to vertices that allow endless play, where
// bypassing could go round a cycle for ever. In a stopper it always ends.
const cyclicRounds = 32

func (s simplifier) simplify() {
	steps := []struct {
		side   int
		change func(v, side int) bool
	}{{left, s.dropDominated}, {right, s.bypassReversible}, {right, s.dropDominated}, {left, s.bypassReversible}}
	for round, changed := 0, true; changed; round++ {
		changed = s.adoptStoppers()
		for _, step := range steps {
			ends := s.g.endings(s.a)
			for v := range s.g {
				s.a.Step()
				if round < cyclicRounds || ends[v][step.side] {
					changed = step.change(v, step.side) || changed
				}
			}
		}
	}
}

// adoptStoppers gives a vertex that is no stopper the options of an equal one that is.
func (s simplifier) adoptStoppers() (changed bool) {
	isStopper := s.g.stoppers(s.a)
	for v := range s.g {
		if twin, found := s.equalStopper(v, isStopper); found && !isStopper[v] {
			s.g[v], changed = s.g[twin], true
		}
	}
	return changed
}

func (s simplifier) equalStopper(v int, isStopper []bool) (int, bool) {
	s.a.Step()
	for twin := range s.g {
		if isStopper[twin] && s.equal(v, twin) {
			return twin, true
		}
	}
	return v, false
}

// fuse names one vertex for all the stoppers that are equal. Once simplified they have equal options.
func (s simplifier) fuse() []int {
	isStopper, fused := s.g.stoppers(s.a), make([]int, len(s.g))
	for v := range fused {
		fused[v], _ = s.equalStopper(v, isStopper)
	}
	return fused
}

// asGood reports whether u is at least as good as w for the player of a side.
func (s simplifier) asGood(side, u, w int) bool {
	if side == left {
		return s.atLeast(u, w)
	}
	return s.atLeast(w, u)
}

func (s simplifier) dropDominated(v, side int) (changed bool) {
	for _, option := range slices.Backward(s.g[v][side]) {
		options := s.g[v][side]
		if slices.ContainsFunc(options, func(other int) bool { return other != option && s.asGood(side, other, option) }) {
			changed = s.try(v, side, without(options, option)) || changed
		}
	}
	return changed
}

func (s simplifier) bypassReversible(v, side int) (changed bool) {
	for _, option := range s.g[v][side] {
		replacements, circles := s.bypassed(v, side, option)
		// Endless play is a loss for Right, so moves that only go round are worth nothing to Right.
		if !slices.Contains(replacements, option) && (side == right || !circles) {
			options := slices.Concat(without(s.g[v][side], option), replacements)
			slices.Sort(options)
			changed = s.try(v, side, slices.Compact(options)) || changed
		}
	}
	return changed
}

// bypassed returns what is left of an option of v when reversible moves are
// bypassed again and again, and whether that came back to a move on its way.
func (s simplifier) bypassed(v, side, option int) (replacements []int, circles bool) {
	finished := map[int]bool{}
	var follow func(option int)
	follow = func(option int) {
		s.a.Step()
		if done, seen := finished[option]; seen {
			circles = circles || !done
			return
		}
		finished[option] = false
		replies := s.g[option][1-side]
		if i := slices.IndexFunc(replies, func(reply int) bool { return s.asGood(1-side, reply, v) }); i < 0 {
			replacements = append(replacements, option)
		} else {
			for _, next := range s.g[replies[i]][side] {
				follow(next)
			}
		}
		finished[option] = true
	}
	follow(option)
	return replacements, circles
}

// try gives v other options, which would leave a short game's value as it is.
// On a cycle they can still raise it, by taking away Right's way out of endless
// play; then they are refused. For example, {pass | pass, 0} needs its 0.
func (s simplifier) try(v, side int, options []int) bool {
	before := s.g[v][side]
	s.g[v][side] = options
	at, _ := slices.BinarySearchFunc(s.components, v, func(c span, v int) int { return c.end - 1 - v })
	for _, traps := range s.trapped(s.g, s.components[at]) {
		if slices.Max(traps) != 0 {
			s.g[v][side] = before
			return false
		}
	}
	return true
}

func without(options []int, option int) []int {
	return slices.DeleteFunc(slices.Clone(options), func(other int) bool { return other == option })
}
