package session

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/kernel/internal/vocabulary"
)

// A magicCall is one special command as a cell has it.
type magicCall struct {
	name, argument string
	line           int    // from 1
	source         string // the line
	indent         int    // bytes before the command in its line
	start, end     int    // its bytes in the cell
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// splitMagics finds the special commands at the top of a cell, among blank lines
// and comments. In rest they are spaces, so that the code keeps its places.
// %value and a formula between dollar signs are the notebook's to read, and stay.
func splitMagics(code string) (calls []magicCall, rest string) {
	code = withoutMainLine(code)
	var blanked []byte
	for at := 0; ; {
		at = len(code) - len(strings.TrimLeftFunc(code[at:], isBlank))
		text, _, _ := strings.Cut(code[at:], "\n")
		if strings.HasPrefix(text, "//") {
			at += len(text)
			continue
		}
		if !strings.HasPrefix(text, "%") && !strings.HasPrefix(text, shellMagic) || vocabulary.IsFormula(code[at:]) {
			return calls, string(blanked) + code[len(blanked):]
		}
		call := readMagic(code, at, strings.TrimSuffix(text, "\r"))
		calls = append(calls, call)
		// Comments above go too, so that %value comes first.
		for _, b := range []byte(code[len(blanked):call.end]) {
			if b != '\n' {
				b = ' '
			}
			blanked = append(blanked, b)
		}
		if call.name == valueMagic {
			return calls, string(blanked[:call.start]) + code[call.start:]
		}
		at = call.end
	}
}

// readMagic reads the command that begins at code[start], where text is the rest of its line.
func readMagic(code string, start int, text string) magicCall {
	lineStart := strings.LastIndexByte(code[:start], '\n') + 1
	call := magicCall{
		line: 1 + strings.Count(code[:start], "\n"), source: code[lineStart : start+len(text)],
		indent: start - lineStart, start: start, end: start + len(text),
	}
	word := shellMagic
	if !strings.HasPrefix(text, shellMagic) {
		word = strings.FieldsFunc(text, isBlank)[0]
	}
	call.name, call.argument = strings.ToLower(word), strings.TrimFunc(text[len(word):], isBlank)
	if call.name == "%"+timeMagic || call.name == "%"+valueMagic { // as IPython writes a command for a whole cell
		call.name = call.name[1:]
	}
	if call.name == timeMagic || call.name == valueMagic {
		call.argument, call.end = "", start+len(word) // what follows is code
	}
	return call
}

func magicAt(calls []magicCall, offset int) (magicCall, bool) {
	for _, call := range calls {
		if call.start <= offset && offset <= call.end {
			return call, true
		}
	}
	return magicCall{}, false
}

func (c magicCall) complete(offset int) (matches []string, start, end int) {
	typed := strings.ToLower(c.source[c.indent:][:offset-c.start])
	for _, m := range magics() {
		if m.name != shellMagic && strings.HasPrefix(m.name, typed) {
			matches = append(matches, m.name)
		}
	}
	return matches, c.start, offset
}

func (c magicCall) help() string {
	m, known := findMagic(c.name)
	if !known {
		return ""
	}
	return m.name + m.argument + "\n\nThis special command " + m.summary + "."
}

// A magicError is the failure of a special command.
type magicError struct {
	cell  string
	call  magicCall
	cause error
}

func (e *magicError) column() int { return 1 + utf8.RuneCountInString(e.call.source[:e.call.indent]) }

func (e *magicError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %v", e.cell, e.call.line, e.column(), e.cause)
}

func (e *magicError) Unwrap() error { return e.cause }

func (e *magicError) describe() (kind, message string, traceback []string) {
	kind = "error"
	if errors.Is(e.cause, errInterrupted) {
		kind = "interrupt"
	}
	return kind, e.cause.Error(), []string{e.Error(), "    " + e.call.source}
}
