package layout

import (
	"math"
	"math/cmplx"
)

// A Point is x + iy, in stick lengths, with the ground at y = 0.
// Multiplying by a Point turns and scales.
type Point = complex128

const (
	up Point = 1i

	// clearance is the room that a vertex wants between itself and a stick.
	clearance = 0.42

	// margin is by how much one cost must beat another. Processors round
	// differently, and a bare comparison would let them break ties differently.
	margin = 1e-6

	crossingCost = 3
)

type segment [2]Point

func length(p Point) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

func times(p Point, k float64) Point { return complex(real(p)*k, imag(p)*k) }

func heading(angle float64) Point { return cmplx.Rect(1, angle) }

func cross(p, q Point) float64 { return real(p)*imag(q) - imag(p)*real(q) }

// snap rounds to a multiple of step, with the ties moved off round numbers.
func snap(p Point, step float64) Point {
	return complex(math.Floor(real(p)/step+0.50037)*step, math.Floor(imag(p)/step+0.50037)*step)
}

// distance is how far p is from the segment.
func (s segment) distance(p Point) float64 {
	along, to := s[1]-s[0], p-s[0]
	t := (real(along)*real(to) + imag(along)*imag(to)) / (real(along)*real(along) + imag(along)*imag(along) + 1e-12)
	return length(to - times(along, max(0, min(t, 1))))
}

// crosses reports whether two segments meet at a point inside both.
func (s segment) crosses(t segment) bool {
	return cross(s[1]-s[0], t[0]-s[0])*cross(s[1]-s[0], t[1]-s[0]) < -1e-9 &&
		cross(t[1]-t[0], s[0]-t[0])*cross(t[1]-t[0], s[1]-t[0]) < -1e-9
}

// farFrom is a quick test that s and t are too far apart to trouble each other.
func (s segment) farFrom(t segment) bool {
	apart := func(a, b, c, d float64) bool {
		if a > b {
			a, b = b, a
		}
		return c > b+clearance && d > b+clearance || c < a-clearance && d < a-clearance
	}
	return apart(real(s[0]), real(s[1]), real(t[0]), real(t[1])) || apart(imag(s[0]), imag(s[1]), imag(t[0]), imag(t[1]))
}

// crowding is the cost of a vertex at this distance from a stick. Touching is
// worse than a crossing, since it looks like a joint.
func crowding(distance float64) float64 {
	short := max(0, 1-distance/clearance)
	return 3 * crossingCost * short * short
}

// clash is the cost of drawing two sets of sticks together that share only the
// point joint.
func clash(these, those []segment, joint Point) float64 {
	var cost float64
	for _, s := range these {
		for _, t := range those {
			if s.farFrom(t) {
				continue
			}
			if s.crosses(t) {
				cost += crossingCost
			}
			for end := range 2 {
				if length(s[end]-joint) > margin {
					cost += crowding(t.distance(s[end])) / 2
				}
				if length(t[end]-joint) > margin {
					cost += crowding(s.distance(t[end])) / 2
				}
			}
		}
	}
	return cost
}

// Bounds returns the corners of the box that holds some points.
func Bounds(points []Point) (low, high Point) {
	if len(points) == 0 {
		return 0, 0
	}
	low, high = points[0], points[0]
	for _, p := range points {
		low = complex(min(real(low), real(p)), min(imag(low), imag(p)))
		high = complex(max(real(high), real(p)), max(imag(high), imag(p)))
	}
	return low, high
}
