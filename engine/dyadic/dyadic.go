// Package dyadic has the exact numbers m/2^k, of any size. They are the values
// of finite red-black Hackenbush figures and the numbers born on finite days.
package dyadic

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/bits"
)

// smallBits bounds a numerator held in a word, so that a sum of two fits too.
const smallBits = 62

// A Number is a fraction m/2^k. Numbers are immutable, equal numbers are ==,
// and the zero value is 0. Arithmetic on small numbers does not allocate.
type Number struct {
	m     int64  // the numerator, odd unless k is 0; only its sign if large is set
	k     int    // never negative
	large string // the numerator's magnitude, big-endian, if it has over smallBits bits
}

// Int returns the integer n.
func Int(n int64) Number { return fromWord(n, 0) }

// New returns m/2^k. A negative k multiplies.
func New(m *big.Int, k int) Number {
	if m.Sign() == 0 {
		return Number{}
	}
	if k < 0 {
		m, k = new(big.Int).Lsh(m, uint(-k)), 0
	} else if twos := min(int(m.TrailingZeroBits()), k); twos > 0 {
		m, k = new(big.Int).Rsh(m, uint(twos)), k-twos
	}
	if m.BitLen() <= smallBits {
		return Number{m: m.Int64(), k: k}
	}
	return Number{m: int64(m.Sign()), k: k, large: string(m.Bytes())}
}

func fromWord(m int64, k int) Number {
	if m == 0 {
		return Number{}
	}
	twos := min(bits.TrailingZeros64(uint64(m)), k)
	m, k = m>>twos, k-twos
	if bitLen(m) > smallBits {
		return New(big.NewInt(m), k)
	}
	return Number{m: m, k: k}
}

func bitLen(m int64) int {
	if m < 0 {
		m = -m
	}
	return bits.Len64(uint64(m))
}

// FromRat returns r, or an error if its denominator is not a power of two.
func FromRat(r *big.Rat) (Number, error) {
	k := r.Denom().BitLen() - 1
	if int(r.Denom().TrailingZeroBits()) != k {
		return Number{}, fmt.Errorf("%s is not dyadic: its denominator is not a power of two", r.RatString())
	}
	return New(r.Num(), k), nil
}

// Parts returns m and k such that x is m/2^k in lowest terms.
func (x Number) Parts() (m *big.Int, k int) { return x.numerator(x.k), x.k }

// Exponent returns k such that x is m/2^k in lowest terms.
func (x Number) Exponent() int { return x.k }

// BitLen returns the number of bits in the magnitude of x's numerator.
func (x Number) BitLen() int {
	if x.large == "" {
		return bitLen(x.m)
	}
	return 8*(len(x.large)-1) + bits.Len8(x.large[0])
}

// numerator returns x·2^k, for a k that is at least x.k.
func (x Number) numerator(k int) *big.Int {
	m := big.NewInt(x.m)
	if x.large != "" {
		m.SetBytes([]byte(x.large))
		if x.m < 0 {
			m.Neg(m)
		}
	}
	return m.Lsh(m, uint(k-x.k))
}

// word returns x·2^k if that is small, for a k that is at least x.k.
func (x Number) word(k int) (int64, bool) {
	shift := k - x.k
	if x.large != "" || x.m != 0 && shift > smallBits-bitLen(x.m) {
		return 0, false
	}
	return x.m << shift, true
}

// Scaled returns x·2^k, if that is an integer of less than 2^62 in magnitude.
// Scaled(0) is x itself.
func (x Number) Scaled(k int) (n int64, ok bool) {
	if k < x.k {
		return 0, false
	}
	return x.word(k)
}

// Shift returns x·2^n. Shift(-1) is half of x.
func (x Number) Shift(n int) Number {
	if k := x.k - n; k >= 0 && x.large == "" {
		return fromWord(x.m, k)
	}
	return New(x.numerator(x.k), x.k-n)
}

// Add returns x + y.
func (x Number) Add(y Number) Number {
	if x.m == 0 {
		return y
	}
	if y.m == 0 {
		return x
	}
	k := max(x.k, y.k)
	if a, ok := x.word(k); ok {
		if b, ok := y.word(k); ok {
			return fromWord(a+b, k)
		}
	}
	sum := x.numerator(k)
	return New(sum.Add(sum, y.numerator(k)), k)
}

// Sub returns x − y.
func (x Number) Sub(y Number) Number { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Number) Mul(y Number) Number {
	if x.BitLen()+y.BitLen() <= smallBits && x.large == "" && y.large == "" {
		return fromWord(x.m*y.m, x.k+y.k)
	}
	product := x.numerator(x.k)
	return New(product.Mul(product, y.numerator(y.k)), x.k+y.k)
}

// Neg returns −x.
func (x Number) Neg() Number {
	x.m = -x.m
	return x
}

// Cmp returns −1, 0 or +1 as x is less than, equal to or greater than y.
func (x Number) Cmp(y Number) int {
	k := max(x.k, y.k)
	if a, ok := x.word(k); ok {
		if b, ok := y.word(k); ok {
			return cmp.Compare(a, b)
		}
	}
	if x.Sign() != y.Sign() {
		return cmp.Compare(x.Sign(), y.Sign())
	}
	if order := cmp.Compare(x.BitLen()-x.k, y.BitLen()-y.k); order != 0 {
		return order * x.Sign()
	}
	if x == y {
		return 0
	}
	return x.numerator(k).Cmp(y.numerator(k))
}

// Sign returns −1, 0 or +1 as x is negative, zero or positive.
func (x Number) Sign() int { return cmp.Compare(x.m, 0) }

// IsInt reports whether x is an integer.
func (x Number) IsInt() bool { return x.k == 0 }

// Floor returns the greatest integer that is at most x.
func (x Number) Floor() Number { return x.floorTo(0) }

// floorTo returns the greatest multiple of 1/2^k that is at most x.
func (x Number) floorTo(k int) Number {
	if k >= x.k {
		return x
	}
	if x.large == "" {
		return fromWord(x.m>>(x.k-k), k)
	}
	m := x.numerator(x.k)
	return New(m.Rsh(m, uint(x.k-k)), k)
}

// Rat returns x as a new rational.
func (x Number) Rat() *big.Rat {
	r := new(big.Rat).SetInt(x.numerator(x.k))
	// Denom is a reference here, and setting it spares a quadratic search for common factors.
	r.Denom().Lsh(big.NewInt(1), uint(x.k))
	return r
}

// Float64 returns the float nearest to x, or an infinity. It is for drawing.
func (x Number) Float64() float64 {
	if x.large == "" {
		return math.Ldexp(float64(x.m), -x.k)
	}
	f := new(big.Float).SetInt(x.numerator(x.k))
	nearest, _ := f.SetMantExp(f, -x.k).Float64()
	return nearest
}
