package drawing

import (
	"math"
	"math/cmplx"

	"hackenbush/plots/internal/layout"
	"hackenbush/plots/internal/linework"
)

// A letteringRoom finds free places for text, on a grid of what is taken.
type letteringRoom struct {
	taken  map[[2]int]float64 // the cost of writing over each cell
	middle float64
}

const roomCell = 2.0

func cellOf(x float64) int { return int(math.Floor(x/roomCell + 0.37)) }

func newLetteringRoom(sticks []layout.Stick) *letteringRoom {
	low, high := layout.Bounds(traced(sticks))
	r := &letteringRoom{taken: map[[2]int]float64{}, middle: real(low+high) / 2}
	for _, stick := range sticks {
		trace := stick.Trace()
		for i, to := range trace[1:] {
			steps := math.Ceil(settled(cmplx.Abs(to-trace[i])/roomCell)) + 1
			for step := 0.0; step <= steps; step++ {
				r.take(linework.Around(trace[i]+(to-trace[i])*complex(step/steps, 0), 1+1i), 1)
			}
		}
	}
	return r
}

func (r *letteringRoom) cells(box linework.Box, visit func(cell [2]int)) {
	for x := cellOf(box.Left); x <= cellOf(box.Right); x++ {
		for y := cellOf(box.Bottom); y <= cellOf(box.Top); y++ {
			visit([2]int{x, y})
		}
	}
}

func (r *letteringRoom) take(box linework.Box, cost float64) {
	r.cells(box, func(cell [2]int) { r.taken[cell] = cost })
}

func (r *letteringRoom) cost(box linework.Box) float64 {
	var cost float64
	r.cells(box, func(cell [2]int) { cost += r.taken[cell] })
	return cost
}

// beside takes the best place for a text of some half size, a gap away from a
// stick: clear of all else, near the stick's middle, and on the outer side.
func (r *letteringRoom) beside(stick layout.Stick, half point, gap float64) point {
	half = complex(real(half), 0.8*imag(half)) // the height of digits
	var best point
	least := math.Inf(1)
	for _, fraction := range []float64{0.5, 0.62, 0.38, 0.75, 0.25} {
		on, direction := stick.At(fraction)
		for _, normal := range []point{direction * 1i, direction * -1i} {
			away := gap + math.Abs(real(normal))*real(half) + math.Abs(imag(normal))*imag(half)
			centre := on + normal*complex(away, 0)
			box := linework.Around(centre, half)
			// What is merely near counts a little, as the text could be taken for its label.
			cost := 5*max(0, 1-box.Bottom) + r.cost(box) + 0.14*r.cost(box.Grown(7)) + 8*math.Abs(fraction-0.5) - 0.5*imag(normal)
			if settled(real(on)-r.middle)*settled(real(normal)) < 0 {
				cost += 1.5
			}
			if settled(real(normal)) > 0 {
				cost += 0.5
			}
			if cost < least-1e-6 {
				best, least = centre, cost
			}
		}
	}
	r.take(linework.Around(best, half+1), 2)
	return best
}
