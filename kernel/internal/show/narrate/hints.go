package narrate

import (
	"context"
	"fmt"
	"slices"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show/messages"
)

var (
	playHelp = map[game.Order]messages.Message{
		game.Greater: messages.GuessLow, game.Less: messages.GuessHigh, game.Confused: messages.GuessConfused,
	}
	sizeHelp    = map[game.Order]messages.Message{game.Greater: messages.TooLow, game.Less: messages.TooHigh}
	mistakeHelp = map[explain.Mistake]messages.Message{
		explain.Averaged: messages.Averaged, explain.NotSimplest: messages.NotSimplest, explain.Counted: messages.Counted,
		explain.NotShort: messages.NotShort, explain.NotANumber: messages.NotANumber,
	}
)

// CheckMeasure judges a guess at a measure, such as a temperature, that comes to want.
func (n Narrator) CheckMeasure(ctx context.Context, measure messages.Measure, want, guess value.Value) (Verdict, error) {
	order, err := want.Compare(ctx, guess)
	if err != nil || order == game.Equal {
		return n.verdict(err == nil, n.say(measure.Confirmed, guess)), err
	}
	if help, ordered := sizeHelp[order]; ordered {
		return n.verdict(false, n.say(help), n.say(measure.Hint)), nil
	}
	return n.verdict(false, n.say(measure.Hint)), nil
}

// Compared judges a guess by how the value compares with it, and by nothing else.
func (n Narrator) Compared(order game.Order, guess fmt.Stringer) Verdict {
	if order == game.Equal {
		return n.verdict(true, n.say(messages.Confirmed, guess))
	}
	if help, ordered := sizeHelp[order]; ordered {
		return n.Wrong(help)
	}
	return n.Wrong(messages.NotComparable)
}

// CheckValue judges a guess at the value of p. If p was typed as a bracket,
// typed is its explanation, which knows the options as they were written.
func (n Narrator) CheckValue(ctx context.Context, p position.Position, typed *explain.Step, guess value.Value) (Verdict, error) {
	order, mistake, err := explain.CheckValue(ctx, n.Solver, p, guess)
	if err != nil || order == game.Equal {
		return n.verdict(err == nil, n.say(messages.Confirmed, guess)), err
	}
	direction := playHelp[order]
	var step explain.Step
	switch v, bare := p.Bare(); {
	case typed != nil:
		step, mistake = *typed, typed.Mistake(guess)
	case bare: // its canonical options are not what the learner was looking at
		step, mistake = explain.Step{Value: v}, explain.Unknown
		if help, ordered := sizeHelp[order]; ordered {
			direction = help
		}
	default:
		if step, err = explain.Value(ctx, n.Solver, p); err != nil {
			return Verdict{}, err
		}
	}
	if help, ok := wrongKind(step, guess); ok {
		return n.Wrong(help), nil
	}
	help, known := mistakeHelp[mistake]
	if !known {
		help, known = nearMiss(ctx, p, step, guess)
	}
	if !known {
		return n.Wrong(direction), nil
	}
	return n.verdict(false, n.say(help), n.say(direction)), nil
}

// wrongKind helps with nimbers and switches, for which "too high" and "too low" would mislead.
func wrongKind(step explain.Step, guess value.Value) (messages.Message, bool) {
	size, isNimber := explain.Nimber(step.Value)
	guessed, guessedNimber := explain.Nimber(guess)
	switch impartial := isNimber && (size > 0 || step.Rule == explain.Mex); {
	case impartial && !guessedNimber:
		return messages.NotANimber, true
	case impartial && len(step.Parts) > 1 && guessed == plainSum(step.Parts):
		return messages.AddedHeaps, true
	case impartial:
		return messages.OtherNimber, true
	}
	g, short := step.Value.Game()
	return messages.Hot, short && guess.IsNumber() && g.LeftStop() != g.RightStop()
}

// plainSum adds the sizes of the parts' Nim heaps as if they were numbers.
func plainSum(parts []explain.Part) (sum uint64) {
	for _, part := range parts {
		size, _ := explain.Nimber(part.Value)
		sum += size
	}
	return sum
}

// nearMiss helps with a guess that is a best option, is infinitely close, or halves sticks above ω.
func nearMiss(ctx context.Context, p position.Position, step explain.Step, guess value.Value) (messages.Message, bool) {
	if step.Rule == explain.Simplicity && slices.Contains(slices.Concat(step.Black.Best(), step.Red.Best()), guess) {
		return messages.OnBound, true
	}
	gap, err := step.Value.Sub(ctx, guess)
	if err != nil { // such as ω less ∗
		return "", false
	}
	if isInfinitesimal(gap) {
		return messages.NearlyThere, true
	}
	_, realValue := step.Value.Rat()
	fraction, realGap := gap.Rat()
	endless := slices.ContainsFunc(p.Terms(), func(t position.Term) bool { _, ok := t.(position.Endless); return ok })
	return messages.HalvedPastOmega, endless && !realValue && realGap && !fraction.IsInt()
}

func isInfinitesimal(v value.Value) bool {
	if g, short := v.Game(); short {
		return g.IsInfinitesimal()
	}
	x, _ := v.Surreal()
	terms := x.Terms()
	return len(terms) > 0 && terms[0].Exponent.Sign() < 0
}
