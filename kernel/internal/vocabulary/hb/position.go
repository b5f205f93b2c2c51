package hb

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/loopy"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
)

// A Position is anything with a value: a figure, heaps, a sum, a game of your
// own, or a Game. As a cell's result it shows as a picture.
type Position interface {
	// String returns the position as text.
	String() string
	// Library returns the position as the type of package hackenbush/engine/position.
	Library() position.Position
	bundle() (mime.Bundle, error)
}

// terms is every Position but a bare Game.
type terms struct{ p position.Position }

func (t terms) String() string               { return t.p.String() }
func (t terms) Library() position.Position   { return t.p }
func (t terms) MarshalJSON() ([]byte, error) { return t.p.MarshalJSON() }

func wrap(p position.Position) Position { return terms{p} }

func wrapFigure(f hackenbush.Figure) Position { return wrap(position.Of(position.Figure{Figure: f})) }

func unwrap(p Position) position.Position {
	if p == nil {
		failf(`this Position is nil: give it a figure first, such as Stalk(Black, Red) or Fig("lr")`)
	}
	return p.Library()
}

// A Game is an exact value: a number such as 1/4, a short game such as * or
// {1|0}, or a surreal number such as ω. Equal values are ==, and the zero Game
// is 0. A Game is a Position too.
type Game struct{ v value.Value }

// String returns the value in plain notation, such as 1/4 or ^*.
func (g Game) String() string { return g.v.String() }

// Library returns the value as a position of package hackenbush/engine/position.
func (g Game) Library() position.Position { return position.Of(position.Value{Value: g.v}) }

// LibraryValue returns the value as the type of package hackenbush/engine/value.
func (g Game) LibraryValue() value.Value { return g.v }

// MarshalText writes the whole value in plain notation, for encoding/json and its like.
func (g Game) MarshalText() ([]byte, error) {
	text, err := g.v.Format(cell().Context, game.ASCII)
	return []byte(text), err
}

// UnmarshalText reads value notation.
func (g *Game) UnmarshalText(text []byte) error {
	v, err := notation.Value(cell().Context, string(text))
	if err == nil {
		g.v = v
	}
	return err
}

// FromLibrary turns a figure, heaps, a position or a value from the packages
// under hackenbush/engine into a Position. The method Library goes the other way.
func FromLibrary(x any) Position {
	p, ok := fromLibrary(x)
	if !ok {
		failf("FromLibrary takes a figure, heaps, a position or a value from the engine's packages")
	}
	return p
}

func fromLibrary(x any) (Position, bool) {
	switch x := x.(type) {
	case Position:
		return x, true
	case position.Position:
		return wrap(x), true
	case position.Term:
		return wrap(position.Of(x)), true
	case hackenbush.Figure:
		return wrapFigure(x), true
	case heap.Heaps:
		return wrap(position.Of(position.Heaps{Heaps: x})), true
	case loopy.Value:
		return LoopyGame{x}, true
	case value.Value:
		return Game{x}, true
	case game.Game:
		return Game{value.OfGame(x)}, true
	case dyadic.Number:
		return Game{value.OfGame(game.Number(x))}, true
	case surreal.Number:
		return Game{value.OfSurreal(x)}, true
	}
	return nil, false
}

// asPosition accepts a Position or a string of value notation.
func asPosition(x any) Position { return must(readPosition(x)) }

func readPosition(x any) (Position, error) {
	if p, ok := fromLibrary(x); ok {
		return p, nil
	}
	switch v := reflect.ValueOf(x); {
	case x == nil:
		return nil, errors.New(`this is nil: give a position such as Fig("lr"), or a value such as "1/2"`)
	case v.Type() == reflect.TypeFor[Sketchpad]():
		return nil, errors.New("this is a sketch: for the figure that is drawn in it, write .Figure() after its name")
	case v.Kind() == reflect.String:
		return readValue(v.String())
	case v.CanInt(), v.CanUint(), v.CanFloat():
		return nil, fmt.Errorf(`%v is a Go number, which may have been rounded: write the value in quotes, as in "%[1]v", or use Int(n) or Frac(m, n)`, x)
	}
	return nil, errors.New(`expected a position such as Fig("lr"), or a value in quotes such as "1/2"`)
}

func readValue(text string) (Position, error) {
	v, err := notation.Value(cell().Context, text)
	if g, isLoopy := readLoopy(text, err); isLoopy {
		return g, nil
	}
	if _, misread := errors.AsType[*notation.Error](err); misread {
		if _, figureErr := position.Parse(notation.WithNotes(cell().Context, nil), text); figureErr == nil && strings.TrimSpace(text) != "" {
			return nil, fmt.Errorf("%.40q is a figure, not a value: write Fig(%.40q)", text, text)
		}
	}
	return Game{v}, pointed(err)
}

// pointed adds the lines that show where in a string its error is.
func pointed(err error) error {
	var fault interface{ Caret() string }
	if !errors.As(err, &fault) {
		return err
	}
	return fmt.Errorf("%w\n    %s", err, strings.ReplaceAll(fault.Caret(), "\n", "\n    "))
}

// RulesetOfAny is the compiled half of Ruleset, which cells instantiate from source.
//
//cells:hidden
func RulesetOfAny(start any, black, red func(any) []any) Position {
	return wrap(position.Ruleset(start, black, red))
}
