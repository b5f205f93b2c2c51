package notation

import (
	"errors"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/misere"
)

// Misere returns the result if it is a misère canonical form, such as *[2#0].
func (r Result) Misere() (f misere.Form, ok bool) {
	f, ok = r.answer.(misere.Form)
	return f, ok
}

// A misereText is a whole text of misère forms: a sum, its genus, or whether two sums are equal.
type misereText struct {
	spot
	isGenus     bool
	relation    operator
	left, right []misere.Form
}

// misereWhole reads a text that starts with a misère form or with genus, and otherwise nothing.
// They mix with no other value, so they have a small grammar of their own.
func (p *parser) misereWhole() *misereText {
	x := &misereText{spot: spot(p.pastSpace(0))}
	p.next()
	word := p.wordAt(p.at)
	if open := p.pastSpace(p.at + len(word)); strings.EqualFold(word, "genus") && p.char(open) == '(' && p.misereFormAt(p.pastSpace(open+1)) {
		p.takeWord(word)
		p.at, x.isGenus = open+1, true
	} else if !p.misereFormAt(p.at) {
		return nil
	}
	x.left = p.misereSum()
	if x.isGenus && !p.accept(")") {
		p.expected(") after the misère form")
	}
	if at, relation := p.relation(); relation != "" {
		if x.isGenus || relation != equal && relation != unequal {
			failf(at.place(), "misère forms have no order: ask whether two are equal, with = or !=")
		}
		x.relation, x.right = relation, p.misereSum()
	}
	if p.next() != end {
		p.expected("+ or the end after a misère form")
	}
	return x
}

func (p *parser) misereFormAt(i int) bool { return isOneOf(p.char(i), stars) && p.char(i+1) == '[' }

func (p *parser) misereSum() (forms []misere.Form) {
	for more := true; more; more = p.accept("+") {
		if p.next(); !p.misereFormAt(p.at) {
			p.expected("a misère form such as *[2] or *[2#0]")
		}
		start := p.at
		p.at += len("*[")
		for open := 1; open > 0 && p.here() != end; p.at++ {
			open += map[rune]int{'[': 1, ']': -1}[p.here()]
		}
		text := "*" + p.since(start+1)
		form, err := misere.Parse(p.ctx, text)
		if fault, ok := errors.AsType[*misere.SyntaxError](err); ok {
			failf(start+utf8.RuneCountInString(text[:fault.Offset]), "%s", fault.Message)
		}
		evaluator{p.ctx}.check(spot(start), err)
		forms = append(forms, form)
		p.next()
	}
	return forms
}

func (e evaluator) misereAnswer(x *misereText) answer {
	if x.isGenus {
		genus, err := misere.GenusOf(e.ctx, x.left...)
		e.check(x, err)
		return genus
	}
	left, err := misere.Sum(e.ctx, x.left...)
	if e.check(x, err); x.relation == "" {
		return left
	}
	right, err := misere.Sum(e.ctx, x.right...)
	e.check(x, err)
	return truth((left == right) == (x.relation == equal))
}
