package mathml

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
)

// command reads the arguments of a command that is not a plain symbol.
func (p *parser) command(name string) atom {
	switch name {
	case `\left`:
		left := p.delimiter()
		inside := p.row()
		p.expect(`\right`)
		return atom{markup: fenced(left, inside, p.delimiter())}
	case `\middle`:
		return atom{class: opening, markup: stretchy(p.delimiter())} // so that a minus after it is a sign
	case `\operatorname`:
		limits := p.accept("*")
		return function(unescapeText.Replace(p.verbatim()), limits)
	case `\overbrace`:
		return atom{markup: element("mover", "", p.argument(), stretchy("⏞")), limits: true}
	case `\underbrace`:
		return atom{markup: element("munder", "", p.argument(), stretchy("⏟")), limits: true}
	case `\overset`, `\stackrel`, `\underset`:
		script, base := p.script(), p.atom(false)
		if name == `\underset` {
			return atom{class: base.class, markup: element("munder", "", base.String(), script)}
		}
		return atom{class: base.class, markup: element("mover", "", base.String(), script)}
	case `\not`:
		s, ok := symbols[p.next()]
		if !ok {
			p.failf(`\not needs a relation after it`)
		}
		return atom{class: relation, markup: fixedSign(negate(s.text))}
	case `\newcommand`, `\renewcommand`, `\def`, `\DeclareMathOperator`:
		p.define(name)
		return atom{class: blank, markup: "<mrow></mrow>"}
	case `\hspace`:
		return atom{class: blank, markup: space(p.word())}
	}
	if c, ok := classCommands[name]; ok {
		return atom{class: c, markup: p.argument()}
	}
	if limits := slices.Contains(functionsWithLimits, name); limits || slices.Contains(functions, name) {
		return function(name[1:], limits)
	}
	if match := bigDelimiter.FindStringSubmatch(name); match != nil {
		size := bigSizes[match[1]]
		markup := sign(p.delimiter(), fmt.Sprintf(`stretchy="true" symmetric="true" minsize="%s" maxsize="%[1]s"`, size))
		return atom{class: bigClasses[match[2]], markup: markup}
	}
	return atom{markup: p.construction(name)}
}

// construction reads a command that makes an ordinary atom.
func (p *parser) construction(name string) string {
	switch name {
	case `\frac`:
		return element("mfrac", "", p.argument(), p.argument())
	case `\tfrac`, `\dfrac`:
		return element("mfrac", fmt.Sprintf(`displaystyle="%t"`, name == `\dfrac`), p.argument(), p.argument())
	case `\binom`:
		return binomial(p.argument(), p.argument())
	case `\sqrt`:
		if index := p.option(); index != "" {
			p.unread("{" + index + "}")
			index = p.script()
			return element("mroot", "", p.argument(), index)
		}
		return element("msqrt", "", p.argument())
	case `\displaystyle`, `\textstyle`, `\scriptstyle`:
		return element("mstyle", mathStyles[name], p.row())
	case `\color`:
		return element("mstyle", `mathcolor="`+p.word()+`"`, p.row())
	case `\phantom`:
		return element("mphantom", "", p.argument())
	case `\begin`:
		return p.environment()
	}
	if style, ok := decorations[name]; ok {
		return element("mrow", `style="`+style+`"`, p.argument())
	}
	if accent, ok := accents[name]; ok {
		return element("mover", `accent="true"`, p.argument(), sign(accent, fmt.Sprintf(`stretchy="%t"`, len(name) > len(`\tilde`))))
	}
	if font, ok := oldFonts[name]; ok {
		p.font = font
		return p.row()
	}
	if style, ok := textFonts[name]; ok {
		return p.text(style)
	}
	if _, ok := fonts[name]; ok {
		defer func(font string) { p.font = font }(p.font)
		p.font = name
		return p.argument()
	}
	p.failf("%s is not known", name)
	return ""
}

var bigDelimiter = regexp.MustCompile(`^\\([bB]igg?)([lrm]?)$`)

func (p *parser) delimiter() string {
	token := p.next()
	if text, ok := map[string]string{".": "", "<": "⟨", ">": "⟩", `\mid`: "|", "/": "/"}[token]; ok {
		return text
	}
	s, ok := symbols[token]
	if !ok || s.class == blank {
		p.failf("a bracket is missing")
	}
	return s.text
}

func stretchy(text string) string { return sign(text, `stretchy="true" symmetric="true"`) }

func fenced(left, inside, right string) string {
	return element("mrow", "", stretchy(left), inside, stretchy(right))
}

func binomial(top, bottom string) string {
	return fenced("(", element("mfrac", `linethickness="0"`, top, bottom), ")")
}

func function(name string, limits bool) atom {
	return atom{class: operator, markup: sign(name, `movablelimits="true"`), limits: limits}
}

func negate(relation string) string {
	if i := slices.Index(strings.Fields("= < > ≤ ≥ ∈ ≡ ∣ ∥ ⊂ ⊆ ∼"), relation); i >= 0 {
		return strings.Fields("≠ ≮ ≯ ≰ ≱ ∉ ≢ ∤ ∦ ⊄ ⊈ ≁")[i]
	}
	return relation + "\u0338"
}

// word reads an argument that becomes an attribute, such as a colour or a length.
func (p *parser) word() string {
	return html.EscapeString(strings.TrimSpace(p.verbatim()))
}

// Spaces become unbreakable, or the browser would trim them.
var unescapeText = strings.NewReplacer(
	`\textbackslash{}`, `\`, `\textasciitilde{}`, "~", `\textasciicircum{}`, "^", `\ldots`, "…", `\dots`, "…",
	`\{`, "{", `\}`, "}", `\$`, "$", `\%`, "%", `\&`, "&", `\#`, "#", `\_`, "_", `\,`, "\u2009",
	`\ `, "\u00a0", " ", "\u00a0", "~", "\u00a0", "\n", "\u00a0", "{", "", "}", "", "--", "–")

var mathInText = regexp.MustCompile(`^((?:[^\\$]|\\.)*)\$([^$]*)\$`)

func (p *parser) text(style string) string {
	if style != "" {
		style = `style="` + style + `"`
	}
	words := func(source string) string {
		return element("mtext", style, html.EscapeString(unescapeText.Replace(source)))
	}
	source := p.verbatim()
	var parts []string
	for {
		match := mathInText.FindStringSubmatch(source)
		if match == nil {
			return element("mrow", "", append(parts, words(source))...)
		}
		source = source[len(match[0]):]
		p.unread("{" + match[2] + "}")
		parts = append(parts, words(match[1]), p.argument())
	}
}
