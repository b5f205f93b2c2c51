package surreal

import (
	"context"
	"errors"
	"math/big"
	"slices"
)

// ErrNoNumber is the error for bounds that leave no number between them.
var ErrNoNumber = errors.New("no number lies between the left and right options")

// A Bound is what one option, or one endless list of options, asks of the
// number in a bracket: to lie above it if it is on the left, and below it if it
// is on the right. The zero value asks nothing.
type Bound struct{ onLeft, onRight *cut }

// Exclusive returns the bound that the option x sets.
func Exclusive(x Number) Bound { return exclusive(x.quotient()) }

func exclusive(x quotient) Bound { return Bound{&cut{x, 1, nil}, &cut{x, -1, nil}} }

// Inclusive returns a bound that x itself meets, as 0 meets the option ∗.
func Inclusive(x Number) Bound {
	b := Exclusive(x)
	return Bound{b.onRight, b.onLeft}
}

// and returns the bound that asks all that b and c ask.
func (b Bound) and(c Bound) Bound {
	if b.onLeft == nil || c.onLeft != nil && c.onLeft.cmp(b.onLeft) > 0 {
		b.onLeft = c.onLeft
	}
	if b.onRight == nil || c.onRight != nil && c.onRight.cmp(b.onRight) < 0 {
		b.onRight = c.onRight
	}
	return b
}

// Simplest applies the simplicity rule: it returns the earliest born number
// above every left bound and below every right one.
func Simplest(ctx context.Context, left, right []Bound) (Number, error) {
	var sides [2]Bound
	for i, bounds := range [][]Bound{left, right} {
		for _, b := range bounds {
			if err := ctx.Err(); err != nil {
				return Number{}, err
			}
			sides[i] = sides[i].and(b)
		}
	}
	span := interval{sides[0].onLeft, sides[1].onRight}
	if span.low != nil && span.high != nil && span.low.cmp(span.high) >= 0 {
		return Number{}, ErrNoNumber
	}
	s := &search{&calculation{ctx: ctx}, map[string]quotient{}}
	x := s.simplest(span)
	s.fail(ctx.Err())
	return s.number(x)
}

// An interval is the numbers between two cuts. It is never empty.
type interval struct{ low, high *cut }

// sign is the sign of all the numbers in v, or 0 if 0 is among them.
func (v interval) sign() int {
	switch {
	case v.low != nil && v.low.sign() > 0:
		return 1
	case v.high != nil && v.high.sign() < 0:
		return -1
	}
	return 0
}

func (v interval) abs() interval {
	if v.sign() < 0 {
		return interval{v.high.neg(), v.low.neg()}
	}
	return v
}

// A search works on normal forms, so it needs no sign expansion to be within
// reach. Once it has failed, its answers mean nothing.
type search struct {
	*calculation
	known map[string]quotient // without it the work doubles with each level of exponents
}

// simplest finds the answer term by term, for each initial part of a normal
// form is simpler than the whole.
func (s *search) simplest(v interval) quotient {
	key := string(v.high.appendTo(v.low.appendTo(nil)))
	x, ok := s.known[key]
	if ok {
		return x
	}
	x = form(nil).overOne()
	for terms := 0; v.sign() != 0 && !s.failed(); terms++ {
		if terms > maxTerms {
			s.fail(errTooManyTerms)
		}
		if start, ok := s.endlessStart(v); ok {
			without := func(c *cut) *cut { return newCut(s.sub(c.centre, start), c.side, c.scale) }
			x, v = s.add(x, start), interval{without(v.low), without(v.high)}
			continue
		}
		t := s.leadingTerm(v.abs())
		if v.sign() < 0 {
			t = t.neg()
		}
		x, v = x.minus(t.neg()), interval{v.low.minus(t), v.high.minus(t)}
	}
	s.known[key] = x
	return x
}

// endlessStart returns infinitely many terms with which every number in v begins,
// if there are such. They are the terms of a quotient whose exponents differ from
// the first only along the lower axes, and so their sum is a quotient too.
func (s *search) endlessStart(v interval) (start quotient, ok bool) {
	if v.low == nil || v.high == nil || !v.low.centre.isEndless() || !v.high.centre.isEndless() {
		return start, false
	}
	q := v.low.centre
	gap, differ := q.gap(v.high.centre)
	for _, t := range slices.Backward(q.below[1:]) {
		axis := q.below[0].exponent.sub(t.exponent)[0].exponent
		floor := multiples(q.lead().exponent.overOne(), term{big.NewRat(-1, 1), axis})
		beneath := func(scale *cut) bool { return scale == nil || scale.cmp(floor) <= 0 }
		if beneath(v.low.scale) && beneath(v.high.scale) && (!differ || beneath(beside(gap.exponent, 1))) {
			return s.div(q.above.within(axis).overOne(), q.below.within(axis).overOne()), true
		}
	}
	return start, false
}

// within returns the first terms of x, while their exponents differ along no higher axis.
func (x form) within(axis form) form {
	n := 1
	for n < len(x) && x[0].exponent.sub(x[n].exponent)[0].exponent.cmp(axis) <= 0 {
		n++
	}
	return x[:n]
}

func (s *search) leadingExponent(positive interval) form {
	return s.simplest(interval{positive.low.exponents(1), positive.high.exponents(-1)}).above
}

// leadingTerm takes the simplest exponent and then the simplest coefficient.
// One at the very end of its range may be a false start: between 0 and 1, the
// number 1 − ε begins with 1, but ½ is simpler. That shows when the next term
// would have the same exponent.
func (s *search) leadingTerm(positive interval) term {
	exponent := s.leadingExponent(positive)
	low, high := positive.low.coefficients(exponent, 1), positive.high.coefficients(exponent, -1)
	if low.at == nil {
		low.at = new(big.Rat)
	}
	for {
		t := term{simplestRational(low, high), exponent}
		rest := interval{positive.low.minus(t), positive.high.minus(t)}
		if rest.sign() == 0 || s.leadingExponent(rest.abs()).cmp(exponent) < 0 || s.failed() {
			return t
		}
		if rest.sign() > 0 {
			low.included = false
		} else {
			high.included = false
		}
	}
}

// A limit is one end of a range of rationals; at is nil if there is none.
type limit struct {
	at       *big.Rat
	included bool
}

// coefficients returns the end of the coefficients of ω^exponent with which
// numbers on one side of a positive cut can begin.
func (c *cut) coefficients(exponent form, side int) limit {
	if c == nil || c.centre.sign() == 0 || c.centre.lead().exponent.cmp(exponent) != 0 {
		return limit{}
	}
	neighbourhoodEnd := &cut{form{c.centre.lead()}.overOne(), side, beside(exponent, -1)}
	return limit{c.centre.lead().coefficient, c.cmp(neighbourhoodEnd) != 0}
}

// simplestRational returns the earliest born rational in a positive range.
func simplestRational(low, high limit) *big.Rat {
	if high.at != nil && low.at.Cmp(high.at) == 0 {
		return low.at
	}
	if whole := low.step(0, 1); high.at == nil || whole.Cmp(high.step(0, -1)) <= 0 {
		return new(big.Rat).SetInt(whole)
	}
	// The ends are at least 1/(product of denominators) apart, so multiples of
	// 2^-places lie between them. The simplest has the most trailing zeros.
	places := uint(low.at.Denom().BitLen() + high.at.Denom().BitLen() + 1)
	before, last := low.step(places, 1), high.step(places, -1)
	before.Sub(before, big.NewInt(1))
	zeros := uint(before.Xor(before, last).BitLen() - 1)
	return new(big.Rat).SetFrac(last.Rsh(last, zeros), new(big.Int).Lsh(big.NewInt(1), places-zeros))
}

// step returns m for the nearest m/2^places within the limit, which is a lower
// one if direction is 1 and an upper one if it is -1.
func (l limit) step(places uint, direction int64) *big.Int {
	m, remainder := new(big.Int).QuoRem(new(big.Int).Lsh(l.at.Num(), places), l.at.Denom(), new(big.Int))
	if exact := remainder.Sign() == 0; exact && !l.included || !exact && direction > 0 {
		m.Add(m, big.NewInt(direction))
	}
	return m
}
