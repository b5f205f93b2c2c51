package mathml

import (
	"html"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// textFonts gives the CSS that each command sets, and oldTextFonts what does so for the rest of a group.
// As in MathJax, an inner font replaces an outer one.
var (
	textFonts = map[string]string{
		`\text`: "", `\mbox`: "", `\hbox`: "", `\textrm`: "", `\textnormal`: "", `\textup`: "", `\textbf`: bold,
		`\textit`: italic, `\emph`: italic, `\textsc`: "font-variant:small-caps", `\textsf`: sans, `\texttt`: mono,
	}
	oldTextFonts = map[string]string{`\rm`: `\textrm`, `\bf`: `\textbf`, `\it`: `\textit`, `\em`: `\emph`, `\sf`: `\textsf`, `\tt`: `\texttt`}
)

func fontWithin(outer, command string) string {
	if command == `\emph` && outer == italic {
		return "" // emphasis within italics is upright
	}
	return textFonts[command]
}

func styleAttribute(style string) string {
	if style == "" {
		return ""
	}
	return `style="` + style + `"`
}

const unbreakable = "\u00a0" // a browser would trim a plain space

var (
	textSigns = map[string]string{
		`\{`: "{", `\}`: "}", `\$`: "$", `\%`: "%", `\&`: "&", `\#`: "#", `\_`: "_", `\ `: unbreakable, "~": unbreakable,
		`\textbackslash`: `\`, `\textasciitilde`: "~", `\textasciicircum`: "^", `\ldots`: "…", `\dots`: "…", `\S`: "§", `\i`: "i",
	}
	textAccents = map[string]string{`\'`: "\u0301", "\\`": "\u0300", `\^`: "\u0302", `\~`: "\u0303", `\"`: "\u0308", `\c`: "\u0327"}
	ligatures   = strings.NewReplacer("``", "“", "''", "”", "`", "‘", "'", "’", "---", "—", "--", "–")
)

// text typesets words, which may hold formulas.
func (p *parser) text(source, style string) string {
	var parts []string
	var words strings.Builder
	add := func(markup string) {
		if text := words.String(); text != "" {
			if style != mono {
				text = ligatures.Replace(text)
			}
			parts = append(parts, element("mtext", styleAttribute(style), html.EscapeString(norm.NFC.String(text))))
		}
		words.Reset()
		parts = append(parts, markup)
	}
	defer func(font string) { p.font = font }(p.font)
	p.font = ""
	p.within(source, func() {
		for p.rest != "" {
			if p.expand() {
				continue
			}
			switch token := p.textToken(); {
			case token == " ":
				words.WriteString(unbreakable)
			case textSigns[token] != "":
				words.WriteString(textSigns[token])
			case textAccents[token] != "":
				words.WriteString(p.accentedLetter() + textAccents[token])
			case oldTextFonts[token] != "":
				add("")
				style = fontWithin(style, oldTextFonts[token])
			case token == "{" || token == "$" || len(token) > 1 && token[0] == '\\':
				add(p.inText(token, style))
			case token == "^" || token == "_":
				p.failf("%s in text needs $ around it, or a backslash before it", token)
			default:
				words.WriteString(token)
			}
		}
	})
	add("")
	return element("mrow", "", parts...)
}

// textToken reads one token, where a run of spaces is one space, and none counts after a command's name.
func (p *parser) textToken() string {
	token := firstToken(p.rest)
	p.rest = p.rest[len(token):]
	isSpace := strings.TrimSpace(token) == ""
	if isSpace || sealed(token) != token {
		p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	}
	if isSpace {
		return " "
	}
	return token
}

func (p *parser) accentedLetter() string {
	letter := strings.TrimPrefix(strings.TrimSpace(p.verbatim()), `\`) // \i is a dotless i
	if len(letter) != 1 || !isASCIILetter(rune(letter[0])) {
		p.failf("an accent needs one letter after it")
	}
	return letter
}

// inText reads what a token starts among words.
func (p *parser) inText(token, style string) string {
	switch token {
	case "{":
		return p.text(p.upTo("}"), style)
	case "$":
		return p.set(p.upTo("$")).markup
	case `\(`:
		return p.set(p.upTo(`\)`)).markup
	case `\textcolor`:
		return element("mstyle", `mathcolor="`+p.colour()+`"`, p.text(p.verbatim(), style))
	case `\color`:
		colour, rest := p.colour(), p.rest
		p.rest = ""
		return element("mstyle", `mathcolor="`+colour+`"`, p.text(rest, style))
	case `\underline`:
		return element("mrow", `style="`+decorations[token]+`"`, p.text(p.verbatim(), style))
	case `\ref`, `\hspace`:
		return p.command(token).markup
	}
	if _, ok := textFonts[token]; ok {
		return p.text(p.verbatim(), fontWithin(style, token))
	}
	if s, ok := symbols[token]; ok && s.class == blank {
		return space(s.text)
	}
	p.failf(`%s is not known in text; a formula there goes between $ and $`, token)
	return ""
}
