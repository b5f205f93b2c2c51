package layout

import "math"

// bowDepth is how far the outermost of some parallel edges bows to the side.
func bowDepth(edges int) float64 { return min(0.24*float64(edges-1), 0.15*float64(edges)+0.05, 0.9) }

// sticks draws the edges between placed vertices: parallel ones bow apart, and
// loops open into the free angles.
func (g *graph) sticks(at []Point) []Stick {
	sticks := make([]Stick, len(g.ends))
	leaving := make([][]Point, len(at))
	for i, l := range g.ends {
		if l[0] == l[1] || sticks[i] != nil {
			continue
		}
		line := segment{at[l[0]], at[l[1]]}
		parallel := g.edges[l.sorted()]
		for n, edge := range parallel {
			var depth float64
			if len(parallel) > 1 {
				depth = bowDepth(len(parallel)) * (1 - 2*float64(n)/float64(len(parallel)-1))
			} else if !g.isFoot(l[0]) {
				depth = detour(line, at[1:])
			}
			s := bow(line, depth)
			sticks[edge] = s
			middle, _ := s.At(0.5) // keeps loops out from between parallel edges
			leaving[l[0]] = append(leaving[l[0]], s[1]-s[0], middle-s[0])
			leaving[l[1]] = append(leaving[l[1]], s[len(s)-2]-line[1], middle-line[1])
		}
	}
	for v, count := range g.loops {
		if count == 0 {
			continue
		}
		if g.isFoot(v) {
			leaving[v] = []Point{-up}
		}
		edges := g.edges[link{v, v}]
		for _, o := range openings(leaving[v], count) {
			for i := range o.count {
				spread := o.width / float64(o.count+1)
				sticks[edges[0]] = g.petal(at, v, heading(o.slot(i)), spread)
				edges = edges[1:]
			}
		}
	}
	return sticks
}

// detour is how far a line must bow so as not to run through a vertex.
func detour(line segment, vertices []Point) float64 {
	for _, p := range vertices {
		if length(p-line[0]) > 0.2 && length(p-line[1]) > 0.2 && line.distance(p) < 0.08 {
			return math.Copysign(0.3+0.06*length(line[1]-line[0]), real(line[1]-line[0])+margin)
		}
	}
	return 0
}

// bow bends a line to its left by a depth.
func bow(line segment, depth float64) Stick {
	along := line[1] - line[0]
	if math.Abs(depth) < margin || length(along) < margin {
		return line[:]
	}
	side, inset := times(along*up, depth*4/3/length(along)), times(along, max(0, 0.25-math.Abs(depth)/2))
	stick := Stick{line[0], line[0] + inset + side, line[1] - inset + side, line[1]}
	for i, p := range stick {
		stick[i] = complex(real(p), max(imag(p), min(imag(line[0]), imag(line[1]), 0.1)))
	}
	return stick
}

// petal draws a loop at v, as wide as its angle and as long as its
// surroundings allow.
func (g *graph) petal(at []Point, v int, toward Point, spread float64) Stick {
	size := petalLength * max(1, min(1/spread, 1.7))
	for ; size > 0.45 && g.blocked(at, v, at[v]+times(toward, 0.65*size), 0.45*size); size *= 0.85 {
	}
	// It is a drop: a round cap that fits in the wedge between its neighbours.
	wedge := min(0.44*spread, 0.9)
	half := min(0.35, math.Sin(wedge)/(1+math.Sin(wedge))) // as a share of its length
	widest, handle := complex(1-half, half), complex(0.55*half, 0)
	left := []Point{0, times(heading(wedge), 0.6-0.9*half), widest - handle, widest, widest + handle, 1 + handle*up, 1}
	stick := make(Stick, 2*len(left)-1)
	for i, p := range left {
		stick[i] = at[v] + times(toward*p, size)
		stick[len(stick)-1-i] = at[v] + times(toward*complex(real(p), -imag(p)), size)
	}
	for i, p := range stick {
		stick[i] = complex(real(p), max(0, imag(p)))
	}
	return stick
}

// blocked reports whether the ground, or a link away from v, comes near a point.
func (g *graph) blocked(at []Point, v int, p Point, near float64) bool {
	for _, l := range g.ends {
		if l[0] != v && l[1] != v && (segment{at[l[0]], at[l[1]]}).distance(p) < near {
			return true
		}
	}
	return imag(p) < near
}
