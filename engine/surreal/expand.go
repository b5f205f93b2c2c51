package surreal

import (
	"errors"
	"fmt"
	"math/big"
)

// This file passes between normal forms and sign expansions by Gonshor's rules.
//
// The signs of ω^a are a plus and then, for each sign of a, ω^(p+1) copies of
// it, where p counts the pluses before it in a. The signs of r·ω^a go on with
// those of r after its first, each ω^p times, where p counts all the pluses of a.
// The signs of a sum are those of its terms in turn, except that an exponent
// loses the minuses that the previous exponent has already forced on it.

// ErrOutOfReach is wrapped by the error for a number, such as ω/3 or ω^(1/3),
// whose sign expansion is not made of finitely many runs and finite blocks.
var ErrOutOfReach = errors.New("out of reach")

// Signs returns the sign expansion of x. It is within reach unless a fraction
// that is not dyadic stands in an exponent, or multiplies a power of ω other
// than 1, ε, ε², … (ε to an ordinal power).
func (x Number) Signs() (Signs, error) {
	e, err := x.form().expand()
	if err != nil {
		return Signs{}, err
	}
	return e.signs()
}

// Birthday returns the day on which x is born: the length of its sign
// expansion, an ordinal. Only the exponents of x need be within reach of
// [Number.Signs], so ω/3 and ω^(1/3) have birthdays.
func (x Number) Birthday() (Number, error) {
	var days form
	err := x.form().eachTerm(func(coefficient *big.Rat, exponent expansion) error {
		var pluses, length form
		days = days.then(one)
		for _, p := range exponent {
			length, pluses = p.inPower(pluses)
			days = days.then(length)
		}
		days = days.then(rationalBirthday(coefficient).after(one).stretched(pluses))
		return days.checkSize()
	})
	if err != nil {
		return Number{}, err
	}
	return days.number()
}

// inPower returns how many signs of ω^a come from this part of a, and brings
// the count of pluses in a up to date.
func (p part) inPower(before form) (length, pluses form) {
	switch {
	case p.loop != nil:
		pluses = before.then(omega)
	case p.sign > 0:
		pluses = before.then(p.length)
	default:
		return p.length.stretched(before.then(one)), before
	}
	return power(pluses), pluses
}

// eachTerm visits the terms of x, each exponent without its forced minuses.
func (x form) eachTerm(visit func(coefficient *big.Rat, exponent expansion) error) error {
	var previous expansion
	runs := 0
	for _, t := range x {
		exponent, err := t.exponent.expand()
		if err != nil {
			return err
		}
		if runs += len(exponent); runs > maxTerms*maxDepth {
			return fmt.Errorf("%w: the sign expansions of its exponents are too long", ErrTooLarge)
		}
		rest := reader{parts: exponent}
		var reduced expansion
		reduced.addRun(run{1, skipCommon(&rest, &reader{parts: previous})})
		reduced.add(rest.rest())
		if err := visit(t.coefficient, reduced); err != nil {
			return err
		}
		previous = forcing(exponent, t.coefficient)
	}
	return nil
}

// forcing returns the signs whose minuses the next exponent omits.
func forcing(exponent expansion, coefficient *big.Rat) expansion {
	if !isDyadic(coefficient) {
		exponent.addRun(run{-1, one})
	}
	return exponent
}

func (x form) expand() (expansion, error) {
	var whole expansion
	outOfReach := func() error {
		return fmt.Errorf("the sign expansion of %s is %w: it has infinitely many runs of infinite length", x.brief(), ErrOutOfReach)
	}
	err := x.eachTerm(func(coefficient *big.Rat, exponent expansion) error {
		e := expansion{{run: run{1, one}}}
		var pluses, length form
		for _, p := range exponent {
			if p.loop != nil {
				return outOfReach()
			}
			length, pluses = p.inPower(pluses)
			e.addRun(run{p.sign, length})
		}
		if len(pluses) > 0 && !isDyadic(coefficient) {
			return outOfReach()
		}
		digits, err := rationalSigns(coefficient)
		if err != nil {
			return err
		}
		rest := reader{parts: digits}
		rest.take(one)
		for _, p := range rest.rest() {
			e.add(expansion{{run{p.sign, p.length.stretched(pluses)}, p.loop}})
		}
		if whole.add(e.times(coefficient.Sign())); len(whole) > maxRuns {
			return errTooManyRuns
		}
		return nil
	})
	return whole, err
}

// Number returns the number that has the sign expansion s.
func (s Signs) Number() (Number, error) {
	x, err := s.expansion().evaluate(0, new(size))
	if err != nil {
		return Number{}, err
	}
	return x.number()
}

func (e expansion) evaluate(depth int, used *size) (form, error) {
	if len(e) > 0 && depth > maxDepth {
		return nil, errTooDeep
	}
	var x form
	var previous expansion
	for r := (&reader{parts: e}); len(r.parts) > 0; {
		sign := r.peek().sign
		r.take(one)
		reduced, pluses := r.takeExponent(sign)
		coefficient, err := r.takeCoefficient(sign, pluses).times(sign).rational()
		if err != nil {
			return nil, err
		}
		if err := used.admit(rational(coefficient), 0); err != nil {
			return nil, err
		}
		signs := restoreMinuses(reduced, previous)
		exponent, err := signs.evaluate(depth+1, used)
		if err != nil {
			return nil, err
		}
		if sign < 0 {
			coefficient = new(big.Rat).Neg(coefficient)
		}
		x = append(x, term{coefficient, exponent})
		previous = forcing(signs, coefficient)
	}
	return x, nil
}

// takeExponent reads the longest power of ω that follows a term's first sign.
func (r *reader) takeExponent(sign int) (exponent expansion, pluses form) {
	for {
		next := r.peek()
		count := next.length.blocks(pluses.then(one))
		if len(count) == 0 {
			return exponent, pluses
		}
		if next.sign == sign {
			count = next.length[0].exponent.after(pluses)
		}
		p := part{run: run{next.sign * sign, count}}
		exponent.addRun(p.run)
		var length form
		length, pluses = p.inPower(pluses)
		r.take(length)
	}
}

// takeCoefficient reads the signs of a term's coefficient, each ω^pluses long.
func (r *reader) takeCoefficient(sign int, pluses form) expansion {
	e := expansion{{run: run{sign, one}}}
	for {
		if r.inLoop() && len(pluses) == 0 {
			e.add(r.takePart())
			return e
		}
		next := r.peek()
		count := next.length.blocks(pluses)
		if len(count) == 0 {
			return e
		}
		length := count.stretched(pluses)
		whole := length.cmp(next.length) == 0
		if whole && len(r.parts) > 1 && !r.parts[1].length.blocks(pluses).isFinite() {
			// No coefficient has so long a run. It belongs to the exponent of
			// the next term, which starts one block before it: 1 − ε is + - +^ω.
			count, whole = count.sub(one), false
			length = count.stretched(pluses)
		}
		e.addRun(run{next.sign, count})
		r.take(length)
		if !whole {
			return e
		}
	}
}

// restoreMinuses puts back the minuses that previous forces on an exponent.
func restoreMinuses(reduced, previous expansion) expansion {
	var exponent expansion
	r := reader{parts: reduced}
	for _, p := range previous {
		if p.sign < 0 {
			exponent.addRun(p.run)
			continue
		}
		next := r.peek()
		if next.sign <= 0 {
			break
		}
		n := shorter(next.length, p.length)
		exponent.addRun(run{1, n})
		r.take(n)
		if n.cmp(p.length) < 0 {
			break
		}
	}
	exponent.add(r.rest())
	return exponent
}
