package dyadic_test

import (
	"fmt"
	"math/big"

	"hackenbush/engine/dyadic"
)

// The simplest number between two others is seldom their average.
func ExampleSimplest() {
	quarter, one, five := dyadic.New(big.NewInt(1), 2), dyadic.Int(1), dyadic.Int(5)
	fmt.Println(dyadic.Simplest(&quarter, &one))
	fmt.Println(dyadic.Simplest(&one, &five))
	// Output:
	// 1/2 <nil>
	// 2 <nil>
}

// A stalk, read from the ground up, is the sign expansion of its value.
func ExampleFromSigns() {
	fmt.Println(dyadic.FromSigns("++-+"))
	// Output: 7/4 <nil>
}
