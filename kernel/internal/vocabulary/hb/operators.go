package hb

import "math/big"

// IsAllSmall reports whether, in g and in all that it can become, either both
// players can move or neither can, as in 0, * and ^.
func (g Game) IsAllSmall() bool {
	short, ok := g.v.Game()
	return ok && short.IsAllSmall()
}

// Incentives returns the greatest gains that a move in g can bring. Name a
// player to get only that player's.
//
//	Value("{3|1}").Incentives()  // [{2|0}]
func (g Game) Incentives(player ...Color) []Game {
	if len(player) > 1 {
		failf("Incentives takes one player, or none for both")
	}
	gains := []Game{}
	for _, gain := range must(g.short("Incentives").Incentives(cell().Context, append(player, Green)[0])) {
		gains = append(gains, wrapGame(gain))
	}
	return gains
}

// Norton returns Norton's product of g by a unit, which the books write with a dot.
//
//	Frac(1, 2).Norton(Value("^"))  // {^^*|v*}
func (g Game) Norton(unit Game) Game {
	return wrapGame(must(g.short("Norton").Norton(cell().Context, unit.short("Norton"))))
}

// Overheat returns g overheated from s to t: an integer becomes that many copies
// of s, and every move until then earns t.
//
//	Frac(1, 2).Overheat(Value("1*"), Int(1))  // {1|*}
func (g Game) Overheat(s, t Game) Game {
	return wrapGame(must(g.short("Overheat").Overheat(cell().Context, s.short("Overheat"), t.short("Overheat"))))
}

// Freeze returns g cooled by its own temperature, which leaves its mean and an infinitesimal.
//
//	Value("{3|1}").Freeze()  // 2*
func (g Game) Freeze() Game { return wrapGame(must(g.short("Freeze").Freeze(cell().Context))) }

// StopCount returns the number of lines of play in g, each ending at the first number that it reaches.
//
//	Value("{3|1*}").StopCount()  // 3
func (g Game) StopCount() Game {
	short, _ := g.v.Game() // any other value is a number, and counts once as 0 does
	return FromRat(new(big.Rat).SetInt(must(short.StopCount(cell().Context))))
}

// Uptimal writes g as a number and a nimber, a point, and a digit for each power
// of up, with a minus after a negative one.
//
//	Value("v*").Uptimal()  // *.1-
func (g Game) Uptimal() string { return must(g.short("Uptimal").Uptimal(cell().Context)) }
