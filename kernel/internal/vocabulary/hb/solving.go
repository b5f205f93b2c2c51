package hb

import (
	"hackenbush/engine/game"
	"hackenbush/engine/position"
)

// Value returns the exact value of a position, or reads a value from text.
//
//	Value(Stalk(Black, Red, Red))  // 1/4
//	Value("<0|½>")                 // 1/4
func Value(positionOrText any) Game {
	c := cell()
	return Game{must(c.Solver.Value(c.Context, asPosition(positionOrText).Library()))}
}

// An OutcomeClass says who wins: Zero, Positive, Negative or Fuzzy.
type OutcomeClass = game.Outcome

const (
	// Zero is the outcome when whoever starts loses.
	Zero = game.Zero
	// Positive is the outcome when Black wins, whoever starts.
	Positive = game.Positive
	// Negative is the outcome when Red wins, whoever starts.
	Negative = game.Negative
	// Fuzzy is the outcome when whoever starts wins.
	Fuzzy = game.Fuzzy
)

// Outcome says who wins a position, or a value in text, with best play: Zero,
// Positive, Negative or Fuzzy. On hard figures it is quicker than Value.
//
//	Outcome(Fig("lr + lr + r"))  // zero
func Outcome(positionOrText any) OutcomeClass {
	c := cell()
	return must(c.Solver.Outcome(c.Context, asPosition(positionOrText).Library()))
}

// An Order says how one value compares with another: Less, Equal, Greater or Confused.
type Order = game.Order

const (
	// Less means that the first value is better for Red than the second.
	Less = game.Less
	// Equal means that the two values are the same.
	Equal = game.Equal
	// Greater means that the first value is better for Black than the second.
	Greater = game.Greater
	// Confused means none of the other three: whoever starts wins the difference.
	Confused = game.Confused
)

// Compare says how two positions, or values in text, compare: Less, Equal,
// Greater or Confused. On hard figures it is quicker than Value.
//
//	Compare(Fig("lr"), "1/4")  // greater
func Compare(first, second any) Order {
	c := cell()
	return must(c.Solver.Compare(c.Context, asPosition(first).Library(), asPosition(second).Library()))
}

// BestMoves lists a player's moves that no other move of theirs is better than.
// Those that win come first.
//
//	BestMoves(Fig("lrr"), Red)
func BestMoves(p Position, player Color) []Move {
	c := cell()
	var moves []position.Move
	for _, option := range must(c.Solver.BestMoves(c.Context, unwrap(p), player)) {
		moves = append(moves, option.Move)
	}
	return wrapMoves(p, moves)
}

// WinningMoves lists every move with which a player wins. It is empty if that player loses by starting.
//
//	WinningMoves(Nim(3, 4, 5), Black)
func WinningMoves(p Position, player Color) []Move {
	c := cell()
	return wrapMoves(p, must(c.Solver.WinningMoves(c.Context, unwrap(p), player)))
}

// SetMemory sets how many mebibytes the solver may use; it starts at 1024. With
// less, a search is slower but never wrong. A change drops the work kept so far.
func SetMemory(mebibytes int) {
	const most = 1 << 24
	if mebibytes < 1 || mebibytes > most {
		failf("the memory budget is in mebibytes, from 1 to %d, so it cannot be %d", most, mebibytes)
	}
	cell().Settings.SetMemory(int64(mebibytes) << 20)
}

// SetThreads sets how many threads the solver may use; 0, as at the start, is
// one for each core. A change drops the work kept so far.
func SetThreads(threads int) {
	const most = 1024
	if threads < 0 || threads > most {
		failf("the number of threads goes from 1 to %d, or is 0 for all cores, so it cannot be %d", most, threads)
	}
	cell().Settings.SetThreads(threads)
}
