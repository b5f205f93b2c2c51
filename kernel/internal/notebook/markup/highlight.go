package markup

import (
	"go/scanner"
	"go/token"
	"go/types"
	"html"
	"strings"
)

// Highlight returns Go source as HTML. What is not Go, such as value notation, stays plain.
func Highlight(source string) string {
	source = strings.ReplaceAll(source, "\r", "") // the scanner leaves these out of literals
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	var out strings.Builder
	for done := 0; ; {
		pos, kind, text := s.Scan()
		if kind == token.EOF {
			return out.String() + html.EscapeString(source[done:])
		}
		start := file.Offset(pos)
		if start < done || !strings.HasPrefix(source[start:], text) {
			continue
		}
		if class := classify(kind, text, source[start+len(text):]); class != "" {
			out.WriteString(html.EscapeString(source[done:start]) + `<span class="` + class + `">` + html.EscapeString(text) + "</span>")
			done = start + len(text)
		}
	}
}

func classify(kind token.Token, text, after string) string {
	switch {
	case kind.IsKeyword():
		return "keyword"
	case kind == token.COMMENT:
		return "comment"
	case kind == token.STRING || kind == token.CHAR:
		return "string"
	case kind == token.INT || kind == token.FLOAT || kind == token.IMAG:
		return "number"
	case kind == token.IDENT && strings.HasPrefix(after, "("):
		return "call"
	case kind == token.IDENT && types.Universe.Lookup(text) != nil:
		return "builtin"
	}
	return ""
}
