package hackenbush_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"math"
	"os/exec"
	"testing"
	"time"

	"hackenbush/engine/hackenbush"
)

var baseline = flag.String("baseline", "", "another hackenbush program, for BenchmarkFrontier to compare with")

// secondsOfBaseline returns how long the other program takes to solve f.
func secondsOfBaseline(b *testing.B, f hackenbush.Figure) float64 {
	line, err := json.Marshal(f)
	if err != nil {
		b.Fatal(err)
	}
	solve := exec.CommandContext(b.Context(), *baseline, "solve")
	solve.Stdin = bytes.NewReader(line)
	out, err := solve.Output()
	var answer struct{ Seconds float64 }
	if err != nil || json.Unmarshal(out, &answer) != nil {
		b.Fatalf("the baseline says %s: %v", out, err)
	}
	return answer.Seconds
}

// BenchmarkFrontier solves each figure at the edge of the first release's reach
// once, on all cores. Those that have a known value are the ones that it solved.
func BenchmarkFrontier(b *testing.B) {
	const limit, early, narrow = 30 * time.Second, 5 * time.Second, 4
	var known, others, solvedOthers, bounded int
	var logOfSpeedups float64
	for _, row := range rowsOf(b, "frontier.jsonl") {
		b.Run(row.name, func(b *testing.B) {
			ctx, cancel := context.WithTimeout(b.Context(), limit)
			defer cancel()
			var width float64
			solver := hackenbush.NewSolver(hackenbush.Options{Progress: func(p hackenbush.Progress) {
				if p.Elapsed <= early {
					width = p.High.Number.Sub(p.Low.Number).Float64()
				}
			}})
			start := time.Now()
			value, err := solver.Value(ctx, row.figure)
			seconds := time.Since(start).Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds, "s")
			if seconds > early.Seconds() {
				b.ReportMetric(width, "wide-at-5s")
			}
			if seconds <= early.Seconds() || width <= narrow {
				bounded++
			}
			switch {
			case row.value == "":
				if others++; err == nil {
					solvedOthers++
				}
			case err != nil || value != row.want(b):
				b.Errorf("the value is %v, %v; want %s", value, err, row.value)
			default:
				if known++; *baseline != "" {
					before := secondsOfBaseline(b, row.figure)
					logOfSpeedups += math.Log(before / seconds)
					b.ReportMetric(before, "baseline-s")
				}
			}
		})
	}
	b.Run("all", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*float64(solvedOthers)/float64(others), "%-of-others-solved")
		b.ReportMetric(100*float64(bounded)/float64(known+others), "%-within-4-at-5s")
		if *baseline != "" {
			b.ReportMetric(math.Exp(logOfSpeedups/float64(known)), "times-as-fast")
		}
	})
}
