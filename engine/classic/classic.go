// Package classic has the games of a first course, each written on package rules.
package classic

import (
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/rules"
)

// A game that is listed here can be read, solved, drawn, played and saved.
var games = []rules.Notation{
	domineering,
	cram,
	clobber,
	konane,
	amazons,
	toadsAndFrogs,
	backslidingToadsAndFrogs,
	topplingDominoes,
	col,
	snort,
	wythoff,
	cutcake,
	partizanSubtraction,
	allBut,
}

// Games returns the notation of every game in this package.
func Games() []rules.Notation { return slices.Clone(games) }

// Parse reads a state of the game with this name, such as "domineering", from
// what stands between its parentheses in figure notation.
func Parse(name, text string) (rules.State, error) {
	for _, g := range games {
		if strings.EqualFold(g.Name(), name) {
			return g.Parse(text)
		}
	}
	return rules.State{}, fmt.Errorf("there is no game called %.40q", name)
}

// Board returns the text of an empty board, such as "...|..." for 2 rows and 3 columns.
func Board(rows, columns int) (string, error) {
	const most = 1 << 16
	if rows < 0 || columns < 0 || rows > most || columns > most || rows > 0 && columns > most/rows {
		return "", fmt.Errorf("a board cannot have %d rows and %d columns: each is 0 or more, with at most %d squares in all", rows, columns, most)
	}
	if rows == 0 || columns == 0 {
		return "", nil
	}
	row := strings.Repeat(".", columns)
	return strings.Repeat(row+"|", rows-1) + row, nil
}
