package hb

// LeftStop returns the first number that best play reaches when Black starts.
//
//	Value("{3|1}").LeftStop()  // 3
func (g Game) LeftStop() Game {
	if g.IsNumber() {
		return g
	}
	return wrapNumber(g.short("LeftStop").LeftStop())
}

// RightStop returns the first number that best play reaches when Red starts.
//
//	Value("{3|1}").RightStop()  // 1
func (g Game) RightStop() Game { return g.Neg().LeftStop().Neg() }

// Mean returns the number that each copy of g is worth in a sum of many copies.
//
//	Value("{3|1}").Mean()  // 2
func (g Game) Mean() Game {
	if g.IsNumber() {
		return g
	}
	return wrapNumber(must(g.short("Mean").Mean(cell().Context)))
}

// Temperature returns how urgent it is to move in g. It is below 0 for a number,
// where a move only loses: m/2^k has the temperature -1/2^k.
//
//	Value("{3|1}").Temperature()  // 1
func (g Game) Temperature() Game {
	return wrapNumber(must(g.short("Temperature").Temperature(cell().Context)))
}

// Cool returns g with a tax on every move. The tax is a number above -1.
//
//	Value("{3|1}").Cool(Frac(1, 2))  // {5/2|3/2}
func (g Game) Cool(tax Game) Game {
	amount, ok := tax.short("Cool").Number()
	if !ok {
		failf("cannot cool by %s: the amount must be a number", tax.mention())
	}
	return wrapGame(must(g.short("Cool").Cool(cell().Context, amount)))
}

// Heat returns g with a reward for every move until a number is reached.
//
//	Value("*").Heat(Int(1))  // +-1
func (g Game) Heat(reward Game) Game {
	return wrapGame(must(g.short("Heat").Heat(cell().Context, reward.short("Heat"))))
}

// AtomicWeight returns about how many ups an infinitesimal game is worth. With
// 2 or more, Black wins whoever starts.
//
//	Value("^^*").AtomicWeight()  // 2
func (g Game) AtomicWeight() Game {
	return wrapGame(must(g.short("AtomicWeight").AtomicWeight(cell().Context)))
}

// Reduced returns the reduced canonical form of g: the simplest game that
// differs from it only by an infinitesimal.
//
//	Value("{2*|1^}").Reduced()  // {2|1}
func (g Game) Reduced() Game { return wrapGame(must(g.short("Reduced").Reduced(cell().Context))) }

// IsInfinitesimal reports whether g is closer to 0 than every positive fraction
// is, as 0, *, ^ and ε are.
func (g Game) IsInfinitesimal() bool {
	if short, ok := g.v.Game(); ok {
		return short.IsInfinitesimal()
	}
	x, _ := g.v.Surreal()
	return x.Terms()[0].Exponent.Sign() < 0
}
