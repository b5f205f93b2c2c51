package notation

import (
	"cmp"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/vulgar"
)

// spellings gives the ASCII and LaTeX for signs that are written here in Unicode.
var spellings = map[string][2]string{
	"−": {"-", "-"}, "±": {"+-", `\pm `}, "×": {"*", `\times `}, "·": {"*", `\cdot `},
	"≠": {"!=", `\neq `}, "≤": {"<=", `\leq `}, "≥": {">=", `\geq `}, "∥": {"||", `\parallel `},
	"≰": {"!<=", `\nleq `}, "≱": {"!>=", `\ngeq `},
	"<": {"<", `\lt `}, ">": {">", `\gt `},
	"{": {"{", `\left\{`}, "}": {"}", `\right\}`}, "|": {"|", `\middle|`}, " ": {"", `\,`},
	"(": {"(", `\left(`}, ")": {")", `\right)`}, "…": {"...", `\ldots `},
	"∗": {"*", `{\ast}`}, "↑": {"^", `{\uparrow}`}, "↓": {"v", `{\downarrow}`},
	"⇑": {"^^", `{\Uparrow}`}, "⇓": {"vv", `{\Downarrow}`},
	"ω": {"w", `\omega `}, "ε": {"epsilon", `\varepsilon `},
}

// An echoer writes what was read, for people to see.
type echoer struct{ style game.Style }

func echo(x expr, style game.Style) string { return strings.TrimSpace(echoer{style}.text(x)) }

func (e echoer) sign(unicode string) string {
	spelling, ok := spellings[unicode]
	switch {
	case !ok || e.style == game.Unicode:
		return unicode
	case e.style == game.LaTeX:
		return spelling[1]
	}
	return spelling[0]
}

func (e echoer) text(x expr) string {
	switch x := x.(type) {
	case *numeral:
		return strings.TrimSuffix(cmp.Or(x.whole, "0")+"."+x.decimals, ".")
	case *fraction:
		return e.fraction(x)
	case *star:
		return e.sign("∗") + x.count
	case *arrow:
		return e.arrow(x)
	case *named:
		return e.name(x.name)
	case *call:
		return e.name(x.function.name) + e.parenthesized(e.list(x.arguments))
	case *group:
		return e.parenthesized(e.text(x.inside))
	case *list:
		return e.sign("{") + e.list(x.options) + e.sign("}")
	case *bracket:
		return e.bracket(x)
	case *prefixed:
		return e.prefixed(x)
	case *power:
		return e.power(x)
	case *chain:
		return e.chain(x)
	case *comparison:
		return e.text(x.left) + " " + e.sign(string(x.relation)) + " " + e.text(x.right)
	}
	return ""
}

func (e echoer) parenthesized(text string) string { return e.sign("(") + text + e.sign(")") }

func (e echoer) name(name string) string {
	if _, isSign := spellings[name]; isSign || e.style != game.LaTeX {
		return e.sign(name)
	}
	return `\mathrm{` + strings.ReplaceAll(name, "_", `\_`) + "}"
}

func (e echoer) list(all []expr) string {
	texts := make([]string, len(all))
	for i, x := range all {
		texts[i] = e.text(x)
	}
	return strings.Join(texts, ", ")
}

func (e echoer) side(s side) string {
	switch {
	case s.dotsBefore:
		return e.sign("…") + ", " + e.list(s.options)
	case s.dotsAfter:
		return e.list(s.options) + ", " + e.sign("…")
	}
	return e.list(s.options)
}

func (e echoer) bracket(x *bracket) string {
	// Two runs of bars must not touch where a side is empty.
	space := cmp.Or(e.sign(" "), " ")
	text := e.side(x.left) + space + strings.Repeat(e.sign("|"), x.bars) + space + e.side(x.right)
	if x.bare {
		return text
	}
	return e.sign("{") + text + e.sign("}")
}

func (e echoer) fraction(x *fraction) string {
	parts := [2]string{e.text(x.above), e.text(x.below)}
	if e.style == game.LaTeX {
		return `\frac{` + parts[0] + "}{" + parts[1] + "}"
	}
	if e.style == game.Unicode {
		return vulgar.Write(parts[0] + "/" + parts[1])
	}
	return parts[0] + "/" + parts[1]
}

func (e echoer) arrow(x *arrow) string {
	single, double := e.sign("↑"), e.sign("⇑")
	if x.down {
		single, double = e.sign("↓"), e.sign("⇓")
	}
	switch {
	case x.kind == powerSum && e.style == game.LaTeX:
		return single + "^{[" + x.count + "]}"
	case x.kind == powerSum:
		return single + "[" + x.count + "]"
	case x.kind == onePower && e.style == game.LaTeX:
		return single + "^{" + x.count + "}"
	case x.kind == onePower:
		return single + "<" + x.count + ">"
	case x.count == "1":
		return single
	case x.count == "2":
		return double
	}
	return single + x.count
}

// tight writes an operand that must hold together under the operator beside it.
func (e echoer) tight(x expr) string {
	switch x.(type) {
	case *numeral, *named, *call, *group, *bracket, *list:
		return e.text(x)
	}
	return e.parenthesized(e.text(x))
}

// factor writes the operand of a prefix or a product, where a sum needs parentheses.
func (e echoer) factor(x expr) string {
	switch x := x.(type) {
	case *prefixed:
		if x.operator != squareRoot {
			return e.tight(x)
		}
	case *chain:
		if x.links[0].operator != scaling && !isMixedNumber(x) {
			return e.tight(x)
		}
	}
	return e.text(x)
}

func isMixedNumber(x *chain) bool {
	_, isFraction := x.links[0].operand.(*fraction)
	return isFraction && x.links[0].operator == beside
}

func (e echoer) prefixed(x *prefixed) string {
	switch {
	case x.operator != squareRoot:
		return e.sign(string(x.operator)) + e.factor(x.operand)
	case e.style == game.LaTeX:
		return `\sqrt{` + e.text(ungrouped(x.operand)) + "}"
	case e.style == game.ASCII:
		return e.tight(x.operand) + "^(1/2)"
	}
	return "√" + e.tight(x.operand)
}

func (e echoer) power(x *power) string {
	base, exponent := e.tight(x.base), ungrouped(x.exponent)
	n, isNumeral := exponent.(*numeral)
	switch {
	case e.style == game.LaTeX:
		return base + "^{" + e.text(exponent) + "}"
	case e.style == game.Unicode && isNumeral && n.decimals == "":
		return base + transliterated(n.whole, plainDigits, raisedDigits)
	}
	return base + "^(" + e.text(exponent) + ")"
}

func (e echoer) chain(x *chain) string {
	if op := x.links[0].operator; op == beside || op == scaling {
		return e.token(x)
	}
	text := e.text(x.first)
	for _, l := range x.links {
		if l.operator == over {
			text += " / " + e.tight(l.operand)
		} else {
			text += " " + e.sign(string(l.operator)) + " " + e.text(l.operand)
		}
	}
	return text
}

// token runs two parts together, as in 1½, 1∗ and 2ω, unless that would read
// as something else.
func (e echoer) token(x *chain) string {
	first, second := e.text(x.first), e.text(x.links[0].operand)
	ambiguous := len(second) > 1 && isOneOf(rune(second[0]), "*^") && isDigit(rune(second[1])) && !isArrow(x.first)
	parenthesized := strings.Contains(first, "(") || strings.HasSuffix(first, "}}") || second[0] == '('
	switch {
	case isDigit(rune(second[0])) && isMixedNumber(x):
		return first + " " + second
	case !ambiguous && !parenthesized:
		return first + second
	case x.links[0].operator == scaling:
		return e.parenthesized(first + " " + e.sign(string(times)) + " " + second)
	}
	return e.parenthesized(first + " + " + second)
}

func isArrow(x expr) bool {
	_, ok := x.(*arrow)
	return ok
}
