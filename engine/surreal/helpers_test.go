package surreal

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func frac(a, b int64) Number { return FromRat(big.NewRat(a, b)) }

// rounds is how often a property is tried.
func rounds(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

// A dice makes small random numbers and expansions.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

var (
	anyDenominators    = []int64{1, 1, 1, 2, 3, 4, 7}
	dyadicDenominators = []int64{1, 1, 1, 2, 4}
)

func (d dice) form(depth int, denominators []int64) (x form) {
	for range d.IntN(4) {
		r := big.NewRat(d.Int64N(9)-4, denominators[d.IntN(len(denominators))])
		var exponent form
		if depth > 0 {
			exponent = d.form(d.IntN(depth), denominators)
		}
		if r.Sign() != 0 {
			x = x.add(form{{r, exponent}})
		}
	}
	return x
}

func (d dice) number() Number { return d.form(3, anyDenominators).pack() }

// expandable returns a number whose sign expansion is within reach.
func (d dice) expandable() Number {
	x := d.form(3, dyadicDenominators)
	for range d.IntN(3) {
		x = x.add(form{{big.NewRat(1+d.Int64N(5), 3+2*d.Int64N(3)), d.form(0, dyadicDenominators)}})
	}
	return x.pack()
}

func (d dice) block() string {
	signs := make([]byte, 1+d.IntN(4))
	for i := range signs {
		signs[i] = "+-"[d.IntN(2)]
	}
	return string(signs)
}

func (d dice) signs() Signs {
	counts := []string{"w", "w", "w", "(2w)", "(w^2)", "(w^3+w)", "(w^w)", "(w^(w+1))"}
	text := ""
	for range d.IntN(6) {
		switch d.IntN(4) {
		case 0:
			text += "(" + d.block() + ")^w"
		case 1:
			text += d.block()
		default:
			text += d.block()[:1] + "^" + counts[d.IntN(len(counts))]
		}
	}
	return must(ParseSigns(text))
}
