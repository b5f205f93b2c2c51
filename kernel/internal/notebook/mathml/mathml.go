// Package mathml typesets the LaTeX that people write in notebooks as MathML,
// which browsers show with no script and no network.
package mathml

import (
	"fmt"
	"html"
	"strings"
)

// A Typesetter remembers the macros that earlier formulas defined. The zero
// value is ready to use.
type Typesetter struct {
	macros map[string]macro
}

// Typeset returns one <math> element, set on a line of its own if display is
// true. With an error, the markup is the formula's source as code.
func (t *Typesetter) Typeset(tex string, display bool) (string, error) {
	if t.macros == nil {
		t.macros = map[string]macro{}
	}
	p := &parser{rest: tex, macros: t.macros}
	markup := p.table(stacked)
	if end := p.next(); end != "" {
		p.failf("%s closes nothing", end)
	}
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
	rest       string
	macros     map[string]macro
	font       string // the command in force, such as \mathbf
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
