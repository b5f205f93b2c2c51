//go:build unix

package hackenbush_test

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"hackenbush/engine/hackenbush"
)

// A workload is a seeded sample of a family of figures.
type workload struct {
	name         string
	colors       palette
	childish     bool
	draw         func(s *sketch, edges int) *sketch
	edges, count int
}

func tree(s *sketch, n int) *sketch  { return s.tree(n, n) }
func stalk(s *sketch, n int) *sketch { return s.stalk(0, n) }
func tower(s *sketch, n int) *sketch { return s.diamonds(n/5, 1) }
func bush(s *sketch, n int) *sketch  { return s.diamonds(n/5, n) }
func web(s *sketch, n int) *sketch   { return s.tree(n*7/10, n).chords(n - n*7/10) }

var workloads = []workload{
	{"red-black", redBlack, false, web, 10, 2000},
	{"mixed", mixed, false, web, 10, 2000},
	{"mixed-tree", mixed, false, tree, 10, 2000},
	{"childish", redBlack, true, web, 10, 2000},
	{"red-black", redBlack, false, (*sketch).graph, 18, 5},
	{"red-black", redBlack, false, (*sketch).graph, 24, 20},
	{"red-black", redBlack, false, (*sketch).graph, 32, 5},
	{"mixed", mixed, false, (*sketch).graph, 16, 5},
	{"mixed", mixed, false, (*sketch).graph, 24, 5},
	{"childish", redBlack, true, (*sketch).graph, 16, 5},
	{"childish", redBlack, true, (*sketch).graph, 24, 5},
	{"tree", redBlack, false, tree, 100_000, 1},
	{"tree", redBlack, false, tree, 1_000_000, 1},
	{"green", allGreen, false, web, 100_000, 1},
	{"green", allGreen, false, web, 1_000_000, 1},
	{"stalk", redBlack, false, stalk, 200_000, 1},
	{"stalk", redBlack, false, stalk, 2_000_000, 1},
	{"tower", redBlack, false, tower, 10_000, 1},
	{"tower", redBlack, false, tower, 100_000, 1},
	{"bush", redBlack, false, bush, 10_000, 1},
}

func (w workload) figures(t testing.TB) []hackenbush.Figure {
	r := rand.New(rand.NewPCG(uint64(w.edges), 4))
	figures := make([]hackenbush.Figure, w.count)
	for i := range figures {
		figures[i] = w.draw(newSketch(r, w.colors), w.edges).figure(t).WithChildish(w.childish)
	}
	return figures
}

// cpuTime changes less than the clock does on a busy machine.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Error(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkValue gives the mean processor time for a figure. Each sample gets a new solver.
func BenchmarkValue(b *testing.B) {
	const reachOfDefinition = 18
	for _, w := range workloads {
		measure := func(method string, begin func(b *testing.B) func(hackenbush.Figure)) {
			b.Run(fmt.Sprintf("%s-%d/%s", w.name, w.edges, method), func(b *testing.B) {
				figures := w.figures(b)
				start := cpuTime(b)
				for b.Loop() {
					solve := begin(b)
					for _, f := range figures {
						solve(f)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric((cpuTime(b)-start).Seconds()*1000/float64(b.N*w.count), "ms/figure")
			})
		}
		measure("solver", func(b *testing.B) func(hackenbush.Figure) {
			s := newSolver()
			return func(f hackenbush.Figure) { solved(b, s, f) }
		})
		if w.edges <= reachOfDefinition {
			measure("definition", func(b *testing.B) func(hackenbush.Figure) {
				return func(f hackenbush.Figure) { byDefinition(b, f) }
			})
		}
	}
}
