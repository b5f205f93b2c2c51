package classic

import "hackenbush/engine/rules"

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
