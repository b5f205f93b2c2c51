// Package dominance looks at values from one player's side.
package dominance

import (
	"context"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// WinsSecond reports whether a player wins a game of this outcome when the
// other one starts. A move wins exactly when it leaves such a game.
func WinsSecond(player game.Color, o game.Outcome) bool {
	return o == game.Zero || o == game.Positive && player == game.Black || o == game.Negative && player == game.Red
}

// Better is how a value compares with one that a player likes less.
func Better(player game.Color) game.Order {
	if player == game.Red {
		return game.Less
	}
	return game.Greater
}

// Best returns the values that no other one beats for a player.
func Best(ctx context.Context, player game.Color, values []value.Value) (map[value.Value]bool, error) {
	return BestBeside(ctx, player, nil, values)
}

// BestBeside is Best for two lists together, where no value of the first beats another of it.
func BestBeside(ctx context.Context, player game.Color, confused, values []value.Value) (map[value.Value]bool, error) {
	best, seen := map[value.Value]bool{}, map[value.Value]bool{}
	for _, v := range confused {
		best[v], seen[v] = true, true
	}
	for _, v := range values {
		if seen[v] {
			continue
		}
		seen[v] = true
		beaten := false
		for rival := range best {
			switch order, err := rival.Compare(ctx, v); {
			case err != nil:
				return nil, err
			case order == Better(player):
				beaten = true
			case order == Better(player.Opposite()):
				delete(best, rival)
			}
		}
		if !beaten {
			best[v] = true
		}
	}
	return best, nil
}
