package notation

import (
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

	offset int // in bytes
	cause  error
}

// Error gives the place and the message on one line.
func (e *Error) Error() string { return e.located().Error() }

// Caret returns the text near the fault, and a second line that points at it.
func (e *Error) Caret() string { return e.located().Caret() }

// Unwrap returns the error of the calculation that failed, or nil if the text
// could not be read.
func (e *Error) Unwrap() error { return e.cause }

func (e *Error) located() *typed.Error {
	return &typed.Error{Text: e.Text, Offset: min(e.offset, len(e.Text)), Message: e.Message}
}

// A fault unwinds reading or evaluation to the exported function that began it.
type fault struct {
	at      int // counts the characters that the scanner keeps
	message string
	cause   error
}

// An interruption unwinds likewise when the context ends.
type interruption struct{ err error }

func failf(at int, format string, args ...any) {
	panic(fault{at: at, message: fmt.Sprintf(format, args...)})
}

func catch(text string, err *error) {
	switch r := recover().(type) {
	case nil:
	case interruption:
		*err = r.err
	case fault:
		offset := byteOffset(text, r.at)
		line, column := lineAndColumn(text, offset)
		*err = &Error{Text: text, Line: line, Column: column, Message: r.message, offset: offset, cause: r.cause}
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

func lineAndColumn(text string, offset int) (line, column int) {
	before := text[:offset]
	last := strings.TrimPrefix(before[strings.LastIndexByte(before, '\n')+1:], "\uFEFF")
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(last) + 1
}

// shortened keeps a piece of the user's text from swamping a message.
func shortened(text string) string {
	const limit = 40
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return fmt.Sprintf("%.*s…", limit, text)
}
