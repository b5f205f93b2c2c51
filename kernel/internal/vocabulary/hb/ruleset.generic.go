package hb

// Ruleset makes a position of a game of your own. Give the starting state, and
// for each player a function that lists the states they can move to. A state is
// anything that == can compare, such as a number, a string or a struct. If play can
// come back to a state, ask for Winner or Loopy, not for Value.
//
//	take := func(n int) []int {
//		if n < 2 {
//			return nil
//		}
//		return []int{n - 2}
//	}
//	Value(Ruleset(7, take, take))
func Ruleset[S comparable](start S, blackMoves, redMoves func(S) []S) Position {
	erased := func(moves func(S) []S) func(any) []any {
		if moves == nil {
			return nil
		}
		return func(state any) []any {
			typed, _ := state.(S)
			var next []any
			for _, s := range moves(typed) {
				next = append(next, s)
			}
			return next
		}
	}
	return RulesetOfAny(start, erased(blackMoves), erased(redMoves))
}
