package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show"
	"hackenbush/plots"
)

// What one position may have.
const (
	mostMoves  = 10_000 // for each player
	mostSticks = 1000
)

// A scene is a position as the page shows it: its picture in pieces, and the moves of both players.
type scene struct {
	Width    int     `json:"width"`
	Height   int     `json:"height"`
	Backdrop string  `json:"backdrop"`
	Image    string  `json:"image,omitempty"` // HTML in place of the picture, if that cannot show every piece
	Pieces   []piece `json:"pieces"`
	Moves    []move  `json:"moves"`
}

type piece struct {
	Kind     string `json:"kind"` // "stick", "counter" or "spot"
	Name     string `json:"name"` // a counter has its heap's number
	SVG      string `json:"svg"`
	Path     string `json:"path"`
	IsSquare bool   `json:"square,omitempty"`
}

type move struct {
	Player game.Color `json:"player"`
	Keys   []int      `json:"keys"`           // the pieces to click; with none, the move is a button
	Gone   []int      `json:"gone,omitempty"` // the sticks and counters that it removes
	Name   string     `json:"name,omitempty"` // what it leaves, unless it is a cut
	Cut    string     `json:"cut,omitempty"`  // the name of its stick, if that cannot be clicked
}

// A stage is a position that play has reached, and how it is drawn.
type stage struct {
	position position.Position
	layout   plots.Layout
	names    []string // of its sticks, as they were at the start
}

// moves lists Black's moves and then Red's. The page knows a move by its index here.
func (s stage) moves(ctx context.Context) (all []position.Move, err error) {
	for _, player := range players {
		moves, err := s.position.Moves(ctx, player)
		if err != nil {
			return nil, err
		}
		if len(moves) > mostMoves {
			return nil, fmt.Errorf("a player has %d moves here, and Play can offer at most %d: BestMoves and Value go further", len(moves), mostMoves)
		}
		all = append(all, moves...)
	}
	return all, nil
}

func (s stage) after(m position.Move) (stage, error) {
	layout, err := s.layout.After(m)
	gone, names := cutSticks(s.position, m), []string{}
	for edge, name := range s.names {
		if _, isGone := slices.BinarySearch(gone, edge); !isGone {
			names = append(names, name)
		}
	}
	return stage{m.After, layout, names}, err
}

// cutSticks returns, in order, the number of the stick that a move cuts and of those that fall.
func cutSticks(p position.Position, m position.Move) []int {
	if m.Edge < 0 {
		return nil
	}
	terms := p.Terms()
	f, _ := terms[m.Term].(position.Figure)
	first := position.Of(terms[:m.Term]...).Sticks()
	gone := append(f.Falling(m.Edge-first), m.Edge-first)
	for i := range gone {
		gone[i] += first
	}
	slices.Sort(gone)
	return gone
}

// keysOf picks the pieces to click from those that a move touches. On a pile, the lowest tells the move.
func keysOf(m position.Move, touched []int) []int {
	if heaps, ok := m.Result.(position.Heaps); ok && !heaps.Rules().Splits() {
		return touched[:min(1, len(touched))]
	}
	return touched
}

func (s stage) scene(moves []position.Move, drawing plots.Options) (scene, error) {
	board, err := s.layout.Board(drawing)
	out := scene{Width: board.Width, Height: board.Height, Backdrop: board.Backdrop, Pieces: []piece{}, Moves: []move{}}
	if err != nil {
		drawing.Numbers = true
		if out.Image, err = s.image(drawing); err != nil {
			return scene{}, err
		}
	}
	pieceOfStick, heaps := map[int]int{}, map[[2]int]int{}
	for i, p := range board.Pieces {
		next := piece{"spot", p.Name, p.SVG, p.Path, p.IsSquare}
		if p.Edge >= 0 {
			next.Kind, next.Name, pieceOfStick[p.Edge] = "stick", s.names[p.Edge], i
		} else if heap := [2]int{p.Term, p.Heap}; p.Heap >= 0 {
			if heaps[heap] == 0 {
				heaps[heap] = len(heaps) + 1
			}
			next.Kind, next.Name = "counter", strconv.Itoa(heaps[heap])
		}
		out.Pieces = append(out.Pieces, next)
	}
	for _, m := range moves {
		touched := append([]int{}, board.Touched(m)...)
		next := move{Player: m.Player, Keys: keysOf(m, touched)}
		switch {
		case m.Edge >= 0 && len(touched) == 0:
			next.Cut = s.names[m.Edge]
		case m.Edge >= 0:
			for _, edge := range cutSticks(s.position, m) {
				next.Gone = append(next.Gone, pieceOfStick[edge])
			}
		default:
			if next.Name = fmt.Sprintf("%.200s", m.Name); m.Heap.Take > 0 {
				next.Gone = touched
			}
		}
		out.Moves = append(out.Moves, next)
	}
	return out, nil
}

func (s stage) image(drawing plots.Options) (string, error) {
	picture, err := s.layout.Draw(drawing)
	if err != nil {
		return "", err
	}
	return show.Image(picture)
}
