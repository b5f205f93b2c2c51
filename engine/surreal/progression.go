package surreal

import (
	"context"
	"errors"
	"math/big"
	"slices"
)

// ErrNoPattern is the error for an endless list whose terms do not fix the rest.
var ErrNoPattern = errors.New("these terms do not fix a pattern: give three or more in arithmetic progression (0, 1, 2) " +
	"or geometric progression (1, 1/2, 1/4), or four or more whose differences are geometric (0, 1/2, 3/4, 7/8)")

// Progression returns the bound set by the endless list that starts with terms.
// Three terms in arithmetic or geometric progression fix the list, and so do
// four whose differences are geometric. Every further term must fit.
func Progression(ctx context.Context, terms ...Number) (Bound, error) {
	if len(terms) < 3 {
		return Bound{}, ErrNoPattern
	}
	c := &calculation{ctx: ctx}
	values := make([]quotient, len(terms))
	var steps []quotient
	for i, x := range terms {
		values[i] = x.quotient()
		if c.fail(values[i].checkSize()); c.failed() {
			return Bound{}, c.err
		}
		if i > 0 {
			steps = append(steps, c.sub(values[i], values[i-1]))
		}
	}
	bound := c.progression(values, steps)
	if c.err != nil {
		return Bound{}, c.err
	}
	return bound, nil
}

func (c *calculation) progression(values, steps []quotient) Bound {
	if !slices.ContainsFunc(steps, func(step quotient) bool { return step.sign() != 0 }) {
		return exclusive(values[0])
	}
	// In all three patterns the steps are geometric; two steps prove that only
	// if they are equal or the terms are geometric too.
	evidence := steps
	if len(steps) == 2 && steps[0].cmp(steps[1]) != 0 {
		evidence = values
	}
	if evidence[0].sign() == 0 || evidence[1].sign() == 0 {
		c.fail(ErrNoPattern)
	}
	ratio := c.div(evidence[1], evidence[0])
	for i := 2; i < len(evidence); i++ {
		if c.mul(evidence[i-1], ratio).cmp(evidence[i]) != 0 {
			c.fail(ErrNoPattern)
		}
	}
	switch {
	case c.err != nil:
		return Bound{}
	case ratio.sign() > 0:
		return c.monotoneBound(values[0], steps[0], ratio)
	}
	// The even and the odd terms are two lists.
	evenStep, square := c.add(steps[0], steps[1]), c.mul(ratio, ratio)
	if evenStep.sign() == 0 {
		return exclusive(values[0]).and(exclusive(values[1]))
	}
	return c.monotoneBound(values[0], evenStep, square).and(c.monotoneBound(values[1], c.mul(evenStep, ratio), square))
}

// monotoneBound bounds first, first+step, first+step+step×ratio, … for a
// positive ratio.
func (c *calculation) monotoneBound(first, step, ratio quotient) Bound {
	direction, scale := step.sign(), step.lead().exponent
	growth, factor := ratio.lead().exponent, ratio.lead().coefficient
	var far *cut
	switch {
	case growth.sign() > 0:
		far = newCut(first, direction, multiples(scale.overOne(), growth[0]))
	case growth.sign() < 0:
		distance := c.div(step, c.sub(one.overOne(), ratio))
		far = newCut(c.add(first, distance), -direction, multiples(scale.overOne(), growth[0]))
	case factor.Cmp(big.NewRat(1, 1)) >= 0:
		far = multiples(first, step.lead())
	default:
		// The list never comes infinitely near its limit, so one term of the
		// geometric series' sum is enough.
		distance := new(big.Rat).Sub(big.NewRat(1, 1), factor)
		distance.Quo(step.lead().coefficient, distance)
		far = newCut(first.minus(term{distance, scale}.neg()), -direction, beside(scale, -1))
	}
	return exclusive(first).and(Bound{far, far})
}

// multiples returns the cut that first, first+step, first+2×step, … approach.
func multiples(first quotient, step term) *cut {
	return newCut(first, step.coefficient.Sign(), beside(step.exponent, 1))
}
