package heap

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"hackenbush/engine/game"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// plainValues applies the mex rule to every option, straight from an octal code.
func plainValues(code string, count int) []uint64 {
	values := make([]uint64, count)
	for n := range values {
		seen := make([]bool, 2*n+2)
		for amount, digit := range strings.Replace(code, ".", "", 1) {
			rest := n - amount
			for part := 0; rest >= 0 && part <= rest/2; part++ {
				if heaps := min(part, 1) + min(rest, 1); (digit-'0')>>heaps&1 == 1 {
					seen[values[part]^values[rest-part]] = true
				}
			}
		}
		values[n] = uint64(slices.Index(seen, false))
	}
	return values
}

func checkValues(t *testing.T, r Rules, want []uint64) {
	t.Helper()
	var s Solver
	for size, n := range want {
		if got := must(s.Value(t.Context(), must(New(r, size)))); got != game.Nimber(n) {
			t.Fatalf("%v: a heap of %d is %v, want *%d", r, size, got, n)
		}
	}
}

func TestOctalValuesAgreeWithTheMexRule(t *testing.T) {
	stride := 1
	if testing.Short() {
		stride = 13
	}
	for digits := 0; digits < 0o2000; digits += stride {
		code := fmt.Sprintf("%d.%03o", 4*(digits>>9), digits&0o777)
		checkValues(t, must(Octal(code)), plainValues(code, 400))
	}
	for _, code := range []string{"0.6", "0.16", "0.127", "0.007", "0.156", "0.00000000000000000000000000000000000000001"} {
		checkValues(t, must(Octal(code)), plainValues(code, 8000/min(stride, 4)))
	}
}

func TestSubtractionValuesAgreeWithTheMexRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var amounts []int
		digits := []byte(strings.Repeat("0", 45))
		for range 1 + random.IntN(4) {
			amounts = append(amounts, 1+random.IntN(len(digits)))
			digits[amounts[len(amounts)-1]-1] = '3'
		}
		checkValues(t, must(Subtraction(amounts...)), plainValues("0."+string(digits), 400))
	}
}

func TestPublishedPeriods(t *testing.T) {
	periods := map[string]Period{
		"0.77": {71, 12}, "0.137": {52, 34}, "0.07": {53, 34}, "0.333": {0, 4}, "0.0": {0, 1},
		"0.156": {3479, 349}, "0.165": {5181, 1550}, "0.356": {7315, 142}, "0.644": {3256, 442},
	}
	if !testing.Short() {
		periods["0.16"], periods["0.56"], periods["0.127"] = Period{105351, 149459}, Period{326640, 144}, Period{46578, 4}
	}
	for code, want := range periods {
		if got, err := must(Octal(code)).Period(t.Context()); got != want || err != nil {
			t.Errorf("%s has the period %+v, %v; want %+v", code, got, err, want)
		}
	}
}

func TestHugeHeaps(t *testing.T) {
	for want, h := range map[string]Heaps{
		"*2":                   must(New(Kayles(), 1000000010)),
		"*8":                   must(New(Kayles(), 1000000011)),
		"*3":                   must(New(must(Subtraction(1, 2, 3)), math.MaxInt)),
		"*":                    must(New(must(Subtraction(100000)), 1000100000)),
		"*9223372036854775806": must(New(Nim(), math.MaxInt, 1)),
	} {
		if got := must(h.Value(t.Context())); got.String() != want {
			t.Errorf("%v is %v, want %s", h, got, want)
		}
	}
}

func TestNoPeriodIsAssumed(t *testing.T) {
	if _, err := Nim().Period(t.Context()); !errors.Is(err, ErrNoPeriod) {
		t.Errorf("the period of Nim gave %v", err)
	}
	if testing.Short() {
		t.Skip("the whole search for a period takes seconds")
	}
	var s Solver
	treblecross := must(Octal("0.007"))
	_, err := s.Value(t.Context(), must(New(treblecross, 1e9)))
	if !errors.Is(err, ErrNoPeriod) || !errors.Is(err, game.ErrTooLarge) || !strings.Contains(err.Error(), "octal(0.007) in the heaps up to") {
		t.Errorf("a heap past the limit gave %v", err)
	}
	// The search gave up before this heap. The one at the limit would take minutes.
	beyond := len(s.idle[0].values) + 1000
	if _, err := s.Value(t.Context(), must(New(treblecross, beyond))); err != nil || beyond > sureHeap {
		t.Errorf("a heap of %d, within the limit, gave %v", beyond, err)
	}
}

func TestSearchFollowsTheContextAndTheBudget(t *testing.T) {
	officers := must(Octal("0.6"))
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := officers.NimValue(stopped, 1e9); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
	if _, err := officers.Period(game.WithBudget(t.Context(), 10000)); !errors.Is(err, game.ErrBudget) {
		t.Errorf("a search over its budget gave %v", err)
	}
}

func TestOneSolverServesManyGoroutines(t *testing.T) {
	var s Solver
	var group sync.WaitGroup
	for i := range 12 {
		code := fmt.Sprintf("0.%d7", i%6)
		group.Go(func() {
			for size, want := range plainValues(code, 200) {
				if got := must(s.Value(t.Context(), must(New(must(Octal(code)), size)))); got != game.Nimber(want) {
					t.Errorf("%s: a heap of %d is %v, want *%d", code, size, got, want)
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkOfficers20000(b *testing.B) {
	b.Run("sparse", func(b *testing.B) {
		for b.Loop() {
			must(must(Octal("0.6")).NimValue(b.Context(), 20000))
		}
	})
	b.Run("definition", func(b *testing.B) {
		for b.Loop() {
			plainValues("0.6", 20001)
		}
	})
}

func BenchmarkPeriod(b *testing.B) {
	for _, code := range []string{"0.77", "0.16", "0.007"} {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				if _, err := must(Octal(code)).Period(b.Context()); err != nil && !errors.Is(err, ErrNoPeriod) {
					b.Fatal(err)
				}
			}
		})
	}
}
