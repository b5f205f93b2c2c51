package value_test

import (
	"context"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// The infinitesimal number ε is below every positive fraction, yet above the game up.
func ExampleValue_Compare() {
	epsilon, up := value.OfSurreal(surreal.Epsilon()), value.OfGame(game.Ups(1))
	fmt.Println(epsilon.Compare(context.Background(), up))
	// Output: greater <nil>
}
