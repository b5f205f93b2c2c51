package game

import (
	"context"
	"fmt"
	"math/big"

	"hackenbush/engine/dyadic"
)

// A Game is the value of a short game, held in canonical form. Games are
// immutable, equal games are ==, and the zero value is the game 0.
type Game struct {
	n *node // nil for 0
}

func gameOf(n *node) Game {
	if n == zero {
		return Game{}
	}
	return Game{n}
}

func (g Game) node() *node {
	if g.n == nil {
		return zero
	}
	return g.n
}

// Number returns the number x as a game.
func Number(x dyadic.Number) Game { return gameOf(numberNode(x)) }

// Int returns the integer n as a game.
func Int(n int64) Game { return Number(dyadic.Int(n)) }

// Nimber returns *n, the value of a Nim heap of n counters.
func Nimber(n uint64) Game { return gameOf(compactNode(parts{star: n})) }

// Ups returns the sum of n copies of up, {0 | *}. A negative n gives downs.
func Ups(n int64) Game { return gameOf(compactNode(parts{ups: dyadic.Int(n)})) }

// New returns the value of {left | right}: the game in which Black may move to
// any of left and Red to any of right.
func New(ctx context.Context, left, right []Game) (Game, error) {
	return NewCalculator(ctx).New(left, right)
}

// Switch returns ±options: Black may move to any of them, and Red to their negatives.
func Switch(ctx context.Context, options ...Game) (Game, error) {
	negatives := make([]Game, len(options))
	for i, option := range options {
		negatives[i] = option.Neg()
	}
	return New(ctx, options, negatives)
}

// Tiny returns {0 || 0 | −g}.
func Tiny(ctx context.Context, g Game) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node { return c.pair(zero, c.pair(zero, g.node().neg())) })
}

// Miny returns {g | 0 || 0}, the negative of Tiny.
func Miny(ctx context.Context, g Game) (Game, error) {
	tiny, err := Tiny(ctx, g)
	return tiny.Neg(), err
}

// UpPower returns ^<n>, up to the power n, for n ≥ 1. Each power is positive
// and infinitely smaller than the one before.
func UpPower(ctx context.Context, n int) (Game, error) {
	if n < 1 {
		return Game{}, fmt.Errorf("up has no power %d: the powers start at 1", n)
	}
	return calculateGame(ctx, func(c *Calculator) *node {
		return c.pair(zero, c.sum(star, c.upPowerSum(n-1).neg()))
	})
}

// UpPowerSum returns ^[n], the sum of the first n powers of up.
func UpPowerSum(ctx context.Context, n int) (Game, error) {
	if n < 0 {
		return Game{}, fmt.Errorf("cannot add up %d powers of up: the count must be 0 or more", n)
	}
	return calculateGame(ctx, func(c *Calculator) *node { return c.upPowerSum(n) })
}

func (c *Calculator) upPowerSum(n int) *node {
	if n > MaxDepth+1 {
		refuseDepth()
	}
	sum := zero
	for range n {
		sum = c.pair(sum, star)
	}
	return sum
}

// Neg returns −g: the same game with the players swapped.
func (g Game) Neg() Game { return gameOf(g.node().neg()) }

// Outcome says who wins g.
func (g Game) Outcome() Outcome {
	n := g.node()
	atLeastZero, _ := orderByStops(&zero.stops, &n.stops)
	atMostZero, _ := orderByStops(&n.stops, &zero.stops)
	switch {
	case atLeastZero && atMostZero:
		return Zero
	case atLeastZero:
		return Positive
	case atMostZero:
		return Negative
	}
	return Fuzzy
}

// Compare says how g compares with h.
func (g Game) Compare(ctx context.Context, h Game) (Order, error) {
	return NewCalculator(ctx).Compare(g, h)
}

// Number returns the number that g is, if it is one.
func (g Game) Number() (dyadic.Number, bool) {
	if n := g.node(); n.isNumber() {
		return n.compact.number, true
	}
	return dyadic.Number{}, false
}

// Nimber returns n if g is *n. The game 0 is *0.
func (g Game) Nimber() (uint64, bool) {
	if n := g.node(); n.isStarred() && n.dicot {
		return n.compact.star, true
	}
	return 0, false
}

// IsInfinitesimal reports whether g is less than every positive number and
// greater than every negative one, as 0 is.
func (g Game) IsInfinitesimal() bool {
	n := g.node()
	return n.stops[left].at == zero && n.stops[right].at == zero
}

// LeftStop returns the first number that best play reaches if Black starts.
func (g Game) LeftStop() dyadic.Number { return g.node().stops[left].number() }

// RightStop returns the first number that best play reaches if Red starts.
func (g Game) RightStop() dyadic.Number { return g.node().stops[right].number() }

// Options returns a player's options in the canonical form of g, in the order
// in which they print. It refuses to list more than 2^20.
func (g Game) Options(ctx context.Context, player Color) ([]Game, error) {
	if player != Black && player != Red {
		return nil, fmt.Errorf("%v is not a player: the players are black and red", player)
	}
	return calculate(ctx, func(c *Calculator) []Game {
		n := g.node()
		if !n.isStarred() || n.isNumber() {
			return games(newNamer(c).sorted(c.options(n, side(player-Black))))
		}
		if n.compact.star > maxOptions {
			refuseSize("*%d has more options than the %d that can be listed", n.compact.star, maxOptions)
		}
		return games(c.starsAbove(n.stops[left].at, n.compact.star))
	})
}

func games(nodes []*node) []Game {
	list := make([]Game, len(nodes))
	for i, n := range nodes {
		list[i] = gameOf(n)
	}
	return list
}

// Birthday returns the day on which g is born: the height of its canonical form's game tree.
func (g Game) Birthday(ctx context.Context) (*big.Int, error) {
	return calculate(ctx, func(c *Calculator) *big.Int { return c.birthday(g.node(), map[*node]*big.Int{}) })
}

func (c *Calculator) birthday(n *node, known map[*node]*big.Int) *big.Int {
	if day, ok := known[n]; ok {
		return day
	}
	c.step()
	day := new(big.Int)
	if n.compact != nil {
		day = n.compact.birthday()
	} else {
		for _, options := range n.options {
			for _, option := range options {
				if born := c.birthday(option, known); born.Cmp(day) > 0 {
					day = born
				}
			}
		}
		day = new(big.Int).Add(day, big.NewInt(1))
	}
	known[n] = day
	return day
}

func (p parts) birthday() *big.Int {
	// The longest line of play spends each up, which flips the star, and then the star.
	ups := p.ups.Birthday()
	last := p.star ^ uint64(ups.Bit(0))
	if last == 0 && ups.Sign() != 0 {
		last = 1 // ^* has the option *
	}
	day := p.number.Birthday()
	return day.Add(day, ups).Add(day, new(big.Int).SetUint64(last))
}
