package narrate

import (
	"context"
	"slices"

	"hackenbush/engine/explain"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
)

var operationRules = map[derive.Shape]messages.Message{
	derive.Sum: messages.SumRule, derive.Negative: messages.NegativeRule, derive.Product: messages.ProductRule,
}

// Operation fills in Conway's rule for a sum, a negative or a product, and simplifies last.
func (n Narrator) Operation(ctx context.Context, f *derive.Form) (mime.Bundle, error) {
	var s sheet
	s.heading(equal(f.Name(ctx), written(f.Value)))
	s.paragraph(n.say(operationRules[f.Shape]))
	if err := n.work(ctx, &s, deepestStep, func(w *working) error { return w.operation(f, true) }); err != nil {
		return nil, err
	}
	sum, err := derive.SumOf(ctx, f.Parts()...)
	if err == nil && f.Shape == derive.Sum && hasEndlessPart(sum) {
		err = s.fold(n.say(messages.WhoWins), false, func() error { return n.duel(ctx, &s, sum) })
	}
	return n.bundle(&s), err
}

// operandsFirst works out the operands that are operations themselves.
func (w *working) operandsFirst(operands ...*derive.Form) error {
	for _, f := range operands[:min(len(operands), mostCards)] {
		if !f.IsOperation() || isNegative(f) && f.Operands[0].Shape == derive.Simplest {
			continue
		}
		err := w.step(w.say(messages.WorkFirst, w.worth(f)), false, func() error {
			w.s.paragraph(w.say(operationRules[f.Shape]))
			return w.operation(f, false)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *working) operation(f *derive.Form, top bool) error {
	if err := w.operandsFirst(f.Operands...); err != nil {
		return err
	}
	sides, err := f.Options(w.ctx)
	if err != nil {
		return err
	}
	if err := w.inputs(f); err != nil {
		return err
	}
	if len(sides[derive.Left])+len(sides[derive.Right]) == 0 {
		w.s.paragraph(w.say(messages.NoOptionsYet, w.name(f)+" = { | } = 0"))
		return nil
	}
	w.s.paragraph(w.say(messages.ByTheRule, w.name(f)+" = "+sides.Name(w.ctx)))
	if err := w.smaller(f, sides); err != nil {
		return err
	}
	return w.simplify(f, sides, top)
}

// inputs draws what an operation works on, with its result, and gives their options.
func (w *working) inputs(f *derive.Form) error {
	inputs := f.Inputs(w.ctx)
	options := make([]derive.Sides, len(inputs))
	for i, input := range inputs {
		var err error
		if options[i], err = input.Options(w.ctx); err != nil {
			return err
		}
	}
	if added := (&derive.Form{Shape: derive.Sum, Operands: inputs}); f.Shape == derive.Sum && slices.ContainsFunc(f.Operands[1:], isNegative) {
		w.s.paragraph(w.say(messages.Subtracting, equal(w.name(f), w.name(added))))
	}
	for i, operand := range f.Operands {
		if operand.Shape == derive.Bracket && inputs[i] != operand {
			w.s.paragraph(w.say(messages.SimplestFirst, w.worth(operand)))
		}
	}
	signs := map[derive.Shape][]string{
		derive.Sum: append(slices.Repeat([]string{"+"}, len(inputs)-1), "="), derive.Negative: {"→"}, derive.Product: {"×", "="},
	}[f.Shape]
	return w.beside(append(slices.Clip(inputs), f.Settled()), signs, func() error { w.here(inputs, options); return nil })
}

func isNegative(f *derive.Form) bool { return f.Shape == derive.Negative }

// smaller unfolds each smaller operation in the options of f, once.
func (w *working) smaller(f *derive.Form, sides derive.Sides) error {
	left, right, err := sides.First(w.ctx)
	seen := map[string]bool{}
	for _, option := range slices.Concat(left, right) {
		for _, g := range f.Smaller(option) {
			claim := w.worth(g)
			if f.Shape == derive.Negative {
				claim = "−(" + w.name(g.Operands[0]) + ") = " + written(g.Value)
			}
			if seen[claim] {
				continue
			}
			seen[claim] = true
			if err := w.step(claim, false, func() error { return w.operation(g, false) }); err != nil {
				return err
			}
		}
	}
	if f.Shape == derive.Product {
		for side, options := range [...][]*derive.Form{left, right} {
			for _, option := range options {
				terms := &derive.Form{Shape: derive.Sum, Value: option.Value, Operands: []*derive.Form{
					option.Operands[0].Settled(), option.Operands[1].Settled(),
					{Shape: derive.Negative, Operands: []*derive.Form{option.Operands[2].Operands[0].Settled()}},
				}}
				w.s.paragraph(w.say(messages.OptionsOn[side], w.worth(terms)))
			}
		}
	}
	return err
}

// simplify puts the values in, and finds the simplest form.
func (w *working) simplify(f *derive.Form, sides derive.Sides, top bool) error {
	settled, err := sides.Settled(w.ctx)
	if err != nil {
		return err
	}
	w.s.paragraph(w.say(messages.ThatIs, settled.Name(w.ctx)))
	if settled.IsEndless() {
		w.s.paragraph(w.say(messages.Endless, f.Value))
		return nil
	}
	left, right, err := settled.First(w.ctx)
	if err != nil {
		return err
	}
	var options [2]value.Side
	for side, forms := range [...][]*derive.Form{left, right} {
		for _, option := range forms {
			options[side].Options = append(options[side].Options, option.Value)
		}
	}
	step, err := explain.Bracket(w.ctx, options[derive.Left], options[derive.Right])
	if err != nil {
		return err
	}
	return w.rule(w.s, step, top)
}

// EndlessNumber explains a number that is no short game: its options, its size, and who wins.
func (n Narrator) EndlessNumber(ctx context.Context, v value.Value) (mime.Bundle, error) {
	var s sheet
	f := derive.Of(v)
	x, _ := v.Surreal()
	if x.IsEndless() {
		n.longDivision(&s, x)
	}
	err := n.work(ctx, &s, 1, func(w *working) error {
		sides, err := f.Options(ctx)
		if err != nil {
			return err
		}
		return w.beside([]*derive.Form{f}, nil, func() error {
			w.s.paragraph(n.say(messages.EndlessForm, w.name(f)+" = "+sides.Name(ctx)))
			return nil
		})
	})
	if err != nil {
		return nil, err
	}
	if signs, err := v.Signs(); err == nil && len(signs.String()) <= 200 {
		s.paragraph(n.say(messages.SignsAre, signs.String()))
	}
	switch size := x.Terms()[0].Exponent.Sign(); {
	case x.Sign() > 0 && size > 0:
		s.paragraph(n.say(messages.Infinite))
	case x.Sign() > 0 && size < 0:
		s.paragraph(n.say(messages.Infinitesimal))
	}
	_, meaning := n.Language.Outcome(v.Outcome())
	s.heading(n.say(messages.ValueIs, v, meaning))
	sum := &derive.Form{Shape: derive.Sum, Value: v, Operands: []*derive.Form{f}}
	err = s.fold(n.say(messages.WhoWins), false, func() error { return n.duel(ctx, &s, sum) })
	return n.bundle(&s), err
}

func (n Narrator) longDivision(s *sheet, x surreal.Number) {
	const shown = 3
	s.paragraph(n.say(messages.LongDivision, show.Shorten(x.Unicode(), 200)+" = "+show.Shorten(x.Series(), 200)))
	for range shown {
		term, err := x.FirstTerms(1)
		if err == nil {
			x, err = x.Sub(term)
		}
		if err != nil {
			return // a remainder past the limits is left out
		}
		s.element("div", "margin:2px 0 2px 1em", n.say(messages.TakeTerm, value.OfSurreal(term), value.OfSurreal(x)))
	}
}
