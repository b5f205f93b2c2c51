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

// overs are the commands that set the first part of a group over the rest.
var overs = []string{`\over`, `\atop`, `\choose`}

// row reads atoms up to the end of their group or table cell.
func (p *parser) row(first ...atom) string { return p.group(first...).markup }

// group is row as an atom. It has the class of its content if that is a single atom.
func (p *parser) group(first ...atom) atom {
	defer func(font string) { p.font = font }(p.font)
	atoms := append(first, p.atoms()...)
	top := p.join(atoms)
	switch {
	case p.accept(`\over`):
		return atom{markup: element("mfrac", "", top, p.join(p.atoms()))}
	case p.accept(`\atop`):
		return atom{markup: stack(top, p.join(p.atoms()))}
	case p.accept(`\choose`):
		return atom{markup: fenced("(", stack(top, p.join(p.atoms())), ")")}
	case len(atoms) == 1:
		return atom{class: atoms[0].class, markup: top}
	}
	return atom{markup: top}
}

// atoms also obeys the commands that set nothing themselves.
func (p *parser) atoms() (atoms []atom) {
	var colour, size, style string // attributes, for the rest of the group
	for token := p.peek(); !slices.Contains(rowEnds, token) && !slices.Contains(overs, token); token = p.peek() {
		switch {
		case p.accept(`\color`):
			colour = `mathcolor="` + p.colour() + `"`
		case sizes[token] != "":
			size = `mathsize="` + sizes[p.next()] + `"`
		case mathStyles[token] != "":
			style = mathStyles[p.next()]
		case oldFonts[token] != "":
			p.font = oldFonts[p.next()]
		case slices.Contains(definers, token):
			p.define(p.next())
		case p.accept(`\require`):
			p.verbatim()
		case p.accept(`\label`):
			p.label = p.verbatim()
		case p.accept(`\tag`):
			p.readTag()
		default:
			a := p.scripted()
			if attributes := strings.TrimSpace(colour + " " + size + " " + style); attributes != "" {
				a = atom{class: a.class, markup: element("mstyle", attributes, a.String())}
			}
			atoms = append(atoms, a)
		}
	}
	p.lastColour = colour
	return atoms
}

// nested guards the stack, and the browser, against deep nesting.
func (p *parser) nested(read func()) {
	if p.depth++; p.depth > maxDepth {
		p.failf("the formula is nested too deeply")
		return
	}
	read()
	p.depth--
}

var scriptSigns = []string{"^", "_", "'"}

func (p *parser) scripted() atom {
	a := atom{markup: "<mrow></mrow>"}
	if !slices.Contains(scriptSigns, p.peek()) {
		a = p.atom(true)
	}
	primes := ""
	for {
		switch {
		case a.sup == "" && p.accept("'"):
			primes += "′"
		case p.accept(`\limits`):
			a.limits = true
			a.markup = strings.Replace(a.markup, `movablelimits="true"`, `movablelimits="false"`, 1)
		case p.accept(`\nolimits`):
			a.limits = false
		case a.sup == "" && p.accept("^"):
			a.sup = p.script(p.bare)
		case a.sub == "" && p.accept("_"):
			a.sub = p.script(p.bare)
		case slices.Contains(scriptSigns, p.peek()):
			p.failf("a second %s needs braces around what comes before it", p.peek())
		default:
			if primes != "" {
				a.markup = element("mrow", "", a.markup, element("mtext", "", primes))
			}
			return a
		}
	}
}

func (p *parser) script(read func() string) string {
	defer func(was bool) { p.inScript = was }(p.inScript)
	p.inScript = true
	return read()
}

// bare reads what follows ^ or _: a group, or one command with its arguments.
func (p *parser) bare() string {
	if slices.Contains(rowEnds, p.peek()) {
		p.failf("an argument is missing")
		return ""
	}
	return p.atom(false).String()
}

func (p *parser) argument() string { return p.set(p.verbatim()).markup }

// set typesets a piece of source, such as an argument.
func (p *parser) set(source string) (a atom) {
	p.within(source, func() { a = p.group() })
	return a
}

// within has read take in the whole of a piece of source, and then goes on from where it was.
func (p *parser) within(source string, read func()) {
	if p.err != nil {
		return
	}
	rest := p.rest
	p.rest, p.builtInAt = source, 0
	p.nested(read)
	if p.expectEnd(); p.err == nil {
		p.rest, p.builtInAt = rest, 0
	}
}

func (p *parser) expectEnd() {
	if end := p.next(); slices.Contains(overs, end) {
		p.failf("a second %s needs braces", end)
	} else if end != "" {
		p.failf("%s closes nothing", end)
	}
}

var number = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?`)

// atom reads one atom. A bare argument takes one digit, not a whole number.
func (p *parser) atom(wholeNumber bool) (a atom) {
	token := p.peek()
	if digits := number.FindString(p.rest); digits != "" && wholeNumber {
		token = digits
	}
	p.rest = p.rest[len(token):]
	p.nested(func() { a = p.atomFrom(token) })
	return a
}

func (p *parser) atomFrom(token string) atom {
	if token == "{" {
		group := p.row()
		p.expect("}")
		return atom{markup: group}
	}
	if s, ok := symbols[token]; ok {
		return p.typed(token, s)
	}
	if strings.HasPrefix(token, `\`) {
		return p.command(token)
	}
	if strings.ContainsAny(token, "#$^_'") {
		p.failf("%s is out of place", token)
	}
	return p.typed(token, symbol{ordinary, token})
}

// typed sets a symbol. As in MathJax, \mathbf makes a sign bold if it is typed, and not if it is named.
func (p *parser) typed(token string, s symbol) atom {
	a := p.symbol(s)
	if p.font == `\mathbf` && token[0] != '\\' && strings.HasPrefix(a.markup, "<mo") {
		a.markup = element("mrow", styleAttribute(bold), a.markup)
	}
	return a
}

func (p *parser) symbol(s symbol) atom {
	first, _ := utf8.DecodeRuneInString(s.text)
	switch {
	case s.class == blank:
		return atom{class: blank, markup: space(s.text)}
	case s.class == operator:
		return atom{class: operator, markup: sign(s.text, `movablelimits="true"`), limits: !strings.ContainsAny(s.text, "∫∬∭∮")}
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
	font := p.font
	isGreek := unicode.Is(unicode.Greek, first)
	if isGreek && unicode.IsLower(first) {
		font = "" // as in TeX
	}
	if alphabet, ok := alphabets[font]; ok {
		text = strings.Map(alphabet.spell, text)
	}
	var attributes []string
	upright := font != `\mathit` && (font != "" || isGreek && unicode.IsUpper(first))
	if upright && name == "mi" {
		attributes = append(attributes, `mathvariant="normal"`)
	}
	if style := fonts[font]; style != "" {
		attributes = append(attributes, `style="`+style+`"`)
	}
	return element(name, strings.Join(attributes, " "), html.EscapeString(text))
}
