package hb

import (
	"hackenbush/engine/classic"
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
