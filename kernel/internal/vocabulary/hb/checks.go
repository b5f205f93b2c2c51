package hb

import (
	"fmt"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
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

func verdict(v narrate.Verdict) Verdict { return Verdict{v.Result == mime.Correct, v} }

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

// CheckOutcome tells you whether you have said who wins a position. It takes an
// outcome or words, and no value but 0.
//
//	CheckOutcome(Fig("g"), "fuzzy")
//	CheckOutcome(Fig("rl"), "Red wins")
func CheckOutcome(positionOrText, answer any) Verdict {
	n, p := narrator(), asPosition(positionOrText).Library()
	outcome, ok := asOutcome(answer)
	text, isText := asText(answer)
	switch {
	case isBlank(answer):
		return verdict(n.Blank(messages.AskOutcome))
	case strings.TrimSpace(text) == "0":
		outcome = Zero
	case isText && messages.IsDraw(text):
		return verdict(must(n.CheckDraw(cell().Context, p)))
	case !ok:
		if _, err := readAnswer(answer); err == nil {
			return verdict(n.Wrong(messages.OnlyValue))
		}
		return unreadable(messages.AskOutcome, nil)
	}
	return verdict(must(n.CheckOutcome(cell().Context, p, outcome)))
}

// CheckOrder tells you whether you have said how the first position compares
// with the second: "<", ">", "=", or "||" for confused. Words work too.
//
//	CheckOrder(Fig("lrr"), Fig("lr"), "<")
//	CheckOrder("*", "0", "confused")
func CheckOrder(first, second, answer any) Verdict {
	n, p, q := narrator(), asPosition(first).Library(), asPosition(second).Library()
	order, ok := answer.(Order)
	text, isText := asText(answer)
	if isText {
		order, ok = messages.ReadOrder(text)
	}
	switch {
	case isBlank(answer):
		return verdict(n.Blank(messages.AskOrder))
	case isText && messages.IsLooseOrder(text):
		return verdict(n.Wrong(messages.TwoOrders))
	case !ok:
		return unreadable(messages.AskOrder, nil)
	}
	return verdict(must(n.CheckOrder(cell().Context, p, q, order)))
}

// CheckSigns tells you whether you have written the sign expansion of a number.
// That of 0 has no signs: write "none".
//
//	CheckSigns("3/8", "+--+")
//	CheckSigns("1/3", "+--(+-)^w")
func CheckSigns(positionOrText, answer any) Verdict {
	n, x := narrator(), Value(positionOrText)
	if !x.IsNumber() {
		failf("only a number has a sign expansion, and %s is not one", x.mention())
	}
	text, isText := asText(answer)
	signs, isSigns := answer.(surreal.Signs)
	switch {
	case isBlank(answer):
		return verdict(n.Blank(messages.AskSigns))
	case !isText && !isSigns:
		return unreadable(messages.AskSigns, nil)
	case isText && !messages.IsNone(text):
		var err error
		if signs, err = surreal.ParseSigns(plainSigns.Replace(text)); err != nil {
			return unreadable(messages.AskSigns, err)
		}
	}
	return verdict(must(n.CheckSigns(cell().Context, x.v, signs)))
}

// plainSigns undoes what a phone makes of two hyphens, and drops the commas of a list.
var plainSigns = strings.NewReplacer("—", "--", "–", "-", ",", "")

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
	if offerSketch(figure) || isBlank(figure) {
		return verdict(n.Blank(messages.AskFigure))
	}
	p, err := readFigure(figure)
	if err != nil {
		return unreadable(messages.AskFigure, err)
	}
	if !p.OnlySticks() {
		return verdict(n.Wrong(messages.OnlySticks))
	}
	if len(p.Terms()) == 0 && ofNothing.Result != mime.Correct {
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
