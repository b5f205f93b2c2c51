package notation_test

import (
	"context"
	"errors"
	"fmt"

	"hackenbush/engine/notation"
)

func ExampleEvaluate() {
	for _, text := range []string{"<0|½>", "↑ + ↑ + ∗ > 0", "{0,1,2,...|ω}", "signs(1/3)", "{0|1>"} {
		result, err := notation.Evaluate(context.Background(), text, nil)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			fmt.Println(fault.Caret())
			continue
		}
		fmt.Println(result)
	}
	// Output:
	// 1/4
	// true
	// w-1
	// +--(+-)^w
	// {0|1>
	//     ^
}
