package classic

import (
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Toads and Frogs, Black's toads go right and Red's frogs go left. A piece
// steps onto a free square, or jumps over one piece of the other kind onto one.
var toadsAndFrogs = rules.Define(rules.Game[string]{
	Name: "toadsandfrogs", Example: "tt..ff", Letters: ".tf", Concurrent: true,
	Moves: hops, Split: splitPond, Negative: mirroredPond, Size: func(row string) int { return len(row) }, Small: 8,
	Parse: parsePond, Format: func(row string) string { return row }, Diagram: pondDiagram,
})

func parsePond(text string) (string, error) {
	return readRow(text, ".tf", `write "t" for a toad, "f" for a frog and "." for a free square`)
}

func hops(row string, player game.Color) []string {
	own, way := byte('t'), 1
	if player == game.Red {
		own, way = 'f', -1
	}
	var moves []string
	next := []byte(row)
	for from := range len(row) {
		to := from + way
		if row[from] != own || to < 0 || to == len(row) || row[to] == own {
			continue
		}
		if row[to] != '.' {
			to += way
		}
		if 0 <= to && to < len(row) && row[to] == '.' {
			next[from], next[to] = '.', own
			moves = append(moves, string(next))
			next[from], next[to] = own, '.'
		}
	}
	return moves
}

// splitPond cuts the row at the pieces that can never move, which nothing can jump either.
func splitPond(parts []string, row string) []string {
	// Every piece counts as stuck until it is found to have a way on. Walls lie at both ends.
	var few [64]bool
	loose := append(few[:0], make([]bool, len(row)+4)...)
	for i := range len(row) {
		loose[i+2] = row[i] == '.'
	}
	for changed := true; changed; {
		changed = false
		for i := range len(row) {
			if j := len(row) - 1 - i; row[j] == 't' && !loose[j+2] && (loose[j+3] || loose[j+4] && row[j+1] == 'f') {
				loose[j+2], changed = true, true
			}
			if row[i] == 'f' && !loose[i+2] && (loose[i+1] || loose[i] && row[i-1] == 't') {
				loose[i+2], changed = true, true
			}
		}
	}
	for start, end := 0, 0; end <= len(row); end++ {
		if !loose[end+2] {
			if part := row[start:end]; strings.Trim(part, ".") != "" {
				parts = append(parts, part)
			}
			start = end + 1
		}
	}
	return parts
}

func mirroredPond(row string) string {
	mirrored := []byte(row)
	slices.Reverse(mirrored)
	for i, piece := range mirrored {
		if piece != '.' {
			mirrored[i] = 't' + 'f' - piece
		}
	}
	return string(mirrored)
}

func pondDiagram(row string) (d rules.Diagram) {
	for i, piece := range row {
		spot := rules.Spot{Column: i}
		switch piece {
		case 't':
			spot.Shape, spot.Color = rules.Rightward, game.Black
		case 'f':
			spot.Shape, spot.Color = rules.Leftward, game.Red
		}
		d.Spots = append(d.Spots, spot)
	}
	return d
}
