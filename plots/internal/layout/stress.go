package layout

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// lowest is the least height of a vertex that is not a foot.
const lowest = 0.625

// relax moves the vertices until their distances match those along the links.
// It first lets the feet find their order, and then ties them in that order,
// as the ground does.
func (m *mesh) relax(at []Point, rounds int) {
	levels := m.levels()
	m.majorize(at, levels, 0.6, rounds)
	feet := make([]int, m.feet)
	for i := range feet {
		feet[i] = i
	}
	slices.SortStableFunc(feet, func(a, b int) int {
		return cmp.Compare(real(snap(at[a], 1.0/256)), real(snap(at[b], 1.0/256)))
	})
	links := slices.Clone(m.links)
	for i, foot := range feet[1:] {
		links = append(links, link{feet[i], foot})
	}
	newMesh(m.size(), m.feet, links).majorize(at, levels, 0.1, rounds)
	for i := range at {
		at[i] = snap(at[i], 1.0/256)
	}
}

// majorize is stress majorization, vertex by vertex, with each also pulled
// toward the height of its level.
func (m *mesh) majorize(at []Point, levels []int, pull float64, rounds int) {
	steps := make([][]int, m.size())
	for v := range steps {
		steps[v] = m.steps(v)
	}
	for range rounds {
		for v := range at {
			sum, total := times(complex(real(at[v]), float64(levels[v])), pull), pull
			for w, n := range steps[v] {
				if w != v {
					away, weight := at[v]-at[w], 1/float64(n*n)
					sum += times(at[w]+times(away, float64(n)/(length(away)+1e-3)), weight)
					total += weight
				}
			}
			at[v] = m.allowed(v, times(sum, 1/total))
		}
	}
}

// allowed returns the nearest place where a vertex may stand.
func (m *mesh) allowed(v int, p Point) Point {
	if v < m.feet {
		return complex(real(p), 0)
	}
	return complex(real(p), max(imag(p), lowest))
}

// squared straightens a layout that is nearly a square lattice, upright or
// standing on a corner. It returns nil for any other.
func (m *mesh) squared(near []Point) []Point {
	for _, axis := range []Point{1, heading(math.Pi / 4)} {
		if at := m.onLattice(near, axis); at != nil {
			return at
		}
	}
	return nil
}

func (m *mesh) onLattice(near []Point, axis Point) []Point {
	at := make([]Point, m.size())
	placed := make([]bool, m.size())
	placed[0] = true
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if length(m.allowed(v, at[v])-at[v]) > margin {
			return nil
		}
		for _, w := range m.neighbours[v] {
			quarters := math.Round(cmplx.Phase((near[w]-near[v])/axis)/(math.Pi/2) + 0.00037)
			want := at[v] + axis*heading(quarters*math.Pi/2)
			if !placed[w] {
				at[w], placed[w], queue = want, true, append(queue, w)
			} else if length(at[w]-want) > margin {
				return nil
			}
		}
	}
	for v := range at {
		at[v] = m.allowed(v, at[v])
	}
	if m.tangle(at) > margin {
		return nil
	}
	return at
}
