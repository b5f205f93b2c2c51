package layout

import (
	"cmp"
	"math"
	"slices"
)

// A mesh is a block with cycles, numbered on its own. Its first vertices stay
// on the line y = 0: its feet, or else its one base.
type mesh struct {
	links      []link
	neighbours [][]int
	feet       int
}

// mesh also returns the figure's number for each of the mesh's vertices.
func (g *graph) mesh(b *block) (*mesh, []int) {
	var vertices []int
	for _, l := range b.links {
		vertices = append(vertices, l[0], l[1])
	}
	standsLow := func(v int) bool { return v == b.base || g.isFoot(v) }
	slices.Sort(vertices)
	vertices = slices.DeleteFunc(slices.Compact(vertices), func(v int) bool { return v == ground })
	low := slices.DeleteFunc(slices.Clone(vertices), func(v int) bool { return !standsLow(v) })
	feet := len(low)
	vertices = append(low, slices.DeleteFunc(vertices, standsLow)...)

	number := make(map[int]int, len(vertices))
	for i, v := range vertices {
		number[v] = i
	}
	var links []link
	for _, l := range b.links {
		if l[0] != ground && l[1] != ground {
			links = append(links, link{number[l[0]], number[l[1]]}.sorted())
		}
	}
	slices.SortFunc(links, func(a, b link) int { return slices.Compare(a[:], b[:]) })
	return newMesh(len(vertices), feet, links), vertices
}

func newMesh(vertices, feet int, links []link) *mesh {
	m := &mesh{links: links, neighbours: make([][]int, vertices), feet: feet}
	for _, l := range links {
		m.neighbours[l[0]] = append(m.neighbours[l[0]], l[1])
		m.neighbours[l[1]] = append(m.neighbours[l[1]], l[0])
	}
	return m
}

func (m *mesh) size() int { return len(m.neighbours) }

// arrange places the mesh above the origin.
func (m *mesh) arrange(effort float64) []Point {
	for _, regular := range []func() []Point{m.tripod, m.ring, m.wheel, m.grid, m.storeys, m.bed} {
		if at := regular(); at != nil {
			return at
		}
	}
	at := m.search(effort)
	m.straighten(at)
	if m.feet > 1 && real(at[0]) > real(at[m.feet-1]) { // read from left to right, as written
		for i, p := range at {
			at[i] = complex(-real(p), imag(p))
		}
	}
	origin := at[0]
	for i := range at {
		at[i] -= origin
	}
	return at
}

// tripod places one vertex on several legs.
func (m *mesh) tripod() []Point {
	if m.size() != m.feet+1 {
		return nil
	}
	step := 0.5 + 1/float64(m.feet)
	at := make([]Point, m.size())
	for i := range m.feet {
		at[i] = complex(step*float64(i), 0)
	}
	half := real(at[m.feet-1]) / 2
	at[m.feet] = complex(half, max(0.87, 0.9*half))
	return at
}

// walk follows a path or cycle from a vertex, avoiding another. It returns nil
// at a fork.
func (m *mesh) walk(start, avoid int) []int {
	path := []int{start}
	for previous, v := -1, start; ; {
		onward := slices.DeleteFunc(slices.Clone(m.neighbours[v]), func(w int) bool { return w == avoid || w == previous })
		switch {
		case len(onward) > 2 || len(onward) == 2 && v != start:
			return nil
		case len(onward) == 0 || onward[0] == start:
			return path
		}
		previous, v = v, onward[0]
		path = append(path, v)
	}
}

// ring places a cycle: an arch on the ground, and a polygon elsewhere.
func (m *mesh) ring() []Point {
	path := m.walk(0, -1)
	if len(path) != m.size() {
		return nil
	}
	at := make([]Point, m.size())
	if m.feet == 1 {
		polygon(at, path, 0)
		return at
	}
	sticks := float64(len(path) - 1)
	lean := math.Pi / 2 * (1 - 0.45/sticks) // of the first stick
	for i, v := range path[1:] {
		at[v] = at[path[i]] + heading(lean*(1-2*float64(i)/(sticks-1)))
	}
	last := path[len(path)-1]
	at[last] = complex(real(at[last]), 0)
	return at
}

// polygon places a cycle clockwise with its first vertex lowest, at the origin,
// and returns its centre.
func polygon(at []Point, cycle []int, leastRadius float64) (centre Point) {
	turn := 2 * math.Pi / float64(len(cycle))
	centre = times(up, max(0.5/math.Sin(turn/2), leastRadius))
	for i, v := range cycle {
		at[v] = centre - centre*heading(-turn*float64(i))
	}
	return centre
}

// wheel places a cycle around a hub that is joined to all of it. A wheel that
// touches the ground does so at one point.
func (m *mesh) wheel() []Point {
	whole := m.unsplit()
	rim := whole.size() - 1
	hub := slices.IndexFunc(whole.neighbours[1:], func(n []int) bool { return len(n) == rim }) + 1
	if hub == 0 || rim < 3 || len(whole.links) != 2*rim || len(whole.neighbours[0]) != 3 {
		return nil
	}
	cycle := whole.walk(0, hub)
	if len(cycle) != rim {
		return nil
	}
	at := make([]Point, whole.size())
	at[hub] = polygon(at, cycle, 1.1)
	return append(make([]Point, m.feet-1), at...)
}

// unsplit returns the mesh with all its feet as one vertex.
func (m *mesh) unsplit() *mesh {
	var links []link
	for _, l := range m.links {
		links = append(links, link{max(0, l[0]-m.feet+1), max(0, l[1]-m.feet+1)})
	}
	return newMesh(m.size()-m.feet+1, 1, links)
}

// grid places a ladder or a grid whose columns all stand on the ground.
func (m *mesh) grid() []Point {
	at := m.layered()
	for _, l := range m.links {
		if math.Abs(length(at[l[0]]-at[l[1]])-1) > margin {
			return nil
		}
	}
	return at
}

// storeys places furniture: a mesh on many legs that is tidy with each vertex at the height of its level.
func (m *mesh) storeys() []Point {
	const most = 400 // links, as the check is quadratic
	if m.feet < 3 || len(m.links) > most {
		return nil
	}
	at := m.layered()
	if slices.ContainsFunc(m.links, func(l link) bool { return length(at[l[0]]-at[l[1]]) > 1.9 }) || m.tangle(at) > tidy {
		return nil
	}
	return at
}

// bed places a redwood bed as the books do: its legs in a row, and the knots of
// its mattress in a row above them. Two in a row trade places while that helps.
func (m *mesh) bed() []Point {
	const most, knots = 60, 3 // links, and the level of the knots
	levels := m.levels()
	if m.feet < 3 || len(m.links) > most || slices.Max(levels) != knots {
		return nil
	}
	at := m.layered()
	for _, l := range m.links {
		if levels[l[0]] == levels[l[1]] || max(levels[l[0]], levels[l[1]]) < knots && real(at[l[0]]) != real(at[l[1]]) {
			return nil
		}
	}
	for v := range at {
		if levels[v] == knots {
			at[v] += times(up, 0.6)
		}
	}
	trade := func(v, w int) {
		a, b := real(at[v]), real(at[w])
		for u, p := range at {
			if (levels[u] == knots) == (levels[v] == knots) && (real(p) == a || real(p) == b) {
				at[u] = complex(a+b-real(p), imag(p))
			}
		}
	}
	for cost, improved := m.cost(at), true; improved; {
		improved = false
		for v := range at {
			for w := range v {
				if levels[v] != levels[w] || levels[v]%knots != 0 {
					continue
				}
				trade(v, w)
				if after := m.cost(at); after < cost-margin {
					cost, improved = after, true
				} else {
					trade(v, w)
				}
			}
		}
	}
	return at
}

// straighten puts each foot under its vertex, where that tangles nothing.
func (m *mesh) straighten(at []Point) {
	for foot := range m.feet {
		if len(m.neighbours[foot]) != 1 || m.feet == 1 {
			continue
		}
		hip := m.neighbours[foot][0]
		leg, old := link{foot, hip}, at[foot]
		before := m.trouble(at, leg)
		at[foot] = complex(real(at[hip]), 0)
		isFoot := func(v int) bool { return v < m.feet && v != foot }
		if slices.ContainsFunc(m.neighbours[hip], isFoot) || m.trouble(at, leg) > before+margin {
			at[foot] = old
		}
	}
}

// steps returns how many links lie between each vertex and the nearest of some.
func (m *mesh) steps(from ...int) []int {
	steps := slices.Repeat([]int{-1}, m.size())
	for _, v := range from {
		steps[v] = 0
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, w := range m.neighbours[queue[0]] {
			if steps[w] < 0 {
				steps[w] = steps[queue[0]] + 1
				queue = append(queue, w)
			}
		}
	}
	return steps
}

// levels returns how many links lie below each vertex.
func (m *mesh) levels() []int {
	feet := make([]int, m.feet)
	for i := range feet {
		feet[i] = i
	}
	return m.steps(feet...)
}

// layered puts each vertex at the height of its level, over those that hold it up.
func (m *mesh) layered() []Point {
	levels := m.levels()
	rows := make([][]int, slices.Max(levels)+1)
	for v, level := range levels {
		rows[level] = append(rows[level], v)
	}
	// The feet run from one of the two that are farthest apart.
	steps := m.steps(0)
	far := slices.MaxFunc(rows[0], func(a, b int) int { return cmp.Compare(steps[a], steps[b]) })
	steps = m.steps(far)
	slices.SortStableFunc(rows[0], func(a, b int) int { return cmp.Compare(steps[b], steps[a]) })

	at := make([]Point, m.size())
	wish := make([]float64, m.size())
	for level, row := range rows {
		for _, v := range row {
			var sum, count float64
			for _, w := range m.neighbours[v] {
				if levels[w] < level {
					sum, count = sum+real(at[w]), count+1
				}
			}
			wish[v] = real(snap(complex(sum/max(1, count), 0), 1.0/16))
		}
		slices.SortStableFunc(row, func(a, b int) int { return cmp.Compare(wish[a], wish[b]) })
		x, pushed := math.Inf(-1), 0.0
		for _, v := range row {
			x = max(x+1, wish[v])
			at[v], pushed = complex(x, float64(level)), pushed+x-wish[v]
		}
		for _, v := range row {
			at[v] -= snap(complex(pushed/float64(len(row)), 0), 1.0/16)
		}
	}
	return at
}
