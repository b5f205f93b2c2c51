// Package vocabulary is the language of a notebook: Go with the vocabulary in
// scope, and value notation beside it.
package vocabulary

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary/advice"
	_ "hackenbush/kernel/internal/vocabulary/bindings" // registers the engine, the plots and the vocabulary
	"hackenbush/kernel/internal/vocabulary/hb"
	"hackenbush/kernel/internal/vocabulary/running"
)

const (
	vocabulary     = "hackenbush/kernel/internal/vocabulary/hb"
	displayPackage = "hackenbush/kernel/internal/vocabulary/display"
)

// Streams are the standard input and outputs of all cells.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Notebook runs cells, one at a time, and keeps their variables.
type Notebook struct {
	cells    *cells.Session
	settings *running.Settings
}

// New returns a notebook in which nothing has run.
func New(streams Streams) (*Notebook, error) {
	session, err := cells.New(cells.Config{Vocabulary: vocabulary, Implicit: []string{displayPackage},
		Readers: map[string]string{"Play": "Parts"}, // it was released as a func(Position), and must stay one
		Stdin:   streams.In, Stdout: streams.Out, Stderr: streams.Err, Show: rendered, Review: advice.Review, Advise: advice.OnTypes,
		Reword: func(notice string) string { return running.Language.Get().Translate(notice) }})
	if err != nil {
		return nil, err
	}
	return &Notebook{session, running.NewSettings()}, nil
}

// Go returns the runner of the notebook's Go cells.
func (n *Notebook) Go() *cells.Session { return n.cells }

// IsComplete tells a console whether to run code or to ask for another line.
func (n *Notebook) IsComplete(code string) (status cells.Completeness, indent string) {
	if _, ok := valueLines(code); ok || IsFormula(code) || n.isNotation(code) {
		return cells.Complete, ""
	}
	return cells.IsComplete(code)
}

// Run runs one cell and returns its result, or nil if it has none. Its errors are *cells.Error.
func (n *Notebook) Run(ctx context.Context, name, code string, frontend running.Frontend) (mime.Bundle, error) {
	defer running.Begin(ctx, n.settings, frontend)()
	running.CellsRun.Set(running.CellsRun.Get() + 1)
	result, err := n.run(ctx, name, code)
	return result, n.forReader(ctx, err)
}

func (n *Notebook) run(ctx context.Context, name, code string) (mime.Bundle, error) {
	if lines, ok := valueLines(code); ok {
		return n.runLines(name, lines)
	}
	if lines, ok := formulaLines(code); ok {
		return n.runLines(name, lines)
	}
	if n.isNotation(code) {
		return n.runLines(name, []line{{number: 1, text: withoutComments(code)}})
	}
	result, err := n.cells.Run(ctx, name, code)
	if fault, ok := errors.AsType[*cells.Error](err); ok && isUnread(fault) {
		return n.readAgain(name, code, fault)
	}
	if err != nil || !result.Shown {
		return nil, err
	}
	if result.Constant {
		hintAtNotation(code, result.Text)
	}
	bundle, _ := result.Value.(mime.Bundle)
	return bundle, nil
}

// rendered replaces a result's value with its forms for the front end.
func rendered(result cells.Result) cells.Result {
	bundle, err := hb.Render(result.Value)
	if err != nil {
		fail.Fail(fmt.Errorf("the result cannot be shown: %w", err))
	}
	if bundle == nil {
		bundle = mime.Bundle{}
	}
	if _, ok := bundle[mime.Text]; !ok {
		bundle[mime.Text] = result.Text
	}
	result.Value = bundle
	return result
}

// cellError reports a fault that has no place in the cell.
func cellError(name string, err error) *cells.Error {
	kind := cells.KindError
	if errors.Is(err, context.Canceled) {
		kind = cells.KindInterrupt
	}
	return &cells.Error{Kind: kind, Message: err.Error(), Cell: name, Traceback: []string{name + ": " + err.Error()}}
}
