package heap_test

import (
	"errors"
	"testing"

	"hackenbush/engine/heap"
)

// plainValues takes the least missing value over every listed move.
func plainValues(t *testing.T, rules heap.Rules, count int) []uint64 {
	values := make([]uint64, count)
	for n := range values {
		h, _ := heap.New(rules, n)
		moves, err := h.Moves(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		seen := map[uint64]bool{}
		for _, move := range moves {
			var sum uint64
			for _, size := range move.After.Sizes() {
				sum ^= values[size]
			}
			seen[sum] = true
		}
		for seen[values[n]] {
			values[n]++
		}
	}
	return values
}

func TestUnequalSplitsAndSplitsInThree(t *testing.T) {
	counts := map[heap.Rules]int{heap.Grundy(): 700}
	for _, code := range []string{"0.3F", "0.8", "0.9", "0.1b", "8.0", "C.2", "0.F", "0.08", "0.FF", "0.18", "0.48"} {
		rules, err := heap.Octal(code)
		if err != nil {
			t.Fatal(err)
		}
		counts[rules] = 140
	}
	for rules, count := range counts {
		var solver heap.Solver
		for n, want := range plainValues(t, rules, count) {
			h, _ := heap.New(rules, n)
			g, err := solver.Value(t.Context(), h)
			if got, _ := g.Nimber(); err != nil || got != want {
				t.Fatalf("%v is %v, %v; want *%d", h, g, err, want)
			}
		}
	}
}

func TestAHugeHeapThatSplitsInThreeIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("the search for a period takes seconds")
	}
	rules, _ := heap.Octal("0.3F")
	if _, err := rules.NimValue(t.Context(), 1_000_000); !errors.Is(err, heap.ErrNoPeriod) {
		t.Errorf("got %v", err)
	}
}

func TestGrundysGamePastTheSearchForAPeriod(t *testing.T) {
	if got, err := heap.Grundy().NimValue(t.Context(), 100_000); err != nil || got != 101 {
		t.Errorf("got %d, %v; want 101", got, err)
	}
}
