package hb

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show/messages"
)

// Check tells you whether your answer is the value, or the outcome, of a
// position. A wrong answer gets a hint, never the solution. To set an exercise
// that asks for just one of the two, use CheckValue or CheckOutcome.
//
//	Check(Fig("lrr"), "1/4")
//	Check(Fig("lrr"), Positive)
//	Check("{1|5}", "2")
func Check(positionOrText, answer any) Verdict {
	q := askValue(positionOrText)
	text, isText := asText(answer)
	switch _, isOutcome := asOutcome(answer); {
	case isBlank(answer):
		return verdict(narrator().Blank(messages.AskValueOrOutcome))
	case isOutcome, isText && messages.IsDraw(text):
		return CheckOutcome(q.position, answer)
	}
	guess, err := readAnswer(answer)
	if err != nil && isText {
		return unreadable(messages.AskValueOrOutcome, err)
	}
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	if isText && q.bracket != nil && squeezed(q.text) == squeezed(text) && !strings.Contains(guess.String(), "|") {
		return verdict(narrator().Wrong(messages.Copied))
	}
	if q.isLoopy(must(guess, err)) {
		return q.judgeLoopy(guess)
	}
	return q.judge(Value(guess))
}

// CheckValue tells you whether you have worked out the value of a position.
// Saying who wins does not pass, and nor does a sum or a bracket that has a
// shorter name. To ask for a measure of the position instead, name it last:
// "birthday", "temperature", "mean", "atomic weight", "left stop" or "right stop".
//
//	CheckValue(Fig("lrr"), "1/4")
//	CheckValue("{7|2}", "5/2", "temperature")
func CheckValue(positionOrText, answer any, measure ...string) Verdict {
	n, q := narrator(), askValue(positionOrText)
	if len(measure) > 0 {
		q = q.measured(strings.Join(measure, ", "))
	}
	if isBlank(answer) {
		return verdict(n.Blank(messages.AskValue))
	}
	text, isText := asText(answer)
	guess, err := readAnswer(answer)
	switch _, isOutcome := asOutcome(answer); {
	case err == nil:
	case isOutcome, isText && messages.IsDraw(text):
		return verdict(n.Wrong(messages.OnlyOutcome))
	case isText:
		// Unlike readAnswer's, this error does not offer to have a figure valued.
		_, err = notation.Value(cell().Context, text)
		return unreadable(messages.AskValue, pointed(err))
	}
	// An unfinished answer gets no hint, or the check would do the arithmetic.
	g, isValue := must(guess, err).(Game)
	if _, loopyValue := guess.(LoopyGame); (isValue || loopyValue) && q.isLoopy(guess) {
		if isText && strings.ContainsAny(text, "+|") && !strings.ContainsAny(guess.String(), "+|") {
			return verdict(n.Wrong(messages.Unfinished))
		}
		return q.judgeLoopy(guess)
	}
	if !isValue {
		return verdict(n.Wrong(messages.Unfinished))
	}
	if isText {
		typed, printed := tidied(n.Language.AsNotation(text)), printedForms(g.v)
		switch {
		case slices.Contains(printed, typed):
		case q.text != "" && typed == tidied(q.text):
			return verdict(n.Wrong(messages.Copied))
		case g.IsNumber() && !Value(q.position).IsNumber(): // such as a switch written backwards
		case !isWorkedOut(typed, g.v):
			return verdict(n.Wrong(messages.Unfinished))
		}
	}
	return q.judge(g)
}

// readAnswer is readPosition for what a learner types, which may be "a half" or "0,75".
func readAnswer(answer any) (Position, error) {
	if text, isText := asText(answer); isText {
		answer = language.Get().AsNotation(text)
	}
	return readPosition(answer)
}

// A valueQuestion is what the hints need to know of an exercise.
type valueQuestion struct {
	position Position
	text     string            // as typed, if it was text
	bracket  *explain.Step     // if that text is one bracket
	measure  *messages.Measure // if the position is the result of one
}

var outerCall = regexp.MustCompile(`(?s)^\s*(\pL+)\s*\((.*)\)\s*$`)

func askValue(positionOrText any) valueQuestion {
	q := valueQuestion{position: asPosition(positionOrText)}
	text, isText := asText(positionOrText)
	if !isText {
		return q
	}
	q.text = text
	if left, right, ok := typedBracket(text); ok {
		q.bracket = new(must(explain.Bracket(cell().Context, left, right)))
	}
	if call := outerCall.FindStringSubmatch(text); call != nil {
		_, err := notation.Check(call[2], nil) // mean(G) + mean(H) is not one call
		if measure, ok := messages.Measures[strings.ToLower(call[1])]; ok && err == nil {
			q.measure = &measure
		}
	}
	return q
}

// measured returns the question about a measure of q's position.
func (q valueQuestion) measured(name string) valueQuestion {
	function := strings.Join(strings.Fields(strings.ToLower(name)), "")
	measure, ok := messages.Measures[function]
	if !ok {
		failf("CheckValue cannot ask for %.40q: choose one of %s", name, strings.Join(slices.Sorted(maps.Keys(messages.Measures)), ", "))
	}
	v, _ := must(notation.Evaluate(cell().Context, function+"(g)", notation.Names{"g": Value(q.position).v})).Value()
	return valueQuestion{position: Game{v}, measure: &measure}
}

// isLoopy reports whether play may go on for ever in the question or in the guess.
func (q valueQuestion) isLoopy(guess Position) bool {
	c := cell()
	return must(c.Solver.IsLoopy(c.Context, q.position.Library())) || must(c.Solver.IsLoopy(c.Context, guess.Library()))
}

func (q valueQuestion) judgeLoopy(guess Position) Verdict {
	return verdict(narrator().Compared(Compare(q.position, guess), guess))
}

func (q valueQuestion) judge(guess Game) Verdict {
	if q.measure != nil {
		return verdict(must(narrator().CheckMeasure(cell().Context, *q.measure, Value(q.position).v, guess.v)))
	}
	return verdict(must(narrator().CheckValue(cell().Context, q.position.Library(), q.bracket, guess.v)))
}

// tidied spells value notation in one way, whatever brackets, spaces and signs it was typed with.
func tidied(text string) string {
	if result, err := notation.Evaluate(cell().Context, text, nil); err == nil && result.Echo(game.Unicode) != "" {
		return result.Echo(game.Unicode)
	}
	return text
}

func printedForms(v value.Value) []string {
	g := Game{v}
	return []string{tidied(g.ASCII()), tidied(g.Unicode())}
}

var (
	// An operand is a number, with its fraction and power, or one of the other signs for a value.
	operand = regexp.MustCompile(`(?:(?:\d[\d.]*(?: \d+)?[¼-¾⅐-⅞]?|[¼-¾⅐-⅞])(?: ?/ ?\d+)?|[ωε])(?:\^\([^()]*\))?|[∗↑↓⇑⇓][\[<]?\d*`)
	// Work that is left undone shows as a function, or as a sum in parentheses.
	undone = regexp.MustCompile(`[a-zA-Z]{2,}|\([^(){}]* [+−] `)
)

// isWorkedOut reports whether tidied text is as short a name for v as the one that
// is printed. A game that is neither a number nor a nimber may also go by its canonical form.
func isWorkedOut(typed string, v value.Value) bool {
	operands := func(text string) int { return len(operand.FindAllString(text, -1)) }
	most, printed := 0, printedForms(v)
	for _, form := range printed {
		most = max(most, operands(form))
	}
	if len(undone.FindAllString(typed, -1)) > len(undone.FindAllString(printed[0], -1)) {
		return false
	}
	terms := func(text string) int { return strings.Count(text, " + ") + strings.Count(text, " − ") }
	if v.IsNumber() && terms(typed) > terms(printed[0]) { // as in ω + ω
		return false
	}
	if strings.Contains(typed, "|") {
		g := Game{v}
		if g.IsNumber() || g.IsNimber() {
			return false
		}
		spelled := 0
		for _, option := range slices.Concat(g.Options(Black), g.Options(Red)) {
			form := printedForms(option.v)[1]
			spelled += operands(form) + strings.Count(form, "±")
		}
		most = max(most, spelled)
	}
	return operands(typed) <= most
}
