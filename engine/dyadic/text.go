package dyadic

import (
	"math/big"
	"strconv"

	"hackenbush/engine/internal/vulgar"
)

// String returns x in ASCII and in lowest terms, such as 5 or -3/4.
func (x Number) String() string {
	if x.k == 0 {
		return x.numeratorText()
	}
	return x.numeratorText() + "/" + x.denominatorText()
}

// Unicode returns x with a true minus sign, and as one character where Unicode
// has one: −¾, but 3/2 and 5/16.
func (x Number) Unicode() string {
	if x.Sign() < 0 {
		return "−" + x.Neg().Unicode()
	}
	return vulgar.Write(x.String())
}

// LaTeX returns x for LaTeX's math mode, such as -\frac{3}{4}.
func (x Number) LaTeX() string {
	switch {
	case x.k == 0:
		return x.numeratorText()
	case x.Sign() < 0:
		return "-" + x.Neg().LaTeX()
	}
	return `\frac{` + x.numeratorText() + "}{" + x.denominatorText() + "}"
}

func (x Number) numeratorText() string {
	if x.large == "" {
		return strconv.FormatInt(x.m, 10)
	}
	return x.numerator(x.k).String()
}

func (x Number) denominatorText() string {
	if x.k <= smallBits {
		return strconv.FormatInt(1<<x.k, 10)
	}
	return new(big.Int).Lsh(big.NewInt(1), uint(x.k)).String()
}
