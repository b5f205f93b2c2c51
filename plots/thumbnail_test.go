package plots_test

import (
	"fmt"
	"testing"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// BenchmarkThumbnails draws what a table of 40 random green figures shows.
func BenchmarkThumbnails(b *testing.B) {
	for _, sticks := range []int{16, 30, 60, 300} {
		b.Run(fmt.Sprint(sticks), func(b *testing.B) {
			for b.Loop() {
				for seed := range int64(40) {
					p := position.Of(position.Figure{Figure: sure(family.Random(seed, sticks, game.Green))})
					sure(sure(plots.Draw(p, plots.Options{Small: true})).Encode("svg"))
				}
			}
		})
	}
}
