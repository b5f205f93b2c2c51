package surreal

import (
	"context"
	"errors"
	"math/big"
	"testing"
)

func add(x, y Number) Number { return must(x.Add(y)) }
func mul(x, y Number) Number { return must(x.Mul(context.Background(), y)) }
func div(x, y Number) Number { return must(x.Div(context.Background(), y)) }

// polynomial returns a number that is not 0, with exponents in halves, and in multiples of ω if there are two axes.
func (d dice) polynomial(axes int) Number {
	var x form
	for len(x) == 0 {
		for range 1 + d.IntN(3) {
			exponent := rational(big.NewRat(d.Int64N(5)-2, 1+d.Int64N(2))).add(integer(d.Int64N(int64(axes))).times(omega))
			x = x.add(rational(big.NewRat(d.Int64N(7)-3, 1+d.Int64N(3))).times(power(exponent)))
		}
	}
	return x.pack()
}

func (d dice) quotient(axes int) Number { return div(d.polynomial(axes), d.polynomial(axes)) }

func TestOrderedFieldLaws(t *testing.T) {
	d := newDice(2)
	for i := range rounds(300) {
		a, b, c := d.quotient(1+i%2), d.quotient(1+i%2), d.quotient(1)
		for law, holds := range map[string]bool{
			"a+b = b+a":         add(a, b) == add(b, a),
			"(a+b)+c = a+(b+c)": add(add(a, b), c) == add(a, add(b, c)),
			"a+b-b = a":         add(add(a, b), b.Neg()) == a,
			"(ab)c = a(bc)":     mul(mul(a, b), c) == mul(a, mul(b, c)),
			"a(b+c) = ab+ac":    mul(a, add(b, c)) == add(mul(a, b), mul(a, c)),
			"(a/b)b = a":        mul(div(a, b), b) == a,
			"ac/bc = a/b":       div(mul(a, c), mul(b, c)) == div(a, b),
			"order is of a-b":   a.Cmp(b) == add(a, b.Neg()).Sign(),
			"signs multiply":    mul(a, b).Sign() == a.Sign()*b.Sign(),
			"a^-2 = 1/aa":       must(a.Pow(t.Context(), Int(-2))) == div(Int(1), mul(a, a)),
		} {
			if !holds {
				t.Fatalf("%s fails for a = %v, b = %v, c = %v", law, a, b, c)
			}
		}
	}
}

func TestCommonFactorsCancelWhateverTheExponents(t *testing.T) {
	d := newDice(9)
	for range rounds(1000) {
		a, b, c := d.number(), d.number(), d.number()
		if b.Sign() == 0 || c.Sign() == 0 {
			continue
		}
		if q := div(a, b); mul(q, b) != a || div(mul(a, c), mul(b, c)) != q {
			t.Fatalf("(%v) / (%v) = %v, with the factor %v", a, b, q, c)
		}
	}
}

func TestAQuotientLessItsFirstTermsBeginsWithTheNext(t *testing.T) {
	d := newDice(10)
	for range rounds(300) {
		x := d.quotient(2)
		if !x.IsEndless() {
			continue
		}
		terms := x.Terms()
		rest := add(x, must(x.FirstTerms(5)).Neg())
		if next := rest.Terms()[0]; next.Exponent != terms[5].Exponent || next.Exponent.Cmp(terms[4].Exponent) >= 0 {
			t.Fatalf("%v less five terms is %v", x, rest)
		}
	}
}

func TestQuotientsAreWrittenWithWholeCoefficients(t *testing.T) {
	next := add(Omega(), Int(1))
	for x, want := range map[Number][3]string{
		div(Int(1), next):                              {"1/(w+1)", `\frac{1}{\omega + 1}`, "ε − ε² + ε³ − ε⁴ + …"},
		div(Int(-1), next):                             {"-1/(w+1)", `-\frac{1}{\omega + 1}`, "−ε + ε² − ε³ + ε⁴ − …"},
		div(add(Epsilon(), frac(1, 2)), next):          {"(w+2)/(2w^2+2w)", `\frac{\omega + 2}{2\omega^{2} + 2\omega}`, "ε/2 + ε²/2 − ε³/2 + ε⁴/2 − …"},
		div(Int(1), add(Int(1), Epsilon().Neg())):      {"w/(w-1)", `\frac{\omega}{\omega - 1}`, "1 + ε + ε² + ε³ + …"},
		div(add(mul(Omega(), Omega()), Int(-1)), next): {"w-1", `\omega - 1`, "ω − 1"},
	} {
		if got := [3]string{x.String(), x.LaTeX(), x.Series()}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSimplicityRuleBetweenQuotients(t *testing.T) {
	q, tiny := div(Int(1), add(Omega(), Int(1))), omegaTo(Omega().Neg())
	for _, c := range [][3]Number{
		{Int(0), div(Epsilon(), Int(2)), q},
		{q, Epsilon(), mul(Epsilon(), Int(3))},
		{add(q, tiny.Neg()), q, add(q, tiny)},
		{q, add(q, div(tiny, Int(2))), add(q, tiny)},
	} {
		if got := must(Simplest(t.Context(), []Bound{Exclusive(c[0])}, []Bound{Exclusive(c[2])})); got != c[1] {
			t.Errorf("{%v | %v} = %v, want %v", c[0], c[2], got, c[1])
		}
	}
	d := newDice(11)
	for range rounds(300) {
		low := d.quotient(2)
		step := d.quotient(2)
		high := add(low, mul(mul(step, step), omegaTo(d.number())))
		x := must(Simplest(t.Context(), []Bound{Exclusive(low)}, []Bound{Exclusive(high)}))
		if x.Cmp(low) <= 0 || x.Cmp(high) >= 0 {
			t.Fatalf("{%v | %v} = %v", low, high, x)
		}
		if start := must(x.FirstTerms(max(len(x.Terms())-1, 0))); start != x && start.Cmp(low) > 0 && start.Cmp(high) < 0 {
			t.Fatalf("{%v | %v} = %v, but %v is simpler", low, high, x, start)
		}
	}
}

func TestSignsOfQuotientsThatRepeat(t *testing.T) {
	d := newDice(12)
	var last Number
	for range rounds(300) {
		var above form
		for range 3 {
			above = above.add(rational(big.NewRat(d.Int64N(7)-3, 2)).times(power(rational(big.NewRat(d.Int64N(9)-4, 1+d.Int64N(2))))))
		}
		x := div(above.pack(), add(omegaTo(frac(1+d.Int64N(3), 1+d.Int64N(2))), Int(1-2*d.Int64N(2))))
		s := must(x.Signs())
		checkExpansion(t, s, must(s.Number()))
		if must(s.Number()) != x || s.Cmp(must(last.Signs())) != x.Cmp(last) {
			t.Fatalf("%v has the signs %v, which are %v", x, s, must(s.Number()))
		}
		last = x
	}
}

func TestStalksWithEndlessBlocksAreOrderedAsTheirNumbers(t *testing.T) {
	d := newDice(14)
	for range rounds(150) {
		text := "("
		for _, sign := range d.block() + "+-" {
			text += string(sign) + [...]string{"", "^w", "^w", "^(w+1)", "^(2w)", "^(w^2)"}[d.IntN(6)]
		}
		start := must(d.signs().Then(must(ParseSigns(text + ")^w"))))
		a, b := must(start.Then(d.signs())), must(start.Then(d.signs()))
		x, errX := a.Number()
		y, errY := b.Number()
		if errors.Is(errX, ErrOutOfReach) && errors.Is(errY, ErrOutOfReach) {
			continue
		}
		if errX != nil || errY != nil || a.Cmp(b) != x.Cmp(y) {
			t.Fatalf("%v and %v are not ordered as %v and %v are: %v, %v", a, b, x, y, errX, errY)
		}
		if back, err := x.Signs(); err == nil && back != a {
			t.Fatalf("%v is %v, whose signs are %v", a, x, back)
		}
	}
}

func TestWhatQuotientsCannotDo(t *testing.T) {
	q := div(Int(1), add(Omega(), Int(1)))
	if _, err := Omega().Pow(t.Context(), q); !errors.Is(err, ErrEndless) {
		t.Errorf("ω^q: %v", err)
	}
	if _, err := q.Pow(t.Context(), Int(400)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("q^400: %v", err)
	}
	if _, err := q.FirstTerms(1 << 30); !errors.Is(err, ErrTooLarge) {
		t.Errorf("its first terms: %v", err)
	}
	if _, err := must(ParseSigns("(+^(w^2)-)^w")).Number(); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("an expansion that is no quotient: %v", err)
	}
}

// BenchmarkSumOfQuotients adds 1/(ω+1), 1/(ω+2), … up to 1/(ω+100).
func BenchmarkSumOfQuotients(b *testing.B) {
	for b.Loop() {
		var sum Number
		for n := range int64(100) {
			sum = add(sum, div(Int(1), add(Omega(), Int(n+1))))
		}
	}
}
