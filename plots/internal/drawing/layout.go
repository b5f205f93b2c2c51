// Package drawing sketches positions, and the diagrams that are made of them or
// of numbers: rows, trees and number lines.
package drawing

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/plots/internal/layout"
)

// Past these sizes a position is summed up in words.
const (
	maxSticks      = 2000 // with the counters and endless stalks' sticks that would be drawn
	maxTerms       = 400
	maxSmallSticks = 300
	maxSmallTerms  = 40
)

// A Layout is a position whose sticks have their places. It is immutable.
type Layout struct {
	position position.Position
	parts    []part
	tooBig   bool
	load     int // sticks and counters, before any move
}

// A part is one term, as it stands after any moves.
type part struct {
	term     position.Term
	start    hackenbush.Figure // the figure before any move
	sticks   []layout.Stick    // of start
	standing []int             // for each edge of the term, its index in sticks
	board    *board            // if the term has a diagram
}

// isGone reports a figure with nothing left, which is no longer a term of the position.
func (p part) isGone() bool { return len(p.sticks) > 0 && len(p.standing) == 0 }

// Arrange lays a position out. If it is only to be drawn small, it gives up sooner.
func Arrange(p position.Position, small bool) Layout {
	c := count(p)
	if isTooBig(c.sticks+c.others, c.terms, small) {
		return Layout{position: p, tooBig: true}
	}
	terms := p.Terms()
	l := Layout{position: p, parts: make([]part, len(terms)), load: c.sticks + c.others}
	for i, term := range terms {
		l.parts[i] = part{term: term, board: boardOf(term, nil)}
		if f, ok := term.(position.Figure); ok {
			l.parts[i].start, l.parts[i].sticks = f.Figure, arrangeFigure(f.Figure, c.sticks-f.Len(), small)
			for edge := range f.Len() {
				l.parts[i].standing = append(l.parts[i].standing, edge)
			}
		}
	}
	return l
}

// Position returns what is laid out.
func (l Layout) Position() position.Position { return l.position }

// Fits reports whether a position is small enough to draw.
func Fits(p position.Position) bool {
	c := count(p)
	return !isTooBig(c.sticks+c.others, c.terms, false)
}

func isTooBig(sticks, terms int, small bool) bool {
	return sticks > maxSticks || terms > maxTerms || small && (sticks > maxSmallSticks || terms > maxSmallTerms)
}

func arrangeFigure(f hackenbush.Figure, others int, small bool) []layout.Stick {
	dense, vertices := f.Dense()
	chosen := f.Places()
	edges := make([]layout.Edge, len(dense))
	places := map[int]layout.Point{}
	for i, e := range dense {
		edges[i] = layout.Edge{U: e.U, V: e.V}
		for _, names := range [][2]int{{f.Edge(i).U, e.U}, {f.Edge(i).V, e.V}} {
			if at, ok := chosen[names[0]]; ok {
				places[names[1]] = complex(at.X, at.Y)
			}
		}
	}
	arrange := layout.Arrange
	if small {
		arrange = layout.ArrangeSmall
	}
	return withFeet(f, arrange(edges, vertices, places, others))
}

// After returns the layout once a move is made. The sticks that stand keep their places.
func (l Layout) After(move position.Move) (Layout, error) {
	if l.tooBig {
		return Layout{position: move.After, tooBig: true}, nil
	}
	next := Layout{position: move.After, parts: slices.Clone(l.parts), load: l.load}
	for at := range l.terms() {
		if at.term != move.Term {
			continue
		}
		p := &next.parts[at.part]
		if left := position.Of(move.Result).Terms(); p.sticks == nil && move.Result != nil && len(left) != 1 {
			next.parts = slices.Replace(next.parts, at.part, at.part+1, Arrange(position.Of(left...), false).parts...)
			return next, nil
		}
		if f, ok := p.term.(position.Figure); ok {
			edge := move.Edge - at.firstEdge
			if edge < 0 || edge >= f.Len() {
				return Layout{}, fmt.Errorf("the move cuts edge %d, which is not in term %d of this position", move.Edge, move.Term)
			}
			p.standing = without(p.standing, append(f.Falling(edge), edge))
		}
		p.term, p.board = move.Result, p.board.after(move)
		if f, _ := p.term.(position.Figure); p.term != nil && f.Len() == len(p.standing) {
			return next, nil
		}
	}
	return Layout{}, errors.New("the move is not one of this position's moves")
}

// without returns a copy of list that lacks the items at some indexes.
func without(list, indexes []int) []int {
	kept := slices.Clone(list)
	for _, i := range indexes {
		kept[i] = -1
	}
	return slices.DeleteFunc(kept, func(item int) bool { return item < 0 })
}

// An address says how a part is numbered in the position.
type address struct{ part, term, firstEdge int }

// terms yields the parts that are still terms of the position.
func (l Layout) terms() iter.Seq[address] {
	return func(yield func(address) bool) {
		var at address
		for i, p := range l.parts {
			if p.isGone() {
				continue
			}
			if at.part = i; !yield(at) {
				return
			}
			at.term, at.firstEdge = at.term+1, at.firstEdge+len(p.standing)
		}
	}
}
