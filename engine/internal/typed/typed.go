// Package typed holds what the readers of figures and positions share:
// tolerance for text as people type it, and errors that point into it.
package typed

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsBlank reports whether r is white space, or invisible like a byte order mark.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// Trim removes blanks from both ends of text.
func Trim(text string) string { return strings.TrimFunc(text, IsBlank) }

// SkipBlanks returns the offset of the first other character from this offset on.
func SkipBlanks(text string, offset int) int {
	return len(text) - len(strings.TrimLeftFunc(text[offset:], IsBlank))
}

// Signs returns the pluses and minuses of a text that holds nothing else but
// blanks and commas. Look-alikes of the minus count.
func Signs(text string) (signs string, ok bool) {
	var plain []byte
	for _, r := range text {
		switch {
		case r == '+':
			plain = append(plain, '+')
		case r == '-' || r == '−' || r == '–':
			plain = append(plain, '-')
		case !IsBlank(r) && r != ',':
			return "", false
		}
	}
	return string(plain), len(plain) > 0
}

// An Error is a fault at one place in a text.
type Error struct {
	Text    string
	Offset  int // in bytes
	Message string
}

// Errorf returns the Error at this offset of text.
func Errorf(text string, offset int, format string, args ...any) error {
	return &Error{text, offset, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string {
	before, _ := e.line()
	place := fmt.Sprintf("column %d", utf8.RuneCountInString(before)+1)
	if strings.Contains(Trim(e.Text), "\n") {
		place = fmt.Sprintf("line %d, %s", strings.Count(e.Text[:e.Offset], "\n")+1, place)
	}
	return place + ": " + e.Message
}

// Caret returns the text near the fault, and a second line that points at it.
func (e *Error) Caret() string {
	const reach = 36
	before, after := e.line()
	left, right := []rune(before), []rune(after)
	if len(left) > reach {
		left = append([]rune("…"), left[len(left)-reach:]...)
	}
	if len(right) > reach {
		right = append(right[:reach], '…')
	}
	shown := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(left)+string(right))
	return shown + "\n" + strings.Repeat(" ", len(left)) + "^"
}

// line splits the faulty line at the fault.
func (e *Error) line() (before, after string) {
	before = e.Text[strings.LastIndexByte(e.Text[:e.Offset], '\n')+1 : e.Offset]
	after, _, _ = strings.Cut(e.Text[e.Offset:], "\n")
	return strings.TrimPrefix(before, "\uFEFF"), strings.TrimSuffix(after, "\r")
}
