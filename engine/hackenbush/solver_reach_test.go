//go:build unix

package hackenbush_test

import (
	"context"
	"flag"
	"fmt"
	"testing"
	"time"

	"hackenbush/engine/hackenbush"
)

var cpuLimit = flag.Duration("limit", time.Minute, "the processor time that BenchmarkReach gives each figure")

// gridOf draws grids of some width, with about so many edges.
func gridOf(width int) func(*sketch, int) *sketch {
	return func(s *sketch, edges int) *sketch { return grid(s, width, edges/(2*width-1)) }
}

// BenchmarkReach counts how many of ten seeded figures one thread solves within
// a limit. That is in processor time, so a busy machine changes little.
func BenchmarkReach(b *testing.B) {
	for _, kind := range []struct {
		name     string
		colors   palette
		childish bool
		draw     func(*sketch, int) *sketch
		sizes    []int
	}{
		{"graph", redBlack, false, (*sketch).graph, []int{32, 40, 48}},
		{"ladder", redBlack, false, gridOf(2), []int{96, 120, 150}},
		{"grid3", redBlack, false, gridOf(3), []int{40, 50, 60}},
		{"grid4", redBlack, false, gridOf(4), []int{42, 49, 56}},
		{"mixed", mixed, false, (*sketch).graph, []int{36, 60, 84}},
		{"jungle", mixed, false, func(s *sketch, edges int) *sketch { return s.graph(edges).jungle() }, []int{20, 24, 32}},
		{"childish", redBlack, true, (*sketch).graph, []int{28, 32, 40}},
	} {
		for _, edges := range kind.sizes {
			b.Run(fmt.Sprintf("%s-%d", kind.name, edges), func(b *testing.B) {
				solved := 0
				for _, f := range (workload{kind.name, kind.colors, kind.childish, kind.draw, edges, 10}).figures(b) {
					ctx, cancel := context.WithCancel(b.Context())
					end := cpuTime(b) + *cpuLimit
					_, err := hackenbush.NewSolver(hackenbush.Options{Threads: 1, Progress: func(hackenbush.Progress) {
						if cpuTime(b) > end {
							cancel()
						}
					}}).Value(ctx, f)
					if cancel(); err == nil {
						solved++
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(solved), "of-10")
			})
		}
	}
}
