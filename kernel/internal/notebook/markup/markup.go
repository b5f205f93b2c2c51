// Package markup turns the Markdown, code and outputs of cells into pieces of
// HTML. It reads no file, so the kernel in a browser can use it too.
package markup

import (
	"fmt"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/mathml"
	"hackenbush/kernel/internal/show/messages"
)

// A Renderer holds what the cells of one page share. Any field may be left out.
type Renderer struct {
	Language messages.Language
	// Warn hears of what could not be shown as written.
	Warn func(message string)
	// Image returns the data URI of the local image that an address names.
	Image func(address string) (string, error)
	// Link says where a relative link leads from the page.
	Link func(address string) Target

	// Title and Summary become the text of the first heading and the first paragraph.
	Title, Summary string

	math        mathml.Typesetter
	anchors     map[string]bool
	attachments map[string]ipynb.Data // of the cell in hand
}

// Prose renders a Markdown cell.
func (r *Renderer) Prose(source string, attachments map[string]ipynb.Data) string {
	r.attachments = attachments
	defer func() { r.attachments = nil }()
	return r.markdown(source, true)
}

// Learn takes in the macros that the formulas of a cell define, for a cell that is not shown.
func (r *Renderer) Learn(c ipynb.Cell) {
	unseen := &Renderer{math: r.math}
	if c.Type == ipynb.Markdown {
		unseen.markdown(c.Source, false)
	}
	for _, o := range c.Outputs {
		unseen.Output(o)
	}
	r.math = unseen.math
}

func (r *Renderer) warnf(format string, args ...any) {
	if r.Warn != nil {
		r.Warn(fmt.Sprintf(format, args...))
	}
}
