package classic

import (
	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Domineering, Black covers two free squares with an upright domino, and Red
// with one that lies across.
var domineering = rules.Define(rules.Game[floor]{
	Name: "domineering", Example: "...|...|..#", Concurrent: true,
	Moves: func(f floor, player game.Color) []floor { return f.lay(player == game.Black, player == game.Red) },
	Split: splitFloor, Negative: floor.turned, Size: floor.size, Bounds: floor.bounds, Small: 12,
	Parse: parseFloor, Format: floor.String, Diagram: floor.diagram,
})

// A floor is a board whose squares are free or filled.
type floor struct {
	free squares
	frame
}

func parseFloor(text string) (floor, error) {
	f, sets, err := readBoard(text, ".#", `write "." for a free square and "#" for a filled one`)
	return floor{sets['.'], f}, err
}

func (f floor) String() string         { return f.write(".#", f.free) }
func (f floor) diagram() rules.Diagram { return rules.Rows(f.String()) }
func (f floor) size() int              { return f.free.count() }
func (f floor) turned() floor          { return floor{f.transposed(f.free), frame{f.columns, f.rows}} }

// lay returns the floors that one more domino can make.
func (f floor) lay(upright, across bool) []floor {
	var tops, lefts squares
	if upright {
		tops = f.free.and(f.north(f.free))
	}
	if across {
		lefts = f.free.and(f.west(f.free))
	}
	moves := make([]floor, 0, tops.count()+lefts.count())
	for top := range tops.each {
		moves = append(moves, floor{f.free.without(top.or(f.south(top))), f.frame})
	}
	for left := range lefts.each {
		moves = append(moves, floor{f.free.without(left.or(left.up(1))), f.frame})
	}
	return moves
}

// splitFloor gives each region of two squares or more, as the least of its mirror images.
func splitFloor(parts []floor, f floor) []floor {
	for rest := f.free.and(f.beside(f.free)); rest != none; {
		region := f.region(rest)
		rest = rest.without(region)
		w := f.around(region)
		views := w.views(region)
		least := views[0]
		for _, view := range views[1:] {
			if view.less(least) {
				least = view
			}
		}
		parts = append(parts, floor{least, w.frame})
	}
	return parts
}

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
