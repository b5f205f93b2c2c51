package game

// A Winner says how a game ends with best play, once it is known who starts.
type Winner uint8

// The three endings. Only a game whose positions can come back is ever drawn.
const (
	Drawn Winner = iota
	BlackWins
	RedWins
)

// String returns "black", "red" or "draw".
func (w Winner) String() string { return word("Winner", w, "draw", "black", "red") }

// Winner returns who wins a game with this outcome when the starter, Black or Red, moves first.
func (o Outcome) Winner(starter Color) Winner {
	if o == Positive || o == Fuzzy && starter == Black || o == Zero && starter == Red {
		return BlackWins
	}
	return RedWins
}

// OutcomeOf returns the outcome of a game, given its winner with each starter. A
// game that can be drawn has none of the four.
func OutcomeOf(blackStarts, redStarts Winner) (o Outcome, ok bool) {
	for o := range Fuzzy + 1 {
		if o.Winner(Black) == blackStarts && o.Winner(Red) == redStarts {
			return o, true
		}
	}
	return 0, false
}
