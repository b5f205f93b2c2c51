package surreal

import (
	"math/big"
	"strings"

	"hackenbush/engine/internal/vulgar"
)

type style int

const (
	ascii style = iota
	unicodeText
	latex
)

const (
	plainDigits  = "0123456789"
	raisedDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

// String writes x in ASCII value notation, as in w^2-w/2+1/3+1/w or 1/(w+1).
func (x Number) String() string { return x.quotient().format(ascii) }

// Unicode writes x in value notation, as in ω² − ω/2 + ⅓ + ε.
func (x Number) Unicode() string { return x.quotient().format(unicodeText) }

// LaTeX writes x for mathematics mode.
func (x Number) LaTeX() string { return x.quotient().format(latex) }

// Series writes the first terms of an endless normal form, as in ε − ε² + ε³ − ε⁴ + …
// It is for reading only: it is not value notation. A finite one is written whole.
func (x Number) Series() string { return x.quotient().formatSeries(unicodeText) }

// SeriesLaTeX is [Number.Series] for mathematics mode.
func (x Number) SeriesLaTeX() string { return x.quotient().formatSeries(latex) }

func (q quotient) formatSeries(in style) string {
	const shown = 4
	if !q.isEndless() {
		return q.format(in)
	}
	terms := q.series(shown + 1)
	last := max(len(terms)-1, 1)
	sign := " + "
	if terms[last:].sign() < 0 {
		sign = " " + in.minus() + " "
	}
	return terms[:last].format(in) + sign + [...]string{unicodeText: "…", latex: `\cdots`}[in]
}

// format writes an endless quotient with whole coefficients and no negative exponent.
func (q quotient) format(in style) string {
	if !q.isEndless() {
		return q.above.format(in)
	}
	scale := term{coefficient: new(big.Rat).SetInt(q.above.commonDenominator(q.below.commonDenominator(big.NewInt(1))))}
	if least := q.above[len(q.above)-1].exponent; least.sign() < 0 {
		scale.exponent = least.neg()
	}
	above, below, sign := form{scale}.times(q.above), form{scale}.times(q.below), ""
	if above.sign() < 0 {
		above, sign = above.neg(), in.minus()
	}
	switch {
	case in == latex:
		return sign + `\frac{` + above.format(in) + "}{" + below.format(in) + "}"
	case len(above) > 1:
		return sign + "(" + above.format(in) + ")/(" + below.format(in) + ")"
	}
	return sign + above.format(in) + "/(" + below.format(in) + ")"
}

func (in style) minus() string { return [...]string{ascii: "-", unicodeText: "−", latex: "-"}[in] }

func (x form) brief() string { return x.overOne().brief() }

// brief names q in an error message.
func (q quotient) brief() string {
	const limit = 120
	text := []rune(q.format(unicodeText))
	if len(text) > limit {
		return string(text[:limit]) + "…"
	}
	return string(text)
}

func (x form) format(in style) string {
	if len(x) == 0 {
		return "0"
	}
	var text strings.Builder
	for i, t := range x {
		sign := "+"
		if t.coefficient.Sign() < 0 {
			sign = in.minus()
		}
		switch {
		case i > 0 && in != ascii:
			text.WriteString(" " + sign + " ")
		case i > 0 || sign != "+":
			text.WriteString(sign)
		}
		text.WriteString(t.magnitude(in))
	}
	return text.String()
}

// magnitude writes t without its sign.
func (t term) magnitude(in style) string {
	above, below := new(big.Int).Abs(t.coefficient.Num()).String(), t.coefficient.Denom().String()
	switch sign := t.exponent.sign(); {
	case sign > 0:
		above = times(above, in.power([...]string{"w", "ω", `\omega`}[in], t.exponent))
	case sign < 0 && in != ascii:
		above = times(above, in.power([...]string{"", "ε", `\varepsilon`}[in], t.exponent.neg()))
	case sign < 0 && below == "1":
		below = in.power("w", t.exponent.neg())
	case sign < 0:
		below = "(" + below + in.power("w", t.exponent.neg()) + ")"
	}
	switch {
	case below == "1":
		return above
	case in == latex:
		return `\frac{` + above + "}{" + below + "}"
	case in == unicodeText:
		return vulgar.Write(above + "/" + below)
	}
	return above + "/" + below
}

func times(coefficient, unit string) string {
	if coefficient == "1" {
		return unit
	}
	return coefficient + unit
}

// power writes ω or ε to a positive exponent.
func (in style) power(base string, exponent form) string {
	r, isRational := exponent.rat()
	switch {
	case exponent.cmp(one) == 0:
		return base
	case !isRational || in == ascii:
		return in.raise(base, exponent)
	case r.Cmp(big.NewRat(1, 2)) == 0 && in == latex:
		return `\sqrt{` + base + "}"
	case r.Cmp(big.NewRat(1, 2)) == 0:
		return "√" + base
	case in == latex:
		return base + "^{" + r.RatString() + "}"
	case r.IsInt():
		return base + strings.Map(func(digit rune) rune { return []rune(raisedDigits)[digit-'0'] }, r.RatString())
	}
	return base + "^(" + r.RatString() + ")"
}

func (in style) raise(base string, exponent form) string {
	text := exponent.format(in)
	if in == latex {
		return base + "^{" + text + "}"
	}
	if r, ok := exponent.rat(); ok && r.IsInt() || exponent.cmp(omega) == 0 {
		return base + "^" + text
	}
	return base + "^(" + text + ")"
}
