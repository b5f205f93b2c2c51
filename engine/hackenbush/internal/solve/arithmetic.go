package solve

import (
	"context"
	"hash/maphash"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
)

type player uint8

const (
	black player = iota
	red
)

var players = [2]player{black, red}

func (p player) other() player     { return 1 - p }
func (p player) color() game.Color { return game.Black + game.Color(p) }
func (p player) sign() int64       { return 1 - 2*int64(p) }

// toward returns x as p sees it: more is better.
func (p player) toward(x dyadic.Number) dyadic.Number {
	if p == red {
		return x.Neg()
	}
	return x
}

// stop returns the first number that best play reaches if p starts.
func (p player) stop(g game.Game) dyadic.Number {
	if p == red {
		return g.RightStop()
	}
	return g.LeftStop()
}

func isNumber(g game.Game) bool {
	_, ok := g.Number()
	return ok
}

var (
	seed = maphash.MakeSeed()

	// sticks holds the value of a lone stick of each colour.
	sticks = [...]game.Game{game.Black: game.Int(1), game.Red: game.Int(-1), game.Green: game.Nimber(1)}
)

func hashOf(g game.Game) uint64 { return maphash.Comparable(seed, g) }

// arithmetic does a worker's sums on games. The same few come up again and
// again, so it keeps the latest answers.
type arithmetic struct {
	ctx        context.Context
	budget     int64
	calculator *game.Calculator
	charged    int64 // how much of what the calculator built is on the ledger

	answers  [1024]answer
	listed   [256]listing
	integers [128]game.Game
}

type operation uint8

const (
	opAdd operation = iota + 1
	opCarry
	opUncarry
)

type answer struct {
	op           operation
	g, h, result game.Game
}

type listing struct {
	game    game.Game
	options [2][]game.Game
}

func (a *arithmetic) check(err error) {
	if err != nil {
		panic(abort{err})
	}
}

func (a *arithmetic) must(g game.Game, err error) game.Game {
	a.check(err)
	return g
}

func (a *arithmetic) calc() *game.Calculator {
	if a.calculator == nil {
		a.calculator = game.NewCalculator(game.WithBudget(a.ctx, a.budget))
	}
	return a.calculator
}

// newlyBuilt returns the bytes of the games made since the last call.
func (a *arithmetic) newlyBuilt() int64 {
	if a.calculator == nil {
		return 0
	}
	before := a.charged
	a.charged = a.calculator.Built()
	return a.charged - before
}

func (a *arithmetic) apply(op operation, g, h game.Game) game.Game {
	known := &a.answers[(hashOf(g)*3+hashOf(h)+uint64(op))%uint64(len(a.answers))]
	if known.op != op || known.g != g || known.h != h {
		*known = answer{op, g, h, a.work(op, g, h)}
	}
	return known.result
}

func (a *arithmetic) work(op operation, g, h game.Game) game.Game {
	switch op {
	case opAdd:
		return a.must(a.calc().Add(g, h))
	case opCarry:
		return a.must(a.calc().OrdinalSum(g, h))
	}
	p, one := black, dyadic.Int(1)
	if g == sticks[game.Red] {
		p = red
	}
	x, _ := h.Number()
	x = p.toward(x)
	halvings := max(x.Exponent()+1-x.BitLen(), 0)
	return game.Number(p.toward(x.Shift(halvings).Sub(one).Sub(dyadic.Int(int64(halvings)))))
}

func (a *arithmetic) add(g, h game.Game) game.Game {
	switch (game.Game{}) {
	case g:
		return h
	case h:
		return g
	}
	return a.apply(opAdd, g, h)
}

// carry returns the value of a stick with a load on it.
func (a *arithmetic) carry(color game.Color, load game.Game) game.Game {
	if load == (game.Game{}) {
		return sticks[color]
	}
	return a.apply(opCarry, sticks[color], load)
}

// uncarry returns the load that makes p's stick worth a number that favours p.
func (a *arithmetic) uncarry(p player, number game.Game) game.Game {
	return a.apply(opUncarry, sticks[p.color()], number)
}

// asGood reports whether p likes g at least as much as h.
func (a *arithmetic) asGood(p player, g, h game.Game) bool {
	if g == h {
		return true
	}
	if p == black {
		g, h = h, g
	}
	atMost, err := a.calc().AtMost(g, h)
	a.check(err)
	return atMost
}

// beats reports whether p, moving first, wins g − target.
func (a *arithmetic) beats(p player, g, target game.Game) bool { return !a.asGood(p, target, g) }

// optionsOf returns a list that must not be changed.
func (a *arithmetic) optionsOf(p player, g game.Game) []game.Game {
	if g == (game.Game{}) {
		return nil
	}
	known := &a.listed[hashOf(g)%uint64(len(a.listed))]
	if known.game != g {
		fresh := listing{game: g}
		for _, p := range players {
			var err error
			fresh.options[p], err = g.Options(a.ctx, p.color())
			a.check(err)
		}
		*known = fresh
	}
	return known.options[p]
}

func (a *arithmetic) integer(n int64) game.Game {
	i := n + int64(len(a.integers)/2)
	if i < 0 || i >= int64(len(a.integers)) {
		return game.Int(n)
	}
	if n != 0 && a.integers[i] == (game.Game{}) {
		a.integers[i] = game.Int(n)
	}
	return a.integers[i]
}
