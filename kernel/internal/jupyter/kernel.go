// Package jupyter says what a [Kernel] does for a front end, and what it can ask
// of one. Package protocol speaks for a kernel in messages, and a transport,
// such as package zmq, carries those. None of them knows a language.
package jupyter

import (
	"context"
	"errors"

	"hackenbush/kernel/internal/jupyter/mime"
)

// A Kernel runs code. Info may be called at any time; the other methods are
// called one at a time. Offsets count bytes.
type Kernel interface {
	Info() Info
	// Execute runs a cell and returns its result, if any. An interrupt cancels ctx.
	// Work that outlives the cell may go on using out.
	Execute(ctx context.Context, name, code string, out Output) (mime.Bundle, error)
	// Describe presents an error that Execute returned.
	Describe(err error) (name, message string, traceback []string)
	// Complete returns what may replace code[start:end].
	Complete(code string, offset int) (matches []string, start, end int)
	// Inspect returns help on the name at offset, or nil.
	Inspect(code string, offset int) mime.Bundle
	// IsComplete tells a console whether to run the code or ask for another line.
	IsComplete(code string) (status Completeness, indent string)
}

// A Folder is a Kernel whose cells tagged "reveal" or "solution" keep their outputs behind a click.
type Folder interface {
	// FoldLabel returns the words to click. It may be called at any time.
	FoldLabel() string
}

// Output is the front end as one cell sees it.
type Output interface {
	// Stream adds text to the stream named [Stdout] or [Stderr].
	Stream(name, text string)
	// Display shows a bundle. With an id, Update can replace it later.
	Display(b mime.Bundle, id string)
	Update(b mime.Bundle, id string)
	// Clear removes the cell's output: now, or with wait when more arrives.
	Clear(wait bool)
	// Input asks the user for a line, and returns it without its line ending.
	Input(ctx context.Context, prompt string) (string, error)
}

// The names of the two streams.
const (
	Stdout = "stdout"
	Stderr = "stderr"
)

// ErrNoInput is what [Output.Input] returns when there is nobody to ask.
var ErrNoInput = errors.New("this front end cannot ask for input")

// Completeness says whether code is ready to run.
type Completeness string

// The answers to [Kernel.IsComplete].
const (
	Complete   Completeness = "complete"
	Incomplete Completeness = "incomplete"
	Invalid    Completeness = "invalid"
)

// Info is what a kernel says about itself.
type Info struct {
	Implementation string       `json:"implementation"`
	Version        string       `json:"implementation_version"`
	Language       LanguageInfo `json:"language_info"`
	Banner         string       `json:"banner"`
	HelpLinks      []Link       `json:"help_links,omitempty"`
}

// LanguageInfo tells front ends how to colour and export cells. Notebooks keep it in their metadata.
type LanguageInfo struct {
	CodeMirrorMode string `json:"codemirror_mode"`
	FileExtension  string `json:"file_extension"`
	MIMEType       string `json:"mimetype"`
	Name           string `json:"name"`
	PygmentsLexer  string `json:"pygments_lexer"`
	Version        string `json:"version"`
}

// A Link is an entry of the front end's Help menu.
type Link struct {
	Text string `json:"text"`
	URL  string `json:"url"`
}
