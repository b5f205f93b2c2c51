package classic

import "hackenbush/engine/rules"

// In Konane, a stone jumps over one of the other player's beside it, onto a free
// square, and removes it. It may go on to jump more in the same direction.
var konane = rules.Define(rules.Game[stones]{
	Name: "konane", Example: "xo.o.|.xox.", Letters: ".xo", Concurrent: true,
	Moves: forEither(jumps), Split: splitKonane, Negative: stones.swapped, Size: stones.count, Small: 8,
	Parse: parseStones, Format: stones.String, Diagram: stones.diagram,
})

func jumps(s stones) (moves []stones) {
	free := s.free()
	for from := range s.black.each {
		for h := range heading(sides) {
			for at, red := from, s.red; ; {
				over := s.step(at, h).and(red)
				if at = s.step(over, h).and(free); at == none {
					break
				}
				red = red.without(over)
				moves = append(moves, stones{black: s.black.without(from).or(at), red: red, frame: s.frame})
			}
		}
	}
	return moves
}

// splitKonane finds every square that a jump could ever use, even if nothing
// stood in its way, and gives each region of those.
func splitKonane(parts []stones, s stones) []stones {
	board, reach, used := firstSquares(s.area()), [2]squares{s.black, s.red}, none
	for before := [2]squares{}; before != reach; {
		before = reach
		for side := range reach {
			for h := range heading(sides) {
				to := s.step(s.step(reach[side], h).and(reach[1-side]), h).and(board)
				over := s.step(to, (h+2)%sides)
				reach[side], used = reach[side].or(to), used.or(to).or(over).or(s.step(over, (h+2)%sides))
			}
		}
	}
	for used != none {
		region := s.region(used)
		parts, used = append(parts, s.part(region, false)), used.without(region)
	}
	return parts
}
