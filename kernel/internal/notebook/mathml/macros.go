package mathml

import (
	"strconv"
	"strings"
	"unicode"
)

type macro struct {
	parameters int
	body       string
	optional   bool   // the first argument goes in square brackets
	fallback   string // and this stands in for it
	builtIn    bool   // the body is one built-in command, as \let found it
}

func (p *parser) lookUp(name string) (macro, bool) {
	if m, ok := p.macros[name]; ok {
		return m, true
	}
	if body, ok := shorthands[name]; ok {
		m := macro{body: body}
		for strings.Contains(body, "#"+strconv.Itoa(m.parameters+1)) {
			m.parameters++
		}
		return m, true
	}
	return macro{}, false
}

// expand replaces the macro that comes next, and reports whether there was one.
func (p *parser) expand() bool {
	name := firstToken(p.rest)
	m, ok := p.lookUp(name)
	if !ok || len(p.rest) == p.builtInAt {
		return false
	}
	p.rest = strings.TrimLeftFunc(p.rest[len(name):], unicode.IsSpace)
	arguments := make([]string, m.parameters)
	for i := range arguments {
		if i > 0 || !m.optional {
			arguments[i] = p.verbatim()
		} else if arguments[i], ok = p.option(); !ok {
			arguments[i] = m.fallback
		}
	}
	if p.expansions++; p.expansions > maxExpansions {
		p.failf("%s expands without end", name)
	}
	if p.unread(p.substitute(m.body, arguments)); m.builtIn {
		p.builtInAt = len(p.rest)
	}
	return true
}

func (p *parser) substitute(body string, arguments []string) string {
	var text strings.Builder
	for body != "" && text.Len() <= maxExpanded {
		token := firstToken(body)
		body = body[len(token):]
		switch {
		case token != "#" && strings.HasPrefix(body, "#"):
			token = sealed(token)
		case token == "#" && strings.HasPrefix(body, "#"):
			body = body[1:]
		case token == "#":
			n, _ := strconv.Atoi(firstToken(body))
			if n < 1 || n > len(arguments) {
				p.failf("a macro has no parameter #%s", firstToken(body))
				return ""
			}
			token, body = sealed(arguments[n-1]), body[1:]
		}
		text.WriteString(token)
	}
	return text.String()
}

func (p *parser) define(command string) {
	star := p.acceptRaw("*")
	name := strings.TrimSpace(p.verbatim())
	var m macro
	switch command {
	case `\let`:
		p.skipSpace()
		p.acceptRaw("=")
		p.skipSpace()
		meaning, known := firstToken(p.rest), false
		if m, known = p.lookUp(meaning); !known {
			m = macro{body: meaning, builtIn: true}
		}
		p.acceptRaw(meaning)
	case `\DeclareMathOperator`:
		m.body = map[bool]string{false: `\operatorname{`, true: `\operatorname*{`}[star] + p.verbatim() + "}"
	case `\def`:
		for p.skipSpace(); p.acceptRaw("#" + strconv.Itoa(m.parameters+1)); {
			m.parameters++
		}
		if !strings.HasPrefix(p.rest, "{") {
			p.failf(`\def takes only plain parameters, as in #1#2`)
		}
		m.body = p.verbatim()
	default:
		if count, found := p.option(); found {
			var err error
			if m.parameters, err = strconv.Atoi(strings.TrimSpace(count)); err != nil {
				m.parameters = -1
			}
			m.fallback, m.optional = p.option()
		}
		m.body = p.verbatim()
	}
	if !strings.HasPrefix(name, `\`) || name != firstToken(name) || m.parameters < 0 || m.parameters > 9 {
		p.failf("%s needs a command's name and at most 9 parameters", command)
	}
	_, isMacro := p.lookUp(name)
	_, isSymbol := symbols[name]
	if p.err == nil && (command != `\providecommand` || !isMacro && !isSymbol) {
		p.macros[name] = m
	}
}
