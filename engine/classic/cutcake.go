package classic

import (
	"context"
	"errors"
	"math/bits"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Cutcake, a piece of cake is scored into m rows and n columns. Black cuts a
// piece between two columns, and Red between two rows.
var cutcake = rules.Define(rules.Game[pair]{
	Name: "cutcake", Example: "3, 4", Concurrent: true,
	Breaks: func(p pair, player game.Color) (cuts [][]pair) {
		for k := 1; player == game.Black && k <= p.n/2; k++ {
			cuts = append(cuts, []pair{{p.m, k}, {p.m, p.n - k}})
		}
		for k := 1; player == game.Red && k <= p.m/2; k++ {
			cuts = append(cuts, []pair{{k, p.n}, {p.m - k, p.n}})
		}
		return cuts
	},
	Negative: func(p pair) pair { return pair{p.n, p.m} }, Size: pair.total,
	// Halving both sides keeps the value (Winning Ways, chapter 2), until one of them is 1.
	Known: func(_ context.Context, p pair) (game.Game, bool, error) {
		halvings := bits.Len(uint(min(p.m, p.n))) - 1
		return game.Int(int64(p.n>>halvings - p.m>>halvings)), true, nil
	},
	Parse: func(text string) (pair, error) {
		p, err := parsePair(text)
		if err == nil && min(p.m, p.n) == 0 {
			err = errors.New("a cake has at least one row and one column")
		}
		return p, err
	},
	Format: pair.String,
	Diagram: func(p pair) rules.Diagram {
		text, _ := Board(p.m, p.n) // one that is too large has no picture
		return rules.Rows(text)
	},
})
