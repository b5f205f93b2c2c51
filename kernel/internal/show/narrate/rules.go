package narrate

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

// parts shows the independent pieces and how their values add up.
func (n Narrator) parts(s *sheet, step explain.Step) error {
	if len(step.Parts) == 0 {
		return nil
	}
	s.heading(n.say(messages.Parts))
	var terms []string
	var sizes []uint64
	for i, part := range step.Parts {
		if size, ok := explain.Nimber(part.Value); ok {
			sizes = append(sizes, size)
		}
		if i >= mostCards {
			continue
		}
		if err := n.card(s, card{position: part.Position, layout: plots.Arrange(part.Position), value: part.Value, caption: caption(part)}); err != nil {
			return err
		}
		term := written(part.Value)
		if i > 0 && strings.HasPrefix(term, "−") {
			term = "(" + term + ")"
		}
		terms = append(terms, term)
	}
	if len(step.Parts) > mostCards {
		terms = append(terms, "…")
	}
	sum := strings.Join(terms, " + ") + " = " + written(step.Value)
	if len(sizes) < len(step.Parts) || len(sizes) > mostCards || slices.Max(sizes) == 0 {
		s.paragraph(n.say(messages.PartsAdd, sum))
		return nil
	}
	s.paragraph(n.say(messages.NimSum, sum))
	nimSum(s, sizes)
	return nil
}

func caption(part explain.Part) string {
	if _, bare := part.Position.Bare(); bare {
		return ""
	}
	return show.Shorten(withoutGame(part.Position, part.Position.String()), 24)
}

// nimSum sets the sizes out in binary, as a sum is set out on paper.
func nimSum(s *sheet, sizes []uint64) {
	var total, all uint64
	for _, size := range sizes {
		total, all = total^size, all|size
	}
	row := func(sign string, size uint64) string {
		digits := strings.Split(fmt.Sprintf("%0*b", bits.Len64(all), size), "")
		return fmt.Sprintf("%s %*d   %s", sign, len(strconv.FormatUint(all, 10)), size, strings.Join(digits, " "))
	}
	rows := []string{row(" ", sizes[0])}
	for _, size := range sizes[1:] {
		rows = append(rows, row("+", size))
	}
	rows = append(rows, strings.Repeat("-", len(rows[0])), row("=", total))
	s.markup(`<pre style="margin:4px 0 4px 1em;line-height:1.3">%s</pre>`, show.Escape(strings.Join(rows, "\n")))
	for _, line := range rows {
		s.line("  " + line)
	}
}

// rule says how the options give the value. Only the top level gets a number line.
func (n Narrator) rule(s *sheet, step explain.Step, top bool) error {
	black, red := step.Black.Best(), step.Red.Best()
	equation := equation(writtenAll(black, ", "), writtenAll(red, ", "), step.Value)
	switch step.Rule {
	case explain.Unlisted:
		n.unlisted(s, step)
	case explain.NoMoves:
		s.paragraph(n.say(messages.NoMoves))
	case explain.Simplicity:
		return n.simplicity(s, step, equation, top)
	case explain.Fitting:
		s.paragraph(n.say(messages.Fitting, equation))
	case explain.Mex:
		var sizes []uint64
		for _, v := range black {
			size, _ := explain.Nimber(v)
			sizes = append(sizes, size)
		}
		slices.Sort(sizes)
		var nimbers []value.Value
		var names []string
		for _, size := range sizes {
			nimbers, names = append(nimbers, value.OfGame(game.Nimber(size))), append(names, strconv.FormatUint(size, 10))
		}
		mex, _ := explain.Nimber(step.Value)
		s.paragraph(n.say(messages.Mex, n.Language.List(names), mex, mexEquation(nimbers, step.Value)))
	case explain.Switch:
		if black[0] == red[0] {
			s.paragraph(n.say(messages.Tie, black[0], equation))
		} else {
			s.paragraph(n.say(messages.Switch, black[0], red[0], equation))
		}
	case explain.Canonical:
		n.canonical(s, step)
	}
	return nil
}

func mexEquation(options []value.Value, v value.Value) string {
	return equation(writtenAll(options, ", "), writtenAll(options, ", "), v)
}

func bracket(left, right string) string { return "{" + left + " | " + right + "}" }

// equation gives a form its value, unless the form is the value's own name.
func equation(left, right string, v value.Value) string {
	if form := bracket(left, right); form != written(v) {
		return form + " = " + written(v)
	}
	return written(v)
}

func (n Narrator) unlisted(s *sheet, step explain.Step) {
	if len(step.Parts) > 0 {
		return
	}
	s.paragraph(n.say(messages.Unlisted))
	if signs, err := step.Value.Signs(); err == nil && len(signs.String()) <= 200 && step.Value != (value.Value{}) {
		s.paragraph(n.say(messages.SignsAre, signs.String()))
	}
}

func (n Narrator) simplicity(s *sheet, step explain.Step, equation string, top bool) error {
	if step.Black.Endless || step.Red.Endless {
		s.paragraph(n.say(messages.Endless, step.Value))
		return nil
	}
	var above, below *value.Value
	switch black, red := step.Black.Best(), step.Red.Best(); {
	case len(red) == 0:
		above = &black[0]
		s.paragraph(n.say(messages.Above, *above, equation))
	case len(black) == 0:
		below = &red[0]
		s.paragraph(n.say(messages.Below, *below, equation))
	default:
		above, below = &black[0], &red[0]
		s.paragraph(n.say(messages.Between, *above, *below, equation) + n.notAverage(*above, *below, step.Value))
	}
	if !top {
		return nil
	}
	image, err := n.numberLine(above, below, step.Value, n.say(messages.NumberLine, equation))
	s.markup("%s", image)
	return err
}

// notAverage warns of the commonest mistake, where it would give another number.
func (n Narrator) notAverage(above, below, v value.Value) string {
	low, lowOK := above.Rat()
	high, highOK := below.Rat()
	x, ok := v.Rat()
	if !lowOK || !highOK || !ok {
		return ""
	}
	average := new(big.Rat).Add(low, high)
	if average.Quo(average, big.NewRat(2, 1)); average.Cmp(x) == 0 {
		return ""
	}
	return " " + n.say(messages.NotAverage, value.OfSurreal(surreal.FromRat(average)))
}

func (n Narrator) canonical(s *sheet, step explain.Step) {
	dominated := func(o explain.Option) bool { return !o.Best }
	if slices.ContainsFunc(slices.Concat(step.Black.Options, step.Red.Options), dominated) {
		s.paragraph(n.say(messages.Undominated, bracket(writtenAll(step.Black.Best(), ", "), writtenAll(step.Red.Best(), ", "))))
	}
	var said []string
	for _, option := range slices.Concat(shown(step.Black), shown(step.Red)) {
		r := option.Reversal
		if r == nil {
			continue
		}
		message := messages.Reverses
		if len(r.Leaves) == 0 {
			message = messages.ReversesOut
		}
		if text := n.say(message, option.Player, option.Value, option.Player.Opposite(), r.Answer, writtenAll(r.Leaves, ", ")); !slices.Contains(said, text) {
			said = append(said, text)
			s.paragraph(text)
		}
	}
	s.paragraph(n.say(messages.Canonical, equation(writtenAll(step.Black.Canonical, ", "), writtenAll(step.Red.Canonical, ", "), step.Value)))
}
