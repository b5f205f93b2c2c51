package hb

import (
	"strings"

	"hackenbush/engine/classic"
	"hackenbush/engine/family"
	"hackenbush/engine/position"
)

func classicGame(name, text string) Position {
	state, err := classic.Parse(name, text)
	return wrap(position.At(must(state, pointed(err))))
}

// Board returns the text of an empty board, for Domineering and its like.
//
//	Board(2, 3)  // ...|...
func Board(rows, columns int) string { return must(classic.Board(rows, columns)) }

// Domineering returns a board on which Black lays upright dominoes, and Red
// dominoes that lie across. Rows end at "|"; "." is a free square and "#" a filled one.
//
//	Value(Domineering("..|.#"))  // *
func Domineering(board string) Position { return classicGame("domineering", board) }

// Cram is Domineering in which both players may lay a domino either way.
//
//	Value(Cram(Board(3, 4)))  // *
func Cram(board string) Position { return classicGame("cram", board) }

// Clobber returns a board on which a stone moves onto one of the other player's
// beside it, and removes it. "x" is a black stone, "o" a red one, and "." a free square.
//
//	Value(Clobber("xxo"))  // ^
func Clobber(board string) Position { return classicGame("clobber", board) }

// Konane returns a board on which a stone jumps over one of the other player's
// onto a free square, and removes it. It may jump on in the same direction. The letters are Clobber's.
//
//	Value(Konane(".ox."))  // *
func Konane(board string) Position { return classicGame("konane", board) }

// Amazons returns a board on which a piece moves like a chess queen, and then shoots an arrow that
// flies like one and fills a square. "x" is Black's, "o" Red's, "." a free square and "#" a filled one.
//
//	Value(Amazons("x..|#.o"))
func Amazons(board string) Position { return classicGame("amazons", board) }

// ToadsAndFrogs returns a row in which Black's toads, "t", go right, and Red's frogs, "f", go left.
// A piece steps onto a free square, ".", or jumps over one piece of the other kind onto one.
//
//	Value(ToadsAndFrogs("t.tff"))  // ^
func ToadsAndFrogs(row string) Position { return classicGame("toadsandfrogs", row) }

// BackslidingToadsAndFrogs is ToadsAndFrogs in which a piece may also step back onto a free
// square. Play can go on for ever, so ask for its Winner, or for its value with Loopy.
//
//	Loopy(BackslidingToadsAndFrogs("t."))  // on
func BackslidingToadsAndFrogs(row string) Position {
	return classicGame("backslidingtoadsandfrogs", row)
}

// TopplingDominoes returns a row in which a player pushes over a domino, and with it all those to
// its left or all those to its right. "l" is Black's, "r" is Red's, and "e" is either's.
//
//	Value(TopplingDominoes("lrl"))  // 1/2
func TopplingDominoes(row string) Position { return classicGame("topplingdominoes", row) }

// Col returns a graph on which players colour vertices, and neighbours must not get the same colour.
// "-" is an edge and "." a vertex; "L" is one that only Red may still colour, and "R" only Black.
// Branches and names are as in Fig. The text of a board is the graph of its squares.
//
//	Value(Col("L-.-."))  // -1/2
func Col(graph string) Position { return classicGame("col", graph) }

// Snort is like Col, but neighbours must not get different colours. So "L" is a
// vertex that only Black may still colour, and "R" only Red.
//
//	Value(Snort(".-.-."))  // +-2
func Snort(graph string) Position { return classicGame("snort", graph) }

// Boards returns a table of every board of a size in a game, with its value. To use only some
// letters, or for a game of your own whose states are boards, give the letters too.
//
//	Boards(Domineering, 2, 3)
//	Boards(Clobber, 1, 6, "xo")
func Boards(game func(board string) Position, rows, columns int, letters ...string) Table {
	if game == nil {
		failf("Boards needs a game, such as Domineering, and this one is nil")
	}
	alphabet := strings.Join(letters, "")
	if alphabet == "" {
		if empty, ok := loneTerm(unwrap(game(""))).(position.Custom); ok {
			alphabet = empty.State().Notation().Letters()
		}
	}
	return solve(must(family.Boards(alphabet, rows, columns, func(board string) (position.Position, error) {
		return attempt(func() position.Position { return unwrap(game(board)) })
	})))
}
