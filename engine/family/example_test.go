package family_test

import (
	"context"
	"fmt"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
)

// The red-black stalks of three sticks are the eight numbers born on day 3.
func ExampleTabulate() {
	ctx := context.Background()
	stalks, _ := family.Stalks(3, game.Black, game.Red)
	table, _ := family.Tabulate(ctx, stalks, family.Options{})
	table, _ = table.SortBy(ctx, "value")
	var values []string
	for _, row := range table.Rows() {
		values = append(values, row.Value.String())
	}
	fmt.Println(values)
	// Output: [-3 -3/2 -3/4 -1/4 1/4 3/4 3/2 3]
}
