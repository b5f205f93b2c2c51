package drawing

import (
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/rules"
	"hackenbush/plots/internal/layout"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A diagram past these sizes is shown as its text.
const (
	maxSpots     = 2500
	maxBoardSide = 200
)

// A board is a game's diagram, with places for its spots. It is immutable.
type board struct {
	rules.Diagram
	name    string
	stands  bool           // on the ground, as dominoes do
	isHeaps bool           // of counters, which are small
	centres []point        // of the spots, in squares
	links   []layout.Stick // of a graph
	room    linework.Box   // that the centres take, or took before any move
	laid    []domino
}

// A domino covers two squares that one move filled.
type domino struct {
	from, to point
	player   game.Color
}

// boardOf returns nil unless a term has a diagram that can be drawn. It keeps
// the room and the dominoes of an earlier board, if there is one.
func boardOf(term position.Term, earlier *board) (b *board) {
	position.View{Diagram: func(name string, d rules.Diagram) { b = &board{Diagram: d, name: name} }}.Show(term)
	if b == nil && earlier != nil && position.Of(term).Size() == 0 { // the last piece is gone
		b = &board{name: earlier.name}
	}
	if b == nil || len(b.Spots) > maxSpots {
		return nil
	}
	for _, spot := range b.Spots {
		b.centres = append(b.centres, complex(float64(spot.Column), -float64(spot.Row)))
		b.stands = b.stands || spot.Shape == rules.Upright
		b.isHeaps = b.isHeaps || spot.Shape == rules.Counter
	}
	if b.Graph {
		b.placeVertices()
	}
	points := slices.Concat(b.centres, traced(b.links))
	if earlier != nil {
		points, b.laid, b.stands = append(points, earlier.room.Corners()...), earlier.laid, b.stands || earlier.stands
		b.isHeaps = earlier.isHeaps
	}
	if b.isHeaps { // the counters do not show the rules
		b.name = term.String()
	}
	low, high := layout.Bounds(points)
	b.room = linework.Box{Left: real(low), Bottom: imag(low), Right: real(high), Top: imag(high)}
	if max(b.room.Width(), b.room.Height()) > maxBoardSide {
		return nil
	}
	return b
}

// placeVertices plants each component like a figure, on a stem that is not drawn, and lays it on its side.
func (b *board) placeVertices() {
	const spacing = 1.6
	var edges []layout.Edge
	group := make([]int, len(b.Spots)) // the first vertex of each one's component
	for v := range group {
		group[v] = v
	}
	for _, link := range b.Links {
		if u, v := link[0], link[1]; u != v && min(u, v) >= 0 && max(u, v) < len(group) {
			edges = append(edges, layout.Edge{U: u + 1, V: v + 1})
			kept, merged := min(group[u], group[v]), max(group[u], group[v])
			for w := range group {
				if group[w] == merged {
					group[w] = kept
				}
			}
		}
	}
	links := len(edges)
	for v, first := range group {
		if v == first {
			edges = append(edges, layout.Edge{U: 0, V: v + 1})
		}
	}
	sticks, turn := layout.Arrange(edges, len(group)+1, nil, 0), complex(0, -spacing)
	if links > 0 && len(sticks[0]) == 2 && sticks[0][0] != sticks[0][1] { // the first link runs to the right
		along := sticks[0][1] - sticks[0][0]
		turn = cmplx.Conj(along) * complex(spacing/cmplx.Abs(along), 0)
	}
	for i, stick := range sticks {
		turned := make(layout.Stick, len(stick))
		for j, q := range stick {
			turned[j] = q * turn
		}
		if b.centres[edges[i].V-1] = turned[len(turned)-1]; i < links {
			b.links = append(b.links, turned)
		}
	}
}

// after returns the board once a move is made.
func (b *board) after(move position.Move) *board {
	next := boardOf(move.Result, b)
	if b == nil || next == nil || len(next.Spots) != len(b.Spots) {
		return next
	}
	if changed := b.Changed(next.Diagram, move.Player); len(changed) == 2 {
		from, to := b.centres[changed[0]], b.centres[changed[1]]
		if cmplx.Abs(to-from) == 1 && next.Spots[changed[0]].Shape == rules.Filled && next.Spots[changed[1]].Shape == rules.Filled {
			next.laid = append(slices.Clip(next.laid), domino{from, to, move.Player})
		}
	}
	return next
}

// board draws each spot as a piece, over squares or links that stay.
func (p painter) board(stage *Stage, part part, term int) {
	b := part.board
	across, up := b.room.Width()+1, b.room.Height()+1
	usual := 24.0
	if b.isHeaps {
		usual = 13
	}
	side := settled(max(4, min(usual, (pageWidth-40)/across, 360/up)))
	if p.Small {
		side = settled(max(1.5, min(usual*11/24, 150/across, 76/up)))
	}
	lift := 0.5*side + float64(p.pick(4, 2))
	if b.stands {
		lift = uprightHeight / 2 * side
	}
	place := func(q point) point {
		return (q-complex(b.room.Left, b.room.Bottom))*complex(side, 0) + complex(0, lift)
	}
	half := complex(side/2, side/2)
	for _, corner := range b.room.Corners() {
		stage.Backdrop.Reserve(linework.Around(place(corner), half))
	}
	stage.Backdrop.Reserve(linework.Box{})
	for _, link := range b.links {
		curve := make([]point, len(link))
		for i, q := range link {
			curve[i] = place(q)
		}
		stage.Backdrop.Curve(linework.Pen{Name: "link", Layer: groundLayer, Color: theme.Muted, Width: side / 20}, curve...)
	}
	marked := p.markedSpots(b, term)
	namesSquares := (p.Numbers || p.Squares) && !p.Small && !b.Graph && !b.isHeaps && side >= 12
	for i, spot := range b.Spots {
		at, s := place(b.centres[i]), &linework.Sketch{}
		outline := linework.Around(at, half).Corners()
		s.Reserve(linework.Around(at, half))
		switch {
		case b.Graph:
			p.vertex(s, spot, at, side)
		case spot.Shape < rules.Upright && !b.stands:
			covered := slices.ContainsFunc(b.laid, func(d domino) bool { return d.from == b.centres[i] || d.to == b.centres[i] })
			p.square(&stage.Backdrop, spot, outline, covered)
		}
		p.occupant(s, spot, at, side)
		if slices.Contains(marked, i) {
			stage.Backdrop.Line(halo(0), linework.Around(at, half).Grown(-0.4).Corners()...)
		}
		stage.addPiece(Piece{
			Piece: position.Piece{Term: term, Edge: -1, Heap: -1, Counter: -1, Spot: i},
			Name:  spot.Name(), IsSquare: namesSquares, Sketch: s, Spine: append(outline, outline[0]),
		})
	}
	if namesSquares {
		b.nameSquares(&stage.Backdrop, place)
	}
	for _, d := range b.laid {
		from, to := place(d.from), place(d.to)
		p.slab(&stage.Backdrop, d.player, linework.Around((from+to)/2, complex(cmplx.Abs(complex(real(to-from), 0)), cmplx.Abs(complex(imag(to-from), 0)))/2+0.68*half), side)
	}
	if box := stage.Backdrop.Box(); !p.Small && b.name != "" {
		stage.Backdrop.Text(asideFont, complex(box.Middle(), p.groundBottom()-6), typeset.Shorten(p.title(b.name), 40))
	}
}

// nameSquares writes the columns' letters above the board, and the rows' numbers at its left.
func (b *board) nameSquares(s *linework.Sketch, place func(point) point) {
	rise := 0.5
	if b.stands {
		rise = uprightHeight / 2
	}
	for x := b.room.Left; x <= b.room.Right; x++ {
		letters := strings.TrimSuffix(rules.Spot{Column: int(x)}.Name(), "1")
		s.Text(asideFont, place(complex(x, b.room.Top+rise))+complex(0, 7), letters)
	}
	for y := b.room.Bottom; y <= b.room.Top; y++ {
		s.Text(asideFont, place(complex(b.room.Left-0.5, y))-7, strconv.Itoa(1-int(y)))
	}
}

// markedSpots returns the spots that the first marked move on a board changes.
func (p painter) markedSpots(b *board, term int) []int {
	for _, m := range p.Marked {
		if m.Edge < 0 && m.Term == term {
			if after := boardOf(m.Result, nil); after != nil {
				return b.Changed(after.Diagram, m.Player)
			}
			return b.Changed(rules.Diagram{}, m.Player)
		}
	}
	return nil
}
