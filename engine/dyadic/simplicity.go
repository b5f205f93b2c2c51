package dyadic

import (
	"fmt"
	"math/big"
	"math/bits"
	"strings"
)

// maxSigns is the length of the longest sign expansion that Signs writes out.
const maxSigns = 1 << 26

// Simplest returns the number born first among those strictly greater than
// above and strictly less than below. A nil bound is no bound. This is the
// simplicity rule: the result is the value of {above | below}.
func Simplest(above, below *Number) (Number, error) {
	switch {
	case above != nil && below != nil && above.Cmp(*below) >= 0:
		return Number{}, fmt.Errorf("no number is above %s and below %s", above.String(), below.String())
	case above != nil && above.Sign() >= 0:
		return simplestPositive(*above, below), nil
	case below != nil && below.Sign() <= 0:
		if above == nil {
			return simplestPositive(below.Neg(), nil).Neg(), nil
		}
		mirror := above.Neg()
		return simplestPositive(below.Neg(), &mirror).Neg(), nil
	}
	return Number{}, nil
}

// simplestPositive is Simplest for 0 ≤ low < high.
func simplestPositive(low Number, high *Number) Number {
	if next := low.Floor().Add(Int(1)); high == nil || next.Cmp(*high) < 0 {
		return next
	}
	// On a grid finer than both bounds, take the last point below high and clear
	// its bits under the highest one in which it differs from low.
	k := max(low.k, high.k) + 1
	if a, ok := low.word(k); ok {
		if b, ok := high.word(k); ok {
			b--
			spare := bits.Len64(uint64(a^b)) - 1
			return fromWord(b>>spare, k-spare)
		}
	}
	a, b := low.numerator(k), high.numerator(k)
	b.Sub(b, big.NewInt(1))
	spare := a.Xor(a, b).BitLen() - 1
	return New(b.Rsh(b, uint(spare)), k-spare)
}

// Birthday returns the day on which x is born: the length of its sign expansion.
func (x Number) Birthday() *big.Int {
	day := x.numerator(x.k)
	day.Abs(day)
	if x.k > 0 {
		day.Rsh(day, uint(x.k)).Add(day, big.NewInt(int64(x.k)+1))
	}
	return day
}

// FromSigns returns the number with a sign expansion such as "+--", which is
// the value of the stalk with a black stick for each + and a red one for each −.
func FromSigns(signs string) (Number, error) {
	for i, sign := range signs {
		if sign != '+' && sign != '-' {
			return Number{}, fmt.Errorf("sign %d is %q, but a sign expansion has only + and -", i+1, sign)
		}
	}
	if signs == "" {
		return Number{}, nil
	}
	rest := strings.TrimLeft(signs, signs[:1])
	x := Int(int64(len(signs) - len(rest)))
	if k := len(rest); k > 0 {
		// After the first change of sign come the binary digits, all but a final 1.
		digits := make([]byte, (k+7)/8)
		digits[len(digits)-1] = 1
		for i := 1; i < k; i++ {
			if rest[i] == signs[0] {
				digits[len(digits)-1-(k-i)/8] |= 1 << ((k - i) % 8)
			}
		}
		x = x.Sub(Int(1)).Add(New(new(big.Int).SetBytes(digits), k))
	}
	if signs[0] == '-' {
		x = x.Neg()
	}
	return x, nil
}

// Signs returns the sign expansion of x, such as "+--" for 1/4 and "" for 0.
// It refuses to write more than 2^26 signs.
func (x Number) Signs() (string, error) {
	day := x.Birthday()
	if day.Cmp(big.NewInt(maxSigns)) > 0 {
		return "", fmt.Errorf("the sign expansion is too long to write out: the limit is %d signs", maxSigns)
	}
	away, back := "+", "-"
	if x.Sign() < 0 {
		away, back, x = back, away, x.Neg()
	}
	var signs strings.Builder
	signs.WriteString(strings.Repeat(away, int(day.Int64())-x.k))
	if x.k > 0 {
		signs.WriteString(back)
	}
	m := x.numerator(x.k)
	for i := x.k - 1; i > 0; i-- {
		if m.Bit(i) == 1 {
			signs.WriteString(away)
		} else {
			signs.WriteString(back)
		}
	}
	return signs.String(), nil
}
