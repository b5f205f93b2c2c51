package game

import (
	"context"
	"fmt"
	"math"
	"sort"
)

// A Style is a way to write values.
type Style uint8

// The styles. Whole text in ASCII or Unicode reads back as the same value.
const (
	ASCII   Style = iota // {1/2*|-1}
	Unicode              // {½∗ | −1}
	LaTeX                // for math mode, with no dollar signs
)

const (
	longestString = 1 << 22
	shortString   = 1000
	inMessage     = 60
)

// String returns g in ASCII, by its usual name if it has one: 1/4, ^*, +-1,
// Tiny(2), {3||2|1}. Text of over 2^22 characters is shortened as by Brief.
func (g Game) String() string {
	m := unlimitedNamer()
	if text, ok := m.write(g.node(), ASCII, longestString, noElision); ok {
		return text
	}
	return m.shortened(g.node(), ASCII, shortString)
}

// short is g for an error message.
func (g Game) short() string {
	text, _ := g.Brief(ASCII, inMessage)
	return text
}

// Format returns the whole text of g. A game shares its parts but its text does
// not, so that can be too long for the memory budget.
func (g Game) Format(ctx context.Context, style Style) (string, error) {
	if style > LaTeX {
		return "", fmt.Errorf("unknown style %d", style)
	}
	return calculate(ctx, func(c *Calculator) string {
		m, limit := newNamer(c), int(min(c.budget/4, math.MaxInt/4))
		if m.leastLength(g.node(), limit+1, map[*node]int{}) <= limit {
			if text, ok := m.write(g.node(), style, limit, noElision); ok {
				return text
			}
		}
		refuse("%w: the whole text of this value has more than %d characters", ErrBudget, limit)
		return ""
	})
}

// Brief returns the text of g if it has at most limit characters. Otherwise it
// leaves out inner options and digits until the text fits, puts an ellipsis for
// each gap, and reports that the text is not whole. At the shortest it is only
// an ellipsis. The time it takes does not depend on the length of the whole text.
func (g Game) Brief(style Style, limit int) (text string, whole bool) {
	if style > LaTeX {
		style = ASCII
	}
	m := unlimitedNamer()
	if text, ok := m.write(g.node(), style, limit, noElision); ok {
		return text, true
	}
	return m.shortened(g.node(), style, limit), false
}

// unlimitedNamer returns a namer that cannot abort. Its work is bounded by the size of the game.
func unlimitedNamer() *namer {
	return newNamer(NewCalculator(WithBudget(context.Background(), math.MaxInt64)))
}

func (m *namer) shortened(n *node, style Style, limit int) string {
	best := styles[style].ellipsis
	// Each round of the search that fits shows more than the last one that did.
	sort.Search(min(limit, MaxDepth), func(detail int) bool {
		text, ok := m.write(n, style, limit, elision{depth: detail + 1, options: detail + 1, digits: 4 * (detail + 2)})
		if ok {
			best = text
		}
		return !ok
	})
	return best
}

// leastLength returns a lower bound on the length of n's text, capped at most.
func (m *namer) leastLength(n *node, most int, known map[*node]int) int {
	length, ok := known[n]
	if ok {
		return length
	}
	var written form
	switch name := m.name(n); name.kind {
	case tinyName, minyName:
		written[left] = []*node{name.argument}
	case switchName:
		written[left] = n.options[left]
	case barsName:
		written = n.options
	case sumName:
		length = min(1+leastDigits(name.sum.number), most)
	}
	for _, options := range written {
		for _, option := range options {
			length = min(length+1+m.leastLength(option, most, known), most)
		}
	}
	known[n] = length
	return length
}
