// Package narrate puts the findings of package explain into words and pictures.
// Its HTML needs no script and no style sheet, so it unfolds in an untrusted notebook.
package narrate

import (
	"fmt"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

// A Narrator explains in one language and one style of drawing.
type Narrator struct {
	Solver   *position.Solver
	Language messages.Language
	Drawing  plots.Options
}

// A sheet is written as HTML and as plain text at once.
type sheet struct {
	html, text strings.Builder
	depth      int  // of the plain text's indentation
	folded     bool // what is written now is left out of the plain text
}

func (s *sheet) markup(format string, args ...any) { fmt.Fprintf(&s.html, format, args...) }

func (s *sheet) line(text string) {
	if !s.folded {
		s.text.WriteString(strings.Repeat("  ", s.depth) + text + "\n")
	}
}

// unbroken keeps an equation on one line.
var unbroken = strings.NewReplacer(" = ", "\u00a0=\u00a0", " | ", "\u00a0|\u2060\u00a0", " + ", "\u00a0+\u00a0")

// element writes text in the given tag, with an inline style.
func (s *sheet) element(tag, style, text string) {
	s.markup(`<%s style="%s">%s</%[1]s>`, tag, style, show.Escape(unbroken.Replace(text)))
	s.line(text)
}

func (s *sheet) paragraph(text string) { s.element("p", "margin:6px 0", text) }
func (s *sheet) heading(text string)   { s.element("p", "margin:10px 0 2px;font-weight:600", text) }

const indented = `<div style="margin:2px 0 8px 4px;padding-left:12px;border-left:2px solid rgba(128,128,128,0.35)">`

// fold writes what the reader opens with a click. Plain text gets it only if spoken is set.
func (s *sheet) fold(summary string, spoken bool, inside func() error) error {
	wasFolded := s.folded
	s.folded = s.folded || !spoken
	s.markup(`<details style="margin:4px 0">`)
	s.element("summary", "cursor:pointer;display:list-item", summary)
	s.markup(indented)
	s.depth++
	err := inside()
	s.depth--
	s.markup(`</div></details>`)
	s.folded = wasFolded
	return err
}

func (n Narrator) bundle(s *sheet) mime.Bundle {
	return mime.Bundle{
		mime.Text: strings.TrimSuffix(s.text.String(), "\n"),
		mime.HTML: `<div lang="` + n.Language.Tag() + `" style="max-width:52em;overflow-wrap:break-word">` + s.html.String() + `</div>`,
	}
}

func (n Narrator) say(m messages.Message, args ...any) string {
	for i, arg := range args {
		if v, ok := arg.(value.Value); ok {
			args[i] = written(v)
		}
	}
	return n.Language.Say(m, args...)
}

func written(v value.Value) string {
	text, _ := v.Brief(game.Unicode, 80)
	return text
}

// writtenAll writes the first values of a list.
func writtenAll(values []value.Value, separator string) string {
	const most = 16
	var texts []string
	for _, v := range values[:min(len(values), most)] {
		texts = append(texts, written(v))
	}
	if len(values) > most {
		texts = append(texts, "…")
	}
	return strings.Join(texts, separator)
}

// move describes a move from p. A stick's name says where in a sum it is; any other move names its part.
func (n Narrator) move(p position.Position, m position.Move) string {
	if m.Edge >= 0 {
		return n.Language.Move(m.Player, m.Edge, m.Name)
	}
	terms := p.Terms()
	left := position.Of(m.Result)
	switch {
	case m.Heap.Take > 0 && left.Size() == 0, len(left.Terms()) == 0:
		return n.say(messages.TakesAll, m.Player, termName(terms[m.Term]))
	case len(terms) > 1:
		return n.say(messages.MovesFrom, m.Player, termName(terms[m.Term]), termName(m.Result))
	}
	return n.Language.Move(m.Player, m.Edge, withoutGame(left, termName(m.Result)))
}

// withoutGame takes the game's word out of the name of one board, for where the game is known.
func withoutGame(p position.Position, name string) string {
	if terms := p.Terms(); len(terms) == 1 {
		if board, ok := terms[0].(position.Custom); ok && board.State().Readable() && board.State().Notation().Letters() != "" {
			return "“" + strings.TrimSuffix(strings.TrimPrefix(name, board.State().Name()+"("), ")") + "”"
		}
	}
	return name
}

func termName(term position.Term) string {
	if v, bare := position.Of(term).Bare(); bare {
		return written(v)
	}
	return position.Of(term).String()
}
