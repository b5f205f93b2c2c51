package hb

// Rules describe a game of your own, for Define. A state, of type S, is anything
// that == can compare. Only Moves or Breaks is needed.
type Rules[S comparable] struct {
	// Moves lists the states to which a player, Black or Red, can move.
	Moves func(state S, player Color) []S
	// Breaks lists moves that leave several independent parts, or none.
	Breaks func(state S, player Color) [][]S
	// Impartial says that both players have the same moves, so only Black's are asked for.
	Impartial bool
	// Split gives the independent parts of a state, which are much quicker to solve one by one.
	Split func(state S) []S
	// Picture gives the rows of a board, joined by "|": "." is a free square, "#" a
	// filled one, "x" a black stone and "o" a red one. Other letters are written as they are.
	Picture func(state S) string
	// Name lets Fig, Save and Load read and write the game as name(state).
	Name string
	// Read turns what fmt.Sprint prints back into a state. Strings and whole numbers,
	// and arrays or structs of whole numbers, need none.
	Read func(text string) S
}

// Define makes a game from its rules, and returns a function that gives its
// position for any state. Within a cell, all its positions share their work.
// If play can come back to a state, ask for Winner or Loopy, not for Value.
//
//	halve := Define(Rules[int]{Impartial: true, Moves: func(n int, _ Color) []int {
//		if n == 0 {
//			return nil
//		}
//		return []int{n - 1, n / 2}
//	}})
//	Tabulate(0, 20, halve)
func Define[S comparable](rules Rules[S]) func(state S) Position {
	typed := func(state any) S {
		s, _ := state.(S)
		return s
	}
	untyped := func(states []S) []any {
		list := make([]any, len(states))
		for i, s := range states {
			list[i] = s
		}
		return list
	}
	erased := RulesOfAny{Name: rules.Name, Impartial: rules.Impartial}
	if rules.Moves != nil {
		erased.Moves = func(state any, player Color) []any { return untyped(rules.Moves(typed(state), player)) }
	}
	if rules.Breaks != nil {
		erased.Breaks = func(state any, player Color) (moves [][]any) {
			for _, parts := range rules.Breaks(typed(state), player) {
				moves = append(moves, untyped(parts))
			}
			return moves
		}
	}
	if rules.Split != nil {
		erased.Split = func(state any) []any { return untyped(rules.Split(typed(state))) }
	}
	if rules.Picture != nil {
		erased.Picture = func(state any) string { return rules.Picture(typed(state)) }
	}
	erased.Read = func(text string) any {
		if rules.Read != nil {
			return rules.Read(text)
		}
		var state S
		ReadState(text, &state)
		return state
	}
	at := DefineOfAny(erased)
	return func(state S) Position { return at(state) }
}
