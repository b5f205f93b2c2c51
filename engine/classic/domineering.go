package classic

import (
	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Domineering, Black covers two free squares with an upright domino, and Red
// with one that lies across.
var domineering = rules.Define(rules.Game[floor]{
	Name: "domineering", Example: "...|...|..#", Letters: ".#", Concurrent: true,
	Moves: func(f floor, player game.Color) []floor { return f.lay(player == game.Black, player == game.Red) },
	Split: splitFloor, Negative: floor.turned, Size: floor.size, Bounds: floor.bounds, Small: 12,
	Parse: parseFloor, Format: floor.String, Diagram: floor.diagram,
})

// bounds counts dominoes. A player is sure of those that fit on squares which
// the other cannot cover, and can lay no more than fit on the whole floor.
func (f floor) bounds() (low, high int) {
	blacks, reds := f.north(f.free).or(f.south(f.free)), f.east(f.free).or(f.west(f.free))
	return f.uprights(f.free.without(reds)) - f.acrosses(f.free), f.uprights(f.free) - f.acrosses(f.free.without(blacks))
}

// uprights returns the most upright dominoes that fit on some squares together.
func (f frame) uprights(s squares) (count int) {
	for s != none {
		tops := s.without(f.south(s))
		bottoms := f.south(tops).and(s)
		s, count = s.without(tops.or(bottoms)), count+bottoms.count()
	}
	return count
}

// acrosses is uprights for dominoes that lie across.
func (f frame) acrosses(s squares) (count int) {
	for s != none {
		lefts := s.without(f.east(s))
		rights := f.east(lefts).and(s)
		s, count = s.without(lefts.or(rights)), count+rights.count()
	}
	return count
}
