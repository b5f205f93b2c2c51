package notation

import "slices"

var closers = map[rune]rune{'{': '}', '<': '>', '⟨': '⟩', '(': ')'}

const closings = "}>⟩)"

// contents is what stands in a bracket: lists, with a run of bars between each two.
type contents struct {
	opening spot
	sides   []side
	runs    []run
}

type run struct{ at, bars int }

func (p *parser) contents() contents {
	c := contents{opening: spot(p.at)}
	closer := closers[p.here()]
	p.at++
	p.brackets++
	var commas []int
	for {
		s, isSet := p.set()
		if !isSet {
			s = p.side(&commas)
		}
		c.sides = append(c.sides, s)
		r := run{at: p.at}
		if isSet && closer != '}' && c.runs == nil && p.here() == ',' && p.setAt(p.pastSpace(p.at+1)) { // Knuth's (∅, {0})
			p.at++
			r.bars++
		}
		for ; isOneOf(p.here(), "|∥"); p.at++ {
			if r.bars++; p.here() == '∥' {
				r.bars++
			}
		}
		if r.bars == 0 && isSet && (c.runs == nil || !isOneOf(p.here(), closings) && p.here() != end) {
			failf(p.at, "expected a bar: a set of options is one whole side of a game, as in {{0,1}|{2}}, or just {0,1|2}")
		}
		if r.bars == 0 {
			break
		}
		c.runs = append(c.runs, r)
		refuseEqualRuns(c.runs)
	}
	if p.here() != closer {
		p.failToClose(c.opening.place())
	}
	p.at++
	if p.brackets--; c.runs != nil {
		p.commas = append(p.commas, commas...)
	}
	return c
}

// setAt finds a side that is written as a set: {0, 1}, {} or ∅, or a dot or a dash for none.
func (p *parser) setAt(i int) bool {
	return p.barlessAt(i) || p.char(i) == '∅' || isOneOf(p.char(i), "·.-") && isOneOf(p.char(p.pastSpace(i+1)), "|∥}>⟩")
}

func (p *parser) set() (s side, ok bool) {
	if p.next(); !p.setAt(p.at) {
		return s, false
	}
	if p.here() == '{' {
		p.enter()
		s = p.contents().sides[0]
		p.leave()
	} else {
		p.at++
	}
	p.next()
	return s, true
}

// refuseEqualRuns checks the last run: two of one length need a longer one between them.
func refuseEqualRuns(runs []run) {
	last := runs[len(runs)-1]
	for _, earlier := range slices.Backward(runs[:len(runs)-1]) {
		if earlier.bars > last.bars {
			return
		}
		if earlier.bars == last.bars {
			failf(last.at, "two bars of equal rank, so it is not clear which one parts Left from Right: "+
				"make that one longer, as in {1||2|3}, or add brackets, as in {1|{2|3}}")
		}
	}
}

// side reads options up to the next character that is no part of the list,
// and adds the places of its commas to commas.
func (p *parser) side(commas *[]int) (s side) {
	if r := p.next(); r == end || isOneOf(r, "|∥"+closings) {
		return s
	}
	if s.dotsBefore = p.dots(); s.dotsBefore {
		p.accept(",")
	}
	for {
		s.options = append(s.options, p.sum())
		more := p.accept(",")
		if more {
			*commas = append(*commas, p.at-1)
		}
		at := p.pastSpace(p.at)
		if s.dotsAfter = p.dots(); s.dotsAfter && (s.dotsBefore || p.here() == ',') {
			failf(at, "an endless list has its dots at one end only, as in {0,1,2,...|}")
		}
		if s.dotsAfter || !more {
			return s
		}
	}
}

func (p *parser) dots() bool {
	p.next()
	found := p.accept("...") || p.accept("…") || p.accept(". . .")
	p.next()
	return found
}

// game splits the contents at their longest run of bars, and each half likewise.
func (c contents) game() *bracket {
	longest := 0
	for i, r := range c.runs {
		if r.bars > c.runs[longest].bars {
			longest = i
		}
	}
	return &bracket{
		spot:  c.opening,
		left:  half(c.sides[:longest+1], c.runs[:longest]),
		right: half(c.sides[longest+1:], c.runs[longest+1:]),
		bars:  c.runs[longest].bars,
	}
}

func half(sides []side, runs []run) side {
	if len(runs) == 0 {
		return sides[0]
	}
	inner := contents{spot(runs[0].at), sides, runs}.game()
	inner.bare = true
	return side{options: []expr{inner}}
}

// bracketed reads a game in any bracket, or an expression in parentheses.
func (p *parser) bracketed() expr {
	isParenthesis := p.here() == '('
	c := p.contents()
	only := c.sides[0]
	switch {
	case len(c.runs) > 0:
		return c.game()
	case isParenthesis && len(only.options) == 1 && !only.isEndless():
		return &group{c.opening, only.options[0]}
	case isParenthesis && len(only.options) == 0:
		failf(p.at-1, "expected a value between the parentheses")
	case isParenthesis && len(only.options) == 2 && isDigit(p.char(only.options[1].place())) && p.char(only.options[1].place()-1) == ',':
		p.at = only.options[1].place() - 1
		p.failAfterOperand("a bar")
	}
	failf(p.at-1, "expected a bar before the bracket closes: Left's options go before it and Right's after it, as in {1,2|} or {1|2}")
	return nil
}

// listAhead reports whether the braces that come next have no bar of their own,
// as in ±{1, 1*}.
func (p *parser) listAhead() bool {
	p.next()
	return p.barlessAt(p.at)
}

func (p *parser) barlessAt(i int) bool {
	if p.char(i) != '{' {
		return false
	}
	if p.barless == nil {
		p.barless = barlessBraces(p.text)
	}
	return p.barless[i]
}

// barlessBraces finds them all in one pass, since a pass for each would be
// quadratic where they nest.
func barlessBraces(text []rune) map[int]bool {
	barless := map[int]bool{}
	var open []int
	for i, r := range text {
		switch {
		case closers[r] != 0:
			open = append(open, i)
			if r == '{' {
				barless[i] = true
			}
		case len(open) == 0:
		case r == '|' || r == '∥':
			delete(barless, open[len(open)-1])
		case isOneOf(r, closings):
			open = open[:len(open)-1]
		}
	}
	return barless
}

func (p *parser) list() expr {
	p.enter()
	defer p.leave()
	c := p.contents()
	if len(c.sides[0].options) == 0 || c.sides[0].isEndless() {
		failf(c.opening.place(), "expected a finite list of options after ±, as in ±{1, 1*}")
	}
	return &list{c.opening, c.sides[0].options}
}

// arguments reads the parentheses of a call. Bars in them make one game, as in mean(3|1).
func (p *parser) arguments(f *function) []expr {
	if p.next() != '(' {
		p.expected("( after " + f.name + ", as in " + f.example)
	}
	c := p.contents()
	arguments := c.sides[0].options
	if len(c.runs) > 0 {
		arguments = []expr{c.game()}
	}
	if len(arguments) != f.arity || len(c.runs) == 0 && c.sides[0].isEndless() {
		failf(c.opening.place(), "%s takes %s, as in %s", f.name, [...]string{1: "one value", 2: "two values", 3: "three values"}[f.arity], f.example)
	}
	return arguments
}
