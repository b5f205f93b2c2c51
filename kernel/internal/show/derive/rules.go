package derive

import (
	"context"
	"slices"

	"hackenbush/engine/value"
)

// Inputs returns the forms to which the rule of an operation is applied: its
// operands, worked out. Among games that are not numbers a product depends on the
// form, and the engine's is that of the simplest forms.
func (f *Form) Inputs(ctx context.Context) []*Form {
	inputs := make([]*Form, len(f.Operands))
	for i, operand := range f.Operands {
		inputs[i] = operand.Settled()
	}
	if f.Shape == Product && (!inputs[0].isWellFormed(ctx) || !inputs[1].isWellFormed(ctx)) {
		return []*Form{Of(inputs[0].Value), Of(inputs[1].Value)}
	}
	return inputs
}

func (f *Form) ruleOptions(ctx context.Context) (sides Sides, err error) {
	if len(f.Operands) > mostOptions {
		return sides, ErrUnlisted
	}
	inputs := f.Inputs(ctx)
	options := make([]Sides, len(inputs))
	for i, input := range inputs {
		if options[i], err = input.Options(ctx); err != nil {
			return sides, err
		}
	}
	for side := range sides {
		switch f.Shape {
		case Negative:
			for _, l := range options[0][1-side] {
				sides[side] = append(sides[side], l.mapped(func(_ context.Context, x *Form) (*Form, error) { return negative(x), nil }))
			}
		case Sum:
			for i := range inputs {
				for _, l := range options[i][side] {
					sides[side] = append(sides[side], l.mapped(func(ctx context.Context, x *Form) (*Form, error) {
						return SumOf(ctx, slices.Concat(inputs[:i], []*Form{x}, inputs[i+1:])...)
					}))
				}
			}
		case Product:
			for xSide, xLists := range options[0] {
				for _, xList := range xLists {
					for _, yList := range options[1][xSide^side] { // like sides make a left option
						sides[side] = append(sides[side], productOptions(inputs[0], inputs[1], xList, yList))
					}
				}
			}
		}
	}
	return sides, nil
}

// productOptions is x′y + xy′ − x′y′, which is xy − (x − x′)(y − y′). So of two
// endless lists it is enough to take the n-th terms together.
func productOptions(x, y *Form, xList, yList List) List {
	return List{xList.Endless || yList.Endless, max(xList.shown, yList.shown), func(ctx context.Context, n int) (*Form, error) {
		xOption, err := xList.At(ctx, n)
		if err != nil {
			return nil, err
		}
		yOption, err := yList.At(ctx, n)
		if err != nil {
			return nil, err
		}
		var products [3]*Form
		for i, pair := range [...][]*Form{{xOption, y}, {x, yOption}, {xOption, yOption}} {
			v, err := pair[0].Value.Mul(ctx, pair[1].Value)
			if err != nil {
				return nil, unlisted(ctx, err)
			}
			products[i] = &Form{Shape: Product, Value: v, Operands: pair}
		}
		return SumOf(ctx, products[0], products[1], negative(products[2]))
	}}
}

func negative(x *Form) *Form {
	return &Form{Shape: Negative, Value: x.Value.Neg(), Operands: []*Form{x}}
}

// SumOf stands forms side by side.
func SumOf(ctx context.Context, parts ...*Form) (*Form, error) {
	var total value.Value
	for _, part := range parts {
		var err error
		if total, err = total.Add(ctx, part.Value); err != nil {
			return nil, unlisted(ctx, err)
		}
	}
	return &Form{Shape: Sum, Value: total, Operands: parts}, nil
}

// Smaller returns the operations on which an option of the operation f rests: the
// option itself, or the three products in it.
func (f *Form) Smaller(option *Form) []*Form {
	if f.Shape != Product {
		return []*Form{option}
	}
	return []*Form{option.Operands[0], option.Operands[1], option.Operands[2].Operands[0]}
}
