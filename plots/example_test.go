package plots_test

import (
	"bytes"
	"context"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/plots"
)

// The thermograph of {4|0} has its mast at the mean, 2, and starts at the stops, 4 and 0.
func ExampleThermograph() {
	ctx := context.Background()
	g, _ := game.New(ctx, []game.Game{game.Int(4)}, []game.Game{game.Int(0)})
	chart, _ := plots.Thermograph(ctx, plots.BlackAndRed, g)
	svg, err := plots.Frame(chart).Encode("svg")
	fmt.Println(g.LeftStop(), g.RightStop(), bytes.Contains(svg, []byte("<svg")), err)
	// Output: 4 0 true <nil>
}
