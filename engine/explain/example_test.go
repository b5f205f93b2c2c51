package explain_test

import (
	"context"
	"fmt"

	"hackenbush/engine/explain"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
)

// A stalk of one black and two red sticks is worth {0 | 1/2}, which is a quarter.
func ExampleValue() {
	ctx := context.Background()
	stalk, _ := position.Parse(ctx, "lrr")
	step, _ := explain.Value(ctx, position.NewSolver(hackenbush.Options{}), stalk)
	fmt.Println(step.Black.Best(), step.Red.Best(), step.Value)
	// Output: [0] [1/2] 1/4
}
