package narrate

import (
	"context"
	"slices"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
)

// relations says how each relation rests on x ≤ y and y ≤ x.
var relations = map[string]struct {
	reversed, both bool
	meaning        messages.Message
	holds          func(forth, back bool) bool
}{
	"≤": {false, false, messages.MeansOne, func(forth, _ bool) bool { return forth }},
	"≥": {true, false, messages.MeansOne, func(forth, _ bool) bool { return forth }},
	"≰": {false, false, messages.MeansNot, func(forth, _ bool) bool { return !forth }},
	"≱": {true, false, messages.MeansNot, func(forth, _ bool) bool { return !forth }},
	"<": {false, true, messages.MeansStrictly, func(forth, back bool) bool { return forth && !back }},
	">": {true, true, messages.MeansStrictly, func(forth, back bool) bool { return forth && !back }},
	"=": {false, true, messages.MeansBoth, func(forth, back bool) bool { return forth && back }},
	"≠": {false, true, messages.MeansNotBoth, func(forth, back bool) bool { return !forth || !back }},
	"∥": {false, true, messages.MeansNeither, func(forth, back bool) bool { return !forth && !back }},
}

// IsRelation reports whether a shape of package notation's outlines is a comparison.
func IsRelation(shape string) bool { return relations[shape].holds != nil }

// Comparison unfolds the definition of a relation between two forms.
func (n Narrator) Comparison(ctx context.Context, x *derive.Form, relation string, y *derive.Form) (mime.Bundle, error) {
	var s sheet
	depth := deepestStep
	if hasEndlessPart(&derive.Form{Operands: []*derive.Form{x, y}}) {
		depth = 2 // below that the steps are about finite numbers
	}
	err := n.work(ctx, &s, depth, func(w *working) error { return w.comparison(x, relation, y) })
	if gap, errGap := Difference(ctx, x, y); err == nil && errGap == nil && hasEndlessPart(gap) {
		err = s.fold(n.say(messages.ByPlay), true, func() error {
			s.paragraph(n.say(messages.PlayTheGap, gap.Name(ctx)))
			return n.duel(ctx, &s, gap)
		})
	}
	return n.bundle(&s), err
}

func (w *working) comparison(x *derive.Form, sign string, y *derive.Form) error {
	relation, claim := relations[sign], w.name(x)+" "+sign+" "+w.name(y)
	if relation.reversed {
		x, y = y, x
	}
	forth, err := derive.Ask(w.ctx, x, y)
	if err != nil {
		return err
	}
	back, err := derive.Ask(w.ctx, y, x)
	if err != nil {
		return err
	}
	w.s.heading(w.say(verdictOn(relation.holds(forth.Holds, back.Holds)), claim))
	if sign != "≤" {
		w.s.paragraph(w.say(relation.meaning, claim, w.inequality(forth), w.inequality(back)))
	}
	w.s.paragraph(w.say(messages.OrderRule))
	if err := w.operandsFirst(x, y); err != nil {
		return err
	}
	if !relation.both {
		return w.reason(forth)
	}
	for _, q := range []derive.Question{forth, back} {
		w.s.heading(w.asked(q))
		if err := w.orUnlisted(w.reason(q)); err != nil {
			return err
		}
	}
	return nil
}

func verdictOn(holds bool) messages.Message {
	if holds {
		return messages.ClaimIsTrue
	}
	return messages.ClaimIsFalse
}

func (w *working) inequality(q derive.Question) string { return w.name(q.X) + " ≤ " + w.name(q.Y) }

func (w *working) asked(q derive.Question) string {
	if q.Holds {
		return w.say(messages.AskYes, w.inequality(q))
	}
	return w.say(messages.AskNo, w.inequality(q))
}

// reason writes why x ≤ y holds, or which option refutes it.
func (w *working) reason(q derive.Question) error {
	r, err := q.Reason(w.ctx)
	if err != nil {
		return err
	}
	forms, sign := []*derive.Form{q.X, q.Y}, "≰"
	if q.Holds {
		sign = "≤"
	}
	if err := w.beside(forms, []string{sign}, func() error { w.here(forms, []derive.Sides{r.X, r.Y}); return nil }); err != nil {
		return err
	}
	for side, checks := range r.Checks {
		if q.Holds && len(checks) == 0 {
			w.s.paragraph(w.say(messages.NoOptionOn[side], w.name(forms[side])))
		}
		for _, c := range checks {
			claim := w.say(messages.HasOptionOn[side], w.name(forms[side]), w.name(c.Option)) + " " + w.asked(c.Question)
			if err := w.step(claim, true, func() error { return w.reasonOrReflexive(c.Question) }); err != nil {
				return err
			}
			if !q.Holds {
				w.s.paragraph(w.say(messages.RefutedBy[side], w.name(c.Option), w.inequality(q)))
				return nil
			}
			if c.GoesOn {
				w.s.paragraph(w.say(messages.AndSoOn))
			}
		}
	}
	if q.Holds {
		w.s.paragraph(w.say(messages.Unrefuted, w.inequality(q)))
	} else {
		w.s.paragraph(w.say(messages.RefutedFarOn))
	}
	return nil
}

// reasonOrReflexive spares the reader the long proof of 1000 ≤ 1000.
func (w *working) reasonOrReflexive(q derive.Question) error {
	const lastSpelledOut = 4
	if q.X.Shape == derive.Simplest && q.Y.Shape == derive.Simplest && q.X.Value == q.Y.Value {
		if signs, err := q.X.Value.Signs(); err == nil && len(signs.Prefix(lastSpelledOut+1)) > lastSpelledOut {
			w.s.paragraph(w.say(messages.Reflexive))
			return nil
		}
	}
	return w.reason(q)
}

// formFacts says whether a typed bracket keeps Conway's first rule, and why it equals its simplest form.
func (w *working) formFacts(f *derive.Form) error {
	fault, err := f.Fault(w.ctx)
	if err != nil {
		return err
	}
	if fault != nil {
		err = w.fault(f, fault)
	} else {
		err = w.quietly(w.say(messages.IsWellFormed, w.name(f)), func() error { return w.pairs(f) })
	}
	if err != nil {
		return err
	}
	simplest := derive.Of(f.Value)
	sides, err := simplest.Options(w.ctx)
	if err != nil || sides.Name(w.ctx) == w.name(f) {
		return err
	}
	return w.quietly(w.say(messages.WhyEqual, w.name(f), equal(w.name(simplest), sides.Name(w.ctx))), func() error { return w.comparison(f, "=", simplest) })
}

// quietly is a step that plain text leaves out, claim and all.
func (w *working) quietly(claim string, reason func() error) error {
	return w.s.fold(claim, false, func() error { return w.orUnlisted(reason()) })
}

func (w *working) fault(f *derive.Form, fault *derive.Fault) error {
	if fault.In != f {
		w.s.paragraph(w.say(messages.IllWithin, w.name(f), w.name(fault.In)))
	}
	q := derive.Question{X: fault.Right, Y: fault.Left, Holds: true}
	return w.step(w.say(messages.IllFormed, w.name(fault.In), w.name(fault.Left), w.name(fault.Right)), false, func() error { return w.reason(q) })
}

// pairs checks that no right option of a well-formed bracket is at most a left one.
func (w *working) pairs(f *derive.Form) error {
	sides, err := f.Options(w.ctx)
	if err != nil {
		return err
	}
	left, right, err := sides.First(w.ctx)
	if len(left)*len(right) == 0 {
		w.s.paragraph(w.say(messages.NoPairs))
	}
	for _, l := range left {
		for _, r := range right {
			q := derive.Question{X: r, Y: l}
			if err := w.step(w.asked(q), false, func() error { return w.reason(q) }); err != nil {
				return err
			}
		}
	}
	if len(left)*len(right) > 0 && sides.IsEndless() {
		w.s.paragraph(w.say(messages.AndSoOn))
	}
	return err
}

func hasEndlessPart(sum *derive.Form) bool {
	return slices.ContainsFunc(sum.Operands, func(part *derive.Form) bool {
		_, short := part.Value.Game()
		return !short
	})
}
