package game

// Drawn stands for the winner of a game that neither player can win. It is no
// stick's colour. Only a game whose positions can come back is ever drawn.
const Drawn = Green + 1

// Winner returns who wins a game with this outcome when the starter, Black or Red, moves first.
func (o Outcome) Winner(starter Color) Color {
	switch o {
	case Positive:
		return Black
	case Negative:
		return Red
	case Fuzzy:
		return starter
	}
	return starter.Opposite()
}

// OutcomeOf returns the outcome of a game, given its winner with each starter. A
// game that can be drawn has none of the four.
func OutcomeOf(blackStarts, redStarts Color) (o Outcome, ok bool) {
	for o := range Fuzzy + 1 {
		if o.Winner(Black) == blackStarts && o.Winner(Red) == redStarts {
			return o, true
		}
	}
	return 0, false
}
