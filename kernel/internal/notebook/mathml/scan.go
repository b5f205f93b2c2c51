package mathml

import (
	"fmt"
	"regexp"
	"slices"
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

// peek returns the next token that is neither a space nor a macro, or "" at the end.
func (p *parser) peek() string {
	for p.skipSpace(); p.expand(); {
		p.skipSpace()
	}
	return firstToken(p.rest)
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

// acceptRaw skips a modifier, such as the star of \tag*, that follows at once.
func (p *parser) acceptRaw(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// verbatim returns the source of one argument, without its braces.
func (p *parser) verbatim() string {
	if p.skipSpace(); p.acceptRaw("{") {
		return p.upTo("}")
	}
	token := firstToken(p.rest)
	if p.rest = p.rest[len(token):]; slices.Contains(rowEnds, token) {
		p.failf("an argument is missing")
	}
	return token
}

// option returns the source of an argument in square brackets, if one is next.
func (p *parser) option() (source string, found bool) {
	if p.skipSpace(); !p.acceptRaw("[") {
		return "", false
	}
	return p.upTo("]"), true
}

// upTo returns the source before a closer that is outside braces, and skips both.
func (p *parser) upTo(closer string) string {
	length := closedBy(p.rest, closer, false)
	if length < 0 {
		p.failf("%s is missing", closer)
		return ""
	}
	source := p.rest[:length]
	p.rest = p.rest[length+len(closer):]
	return source
}

// unread puts text back, to be read next.
func (p *parser) unread(text string) {
	if p.expanded += len(text) + len(p.rest); p.expanded > maxExpanded {
		p.failf("the formula is too long, or a macro in it expands without end")
	}
	if p.err == nil {
		p.rest, p.builtInAt = sealed(text)+p.rest, 0
	}
}

// sealed keeps a command at the end of text from taking in the letters that will follow.
func sealed(text string) string {
	if stem := strings.TrimRightFunc(text, isASCIILetter); stem != text && strings.HasSuffix(stem, `\`) {
		return text + " "
	}
	return text
}

var lengthPattern = regexp.MustCompile(`^\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(em|ex|mu|pt|pc|px|in|cm|mm)\s*`)

// length reads a length, with or without braces, and returns it as CSS.
func (p *parser) length() string {
	braced := p.accept("{")
	match := lengthPattern.FindStringSubmatch(p.rest)
	if match == nil {
		p.failf("a length, such as 2em, is missing")
		return ""
	}
	if p.rest = p.rest[len(match[0]):]; braced {
		p.expect("}")
	}
	size, _ := strconv.ParseFloat(match[1], 64)
	if match[2] == "mu" {
		return fmt.Sprintf("%.3fem", size/18)
	}
	return fmt.Sprintf("%g%s", size, match[2])
}
