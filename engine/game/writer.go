package game

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/dyadic"
)

// symbols are the pieces that a style is written with.
type symbols struct {
	number                  func(dyadic.Number) string
	open, shut, comma       string
	bar, barSpace           string
	star, plusMinus, minus  string
	arrow, doubleArrow      [2]string // up and down
	powerSum, power         string    // formats for what follows an arrow
	tiny, miny              string
	ellipsis, shortFraction string
}

var styles = [...]symbols{
	ASCII: {
		number: dyadic.Number.String,
		open:   "{", shut: "}", comma: ",", bar: "|",
		star: "*", plusMinus: "+-", minus: "-",
		arrow: [2]string{"^", "v"}, doubleArrow: [2]string{"^^", "vv"},
		powerSum: "[%d]", power: "<%d>", tiny: "Tiny", miny: "Miny",
		ellipsis: "...", shortFraction: "%s/%s",
	},
	Unicode: {
		number: dyadic.Number.Unicode,
		open:   "{", shut: "}", comma: ", ", bar: "|", barSpace: " ",
		star: "∗", plusMinus: "±", minus: "−",
		arrow: [2]string{"↑", "↓"}, doubleArrow: [2]string{"⇑", "⇓"},
		powerSum: "[%d]", power: "<%d>", tiny: "Tiny", miny: "Miny",
		ellipsis: "…", shortFraction: "%s/%s",
	},
	LaTeX: {
		number: dyadic.Number.LaTeX,
		open:   `\left\{`, shut: `\right\}`, comma: ", ", bar: `\middle|`, barSpace: `\,`,
		star: `{\ast}`, plusMinus: `{\pm}`, minus: "-",
		arrow: [2]string{`{\uparrow}`, `{\downarrow}`}, doubleArrow: [2]string{`{\Uparrow}`, `{\Downarrow}`},
		powerSum: "^{[%d]}", power: "^{%d}", tiny: `\mathrm{Tiny}`, miny: `\mathrm{Miny}`,
		ellipsis: `{\ldots}`, shortFraction: `\frac{%s}{%s}`,
	},
}

// An elision says how much to write: levels of options, options on a side, and digits of an integer.
type elision struct{ depth, options, digits int }

var noElision = elision{math.MaxInt, math.MaxInt, math.MaxInt}

type writer struct {
	*namer
	*symbols
	style Style
	keep  elision
	room  int // in characters; negative once the text is too long
	text  strings.Builder
}

// write returns the text of n, unless it has more than limit characters.
func (m *namer) write(n *node, style Style, limit int, keep elision) (string, bool) {
	w := writer{namer: m, symbols: &styles[style], style: style, keep: keep, room: limit}
	w.game(n, 0)
	return w.text.String(), w.room >= 0
}

func (w *writer) put(pieces ...string) {
	for _, piece := range pieces {
		if w.room >= 0 {
			w.room -= utf8.RuneCountInString(piece)
			w.text.WriteString(piece)
		}
	}
}

func (w *writer) game(n *node, depth int) {
	if w.room < 0 {
		return
	}
	w.c.step()
	switch name := w.name(n); {
	case name.kind == sumName:
		w.sum(name.sum)
	case depth >= w.keep.depth:
		w.put(w.ellipsis)
	case name.kind == switchName:
		w.switchOf(w.options(n)[left], depth+1)
	case name.kind == barsName:
		w.put(w.open)
		w.sides(n, depth)
		w.put(w.shut)
	default:
		if name.number.Sign() != 0 {
			w.dyadic(name.number)
		}
		if name.kind == tinyName {
			w.put(w.tiny, "(")
		} else {
			w.put(w.miny, "(")
		}
		w.game(name.argument, depth+1)
		w.put(")")
	}
}

func (w *writer) sides(n *node, depth int) {
	for s, options := range w.options(n) {
		if side(s) == right {
			w.put(w.barSpace, strings.Repeat(w.bar, w.name(n).bars), w.barSpace)
		}
		if w.losesBraces(options) && depth+1 < w.keep.depth {
			w.sides(options[0], depth+1)
		} else {
			w.list(options, depth+1)
		}
	}
}

func (w *writer) list(options []*node, depth int) {
	for i, option := range options {
		if i > 0 {
			w.put(w.comma)
		}
		if i == w.keep.options {
			w.put(w.ellipsis)
			return
		}
		w.game(option, depth)
	}
}

func (w *writer) switchOf(options []*node, depth int) {
	open, shut := "(", ")"
	if first := w.name(options[0]); len(options) > 1 {
		open, shut = w.open, w.shut
	} else if first.kind == barsName || first.kind == sumName && first.sum.terms() <= 1 {
		open, shut = "", ""
	}
	w.put(w.plusMinus, open)
	w.list(options, depth)
	w.put(shut)
}

// terms counts the parts of u that are not zero: number, ups and star.
func (u *uptimal) terms() int {
	return u.number.Sign()*u.number.Sign() + min(len(u.digits), 1) + int(min(u.star, 1))
}

func (w *writer) sum(u *uptimal) {
	if u.number.Sign() != 0 || u.terms() == 0 {
		w.dyadic(u.number)
		// In ASCII, 1*2 and 1^3 would look like a product and a power.
		starDigit := len(u.digits) == 0 && u.star > 1
		upDigit := len(u.digits) == 1 && u.digits[0].digit.Cmp(two) > 0
		if w.style == ASCII && (starDigit || upDigit) {
			w.put("+")
		}
	}
	if len(u.digits) > 0 {
		w.ups(u)
	}
	if u.star > 0 {
		w.put(w.star)
	}
	if u.star > 1 {
		w.put(strconv.FormatUint(u.star, 10))
	}
}

func (w *writer) ups(u *uptimal) {
	last, ahead := u.digits[len(u.digits)-1], left
	if last.digit.Sign() < 0 {
		ahead = right
	}
	switch count := abs(last.digit); {
	case len(u.digits) > 1:
		w.put(w.arrow[ahead], fmt.Sprintf(w.power, u.length()))
	case last.count > 1:
		w.put(w.arrow[ahead], fmt.Sprintf(w.powerSum, last.count))
	case count == one:
		w.put(w.arrow[ahead])
	case count == two:
		w.put(w.doubleArrow[ahead])
	default:
		w.put(w.arrow[ahead])
		w.dyadic(count)
	}
}

// leastDigits is a lower bound on the digits of x that needs no conversion to decimal.
func leastDigits(x dyadic.Number) int { return (x.BitLen() + x.Exponent()) * 3 / 10 }

func (w *writer) dyadic(x dyadic.Number) {
	if leastDigits(x) <= w.keep.digits {
		if leastDigits(x) > w.room {
			w.room = -1
			return
		}
		if leastDigits(x) > shortString {
			w.c.checkContext()
		}
		w.put(w.number(x))
		return
	}
	if x.Sign() < 0 {
		w.put(w.minus)
	}
	m, k := abs(x).Parts()
	text := w.shortInteger(m)
	if k > 0 {
		text = fmt.Sprintf(w.shortFraction, text, w.shortInteger(new(big.Int).Lsh(big.NewInt(1), uint(k))))
	}
	w.put(text)
}

// shortInteger writes the first and last digits of m, or only the last ones if
// finding the first would be slow.
func (w *writer) shortInteger(m *big.Int) string {
	const quickBits = 1 << 17
	half := min(w.keep.digits/2, 20)
	if m.BitLen() > quickBits {
		power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(half)), nil)
		return fmt.Sprintf("%s%0*d", w.ellipsis, half, new(big.Int).Mod(m, power))
	}
	digits := m.String()
	if len(digits) <= 2*half {
		return digits
	}
	return digits[:half] + w.ellipsis + digits[len(digits)-half:]
}
