package position_test

import (
	"context"
	"fmt"
	"strings"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
)

// In Toads and Frogs, Black's toads go right and Red's frogs go left, by a step
// or by a hop over one of the other kind.
func ExampleRuleset() {
	rewriting := func(rules ...string) func(string) []string {
		return func(row string) (next []string) {
			for i := range row {
				for r := 0; r < len(rules); r += 2 {
					if rest, ok := strings.CutPrefix(row[i:], rules[r]); ok {
						next = append(next, row[:i]+rules[r+1]+rest)
					}
				}
			}
			return next
		}
	}
	p := position.Ruleset("T.TFF", rewriting("T.", ".T", "TF.", ".FT"), rewriting(".F", "F.", ".TF", "FT."))

	solver := position.NewSolver(hackenbush.Options{})
	fmt.Println(solver.Value(context.Background(), p))
	fmt.Println(solver.Value(context.Background(), p.Neg()))
	// Output:
	// ^ <nil>
	// v <nil>
}
