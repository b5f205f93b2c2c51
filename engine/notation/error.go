package notation

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/internal/typed"
)

// An Error is a fault at one place in a text.
type Error struct {
	Text         string
	Line, Column int // from 1; columns count characters
	Message      string

	cause error
}

// Error gives the place and the message on one line.
func (e *Error) Error() string { return e.located().Error() }

// Caret returns the text near the fault, and a second line that points at it.
func (e *Error) Caret() string { return e.located().Caret() }

// Unwrap returns the error of the calculation that failed, or nil if the text
// could not be read.
func (e *Error) Unwrap() error { return e.cause }

func (e *Error) located() *typed.Error {
	rest := e.Text
	for range e.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	rest = strings.TrimPrefix(rest, "\uFEFF")
	for range e.Column - 1 {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	return &typed.Error{Text: e.Text, Offset: len(e.Text) - len(rest), Message: e.Message}
}

// A fault unwinds reading or evaluation to the exported function that began it.
type fault struct {
	at      int // counts the characters that the scanner keeps
	message string
	cause   error
}

// An interruption unwinds likewise when the context ends.
type interruption struct{ err error }

func follow(ctx context.Context) {
	if err := ctx.Err(); err != nil {
		panic(interruption{err})
	}
}

func failf(at int, format string, args ...any) {
	panic(fault{at: at, message: fmt.Sprintf(format, args...)})
}

func (p *parser) catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case interruption:
		*err = r.err
	case fault:
		line, column := p.lineAndColumn(r.at)
		*err = &Error{Text: p.source, Line: line, Column: column, Message: r.message, cause: r.cause}
	default:
		panic(r)
	}
}

func byteOffset(text string, at int) int {
	for offset, r := range text {
		if isIgnored(r) {
			continue
		}
		if at == 0 {
			return offset
		}
		at--
	}
	return len(text)
}

func (p *parser) lineAndColumn(at int) (line, column int) {
	if p.origin != nil {
		at = int(p.origin[min(at, len(p.origin)-1)])
	}
	before := p.source[:byteOffset(p.source, at)]
	last := strings.TrimPrefix(before[strings.LastIndexByte(before, '\n')+1:], "\uFEFF")
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(last) + 1
}

// shortened keeps a piece of the user's text from swamping a message.
func shortened(text string) string { return typed.Shorten(text, 40) }
