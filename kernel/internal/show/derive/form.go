// Package derive works values out by Conway's definitions, one level at a time,
// from the forms in which they were typed. Package narrate puts it into words.
package derive

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/value"
)

// A Shape says where the options of a form come from.
type Shape uint8

// The shapes.
const (
	Simplest Shape = iota // the canonical form, or the highest cuts of an endless stalk
	Bracket               // as typed
	Sum
	Negative
	Product
)

// A Form is a game with its options, before anything is simplified.
type Form struct {
	Shape    Shape
	Value    value.Value
	Operands []*Form // of a sum, a negative or a product
	typed    Sides   // of a bracket
}

// Of returns the simplest form of v.
func Of(v value.Value) *Form { return &Form{Value: v} }

// Typed returns the form of a text. That of a comparison has only its operands.
func Typed(o notation.Outline) *Form {
	f := &Form{Value: o.Value}
	switch o.Shape {
	case "+":
		f.Shape = Sum
	case "−":
		f.Shape = Negative
	case "×":
		f.Shape = Product
	case "{":
		f.Shape = Bracket
		for side, s := range o.Sides {
			f.typed[side] = typedSide(s)
		}
	}
	for i, operand := range o.Operands {
		if f.Shape == Sum && i > 0 {
			f.Operands = append(f.Operands, Typed(operand))
		} else {
			f.Operands = append(f.Operands, typedOperand(operand))
		}
	}
	return f
}

// typedOperand is [Typed] for a part of a larger text, where −1 is just a number.
func typedOperand(o notation.Outline) *Form {
	if o.Shape == "−" && o.Operands[0].Shape == "" {
		return Of(o.Value)
	}
	return Typed(o)
}

func typedSide(s notation.OutlineSide) []List {
	forms := make([]*Form, len(s.Options))
	lists := make([]List, len(s.Options))
	for i, option := range s.Options {
		forms[i] = typedOperand(option).Settled()
		lists[i] = only(forms[i])
	}
	if s.Endless {
		return []List{continued(forms)}
	}
	return lists
}

// IsOperation reports whether f is a sum, a negative or a product.
func (f *Form) IsOperation() bool { return f.Shape != Simplest && f.Shape != Bracket }

// Settled returns f with an operation worked out. A bracket stays as it is.
func (f *Form) Settled() *Form {
	if f.IsOperation() {
		return Of(f.Value)
	}
	return f
}

// Parts returns the games that stand side by side in f.
func (f *Form) Parts() []*Form {
	switch f.Shape {
	case Sum:
		var parts []*Form
		for _, operand := range f.Operands {
			parts = append(parts, operand.Parts()...)
		}
		return parts
	case Negative:
		parts := f.Operands[0].Parts()
		for i, part := range parts {
			parts[i] = part.Mirrored()
		}
		return parts
	}
	return []*Form{f.Settled()}
}

// Mirrored returns f with the players' roles swapped throughout.
func (f *Form) Mirrored() *Form {
	if f.Shape != Bracket {
		return Of(f.Value.Neg())
	}
	m := &Form{Shape: Bracket, Value: f.Value.Neg()}
	for side, lists := range f.typed {
		for _, l := range lists {
			m.typed[1-side] = append(m.typed[1-side], l.mapped(func(_ context.Context, option *Form) (*Form, error) { return option.Mirrored(), nil }))
		}
	}
	return m
}

// mostLetters is the longest that a name is written.
const mostLetters = 120

// Name writes f as it was typed, shortened if it is long.
func (f *Form) Name(ctx context.Context) string {
	var text strings.Builder
	f.write(ctx, &text)
	if letters := []rune(text.String()); len(letters) > mostLetters {
		return string(letters[:mostLetters]) + "…"
	}
	return text.String()
}

func (f *Form) write(ctx context.Context, text *strings.Builder) {
	if text.Len() > 4*mostLetters {
		return
	}
	switch f.Shape {
	case Simplest:
		name, _ := f.Value.Brief(game.Unicode, 80)
		text.WriteString(name)
	case Bracket:
		text.WriteString(f.typed.Name(ctx))
	case Negative:
		text.WriteString("−" + f.Operands[0].enclosed(ctx, true))
	case Product:
		text.WriteString(f.Operands[0].enclosed(ctx, true) + " × " + f.Operands[1].enclosed(ctx, true))
	case Sum:
		for i, part := range f.Operands[:min(len(f.Operands), mostLetters)] {
			switch {
			case i > 0 && part.Shape == Negative:
				text.WriteString(" − " + part.Operands[0].enclosed(ctx, true))
			case i > 0:
				text.WriteString(" + " + part.enclosed(ctx, true))
			default:
				text.WriteString(part.enclosed(ctx, false))
			}
		}
	}
}

// enclosed names an operand, in parentheses if it has several terms, or a sign that would follow another.
func (f *Form) enclosed(ctx context.Context, afterSign bool) string {
	name := f.Name(ctx)
	several := f.Shape == Sum || f.Shape == Simplest && f.Value.IsNumber() && strings.Contains(name, " ")
	if several || afterSign && (strings.HasPrefix(name, "−") || strings.HasPrefix(name, "±")) {
		return "(" + name + ")"
	}
	return name
}

// A Fault is why a form is not well formed: its left option Left is not below its
// right option Right. It may lie deep inside the form that was asked about.
type Fault struct{ In, Left, Right *Form }

// Fault checks Conway's first rule. It returns nil if f and all its options keep it.
func (f *Form) Fault(ctx context.Context) (*Fault, error) {
	if f.Shape != Bracket && f.Value.IsNumber() {
		return nil, nil
	}
	sides, err := f.Options(ctx)
	if err != nil {
		return nil, err
	}
	lefts, rights, err := sides.First(ctx)
	if err != nil {
		return nil, err
	}
	for _, option := range slices.Concat(lefts, rights) {
		if fault, err := option.Fault(ctx); fault != nil || err != nil {
			return fault, err
		}
	}
	for _, left := range lefts {
		for _, right := range rights {
			if crossed, err := atMost(ctx, right, left); crossed || err != nil {
				return &Fault{f, left, right}, err
			}
		}
	}
	return nil, nil
}

// isWellFormed is false also where that cannot be told.
func (f *Form) isWellFormed(ctx context.Context) bool {
	if !f.Value.IsNumber() {
		return false
	}
	fault, err := f.Fault(ctx)
	return fault == nil && err == nil
}

// ErrUnlisted is the error for a form whose options are too many, or out of reach.
var ErrUnlisted = errors.New("the options cannot be listed")

// unlisted turns a refusal of the engine's into ErrUnlisted: the value is known, and only its working is not.
func unlisted(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return ErrUnlisted
}
