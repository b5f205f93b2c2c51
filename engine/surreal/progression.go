package surreal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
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
	values := make([]form, len(terms))
	var steps []form
	for i, x := range terms {
		values[i] = x.form()
		if err := cmp.Or(ctx.Err(), values[i].checkSize()); err != nil {
			return Bound{}, err
		}
		if i > 0 {
			steps = append(steps, values[i].sub(values[i-1]))
		}
	}
	if len(steps[0]) == 0 {
		for _, step := range steps {
			if len(step) > 0 {
				return Bound{}, ErrNoPattern
			}
		}
		return exclusive(values[0]), nil
	}
	// In all three patterns the steps are geometric; two steps prove that only
	// if they are equal or the terms are geometric too.
	evidence := steps
	if len(steps) == 2 && steps[0].cmp(steps[1]) != 0 {
		evidence = values
	}
	ratio, err := commonRatio(ctx, evidence)
	if err != nil {
		return Bound{}, err
	}
	if ratio.sign() > 0 {
		return monotoneBound(ctx, values[0], steps[0], ratio)
	}
	return alternatingBound(ctx, values, steps, ratio)
}

func commonRatio(ctx context.Context, values []form) (form, error) {
	if len(values[0]) == 0 || len(values[1]) == 0 {
		return nil, ErrNoPattern
	}
	for i := 2; i < len(values); i++ {
		a, errA := values[i].mul(ctx, values[0])
		b, errB := values[i-1].mul(ctx, values[1])
		if errA != nil || errB != nil {
			return nil, cmp.Or(errA, errB)
		}
		if a.cmp(b) != 0 {
			return nil, ErrNoPattern
		}
	}
	ratio, err := values[1].div(ctx, values[0])
	if err != nil {
		return nil, fmt.Errorf("the ratio of the list: %w", err)
	}
	return ratio, nil
}

// alternatingBound treats the even and the odd terms as two lists.
func alternatingBound(ctx context.Context, values, steps []form, ratio form) (Bound, error) {
	evenStep := steps[0].add(steps[1])
	if len(evenStep) == 0 {
		return exclusive(values[0]).and(exclusive(values[1])), nil
	}
	oddStep, errStep := evenStep.mul(ctx, ratio)
	square, errSquare := ratio.mul(ctx, ratio)
	if err := cmp.Or(errStep, errSquare); err != nil {
		return Bound{}, err
	}
	even, errEven := monotoneBound(ctx, values[0], evenStep, square)
	odd, errOdd := monotoneBound(ctx, values[1], oddStep, square)
	return even.and(odd), cmp.Or(errEven, errOdd)
}

// monotoneBound bounds first, first+step, first+step+step×ratio, … for a
// positive ratio.
func monotoneBound(ctx context.Context, first, step, ratio form) (Bound, error) {
	direction, scale := step.sign(), step[0].exponent
	growth, factor := ratio[0].exponent, ratio[0].coefficient
	var far *cut
	switch {
	case growth.sign() > 0:
		far = newCut(first, direction, multiples(scale, growth))
	case growth.sign() < 0:
		distance, err := step.div(ctx, one.sub(ratio))
		if err != nil {
			return Bound{}, fmt.Errorf("the limit of the list: %w", err)
		}
		far = newCut(first.add(distance), -direction, multiples(scale, growth))
	case factor.Cmp(big.NewRat(1, 1)) >= 0:
		far = multiples(first, step)
	default:
		// The list never comes infinitely near its limit, so one term of the
		// geometric series' sum is enough.
		distance := new(big.Rat).Sub(big.NewRat(1, 1), factor)
		distance.Quo(step[0].coefficient, distance)
		far = newCut(first.add(form{{distance, scale}}), -direction, beside(scale, -1))
	}
	return exclusive(first).and(Bound{far, far}), nil
}

// multiples returns the cut that first, first+step, first+2×step, … approach.
func multiples(first, step form) *cut {
	return newCut(first, step.sign(), beside(step[0].exponent, 1))
}
