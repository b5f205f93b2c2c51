package surreal

import (
	"errors"
	"fmt"
	"math/big"
)

// This file turns normal forms into sign expansions by Gonshor's rules.
//
// The signs of ω^a are a plus and then, for each sign of a, ω^(p+1) copies of
// it, where p counts the pluses before it in a. The signs of r·ω^a go on with
// those of r after its first, each ω^p times, where p counts all the pluses of a.
// The signs of a sum are those of its terms in turn, except that an exponent
// loses the minuses that the previous exponent has already forced on it.

// ErrOutOfReach is wrapped by the error for a number, such as ω^(1/3), in whose
// sign expansion no repeating block is found, and for an expansion whose endless
// series is not summed.
var ErrOutOfReach = errors.New("out of reach")

// Signs returns the sign expansion of x. That of a finite normal form is within
// reach if its exponents have no repeating block of both signs, as 1/3 has. That
// of an endless one is within reach if its exponents and coefficients are dyadic
// and the coefficients come round again, as in 1/(ω+1).
func (x Number) Signs() (Signs, error) {
	q := x.quotient()
	e, err := q.expand()
	if errors.Is(err, ErrOutOfReach) {
		err = fmt.Errorf("the sign expansion of %s is %w: it has infinitely many runs, and no repeating block was found in them", q.brief(), ErrOutOfReach)
	}
	if err != nil {
		return Signs{}, err
	}
	return e.signs()
}

// Birthday returns the day on which x is born: the length of its sign
// expansion, an ordinal. Only the exponents of x need be within reach of
// [Number.Signs], so ω^(1/3) has a birthday. An endless normal form has one if
// its exponents are whole numbers, or if its signs are within reach.
func (x Number) Birthday() (Number, error) {
	q := x.quotient()
	days, err := q.birthday()
	if errors.Is(err, ErrOutOfReach) {
		err = fmt.Errorf("the birthday of %s is %w", q.brief(), ErrOutOfReach)
	}
	if err != nil {
		return Number{}, err
	}
	return days.number()
}

func (x form) birthday() (days form, err error) {
	err = x.eachTerm(func(coefficient *big.Rat, exponent expansion) error {
		var pluses, length form
		days = days.then(one)
		for _, p := range exponent {
			length, pluses = p.inPower(pluses)
			days = days.then(length)
		}
		days = days.then(rationalBirthday(coefficient).after(one).stretched(pluses))
		return days.checkSize()
	})
	return days, err
}

// inPower returns how many signs of ω^a come from this part of a, and brings
// the count of pluses in a up to date.
func (p part) inPower(before form) (length, pluses form) {
	switch {
	case p.loop != nil:
		pluses = before.then(p.total(1).forever())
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
	err := x.eachTerm(func(coefficient *big.Rat, exponent expansion) error { return whole.addTerm(coefficient, exponent) })
	return whole, err
}

// addTerm adds the signs of a term, given its exponent without the forced minuses.
func (e *expansion) addTerm(coefficient *big.Rat, exponent expansion) error {
	signs := expansion{{run: run{1, one}}}
	var pluses, length form
	for _, p := range exponent {
		if p.loop != nil {
			return ErrOutOfReach
		}
		length, pluses = p.inPower(pluses)
		signs.addRun(run{p.sign, length})
	}
	digits, err := rationalSigns(coefficient)
	if err != nil {
		return err
	}
	rest := reader{parts: digits}
	rest.take(one)
	for _, p := range rest.rest() {
		stretched := part{run: run{p.sign, p.length.stretched(pluses)}}
		for _, r := range p.loop {
			stretched.loop = append(stretched.loop, run{r.sign, r.length.stretched(pluses)})
		}
		signs.add(expansion{stretched})
	}
	if e.add(signs.times(coefficient.Sign())); len(*e) > maxRuns {
		return errTooManyRuns
	}
	return nil
}
