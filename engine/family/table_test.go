package family

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

func integer(n int) position.Position {
	return position.Of(position.Value{Value: intEntry(int64(n)).Value})
}

func TestRowsAreBuiltInOrderAndFailAlone(t *testing.T) {
	var built []int
	table := solved(t, must(Over(Range{-1, 3}, func(n int) (position.Position, error) {
		if built = append(built, n); n == 1 {
			return integer(n), errors.New("not\nthis one")
		}
		return integer(n), nil
	})))
	if got := column(table, "value"); got != "-1 0 ! 2 3" || !slices.Equal(built, []int{-1, 0, 1, 2, 3}) {
		t.Errorf("built %v, with values %s", built, got)
	}
	if r := table.Row(2); r.N != 1 || r.Problem != "not this one" {
		t.Errorf("the failed row is %+v", r)
	}
}

func TestASlowRowRunsOutOfTimeAlone(t *testing.T) {
	const levels = 50
	branch := func(n [2]int) (next [][2]int) {
		if n[0] < levels {
			next = [][2]int{{n[0] + 1, 2 * n[1]}, {n[0] + 1, 2*n[1] + 1}}
		}
		return next
	}
	f := must(List(integer(1), position.Ruleset([2]int{}, branch, branch), integer(2)))
	table := must(Tabulate(t.Context(), f, Options{RowTime: 200 * time.Millisecond}))
	if got := column(table, "value"); got != "1 ! 2" || !strings.HasPrefix(table.Row(1).Problem, "out of time") {
		t.Errorf("got %s, and the problem %q", got, table.Row(1).Problem)
	}
}

func TestAnInterruptKeepsFinishedRows(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	countDown := func(n int) []int { return []int{n - 1}[:min(n, 1)] }
	table, err := Tabulate(ctx, must(Over(Range{0, 9}, func(n int) (position.Position, error) {
		if n == 4 {
			interrupt()
			return position.Position{}, ctx.Err()
		}
		return position.Ruleset(n, countDown, nil), nil // solved before the next is built
	})), Options{})
	if got := column(table, "value"); !errors.Is(err, context.Canceled) || got != "0 1 2 3" || table.Unfinished() != 6 {
		t.Errorf("got %s with %d unfinished, and %v", got, table.Unfinished(), err)
	}
}

func TestProgressIsReported(t *testing.T) {
	reports := make(chan Progress, 100)
	var first Progress
	must(Tabulate(t.Context(), must(Over(Range{1, 1}, func(n int) (position.Position, error) {
		first = <-reports
		return integer(n), nil
	})), Options{Progress: func(p Progress) { reports <- p }}))
	if !strings.HasPrefix(first.String(), "0 of 1 rows, ") {
		t.Errorf("got %v", first)
	}
}

func TestColumns(t *testing.T) {
	table := listed(t, "lrr", "gl", "value({4|-2})", "value(w)")
	for m, want := range map[Measure]string{
		Birthday: "3 2 5 w", Temperature: "-1/4 0 3 !", AtomicWeight: "! 1 ! !",
	} {
		if got := column(must(table.With(t.Context(), m, Options{})), string(m)); got != want {
			t.Errorf("%s: got %s, want %s", m, got, want)
		}
	}
	best := must(listed(t, "lrr", "l", "value(-3)", "nim(2)").With(t.Context(), BestForRed, Options{}))
	if got := column(best, string(BestForRed)); got != "cut 2 → ½ no move move to −2 move to nim(0) → 0" {
		t.Errorf("best moves: %s", got)
	}
	negated := must(table.WithColumn(t.Context(), "minus", func(_ context.Context, r Row) (Entry, error) {
		if !r.Value.IsNumber() {
			return Entry{}, errors.New("no")
		}
		return ValueEntry(r.Value.Neg()), nil
	}, Options{}))
	if got := column(must(negated.Column("minus")), "minus"); got != "-1/4 ! ! -w" || len(table.Columns()) != 0 {
		t.Errorf("got %s, and the old table has the columns %v", got, table.Columns())
	}
	wantError(t, errorOf(table.With(t.Context(), "colour", Options{})), "birthday")
	wantError(t, errorOf(table.Reader("size")), "it has name, position, value, outcome")
	wantError(t, errorOf(table.Column("outcome")), "holds text")
	wantError(t, errorOf(table.WithNames("a")), "has 4, not 1")
	wantError(t, errorOf(negated.WithColumn(t.Context(), "MINUS", func(context.Context, Row) (Entry, error) { return Entry{}, nil }, Options{})), "already")
}

func TestSortingExtendsTheOrderOfGames(t *testing.T) {
	games := must(game.GamesBornBy(t.Context(), 2))
	for _, r := range solved(t, must(Stalks(4, game.Black, game.Red, game.Green))).Rows() { // many have equal stops
		g, _ := r.Value.Game()
		games = append(games, g)
	}
	rapid.Check(t, func(rt *rapid.T) {
		var positions []position.Position
		for _, g := range rapid.SliceOfN(rapid.SampledFrom(games), 0, 60).Draw(rt, "games") {
			positions = append(positions, position.Of(position.Value{Value: value.OfGame(g)}))
		}
		rows := must(solved(t, must(List(positions...))).SortBy(t.Context(), "value")).Rows()
		if len(rows) != len(positions) {
			rt.Fatalf("%d rows became %d", len(positions), len(rows))
		}
		for i, later := range rows {
			for _, earlier := range rows[:i] {
				if must(earlier.Value.Compare(t.Context(), later.Value)) == game.Greater {
					rt.Fatalf("%v comes before %v", earlier.Value, later.Value)
				}
			}
		}
	})
}

func TestEqualStopsGoByOutcomeAndNimbersBySize(t *testing.T) {
	sorted := must(listed(t, "value(*3)", "value(^)", "value(*)", "value(v)", "value(0)", "value(*2)").SortBy(t.Context(), "value"))
	var got []string
	for _, r := range sorted.Rows() {
		got = append(got, r.Value.String())
	}
	if want := []string{"v", "0", "*", "*2", "*3", "^"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkSortInfinitesimals(b *testing.B) {
	stalks := solved(b, must(Stalks(9, game.Black, game.Red, game.Green)))
	for b.Loop() {
		must(stalks.SortBy(b.Context(), "value"))
	}
}

func TestCountingAndSlicing(t *testing.T) {
	table := listed(t, "lrr", "l", "l(r;r)", "value(w)", "r", "value(1/3)")
	counts := must(table.CountBy(t.Context(), "value"))
	if got := column(counts, "value") + "; " + column(counts, "count"); got != "-1 1/4 1/3 1 w; 1 2 1 1 1" {
		t.Errorf("got %s", got)
	}
	some := table.Filter(func(r Row) bool { return r.Value.Outcome() == game.Positive }).Reverse().Slice(-3, 2)
	if got := column(some, "value"); got != "1/3 w" || table.Len() != 6 {
		t.Errorf("got %s", got)
	}
}

func TestPeriods(t *testing.T) {
	kayles := solved(t, must(Heaps(heap.Kayles(), Range{0, 120})))
	octal := func(code string, sizes Range) Table { return solved(t, must(Heaps(must(heap.Octal(code)), sizes))) }
	residues := solved(t, must(Over(Range{10, 40}, func(n int) (position.Position, error) { return integer(max(n, 15) % 4), nil })))
	for _, c := range []struct {
		table         Table
		heading, want string
	}{
		{kayles, "value", "period 12 from 71, proved"},
		{kayles.Slice(0, 9), "value", "period 12 from 71, proved"},
		{octal("0.356", Range{0, 9}), "value", "period 142 from 7315, proved"},
		{octal("0.007", Range{0, 200}), "value", "no period found"},
		{octal("0.77", Range{1 << 40, 1<<40 + 1}), "value", "period 12 from 71, proved"},
		{kayles, "outcome", "period 1 from 1, observed but not proved"},
		{residues, "value", "period 4 from 15, observed but not proved"},
		{solved(t, must(Heaps(heap.Nim(), Range{0, 20}))), "value", "period 1 and saltus 1 from 0, observed but not proved"},
		{Table{}, "value", "no period found"},
	} {
		if got := must(c.table.Period(t.Context(), c.heading)); got.String() != c.want {
			t.Errorf("got %v, want %s", got, c.want)
		}
	}
	wantError(t, errorOf(kayles.Reverse().Period(t.Context(), "value")), "119 follows 120")
}

func TestObservedPeriodsAgreeWithTheDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bits := rapid.SliceOfN(rapid.IntRange(0, 1), 0, 7)
		terms := append(bits.Draw(t, "start"), slices.Repeat(bits.Draw(t, "block"), rapid.IntRange(1, 4).Draw(t, "rounds"))...)
		var want Period
		for length, most := 1, 0; length < len(terms); length++ {
			start := len(terms) - length
			for start > 0 && terms[start-1] == terms[start-1+length] {
				start--
			}
			if predicted := len(terms) - length - start; predicted > most && predicted >= max(length, 3) && 4*predicted >= len(terms) {
				want, most = Period{Start: start, Length: length}, predicted
			}
		}
		if got := ObservePeriod(terms); got != want {
			t.Fatalf("%v: got %v, want %v", terms, got, want)
		}
	})
}
