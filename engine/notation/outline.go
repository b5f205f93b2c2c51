package notation

import (
	"context"
	"slices"

	"hackenbush/engine/value"
)

// An Outline is a text as it was typed, with the value of each part, for those
// who want to show the working. What is none of the shapes below has only a value.
type Outline struct {
	// Shape is "+" for a sum, in which a subtracted part is a negative; "−" for
	// a negative; "×" for a product of two; "{" for a bracket; and one of
	// = ≠ < > ≤ ≥ ≰ ≱ ∥ for a comparison, which has no value. Later releases may add shapes.
	Shape    string
	Value    value.Value
	Operands []Outline
	Sides    [2]OutlineSide // of a bracket: left, then right
}

// An OutlineSide is one player's options. Of an endless list it has the terms
// that were written, from the first on.
type OutlineSide struct {
	Options []Outline
	Endless bool
}

// ReadOutline reads a value or a comparison. Parts nested more than 100 deep have only their values.
func ReadOutline(ctx context.Context, text string, names Names) (o Outline, err error) {
	const deepest = 100
	p := newParser(ctx, text, names)
	defer p.catch(&err)
	e, x := evaluator{ctx}, ungrouped(p.whole())
	if c, ok := x.(*comparison); ok {
		return Outline{Shape: string(c.relation), Operands: []Outline{e.outline(c.left, deepest), e.outline(c.right, deepest)}}, nil
	}
	return e.outline(x, deepest), nil
}

func (e evaluator) outline(x expr, depth int) Outline {
	if depth > 0 {
		switch x := ungrouped(x).(type) {
		case *bracket:
			return e.bracketOutline(x, depth-1)
		case *chain:
			return e.chainOutline(x, depth-1)
		case *prefixed:
			if x.operator == minus {
				return e.outline(x.operand, depth-1).negative()
			}
		}
	}
	return Outline{Value: e.value(x)}
}

func (o Outline) negative() Outline {
	return Outline{Shape: string(minus), Value: o.Value.Neg(), Operands: []Outline{o}}
}

func (e evaluator) bracketOutline(x *bracket, depth int) Outline {
	o := Outline{Shape: "{"}
	var values [2]value.Side
	for i, s := range [...]side{x.left, x.right} {
		o.Sides[i].Endless, values[i].Endless = s.isEndless(), s.isEndless()
		for _, option := range s.options {
			o.Sides[i].Options = append(o.Sides[i].Options, e.outline(option, depth))
		}
		if s.dotsBefore {
			slices.Reverse(o.Sides[i].Options)
		}
		for _, option := range o.Sides[i].Options {
			values[i].Options = append(values[i].Options, option.Value)
		}
	}
	var err error
	o.Value, err = value.EndlessBracket(e.ctx, values[0], values[1])
	e.check(x, err)
	return o
}

func (e evaluator) chainOutline(x *chain, depth int) Outline {
	o := e.outline(x.first, depth)
	for i, l := range x.links {
		var err error
		switch l.operator {
		case plus, minus:
			part := e.outline(l.operand, depth)
			if l.operator == minus {
				part = part.negative()
			} else if part.Shape == string(minus) && part.Operands[0].Shape == "" {
				part = Outline{Value: part.Value} // to tell 2 + (−1) from 2 − 1
			}
			if i == 0 || o.Shape != string(plus) {
				o = Outline{Shape: string(plus), Value: o.Value, Operands: []Outline{o}}
			}
			o.Operands = append(o.Operands, part)
			o.Value, err = o.Value.Add(e.ctx, part.Value)
		case times, dot:
			factor := e.outline(l.operand, depth)
			if len(x.links)-i > depth {
				o = Outline{Value: o.Value}
			}
			o = Outline{Shape: string(times), Value: o.Value, Operands: []Outline{o, factor}}
			o.Value, err = e.link(o.Value, link{l.spot, l.operator, &named{spot: l.spot, value: factor.Value}})
		default:
			o = Outline{Value: o.Value}
			o.Value, err = e.link(o.Value, l)
		}
		e.check(l, err)
	}
	return o
}
