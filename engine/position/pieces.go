package position

import (
	"hackenbush/engine/heap"
	"hackenbush/engine/rules"
)

// A Piece is a stick, a counter, or a spot of a diagram. The fields that do not apply are -1.
type Piece struct {
	Term          int
	Edge          int // counted across all figures
	Heap, Counter int // a counter's heap, and its place from the left or the bottom
	Spot          int // an index into the diagram's Spots
}

// Touched returns the pieces that a player touches to make one of p's moves: the
// stick that is cut, the counters that are taken, or the spots that change, in
// the order of [rules.Diagram.Changed]. There are none if the term has no
// picture, or the move breaks it up. Two moves may touch the same pieces.
func (p Position) Touched(m Move) []Piece {
	const mostCounters = 1 << 12 // far more than are drawn
	terms := p.Terms()
	if m.Term < 0 || m.Term >= len(terms) {
		return nil
	}
	piece := Piece{Term: m.Term, Edge: m.Edge, Heap: -1, Counter: -1, Spot: -1}
	if m.Edge >= 0 {
		return []Piece{piece}
	}
	var pieces []Piece
	View{
		Heaps: func(heap.Heaps) {
			from, to := m.Heap.Counters()
			for piece.Heap, piece.Counter = m.Heap.Heap, from; piece.Counter < to && len(pieces) < mostCounters; piece.Counter++ {
				pieces = append(pieces, piece)
			}
		},
		Diagram: func(_ string, before rules.Diagram) {
			if result, ok := m.Result.(Custom); ok {
				after, _ := result.state.Diagram()
				for _, piece.Spot = range before.Changed(after, m.Player) {
					pieces = append(pieces, piece)
				}
			}
		},
	}.Show(terms[m.Term])
	return pieces
}
