package classic

import (
	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Backsliding Toads and Frogs a piece may also step back onto a free square, so play can go on for ever.
var backslidingToadsAndFrogs = rules.Define(rules.Game[string]{
	Name: "backslidingtoadsandfrogs", Example: "tt.ff", Letters: ".tf", Concurrent: true, Loopy: true,
	Moves: hopsAndBackslides, Negative: mirroredPond, Size: func(row string) int { return len(row) },
	Parse: parsePond, Format: func(row string) string { return row }, Diagram: pondDiagram,
})

func hopsAndBackslides(row string, player game.Color) []string {
	before, after := ".t", "t."
	if player == game.Red {
		before, after = "f.", ".f"
	}
	moves := hops(row, player)
	for i := range len(row) - 1 {
		if row[i:i+2] == before {
			moves = append(moves, row[:i]+after+row[i+2:])
		}
	}
	return moves
}
