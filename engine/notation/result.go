package notation

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// A Result is what a text comes to: a value, a truth, an outcome or a sign
// expansion. The zero Result is none of them and prints as nothing.
type Result struct {
	answer answer
	typed  expr // nil if too long to echo
	name   string
}

type answer interface{ String() string }

type valueAnswer struct{ value.Value }

type truth bool

func (t truth) String() string { return strconv.FormatBool(bool(t)) }

// Value returns the result if it is a value.
func (r Result) Value() (v value.Value, ok bool) {
	a, ok := r.answer.(valueAnswer)
	return a.Value, ok
}

// Truth returns the result if it is that of a comparison.
func (r Result) Truth() (holds, ok bool) {
	t, ok := r.answer.(truth)
	return bool(t), ok
}

// Outcome returns the result if it is that of the function outcome.
func (r Result) Outcome() (o game.Outcome, ok bool) {
	o, ok = r.answer.(game.Outcome)
	return o, ok
}

// Signs returns the result if it is that of the function signs.
func (r Result) Signs() (s surreal.Signs, ok bool) {
	s, ok = r.answer.(surreal.Signs)
	return s, ok
}

// Name returns the name that the line gave to its value in [Names.Run], or "".
func (r Result) Name() string { return r.name }

// String returns the bare ASCII value or word: 1/4, true, fuzzy, +--+. Like
// [value.Value.String] it shortens a vast value; [Result.Format] does not.
func (r Result) String() string {
	if r.answer == nil {
		return ""
	}
	return r.answer.String()
}

// Format writes the whole result.
func (r Result) Format(ctx context.Context, style game.Style) (string, error) {
	if v, ok := r.Value(); ok {
		return v.Format(ctx, style)
	}
	if v, ok := r.Loopy(); ok {
		return v.Format(ctx, style)
	}
	if f, ok := r.Misere(); ok {
		text, err := f.Format(ctx)
		if style == game.LaTeX {
			text = `{\ast}` + strings.ReplaceAll(text[1:], "#", `\#`)
		}
		return text, err
	}
	signs, isSigns := r.Signs()
	switch {
	case isSigns && style == game.Unicode:
		return signs.Unicode(), nil
	case isSigns && style == game.LaTeX:
		return signs.LaTeX(), nil
	case style == game.LaTeX:
		if normal, misere, isGenus := strings.Cut(r.String(), "^"); isGenus {
			return normal + "^{" + misere + "}", nil
		}
		return `\text{` + r.String() + "}", nil
	}
	return r.String(), nil
}

// Echo writes the question as it was understood, so that a display can show
// {0 | ½} = ¼. It returns "" for a text of more than 400 characters.
func (r Result) Echo(style game.Style) string {
	if r.typed == nil {
		return ""
	}
	return echo(r.typed, style)
}

func echoable(text string, typed expr) expr {
	const longestEcho = 400
	if utf8.RuneCountInString(text) > longestEcho {
		return nil
	}
	return typed
}
