package classic

import (
	"context"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Cram, either player covers two free squares with a domino, either way round.
var cram = rules.Define(rules.Game[floor]{
	Name: "cram", Example: "...|...|..#", Letters: ".#", Concurrent: true, Impartial: true,
	Moves: func(f floor, _ game.Color) []floor { return f.lay(true, true) },
	Split: splitFloor, Negative: floor.turned, Size: floor.size, Small: 16, Outcome: cramOutcome,
	Known: func(_ context.Context, f floor) (game.Game, bool, error) {
		outcome, known := cramOutcome(f)
		return game.Game{}, known && outcome == game.Zero, nil
	},
	Parse: parseFloor, Format: floor.String, Diagram: floor.diagram,
})

// cramOutcome knows the floors that look the same after half a turn. There the
// second player answers each domino with its image, unless one can overlap its
// own image. If that is the one in the very middle, the first player lays it.
func cramOutcome(f floor) (outcome game.Outcome, known bool) {
	middle := int((f.rows-1)/2*f.columns + (f.columns-1)/2)
	switch odd := f.rows%2 + f.columns%2; {
	case f.free != f.free.reversed(f.area()):
		return 0, false
	case odd == 0 || !f.free.has(middle):
		return game.Zero, true
	default:
		return game.Fuzzy, odd == 1
	}
}
