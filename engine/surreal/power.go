package surreal

import (
	"context"
	"errors"
	"fmt"
	"math/big"
)

func (c *calculation) pow(x, y quotient) quotient {
	r, isRational := y.above.rat()
	switch {
	case y.sign() == 0 || x.cmp(one.overOne()) == 0:
		return one.overOne()
	case x.sign() == 0 && y.sign() < 0:
		c.fail(ErrDivisionByZero)
	case x.sign() == 0:
	case y.isEndless():
		c.fail(fmt.Errorf("%s cannot be an exponent: %w", y.brief(), ErrEndless))
	case len(x.above) == 1 && !x.isEndless():
		return c.apply(func(x form, ctx context.Context, y form) (form, error) { return x[0].pow(ctx, y) }, x.above, y.above).overOne()
	case !isRational || !r.IsInt():
		c.fail(fmt.Errorf("%s has several terms, so it can be raised only to a whole power", x.brief()))
	case y.sign() < 0:
		return c.scaled(c.apply(form.wholePower, x.below, y.above.neg()), c.apply(form.wholePower, x.above, y.above.neg()))
	default:
		return c.scaled(c.apply(form.wholePower, x.above, y.above), c.apply(form.wholePower, x.below, y.above))
	}
	return x
}

// wholePower raises x to a positive whole number.
func (x form) wholePower(ctx context.Context, y form) (form, error) {
	if len(x) == 1 {
		return x[0].pow(ctx, y)
	}
	r := y[0].coefficient
	result := one
	for bit := r.Num().BitLen() - 1; bit >= 0; bit-- {
		var err error
		if result, err = result.mul(ctx, result); err == nil && r.Num().Bit(bit) == 1 {
			result, err = result.mul(ctx, x)
		}
		if err != nil {
			return nil, err
		}
	}
	return result, nil
}

func (t term) pow(ctx context.Context, y form) (form, error) {
	exponent, err := t.exponent.mul(ctx, y)
	if err != nil {
		return nil, err
	}
	if rational(t.coefficient).cmp(one) == 0 {
		return power(exponent), nil
	}
	r, ok := y.rat()
	if !ok {
		return nil, fmt.Errorf("only a power of ω can be raised to the power %s", y.brief())
	}
	if t.coefficient.Sign() < 0 && r.Denom().Bit(0) == 0 {
		return nil, errors.New("a negative number has no square root, nor any other even root")
	}
	result := new(big.Rat).Abs(t.coefficient)
	if r.Sign() < 0 {
		result.Inv(result)
	}
	// Powers of coprime numbers are coprime, so the parts can be set in place.
	for _, part := range []*big.Int{result.Num(), result.Denom()} {
		if part.BitLen() == 1 {
			continue
		}
		base, exact := root(ctx, part, r.Denom())
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !exact {
			return nil, fmt.Errorf("%s to the power %s is irrational, and only rational coefficients are held",
				rational(t.coefficient).brief(), y.brief())
		}
		times := new(big.Int).Abs(r.Num())
		if n, ok := rational(new(big.Rat).SetInt(times)).upTo(maxBits); !ok || int64(n)*int64(base.BitLen()-1) > maxBits {
			return nil, errTooManyBits
		}
		part.Exp(base, times, nil)
	}
	if t.coefficient.Sign() < 0 && r.Num().Bit(0) == 1 {
		result.Neg(result)
	}
	return form{{result, exponent}}, nil
}

// root returns the whole number whose k-th power is n > 1, if there is one.
func root(ctx context.Context, n, k *big.Int) (*big.Int, bool) {
	if k.Cmp(big.NewInt(int64(n.BitLen()))) >= 0 {
		return nil, false
	}
	r := floorRoot(ctx, n, int(k.Int64()))
	return r, new(big.Int).Exp(r, k, nil).Cmp(n) == 0
}

// floorRoot finds the upper half of the root's digits first. That starts
// Newton's method near enough to converge at once.
func floorRoot(ctx context.Context, n *big.Int, k int) *big.Int {
	half := n.BitLen() / k / 2
	r := big.NewInt(4)
	if half > 0 {
		r = floorRoot(ctx, new(big.Int).Rsh(n, uint(half*k)), k)
		r.Lsh(r.Add(r, big.NewInt(1)), uint(half))
	}
	degree, lower := big.NewInt(int64(k)), big.NewInt(int64(k-1))
	for ctx.Err() == nil {
		next := new(big.Int).Exp(r, lower, nil)
		next.Quo(n, next).Add(next, new(big.Int).Mul(r, lower)).Quo(next, degree)
		if next.Cmp(r) >= 0 {
			break
		}
		r = next
	}
	return r
}
