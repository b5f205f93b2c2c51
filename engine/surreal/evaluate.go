package surreal

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// This file reads normal forms off sign expansions, by the rules of expand.go.

// Number returns the number that has the sign expansion s. If a block with an
// endless run repeats, that may be out of reach, as it is for (+^(ω²)−)^ω.
func (s Signs) Number() (Number, error) {
	c := &calculation{ctx: context.Background()}
	x := c.evaluate(s.expansion(), 0, new(size))
	if errors.Is(c.err, ErrOutOfReach) {
		return Number{}, fmt.Errorf("the number with these signs is %w: its infinitely many terms do not repeat, each time a whole power of ω smaller", ErrOutOfReach)
	}
	return c.number(x)
}

func (c *calculation) evaluate(e expansion, depth int, used *size) quotient {
	if len(e) > 0 && depth > maxDepth {
		c.fail(errTooDeep)
	}
	var terms form
	var previous expansion
	var loop cycle
	endless := form(nil).overOne()
	for r := (&reader{parts: e}); len(r.parts) > 0 && c.err == nil; {
		if first, shift, ok := loop.comesRound(c, r, previous, len(terms)); ok {
			// From here on the terms are a geometric series, and they force ω minuses.
			series := c.div(terms[first:].overOne(), one.sub(power(shift)).overOne())
			endless, terms, previous = c.add(endless, series), terms[:first], expansion{{run: run{-1, omega}}}
			if r.skipPart(); len(r.parts) == 0 {
				break
			}
		}
		sign := r.peek().sign
		r.take(one)
		reduced, pluses := r.takeExponent(sign)
		coefficient, err := r.takeCoefficient(sign, pluses).times(sign).rational()
		if err != nil {
			c.fail(err)
			break
		}
		c.fail(used.admit(rational(coefficient), 0))
		signs := restoreMinuses(reduced, previous)
		exponent := c.evaluate(signs, depth+1, used)
		if sign < 0 {
			coefficient = new(big.Rat).Neg(coefficient)
		}
		terms = append(terms, term{coefficient, exponent.above})
		previous = forcing(signs, coefficient)
	}
	if c.err != nil {
		return one.overOne()
	}
	return c.add(endless, terms.overOne())
}

// A cycle watches the terms that begin inside one loop.
type cycle struct {
	partsLeft int // tells the loop from the others
	terms     int
	seen      map[string]cycleStart
}

type cycleStart struct {
	term    int
	minuses form // with which the exponent before it begins
}

// comesRound reports whether the reader is where it was before the term first,
// except that the exponents have moved by a whole number, shift.
func (y *cycle) comesRound(c *calculation, r *reader, previous expansion, term int) (first int, shift form, ok bool) {
	if !r.inLoop() {
		return 0, nil, false
	}
	if y.partsLeft != len(r.parts) {
		*y = cycle{partsLeft: len(r.parts), seen: map[string]cycleStart{}}
	}
	if y.terms++; y.terms > min(8*len(r.parts[0].loop)+64, maxQuotientTerms) {
		c.fail(ErrOutOfReach)
	}
	if len(previous) == 0 || previous[0].sign >= 0 || !previous[0].length.isFinite() {
		return 0, nil, false
	}
	place := string(r.used.appendTo(ordinal(r.turn).appendTo(nil))) + previous[1:].pack().packed
	before, ok := y.seen[place]
	y.seen[place] = cycleStart{term, previous[0].length}
	shift = before.minuses.sub(previous[0].length)
	return before.term, shift, ok && shift.sign() < 0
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
		if digits, ok := r.repeatingDigits(pluses); ok {
			e.add(digits)
			r.skipPart()
			return e
		}
		next := r.peek()
		count := next.length.blocks(pluses)
		if len(count) == 0 {
			return e
		}
		length := count.stretched(pluses)
		whole := length.cmp(next.length) == 0
		ahead := *r
		if ahead.take(length); whole && !ahead.peek().length.blocks(pluses).isFinite() {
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

// repeatingDigits returns the rest of the current loop as the signs of a
// coefficient, if each of its runs is a whole number of blocks of ω^pluses.
func (r *reader) repeatingDigits(pluses form) (expansion, bool) {
	isDigits := func(r run) bool { return len(r.length) == 1 && r.length[0].exponent.cmp(pluses) == 0 }
	if !r.inLoop() || !isDigits(r.peek()) || slices.ContainsFunc(r.parts[0].loop, func(r run) bool { return !isDigits(r) }) {
		return nil, false
	}
	ahead := *r
	digits := ahead.takePart()
	digits[0].length = digits[0].length.blocks(pluses)
	for i, each := range digits[1].loop {
		digits[1].loop[i].length = each.length.blocks(pluses)
	}
	return digits, true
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
