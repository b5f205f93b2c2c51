package classic

import "hackenbush/engine/rules"

// In Amazons, a piece moves like a chess queen, and then shoots an arrow that
// flies like one. The square where the arrow lands is filled.
var amazons = rules.Define(rules.Game[stones]{
	Name: "amazons", Example: "x..|#.o", Letters: ".xo#", Concurrent: true,
	Moves: forEither(movesAndShots), Split: splitAmazons, Negative: stones.swapped,
	Size: func(s stones) int { return s.free().count() }, Small: 4,
	Parse:  stonesReader(".xo#", `write "x" for a black amazon, "o" for a red one, "." for a free square and "#" for a filled one`),
	Format: stones.String, Diagram: stones.diagram,
})

func movesAndShots(s stones) []stones {
	moves := make([]stones, 0, 32)
	for from := range s.black.each {
		free := s.free().or(from)
		for to := range s.queenMoves(from, free).each {
			for arrow := range s.queenMoves(to, free).each {
				moves = append(moves, stones{s.black.without(from).or(to), s.red, s.filled.or(arrow), s.frame})
			}
		}
	}
	return moves
}

func (f frame) queenMoves(from, free squares) (reached squares) {
	for h := range heading(headings) {
		for at := f.step(from, h).and(free); at != none; at = f.step(at, h).and(free) {
			reached = reached.or(at)
		}
	}
	return reached
}

// splitAmazons gives each region, joined by sides or corners, that has a piece and a free square.
func splitAmazons(parts []stones, s stones) []stones {
	open, pieces := firstSquares(s.area()).without(s.filled), s.black.or(s.red)
	for rest := pieces; rest != none; {
		region := rest.lowest()
		for before := none; region != before; {
			before = region
			region = region.or(s.east(region)).or(s.west(region))
			region = region.or(s.north(region)).or(s.south(region)).and(open)
		}
		if rest = rest.without(region); region.without(pieces) != none {
			parts = append(parts, s.part(region, true))
		}
	}
	return parts
}
