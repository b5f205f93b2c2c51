package hackenbush_test

import (
	"context"
	"fmt"

	"hackenbush/engine/hackenbush"
)

// Two stalks worth a half each balance one red stick, so whoever starts loses.
func ExampleSolver() {
	ctx, solver := context.Background(), hackenbush.NewSolver(hackenbush.Options{})
	half, _ := hackenbush.Parse("lr")
	balance, _ := hackenbush.Parse("(lr;lr;r)")
	fmt.Println(solver.Value(ctx, half))
	fmt.Println(solver.Outcome(ctx, balance))
	// Output:
	// 1/2 <nil>
	// zero <nil>
}
