package mathml

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// firstToken returns the command or the one character that text starts with.
func firstToken(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	if size == 0 || text[0] != '\\' {
		return text[:size]
	}
	if name := len(text[1:]) - len(strings.TrimLeftFunc(text[1:], isASCIILetter)); name > 0 {
		return text[:1+name]
	}
	_, size = utf8.DecodeRuneInString(text[1:])
	return text[:1+size]
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func (p *parser) skipSpace() {
	for {
		p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
		if !strings.HasPrefix(p.rest, "%") {
			return
		}
		_, p.rest, _ = strings.Cut(p.rest, "\n")
	}
}

// peek returns the next token that is not a macro, or "" at the end.
func (p *parser) peek() string {
	for {
		p.skipSpace()
		token := firstToken(p.rest)
		m, ok := p.macros[token]
		if !ok {
			m, ok = shorthands[token]
		}
		if !ok {
			return token
		}
		p.rest = p.rest[len(token):]
		p.expand(token, m)
	}
}

func (p *parser) next() string {
	token := p.peek()
	p.rest = p.rest[len(token):]
	return token
}

func (p *parser) accept(token string) bool {
	if p.peek() != token {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.failf("%s is missing", token)
	}
}

// verbatim returns the source of one argument, without its braces.
func (p *parser) verbatim() string {
	p.skipSpace()
	if !strings.HasPrefix(p.rest, "{") {
		token := firstToken(p.rest)
		if p.rest = p.rest[len(token):]; token == "" {
			p.failf("an argument is missing")
		}
		return token
	}
	for i, depth := 0, 0; i < len(p.rest); i++ {
		switch p.rest[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				argument := p.rest[1:i]
				p.rest = p.rest[i+1:]
				return argument
			}
		}
	}
	p.failf("} is missing")
	return ""
}

// option returns the source of an argument in square brackets, if one is next.
func (p *parser) option() string {
	if !strings.HasPrefix(p.rest, "[") {
		return ""
	}
	option, rest, closed := strings.Cut(p.rest[1:], "]")
	if p.rest = rest; !closed {
		p.failf("] is missing")
	}
	return option
}

type macro struct {
	parameters int
	body       string
}

func (p *parser) expand(name string, m macro) {
	var pairs []string
	p.expanded += len(m.body) + len(p.rest) + 1
	for i := range m.parameters {
		parameter, argument := "#"+strconv.Itoa(i+1), p.verbatim()
		pairs = append(pairs, parameter, argument)
		p.expanded += strings.Count(m.body, parameter) * len(argument)
	}
	if p.expansions++; p.expansions > maxExpansions || p.expanded > maxExpanded {
		p.failf("%s expands without end", name)
		return
	}
	p.unread(strings.NewReplacer(pairs...).Replace(m.body))
}

// unread puts text back, to be read next.
func (p *parser) unread(text string) {
	if p.err == nil {
		p.rest = text + " " + p.rest
	}
}

func (p *parser) define(command string) {
	p.rest = strings.TrimPrefix(p.rest, "*")
	name := strings.TrimSpace(p.verbatim())
	var m macro
	if count := p.option(); count != "" {
		m.parameters, _ = strconv.Atoi(count)
	}
	for strings.HasPrefix(p.rest, "#") && len(p.rest) > 1 {
		m.parameters++
		p.rest = p.rest[2:]
	}
	m.body = p.verbatim()
	if command == `\DeclareMathOperator` {
		m.body = `\operatorname{` + m.body + `}`
	}
	if !strings.HasPrefix(name, `\`) || m.parameters < 0 || m.parameters > 9 {
		p.failf("%s needs a command's name and at most 9 parameters", command)
	}
	if p.err == nil {
		p.macros[name] = m
	}
}
