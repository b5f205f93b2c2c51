package surreal

import (
	"context"
	"errors"
	"math/big"
	"testing"

	"hackenbush/engine/dyadic"
)

func TestOrderedRingLaws(t *testing.T) {
	d := newDice(1)
	for range rounds(3000) {
		a, b, c := d.number(), d.number(), d.number()
		for law, holds := range map[string]bool{
			"a+b = b+a":         add(a, b) == add(b, a),
			"(a+b)+c = a+(b+c)": add(add(a, b), c) == add(a, add(b, c)),
			"a+0 = a":           add(a, Number{}) == a,
			"a-a = 0":           must(a.Sub(a)) == Number{},
			"ab = ba":           mul(a, b) == mul(b, a),
			"(ab)c = a(bc)":     mul(mul(a, b), c) == mul(a, mul(b, c)),
			"1a = a":            mul(a, Int(1)) == a,
			"a(b+c) = ab+ac":    mul(a, add(b, c)) == add(mul(a, b), mul(a, c)),
			"order is total":    a.Cmp(b) == -b.Cmp(a) && (a.Cmp(b) == 0) == (a == b),
			"order is of a-b":   a.Cmp(b) == must(a.Sub(b)).Sign(),
			"order is a chain":  a.Cmp(b) != b.Cmp(c) || a.Cmp(c) == a.Cmp(b),
			"sums keep order":   add(a, c).Cmp(add(b, c)) == a.Cmp(b),
			"signs multiply":    mul(a, b).Sign() == a.Sign()*b.Sign(),
			"ab/b = a":          b.Sign() == 0 || must(mul(a, b).Div(t.Context(), b)) == a,
			"a^3 = aaa":         must(a.Pow(t.Context(), Int(3))) == mul(a, mul(a, a)),
			"ω^a ω^b = ω^(a+b)": mul(omegaTo(a), omegaTo(b)) == omegaTo(add(a, b)),
		} {
			if !holds {
				t.Fatalf("%s fails for a = %v, b = %v, c = %v", law, a, b, c)
			}
		}
	}
}

func omegaTo(x Number) Number { return must(Omega().Pow(context.Background(), x)) }

func TestDyadicsAgreeWithPackageDyadic(t *testing.T) {
	d := newDice(3)
	random := func() dyadic.Number { return dyadic.New(big.NewInt(d.Int64N(401)-200), d.IntN(7)) }
	of := func(x dyadic.Number) Number { return FromRat(x.Rat()) }
	for range rounds(3000) {
		a, b := random(), random()
		if a.Cmp(b) > 0 {
			a, b = b, a
		}
		x, y := of(a), of(b)
		between, err := Simplest(t.Context(), []Bound{Exclusive(x)}, []Bound{Exclusive(y)})
		want, wantErr := dyadic.Simplest(&a, &b)
		for what, agrees := range map[string]bool{
			"sum":        must(x.Add(y)) == of(a.Add(b)),
			"difference": must(x.Sub(y)) == of(a.Sub(b)),
			"product":    must(x.Mul(t.Context(), y)) == of(a.Mul(b)),
			"order":      x.Cmp(y) == a.Cmp(b),
			"text":       x.String() == a.String() && x.Unicode() == a.Unicode() && x.LaTeX() == a.LaTeX(),
			"signs":      must(x.Signs()).String() == must(a.Signs()),
			"birthday":   must(x.Birthday()) == wholeNumber(a.Birthday()).pack(),
			"simplest":   (err == nil) == (wantErr == nil) && between == of(want),
		} {
			if !agrees {
				t.Fatalf("the %s differs for %v and %v", what, a, b)
			}
		}
	}
}

func TestResultsPastTheLimitsAreRefused(t *testing.T) {
	omegaPlusOne := must(Omega().Add(Int(1)))
	for name, attempt := range map[string]func() (Number, error){
		"many terms":  func() (Number, error) { return omegaPlusOne.Pow(t.Context(), Int(1_000_000)) },
		"many digits": func() (Number, error) { return Int(3).Pow(t.Context(), Int(1<<40)) },
		"long quotient": func() (Number, error) {
			return must(omegaTo(Int(1<<40)).Sub(Int(1))).Div(t.Context(), must(Omega().Sub(Int(1))))
		},
		"tall tower": func() (x Number, err error) {
			for i := 0; i <= maxDepth+1 && err == nil; i++ {
				x, err = Omega().Pow(t.Context(), x)
			}
			return x, err
		},
	} {
		if _, err := attempt(); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestLongWorkFollowsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	x := must(Omega().Add(Int(1)))
	_, errMul := x.Mul(ctx, x)
	_, errDiv := x.Div(ctx, x)
	_, errPow := x.Pow(ctx, Int(9))
	_, errSimplest := Simplest(ctx, []Bound{Exclusive(x)}, nil)
	_, errProgression := Progression(ctx, Int(0), Int(1), Int(2))
	for i, err := range []error{errMul, errDiv, errPow, errSimplest, errProgression} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("operation %d: got %v", i, err)
		}
	}
}

func TestTermsAndFractionsAreCopies(t *testing.T) {
	r := big.NewRat(1, 3)
	x := FromRat(r)
	r.SetInt64(5)
	x.Terms()[0].Coefficient.SetInt64(6)
	if x != frac(1, 3) {
		t.Errorf("1/3 became %v", x)
	}
}
