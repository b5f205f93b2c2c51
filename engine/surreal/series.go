package surreal

import (
	"math/big"
	"slices"
)

// This file finds the signs and birthdays of endless normal forms.

// maxPeriod is how many terms of a series are searched for a repeat.
const maxPeriod = 1000

func (q quotient) expand() (expansion, error) {
	if !q.isEndless() {
		return q.above.expand()
	}
	terms, period, err := q.repeatingTerms()
	if err != nil {
		return nil, err
	}
	var whole, block expansion
	into, left := &whole, len(terms)
	err = terms.eachTerm(func(coefficient *big.Rat, exponent expansion) error {
		if left--; left < period {
			into = &block
		}
		return into.addTerm(coefficient, exponent)
	})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(block, func(p part) bool { return p.loop != nil }) {
		return nil, ErrOutOfReach
	}
	err = whole.repeat(block, omega)
	return whole, err
}

// repeatingTerms divides until a remainder comes round again, a whole power of ω
// smaller. The signs of the last period terms then repeat for ever.
func (q quotient) repeatingTerms() (terms form, period int, err error) {
	if !q.hasExponents(isDyadic) {
		return nil, 0, ErrOutOfReach
	}
	seen := map[Number]int{}
	for used := new(size); len(terms) < maxPeriod && used.admit(rational(q.above[0].coefficient), 0) == nil; {
		t := q.lead()
		terms = append(terms, t)
		if degree, _ := t.exponent.rat(); degree.Sign() < 0 {
			shift := wholeNumber(new(big.Int).Div(degree.Num(), degree.Denom())).neg()
			remainder := power(shift).times(q.above).pack()
			if before, ok := seen[remainder]; ok {
				return terms, len(terms) - before, nil
			}
			seen[remainder] = len(terms)
		}
		q = q.minus(t)
	}
	return nil, 0, ErrOutOfReach
}

// hasExponents reports whether all the exponents of q are fractions of one kind.
func (q quotient) hasExponents(kind func(*big.Rat) bool) bool {
	return !slices.ContainsFunc(slices.Concat(q.above, q.below), func(t term) bool {
		r, ok := t.exponent.rat()
		return !ok || !kind(r)
	})
}

func (q quotient) birthday() (days form, err error) {
	switch {
	case !q.isEndless():
		return q.above.birthday()
	case q.hasExponents((*big.Rat).IsInt):
		// The powers of ε take ω·ω days, which swallow all that ω² does not exceed.
		var infinite form
		for used := new(size); q.lead().exponent.sign() > 0; q = q.minus(q.lead()) {
			if err := used.admit(form{q.lead()}, 0); err != nil {
				return nil, err
			}
			infinite = append(infinite, q.lead())
		}
		days, err = infinite.birthday()
		return days.then(omega.forever()), err
	}
	e, err := q.expand()
	for _, p := range e {
		if days = days.then(p.length); p.loop != nil {
			days = days.then(p.total(1).add(p.total(-1)).forever())
		}
	}
	return days, err
}
