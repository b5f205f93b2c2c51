package surreal

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
)

// maxQuotientTerms is lower than maxTerms because a comparison, which cannot
// fail, has to multiply quotients out.
const maxQuotientTerms = 500

// A quotient is above/below. In lowest terms, below begins with the coefficient
// 1 and ends with the exponent 0, and so each number has one quotient.
type quotient struct{ above, below form }

func (x form) overOne() quotient { return quotient{x, one} }

// isEndless reports whether the normal form of q never ends.
func (q quotient) isEndless() bool { return len(q.below) > 1 }

func (q quotient) sign() int { return q.above.sign() }

func (q quotient) neg() quotient { return quotient{q.above.neg(), q.below} }

// lead returns the first term of q, which is not 0.
func (q quotient) lead() term {
	return term{q.above[0].coefficient, q.above[0].exponent.sub(q.below[0].exponent)}
}

// minus returns q − t, which is in lowest terms if q is.
func (q quotient) minus(t term) quotient {
	return quotient{q.above.sub(form{t}.times(q.below)), q.below}
}

// gap returns the first term of q − r, unless they are equal.
func (q quotient) gap(r quotient) (t term, differ bool) {
	difference := q.above.times(r.below).sub(r.above.times(q.below))
	if len(difference) == 0 {
		return term{}, false
	}
	return quotient{difference, q.below[:1].times(r.below[:1])}.lead(), true
}

func (q quotient) cmp(r quotient) int {
	if !q.isEndless() && !r.isEndless() {
		return q.above.cmp(r.above)
	}
	if q.sign() == 0 || r.sign() == 0 {
		return cmp.Compare(q.sign(), r.sign())
	}
	if order := (form{q.lead()}).cmp(form{r.lead()}); order != 0 {
		return order
	}
	return q.above.times(r.below).cmp(r.above.times(q.below))
}

// times is mul without limits, for work that cannot fail.
func (x form) times(y form) form {
	switch {
	case len(x) == 0:
		return nil
	case y.cmp(one) == 0:
		return x
	case len(x) > 1:
		return x[:len(x)/2].times(y).add(x[len(x)/2:].times(y))
	}
	row := make(form, len(y))
	for i, u := range y {
		row[i] = term{new(big.Rat).Mul(x[0].coefficient, u.coefficient), x[0].exponent.add(u.exponent)}
	}
	return row
}

// series returns the first n terms of q, or as many as are within the limits.
func (q quotient) series(n int) form {
	if !q.isEndless() {
		return q.above[:min(n, len(q.above))]
	}
	var terms form
	for used := new(size); len(terms) < n; {
		t := q.lead()
		if used.admit(form{t}, 0) != nil && len(terms) > 0 {
			break
		}
		terms, q = append(terms, t), q.minus(t)
	}
	return terms
}

func (q quotient) checkSize() error {
	var used size
	if err := used.admit(q.above, 0); err != nil || !q.isEndless() {
		return err
	}
	if err := used.admit(q.below, 0); err != nil || used.terms <= maxQuotientTerms {
		return err
	}
	return fmt.Errorf("%w: its numerator and denominator have more than %d terms, counting those in exponents", ErrTooLarge, maxQuotientTerms)
}

func (q quotient) pack() Number {
	if !q.isEndless() {
		return q.above.pack()
	}
	return Number{string(q.below.appendTo(q.above.appendTo(nil)))}
}

func (x Number) quotient() quotient {
	if x.packed == "" {
		return form(nil).overOne()
	}
	d := decoder(x.packed)
	q := d.form().overOne()
	if len(d) > 0 {
		q.below = d.form()
	}
	return q
}

// A calculation keeps its first error. After that its results mean nothing,
// though they are safe to go on with.
type calculation struct {
	ctx   context.Context
	err   error
	steps int // of Euclid's algorithm
}

func (c *calculation) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *calculation) failed() bool {
	c.fail(c.ctx.Err())
	return c.err != nil
}

func (c *calculation) apply(operation func(form, context.Context, form) (form, error), x, y form) form {
	if c.err == nil {
		x, c.err = operation(x, c.ctx, y)
	}
	if c.err != nil {
		return one
	}
	return x
}

func (c *calculation) product(x, y form) form { return c.apply(form.mul, x, y) }

// cancelled returns x and y without their greatest common divisor, and that divisor.
func (c *calculation) cancelled(x, y form) (a, b, common form) {
	if common = c.gcd(x, y); len(common) == 1 {
		return x, y, one
	}
	return c.apply(form.div, x, common), c.apply(form.div, y, common), common
}

// scaled returns the quotient of two forms that have no common factor.
func (c *calculation) scaled(above, below form) quotient {
	if len(above) == 0 || below.cmp(one) == 0 {
		return above.overOne()
	}
	unit := below.unit()
	return quotient{c.product(unit, above), unit.times(below)}
}

// unit returns the term that gives x the first coefficient 1 and the last exponent 0.
func (x form) unit() form {
	return form{{new(big.Rat).Inv(x[0].coefficient), x[len(x)-1].exponent.neg()}}
}

// add cancels as early as it can, which keeps the common divisors small.
func (c *calculation) add(q, r quotient) quotient {
	if !q.isEndless() && !r.isEndless() {
		return q.above.add(r.above).overOne()
	}
	a, b, common := c.cancelled(q.below, r.below)
	above := c.product(q.above, b).add(c.product(r.above, a))
	above, common, _ = c.cancelled(above, common)
	return c.scaled(above, c.product(c.product(a, b), common))
}

func (c *calculation) sub(q, r quotient) quotient { return c.add(q, r.neg()) }

func (c *calculation) mul(q, r quotient) quotient {
	qAbove, rBelow, _ := c.cancelled(q.above, r.below)
	rAbove, qBelow, _ := c.cancelled(r.above, q.below)
	return c.scaled(c.product(qAbove, rAbove), c.product(qBelow, rBelow))
}

func (c *calculation) div(q, r quotient) quotient {
	if r.sign() == 0 {
		c.fail(ErrDivisionByZero)
		return q
	}
	return c.mul(q, quotient{r.below, r.above})
}

func (c *calculation) number(q quotient) (Number, error) {
	if err := cmp.Or(c.err, q.checkSize()); err != nil {
		return Number{}, err
	}
	return q.pack(), nil
}
