package vocabulary

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/vocabulary/hb"
	"hackenbush/kernel/internal/vocabulary/running"
)

// A line is one piece of notation, and where it starts in its cell.
type line struct {
	number int
	before string // what precedes the text on its line
	text   string
}

func trimBlanks(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
}

// splitLines numbers the lines of code from first, and leaves out comments and blank lines.
func splitLines(code string, first int) []line {
	var lines []line
	for i, text := range strings.Split(withoutComments(code), "\n") {
		if trimBlanks(text) != "" {
			lines = append(lines, line{number: first + i, text: strings.TrimSuffix(text, "\r")})
		}
	}
	return lines
}

var valueMagic = regexp.MustCompile(`^[\s\x{FEFF}]*%%?(?i:value)\b`)

// valueLines returns the lines of a cell that starts with %value.
func valueLines(code string) ([]line, bool) {
	magic := valueMagic.FindString(code)
	if magic == "" {
		return nil, false
	}
	first := 1 + strings.Count(magic, "\n")
	lines := splitLines(code[len(magic):], first)
	if len(lines) > 0 && lines[0].number == first {
		lines[0].before = magic[strings.LastIndexByte(magic, '\n')+1:]
	}
	return lines, true
}

// runLines shows each line's answer. The last one is the cell's result.
func (n *Notebook) runLines(name string, lines []line) (mime.Bundle, error) {
	var last mime.Bundle
	for _, l := range lines {
		answer, err := n.runLine(name, l)
		if last != nil && (answer != nil || err != nil) {
			running.Get().Frontend.Display(last, "")
		}
		if err != nil {
			return nil, err
		}
		if answer != nil {
			last = answer
		}
	}
	return last, nil
}

func (n *Notebook) runLine(cell string, l line) (mime.Bundle, error) {
	var result notation.Result
	var err error
	solve := func(p hb.Position) value.Value { return hb.Value(p).LibraryValue() }
	if failure := fail.Try(func() { result, err = n.names(l.text, solve).Run(running.Get().Context, l.text) }); failure != nil {
		err = failure
	}
	if err != nil {
		return nil, notationError(cell, l, err)
	}
	if result.Name() == "" {
		return answerBundle(result)
	}
	v, _ := result.Value()
	if err := n.cells.Define(result.Name(), hb.FromLibrary(v)); err != nil {
		return nil, cellError(cell, err)
	}
	return nil, nil
}

var identifier = regexp.MustCompile(`[\pL_][\pL\p{Nd}_]*(\s*:=)?`)

// names gives a value to each of the user's positions that text mentions.
func (n *Notebook) names(text string, valueOf func(hb.Position) value.Value) notation.Names {
	names := notation.Names{}
	for _, name := range identifier.FindAllString(text, -1) {
		if !n.cells.Declared(name) {
			continue
		}
		held, _ := n.cells.Lookup(name)
		if p, ok := held.(hb.Position); ok {
			names[name] = valueOf(p)
		}
	}
	return names
}

func answerBundle(result notation.Result) (mime.Bundle, error) {
	if v, ok := result.Value(); ok {
		return show.Value(running.Language.Get(), v, result.Echo(game.LaTeX)), nil
	}
	if v, ok := result.Loopy(); ok {
		return hb.Render(v)
	}
	if outcome, ok := result.Outcome(); ok {
		return hb.Render(outcome)
	}
	return mime.Bundle{mime.Text: result.String()}, nil
}

// notationError places a fault of one piece of notation in its cell.
func notationError(cell string, l line, err error) *cells.Error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok || running.Get().Context.Err() != nil {
		return cellError(cell, err)
	}
	return placed(cell, l, fault.Line, fault.Column, fault.Message)
}

// placed reports a fault at a line and column of l's own text.
func placed(cell string, l line, row, column int, message string) *cells.Error {
	if row == 1 {
		column += utf8.RuneCountInString(l.before)
	}
	fault := &cells.Error{Kind: "notation error", Message: message, Cell: cell, Line: l.number + row - 1, Column: column}
	fault.Traceback = []string{fault.Error()}
	shown := notation.Error{Text: l.before + l.text, Line: row, Column: column}
	for text := range strings.SplitSeq(shown.Caret(), "\n") {
		fault.Traceback = append(fault.Traceback, "    "+text)
	}
	return fault
}
