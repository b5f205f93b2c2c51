package surreal_test

import (
	"context"
	"fmt"

	"hackenbush/engine/surreal"
)

// The product of ω + 1 and ω − 1 is ω² − 1, as for any number.
func ExampleNumber_Mul() {
	above, _ := surreal.Omega().Add(surreal.Int(1))
	below, _ := surreal.Omega().Sub(surreal.Int(1))
	fmt.Println(above.Mul(context.Background(), below))
	// Output: w^2-1 <nil>
}
