package family

import (
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

var errTooBig = fmt.Errorf("that makes more than %d sticks, the most that a figure has", hackenbush.MaxEdges)

// A size is one measurement of a shape, with the least that makes sense.
type size struct {
	name     string
	n, least int
}

func checkSizes(sizes ...size) error {
	for _, s := range sizes {
		if s.n < s.least {
			return fmt.Errorf("the %s must be at least %d, not %d", s.name, s.least, s.n)
		}
		if s.n > hackenbush.MaxEdges {
			return fmt.Errorf("the %s must be at most %d, not %d", s.name, hackenbush.MaxEdges, s.n)
		}
	}
	return nil
}

// A sketch collects the edges of a shape.
type sketch []hackenbush.Edge

func (s *sketch) join(u, v int, c game.Color) { *s = append(*s, hackenbush.Edge{U: u, V: v, Color: c}) }

// Arch returns a path that leaves the ground and comes back to it: so many black sticks, then so many red.
func Arch(black, red int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of black sticks", black, 0}, size{"number of red sticks", red, 0}); err != nil {
		return hackenbush.Figure{}, err
	}
	return ArchOf(append(slices.Repeat([]game.Color{game.Black}, black), slices.Repeat([]game.Color{game.Red}, red)...)...)
}

// ArchOf returns a path of these sticks that leaves the ground and comes back to it.
func ArchOf(colors ...game.Color) (hackenbush.Figure, error) {
	var s sketch
	for i, c := range colors {
		s.join(i, (i+1)%len(colors), c)
	}
	return hackenbush.New(s...)
}

// Ladder returns two black rails joined by so many red rungs.
func Ladder(rungs int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of rungs", rungs, 0}); err != nil {
		return hackenbush.Figure{}, err
	}
	return Grid(1, rungs)
}

// Grid returns width by height squares, with black uprights and red crossbars. The ground is its bottom side.
// The edges come storey by storey, uprights first.
func Grid(width, height int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"width", width, 0}, size{"height", height, 0}); err != nil {
		return hackenbush.Figure{}, err
	}
	if height > hackenbush.MaxEdges/(2*width+1) {
		return hackenbush.Figure{}, errTooBig
	}
	vertex := func(x, y int) int { return max(0, (y-1)*(width+1)+x+1) }
	var s sketch
	for y := 1; y <= height; y++ {
		for x := 0; x <= width; x++ {
			s.join(vertex(x, y-1), vertex(x, y), game.Black)
		}
		for x := range width {
			s.join(vertex(x, y), vertex(x+1, y), game.Red)
		}
	}
	return hackenbush.New(s...)
}

// Wheel returns a red rim that touches the ground at one vertex, then so many black spokes from its hub.
func Wheel(spokes int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of spokes", spokes, 1}); err != nil {
		return hackenbush.Figure{}, err
	}
	var s sketch
	for v := range spokes {
		s.join(v, (v+1)%spokes, game.Red)
	}
	for v := range spokes {
		s.join(v, spokes, game.Black)
	}
	return hackenbush.New(s...)
}

// Flower returns a green stem whose top carries loops of one colour as petals.
func Flower(stem, petals int, color game.Color) (hackenbush.Figure, error) {
	if err := checkSizes(size{"length of the stem", stem, 0}, size{"number of petals", petals, 0}); err != nil {
		return hackenbush.Figure{}, err
	}
	var s sketch
	for v := range stem {
		s.join(v, v+1, game.Green)
	}
	for range petals {
		s.join(stem, stem, color)
	}
	return hackenbush.New(s...)
}

// RedwoodBed returns the bed of [RedwoodBedOf] whose mattress zigzags from each leg to the next.
func RedwoodBed(legs int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of legs", legs, 1}); err != nil {
		return hackenbush.Figure{}, err
	}
	knots := make([][]int, legs-1)
	for leg := range knots {
		knots[leg] = []int{leg, leg + 1}
	}
	return RedwoodBedOf(legs, knots...)
}

// RedwoodBedOf returns a redwood bed: black feet on the ground, a red leg on each, and a red mattress.
// Each knot of the mattress lists the legs, counted from 0, to whose tops it is joined.
func RedwoodBedOf(legs int, knots ...[]int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of legs", legs, 1}); err != nil {
		return hackenbush.Figure{}, err
	}
	var s sketch
	for leg := range legs {
		s.join(0, 2*leg+1, game.Black)
		s.join(2*leg+1, 2*leg+2, game.Red)
	}
	for k, knot := range knots {
		for _, leg := range knot {
			if leg < 0 || leg >= legs {
				return hackenbush.Figure{}, fmt.Errorf("knot %d is joined to leg %d, but the legs are 0 to %d", k, leg, legs-1)
			}
			s.join(2*leg+2, 2*legs+1+k, game.Red)
		}
	}
	return hackenbush.New(s...)
}

// Paint gives the shape's sticks these colours in turn, starting again when they run out.
func Paint(shape hackenbush.Figure, colors ...game.Color) (hackenbush.Figure, error) {
	if len(colors) == 0 {
		return hackenbush.Figure{}, errors.New("painting needs at least one colour")
	}
	edges := shape.Edges()
	for i := range edges {
		edges[i].Color = colors[i%len(colors)]
	}
	return repaint(shape, edges)
}

// repaint makes a figure of the edges, with the rules, labels and places of the shape.
func repaint(shape hackenbush.Figure, edges []hackenbush.Edge) (hackenbush.Figure, error) {
	f, err := hackenbush.New(edges...)
	if err != nil {
		return f, err
	}
	if f, err = f.WithChildish(shape.IsChildish()).WithLabels(shape.Labels()); err != nil {
		return f, err
	}
	if f, err = f.WithFeet(shape.Feet()); err != nil {
		return hackenbush.Figure{}, err
	}
	return f.WithPlaces(shape.Places())
}

// Tower stands so many copies of a figure one on another, each on the given vertex of the copy below.
func Tower(f hackenbush.Figure, vertex, copies int) (hackenbush.Figure, error) {
	if err := checkSizes(size{"number of copies", copies, 0}); err != nil {
		return hackenbush.Figure{}, err
	}
	if f.Len() > 0 && copies > hackenbush.MaxEdges/f.Len() {
		return hackenbush.Figure{}, errTooBig
	}
	edges := f.Edges()
	number := map[int]int{0: 0}
	for _, e := range edges {
		for _, v := range []int{e.U, e.V} {
			if _, seen := number[v]; !seen {
				number[v] = len(number)
			}
		}
	}
	if _, ok := number[vertex]; !ok {
		return hackenbush.Figure{}, fmt.Errorf("the figure has no vertex %d", vertex)
	}
	var s sketch
	base := 0
	for storey := range copies {
		place := func(v int) int {
			if v == 0 {
				return base
			}
			return storey*(len(number)-1) + number[v]
		}
		for _, e := range edges {
			s.join(place(e.U), place(e.V), e.Color)
		}
		base = place(vertex)
	}
	tower, err := hackenbush.New(s...)
	return tower.WithChildish(f.IsChildish()), err
}
