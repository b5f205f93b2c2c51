package heap_test

import (
	"context"
	"fmt"

	"hackenbush/engine/heap"
)

// The nim-values of Kayles repeat every 12 heaps, so a row of a million pins is easy.
func ExampleRules_Period() {
	ctx := context.Background()
	period, _ := heap.Kayles().Period(ctx)
	fmt.Println(period.Length, "from", period.Start)
	fmt.Println(heap.Kayles().NimValue(ctx, 1_000_000))
	// Output:
	// 12 from 71
	// 1 <nil>
}
