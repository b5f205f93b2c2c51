package notation

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/game"
	"hackenbush/engine/loopy"
	"hackenbush/engine/value"
)

// Loopy returns the value of a text that may describe a loopy game, such as
// over + 1, {pass | *}, a{0 | {a|}} or 1 & 0.
func Loopy(ctx context.Context, text string) (v loopy.Value, err error) {
	p := newParser(ctx, text, nil)
	defer p.catch(&err)
	x := p.whole()
	if whole, isLoopy := x.(*loopyText); isLoopy {
		x = whole.expr
	}
	return newLoopyEvaluator(ctx).value(x), nil
}

// Loopy returns the result if it is a loopy value that equals no short game.
func (r Result) Loopy() (v loopy.Value, ok bool) {
	v, ok = r.answer.(loopy.Value)
	return v, ok
}

type (
	// A loopyText is a whole text with something loopy in it.
	loopyText struct{ expr }
	// A loopyWord is one of loopyWords, pass, or the name of a bracket around it.
	loopyWord struct {
		spot
		word string
	}
	// A labelled bracket has a name by which its options lead back to it.
	labelled struct {
		spot
		label   string
		bracket expr
	}
	// A sideOf is onside(G) or offside(G).
	sideOf struct {
		spot
		isOnside bool
		game     expr
	}
)

const andSign operator = "&"

const pass = "pass"

// loopyWords define the names. They are not reserved: a user's name of the same spelling wins.
var loopyWords = map[string]string{
	"on": "{pass|}", "off": "{|pass}", "over": "{0|pass}", "under": "{pass|0}",
	"upon": "{pass|*}", "uponth": "{0||0|0,pass}", "dud": "{pass|pass}",
}

// loopyOperand reads what starts with a word, if that is loopy.
func (p *parser) loopyOperand(word string) expr {
	at, lower := spot(p.at), strings.ToLower(word)
	after := p.at + utf8.RuneCountInString(word)
	_, isName := p.names[word]
	var x expr
	switch {
	case isReserved(word):
		return nil
	case p.char(after) == '{' && (after == p.at+1 || strings.Count(p.source, word) > 1):
		p.takeWord(word)
		p.labels = append(p.labels, word)
		x = &labelled{at, word, p.bracketed()}
		p.labels = p.labels[:len(p.labels)-1]
	case slices.Contains(p.labels, word):
		p.takeWord(word)
		x = &loopyWord{at, word}
	case isName:
		return nil
	case lower == "onside" || lower == "offside":
		p.takeWord(word)
		x = &sideOf{at, lower == "onside", p.arguments(&function{name: lower, example: lower + "(dud)", arity: 1})[0]}
	case lower == pass || loopyWords[lower] != "":
		p.takeWord(word)
		if x = (&loopyWord{at, lower}); p.starSuffixAt(p.at) {
			x = joined(x, beside, p.star())
		}
	default:
		return nil
	}
	p.isLoopy = true
	return x
}

// powerOnAt finds the [on] of ^[on] and the <on> of ^<on>.
func (p *parser) powerOnAt(i int) bool { return p.hasAt(i, "[on]") || p.hasAt(i, "<on>") }

// sides reads S & T, which binds more tightly than a sum, as in CGSuite.
func (p *parser) sides() expr {
	return p.chainOf(func() operator {
		if !p.accept("&") {
			return ""
		}
		p.isLoopy = true
		return andSign
	}, func(operator) expr { return p.ordinalSum() })
}

// A loopyEvaluator works out the parts of a text that hold something loopy, and leaves the others to its evaluator.
type loopyEvaluator struct {
	evaluator
	holds map[expr]bool
}

func newLoopyEvaluator(ctx context.Context) loopyEvaluator {
	return loopyEvaluator{evaluator{ctx}, map[expr]bool{}}
}

func (e loopyEvaluator) isLoopy(x expr) bool {
	if known, ok := e.holds[x]; ok {
		return known
	}
	var inside []expr
	is := false
	switch x := x.(type) {
	case *loopyWord, *labelled, *sideOf:
		is = true
	case *arrow:
		is = x.count == "on"
	case *call:
		inside = x.arguments
	case *group:
		inside = []expr{x.inside}
	case *bracket:
		inside = slices.Concat(x.left.options, x.right.options)
	case *list:
		inside = x.options
	case *prefixed:
		inside = []expr{x.operand}
	case *power:
		inside = []expr{x.base, x.exponent}
	case *chain:
		inside = []expr{x.first}
		for _, l := range x.links {
			inside, is = append(inside, l.operand), is || l.operator == andSign
		}
	}
	e.holds[x] = is || slices.ContainsFunc(inside, e.isLoopy)
	return e.holds[x]
}

type words string

func (w words) String() string { return string(w) }

func (e loopyEvaluator) answer(x expr) answer {
	switch x := ungrouped(x).(type) {
	case *comparison:
		order, err := e.value(x.left).Compare(e.ctx, e.value(x.right))
		e.check(x, err)
		return truth(holds(x.relation, order))
	case *call:
		if x.function.name == "outcome" {
			return e.outcome(x, e.value(x.arguments[0]))
		}
	}
	v := e.value(x)
	if g, isShort := v.Game(); isShort {
		return valueAnswer{value.OfGame(g)}
	}
	return v
}

func (e loopyEvaluator) outcome(x expr, v loopy.Value) answer {
	black, err := v.Winner(e.ctx, game.Black)
	e.check(x, err)
	red, err := v.Winner(e.ctx, game.Red)
	e.check(x, err)
	if outcome, ok := game.OutcomeOf(black, red); ok {
		return outcome
	} else if black == red {
		return black
	}
	return words(fmt.Sprintf("%v if Black starts, %v if Red starts", black, red))
}

func (e loopyEvaluator) value(x expr) loopy.Value {
	v, err := e.attempt(x)
	e.check(x, err)
	return v
}

func (e loopyEvaluator) attempt(x expr) (loopy.Value, error) {
	if !e.isLoopy(x) {
		v := e.evaluator.value(x)
		g, isShort := v.Game()
		if !isShort {
			failf(x.place(), "a loopy game has finitely many positions, and no such game equals %s", brief(v))
		}
		return loopy.OfGame(g), nil
	}
	switch x := x.(type) {
	case *loopyWord:
		if loopyWords[x.word] == "" {
			failf(x.place(), "%s can only be a whole option of a bracket, as in {0|pass} or a{0|{a|}}", shortened(x.word))
		}
		return Loopy(e.ctx, loopyWords[x.word])
	case *arrow:
		v, err := Loopy(e.ctx, map[arrowKind]string{powerSum: "upon", onePower: "uponth"}[x.kind])
		if x.down {
			v = v.Neg()
		}
		return v, err
	case *group:
		return e.value(x.inside), nil
	case *bracket, *labelled:
		return e.form(x, nil).Solve(e.ctx)
	case *sideOf:
		if x.isOnside {
			return e.value(x.game).Onside(e.ctx)
		}
		return e.value(x.game).Offside(e.ctx)
	case *chain:
		v := e.value(x.first)
		for _, l := range x.links {
			var err error
			v, err = e.link(v, l)
			e.check(l, err)
		}
		return v, nil
	case *prefixed:
		return e.prefixed(x)
	case *call:
		return e.call(x)
	}
	return loopy.Value{}, errNotForLoopy
}

var errNotForLoopy = errors.New("this is not defined for loopy games: they have + and -, whole multiples, ±, &, " +
	"brackets, comparisons, Tiny, Miny, onside, offside and outcome")

// form turns nested brackets into one graph. open has the brackets around x, by their labels.
func (e loopyEvaluator) form(x expr, open map[string]*loopy.Form) *loopy.Form {
	f := &loopy.Form{}
	if named, ok := x.(*labelled); ok {
		if x, open = named.bracket, maps.Clone(open); open == nil {
			open = map[string]*loopy.Form{}
		}
		open[named.label] = f
	}
	b, isBracket := x.(*bracket)
	if !isBracket || !e.isLoopy(b) {
		f.Value = e.value(x)
		return f
	}
	options := func(s side) (forms []*loopy.Form) {
		if s.isEndless() {
			failf(b.place(), "a loopy game has finitely many options")
		}
		for _, option := range s.options {
			switch word, _ := option.(*loopyWord); {
			case word != nil && open[word.word] != nil:
				forms = append(forms, open[word.word])
			case word != nil && word.word == pass:
				forms = append(forms, f)
			default:
				forms = append(forms, e.form(option, open))
			}
		}
		return forms
	}
	f.Left, f.Right = options(b.left), options(b.right)
	return f
}

func (e loopyEvaluator) link(v loopy.Value, l link) (loopy.Value, error) {
	switch l.operator {
	case plus, beside:
		return v.Add(e.ctx, e.value(l.operand))
	case minus:
		return v.Add(e.ctx, e.value(l.operand).Neg())
	case plusMinus:
		return v.Add(e.ctx, e.value(&prefixed{l.spot, plusMinus, l.operand}))
	case andSign:
		return loopy.Sides(e.ctx, v, e.value(l.operand))
	case times, dot:
		w := e.value(l.operand)
		if n, ok := wholeNumber(v); ok {
			return e.multiple(n, w)
		} else if n, ok := wholeNumber(w); ok {
			return e.multiple(n, v)
		}
	}
	return v, errNotForLoopy
}

func wholeNumber(v loopy.Value) (int64, bool) {
	g, isShort := v.Game()
	x, isNumber := g.Number()
	n, fits := x.Scaled(0)
	return n, isShort && isNumber && fits
}

func (e loopyEvaluator) multiple(n int64, v loopy.Value) (total loopy.Value, err error) {
	if n < 0 {
		v = v.Neg()
	}
	for ; n != 0 && err == nil; n /= 2 {
		if n%2 != 0 {
			total, err = total.Add(e.ctx, v)
		}
		if n/2 != 0 && err == nil {
			v, err = v.Add(e.ctx, v)
		}
	}
	return total, err
}

func (e loopyEvaluator) prefixed(x *prefixed) (loopy.Value, error) {
	switch x.operator {
	case plus:
		return e.value(x.operand), nil
	case minus:
		return e.value(x.operand).Neg(), nil
	case plusMinus:
		options := []expr{x.operand}
		if l, ok := x.operand.(*list); ok {
			options = l.options
		}
		var f loopy.Form
		for _, option := range options {
			v := e.value(option)
			f.Left, f.Right = append(f.Left, &loopy.Form{Value: v}), append(f.Right, &loopy.Form{Value: v.Neg()})
		}
		return f.Solve(e.ctx)
	}
	return loopy.Value{}, errNotForLoopy
}

func (e loopyEvaluator) call(x *call) (loopy.Value, error) {
	if x.function.name != "Tiny" && x.function.name != "Miny" {
		return loopy.Value{}, errNotForLoopy
	}
	zero := []*loopy.Form{{}}
	threat := loopy.Form{Left: zero, Right: []*loopy.Form{{Value: e.value(x.arguments[0]).Neg()}}}
	tiny, err := (&loopy.Form{Left: zero, Right: []*loopy.Form{&threat}}).Solve(e.ctx)
	if x.function.name == "Miny" {
		tiny = tiny.Neg()
	}
	return tiny, err
}
