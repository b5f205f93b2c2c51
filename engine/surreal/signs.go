package surreal

import (
	"cmp"
	"slices"
	"strings"
)

// Signs is a sign expansion: the path from 0 to a number, with + for each step
// up and - for each step down. Read from the ground up, with + for black and -
// for red, it is the Hackenbush stalk of that value.
//
// It has finitely many pieces, each one sign repeated an ordinal number of
// times or a block of such runs repeated ω times. It may change sign 2^20 times, and a
// block may have 100,000 signs. It is immutable, equal expansions are ==, and
// the zero value is the empty expansion, that of 0.
type Signs struct{ packed string }

// A Piece is a stretch of a sign expansion: Block, a string of + and -,
// repeated Times times. A block of several signs is repeated once or ω times.
// A block that is itself endless is written as [Signs.String] would, as in +^w-^w.
type Piece struct {
	Block string
	Times Number // an ordinal
}

// longestSpelled is the longest run that is written out sign by sign.
const longestSpelled = 1000

// Forever returns s repeated ω times. It must not be empty, nor itself have
// a block of both signs that repeats for ever.
func (s Signs) Forever() (Signs, error) {
	var e expansion
	if err := e.repeat(s.expansion(), omega); err != nil {
		return Signs{}, err
	}
	return e.signs()
}

// Then returns s followed by the others: those stalks stacked on top of the stalk s.
func (s Signs) Then(others ...Signs) (Signs, error) {
	e := s.expansion()
	for _, t := range others {
		if e.add(t.expansion()); len(e) > maxRuns {
			return Signs{}, errTooManyRuns
		}
	}
	return e.signs()
}

// Neg returns s with every sign reversed.
func (s Signs) Neg() Signs { return s.expansion().times(-1).pack() }

// Cmp orders expansions by the first place where they differ, with - below
// the end and the end below +. That is the order of their numbers.
func (s Signs) Cmp(t Signs) int {
	a, b := reader{parts: s.expansion()}, reader{parts: t.expansion()}
	skipCommon(&a, &b)
	return cmp.Compare(a.peek().sign, b.peek().sign)
}

// IsFinite reports whether s has finitely many signs, as a dyadic number has.
func (s Signs) IsFinite() bool {
	return !slices.ContainsFunc(s.expansion(), func(p part) bool { return p.loop != nil || !p.length.isFinite() })
}

// Prefix returns the first n signs, or all of them if there are fewer.
func (s Signs) Prefix(n int) string {
	var text strings.Builder
	for r := (reader{parts: s.expansion()}); text.Len() < n && len(r.parts) > 0; {
		next := r.peek()
		count, _ := shorter(next.length, ordinal(n-text.Len())).upTo(n)
		text.WriteString(strings.Repeat(next.symbol(), count))
		r.take(next.length)
	}
	return text.String()
}

// Pieces returns s from the ground up, cut for drawing. Times is 1 for a
// stretch of single signs, a limit ordinal such as ω or ω² for an endless
// piece, and a whole number for a finite run of more than 1,000 signs.
func (s Signs) Pieces() []Piece {
	var parts expansion
	for _, p := range s.expansion() {
		if endless, finite := p.length.splitAt(one); len(endless) > 0 && len(finite) > 0 {
			parts = append(parts, part{run: run{p.sign, endless}})
			p.length = finite
		}
		parts = append(parts, p)
	}
	return parts.pieces()
}

func (e expansion) pieces() []Piece {
	var pieces []Piece
	var single strings.Builder
	flush := func() {
		if single.Len() > 0 {
			pieces = append(pieces, Piece{single.String(), Int(1)})
			single.Reset()
		}
	}
	for _, p := range e {
		if p.loop != nil {
			flush()
			block, finite := spell(p.loop, maxBlock)
			if !finite {
				block = p.turn().format(ascii)
			}
			pieces = append(pieces, Piece{block, Omega()})
		} else if n, ok := p.length.upTo(longestSpelled); ok {
			single.WriteString(strings.Repeat(p.symbol(), n))
		} else {
			flush()
			pieces = append(pieces, Piece{p.symbol(), p.length.pack()})
		}
	}
	flush()
	return pieces
}

// String writes s in ASCII, as in +--(+-)^w or +^w-^(w^2).
func (s Signs) String() string { return s.format(ascii) }

// Unicode writes s as in +−−(+−)^ω or +^ω−^(ω²).
func (s Signs) Unicode() string { return s.format(unicodeText) }

// LaTeX writes s for mathematics mode.
func (s Signs) LaTeX() string { return s.format(latex) }

func (s Signs) format(in style) string { return s.expansion().format(in) }

// turn returns the runs of a loop, once.
func (p part) turn() (e expansion) {
	for _, r := range p.loop {
		e.addRun(r)
	}
	return e
}

func (e expansion) format(in style) string {
	symbols := [...]*strings.Replacer{
		ascii:       strings.NewReplacer(),
		unicodeText: strings.NewReplacer("-", "−"),
		latex:       strings.NewReplacer("+", "{+}", "-", "{-}"),
	}[in]
	var text strings.Builder
	for _, piece := range e.pieces() {
		block, times := symbols.Replace(piece.Block), piece.Times.quotient().above
		if strings.Contains(piece.Block, "^") {
			inner, _ := ParseSigns(piece.Block) // pieces has just written it
			block = inner.format(in)
		}
		switch {
		case times.cmp(one) == 0:
			text.WriteString(block)
		case len(piece.Block) > 1:
			text.WriteString(in.raise("("+block+")", times))
		default:
			text.WriteString(in.raise(block, times))
		}
	}
	return text.String()
}
