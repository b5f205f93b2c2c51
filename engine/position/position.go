// Package position stands games side by side: figures, heaps, bare values,
// endless stalks and games with rules of your own. A player moves in one of
// them at each turn, so the value of the position is the sum of theirs.
package position

import (
	"errors"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
)

// A Position is an immutable sum of terms. The zero value is the empty
// position. Positions with the same terms in the same order are ==.
type Position struct {
	last    Term
	earlier list
}

// Of returns the sum of these terms. Empty figures and nil terms are left out.
func Of(terms ...Term) Position { return Position{}.with(terms) }

// Sum stands positions side by side.
func Sum(positions ...Position) Position {
	if len(positions) == 0 {
		return Position{}
	}
	var added []Term
	for _, p := range positions[1:] {
		added = append(added, p.Terms()...)
	}
	if len(added) > positions[0].earlier.count+1 { // to build afresh is quicker than to add each
		return Of(append(positions[0].Terms(), added...)...)
	}
	return positions[0].with(added)
}

func (p Position) with(terms []Term) Position {
	var few [4]Term
	added := few[:0]
	for _, term := range terms {
		several, isSum := term.(sum)
		switch f, isFigure := term.(Figure); {
		case isSum:
			added = append(added, several.Terms()...)
		case term != nil && (!isFigure || f.Len() > 0):
			added = append(added, term)
		}
	}
	if p.IsMisere() || slices.ContainsFunc(added, isMisereRule) { // the rule stands once, and last
		p, added = p.normal(), append(slices.DeleteFunc(added, isMisereRule), misereRule{})
	}
	if last := len(added) - 1; p.last == nil && last >= 0 {
		return Position{added[last], listOf(added[:last])}
	}
	for _, term := range added {
		p = Position{term, p.earlier.plus(p.last)}
	}
	return p
}

// Terms returns the terms in order.
func (p Position) Terms() []Term {
	if p.last == nil {
		return nil
	}
	return append(p.earlier.appendTo(make([]Term, 0, p.earlier.count+1)), p.last)
}

// String returns p in figure notation, such as "lr + kayles(7)". Parse reads
// it back, unless it holds a game of your own.
func (p Position) String() string {
	if p.IsMisere() {
		return "misere(" + p.normal().String() + ")"
	}
	if p.last == nil {
		return hackenbush.Figure{}.String()
	}
	var texts []string
	for _, term := range p.Terms() {
		texts = append(texts, term.text())
	}
	return strings.Join(texts, " + ")
}

// Equal reports whether p and q have the same terms in the same order, apart
// from the vertex numbers, labels and places of figures. It does not compare
// their values.
func (p Position) Equal(q Position) bool {
	return slices.EqualFunc(p.Terms(), q.Terms(), func(a, b Term) bool {
		_, isFigure := a.(Figure)
		c, _ := a.(Custom)
		return a == b || (isFigure || c.state.Readable() && c.state.Concurrent()) && a.text() == b.text()
	})
}

// Neg returns p with the players' roles swapped.
func (p Position) Neg() Position {
	terms := p.Terms()
	for i, term := range terms {
		terms[i] = term.neg()
	}
	return Of(terms...)
}

// Childish returns p with all its figures under childish rules.
func (p Position) Childish() (Position, error) {
	if p.IsMisere() {
		childish, err := p.normal().Childish()
		return childish.Misere(), err
	}
	terms := p.Terms()
	for i, term := range terms {
		f, ok := term.(Figure)
		if !ok {
			return Position{}, errors.New("childish rules are for figures with finitely many sticks, not for " + brief(term))
		}
		terms[i] = Figure{f.WithChildish(true)}
	}
	return Of(terms...), nil
}

// Figure returns p as one figure with the same edge numbers, if all its terms
// are figures under the same rules.
func (p Position) Figure() (hackenbush.Figure, bool) {
	var figures []hackenbush.Figure
	for _, term := range p.Terms() {
		f, ok := term.(Figure)
		if !ok || len(figures) > 0 && f.IsChildish() != figures[0].IsChildish() {
			return hackenbush.Figure{}, false
		}
		figures = append(figures, f.Figure)
	}
	switch len(figures) {
	case 0:
		return hackenbush.Figure{}, true
	case 1:
		return figures[0], true
	}
	whole, err := figures[0].Graft(0, figures[1:]...)
	return whole, err == nil
}

// CallsUser reports whether p holds a game of your own, whose functions are
// called on the goroutine that asks for its moves or its value.
func (p Position) CallsUser() bool {
	return slices.ContainsFunc(p.Terms(), func(term Term) bool {
		t, ok := term.(Custom)
		return ok && !t.state.Concurrent()
	})
}

// brief names a term in an error.
func brief(term Term) string {
	const limit = 60
	if several, ok := term.(sum); ok && several.last != nil {
		terms := several.Terms()
		if len(terms) > 1 {
			return brief(terms[0]) + " + …"
		}
		term = terms[0]
	}
	if v, ok := term.(Value); ok {
		text, _ := v.Brief(game.ASCII, limit)
		return "value(" + text + ")"
	}
	return typed.Shorten(term.text(), limit)
}
