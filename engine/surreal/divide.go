package surreal

import (
	"context"
	"errors"
	"math/big"
)

// ErrEndless is wrapped by the error for a quotient such as 1/(ω+1) where only a
// finite normal form will do, as in an exponent.
var ErrEndless = errors.New("the quotient has infinitely many terms")

// div is long division, largest term first, by a y that is not 0. It fails
// unless the quotient is finite.
func (x form) div(ctx context.Context, y form) (form, error) {
	inverse := term{new(big.Rat).Inv(y[0].coefficient), y[0].exponent.neg()}
	if len(y) == 1 {
		return form(nil).addMultiple(ctx, inverse, x)
	}
	allowed, minusY := quotientSpans(x, y), y.neg()
	var result form
	var used size
	for rest := x; len(rest) > 0; {
		next := term{new(big.Rat).Mul(rest[0].coefficient, inverse.coefficient), rest[0].exponent.add(inverse.exponent)}
		if !allowed.contain(next.exponent) {
			return nil, ErrEndless
		}
		result = append(result, next)
		err := used.admit(form{next}, 0)
		if err == nil {
			rest, err = rest.addMultiple(ctx, next, minusY)
		}
		if err != nil {
			return nil, err
		}
	}
	return result, nil
}

// Exponents are vectors, with one rational coordinate for each power of ω. In
// a product the least and greatest values of a coordinate add, so the exponents
// of a finite quotient lie in a known box. A term outside it proves that the
// division never ends.
type spans map[Number]span

type span struct{ least, greatest *big.Rat }

func spansOf(x form) spans {
	result, uses := spans{}, map[Number]int{}
	for _, t := range x {
		for _, coordinate := range t.exponent {
			axis := coordinate.exponent.pack()
			result[axis] = result[axis].including(coordinate.coefficient)
			uses[axis]++
		}
	}
	for axis, n := range uses {
		if n < len(x) {
			result[axis] = result[axis].including(new(big.Rat))
		}
	}
	return result
}

func (s span) including(r *big.Rat) span {
	if s.least == nil || r.Cmp(s.least) < 0 {
		s.least = r
	}
	if s.greatest == nil || r.Cmp(s.greatest) > 0 {
		s.greatest = r
	}
	return s
}

func quotientSpans(x, y form) spans {
	result := spansOf(x)
	for axis, divisor := range spansOf(y) {
		s, ok := result[axis]
		if !ok {
			s = s.including(new(big.Rat))
		}
		result[axis] = span{new(big.Rat).Sub(s.least, divisor.least), new(big.Rat).Sub(s.greatest, divisor.greatest)}
	}
	return result
}

func (s spans) contain(exponent form) bool {
	coordinates := map[Number]*big.Rat{}
	for _, t := range exponent {
		coordinates[t.exponent.pack()] = t.coefficient
	}
	zero := new(big.Rat)
	for axis, span := range s {
		r, ok := coordinates[axis]
		if !ok {
			r = zero
		}
		if cmpRat(r, span.least) < 0 || cmpRat(r, span.greatest) > 0 {
			return false
		}
	}
	return true
}
