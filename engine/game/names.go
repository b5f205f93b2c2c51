package game

import (
	"cmp"
	"slices"

	"hackenbush/engine/dyadic"
)

// A namer decides how games are written, whatever the style. It follows CGSuite.
type namer struct {
	c        *Calculator
	names    map[*node]*name
	ordered  map[*node]form
	uptimals map[*node]*uptimal
}

func newNamer(c *Calculator) *namer {
	return &namer{c, map[*node]*name{}, map[*node]form{}, map[*node]*uptimal{}}
}

type nameKind uint8

const (
	sumName    nameKind = iota // 1/2^^*3
	switchName                 // +-1
	tinyName                   // 1Tiny(2)
	minyName                   // 1Miny(2)
	barsName                   // {3||2|1}
)

// longestRun is the number of bars from which a game always keeps its braces.
const longestRun = 4

type name struct {
	kind     nameKind
	sum      *uptimal      // of a sumName
	number   dyadic.Number // before Tiny or Miny
	argument *node         // of Tiny or Miny
	bars     int           // of a barsName
}

func (m *namer) name(n *node) *name {
	known, ok := m.names[n]
	if !ok {
		m.c.step()
		known = m.findName(n)
		m.names[n] = known
	}
	return known
}

func (m *namer) findName(n *node) *name {
	if u := m.uptimal(n); u != nil && u.hasName() {
		return &name{kind: sumName, sum: u}
	}
	if len(n.options[left]) == len(n.options[right]) && n.stops[left].number() == n.stops[right].number().Neg() && n.neg() == n {
		return &name{kind: switchName}
	}
	for s, kind := range [2]nameKind{tinyName, minyName} {
		if threat := m.threat(side(s), n); threat != nil {
			return &name{kind: kind, number: n.stops[left].number(), argument: threat}
		}
	}
	bars := 0
	for _, options := range n.options {
		if m.losesBraces(options) {
			bars = max(bars, m.name(options[0]).bars)
		}
	}
	return &name{kind: barsName, bars: bars + 1}
}

// losesBraces reports whether the options are one game that is written with no braces of its own.
func (m *namer) losesBraces(options []*node) bool {
	return len(options) == 1 && m.name(options[0]).kind == barsName && m.name(options[0]).bars < longestRun
}

// threat returns x − h if n is {x || x | h} and the mean of h is below x, or
// the mirror image for Right. Otherwise it returns nil.
func (m *namer) threat(s side, n *node) *node {
	x := n.stops[left].at
	h := n
	for range 2 {
		if len(h.options[s]) != 1 || h.options[s][0] != x || len(h.options[s.other()]) != 1 {
			return nil
		}
		h = h.options[s.other()][0]
	}
	if s.toward(x.compact.number.Sub(m.c.mast(h).Value)).Sign() <= 0 {
		return nil
	}
	if s == left {
		return m.c.sum(x, h.neg())
	}
	return m.c.sum(h, x.neg())
}

// options returns the options of a general node in printing order.
func (m *namer) options(n *node) form {
	f, ok := m.ordered[n]
	if !ok {
		f = form{m.sorted(n.options[left]), m.sorted(n.options[right])}
		m.ordered[n] = f
	}
	return f
}

func (m *namer) sorted(options []*node) []*node {
	return slices.SortedFunc(slices.Values(options), m.compare)
}

// compare puts numbers first, then nimbers, other uptimals, and the rest by their options.
func (m *namer) compare(g, h *node) int {
	if g == h {
		return 0
	}
	m.c.step()
	if order := cmp.Compare(m.rank(g), m.rank(h)); order != 0 {
		return order
	}
	if u := m.uptimal(g); u != nil {
		return u.compare(m.uptimal(h))
	}
	a, b := m.options(g), m.options(h)
	if order := slices.CompareFunc(a[left], b[left], m.compare); order != 0 {
		return order
	}
	return slices.CompareFunc(a[right], b[right], m.compare)
}

func (m *namer) rank(n *node) int {
	switch {
	case n.isNumber():
		return 0
	case n.isStarred() && n.dicot:
		return 1
	case m.uptimal(n) != nil:
		return 2
	}
	return 3
}
