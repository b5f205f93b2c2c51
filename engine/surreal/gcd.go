package surreal

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// Exponents are vectors, with one axis for each power of ω in them. So a form is
// a polynomial with one variable for each axis: ω^(2ω+½) is X²·Y^½, where X is
// ω^ω and Y is ω. Its degrees are fractions, and single terms divide everything.

// maxEuclidSteps bounds the search for common factors in one operation.
const maxEuclidSteps = 20_000

// gcd returns a greatest common divisor of x and y.
func (c *calculation) gcd(x, y form) form {
	switch {
	case len(x) == 0:
		return y
	case len(y) == 0:
		return x
	case len(x) == 1 || len(y) == 1 || c.failed():
		return one
	}
	axes := varyingAxes(x, y)
	for _, axis := range axes {
		if c.failed() || shareNoFactorAlong(axis, x, y) {
			return c.gcdOfAll(slices.Concat(x.along(axis), y.along(axis)))
		}
	}
	for _, pair := range [][2]form{{x, y}, {y, x}} {
		if _, err := pair[0].div(c.ctx, pair[1]); err == nil {
			return pair[1]
		}
	}
	return c.euclid(x, y, axes[0])
}

func varyingAxes(x, y form) []form {
	varying := map[Number]bool{}
	for _, z := range []form{x, y} {
		for axis, s := range spansOf(z) {
			if s.least.Cmp(s.greatest) != 0 {
				varying[axis] = true
			}
		}
	}
	var axes []form
	for axis := range maps.Keys(varying) {
		axes = append(axes, axis.quotient().above)
	}
	slices.SortFunc(axes, func(a, b form) int { return b.cmp(a) })
	return axes
}

// A layer is the coefficient of one power of one variable.
type layer struct {
	degree *big.Rat
	form   form
}

// along returns x as a polynomial in the variable of one axis, highest degree first.
func (x form) along(axis form) []layer {
	single := make([]layer, len(x))
	for i, t := range x {
		single[i].degree = new(big.Rat)
		if at := slices.IndexFunc(t.exponent, func(u term) bool { return u.exponent.cmp(axis) == 0 }); at >= 0 {
			single[i].degree, t.exponent = t.exponent[at].coefficient, slices.Concat(t.exponent[:at], t.exponent[at+1:])
		}
		single[i].form = form{t}
	}
	slices.SortStableFunc(single, func(a, b layer) int { return cmpRat(b.degree, a.degree) })
	var layers []layer
	for _, l := range single {
		if n := len(layers) - 1; n >= 0 && cmpRat(layers[n].degree, l.degree) == 0 {
			layers[n].form = append(layers[n].form, l.form...)
		} else {
			layers = append(layers, l)
		}
	}
	return layers
}

func width(layers []layer) *big.Rat {
	return new(big.Rat).Sub(layers[0].degree, layers[len(layers)-1].degree)
}

func (c *calculation) gcdOfAll(layers []layer) (common form) {
	slices.SortStableFunc(layers, func(a, b layer) int { return len(a.form) - len(b.form) })
	for _, l := range layers {
		common = c.gcd(common, l.form)
	}
	return common
}

// primitive splits x into the greatest factor that is free of one variable, and the rest.
func (c *calculation) primitive(x, axis form) (content, rest form) {
	content = c.gcdOfAll(x.along(axis))
	rest = c.apply(form.div, x, content)
	return content, c.product(rest.unit(), rest)
}

// euclid takes remainders in one variable, multiplying up so that the others need no division.
func (c *calculation) euclid(x, y, axis form) form {
	xContent, x := c.primitive(x, axis)
	yContent, y := c.primitive(y, axis)
	for !c.failed() {
		if x = c.remainder(x, y, axis); len(x) == 0 {
			break
		}
		_, rest := c.primitive(x, axis)
		x, y = y, rest
	}
	return c.product(c.gcd(xContent, yContent), y)
}

func (c *calculation) remainder(x, y, axis form) form {
	divisor := y.along(axis)
	for len(divisor) > 1 && len(x) > 0 && !c.failed() {
		dividend := x.along(axis)
		if width(dividend).Cmp(width(divisor)) < 0 {
			return x
		}
		if c.steps++; c.steps > maxEuclidSteps {
			c.fail(fmt.Errorf("%w: its lowest terms take more than %d steps to find", ErrTooLarge, maxEuclidSteps))
		}
		shift := rational(new(big.Rat).Sub(dividend[0].degree, divisor[0].degree)).times(power(axis))
		x = c.product(x, divisor[0].form).sub(c.product(power(shift).times(dividend[0].form), y))
	}
	return nil
}
