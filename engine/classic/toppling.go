package classic

import (
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Toppling Dominoes, a player pushes over a domino of their own, or a green
// one, to the left or to the right. All the dominoes on that side fall with it.
var topplingDominoes = rules.Define(rules.Game[dominoes]{
	Name: "topplingdominoes", Example: "lrelr", Letters: "lre", Concurrent: true,
	Moves: topple, Split: leastWayRound, Size: func(d dominoes) int { return len(d.row) }, Small: maxRow,
	Negative: func(d dominoes) dominoes { return dominoes{swapOwners.Replace(d.row), d.fallen} },
	Parse: func(text string) (dominoes, error) {
		row, err := readRow(text, "lrebg", `write "l" for a black domino, "r" for a red one and "e" for a green one`)
		return dominoes{row: strings.NewReplacer("b", "l", "g", "e").Replace(row)}, err
	},
	Format: func(d dominoes) string { return d.row }, Diagram: dominoes.diagram,
})

type dominoes struct {
	row    string
	fallen int // to the left of the row, so that the others keep their places in a picture
}

var (
	swapOwners = strings.NewReplacer("l", "r", "r", "l")
	owners     = [...]game.Color{'l': game.Black, 'r': game.Red, 'e': game.Green}
)

func topple(d dominoes, player game.Color) (moves []dominoes) {
	for i, domino := range d.row {
		if owners[domino] == player.Opposite() {
			continue
		}
		if moves = append(moves, dominoes{d.row[:i], d.fallen}); len(d.row) > 1 {
			moves = append(moves, dominoes{d.row[i+1:], d.fallen + i + 1})
		}
	}
	return moves
}

func leastWayRound(parts []dominoes, d dominoes) []dominoes {
	if d.row == "" {
		return parts
	}
	reversed := []byte(d.row)
	if slices.Reverse(reversed); string(reversed) < d.row {
		d.row = string(reversed)
	}
	return append(parts, dominoes{row: d.row})
}

func (d dominoes) diagram() (picture rules.Diagram) {
	for i, domino := range d.row {
		picture.Spots = append(picture.Spots, rules.Spot{Column: d.fallen + i, Shape: rules.Upright, Color: owners[domino]})
	}
	return picture
}
