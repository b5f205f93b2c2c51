package prelude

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
	"hackenbush/kernel/internal/display"
	"hackenbush/kernel/internal/mime"
	"hackenbush/kernel/internal/prelude/current"
	"hackenbush/kernel/internal/prelude/hb"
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
	goOnly, declared := n.scan(text)
	_, err := notation.Check(text, nil)
	if asNotation, ok := errors.AsType[*notation.Error](err); ok && !goOnly && declared == "" && gotFurther(asNotation, asGo) {
		return nil, notationError(name, line{number: 1, text: text}, err)
	}
	if advice := n.advice(text, declared, asGo); advice != "" {
		asGo.Traceback = append(asGo.Traceback, advice)
	}
	return nil, asGo
}

var (
	// unquoted matches a bracket or a fraction's sign where Go expects an expression.
	unquoted = regexp.MustCompile(`[(,=]\s*([{<⟨][^"\n]*\|[^"\n]*[}>⟩]|[-−]?\d*\p{No})`)
	// The type checker's words for an operator between values, and for a constant in place of one.
	valueOperator = regexp.MustCompile(`operator \S+ not defined on .*hb\.(Game|Position)|Value.*operator [<>]=? not defined on struct`)
	bareConstant  = regexp.MustCompile(`hb\.(Game|Position) and untyped|untyped \w+ and hb\.(Game|Position)|constant.* as hb\.(Game|Position) value`)
)

// advice helps with the usual ways of mixing Go and notation.
func (n *Notebook) advice(text, declared string, fault *cells.Error) string {
	unsolved := func(hb.Position) value.Value { return value.Value{} }
	if _, err := notation.Check(text, n.names(text, unsolved)); err == nil && declared != "" {
		return fmt.Sprintf("This cell is Go, since %s is a name of yours. For value notation, put %%value on its first line.", declared)
	}
	if found := unquoted.FindStringSubmatch(text); found != nil && fault.Kind == cells.KindSyntax {
		if _, err := notation.Check(found[1], nil); err == nil {
			return fmt.Sprintf("Inside Go code, value notation goes in quotes: Value(%q).", found[1])
		}
	}
	switch {
	case valueOperator.MatchString(fault.Message):
		return "In Go, write Sum(p, q) for positions, g.Add(h), g.Sub(h), g.Mul(h) or g.Neg() for values, and Compare(g, h) for their order."
	case bareConstant.MatchString(fault.Message):
		return `A Go number or string is not a game yet: write Value("1/2") for a value, or Fig("lr") for a figure.`
	}
	return ""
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
	cell := current.Get()
	ctx, cancel := context.WithTimeout(cell.Context, patience)
	defer cancel()
	text := strings.Join(strings.Fields(withoutComments(code)), " ")
	meant, err := notation.Evaluate(ctx, text, nil)
	if err != nil {
		return
	}
	if got, err := notation.Evaluate(ctx, goResult, nil); err == nil && got.String() == meant.String() {
		return
	}
	other := meant.String()
	advice := "put %value on the first line"
	if v, ok := meant.Value(); ok {
		other, _ = v.Brief(game.ASCII, 80)
		advice = fmt.Sprintf("write Value(%q)", text)
	}
	cell.Frontend.Display(display.Hint(fmt.Sprintf("Go makes this %s. As value notation it is %s: for that, %s.", goResult, other, advice)), "")
}
