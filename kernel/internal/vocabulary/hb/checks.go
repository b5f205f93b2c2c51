package hb

import (
	"fmt"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/narrate"
)

// A Verdict says whether an answer is correct. If not, it helps without giving
// the solution away.
type Verdict struct {
	Correct bool
	words   narrate.Verdict
}

// String returns the verdict in words.
func (v Verdict) String() string { return v.words.String() }

func (v Verdict) bundle() (mime.Bundle, error) { return v.words.Bundle(), nil }

func verdict(v narrate.Verdict) Verdict { return Verdict{v.Correct, v} }

func isBlank(answer any) bool {
	text, isText := asText(answer)
	return answer == nil || isText && messages.IsBlank(text)
}

// unreadable is the verdict on an answer that cannot be read, unless reading was interrupted.
func unreadable(ask messages.Message, err error) Verdict {
	return verdict(must(narrator().Unreadable(ask, err), cell().Context.Err()))
}

// asOutcome accepts an outcome, or its name in words.
func asOutcome(x any) (OutcomeClass, bool) {
	if text, isText := asText(x); isText {
		return messages.ReadOutcome(text)
	}
	outcome, ok := x.(OutcomeClass)
	return outcome, ok
}

// Check tells you whether your answer is the value, or the outcome, of a
// position. A wrong answer gets a hint, never the solution.
//
//	Check(Fig("lrr"), "1/4")
//	Check(Fig("lrr"), Positive)
//	Check("{1|5}", "2")
func Check(positionOrText, answer any) Verdict {
	c, n, p := cell(), narrator(), asPosition(positionOrText).Library()
	if isBlank(answer) {
		return verdict(n.Blank(messages.AskValue))
	}
	if outcome, ok := asOutcome(answer); ok {
		return verdict(must(n.CheckOutcome(c.Context, p, outcome)))
	}
	text, isText := asText(answer)
	if isText && messages.IsDraw(text) {
		return verdict(n.Wrong(messages.NoDraws))
	}
	guess, err := readPosition(answer)
	if err != nil && isText {
		return unreadable(messages.AskValue, err)
	}
	left, right, isBracket := typedBracket(positionOrText)
	if isText && isBracket && copies(positionOrText, text, guess) {
		return verdict(n.Wrong(messages.Copied))
	}
	var typed *explain.Step
	if isBracket {
		typed = new(must(explain.Bracket(c.Context, left, right)))
	}
	return verdict(must(n.CheckValue(c.Context, p, typed, Value(must(guess, err)).v)))
}

// copies reports whether an answer only repeats a typed question that has a shorter name.
func copies(question any, answer string, guess Position) bool {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	asked, _ := asText(question)
	return squeezed(asked) == squeezed(answer) && !strings.Contains(guess.String(), "|")
}

// CheckFigure tells you whether your figure has the value, or the outcome, that
// is asked for. Any figure that has it passes.
//
//	CheckFigure("3/8", Stalk(Black, Red, Red, Black))
//	CheckFigure(Fuzzy, Fig("g"))
func CheckFigure(valueOrOutcome, figure any) Verdict {
	c, n := cell(), narrator()
	judge := func(p position.Position) (narrate.Verdict, error) {
		if outcome, ok := asOutcome(valueOrOutcome); ok {
			return n.CheckFigureOutcome(c.Context, outcome, p)
		}
		return n.CheckFigureValue(c.Context, Value(valueOrOutcome).v, p)
	}
	ofNothing := must(judge(position.Position{})) // also finds a fault in the question
	if isBlank(figure) {
		return verdict(n.Blank(messages.AskFigure))
	}
	p, err := readFigure(figure)
	if err != nil {
		return unreadable(messages.AskFigure, err)
	}
	for _, term := range p.Terms() {
		switch term.(type) {
		case position.Figure, position.Endless:
		default:
			return verdict(n.Wrong(messages.OnlySticks))
		}
	}
	if len(p.Terms()) == 0 && !ofNothing.Correct {
		return verdict(n.Blank(messages.AskFigure))
	}
	return verdict(must(judge(p)))
}

// readFigure accepts a Position or a string of figure notation.
func readFigure(x any) (position.Position, error) {
	if p, ok := fromLibrary(x); ok {
		return p.Library(), nil
	}
	if text, isText := asText(x); isText {
		p, err := position.Parse(cell().Context, text)
		return p, pointed(err)
	}
	return position.Position{}, fmt.Errorf("%.40v is not a figure", x)
}
