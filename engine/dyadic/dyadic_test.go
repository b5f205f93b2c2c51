package dyadic

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomNumber favours the sizes at which a numerator leaves its word.
func randomNumber(random *rand.Rand) Number {
	sizes := []int{0, 1, 2, 5, 30, 31, 32, 60, 61, 62, 63, 64, 65, 130}
	m := new(big.Int).Lsh(big.NewInt(1), uint(sizes[random.IntN(len(sizes))]))
	if random.IntN(2) == 0 {
		m.Rsh(m.Mul(m, new(big.Int).SetUint64(random.Uint64())), 64)
	}
	m.Add(m, big.NewInt(random.Int64N(3)-1))
	if random.IntN(2) == 0 {
		m.Neg(m)
	}
	return New(m, sizes[random.IntN(len(sizes))])
}

func TestArithmeticAgreesWithRationals(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		x, y, shift := randomNumber(random), randomNumber(random), random.IntN(140)-70
		a, b := x.Rat(), y.Rat()
		check := func(operation string, got Number, want *big.Rat) {
			if same, err := FromRat(want); err != nil || got != same || got.String() != want.RatString() {
				t.Fatalf("%s of %v and %v is %v, want %v", operation, x, y, got, want)
			}
		}
		check("sum", x.Add(y), new(big.Rat).Add(a, b))
		check("difference", x.Sub(y), new(big.Rat).Sub(a, b))
		check("product", x.Mul(y), new(big.Rat).Mul(a, b))
		check("shift", x.Shift(shift), new(big.Rat).Mul(a, New(big.NewInt(1), -shift).Rat()))
		check("floor", x.Floor(), new(big.Rat).SetInt(new(big.Int).Div(a.Num(), a.Denom())))
		if float, _ := a.Float64(); x.Cmp(y) != a.Cmp(b) || x.Sign() != a.Sign() || x.IsInt() != a.IsInt() || x.Float64() != float {
			t.Fatalf("order, sign or float of %v, against %v", x, y)
		}
		if n, ok := x.Scaled(40); ok != (x.Shift(40).IsInt() && x.Shift(40).BitLen() <= 62) || ok && Int(n) != x.Shift(40) {
			t.Fatalf("%v scaled is %d, %v", x, n, ok)
		}
	}
	if got := Int(math.MinInt64).Neg().String(); got != "9223372036854775808" {
		t.Errorf("the negative of the least int64 is %s", got)
	}
}

// descend walks the tree of numbers from 0 to the first one between the bounds.
func descend(above, below *Number) (x Number, signs string) {
	for step := Int(1); ; {
		sign := "+"
		if below != nil && x.Cmp(*below) >= 0 {
			sign = "-"
		} else if above == nil || x.Cmp(*above) > 0 {
			return x, signs
		}
		if signs += sign; strings.Trim(signs, sign) != "" {
			step = step.Shift(-1)
		}
		if sign == "+" {
			x = x.Add(step)
		} else {
			x = x.Sub(step)
		}
	}
}

func TestSimplestAndSignsAgreeWithTheTreeOfNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	bound := func(near Number) *Number {
		if random.IntN(8) == 0 {
			return nil
		}
		x := near.Add(Int(random.Int64N(41) - 20).Shift(-[]int{0, 1, 3, 5, 58, 61, 64, 90}[random.IntN(8)]))
		return &x
	}
	for range 5000 {
		near := Int(random.Int64N(65) - 32).Shift(-3)
		above, below := bound(near), bound(near)
		got, err := Simplest(above, below)
		if above != nil && below != nil && above.Cmp(*below) >= 0 {
			if err == nil {
				t.Fatalf("%v lies between %v and %v", got, above, below)
			}
			continue
		}
		want, signs := descend(above, below)
		if err != nil || got != want {
			t.Fatalf("{%v|%v} = %v, %v; want %v", above, below, got, err, want)
		}
		written, _ := got.Signs()
		if read, _ := FromSigns(signs); written != signs || read != got || got.Birthday().Int64() != int64(len(signs)) {
			t.Fatalf("%v has signs %s and birthday %v, and %s reads as %v", got, written, got.Birthday(), signs, read)
		}
	}
}

func TestText(t *testing.T) {
	for x, want := range map[Number]string{
		{}:                "0 0 0",
		Int(-3).Shift(-2): `-3/4 −¾ -\frac{3}{4}`,
		Int(5).Shift(-4):  `5/16 5/16 \frac{5}{16}`,
	} {
		if got := x.String() + " " + x.Unicode() + " " + x.LaTeX(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	_, third := FromRat(big.NewRat(1, 3))
	_, letter := FromSigns("+-x")
	_, long := Int(1e12).Signs()
	for says, err := range map[string]error{"1/3 is not dyadic": third, "sign 3 is 'x'": letter, "too long": long} {
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
