// Package prelude is the language of a notebook: Go with the vocabulary in
// scope, and value notation beside it.
package prelude

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/mime"
	_ "hackenbush/kernel/internal/prelude/bindings" // registers the engine, the plots and the vocabulary
	"hackenbush/kernel/internal/prelude/current"
	"hackenbush/kernel/internal/prelude/hb"
)

const (
	vocabulary     = "hackenbush/kernel/internal/prelude/hb"
	displayPackage = "hackenbush/kernel/internal/prelude/display"
)

// Streams are the standard input and outputs of all cells.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Notebook runs cells, one at a time, and keeps their variables.
type Notebook struct {
	cells    *cells.Session
	settings *current.Settings
}

// New returns a notebook in which nothing has run.
func New(streams Streams) (*Notebook, error) {
	session, err := cells.New(cells.Config{Vocabulary: vocabulary, Implicit: []string{displayPackage},
		Stdin: streams.In, Stdout: streams.Out, Stderr: streams.Err})
	if err != nil {
		return nil, err
	}
	return &Notebook{session, current.NewSettings()}, nil
}

// Go returns the runner of the notebook's Go cells.
func (n *Notebook) Go() *cells.Session { return n.cells }

// IsComplete tells a console whether to run code or to ask for another line.
func (n *Notebook) IsComplete(code string) (status cells.Completeness, indent string) {
	if _, ok := valueLines(code); ok || n.isNotation(code) {
		return cells.Complete, ""
	}
	return cells.IsComplete(code)
}

// Run runs one cell and returns its result, or nil if it has none. Its errors are *cells.Error.
func (n *Notebook) Run(ctx context.Context, name, code string, frontend current.Frontend) (mime.Bundle, error) {
	defer current.Begin(ctx, n.settings, frontend)()
	if lines, ok := valueLines(code); ok {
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
	return render(name, result)
}

func render(name string, result cells.Result) (bundle mime.Bundle, err error) {
	if failure := guarded(func() { bundle, err = hb.Render(result.Value) }); failure != nil {
		err = failure
	}
	if err != nil {
		return nil, cellError(name, fmt.Errorf("the result cannot be shown: %w", err))
	}
	if bundle == nil {
		bundle = mime.Bundle{}
	}
	if _, ok := bundle[mime.Text]; !ok {
		bundle[mime.Text] = result.Text
	}
	return bundle, nil
}

// guarded runs code that may call a user's methods, or draw a user's plot.
func guarded(work func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
	}()
	return fail.Try(work)
}

// cellError reports a fault that has no place in the cell.
func cellError(name string, err error) *cells.Error {
	kind := "error"
	if errors.Is(err, context.Canceled) {
		kind = "interrupt"
	}
	return &cells.Error{Kind: kind, Message: err.Error(), Cell: name, Traceback: []string{name + ": " + err.Error()}}
}
