package notation

import (
	"context"
	"strings"

	"hackenbush/engine/game"
)

const (
	// maxNesting lets the deepest game that the engine holds be read back.
	maxNesting = game.MaxDepth
	// maxOperands keeps what has been read of a vast text under about 1 GiB.
	maxOperands = 1 << 22
)

// A parser reads by recursive descent. From the loosest to the tightest:
// a comparison; + − ±; the colon; × and /; a prefix; a power; a primary.
type parser struct {
	scanner
	ctx      context.Context
	names    Names
	words    map[string]bool
	origin   []int32      // where each character was before respelling; nil if there was none
	barless  map[int]bool // see barlessAt
	brackets int          // how many are open
	depth    int
	operands int
	isLoopy  bool
	labels   []string // of the open brackets that have one

	notes            []note
	commas           []int // between the options of games
	infinitesimalEnd int   // where the last star or arrow ended
}

// A role says what an operand is to the operator before it, which limits how
// far its number reaches: ω/2/3 and ω^2/3 hold no fraction 2/3.
type role uint8

const (
	free role = iota
	divisor
	exponent
)

func newParser(ctx context.Context, text string, names Names) *parser {
	p := &parser{scanner: newScanner(text), ctx: ctx, names: names, words: map[string]bool{}}
	p.respell()
	return p
}

// definition takes the "g :=" that may open a line, and returns the name.
func (p *parser) definition() string {
	start := p.pastSpace(0)
	name := p.wordAt(start)
	sign := p.pastSpace(start + len([]rune(name)))
	if name == "" || !p.hasAt(sign, ":=") {
		return ""
	}
	if isReserved(name) {
		failf(start, "%s already has a meaning in value notation: choose another name", shortened(name))
	}
	p.at = sign + len(":=")
	return name
}

func (p *parser) whole() expr {
	p.refuseMangled()
	if forms := p.misereWhole(); forms != nil {
		return forms
	}
	x := p.sum()
	if at, relation := p.relation(); relation != "" {
		x = &comparison{at, relation, x, p.sum()}
		if at, second := p.relation(); second != "" {
			failf(at.place(), "only one comparison is allowed: ask the two questions one at a time")
		}
	}
	if p.next() != end {
		p.failAfterOperand("an operator or the end")
	}
	if p.isLoopy {
		return &loopyText{x}
	}
	p.sendNotes()
	return x
}

// relations has the longer spellings first.
var relations = []struct {
	token    string
	relation operator
}{
	{"!<=", notAtMost}, {"!>=", notAtLeast}, {"==", equal}, {"!=", unequal}, {"<=", atMost}, {">=", atLeast}, {"||", confused},
	{"=", equal}, {"≠", unequal}, {"≤", atMost}, {"≥", atLeast}, {"∥", confused}, {"<", less}, {">", greater},
	{"≰", notAtMost}, {"≱", notAtLeast}, {"≡", equal},
}

func (p *parser) relation() (spot, operator) {
	p.next()
	at := p.at
	if p.hasAt(at, "<>") {
		failf(at, `write || for "is confused with", or != for "is not equal to"`)
	}
	for _, r := range relations {
		if p.accept(r.token) {
			return spot(at), r.relation
		}
	}
	return 0, ""
}

// chainOf reads operands for as long as nextOperator finds one between them.
func (p *parser) chainOf(nextOperator func() operator, operand func(after operator) expr) expr {
	first := operand("")
	var links []link
	for {
		p.next()
		at := spot(p.at)
		op := nextOperator()
		if op == "" {
			break
		}
		links = append(links, link{at, op, operand(op)})
	}
	if links == nil {
		return first
	}
	return &chain{spot(first.place()), first, links}
}

func (p *parser) sum() expr {
	return p.chainOf(p.sign, func(after operator) expr {
		if after == plusMinus && p.listAhead() {
			return p.list()
		}
		return p.sides()
	})
}

func (p *parser) sign() operator {
	switch {
	case p.accept("+-"), p.accept("±"), p.accept("+/-"):
		return plusMinus
	case p.accept("+"):
		return plus
	case p.accept("-"):
		return minus
	}
	return ""
}

func (p *parser) ordinalSum() expr {
	return p.chainOf(func() operator {
		if !p.hasAt(p.at, ":=") && p.accept(":") {
			return colon
		}
		return ""
	}, func(operator) expr { return p.product() })
}

func (p *parser) product() expr {
	start := p.at
	return p.chainOf(func() operator {
		if p.here() == '*' {
			p.noteProduct(start)
		}
		switch {
		case p.accept("×"), p.accept("*"):
			return times
		case p.accept("·"), isOneOf(p.char(p.at+1), arrows) && p.accept("."):
			return dot
		case p.accept("/"), p.accept("÷"):
			return over
		}
		return ""
	}, func(after operator) expr {
		if after == over {
			return p.operand(divisor)
		}
		return p.operand(free)
	})
}

// enter guards every recursion. A level of the deepest game may take two, as ±( does.
func (p *parser) enter() {
	follow(p.ctx)
	if p.brackets > maxNesting || p.depth > 2*maxNesting+2 {
		failf(p.at, "this is nested more than %d deep, which is the limit", maxNesting)
	}
	if p.operands++; p.operands > maxOperands {
		failf(p.at, "this has more than %d parts, which is the limit", maxOperands)
	}
	p.depth++
}

func (p *parser) leave() { p.depth-- }

// operand reads a primary with its prefixes and powers.
func (p *parser) operand(as role) expr {
	p.next()
	p.enter()
	defer p.leave()
	at := spot(p.at)
	if p.accept("√") {
		return &prefixed{at, squareRoot, p.operand(exponent)}
	}
	switch op := p.sign(); {
	case op == "":
		return p.powerOf(as)
	case op == plusMinus && p.listAhead():
		return &prefixed{at, op, p.list()}
	case op == minus && p.numberAt(p.pastSpace(p.at)):
		p.next()
		return p.numberToken(as, &prefixed{spot: at, operator: minus})
	default:
		return &prefixed{at, op, p.operand(as)}
	}
}

func (p *parser) powerOf(as role) expr {
	if p.numberAt(p.at) {
		return p.numberToken(as, nil)
	}
	return p.raised(p.primary())
}

// raised reads the power, if any, that follows base.
func (p *parser) raised(base expr) expr {
	base = p.superscript(base)
	if at := p.pastSpace(p.at); p.char(at) == '^' {
		p.noteRoot(at)
		p.at = at + 1
		return &power{spot(at), base, p.operand(exponent)}
	}
	if at := p.pastSpace(p.at); p.doubleStarAt(at) && p.infinitesimalEnd != p.at && p.previous() != '}' {
		p.at = at + len("**")
		return &power{spot(at), base, p.operand(exponent)}
	}
	return base
}

// doubleStarAt finds the power as Python writes it, as in 2**3 and 2 ** -3.
func (p *parser) doubleStarAt(i int) bool {
	next := p.pastSpace(i + 2)
	if isOneOf(p.char(next), "+-") {
		next++
	}
	return p.hasAt(i, "**") && (p.numberAt(next) || p.char(next) == '(' || p.wordAt(next) != "")
}

func (p *parser) superscript(base expr) expr {
	at := spot(p.at)
	negative := p.accept("⁻")
	digits := p.digits(raisedDigits)
	switch {
	case digits == "" && negative:
		p.expected("a raised digit")
	case digits == "":
		return base
	case negative:
		return &power{at, base, &prefixed{at, minus, &numeral{at, digits, ""}}}
	}
	return &power{at, base, &numeral{at, digits, ""}}
}

func (p *parser) primary() expr {
	word := p.wordAt(p.at)
	switch r := p.here(); {
	case closers[r] != 0:
		return p.bracketed()
	case isOneOf(r, arrows+stars) || isDowns(word):
		return p.infinitesimal()
	case word != "":
		if x := p.loopyOperand(word); x != nil {
			return x
		}
		return p.word(word)
	}
	p.failForOperand()
	return nil
}

func (p *parser) takeWord(word string) {
	p.words[word] = true
	p.at += len([]rune(word))
}

func (p *parser) word(word string) expr {
	at := spot(p.at)
	p.takeWord(word)
	if c, ok := constant(word); ok {
		c.spot = at
		return &c
	}
	if f := functions[strings.ToLower(word)]; f != nil {
		return &call{at, f, p.arguments(f)}
	}
	v, ok := p.names[word]
	if f := laterFunctions[strings.ToLower(word)]; f != nil && !ok {
		return &call{at, f, p.arguments(f)}
	}
	if !ok {
		p.failForWord(at.place(), word)
	}
	return &named{at, word, v}
}
