package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
)

// A Diagram says what a picture of a state shows. Package plots draws it.
type Diagram struct {
	Spots []Spot
	// Graph says that the spots are vertices, for which the picture finds places.
	Graph bool
	// Links joins vertices, by their indexes in Spots.
	Links [][2]int
}

// A Spot is a place on a board, with what stands there. It keeps its Row and
// Column from move to move; in a graph they only tell the spots apart.
type Spot struct {
	Row, Column int // from the top and from the left
	Shape       Shape
	Color       game.Color // whose it is: Green for either player's, and 0 for nobody's
	Label       string     // a letter or two, written on it
}

// A Shape is what stands on a spot. Later releases may add shapes.
type Shape uint8

// The shapes. The first five stand on squares, or on the vertices of a graph.
const (
	Free      Shape = iota // nothing; a Color tints the spot, and Green is both tints at once
	Filled                 // the spot is out of play
	Stone                  // a round piece
	Rightward              // a piece that faces right
	Leftward               // a piece that faces left
	Upright                // a domino that stands on the ground
	Counter                // one of a heap
)

// Name returns the spot's column as letters and its row as a number from the
// top, such as "b3", as a spreadsheet would.
func (s Spot) Name() string {
	letters := ""
	for n := s.Column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('a'+(n-1)%26)) + letters
	}
	return letters + strconv.Itoa(s.Row+1)
}

// Rows returns the diagram of a board in text. Rows end at "|" or at a line
// break. A "." is a free square, "#" a filled one, "x" a black stone and "o" a
// red one. A blank is no square, and any other character is written on its square.
func Rows(text string) Diagram {
	var d Diagram
	text = strings.Trim(strings.ReplaceAll(text, "\r", ""), "\n|")
	for row, line := range strings.Split(strings.ReplaceAll(text, "|", "\n"), "\n") {
		for column, letter := range []rune(line) {
			spot := Spot{Row: row, Column: column}
			switch letter {
			case ' ', '\t':
				continue
			case '.':
			case '#':
				spot.Shape = Filled
			case 'x', 'X':
				spot.Shape, spot.Color = Stone, game.Black
			case 'o', 'O':
				spot.Shape, spot.Color = Stone, game.Red
			default:
				spot.Label = string(letter)
			}
			d.Spots = append(d.Spots, spot)
		}
	}
	return d
}

// Changed returns the indexes of the spots that a player's move changes, given
// the diagram after it. They come in the order in which a hand would touch them:
// where the player's piece was, where it is now, and then the others.
func (d Diagram) Changed(after Diagram, player game.Color) []int {
	now := make(map[[2]int]Spot, len(after.Spots))
	for _, spot := range after.Spots {
		now[[2]int{spot.Row, spot.Column}] = spot
	}
	holds := func(s Spot) bool { return s.Color == player && s.Shape != Free }
	var changed []int
	turn := map[int]int{}
	for i, was := range d.Spots {
		is, stays := now[[2]int{was.Row, was.Column}]
		switch {
		case stays && is == was, stays && was.Shape == Free && is.Shape == Free && is.Label == was.Label: // at most a tint
			continue
		case holds(was):
			turn[i] = -2
		case holds(is):
			turn[i] = -1
		}
		changed = append(changed, i)
	}
	slices.SortStableFunc(changed, func(a, b int) int { return cmp.Compare(turn[a], turn[b]) })
	return changed
}
