package narrate

import (
	"cmp"
	"context"
	"slices"

	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
)

// Difference returns the parts of x beside the negatives of the parts of y. Parts that are plain 0 are dropped.
func Difference(ctx context.Context, x, y *derive.Form) (*derive.Form, error) {
	parts := x.Parts()
	for _, part := range y.Parts() {
		parts = append(parts, part.Mirrored())
	}
	return derive.SumOf(ctx, slices.DeleteFunc(parts, func(f *derive.Form) bool { return f.Shape == derive.Simplest && f.Value == value.Value{} })...)
}

// ProofOfParts proves who wins a sum of forms. Finite stalks are played stick by
// stick; typed brackets and endless numbers are played by their options.
func (n Narrator) ProofOfParts(ctx context.Context, sum *derive.Form) (mime.Bundle, error) {
	if !hasEndlessPart(sum) && !slices.ContainsFunc(sum.Operands, func(f *derive.Form) bool { return f.Shape == derive.Bracket }) {
		return n.Proof(ctx, Stalks(sum))
	}
	var s sheet
	err := n.duel(ctx, &s, sum)
	return n.bundle(&s), err
}

// ProofOfComparison settles a comparison by playing gap, the difference of its sides.
func (n Narrator) ProofOfComparison(ctx context.Context, x *derive.Form, sign string, y, gap *derive.Form) (mime.Bundle, error) {
	play, err := n.ProofOfParts(ctx, gap)
	if err != nil {
		return nil, err
	}
	forth, back := gap.WinsSecond(derive.Right), gap.WinsSecond(derive.Left)
	if relations[sign].reversed {
		forth, back = back, forth
	}
	var s sheet
	s.paragraph(n.say(messages.PlayTheGap, cmp.Or(gap.Name(ctx), "0")))
	s.html.WriteString(play[mime.HTML])
	s.line(play[mime.Text])
	s.heading(n.say(verdictOn(relations[sign].holds(forth, back)), x.Name(ctx)+" "+sign+" "+y.Name(ctx)))
	return n.bundle(&s), nil
}

// Stalks returns the parts of a sum as a position: each as its stalk, or else as its bare value.
func Stalks(sum *derive.Form) position.Position {
	parts := make([]position.Position, len(sum.Operands))
	for i, f := range sum.Operands {
		var ok bool
		if parts[i], ok = StalkOf(f.Value); !ok {
			parts[i] = position.Of(position.Value{Value: f.Value})
		}
	}
	return position.Sum(parts...)
}

// endlessSum returns p as a sum of numbers, if it has an endless part and the others are stalks or numbers.
func endlessSum(ctx context.Context, p position.Position) (*derive.Form, bool) {
	if !slices.ContainsFunc(p.Terms(), func(t position.Term) bool {
		v, bare := t.(position.Value)
		_, short := v.Game()
		_, endless := t.(position.Endless)
		return endless || bare && !short
	}) {
		return nil, false
	}
	var parts []*derive.Form
	for _, term := range p.Terms() {
		signs, err := position.Of(term).Signs()
		if err != nil {
			return nil, false
		}
		x, err := signs.Number()
		if err != nil {
			return nil, false
		}
		parts = append(parts, derive.Of(value.OfSurreal(x)))
	}
	sum, err := derive.SumOf(ctx, parts...)
	return sum, err == nil && hasEndlessPart(sum)
}

// duel proves the outcome of a sum of forms, with each player starting.
func (n Narrator) duel(ctx context.Context, s *sheet, sum *derive.Form) error {
	rounds := deepestStep
	if hasEndlessPart(sum) {
		rounds = 1 // later rounds are more of the same
	}
	return n.work(ctx, s, rounds, func(w *working) error {
		if err := w.beside(sum.Operands, []string{"+"}, func() error { w.s.line(w.name(sum)); return nil }); err != nil {
			return err
		}
		for side := range derive.Players {
			if err := w.orUnlisted(w.starting(sum, side)); err != nil {
				return err
			}
		}
		if hasEndlessPart(sum) {
			w.s.paragraph(w.say(messages.EveryPlayEnds))
		}
		word, meaning := w.Language.Outcome(sum.Value.Outcome())
		w.s.heading(w.say(messages.OutcomeIs, word, meaning))
		w.cut = false // each line of play says so itself
		return nil
	})
}

func (w *working) starting(sum *derive.Form, side int) error {
	starter := derive.Players[side]
	w.s.depth++
	defer func() { w.s.depth-- }()
	heading := func(m messages.Message) {
		w.s.depth--
		w.s.heading(w.say(m, starter, starter.Opposite()))
		w.s.depth++
	}
	if !sum.WinsSecond(1 - side) {
		heading(messages.StarterWins)
		return w.answer("", sum, side)
	}
	if moves, err := sum.Moves(w.ctx, side); err == nil && len(moves) == 0 {
		heading(messages.StarterStuck)
		return nil
	}
	heading(messages.StarterLoses)
	return w.openings(sum, side)
}

func (w *working) moved(side int, m derive.Move) string {
	return w.say(messages.MovesFrom, derive.Players[side], w.name(m.From), w.name(m.To))
}

// openings meets each move of the side that loses.
func (w *working) openings(sum *derive.Form, loser int) error {
	moves, err := sum.Moves(w.ctx, loser)
	for _, m := range moves[:min(len(moves), 2*mostCards)] {
		if err := w.orUnlisted(w.answer(w.moved(loser, m)+"; ", m.After, 1-loser)); err != nil {
			return err
		}
		if m.GoesOn {
			w.s.paragraph(w.say(messages.EachIsMet, derive.Players[1-loser]))
		}
	}
	if more := len(moves) - 2*mostCards; more > 0 {
		w.s.paragraph(w.say(messages.MoreOpenings, more))
	}
	return err
}

// answer makes a winning move, and lets the rest of the play unfold.
func (w *working) answer(before string, sum *derive.Form, winner int) error {
	m, err := sum.WinningMove(w.ctx, winner)
	if err != nil {
		return err
	}
	claim, loser := before+w.moved(winner, m)+". ", derive.Players[1-winner]
	if len(m.After.Operands) == 0 {
		claim += w.say(messages.NothingLeft)
	} else {
		claim += w.say(messages.ThatLeaves, w.name(m.After))
	}
	replies, err := m.After.Moves(w.ctx, 1-winner)
	switch {
	case err == nil && len(replies) == 0:
		claim += " " + w.say(messages.Stuck, loser)
	case w.depth == 0:
		claim += " " + w.say(messages.LeavesWorth, m.After.Value, loser, loser.Opposite())
	default:
		return w.step(claim, false, func() error {
			if err := w.beside(m.After.Operands, []string{"+"}, func() error { return nil }); err != nil {
				return err
			}
			return w.openings(m.After, 1-winner)
		})
	}
	w.s.element("div", "margin:4px 0 4px 1em;display:list-item", claim)
	return nil
}
