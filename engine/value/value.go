// Package value joins short games and surreal numbers in one type.
//
// The two meet in the dyadic fractions, which mix freely with either. Sums and
// products of a number that is not dyadic with a game that is not a number are
// neither short games nor numbers, and are refused.
package value

import (
	"context"
	"math/big"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
)

// A Value is a short game or a surreal number. It is immutable, equal values
// are ==, and the zero value is 0.
type Value struct {
	short  game.Game
	number surreal.Number // never dyadic; 0 if the value is a short game
}

// OfGame returns g as a value.
func OfGame(g game.Game) Value { return Value{short: g} }

// OfSurreal returns x as a value. A dyadic x becomes the short game it equals.
func OfSurreal(x surreal.Number) Value {
	if r, ok := x.Rat(); ok {
		if d, err := dyadic.FromRat(r); err == nil {
			return OfGame(game.Number(d))
		}
	}
	return Value{number: x}
}

func (v Value) isShort() bool { return v.number == surreal.Number{} }

// Game returns v as a short game, unless it is a number that is not dyadic.
func (v Value) Game() (game.Game, bool) { return v.short, v.isShort() }

// Surreal returns v as a surreal number, if it is a number of any kind.
func (v Value) Surreal() (surreal.Number, bool) {
	if !v.isShort() {
		return v.number, true
	}
	r, ok := v.Rat()
	return surreal.FromRat(r), ok
}

// Rat returns v as a fraction, if it is one.
func (v Value) Rat() (*big.Rat, bool) {
	if !v.isShort() {
		return v.number.Rat()
	}
	if d, ok := v.short.Number(); ok {
		return d.Rat(), true
	}
	return nil, false
}

// IsNumber reports whether v is a number, dyadic or not.
func (v Value) IsNumber() bool {
	_, isDyadic := v.short.Number()
	return isDyadic || !v.isShort()
}

// Outcome says who wins v.
func (v Value) Outcome() game.Outcome {
	switch {
	case v.isShort():
		return v.short.Outcome()
	case v.number.Sign() > 0:
		return game.Positive
	}
	return game.Negative
}

// Neg returns −v.
func (v Value) Neg() Value { return Value{v.short.Neg(), v.number.Neg()} }

// Birthday returns the day on which v is born: a whole number for a short game,
// and otherwise an infinite ordinal.
func (v Value) Birthday(ctx context.Context) (Value, error) {
	if !v.isShort() {
		return fromSurreal(v.number.Birthday())
	}
	day, err := v.short.Birthday(ctx)
	if err != nil {
		return Value{}, err
	}
	return OfGame(game.Number(dyadic.New(day, 0))), nil
}

// Signs returns the sign expansion of a number.
func (v Value) Signs() (surreal.Signs, error) {
	x, ok := v.Surreal()
	if !ok {
		return surreal.Signs{}, notANumber(v, "it has no sign expansion")
	}
	return x.Signs()
}

// String writes v in ASCII, as [game.Game.String] or [surreal.Number.String] does.
func (v Value) String() string {
	if v.isShort() {
		return v.short.String()
	}
	return v.number.String()
}

// Format writes the whole of v.
func (v Value) Format(ctx context.Context, style game.Style) (string, error) {
	if v.isShort() {
		return v.short.Format(ctx, style)
	}
	return formatNumber(v.number, style), nil
}

// Brief writes v in about limit characters, and reports whether that is all of it.
func (v Value) Brief(style game.Style, limit int) (text string, whole bool) {
	if v.isShort() {
		return v.short.Brief(style, limit)
	}
	text = formatNumber(v.number, style)
	characters := []rune(text)
	switch {
	case len(characters) <= limit:
		return text, true
	case style == game.LaTeX:
		return briefLaTeX(text, limit), false
	case style == game.ASCII:
		return string(characters[:max(limit, 0)]) + "...", false
	}
	return string(characters[:max(limit, 0)]) + "…", false
}

// briefLaTeX keeps whole terms, so that the braces still balance.
func briefLaTeX(text string, limit int) string {
	depth, end := 0, 0
	for i := range max(limit, 0) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		case '+', '-':
			if depth == 0 {
				end = i + 1
			}
		}
	}
	return text[:end] + `\cdots`
}

func formatNumber(x surreal.Number, style game.Style) string {
	switch style {
	case game.Unicode:
		return x.Unicode()
	case game.LaTeX:
		return x.LaTeX()
	default:
		return x.String()
	}
}
