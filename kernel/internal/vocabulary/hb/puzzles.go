package hb

import (
	"math/rand/v2"
	"strings"

	"hackenbush/engine/hackenbush"
)

// A difficulty is a kind of figure: what a student must know to value it.
type difficulty struct {
	fewest          int // sticks, for a value that is not whole
	branches, rings bool
}

var difficulties = map[string]difficulty{
	"easy":   {fewest: 2},
	"medium": {fewest: 3, branches: true},
	"hard":   {fewest: 4, branches: true, rings: true},
}

const mostPuzzleSticks = 20

// Puzzle returns a figure of so many black and red sticks whose value is not a
// whole number. An "easy" one is stalks, a "medium" one is a tree with branches,
// and a "hard" one has a ring. The same seed always gives the same figure.
//
//	Puzzle(1, 5, "easy")
//	Puzzle(1, 7, "hard")
func Puzzle(seed, sticks int, level string) Position {
	level = strings.ToLower(strings.TrimSpace(level))
	d, ok := difficulties[level]
	if !ok {
		failf(`a puzzle is "easy", "medium" or "hard", not %.40q`, level)
	}
	if sticks < d.fewest || sticks > mostPuzzleSticks {
		failf("a puzzle that is %s has from %d to %d sticks, so it cannot have %d", level, d.fewest, mostPuzzleSticks, sticks)
	}
	// Only the generator's raw stream is used, since that is fixed by its definition.
	source := rand.NewPCG(uint64(seed), uint64(sticks))
	below := func(n int) int { return int(source.Uint64() % uint64(n)) }
	for {
		if edges, ok := d.grow(sticks, below); ok {
			if p := wrapFigure(must(hackenbush.New(edges...))); !Value(p).Rat().IsInt() {
				return p
			}
		}
	}
}

// grow draws a figure at random, and reports whether it is of this kind.
func (d difficulty) grow(sticks int, below func(int) int) (edges []hackenbush.Edge, ok bool) {
	color := func() Color { return []Color{Black, Red}[below(2)] }
	joints := sticks
	if d.rings {
		joints--
	}
	forked := false
	path := []int{0} // from the ground to the latest joint
	for top := 1; top <= joints; top++ {
		switch {
		case len(path) > 2 && d.branches && below(3) == 0:
			path, forked = path[:2+below(len(path)-2)], true
		case len(path) > 2 && top < joints && !d.branches && below(4) == 0:
			path = path[:1]
		}
		edges = append(edges, hackenbush.Edge{U: path[len(path)-1], V: top, Color: color()})
		path = append(path, top)
	}
	if d.rings { // a second foot, so that the ring passes through the ground
		return append(edges, hackenbush.Edge{U: 0, V: 2 + below(joints-1), Color: color()}), true
	}
	return edges, forked == d.branches
}
