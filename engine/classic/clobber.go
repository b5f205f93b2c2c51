package classic

import "hackenbush/engine/rules"

// In Clobber, a stone moves onto one of the other player's beside it, which is removed.
var clobber = rules.Define(rules.Game[stones]{
	Name: "clobber", Example: "xox|oxo", Letters: ".xo", Concurrent: true,
	Moves: forEither(clobbers), Split: splitClobber, Negative: stones.swapped, Size: stones.count, Small: 8,
	Parse: parseStones, Format: stones.String, Diagram: stones.diagram,
})

func clobbers(s stones) []stones {
	moves := make([]stones, 0, 2*s.black.count())
	for h := range heading(sides) {
		for to := range s.step(s.black, h).and(s.red).each {
			from := s.step(to, (h+2)%sides)
			moves = append(moves, stones{black: s.black.without(from).or(to), red: s.red.without(to), frame: s.frame})
		}
	}
	return moves
}

// splitClobber gives each group of touching stones that has both colours.
func splitClobber(parts []stones, s stones) []stones {
	for rest := s.black.or(s.red); rest != none; {
		group := s.region(rest)
		if rest = rest.without(group); group.and(s.black) != none && group.and(s.red) != none {
			parts = append(parts, s.part(group, false))
		}
	}
	return parts
}
