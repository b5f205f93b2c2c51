package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// The search is bounded by counts, not by time, so that it repeats itself.
const (
	relaxBudget    = 150_000   // pairs of vertices, over all starts
	untangleBudget = 1_500_000 // links looked at, over all starts
	relaxRounds    = 40
	maxStarts      = 10
	tidy           = 0.3 // a tangle that the eye does not notice

	// In a thumbnail, a mesh of more links than are legible gets little effort,
	// and one that is a scribble however it is placed is only relaxed.
	legible     = 16
	scribble    = 100
	smallEffort = 1.0 / 64
)

// effort is the share of the budgets that a mesh gets. However many meshes a
// picture has, and however dense they are, they spend only a few budgets in all.
func (g *graph) effort(m *mesh) float64 {
	links := float64(len(m.links))
	share := min(1, 4*links/float64(g.sticksInPicture)) * min(1, 3*float64(m.size())/links)
	switch {
	case !g.isSmall || len(m.links) <= legible:
		return share
	case len(m.links) <= scribble:
		return share * smallEffort
	}
	return 0
}

// search places a mesh of no known shape.
func (m *mesh) search(effort float64) []Point {
	pairs := m.size() * m.size()
	if pairs > relaxBudget {
		return m.layered()
	}
	starts := max(1, min(maxStarts, int(effort*relaxBudget)/pairs))
	rounds := relaxRounds
	if effort <= smallEffort {
		rounds = max(6, min(rounds, int(effort*relaxBudget*relaxRounds)/pairs))
	}
	allowed := max(1, int(effort*untangleBudget)/len(m.links))
	random := rand.New(rand.NewPCG(1, 1))
	type attempt struct {
		at   []Point
		cost int
	}
	var attempts []attempt
	rate := func(at []Point) attempt { return attempt{at, int(m.cost(at)*100 + 0.00037)} }
	byCost := func(a, b attempt) int { return cmp.Compare(a.cost, b.cost) }
	for i := range starts {
		at := m.layered()
		for v := range at {
			if jolt := complex(random.Float64()-0.5, random.Float64()-0.5); i == 0 {
				at[v] += times(jolt, 0.2)
			} else {
				at[v] = complex(0, imag(at[v])) + times(jolt, 3)
			}
		}
		m.relax(at, rounds)
		if lattice := m.squared(at); lattice != nil {
			return lattice
		}
		if effort == 0 {
			return at
		}
		attempts = append(attempts, rate(at))
	}
	slices.SortStableFunc(attempts, byCost)
	if m.tangle(attempts[0].at) < tidy {
		return attempts[0].at
	}
	movable := make([]int, m.size())
	for v := range movable {
		movable[v] = v
	}
	moves := min(250*m.size(), allowed)
	attempts = attempts[:min(len(attempts), 4, allowed/moves)]
	for i, a := range attempts {
		m.untangle(a.at, movable, moves, random)
		if attempts[i] = rate(a.at); m.tangle(a.at) < tidy {
			return a.at
		}
	}
	return slices.MinFunc(attempts, byCost).at
}

// untangle lowers the cost by threshold accepting: early on a vertex may jump
// far and make things somewhat worse, and at the end only small gains are kept.
func (m *mesh) untangle(at []Point, movable []int, moves int, random *rand.Rand) {
	const step = 0.125
	costs := slices.Repeat([]float64{math.NaN()}, m.size()) // known since the last change
	for i := range moves {
		heat := 1 - float64(i)/float64(moves)
		v := movable[i%len(movable)]
		if math.IsNaN(costs[v]) {
			costs[v] = m.costAt(at, v, math.Inf(1))
		}
		old, from, reach := at[v], at[v], 0.3+1.2*heat
		if random.IntN(3) == 0 { // hop over whatever lies between it and a neighbour
			from, reach = at[m.neighbours[v][random.IntN(len(m.neighbours[v]))]], 2.6
		}
		at[v] = m.allowed(v, snap(from+times(complex(random.Float64()-0.5, random.Float64()-0.5), reach), step))
		limit := costs[v] + 1.2*heat*heat*random.Float64() - margin
		if cost := m.costAt(at, v, limit); cost < limit {
			for w := range costs {
				costs[w] = math.NaN()
			}
			costs[v] = cost
		} else {
			at[v] = old
		}
	}
}

func (m *mesh) segment(at []Point, l link) segment { return segment{at[l[0]], at[l[1]]} }

// strain is the cost of one link's length and slant.
func (m *mesh) strain(at []Point, l link) float64 {
	d := at[l[1]] - at[l[0]]
	var cost float64
	if stretch := length(d) - 1; stretch < 0 {
		cost = 6 * stretch * stretch
	} else {
		cost = 0.6 * stretch * stretch / (1 + stretch/2)
	}
	if m.feet > 1 && min(l[0], l[1]) < m.feet {
		cost += 0.4 * math.Abs(real(d))
	}
	if math.Abs(real(d)) > 0.01 && math.Abs(imag(d)) > 0.01 {
		cost += 0.06
	}
	return cost
}

// costAt is the part of the cost that depends on where v is. It may stop once
// it passes limit.
func (m *mesh) costAt(at []Point, v int, limit float64) float64 {
	var cost float64
	for _, w := range m.neighbours[v] {
		cost += m.strain(at, link{v, w})
	}
	spot := segment{at[v], at[v]}
	for _, l := range m.links {
		if s := m.segment(at, l); l[0] != v && l[1] != v && !s.farFrom(spot) {
			cost += crowding(s.distance(at[v]))
		}
	}
	for _, w := range m.neighbours[v] {
		if cost > limit {
			break
		}
		cost += m.trouble(at, link{v, w})
	}
	return cost
}

// trouble is the cost of what crosses a link or crowds it.
func (m *mesh) trouble(at []Point, l link) float64 {
	var cost float64
	s := m.segment(at, l)
	for _, other := range m.links {
		if s.crosses(m.segment(at, other)) {
			cost += crossingCost
		}
	}
	for v, p := range at {
		if v != l[0] && v != l[1] && !s.farFrom(segment{p, p}) {
			cost += crowding(s.distance(p))
		}
	}
	return cost
}

// tangle is the cost of all crossings and crowding.
func (m *mesh) tangle(at []Point) float64 {
	var cost float64
	for _, l := range m.links {
		cost += m.trouble(at, l)
	}
	return cost
}

func (m *mesh) cost(at []Point) float64 {
	cost := m.tangle(at)
	for _, l := range m.links {
		cost += m.strain(at, l)
	}
	return cost
}
