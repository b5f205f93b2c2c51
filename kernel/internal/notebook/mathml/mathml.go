// Package mathml typesets the LaTeX that people write in notebooks as MathML,
// which browsers show with no script and no network.
package mathml

import (
	"fmt"
	"html"
	"strings"
)

// A Typesetter remembers the macros and labels that earlier formulas defined.
// The zero value is ready to use.
type Typesetter struct {
	macros   map[string]macro
	labels   map[string]string // the source of each one's tag
	numbered int               // how many of them had no tag of their own
}

// Typeset returns one <math> element, set on a line of its own if display is
// true. With an error, the markup is the formula's source as code.
func (t *Typesetter) Typeset(tex string, display bool) (string, error) {
	if t.macros == nil {
		t.macros, t.labels = map[string]macro{}, map[string]string{}
	}
	p := &parser{Typesetter: t, rest: tex, display: display}
	markup := p.table(lines)
	p.expectEnd()
	source := html.EscapeString(strings.TrimSpace(tex))
	if p.err != nil {
		return `<code class="tex">` + source + `</code>`, p.err
	}
	mode := ""
	if display {
		mode = ` display="block"`
	}
	return fmt.Sprintf(`<math%s alttext="%s">%s</math>`, mode, source, markup), nil
}

const (
	maxDepth      = 250      // browsers stop nesting elements at about twice this
	maxExpansions = 10_000   // of macros, in one formula
	maxExpanded   = 32 << 20 // bytes copied for them
)

// A parser reads one formula. After a failure it reads as if the text had ended.
type parser struct {
	*Typesetter
	rest       string
	builtInAt  int // the length of rest when it starts with a command that no macro may hide
	display    bool
	tag        *tag   // of the line in hand
	label      string // likewise
	font       string // the command in force, such as \mathbf
	lastColour string // the attribute in force where the last group ended, which \right takes on
	inScript   bool
	depth      int
	expansions int
	expanded   int
	err        error
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.rest = ""
}
