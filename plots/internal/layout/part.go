package layout

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// A part is some vertices with their places, and the lines that they occupy.
type part struct {
	vertices []int
	at       []Point
	segments []segment
}

// move multiplies the part by turn, and then shifts it.
func (p *part) move(turn, shift Point) {
	for i := range p.at {
		p.at[i] = p.at[i]*turn + shift
	}
	moveSegments(p.segments, p.segments, turn, shift)
}

func moveSegments(to, from []segment, turn, shift Point) {
	for i, s := range from {
		to[i] = segment{s[0]*turn + shift, s[1]*turn + shift}
	}
}

func (p *part) add(q part) {
	p.vertices = append(p.vertices, q.vertices...)
	p.at = append(p.at, q.at...)
	p.segments = append(p.segments, q.segments...)
}

func (p *part) store(at []Point) {
	for i, v := range p.vertices {
		at[v] = p.at[i]
	}
}

func (p *part) bounds() (low, high Point) {
	points := slices.Clone(p.at)
	for _, s := range p.segments {
		points = append(points, s[0], s[1])
	}
	return Bounds(points)
}

// An opening is an angle at a vertex that no stick lies in.
type opening struct {
	from, width float64
	count       int // how many things are to stand in it
}

// openings shares count things among the angles between some directions,
// giving each thing as much room as it can, and the upper angles first.
func openings(directions []Point, count int) []opening {
	angles := make([]float64, len(directions))
	for i, d := range directions {
		angles[i] = cmplx.Phase(snap(d, 1.0/4096))
	}
	slices.SortFunc(angles, cmp.Compare)
	all := make([]opening, len(angles))
	for i, from := range angles {
		all[i] = opening{from: from, width: angles[(i+1)%len(angles)] - from}
	}
	all[len(all)-1].width += 2 * math.Pi
	room := func(o opening) float64 { return o.width/float64(o.count+2) + 0.1*math.Sin(o.from+o.width/2) }
	for range count {
		best := 0
		for i, o := range all {
			if room(o) > room(all[best])+margin {
				best = i
			}
		}
		all[best].count++
	}
	return all
}

// slot returns the angle of the ith thing in an opening, from left to right.
func (o opening) slot(i int) float64 {
	return o.from + o.width*float64(o.count-i)/float64(o.count+1)
}

// directions lists the ways in which the part's lines leave a point.
func (p *part) directions(from Point) []Point {
	var directions []Point
	for _, s := range p.segments {
		for end := range 2 {
			if length(s[end]-from) < margin {
				directions = append(directions, s[1-end]-from)
			}
		}
	}
	return directions
}

// attach stands some parts, each laid out above the origin, on the point
// joint of p, where floor is the height that they must stay above.
func (g *graph) attach(p *part, joint Point, branches []part, floor float64) {
	affordable := 20_000 // pairs of segments
	if g.isSmall && g.sticksInPicture > 2*legible {
		affordable = 64
	}
	next := 0
	for _, o := range openings(p.directions(joint), len(branches)) {
		for i := range o.count {
			wish := heading(o.slot(i))
			if o.count == 1 && o.width > 2.5 && imag(wish) > -0.5 { // a lone branch grows toward the light
				wish += times(up, 0.9)
			}
			if o.count == 1 && imag(wish) > 0.93*length(wish) { // nearly upright looks like a mistake
				wish = up
			}
			branch := branches[next]
			branch.move(p.fit(joint, branch, cmplx.Phase(wish), floor, affordable), joint)
			p.add(branch)
			next++
		}
	}
}

// fit finds the turn and scale nearest to a wished angle at which a branch keeps
// above the floor and, if it is affordable to check, clear of the part.
func (p *part) fit(joint Point, branch part, wish, floor float64, affordable int) Point {
	const turns = 24
	best, least := heading(wish)/up, math.Inf(1)
	obstacles := p.segments
	if len(obstacles)*len(branch.segments) > affordable {
		obstacles = nil
	}
	moved := make([]segment, len(branch.segments))
	for _, scale := range []float64{1, 0.75, 0.55} {
		for i := range turns {
			swing := float64((i+1)/2*(i%2*2-1)) * 2 * math.Pi / turns
			cost := 0.4*math.Abs(swing) + 2.5*(1-scale)
			if cost > least {
				break
			}
			turn := times(heading(wish+swing)/up, scale)
			moveSegments(moved, branch.segments, turn, joint)
			for _, s := range moved {
				if depth := floor - imag(s[1]); depth > 0 {
					cost += 20 * (depth + depth*depth)
				}
			}
			if cost += clash(moved, obstacles, joint); cost < least-margin {
				best, least = turn, cost
			}
		}
	}
	return best
}
