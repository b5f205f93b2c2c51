package hb

import (
	"slices"

	"hackenbush/engine/family"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
)

// Stalks returns a table of every stalk of this length, in black and red unless you list other colours.
//
//	Stalks(3)
//	Stalks(2, Black, Red, Green)
func Stalks(length int, colors ...Color) Table { return solve(must(family.Stalks(length, colors...))) }

// Trees returns a table of every tree of so many sticks that stands on one trunk, in black and red
// unless you list other colours. Trees that differ only in the order of their branches count once.
//
//	Trees(3)
func Trees(sticks int, colors ...Color) Table { return solve(must(family.Trees(sticks, colors...))) }

// Forests is like Trees, but any number of sticks may touch the ground.
//
//	Forests(4, Green)
func Forests(sticks int, colors ...Color) Table {
	return solve(must(family.Forests(sticks, colors...)))
}

// Colorings returns a table of every way to paint a figure's sticks, in black and red unless you
// list other colours.
//
//	Colorings(Arch(2, 2))
func Colorings(shape Position, colors ...Color) Table {
	return solve(must(family.Colorings(oneFigure("Colorings", shape), colors...)))
}

// RandomFigure returns a figure of so many sticks, in black and red unless you list other colours.
// The same seed always gives the same figure.
//
//	RandomFigure(1, 10)
func RandomFigure(seed, sticks int, colors ...Color) Position {
	return wrapFigure(must(family.Random(int64(seed), sticks, colors...)))
}

// RandomFigures returns a table of count figures like those of RandomFigure.
//
//	RandomFigures(1, 100, 8)  // seed 1: 100 figures of 8 sticks
func RandomFigures(seed, count, sticks int, colors ...Color) Table {
	return solve(must(family.Randoms(int64(seed), count, sticks, colors...)))
}

// OctalHeaps returns a table of the single heaps of an octal game, one for each size from first to last.
//
//	OctalHeaps("0.137", 0, 120)  // Dawson's chess
func OctalHeaps(code string, first, last int) Table {
	return solve(must(family.Heaps(must(heap.Octal(code)), family.Range{From: first, To: last})))
}

// Arch returns a path from the ground back to the ground: so many black sticks, then so many red.
//
//	Childish(Arch(6, 4))
func Arch(black, red int) Position { return wrapFigure(must(family.Arch(black, red))) }

// Ladder returns two black rails joined by so many red rungs.
//
//	Ladder(4)
func Ladder(rungs int) Position { return wrapFigure(must(family.Ladder(rungs))) }

// Grid returns width by height squares, with black uprights and red crossbars.
//
//	Grid(3, 2)
func Grid(width, height int) Position { return wrapFigure(must(family.Grid(width, height))) }

// Wheel returns a red rim that touches the ground at one point, with so many black spokes.
//
//	Wheel(5)
func Wheel(spokes int) Position { return wrapFigure(must(family.Wheel(spokes))) }

// Flower returns a stem of green sticks that carries loops of one colour as its petals.
//
//	Flower(2, 3, Red)  // a stem of 2 sticks, and 3 red petals
func Flower(stem, petals int, color Color) Position {
	return wrapFigure(must(family.Flower(stem, petals, color)))
}

// RedwoodBed returns so many red legs on black feet, under a red mattress. With only the number of
// legs, the mattress zigzags from each to the next. Otherwise each knot lists the legs that it joins.
//
//	RedwoodBed(4)
//	RedwoodBed(4, []int{0, 1, 2}, []int{1, 2, 3})
func RedwoodBed(legs int, knots ...[]int) Position {
	if len(knots) == 0 {
		return wrapFigure(must(family.RedwoodBed(legs)))
	}
	return wrapFigure(must(family.RedwoodBedOf(legs, knots...)))
}

// Graft stands figures on a vertex of another. Vertex 0 is the ground, and the top of a stalk of
// n sticks is vertex n.
//
//	Graft(Stalk(Black, Black), 2, Arch(1, 2))
func Graft(base Position, vertex int, tops ...Position) Position {
	figures := make([]hackenbush.Figure, len(tops))
	for i, top := range tops {
		figures[i] = oneFigure("Graft", top)
	}
	return wrapFigure(must(oneFigure("Graft", base).Graft(vertex, figures...)))
}

// Repeat stands so many copies of a position side by side.
//
//	Repeat(Fig("lrr"), 4)  // worth 1
func Repeat(p Position, copies int) Position {
	most := family.MaxRows / max(1, len(unwrap(p).Terms()))
	if copies < 0 || copies > most {
		failf("the number of copies goes from 0 to %d, so it cannot be %d", most, copies)
	}
	return Sum(slices.Repeat([]Position{p}, copies)...)
}

// Tower stands so many copies of a figure one on another, each on this vertex of the copy below.
//
//	Tower(Arch(1, 2), 1, 3)
func Tower(figure Position, vertex, copies int) Position {
	return wrapFigure(must(family.Tower(oneFigure("Tower", figure), vertex, copies)))
}

// Paint gives a figure's sticks these colours in turn, starting again when they run out.
//
//	Paint(Wheel(5), Green)
//	Paint(Arch(6, 0), Black, Red)
func Paint(shape Position, colors ...Color) Position {
	return wrapFigure(must(family.Paint(oneFigure("Paint", shape), colors...)))
}

// SwapColors turns black sticks red and red sticks black. It is another name for Neg.
func SwapColors(p Position) Position { return Neg(p) }

func oneFigure(caller string, p Position) hackenbush.Figure {
	f, ok := unwrap(p).Figure()
	if !ok {
		failf("%s needs a figure of finitely many sticks, all under the same rules, and %.60s is not one", caller, p)
	}
	return f
}
