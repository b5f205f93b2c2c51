package ipynb

import (
	"go/scanner"
	"go/token"
	"strconv"
	"strings"
)

// A Token is one word of a code cell. Reading a cell so tells a string from a
// comment, and asks nothing of the lines that are not Go.
type Token struct {
	Kind       token.Token
	Text       string
	Start, End int // in the cell's source, in bytes
}

// Tokens returns the words of a code cell, with a semicolon wherever Go ends a statement.
func (c Cell) Tokens() []Token {
	if c.Type != Code {
		return nil
	}
	file := token.NewFileSet().AddFile("", -1, len(c.Source))
	var s scanner.Scanner
	s.Init(file, []byte(c.Source), nil, 0)
	var tokens []Token
	for {
		pos, kind, text := s.Scan()
		if kind == token.EOF {
			return tokens
		}
		if text == "" || kind == token.SEMICOLON {
			text = kind.String()
		}
		start := file.Offset(pos)
		tokens = append(tokens, Token{kind, text, start, min(start+len(text), len(c.Source))})
	}
}

// Unquoted returns the text that a string literal stands for, and whether the token is one.
func (t Token) Unquoted() (string, bool) {
	text, err := strconv.Unquote(t.Text)
	return text, err == nil && t.Kind == token.STRING
}

// IsBlank reports whether the token is the string "?".
func (t Token) IsBlank() bool {
	text, ok := t.Unquoted()
	return ok && text == "?"
}

// Nesting is 1 for an opening bracket, -1 for a closing one, and otherwise 0.
func (t Token) Nesting() int {
	switch t.Kind {
	case token.LPAREN, token.LBRACE, token.LBRACK:
		return 1
	case token.RPAREN, token.RBRACE, token.RBRACK:
		return -1
	}
	return 0
}

// Names returns the names that a code cell sets for the cells after it, and those
// that it reads before it has set them.
func (c Cell) Names() (sets, reads []string) {
	own, depth := map[string]bool{}, 0
	var statement []Token
	for _, t := range c.Tokens() {
		depth += t.Nesting()
		if statement = append(statement, t); t.Kind != token.SEMICOLON || depth > 0 {
			continue
		}
		targets, rest := splitTargets(statement)
		for i, t := range rest {
			if t.Kind == token.IDENT && !own[t.Text] && (i == 0 || rest[i-1].Kind != token.PERIOD) {
				reads = append(reads, t.Text)
			}
		}
		for _, name := range targets {
			own[name], sets = true, append(sets, name)
		}
		statement = nil
	}
	return sets, reads
}

// splitTargets parts a statement into the names that it declares or assigns, and the rest.
func splitTargets(statement []Token) (targets []string, rest []Token) {
	declares := strings.Contains(" var const func type ", " "+statement[0].Text+" ")
	if rest = statement; declares {
		rest = rest[1:]
	}
	for len(rest) > 1 && rest[0].Kind == token.IDENT {
		targets = append(targets, rest[0].Text)
		next := rest[1].Kind
		switch {
		case next == token.COMMA:
			rest = rest[2:]
		case declares || next == token.DEFINE || next == token.ASSIGN:
			return targets, rest[1:]
		default:
			return nil, statement
		}
	}
	return nil, statement
}
