package layout

import (
	"math"
	"slices"
)

// petalLength is how far a loop reaches from its vertex.
const petalLength = 0.85

// crown lays out a vertex at the origin, and all that stands on it.
func (g *graph) crown(v int) part {
	p := part{vertices: []int{v}, at: []Point{0}}
	switch blocks := g.children[v]; {
	case !slices.ContainsFunc(blocks, func(b *block) bool { return !b.isStem() }):
		p.add(g.bouquet(blocks))
	case len(blocks) == 1:
		p.add(g.body(blocks[0]))
	default:
		// A stand-in for the stick below keeps the branches off it.
		p.segments = []segment{{0, -up}}
		g.attach(&p, 0, g.branches(v), -0.3)
		p.segments = p.segments[1:]
	}
	p.segments = append(p.segments, g.petalRoom(v)...)
	return p
}

// petalRoom outlines the room that a vertex's loops will take.
func (g *graph) petalRoom(v int) []segment {
	if g.loops[v] == 0 {
		return nil
	}
	reach := petalLength * max(1, min(float64(g.loops[v]+1)/(2*math.Pi), 1.7)) // crowded petals are longer
	side := reach
	if g.loops[v] == 1 && len(g.children[v]) == 0 {
		side = 0.35
	}
	left, right, top := complex(-side, 0), complex(side, 0), times(up, reach)
	return []segment{{left, left + top}, {left + top, right + top}, {right, right + top}}
}

// branches lays out each block on a vertex by itself, upright on the origin.
func (g *graph) branches(v int) []part {
	var parts []part
	for _, b := range g.children[v] {
		if b.isStem() {
			parts = append(parts, g.bouquet([]*block{b}))
		} else {
			parts = append(parts, g.body(b))
		}
	}
	return parts
}

// bouquet spreads stems from the origin, with their crowns side by side.
func (g *graph) bouquet(stems []*block) part {
	crowns := make([]part, len(stems))
	bare := true
	for i, b := range stems {
		crowns[i] = g.crown(b.tip())
		if edges := len(g.edges[b.links[0].sorted()]); edges > 1 { // room for their bows
			side := complex(bowDepth(edges), 0)
			crowns[i].segments = append(crowns[i].segments, segment{-side, side})
		}
		bare = bare && len(crowns[i].segments) == 0
	}
	var tips []Point
	if bare {
		tips = fan(len(stems))
	} else {
		tips = abreast(crowns)
	}
	var p part
	for i, c := range crowns {
		c.move(1, tips[i])
		c.segments = append(c.segments, segment{0, tips[i]})
		if i == 0 {
			p = c // a long stalk is not copied at every step
		} else {
			p.add(c)
		}
	}
	return p
}

// fan spreads bare twigs evenly, lengthening them if they are many.
func fan(count int) []Point {
	step := min(0.85, 3.0/float64(count))
	tips := make([]Point, count)
	for i := range tips {
		tips[i] = times(heading(math.Pi/2+step*(float64(count-1)/2-float64(i))), max(1, 0.4/step))
	}
	return tips
}

// abreast finds where crowns can stand in a row, as close as their outlines allow.
func abreast(crowns []part) []Point {
	if len(crowns) == 1 {
		return []Point{up}
	}
	xs := make([]float64, len(crowns))
	taken := outline{}
	lowest := 0.0
	for i, c := range crowns {
		own := outlineOf(c)
		for row, span := range own {
			for near := row - 1; near <= row+1; near++ {
				if other, ok := taken[near]; ok {
					xs[i] = max(xs[i], other[1]+gap-span[0])
				}
			}
		}
		for row, span := range own {
			taken.include(row, xs[i]+span[0])
			taken.include(row, xs[i]+span[1])
		}
		low, _ := c.bounds()
		lowest = min(lowest, imag(low))
	}
	half := xs[len(xs)-1] / 2
	height := max(math.Sqrt(max(0, 1-half*half)), 0.75, 0.4*half) - lowest
	tips := make([]Point, len(xs))
	for i, x := range xs {
		tips[i] = complex(x-half, height)
	}
	return tips
}

// An outline holds the least and greatest x in each thin row of a part.
type outline map[int][2]float64

const rowHeight = 0.25

func outlineOf(p part) outline {
	o := outline{0: {}}
	for _, s := range p.segments {
		steps := int(math.Abs(imag(s[1]-s[0]))/rowHeight+0.0037) + 1
		for i := range steps + 1 {
			at := s[0] + times(s[1]-s[0], float64(i)/float64(steps))
			o.include(int(imag(snap(at, rowHeight))/rowHeight), real(at))
		}
	}
	return o
}

func (o outline) include(row int, x float64) {
	span, ok := o[row]
	if !ok {
		span = [2]float64{x, x}
	}
	o[row] = [2]float64{min(span[0], x), max(span[1], x)}
}

// body lays out a block with cycles, and all that stands on it. Its base is at
// the origin; if that is the ground, its feet are along the line through it.
func (g *graph) body(b *block) part {
	m, vertices := g.mesh(b)
	at := m.arrange(g.effort(m))
	var p part
	for _, l := range m.links {
		p.segments = append(p.segments, segment{at[l[0]], at[l[1]]})
	}
	for i, v := range vertices {
		if v != b.base {
			p.vertices, p.at = append(p.vertices, v), append(p.at, at[i])
		}
	}
	for i, v := range vertices {
		if v != b.base && len(g.children[v]) > 0 {
			g.attach(&p, at[i], g.branches(v), 0.35)
		}
	}
	return p
}
