// Package family lists families of positions and tabulates their values.
//
// A [Family] is a recipe: it builds nothing until [Tabulate] asks for its
// members. A [Table] is the result. Both are immutable.
package family

import (
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/heap"
	"hackenbush/engine/position"
)

// MaxRows is the size of the largest family or table.
const MaxRows = 1 << 20

var errTooMany = fmt.Errorf("that makes more than %d rows, the most that a table holds", MaxRows)

// A Family is an ordered list of positions. The zero value is empty.
type Family struct {
	title      string
	parameters []string
	size       int
	// member builds member i, giving its place even when it fails.
	member func(i int) (Row, error)
}

// Len returns the number of members.
func (f Family) Len() int { return f.size }

// Member builds the member at index i, counting from 0, without solving it.
func (f Family) Member(i int) (position.Position, error) {
	if i < 0 || i >= f.size {
		return position.Position{}, fmt.Errorf("no member %d in a family of %d", i, f.size)
	}
	row, err := f.member(i)
	return row.Position, err
}

// A Range is the whole numbers from From to To, both included.
type Range struct{ From, To int }

func (r Range) size() (int, error) {
	if r.From > r.To {
		return 0, fmt.Errorf("the range from %d to %d runs backwards: give the smaller end first", r.From, r.To)
	}
	if uint(r.To)-uint(r.From) >= MaxRows {
		return 0, errTooMany
	}
	return r.To - r.From + 1, nil
}

var errNoBuilder = errors.New("the function that builds the positions is nil")

// Over returns the family of build(n) for each n in the range.
func Over(n Range, build func(n int) (position.Position, error)) (Family, error) {
	size, err := n.size()
	if err != nil {
		return Family{}, err
	}
	if build == nil {
		return Family{}, errNoBuilder
	}
	return Family{parameters: []string{"n"}, size: size, member: func(i int) (Row, error) {
		p, err := build(n.From + i)
		return Row{N: n.From + i, Position: p}, err
	}}, nil
}

// Over2 returns the family of build(m, n) for each pair in the two ranges, with n changing fastest.
func Over2(m, n Range, build func(m, n int) (position.Position, error)) (Family, error) {
	outer, err := m.size()
	if err != nil {
		return Family{}, err
	}
	inner, err := n.size()
	if err != nil {
		return Family{}, err
	}
	if outer > MaxRows/inner {
		return Family{}, errTooMany
	}
	if build == nil {
		return Family{}, errNoBuilder
	}
	return Family{parameters: []string{"m", "n"}, size: outer * inner, member: func(i int) (row Row, err error) {
		row.M, row.N = m.From+i/inner, n.From+i%inner
		row.Position, err = build(row.M, row.N)
		return row, err
	}}, nil
}

// List returns the family of these positions. [Table.WithNames] names them.
func List(positions ...position.Position) (Family, error) {
	if len(positions) > MaxRows {
		return Family{}, errTooMany
	}
	positions = slices.Clone(positions)
	return Family{size: len(positions), member: func(i int) (Row, error) {
		return Row{Position: positions[i]}, nil
	}}, nil
}

// Heaps returns the single heaps of an octal game, one for each size in the range.
func Heaps(rules heap.Rules, sizes Range) (Family, error) {
	if sizes.From < 0 {
		return Family{}, fmt.Errorf("a heap cannot have %d counters", sizes.From)
	}
	return Over(sizes, func(n int) (position.Position, error) {
		heaps, err := heap.New(rules, n)
		return position.Of(position.Heaps{Heaps: heaps}), err
	})
}
