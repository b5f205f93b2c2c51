package game_test

import (
	"context"
	"fmt"

	"hackenbush/engine/game"
)

// Up is positive, yet confused with star. Two ups exceed star.
func ExampleGame_Compare() {
	ctx, star := context.Background(), game.Nimber(1)
	fmt.Println(game.Ups(1).Outcome())
	fmt.Println(game.Ups(1).Compare(ctx, star))
	fmt.Println(game.Ups(2).Compare(ctx, star))
	// Output:
	// positive
	// confused <nil>
	// greater <nil>
}

// Four copies of the switch {3|0} are worth four times its mean.
func ExampleGame_Mean() {
	ctx := context.Background()
	g, _ := game.New(ctx, []game.Game{game.Int(3)}, []game.Game{game.Int(0)})
	twice, _ := g.Add(ctx, g)
	fmt.Println(g.Mean(ctx))
	fmt.Println(twice.Add(ctx, twice))
	// Output:
	// 3/2 <nil>
	// 6 <nil>
}
