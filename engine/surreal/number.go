// Package surreal computes exactly with surreal numbers such as 1/3, ω and ε.
//
// A [Number] is a Conway normal form, a finite sum of terms r·ω^x in which r is
// rational and x is again such a sum, or it is a quotient of two of them, such as
// 1/(ω+1). [Signs] is a sign expansion, which is also a red-black Hackenbush
// stalk, perhaps an endless one. [Simplest] is the simplicity rule.
//
// A result may have 2,500 terms (counting those in exponents) or 500 if it is a
// quotient, 2^20 binary digits in all its coefficients, and exponents 100 deep.
// A larger one is refused with [ErrTooLarge].
package surreal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
)

const (
	maxTerms = 2500
	maxBits  = 1 << 20
	maxDepth = 100
)

var (
	// ErrTooLarge is wrapped by the error for a result past this package's limits.
	ErrTooLarge = errors.New("the result is too large")
	// ErrDivisionByZero is the error for a quotient whose divisor is 0.
	ErrDivisionByZero = errors.New("division by zero")

	errTooManyTerms = fmt.Errorf("%w: it has more than %d terms, counting those in exponents", ErrTooLarge, maxTerms)
	errTooManyBits  = fmt.Errorf("%w: it has more than %d binary digits", ErrTooLarge, maxBits)
	errTooDeep      = fmt.Errorf("%w: its exponents are more than %d deep", ErrTooLarge, maxDepth)
)

// A Number is a surreal number with a finite normal form, or a quotient of two
// such numbers. It is immutable, equal numbers are ==, and the zero value is 0.
type Number struct{ packed string }

// A Term is one summand of a normal form: Coefficient·ω^Exponent.
type Term struct {
	Coefficient *big.Rat
	Exponent    Number
}

// Int returns the whole number n.
func Int(n int64) Number { return integer(n).pack() }

// FromRat returns the rational number r. A nil r counts as 0.
func FromRat(r *big.Rat) Number {
	if r == nil {
		return Number{}
	}
	return rational(r).pack()
}

// Omega returns ω = {0, 1, 2, … |}, the simplest infinite number.
func Omega() Number { return omega.pack() }

// Epsilon returns ε = 1/ω, the simplest positive infinitesimal number.
func Epsilon() Number { return power(integer(-1)).pack() }

// Rat returns x as a fraction, if it is one.
func (x Number) Rat() (*big.Rat, bool) {
	if q := x.quotient(); !q.isEndless() {
		return q.above.rat()
	}
	return nil, false
}

// IsEndless reports whether the normal form of x has infinitely many terms, as
// that of 1/(ω+1) has.
func (x Number) IsEndless() bool { return x.quotient().isEndless() }

// Terms returns the normal form of x, largest term first. Zero has no terms. Of
// an endless normal form it returns the first 8; [Number.FirstTerms] gives more.
func (x Number) Terms() []Term {
	const ofEndless = 8
	q := x.quotient()
	normal := q.above
	if q.isEndless() {
		normal = q.series(ofEndless)
	}
	var terms []Term
	for _, t := range normal {
		terms = append(terms, Term{new(big.Rat).Set(t.coefficient), t.exponent.pack()})
	}
	return terms
}

// FirstTerms returns the sum of the n largest terms of x, or x if it has no more.
func (x Number) FirstTerms(n int) (Number, error) {
	q := x.quotient()
	terms := q.series(max(n, 0))
	if q.isEndless() && len(terms) < n {
		return Number{}, fmt.Errorf("%w: only the first %d terms are within the limits", ErrTooLarge, len(terms))
	}
	return terms.number()
}

// Sign returns -1, 0 or 1 as x is negative, zero or positive.
func (x Number) Sign() int { return x.quotient().sign() }

// Cmp returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (x Number) Cmp(y Number) int { return x.quotient().cmp(y.quotient()) }

// Neg returns −x.
func (x Number) Neg() Number { return x.quotient().neg().pack() }

// Add returns x + y.
func (x Number) Add(y Number) (Number, error) {
	return combine(context.Background(), x, y, (*calculation).add)
}

// Sub returns x − y.
func (x Number) Sub(y Number) (Number, error) { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Number) Mul(ctx context.Context, y Number) (Number, error) {
	return combine(ctx, x, y, (*calculation).mul)
}

// Div returns x / y.
func (x Number) Div(ctx context.Context, y Number) (Number, error) {
	return combine(ctx, x, y, (*calculation).div)
}

// Pow returns x to the power y. Any number has whole powers, a single term has
// the fractional powers that leave its coefficient rational, and a power of ω
// has every power with a finite normal form: (ω^a)^y is ω^(a×y).
func (x Number) Pow(ctx context.Context, y Number) (Number, error) {
	return combine(ctx, x, y, (*calculation).pow)
}

// combine checks the operands as well as the result, because FromRat admits
// fractions so long that one step of arithmetic would take minutes.
func combine(ctx context.Context, x, y Number, operation func(*calculation, quotient, quotient) quotient) (Number, error) {
	a, b := x.quotient(), y.quotient()
	if err := cmp.Or(a.checkSize(), b.checkSize()); err != nil {
		return Number{}, err
	}
	c := &calculation{ctx: ctx}
	return c.number(operation(c, a, b))
}
