package family

import (
	"context"
	"math"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// observeSaltus looks for a period in which each round adds a number: to the
// nim-values if all the entries are nimbers, and otherwise to the values. It has
// the same standard of evidence as ObservePeriod, and Start is an index.
func observeSaltus(ctx context.Context, entries []Entry) (Period, error) {
	games, nimbers := make([]game.Game, len(entries)), true
	for i, e := range entries {
		g, short := e.Value.Game()
		if !e.IsValue || !short {
			return Period{}, nil
		}
		n, isNimber := g.Nimber()
		games[i], nimbers = g, nimbers && isNimber && n <= math.MaxInt64
	}
	// Each term is a height and a shape. The shapes must repeat, and so must the steps in height.
	type step struct {
		rise     dyadic.Number
		from, to game.Game
	}
	heights, shapes := make([]dyadic.Number, len(games)), make([]game.Game, len(games))
	var steps []step
	calc := game.NewCalculator(ctx)
	for i, g := range games {
		var err error
		if n, _ := g.Nimber(); nimbers {
			heights[i] = dyadic.Int(int64(n))
		} else {
			heights[i] = g.LeftStop()
			shapes[i], err = calc.Add(g, game.Number(heights[i].Neg()))
		}
		if err != nil {
			return Period{}, err
		}
		if i > 0 {
			steps = append(steps, step{heights[i].Sub(heights[i-1]), shapes[i-1], shapes[i]})
		}
	}
	p := ObservePeriod(steps)
	if p.Length > 0 {
		p.Saltus = value.OfGame(game.Number(heights[p.Start+p.Length].Sub(heights[p.Start])))
	}
	return p, nil
}
