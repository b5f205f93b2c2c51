package hb

import (
	"cmp"
	"fmt"
	"slices"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
)

// A Color is the colour of a stick: Black, Red or Green. Black and Red also
// name the two players.
type Color = game.Color

const (
	// Black sticks are cut by the player Black (Left), and count as positive.
	Black = game.Black
	// Blue is another name for Black, as the books colour it.
	Blue = game.Blue
	// Red sticks are cut by the player Red (Right), and count as negative.
	Red = game.Red
	// Green sticks may be cut by either player.
	Green = game.Green
)

// A Stick is one edge of a figure: it joins vertices U and V, and has a Color.
type Stick = hackenbush.Edge

// Stalk stands sticks on top of each other, from the ground up.
//
//	Stalk(Black, Red, Red)
func Stalk(colors ...Color) Position { return wrapFigure(must(hackenbush.Stalk(colors...))) }

// Edge is a stick from one vertex to another, for Graph. Vertex 0 is the ground.
//
//	Edge(0, 1, Black)
func Edge(from, to int, color Color) Stick { return Stick{U: from, V: to, Color: color} }

// Graph builds a figure of any shape. Vertex 0 is the ground, and every stick
// must reach it. The sticks are numbered from 0, in the order given.
//
//	Graph(Edge(0, 1, Black), Edge(0, 1, Red), Edge(1, 2, Green))
func Graph(sticks ...Stick) Position { return wrapFigure(must(hackenbush.New(sticks...))) }

// Edges lists the sticks of a figure, in the order in which Cut counts them.
func Edges(figure Position) []Stick {
	f, ok := must(unwrap(figure).Childish()).Figure()
	if !ok {
		failf("this figure has too many sticks to list")
	}
	return f.Edges()
}

// Fig reads a position from text. The letter l (or b) is a black stick, r a red
// one and g (or e) a green one; brackets branch, and + stands things side by side.
//
//	Fig("lrr")                 // a stalk
//	Fig("l(r;r)")              // a tree
//	Fig("(l:A;r:A)")           // an arch: both sticks end at vertex A
//	Fig("lr + kayles(7) + value(1/2)")
func Fig(text string) Position {
	p, err := position.Parse(cell().Context, text)
	return wrap(must(p, pointed(err)))
}

// Sum stands positions side by side. At each turn a player moves in one of
// them. A nil Position counts as nothing, so a sum can be built up in a loop.
//
//	Sum(Fig("lr"), Kayles(7), Frac(1, 2))
func Sum(positions ...Position) Position {
	var parts []position.Position
	for _, p := range positions {
		if p != nil {
			parts = append(parts, p.Library())
		}
	}
	if slices.ContainsFunc(parts, func(p position.Position) bool { return p.IsMisere() != parts[0].IsMisere() }) {
		failf("a sum is played under one rule, and only some of these are misère: write Misere(Sum(…)) round all of them")
	}
	return wrap(position.Sum(parts...))
}

// Neg swaps the roles of Black and Red, which turns the value into its negative.
func Neg(p Position) Position {
	if g, ok := p.(Game); ok {
		return Game{g.v.Neg()}
	}
	if g, ok := p.(LoopyGame); ok {
		return LoopyGame{g.v.Neg()}
	}
	return wrap(unwrap(p).Neg())
}

// Childish plays a figure by childish rules: a black or red stick may be cut
// only if nothing else falls. A green stick may always be cut.
func Childish(figure Position) Position { return wrap(must(unwrap(figure).Childish())) }

// Cut returns what is left standing after one stick is cut. Sticks count from 0,
// in the order given; in a sum the count goes on from one figure to the next.
//
//	Cut(Stalk(Black, Red, Red), 1)  // one black stick
func Cut(p Position, edge int) Position { return wrap(must(unwrap(p).Cut(edge))) }

// A Move is one legal move, and the position after it.
type Move struct {
	Player Color    // who makes it: Black or Red
	Edge   int      // the number of the stick that is cut, or -1 in other games
	Name   string   // the stick's label or number; in other games, what is left
	After  Position // the position after the move
}

// String describes the move in a few words.
func (m Move) String() string { return fmt.Sprintf("%s: %v", m.caption(), m.After) }

func (m Move) caption() string {
	return language.Get().Move(m.Player, m.Edge, m.Name)
}

// Moves lists the legal moves: Black's, then Red's. A green stick gives a move
// to each. Name a player to get only that player's moves.
//
//	Moves(f)
//	Moves(f, Red)[0].After
func Moves(p Position, players ...Color) []Move {
	if len(players) == 0 {
		players = []Color{Black, Red}
	}
	var moves []position.Move
	for _, player := range players {
		moves = append(moves, must(unwrap(p).Moves(cell().Context, player))...)
	}
	return wrapMoves(p, moves)
}

// wrapMoves names the sticks as Proof does, so that no two are alike.
func wrapMoves(p Position, moves []position.Move) []Move {
	names, wrapped := unwrap(p).Labels(), make([]Move, len(moves))
	if cmp.Or(names...) != "" { // bare numbers differ already
		names = explain.Named(unwrap(p)).Labels()
	}
	for i, m := range moves {
		if m.Edge >= 0 && m.Edge < len(names) {
			m.Name = cmp.Or(names[m.Edge], m.Name)
		}
		wrapped[i] = Move{m.Player, m.Edge, m.Name, wrap(m.After)}
	}
	return wrapped
}
