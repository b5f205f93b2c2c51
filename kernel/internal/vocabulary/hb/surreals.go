package hb

import (
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// Surreal is Value for numbers: it reads a surreal number from text, or finds
// that of a position, and refuses a game such as * that is not a number. Type ω
// as w and ε as epsilon if you like.
//
//	Surreal("ω/2 + 1/3")
//	Surreal("{0,1,2,...|}")  // w
func Surreal(positionOrText any) Game {
	g := Value(positionOrText)
	if !g.IsNumber() {
		failf("%s is a game but not a number: use Value for it", g.mention())
	}
	return g
}

// Pow returns the number g to the power h. Any number has whole powers, and ω
// has every power.
//
//	Surreal("ω").Pow(Frac(1, 2))  // √ω
func (g Game) Pow(h Game) Game { return Game{must(g.v.Pow(cell().Context, h.v))} }

// FirstTerms returns the n largest terms of a number, or the whole number if it
// has no more than that. A quotient may have infinitely many.
//
//	Surreal("1/(ω+1)").FirstTerms(3)  // 1/w-1/w^2+1/w^3
func (g Game) FirstTerms(n int) Game {
	if n < 0 {
		failf("the number of terms cannot be %d", n)
	}
	x, _ := Surreal(g).v.Surreal()
	return Game{value.OfSurreal(must(x.FirstTerms(n)))}
}

// Signs returns the sign expansion of a number: its stalk from the ground up,
// with + for black and - for red. An endless part ends in ^w. Fig reads it back.
//
//	Signs("3/8")  // +--+
//	Signs("1/3")  // +--(+-)^w
func Signs(positionOrText any) string { return signsOfValue(positionOrText).String() }

func signsOfValue(positionOrText any) surreal.Signs { return must(Value(positionOrText).v.Signs()) }

// StalkOf returns the stalk that is worth a number. Unless the number is a
// fraction with a power of two below, the stalk is endless.
//
//	StalkOf("3/8")
//	StalkOf(Frac(1, 3))
//	StalkOf("ω - 1")
func StalkOf(positionOrText any) Position { return wrap(position.Stalk(signsOfValue(positionOrText))) }

// EndlessStalk stands the stalk start on the ground and repeats the stalk block
// on top of it for ever. Both are of black and red sticks, and start may be empty.
//
//	EndlessStalk(Stalk(), Stalk(Black))     // worth ω
//	EndlessStalk(Stalk(Black), Stalk(Red))  // worth ε
//	EndlessStalk(Fig("lr"), Fig("rl"))      // worth 1/3
func EndlessStalk(start, block Position) Position {
	signs := must(signsOfStalk(start).Then(must(signsOfStalk(block).Forever())))
	return wrap(position.Stalk(signs))
}

func signsOfStalk(p Position) surreal.Signs { return must(unwrap(p).Signs()) }

// Stack stands stalks of black and red sticks on top of each other, from the
// ground up. Any of them may be endless, and a number counts as its stalk.
//
//	Stack(StalkOf("ω"), Stalk(Red))  // worth ω - 1
func Stack(stalks ...Position) Position {
	signs := make([]surreal.Signs, len(stalks))
	for i, p := range stalks {
		signs[i] = signsOfStalk(p)
	}
	return wrap(position.Stalk(must(surreal.Signs{}.Then(signs...))))
}

// FirstSticks returns the lowest sticks of a stalk, which may be endless, or the
// whole stalk if it has no more than that.
//
//	FirstSticks(StalkOf("1/3"), 6)  // worth 11/32
func FirstSticks(stalk Position, sticks int) Position {
	const most = 1_000_000
	if sticks < 0 || sticks > most {
		failf("the number of sticks goes from 0 to %d, so it cannot be %d", most, sticks)
	}
	return wrap(position.Stalk(must(surreal.ParseSigns(signsOfStalk(stalk).Prefix(sticks)))))
}
