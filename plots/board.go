package plots

import (
	"errors"

	"gonum.org/v1/plot/vg"

	"hackenbush/engine/position"
	"hackenbush/plots/internal/encode"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
)

// A Board is a position's picture taken apart, for a page on which it is played.
// Its SVG elements go inside an svg element with the attributes
//
//	viewBox="0 0 Width Height" fill="none" stroke-linejoin="round"
//
// whose units are tenths of a point.
type Board struct {
	Width, Height int
	Backdrop      string // the paper, the ground and all else that stays
	Pieces        []Piece

	position position.Position
	indexes  map[position.Piece]int
}

// A Piece is a stick, a counter, or a spot of a board.
type Piece struct {
	Term          int    // counted from 0
	Edge          int    // as in a position.Move; -1 unless it is a stick
	Heap, Counter int    // a counter's heap, and its place from the left or the bottom; otherwise -1
	SVG           string // its elements, with its joints and its label
	Path          string // path data for a line along its middle, to stroke wide for clicks; for a spot, its outline
	Spot          int    // an index into the Spots of the term's diagram; -1 unless it is a spot
	Name          string // of a spot, such as "b3"
	IsSquare      bool   // the picture shows the row and the column of that name
}

// Touched returns the indexes in Pieces of what a move touches, as
// [position.Position.Touched] gives them.
func (b Board) Touched(move position.Move) []int {
	var indexes []int
	for _, piece := range b.position.Touched(move) {
		if i, drawn := b.indexes[piece]; drawn {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Board returns the picture that [Layout.Draw] gives, in pieces, without its
// caption and the sizes of heaps. It refuses a position whose picture leaves
// sticks or counters out.
func (l Layout) Board(o Options) (Board, error) {
	style := o.style()
	style.Uncounted, style.Squares = true, true
	stage := l.layout.Stage(style)
	if stage.Abridged {
		return Board{}, errors.New("the position is too big to draw with every stick and counter")
	}
	box := stage.Backdrop.Box().Grown(o.margin())
	onPage := func(s *linework.Sketch, shift linework.Point) *encode.Scene {
		page := encode.New(vg.Length(box.Width()), vg.Length(box.Height()))
		s.Draw(page, func(p linework.Point) vg.Point {
			return vg.Point{X: vg.Length(real(p+shift) - box.Left), Y: vg.Length(imag(p+shift) - box.Bottom)}
		}, 1)
		return page
	}
	stage.Backdrop.Line(linework.Pen{Layer: -1, Color: theme.Paper}, box.Corners()...)
	backdrop := onPage(&stage.Backdrop, 0)
	board := Board{position: l.layout.Position(), indexes: map[position.Piece]int{}}
	board.Width, board.Height = backdrop.ViewBox()
	var err error
	if board.Backdrop, err = backdrop.Elements(); err != nil {
		return Board{}, err
	}
	for _, p := range stage.Pieces {
		var spine linework.Sketch
		spine.Line(linework.Pen{Color: theme.Ink, Width: 1}, p.Spine...)
		piece := Piece{Term: p.Term, Edge: p.Edge, Heap: p.Heap, Counter: p.Counter, Spot: p.Spot, Name: p.Name, IsSquare: p.IsSquare, Path: onPage(&spine, p.Shift).PathData()}
		if piece.SVG, err = onPage(p.Sketch, p.Shift).Elements(); err != nil {
			return Board{}, err
		}
		board.indexes[p.Piece] = len(board.Pieces)
		board.Pieces = append(board.Pieces, piece)
	}
	return board, nil
}
