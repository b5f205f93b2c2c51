package mathml

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var rowEnds = []string{"", "}", "&", `\\`, `\right`, `\end`}

// row reads atoms up to the end of their group or table cell.
func (p *parser) row(atoms ...atom) string {
	for !slices.Contains(rowEnds, p.peek()) {
		switch {
		case p.accept(`\over`):
			return element("mfrac", "", p.join(atoms), p.nested(p.remainder))
		case p.accept(`\choose`):
			return binomial(p.join(atoms), p.nested(p.remainder))
		}
		atoms = append(atoms, p.scripted())
	}
	return p.join(atoms)
}

func (p *parser) remainder() string { return p.row() }

// nested guards the stack, and the browser, against deep nesting.
func (p *parser) nested(read func() string) string {
	if p.depth++; p.depth > maxDepth {
		p.failf("the formula is nested too deeply")
		return ""
	}
	defer func() { p.depth-- }()
	return read()
}

func (p *parser) scripted() atom {
	a := atom{markup: "<mrow></mrow>"}
	if !slices.Contains([]string{"^", "_", "'"}, p.peek()) {
		a = p.atom(true)
	}
	primes := ""
	for {
		switch {
		case p.accept("'"):
			primes += "′"
		case p.accept(`\limits`):
			a.limits = true
			a.markup = strings.Replace(a.markup, `movablelimits="true"`, `movablelimits="false"`, 1)
		case p.accept(`\nolimits`):
			a.limits = false
		case a.sup == "" && p.accept("^"):
			a.sup = p.script()
		case a.sub == "" && p.accept("_"):
			a.sub = p.script()
		default:
			if primes != "" {
				a.markup = element("mrow", "", a.markup, element("mtext", "", primes))
			}
			return a
		}
	}
}

func (p *parser) script() string {
	defer func(was bool) { p.inScript = was }(p.inScript)
	p.inScript = true
	return p.argument()
}

func (p *parser) argument() string {
	if slices.Contains(rowEnds, p.peek()) {
		p.failf("an argument is missing")
		return ""
	}
	return p.atom(false).String()
}

var number = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?`)

// atom reads one atom. A bare argument takes one digit, not a whole number.
func (p *parser) atom(wholeNumber bool) (a atom) {
	token := p.peek()
	if digits := number.FindString(p.rest); digits != "" && wholeNumber {
		token = digits
	}
	p.rest = p.rest[len(token):]
	p.nested(func() string {
		a = p.atomFrom(token)
		return ""
	})
	return a
}

func (p *parser) atomFrom(token string) atom {
	if token == "{" {
		defer func(font string) { p.font = font }(p.font)
		group := p.row()
		p.expect("}")
		return atom{markup: group}
	}
	if s, ok := symbols[token]; ok {
		return p.symbol(s)
	}
	if strings.HasPrefix(token, `\`) {
		return p.command(token)
	}
	return p.symbol(symbol{ordinary, token})
}

func (p *parser) symbol(s symbol) atom {
	first, _ := utf8.DecodeRuneInString(s.text)
	switch {
	case s.class == blank:
		return atom{class: blank, markup: space(s.text)}
	case s.class == operator:
		return atom{class: operator, markup: sign(s.text, `movablelimits="true"`), limits: !strings.ContainsAny(s.text, "∫∬∮")}
	case s.class == ordinary && unicode.IsNumber(first):
		return atom{markup: p.styled("mn", s.text)}
	case s.class == ordinary && unicode.IsLetter(first):
		return atom{markup: p.styled("mi", s.text)}
	}
	return atom{class: s.class, markup: fixedSign(s.text)}
}

// styled sets a letter or a number in the font that is in force.
func (p *parser) styled(name, text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	if alphabet, ok := alphabets[p.font]; ok && 'A' <= first && first <= 'Z' {
		text = string([]rune(alphabet)[first-'A'])
	}
	var attributes []string
	upright := p.font != "" && p.font != `\mathit` && p.font != `\boldsymbol` || unicode.IsUpper(first) && unicode.Is(unicode.Greek, first)
	if upright && name == "mi" {
		attributes = append(attributes, `mathvariant="normal"`)
	}
	if style := fonts[p.font]; style != "" {
		attributes = append(attributes, `style="`+style+`"`)
	}
	return element(name, strings.Join(attributes, " "), html.EscapeString(text))
}
