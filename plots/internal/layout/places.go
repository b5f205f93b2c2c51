package layout

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// obey moves the plants that have a placed vertex, and stores them in at. It
// returns the others, and the right edge of what it placed.
func (g *graph) obey(plants []part, places map[int]Point, at []Point) (free []part, right float64) {
	places = g.toScale(apart(places))
	var vertices []int
	for _, p := range plants {
		if slices.ContainsFunc(p.vertices, func(v int) bool { _, placed := places[v]; return placed }) {
			p.store(at)
			vertices = append(vertices, p.vertices...)
		} else {
			free = append(free, p)
		}
	}
	if len(vertices) == 0 {
		return free, -gap
	}
	slices.Sort(vertices)
	g.carry(vertices, places, at)
	g.settle(vertices, places, at)
	right = math.Inf(-1)
	for _, v := range vertices {
		right = max(right, real(at[v])+petalLength*float64(min(1, g.loops[v])))
	}
	return free, right
}

// apart frees each vertex that is placed on an earlier one, where it would hide sticks.
func apart(places map[int]Point) map[int]Point {
	kept, taken := map[int]Point{}, map[Point]bool{}
	for _, v := range slices.Sorted(maps.Keys(places)) {
		if p := places[v]; !taken[p] {
			kept[v], taken[p] = p, true
		}
	}
	return kept
}

// toScale brings places in any units to where a typical stick is about 1 long.
func (g *graph) toScale(places map[int]Point) map[int]Point {
	var lengths []float64
	var largest float64
	for _, p := range places {
		largest = max(largest, math.Abs(real(p)), math.Abs(imag(p)))
	}
	shrunk := func(p Point) Point { return complex(real(p)/max(1, largest), imag(p)/max(1, largest)) } // against overflow
	for _, l := range g.ends {
		from, fromPlaced := places[l[0]]
		to, toPlaced := places[l[1]]
		if g.isFoot(l[0]) {
			from, fromPlaced = complex(real(to), 0), true
		}
		if d := length(shrunk(to) - shrunk(from)); fromPlaced && toPlaced && d > 0 {
			lengths = append(lengths, d)
		}
	}
	unit := 1 / max(1, largest)
	if slices.Sort(lengths); len(lengths) > 0 {
		// Places counted in sticks are kept as they are.
		if typical := lengths[len(lengths)/2]; typical < 0.7*unit || typical > 2.3*unit {
			unit = typical
		}
	}
	scaled := make(map[int]Point, len(places))
	for v, p := range places {
		scaled[v] = times(shrunk(p), 1/max(unit, 1e-9))
	}
	return scaled
}

// carry puts the placed vertices in their places, and shifts each other vertex
// by the average of its neighbours' shifts. Feet go under their sticks.
func (g *graph) carry(vertices []int, places map[int]Point, at []Point) {
	const rounds = 200
	shifts := make([]Point, len(at))
	for range rounds {
		for _, v := range vertices {
			if p, placed := places[v]; placed {
				shifts[v] = p - at[v]
				continue
			}
			var sum Point
			var count float64
			for _, w := range g.neighbours[v] {
				if w != ground {
					sum, count = sum+shifts[w], count+1
				}
			}
			shifts[v] = times(sum, 1/count)
		}
	}
	for _, v := range vertices {
		at[v] += shifts[v]
		if _, placed := places[v]; !placed {
			at[v] = snap(complex(real(at[v]), max(imag(at[v]), lowest)), 1.0/256)
		}
	}
	for _, v := range vertices {
		feet := slices.DeleteFunc(slices.Clone(g.neighbours[v]), func(w int) bool { return !g.isFoot(w) })
		for i, foot := range feet {
			at[foot] = complex(real(at[v])+float64(i)-float64(len(feet)-1)/2, 0)
			if p, placed := places[ground]; placed {
				at[foot] = complex(real(p), 0)
			}
		}
	}
}

// settle lets the vertices without places get out of the way of the others.
func (g *graph) settle(vertices []int, places map[int]Point, at []Point) {
	feetStart, _ := slices.BinarySearch(vertices, g.firstFoot)
	vertices = slices.Concat(vertices[feetStart:], vertices[:feetStart])
	number := make(map[int]int, len(vertices))
	local := make([]Point, len(vertices))
	var movable []int
	for i, v := range vertices {
		number[v], local[i] = i, at[v]
		if g.isFoot(v) {
			v = ground
		}
		if _, placed := places[v]; !placed {
			movable = append(movable, i)
		}
	}
	var links []link
	for _, v := range vertices {
		for _, w := range g.neighbours[v] {
			if v < w {
				links = append(links, link{number[v], number[w]})
			}
		}
	}
	m := newMesh(len(vertices), len(vertices)-feetStart, links)
	movable = slices.DeleteFunc(movable, func(v int) bool {
		var strain float64
		for _, w := range m.neighbours[v] {
			strain += m.strain(local, link{v, w})
		}
		return m.costAt(local, v, math.Inf(1))-strain < tidy
	})
	if len(movable) == 0 {
		return
	}
	m.untangle(local, movable, min(400*len(movable), int(g.effort(m)*untangleBudget)/len(links)), rand.New(rand.NewPCG(1, 1)))
	for i, v := range vertices {
		at[v] = local[i]
	}
}
