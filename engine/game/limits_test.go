package game

import (
	"context"
	"errors"
	"math"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
	"weak"
)

func TestLargeCompactValuesNeedNoOptions(t *testing.T) {
	ctx := WithBudget(t.Context(), 1<<16)
	add := func(g, h Game) Game { return must(g.Add(ctx, h)) }
	pair := func(l, r Game) Game { return must(New(ctx, []Game{l}, []Game{r})) }
	for want, got := range map[string]Game{
		"1000000000001":            must(New(ctx, []Game{Int(1e12)}, nil)),
		"*":                        add(Nimber(1000000), Nimber(1000001)),
		"0":                        pair(Nimber(1e15), Nimber(1e15)),
		"v*1000001":                pair(Nimber(1e6), Game{}),
		"^1000000001*":             pair(Ups(1e9), Ups(1e9)),
		"+-(1+*1000000)":           add(pair(Int(1), Int(-1)), Nimber(1e6)),
		"{^1000001|^1000000*}":     add(pair(Ups(1), Nimber(1)), Ups(1e6)),
		"^[2]*1000000":             add(pair(Ups(1), Nimber(1)), Nimber(1e6)),
		"500000000000":             must(Int(1e12).Mul(ctx, pair(Int(1), Game{}))),
		"*6442450944":              must(Nimber(1<<32).Mul(ctx, Nimber(1<<32))),
		"*3000000":                 must(Nimber(1e6).OrdinalSum(ctx, Nimber(2e6))),
		"+-999999998":              must(pair(Ups(1e9), Ups(-1e9)).AtomicWeight(ctx)),
		"-18446744073709551616":    add(Int(math.MinInt64), Int(math.MinInt64)),
		"1/1180591620717411303424": pair(Game{}, Number(fraction(1, 69))),
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestRefusalsNameTheCause(t *testing.T) {
	ctx, hot := t.Context(), pairOf(Int(1), Int(-1))
	for _, row := range []struct {
		err      error
		says     string
		tooLarge bool
	}{
		{errorOf(GamesBornBy(ctx, 4)), "more than 10^12", true},
		{errorOf(GamesBornBy(ctx, -1)), "no day -1", false},
		{errorOf(NumbersBornBy(ctx, 21)), "the last day listed is 20", true},
		{errorOf(Nimber(1).OrdinalSum(ctx, Int(1e12))), "nested more than 10000 deep", true},
		{errorOf(Int(-1).OrdinalSum(ctx, Int(1e12))), "bits", true},
		{errorOf(Nimber(math.MaxUint64).OrdinalSum(ctx, Nimber(1))), "nimbers end", true},
		{errorOf(Nimber(1e6).Heat(ctx, Int(1))), "every option of *1000000", true},
		{errorOf(Nimber(1e12).Options(ctx, Black)), "more options", true},
		{errorOf(UpPowerSum(ctx, math.MaxInt)), "nested", true},
		{errorOf(UpPower(ctx, 0)), "start at 1", false},
		{errorOf(hot.Options(ctx, Green)), "green is not a player", false},
		{errorOf(hot.Cool(ctx, one.Neg())), "greater than -1", false},
		{errorOf(hot.AtomicWeight(ctx)), "not defined for +-1", false},
		{errorOf(hot.Format(ctx, 7)), "unknown style", false},
	} {
		if row.err == nil || !strings.Contains(row.err.Error(), row.says) || errors.Is(row.err, ErrTooLarge) != row.tooLarge {
			t.Errorf("got %v, want an error with %q", row.err, row.says)
		}
	}
}

func TestExplosionsFollowTheBudgetAndTheContext(t *testing.T) {
	tiny, long := must(Tiny(t.Context(), Int(2))), must(pairOf(Int(1), Game{}).OrdinalSum(t.Context(), Int(3000)))
	for name, explode := range map[string]func(context.Context) (Game, error){
		"product": func(ctx context.Context) (Game, error) { return Int(1e12).Mul(ctx, tiny) },
		"sum":     func(ctx context.Context) (Game, error) { return long.Add(ctx, long) },
		"cooling": func(ctx context.Context) (Game, error) { return Number(fraction(1, 9000)).Cool(ctx, fraction(-1, 1)) },
		"ruleset": func(ctx context.Context) (Game, error) {
			return Solve(ctx, rules[int](func(n int, _ Color) []int { return []int{n + 1} }), 0)
		},
	} {
		if _, err := explode(WithBudget(t.Context(), 1<<20)); !errors.Is(err, ErrBudget) {
			t.Errorf("a %s in 1 MiB gave %v", name, err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if _, err := explode(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a %s past its deadline gave %v", name, err)
		}
		cancel()
	}
}

func TestCalculatorForgetsAndSurvivesErrors(t *testing.T) {
	c, random := NewCalculator(WithBudget(t.Context(), 1<<19)), seeded()
	long := must(pairOf(Int(1), Game{}).OrdinalSum(t.Context(), Int(3000)))
	for i := range rounds(2000) {
		if i%100 == 0 {
			if _, err := c.Add(long, long); !errors.Is(err, ErrBudget) {
				t.Fatalf("a sum over the budget gave %v", err)
			}
		}
		g, h := randomAllSmall(random, 2), randomAllSmall(random, 2)
		if got, err := c.Add(g, h); err != nil || got != sumOf(g, h) {
			t.Fatalf("%v + %v gave %v, %v", g, h, got, err)
		}
	}
}

func TestUnusedGamesAreCollected(t *testing.T) {
	build := func(n int64) Game { return pairOf(Int(n), Ups(n)) }
	kept, dropped := build(987654321), weak.Make(build(123456789).n)
	runtime.GC()
	if dropped.Value() != nil {
		t.Error("the intern table keeps a game alive")
	}
	if build(987654321) != kept {
		t.Error("a live game lost its identity in a collection")
	}
}

func TestGoroutinesAgreeOnIdentity(t *testing.T) {
	results := make([][]Game, 4)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			random := seeded()
			for round := range rounds(600) {
				p := newPlain()
				g := sumOf(p.randomGame(random, 2), p.randomGame(random, 2).Neg())
				if _, err := g.Format(t.Context(), Unicode); err != nil {
					t.Error(err)
				}
				if results[i] = append(results[i], g); round%50 == i {
					runtime.GC()
				}
			}
		})
	}
	group.Wait()
	for _, other := range results[1:] {
		for i, g := range other {
			if g != results[0][i] {
				t.Fatalf("%v and %v differ", g, results[0][i])
			}
		}
	}
}
