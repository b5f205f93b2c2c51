package hb

import (
	"math/big"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

func wrapGame(g game.Game) Game { return Game{value.OfGame(g)} }

func wrapNumber(x dyadic.Number) Game { return wrapGame(game.Number(x)) }

func wrapGames(games []game.Game) []Game {
	wrapped := make([]Game, len(games))
	for i, g := range games {
		wrapped[i] = wrapGame(g)
	}
	return wrapped
}

// Int returns a whole number as a value: n spare moves for Black, or for Red if n is negative.
//
//	Int(-3)  // -3
func Int(n int) Game { return wrapGame(game.Int(int64(n))) }

// Frac returns a fraction as an exact value. Use it instead of Go's 1/2, which is 0.
//
//	Frac(6, 8)  // 3/4
func Frac(numerator, denominator int) Game {
	if denominator == 0 {
		failf("Frac(%d, 0) has no value: the denominator cannot be 0", numerator)
	}
	return FromRat(big.NewRat(int64(numerator), int64(denominator)))
}

// FromRat returns a fraction of any size, from package math/big, as a value.
// The method Rat goes the other way.
func FromRat(fraction *big.Rat) Game {
	if fraction == nil {
		failf("this *big.Rat is nil: make one with big.NewRat(1, 2)")
	}
	return Game{value.OfSurreal(surreal.FromRat(fraction))}
}

// Nimber returns *n, the value of a Nim heap of n counters or a stalk of n green sticks.
//
//	Nimber(3).Add(Nimber(5))  // *6
func Nimber(n int) Game {
	if n < 0 {
		failf("there is no nimber *%d: the first is *0", n)
	}
	return wrapGame(game.Nimber(uint64(n)))
}

// Bracket returns the value of {black | red}: the game in which Black may move
// to any value of the first list, and Red to any of the second. Give nil for no moves.
//
//	Bracket([]Game{Int(0)}, []Game{Frac(1, 2)})  // 1/4
//	Bracket([]Game{Int(2)}, nil)                 // 3
func Bracket(black, red []Game) Game {
	var sides [2][]value.Value
	for side, options := range [2][]Game{black, red} {
		for _, option := range options {
			sides[side] = append(sides[side], option.v)
		}
	}
	return Game{must(value.Bracket(cell().Context, sides[0], sides[1]))}
}

// GamesBornBy lists every game born on or before a day, oldest first. Days 0 to
// 3 have 1, 4, 22 and 1474 games, and day 4 has too many to list.
//
//	GamesBornBy(1)  // [0 -1 1 *]
func GamesBornBy(day int) []Game { return wrapGames(must(game.GamesBornBy(cell().Context, day))) }

// NumbersBornBy lists every number born on or before a day, up to day 20, least first.
//
//	NumbersBornBy(2)  // [-2 -1 -1/2 0 1/2 1 2]
func NumbersBornBy(day int) []Game { return wrapGames(must(game.NumbersBornBy(cell().Context, day))) }

// Add returns the sum of two values: both games side by side.
//
//	Frac(1, 2).Add(Value("*"))  // 1/2*
func (g Game) Add(h Game) Game { return Game{must(g.v.Add(cell().Context, h.v))} }

// Sub returns g minus h.
//
//	Int(1).Sub(Frac(1, 4))  // 3/4
func (g Game) Sub(h Game) Game { return Game{must(g.v.Sub(cell().Context, h.v))} }

// Neg returns the negative of g: the same game with Black and Red swapped.
//
//	Value("{2|1}").Neg()  // {-1|-2}
func (g Game) Neg() Game { return Game{g.v.Neg()} }

// Mul returns the product of two values. For numbers it is the usual one, and
// for other games it is Conway's product of their canonical forms.
//
//	Frac(1, 2).Mul(Int(3))  // 3/2
func (g Game) Mul(h Game) Game { return Game{must(g.v.Mul(cell().Context, h.v))} }

// Div returns g divided by h. Both must be numbers.
//
//	Int(1).Div(Int(3))  // 1/3
func (g Game) Div(h Game) Game { return Game{must(g.v.Div(cell().Context, h.v))} }

// OrdinalSum returns g : h, in which h stands on top of g and falls when anyone
// moves in g. It uses the canonical form of g.
//
//	Int(1).OrdinalSum(Int(-1))  // 1/2
func (g Game) OrdinalSum(h Game) Game { return Game{must(g.v.OrdinalSum(cell().Context, h.v))} }

// Compare says how g compares with h: Less, Equal, Greater or Confused.
//
//	Value("*").Compare(Int(0))  // confused
func (g Game) Compare(h Game) Order { return must(g.v.Compare(cell().Context, h.v)) }

// Outcome says who wins g with best play: Zero, Positive, Negative or Fuzzy.
//
//	Value("^").Outcome()  // positive
func (g Game) Outcome() OutcomeClass { return g.v.Outcome() }

// Birthday returns the day on which g is born. It is a Game, since 1/3 is born on day ω.
//
//	Frac(1, 4).Birthday()  // 3
func (g Game) Birthday() Game { return Game{must(g.v.Birthday(cell().Context))} }

// Options lists the values to which a player can move in the canonical form of
// g, which is its simplest bracket.
//
//	Value("^*").Options(Black)  // [0 *]
func (g Game) Options(player Color) []Game {
	return wrapGames(must(g.short("Options").Options(cell().Context, player)))
}

// IsNumber reports whether g is a number, as 1/2 and ω are and * is not.
func (g Game) IsNumber() bool { return g.v.IsNumber() }

// IsNimber reports whether g is one of 0, *, *2, *3 and so on.
func (g Game) IsNimber() bool {
	_, ok := explain.Nimber(g.v)
	return ok
}

// NimValue returns n for the nimber *n. Any other value is an error.
//
//	Value(Nim(3, 4, 5)).NimValue()  // 2
func (g Game) NimValue() int {
	n, ok := explain.Nimber(g.v)
	if !ok {
		failf("%s is not a nimber, so it has no nim-value: test with IsNimber first", g.mention())
	}
	if int(n) < 0 || uint64(int(n)) != n {
		failf("the nim-value of %s is too large for an int", g.mention())
	}
	return int(n)
}

// Rat returns g as a fraction of package math/big. A value that is not a
// fraction, such as * or ω, is an error.
//
//	Frac(3, 4).Rat().FloatString(2)  // 0.75
func (g Game) Rat() *big.Rat {
	r, ok := g.v.Rat()
	if !ok {
		failf("%s is not a fraction, so it has no Rat", g.mention())
	}
	return r
}

// ASCII returns the whole of g in plain notation, however long it is.
//
//	Value("½↑").ASCII()  // 1/2^
func (g Game) ASCII() string { return must(g.v.Format(cell().Context, game.ASCII)) }

// Unicode returns the whole of g with the symbols that books use.
//
//	Value("1/2^").Unicode()  // ½↑
func (g Game) Unicode() string { return must(g.v.Format(cell().Context, game.Unicode)) }

// LaTeX returns the whole of g for LaTeX's math mode, with no dollar signs.
//
//	Frac(1, 2).LaTeX()  // \frac{1}{2}
func (g Game) LaTeX() string { return must(g.v.Format(cell().Context, game.LaTeX)) }

// mention is g for an error message.
func (g Game) mention() string {
	text, _ := g.v.Brief(game.ASCII, 60)
	return text
}

// short returns g for a method that has no meaning beyond short games.
func (g Game) short(method string) game.Game {
	short, ok := g.v.Game()
	if !ok {
		failf("%s is for the values of finite games, and no finite game has the value %s", method, g.mention())
	}
	return short
}
