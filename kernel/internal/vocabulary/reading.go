package vocabulary

import (
	"context"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary/advice"
	"hackenbush/kernel/internal/vocabulary/hb"
	"hackenbush/kernel/internal/vocabulary/running"
)

// comment matches to the end of the line. Notation has no strings, and no use for two slashes.
var comment = regexp.MustCompile(`//.*`)

func withoutComments(code string) string { return comment.ReplaceAllString(code, "") }

// isNotation reports whether all of code reads as notation, uses no name that
// the user declared, and is not a Go constant.
func (n *Notebook) isNotation(code string) bool {
	words, err := notation.Check(withoutComments(code), nil)
	return err == nil && !slices.ContainsFunc(words, n.cells.Declared) && !n.cells.IsConstant(code)
}

// isUnread reports whether Go refused the cell before running any of it.
func isUnread(fault *cells.Error) bool {
	return fault.Kind == cells.KindSyntax || fault.Kind == cells.KindCompile
}

// readAgain handles a cell that is neither Go nor one piece of notation. It may
// have a value on each line; if not, the reading that got further is reported.
func (n *Notebook) readAgain(name, code string, asGo *cells.Error) (mime.Bundle, error) {
	lines := splitLines(code, 1)
	isValue := func(l line) bool { return n.isNotation(l.text) }
	if len(lines) > 1 && slices.ContainsFunc(lines, isValue) &&
		!slices.ContainsFunc(lines, func(l line) bool { return !isValue(l) && !n.cells.IsConstant(l.text) }) {
		return n.runLines(name, lines)
	}
	text := withoutComments(code)
	if hint := advice.OnCell(text); hint != "" && !asGo.Advised() {
		asGo.Advise(hint)
		return nil, asGo
	}
	goOnly, declared := n.scan(text)
	_, err := notation.Check(text, nil)
	if asNotation, ok := errors.AsType[*notation.Error](err); ok && !goOnly && declared == "" && gotFurther(asNotation, asGo) {
		return nil, notationError(name, line{number: 1, text: text}, err)
	}
	unsolved := func(hb.Position) value.Value { return value.Value{} }
	if _, err := notation.Check(text, n.names(text, unsolved)); err == nil && declared != "" {
		asGo.Traceback = append(asGo.Traceback, fmt.Sprintf("This cell is Go, since %s is a name of yours. For value notation, put %%value on its first line.", declared))
	} else if !asGo.Advised() {
		asGo.Advise(advice.OnLine(code, asGo))
	}
	return nil, asGo
}

func gotFurther(asNotation *notation.Error, asGo *cells.Error) bool {
	order := slices.Compare([]int{asNotation.Line, asNotation.Column}, []int{asGo.Line, asGo.Column})
	// Go places an unclosed bracket at the end of the cell, however little it made of the rest.
	startsAsNotation := strings.ContainsAny(strings.TrimSpace(asNotation.Text + " x")[:1], "{<")
	return order > 0 || asGo.Kind == cells.KindSyntax && (order == 0 || startsAsNotation)
}

// scan looks for a token that only Go has, and for a name that the user declared.
func (n *Notebook) scan(code string) (goOnly bool, declared string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for {
		switch _, tok, literal := s.Scan(); {
		case tok == token.EOF:
			return goOnly, declared
		case tok.IsKeyword(), tok == token.STRING, tok == token.CHAR, tok == token.DEFINE, tok == token.PERIOD:
			goOnly = true
		case tok == token.IDENT && declared == "" && n.cells.Declared(literal):
			declared = literal
		}
	}
}

// hintAtNotation warns when a Go constant means something else as a value.
func hintAtNotation(code, goResult string) {
	const patience = time.Second // a hint is not worth waiting for
	cell := running.Get()
	ctx, cancel := context.WithTimeout(notation.WithNotes(cell.Context, nil), patience)
	defer cancel()
	text := strings.Join(strings.Fields(withoutComments(code)), " ")
	if !advice.IsLeftToNotation(text) || strings.Contains(text, "&") { // between numbers, & is seldom a game's two sides
		return
	}
	meant, err := notation.Evaluate(ctx, text, nil)
	if err != nil || meant.String() == goResult {
		return
	}
	if got, err := notation.Evaluate(ctx, goResult, nil); err == nil && got.String() == meant.String() {
		return
	}
	other := meant.String()
	how := "put %value on the first line"
	if v, ok := meant.Value(); ok {
		other, _ = v.Brief(game.ASCII, 80)
		how = fmt.Sprintf("write Value(%q)", text)
	}
	cell.Note(fmt.Sprintf("Go makes this %s. As value notation it is %s: for that, %s.", goResult, other, how))
}
