// Package session runs the cells of one notebook, for Jupyter and for the
// command line alike. It adds what lies around the language: special commands,
// bounded output, and input.
package session

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary"
)

// A Session holds what a notebook's cells have declared. It is a [jupyter.Kernel].
type Session struct {
	notebook *vocabulary.Notebook
	printer  *printer
	keyboard *keyboard
	resting  *time.Timer // runs while no cell does

	warming           sync.Once
	allocatedAtReturn atomic.Uint64
}

// New starts a session with nothing declared.
func New() (*Session, error) {
	s := &Session{printer: &printer{}}
	s.keyboard = &keyboard{printer: s.printer}
	var err error
	s.notebook, err = vocabulary.New(vocabulary.Streams{In: s.keyboard, Out: s.printer.writer(jupyter.Stdout), Err: s.printer.writer(jupyter.Stderr)})
	if err != nil {
		return nil, fmt.Errorf("cannot start the interpreter: %w", err)
	}
	s.resting = time.AfterFunc(restDelay, s.rest)
	return s, nil
}

// Execute runs a cell and returns its result, if it has one. Errors cite the
// cell by name. Cancelling ctx interrupts it.
func (s *Session) Execute(ctx context.Context, name, code string, out Output) (mime.Bundle, error) {
	defer s.begin(ctx, out)()

	calls, rest := splitMagics(code)
	cell := &cellRun{printer: s.printer}
	defer cell.reportTime()
	if err := cell.runMagics(ctx, name, calls); err != nil {
		return nil, err
	}
	result, err := s.notebook.Run(ctx, name, rest, s.frontend(out))
	if err != nil {
		return nil, err
	}
	return bounded(result), nil
}

// begin connects the streams to a cell's output, until end is called.
func (s *Session) begin(ctx context.Context, out Output) (end func()) {
	s.resting.Stop()
	s.printer.begin(out)
	disconnect := s.keyboard.connect(ctx, out)
	return func() {
		disconnect()
		s.printer.end()
		s.resting.Reset(restDelay)
	}
}

// A cellRun is what the special commands of one cell share.
type cellRun struct {
	printer *printer
	timed   time.Time // since when; zero without %time
}

// Close ends the goroutines that cells left running, and delivers what has been printed.
func (s *Session) Close() {
	s.resting.Stop()
	s.notebook.Go().Close()
	s.printer.begin(nil)
}

// Describe presents an error that Execute returned. The traceback is complete by itself.
func Describe(err error) (kind, message string, traceback []string) {
	if failure, ok := errors.AsType[*magicError](err); ok {
		return failure.describe()
	}
	if failure, ok := errors.AsType[*cells.Error](err); ok {
		return failure.Kind, failure.Message, failure.Traceback
	}
	return "error", err.Error(), []string{err.Error()}
}

// Describe is the function [Describe].
func (*Session) Describe(err error) (kind, message string, traceback []string) {
	return Describe(err)
}

// Complete returns the names that may replace code[start:end].
func (s *Session) Complete(code string, offset int) (matches []string, start, end int) {
	calls, rest := splitMagics(code)
	if call, ok := magicAt(calls, offset); ok {
		return call.complete(offset)
	}
	return s.notebook.Go().Complete(rest, offset)
}

// Inspect returns the help for the name at offset, or nil.
func (s *Session) Inspect(code string, offset int) mime.Bundle {
	var help string
	calls, rest := splitMagics(code)
	if call, ok := magicAt(calls, offset); ok {
		help = call.help()
	} else {
		help, _ = s.notebook.Go().Inspect(rest, offset)
	}
	if help == "" {
		return nil
	}
	return mime.Bundle{mime.Text: help}
}

// IsComplete tells a console whether to run the code or ask for another line.
func (s *Session) IsComplete(code string) (status jupyter.Completeness, indent string) {
	_, rest := splitMagics(code)
	answer, indent := s.notebook.IsComplete(rest)
	return jupyter.Completeness(answer), indent
}
