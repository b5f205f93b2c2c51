package plots

import (
	"hackenbush/engine/hackenbush"
	"hackenbush/plots/internal/drawing"
)

// Places tells where the picture of a figure puts each vertex above the ground,
// and by edge number where edges meet the ground, in stick lengths.
func Places(f hackenbush.Figure) (vertices map[int]hackenbush.Point, feet map[int]float64) {
	return drawing.Places(f)
}
