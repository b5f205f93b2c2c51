package mathml

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// command reads the arguments of a command that is not a plain symbol.
func (p *parser) command(name string) atom {
	switch name {
	case `\left`:
		left := p.delimiter()
		inside := p.row()
		p.expect(`\right`)
		right := stretchy(p.delimiter())
		if p.lastColour != "" {
			right = element("mstyle", p.lastColour, right)
		}
		return atom{markup: element("mrow", "", stretchy(left), inside, right)}
	case `\middle`:
		return atom{class: opening, markup: stretchy(p.delimiter())} // so that a minus after it is a sign
	case `\operatorname`:
		return p.operatorName()
	case `\dots`:
		if next := symbols[p.peek()].class; next == binary || next == relation {
			return p.symbol(symbols[`\cdots`])
		}
		return p.symbol(symbols[`\ldots`])
	case `\overbrace`:
		return atom{markup: element("mover", "", p.argument(), stretchy("⏞")), limits: true}
	case `\underbrace`:
		return atom{markup: element("munder", "", p.argument(), stretchy("⏟")), limits: true}
	case `\overset`, `\underset`:
		script, base := p.script(p.argument), p.set(p.verbatim())
		return atom{class: base.class, markup: element("m"+strings.TrimSuffix(name[1:], "set"), "", base.markup, script)}
	case `\not`:
		s, ok := symbols[p.next()]
		if !ok || s.class == blank {
			p.failf(`\not needs a relation after it`)
		}
		return atom{class: relation, markup: fixedSign(norm.NFC.String(s.text + "\u0338"))}
	case `\hspace`, `\hskip`, `\kern`, `\mkern`, `\mskip`, `\mspace`:
		return atom{class: blank, markup: space(p.length())}
	case `\boldsymbol`:
		a := p.set(p.verbatim())
		return atom{class: a.class, markup: element("mrow", `style="`+bold+`"`, a.markup)}
	case `\textcolor`:
		colour, a := p.colour(), p.set(p.verbatim())
		return atom{class: a.class, markup: element("mstyle", `mathcolor="`+colour+`"`, a.markup)}
	}
	if arrow, ok := longArrows[name]; ok {
		return p.labelledArrow(arrow)
	}
	if c, ok := classCommands[name]; ok {
		return atom{class: c, markup: p.argument(), limits: c == operator && p.display}
	}
	if limits := slices.Contains(functionsWithLimits, name); limits || slices.Contains(functions, name) {
		return function(spacedNames.Replace(name[1:]), limits)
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
		return fenced("(", stack(p.argument(), p.argument()), ")")
	case `\sqrt`:
		if index, _ := p.option(); index != "" {
			return element("mroot", "", p.argument(), p.set(index).markup)
		}
		return element("msqrt", "", p.argument())
	case `\phantom`:
		return element("mphantom", "", p.argument())
	case `\colorbox`:
		return element("mrow", `mathbackground="`+p.colour()+`" style="color:black;padding:0.25em"`, p.text(p.verbatim(), ""))
	case `\ref`:
		return p.reference()
	case `\mathllap`, `\mathclap`:
		shift := map[string]string{`\mathllap`: "-100%", `\mathclap`: "-50%"}[name]
		return element("mpadded", `width="0"`, element("mrow", `style="translate:`+shift+`"`, p.argument()))
	case `\mathrlap`:
		return element("mpadded", `width="0"`, p.argument())
	case `\smash`:
		p.option() // which of the two
		return element("mpadded", `height="0" depth="0"`, p.argument())
	case `\begin`:
		return p.environment()
	}
	if style, ok := decorations[name]; ok {
		return element("mrow", `style="`+style+`"`, p.argument())
	}
	if accent, ok := accents[name]; ok {
		isWide := strings.HasPrefix(name, `\wide`) || strings.HasPrefix(name, `\over`)
		return element("mover", `accent="true"`, p.argument(), sign(accent, fmt.Sprintf(`stretchy="%t"`, isWide)))
	}
	if _, ok := textFonts[name]; ok {
		return p.text(p.verbatim(), textFonts[name])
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
	if text, ok := map[string]string{".": "", "<": "⟨", ">": "⟩", "/": "/"}[token]; ok {
		return text
	}
	s, ok := symbols[token]
	if !ok || s.class != opening && s.class != closing && !strings.ContainsAny(s.text, `|‖∥\↑↓↕⇑⇓⇕`) {
		p.failf("a bracket is missing")
	}
	return s.text
}

func stretchy(text string) string { return sign(text, `stretchy="true" symmetric="true"`) }

func fenced(left, inside, right string) string {
	return element("mrow", "", stretchy(left), inside, stretchy(right))
}

func stack(top, bottom string) string { return element("mfrac", `linethickness="0"`, top, bottom) }

func function(name string, limits bool) atom {
	return atom{class: operator, markup: sign(name, `movablelimits="true"`), limits: limits}
}

var (
	plainName   = regexp.MustCompile(`^([a-zA-Z]|\\,)+$`)
	spacedNames = strings.NewReplacer(`\,`, "\u2009", "limsup", "lim\u2009sup", "liminf", "lim\u2009inf")
)

func (p *parser) operatorName() atom {
	limits := p.accept("*")
	name := p.verbatim()
	if plainName.MatchString(name) {
		return function(spacedNames.Replace(name), limits)
	}
	return atom{class: operator, markup: p.set(`\mathrm{` + strings.ReplaceAll(name, "-", `\text{-}`) + "}").markup, limits: limits && p.display}
}

// labelledArrow reads the labels of an arrow that grows to their width.
func (p *parser) labelledArrow(arrow string) atom {
	label := func(source string) string {
		return element("mrow", "", space(thick), p.script(func() string { return p.set(source).markup }), space(thick))
	}
	a := atom{markup: sign(arrow, `stretchy="true"`), limits: true}
	if below, _ := p.option(); below != "" {
		a.sub = label(below)
	}
	a.sup = label(p.verbatim())
	return atom{class: relation, markup: a.String()}
}
