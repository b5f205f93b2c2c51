package notation

import (
	"strconv"
	"strings"
	"unicode"

	"hackenbush/engine/internal/vulgar"
)

const (
	arrows = "^↑↓⇑⇓"
	stars  = "*∗"
)

// numberToken reads a number with all that clings to it: 1½, 1/2^*, 1Tiny(2),
// 2ω. A minus before it, if any, lacks only its operand.
func (p *parser) numberToken(as role, negation *prefixed) expr {
	start := p.at
	if negation != nil {
		start = negation.place()
	}
	signed := func(x expr) expr {
		if negation == nil {
			return x
		}
		negation.operand = x
		return negation
	}
	number := p.number(as)
	p.refuseAmbiguity(start)
	p.noteNumberEnd(start)
	p.noteDenominator(number)
	switch word := p.wordAt(p.at); {
	case p.arrowSuffixAt(p.at) || p.starSuffixAt(p.at) || isDowns(word):
		return joined(signed(number), beside, p.infinitesimal())
	case strings.EqualFold(word, "tiny") || strings.EqualFold(word, "miny"):
		return joined(signed(number), beside, p.word(word))
	case word == "over" || word == "under":
		return joined(signed(number), beside, p.primary())
	case as != exponent && p.unitAt(p.pastSpace(p.at)):
		return signed(joined(number, scaling, p.operand(exponent)))
	}
	return signed(p.raised(number))
}

// unitAt finds what a number may multiply by standing before it.
func (p *parser) unitAt(i int) bool {
	_, isConstant := constant(p.wordAt(i))
	return isConstant || p.char(i) == '√'
}

func (p *parser) number(as role) expr {
	if !isDigit(p.here()) && p.here() != '.' {
		return p.superscript(p.typesetFraction())
	}
	n := p.numeral()
	if n.decimals != "" {
		return p.superscript(n)
	}
	if isVulgar(p.here()) || p.smallFractionAt(p.at) {
		return p.superscript(joined(n, beside, p.typesetFraction()))
	}
	if as != free {
		return p.superscript(n)
	}
	if f := p.fractionOver(n); f != nil {
		return f
	}
	if f := p.spacedFraction(); f != nil {
		return joined(n, beside, f)
	}
	return p.superscript(n)
}

func (p *parser) numeral() *numeral {
	n := &numeral{spot: spot(p.at)}
	n.whole = p.digits(plainDigits)
	if p.here() == '.' && isDigit(p.char(p.at+1)) {
		p.at++
		n.decimals = p.digits(plainDigits)
	}
	return n
}

// typesetFraction reads ¾, ³⁄₄ or ⅟₄.
func (p *parser) typesetFraction() expr {
	at := spot(p.at)
	above, below, ok := strings.Cut(vulgar.Read(p.here()), "/")
	parts := [2]string{above, below}
	switch {
	case ok:
		p.at++
	case p.accept("⅟"):
		if parts = [2]string{"1", p.digits(loweredDigits)}; parts[1] == "" {
			parts[1] = p.digits(plainDigits)
		}
	default:
		parts[0] = p.digits(raisedDigits)
		p.accept("/")
		parts[1] = p.digits(loweredDigits)
	}
	return &fraction{at, &numeral{at, parts[0], ""}, &numeral{at, parts[1], ""}}
}

// fractionOver reads the /4 of 3/4. It leaves the slash to be read as a
// division if the denominator is the base of a power, as in 3/2^(n).
func (p *parser) fractionOver(above *numeral) expr {
	slash := p.at
	if p.here() != '/' || !isDigit(p.char(slash+1)) {
		return nil
	}
	p.at++
	below := p.superscript(p.numeral())
	p.refuseAmbiguity(above.place())
	if next := p.pastSpace(p.at); p.char(next) == '^' && !p.arrowSuffixAt(p.at) || p.doubleStarAt(next) {
		p.at = slash
		return nil
	}
	return &fraction{spot(slash), above, below}
}

// spacedFraction reads the second part of 1 1/2 or 1 ½.
func (p *parser) spacedFraction() expr {
	start := p.at
	switch r := p.next(); {
	case p.at == start:
	case isVulgar(r) || p.smallFractionAt(p.at):
		return p.typesetFraction()
	case isDigit(r):
		if above := p.numeral(); above.decimals == "" {
			if f := p.fractionOver(above); f != nil {
				return f
			}
		}
	}
	p.at = start
	return nil
}

// refuseAmbiguity looks past the number that began at start.
func (p *parser) refuseAmbiguity(start int) {
	sign, after := p.here(), p.at+1
	if !isOneOf(sign, "*^") || !isDigit(p.char(after)) && p.char(after) != '-' {
		return
	}
	number := shortened(p.since(start))
	rest := shortened(string(p.text[after:p.past(after+1, plainDigits)]))
	if rest == "-" {
		rest = "-…"
	}
	switch {
	case sign == '*' && rest[0] == '-':
		failf(p.at, "%[1]s*%[2]s is ambiguous: write %[1]s * %[2]s for a product, or %[1]s* - %[3]s to add a star and subtract", number, rest, rest[1:])
	case sign == '*':
		failf(p.at, "%[1]s*%[2]s is ambiguous: write %[1]s * %[2]s or %[1]s×%[2]s for a product, or %[1]s+*%[2]s to add star %[2]s", number, rest)
	case rest[0] == '-':
		failf(p.at, "%[1]s^%[2]s is ambiguous: write %[1]s^(%[2]s) for a power, or %[1]s^ - %[3]s to add an up and subtract", number, rest, rest[1:])
	}
	failf(p.at, "%[1]s^%[2]s is ambiguous: write %[1]s^(%[2]s) for a power, or %[1]s+^%[2]s to add %[2]s ups", number, rest)
}

// arrowSuffixAt tells the up of 1^ and 1^* from the power in 2^(3) and 2^ 3.
func (p *parser) arrowSuffixAt(i int) bool {
	if p.char(i) != '^' {
		return isOneOf(p.char(i), arrows)
	}
	return isOneOf(p.char(i+1), "^"+stars) || p.enclosedDigitsAt(i+1, '<', '>') || p.powerOnAt(i+1) || !p.operandFollows(i)
}

// starSuffixAt tells the star of 1* and ^*2 from the product in 2*w.
func (p *parser) starSuffixAt(i int) bool {
	if p.char(i) != '*' {
		return p.char(i) == '∗'
	}
	return isDigit(p.char(i+1)) || !p.operandFollows(i)
}

// operandFollows reports whether what comes after index i can only be an
// operand. A sign, or a spaced * or ^, is taken for an operator.
func (p *parser) operandFollows(i int) bool {
	next := p.pastSpace(i + 1)
	switch r := p.char(next); r {
	case '*', '^':
		return next == i+1
	case '<':
		return p.brackets > 0 || p.angleCloses(next)
	default:
		return p.numberAt(next) || closers[r] != 0 || isOneOf(r, arrows+"∗√_") || unicode.IsLetter(r)
	}
}

// angleCloses tells the bracket in 2*<0|1> from the comparison in 1*<2.
func (p *parser) angleCloses(i int) bool {
	open := 0
	for _, r := range p.text[i:] {
		switch r {
		case '<':
			open++
		case '>':
			if open--; open == 0 {
				return true
			}
		}
	}
	return false
}

// isDowns is true of v, vvv and v3.
func isDowns(word string) bool {
	return strings.HasPrefix(word, "v") && strings.Trim(strings.TrimLeft(word, "v"), plainDigits) == ""
}

// infinitesimal reads arrows, a star, or both: ^^, *2, v9*8.
func (p *parser) infinitesimal() expr {
	defer func() { p.infinitesimalEnd = p.at }()
	if isOneOf(p.here(), stars) {
		return p.star()
	}
	ups := p.arrow()
	if p.starSuffixAt(p.at) {
		return joined(ups, beside, p.star())
	}
	return ups
}

func (p *parser) star() expr {
	at := spot(p.at)
	p.at++
	count := p.digits(plainDigits)
	if count == "" {
		count = p.digits(loweredDigits)
	}
	if count == "" && p.enclosedDigitsAt(p.at, '(', ')') {
		p.at++
		count = p.digits(plainDigits)
		p.at++
	}
	return &star{at, count}
}

func (p *parser) arrow() expr {
	a := &arrow{spot: spot(p.at), down: isOneOf(p.here(), "v↓⇓")}
	if word := p.wordAt(p.at); word != "" {
		p.words[word] = true
	}
	single, double := "^↑", '⇑'
	if a.down {
		single, double = "v↓", '⇓'
	}
	count := 0
	for ; isOneOf(p.here(), single) || p.here() == double; p.at++ {
		if count++; p.here() == double {
			count++
		}
	}
	if count > 1 && (isDigit(p.here()) || p.here() == '[') {
		failf(p.at, "a count goes after a single arrow, as in ^3 or v[2]")
	}
	if a.count = strconv.Itoa(count); count == 1 {
		p.arrowCount(a)
	}
	return a
}

func (p *parser) arrowCount(a *arrow) {
	enclosed := func(kind arrowKind) {
		p.at++
		a.kind, a.count = kind, p.digits(plainDigits)
		p.at++
	}
	switch {
	case isDigit(p.here()):
		a.count = p.digits(plainDigits)
	case isOneOf(p.here(), raisedDigits):
		a.kind, a.count = onePower, p.digits(raisedDigits)
	case p.powerOnAt(p.at):
		if a.kind, a.count, p.isLoopy = onePower, "on", true; p.here() == '[' {
			a.kind = powerSum
		}
		p.at += len("[on]")
	case p.enclosedDigitsAt(p.at, '[', ']'):
		enclosed(powerSum)
	case p.here() == '[':
		failf(p.at, "expected a whole number in square brackets, as in ^[3]")
	case p.enclosedDigitsAt(p.at, '<', '>'):
		enclosed(onePower)
	case p.enclosedDigitsAt(p.at, '(', ')'):
		enclosed(multiple)
	case p.here() == '(' && p.enclosedDigitsAt(p.at+1, '-', ')'):
		p.at++
		a.down = !a.down
		enclosed(multiple)
	}
}
