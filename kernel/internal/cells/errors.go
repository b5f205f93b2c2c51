package cells

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/machine"
	"hackenbush/kernel/internal/cells/scope"
	"hackenbush/kernel/internal/cells/stdlib"
	"hackenbush/kernel/internal/cells/syntax"
)

// The kinds of [Error].
const (
	KindSyntax    = "syntax error"
	KindCompile   = "compile error"
	KindPanic     = "panic"
	KindError     = "error"
	KindInterrupt = "interrupt"
	KindExit      = "exit"
)

// Error is why a cell failed.
type Error struct {
	Kind, Message string
	// Cell, Line and Column say where, if that is known. Both count from 1, and a column is a character.
	Cell         string
	Line, Column int
	// Traceback is the message, the line with a caret under the place, and the calls that led there.
	Traceback []string

	cause   error
	advised bool
}

// Advise ends the traceback with a line that says what to write, unless that is empty.
func (e *Error) Advise(line string) {
	if line != "" {
		e.Traceback, e.advised = append(e.Traceback, line), true
	}
}

// Advised reports whether the traceback ends with advice.
func (e *Error) Advised() bool { return e.advised }

func (e *Error) Error() string {
	message := e.Message
	if e.Kind == KindPanic {
		message = "panic: " + message
	}
	if e.Line == 0 {
		return message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Cell, e.Line, e.Column, message)
}

// Unwrap returns the error that failed the cell, if one did.
func (e *Error) Unwrap() error { return e.cause }

// at sets the place, and begins the traceback.
func (e *Error) at(place syntax.Place) *Error {
	if place.Source != nil {
		e.Cell, e.Column = place.Source.Name, place.Column()
		e.Line, _, _ = place.Line()
	}
	if e.Traceback = strings.Split(e.Error(), "\n"); place.Source != nil {
		e.Traceback = append(e.Traceback, excerpt(place)...)
	}
	return e
}

// excerpt returns a place's line, shortened around it, and a caret beneath.
func excerpt(place syntax.Place) []string {
	const indent, reach = "    ", 80
	_, text, before := place.Line()
	after := []rune(text[min(len(before), len(text)):])
	before = strings.ReplaceAll(strings.TrimLeft(before, " \t"), "\t", " ")
	if head := []rune(before); len(head) > reach {
		before = "…" + string(head[len(head)-reach:])
	}
	if len(after) > reach {
		after = append(after[:reach], '…')
	}
	return []string{indent + before + string(after), indent + strings.Repeat(" ", utf8.RuneCountInString(before)) + "^"}
}

// foreignHabits are lines as other languages have them, and how Go says the same.
var foreignHabits = []struct {
	line *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`^\s*while\b`), "for CONDITION { … }"},
	{regexp.MustCompile(`^\s*for \w+(, *\w+)? in\b`), "for i := range 10 { … }, or for _, x := range list { … }"},
	{regexp.MustCompile(`^\s*for *\(.*;`), "for i := 0; i < n; i++ { … }, with no parentheses"},
	{regexp.MustCompile(`^\s*(def|function) \w+\(`), "func name(x int) int { … }"},
	{regexp.MustCompile(`^\s*import \w+\s*$`), `import "fmt", with quotes`},
	{regexp.MustCompile(`^\s*else\b`), "} else { on one line"},
	{regexp.MustCompile(`^\s*#`), "// before a comment"},
	{regexp.MustCompile(`^[^"']*'[^'\\]{2,}'`), `"text" in double quotes`},
}

func syntaxHint(place syntax.Place) string {
	_, line, _ := place.Line()
	for _, habit := range foreignHabits {
		if habit.line.MatchString(line) {
			return "; in Go, write " + habit.hint
		}
	}
	return ""
}

func (s *Session) compileError(source *syntax.Source, err error) *Error {
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return (&Error{Kind: KindSyntax, Message: fault.Message + syntaxHint(fault.Place)}).at(fault.Place)
	}
	place := syntax.Place{Source: source}
	if fault, ok := errors.AsType[*scope.Error](err); ok {
		if found, ok := s.files.Place(fault.Pos); ok {
			place = found
		}
	}
	return (&Error{Kind: KindCompile, Message: err.Error()}).at(place)
}

// interruption is the cause of a cell whose context ended.
type interruption struct{ cause error }

func (interruption) Error() string   { return "interrupted" }
func (i interruption) Unwrap() error { return i.cause }

func (s *Session) runError(failure *machine.Failure) *Error {
	e := &Error{Kind: KindError, cause: failure.Err}
	failed, isFailure := failure.Panic.(fail.Failure)
	if isFailure {
		e.cause = failed.Err
	}
	if e.cause == nil {
		e.Kind, e.Message = KindPanic, failure.PanicText
	} else {
		e.Message = cmp.Or(failure.PanicText, e.cause.Error())
	}
	if _, ok := errors.AsType[interruption](failure.Err); ok {
		e.Kind, e.cause = KindInterrupt, errors.Join(e.cause, failure.Err)
	} else if _, ok := errors.AsType[stdlib.Exit](failure.Err); ok {
		e.Kind = KindExit
	}
	if failure.InGoroutine {
		first, _, _ := strings.Cut(e.Message, "\n")
		e.Message = first + " (in a goroutine)" + e.Message[len(first):]
	}
	var places []syntax.Place
	var functions []string
	for _, call := range failure.Trace {
		if place, ok := s.files.Place(call.Pos); ok {
			places, functions = append(places, place), append(functions, call.Function)
		}
	}
	if places == nil {
		return e.at(syntax.Place{})
	}
	e = e.at(places[0])
	const callersShown = 8
	for i, shown := 1, 0; i < len(places); i, shown = i+1, shown+1 {
		if shown == callersShown {
			e.Traceback = append(e.Traceback, "and more calls")
			break
		}
		line := fmt.Sprintf("in %s, called at %s", functions[i-1], places[i])
		if n := slices.IndexFunc(places[i:], func(p syntax.Place) bool { return p != places[i] }); n < 0 && i+1 < len(places) {
			line, i = line+", again and again", len(places)-1
		} else if n > 1 {
			line, i = fmt.Sprintf("%s, %d times", line, n), i+n-1
		}
		e.Traceback = append(append(e.Traceback, line), excerpt(places[i])...)
	}
	return e
}

// reportLate prints the failure of a goroutine whose cell is over.
func (s *Session) reportLate(failure *machine.Failure) {
	if !errors.Is(failure.Err, stdlib.Exit{}) {
		fmt.Fprintln(s.config.Stderr, strings.Join(s.runError(failure).Traceback, "\n"))
	}
}
