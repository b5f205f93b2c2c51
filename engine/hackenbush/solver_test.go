package hackenbush_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/cases"
	"hackenbush/engine/notation"
)

// trials returns how many figures a property is tried on.
func trials(full int) int {
	if testing.Short() {
		return max(full/20, 1)
	}
	return full
}

func newSolver() *hackenbush.Solver { return hackenbush.NewSolver(hackenbush.Options{}) }

func solved(t testing.TB, s *hackenbush.Solver, f hackenbush.Figure) game.Game {
	t.Helper()
	value, err := s.Value(t.Context(), f)
	if err != nil {
		t.Fatalf("Value(%.300v): %v", f, err)
	}
	return value
}

// near returns games that are hard to tell from g, and some that are easy.
func near(t testing.TB, r *rand.Rand, g game.Game) game.Game {
	t.Helper()
	small := game.Number(dyadic.Int(int64(r.IntN(3) - 1)).Shift(-r.IntN(6)))
	hot, err := game.Switch(t.Context(), small)
	if err != nil {
		t.Fatal(err)
	}
	base := []game.Game{g, game.Number(g.LeftStop()), game.Number(g.RightStop()), {}}[r.IntN(4)]
	sum, err := base.Add(t.Context(), []game.Game{small, small, hot, game.Nimber(r.Uint64N(3)), game.Ups(r.Int64N(3) - 1)}[r.IntN(5)])
	if err != nil {
		t.Fatal(err)
	}
	return sum
}

// check compares before it asks for the value, which would give the answers away.
func check(t testing.TB, r *rand.Rand, s *hackenbush.Solver, f hackenbush.Figure, want game.Game) {
	t.Helper()
	for range 2 {
		other := near(t, r, want)
		order, err := want.Compare(t.Context(), other)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := s.Compare(t.Context(), f, other); err != nil || got != order {
			t.Fatalf("Compare(%v, %v) = %v, %v; want %v, as the value is %v", f, other, got, err, order, want)
		}
	}
	if got, err := s.Outcome(t.Context(), f); err != nil || got != want.Outcome() {
		t.Fatalf("Outcome(%v) = %v, %v; want %v", f, got, err, want.Outcome())
	}
	if got := solved(t, s, f); got != want {
		t.Fatalf("Value(%v) = %v, want %v", f, got, want)
	}
}

// solvers returns one that remembers every figure, one that has no room, and a maker of fresh ones.
func solvers() func(i int) *hackenbush.Solver {
	kept := []*hackenbush.Solver{newSolver(), hackenbush.NewSolver(hackenbush.Options{Memory: 1, Threads: 3})}
	return func(i int) *hackenbush.Solver {
		if i%3 < len(kept) {
			return kept[i%3]
		}
		return newSolver()
	}
}

func TestSolverAgreesWithTheDefinition(t *testing.T) {
	for seed, name := range slices.Sorted(maps.Keys(palettes)) {
		for _, rules := range []string{"ordinary", "childish"} {
			t.Run(name+"/"+rules, func(t *testing.T) {
				t.Parallel()
				r, solver := rand.New(rand.NewPCG(uint64(seed), uint64(rules[0]))), solvers()
				for i := range trials(500) {
					size := r.IntN(13)
					sticks := r.IntN(size + 1)
					f := newSketch(r, palettes[name]).tree(max(sticks, size/3), 1+r.IntN(6)).chords(size - max(sticks, size/3)).figure(t)
					f = f.WithChildish(rules == "childish")
					check(t, r, solver(i), f, byDefinition(t, f))
				}
			})
		}
	}
}

type row struct {
	name, value string
	figure      hackenbush.Figure
}

func rowsOf(t testing.TB, file string) (rows []row) {
	t.Helper()
	for _, line := range cases.Read[json.RawMessage](t, file) {
		var known struct{ Name, Value string }
		var f hackenbush.Figure
		for _, into := range []any{&known, &f} {
			if err := json.Unmarshal(line, into); err != nil {
				t.Fatal(err)
			}
		}
		rows = append(rows, row{known.Name, known.Value, f})
	}
	return rows
}

func (r row) want(t testing.TB) game.Game {
	t.Helper()
	v, err := notation.Value(t.Context(), r.value)
	g, ok := v.Game()
	if err != nil || !ok {
		t.Fatalf("%s: cannot read %q: %v", r.name, r.value, err)
	}
	return g
}

func TestKnownFigures(t *testing.T) {
	r, solver := rand.New(rand.NewPCG(1, 1)), solvers()
	for i, row := range rowsOf(t, "figures.jsonl") {
		check(t, r, solver(i), row.figure, row.want(t))
	}
}

func TestHardFigures(t *testing.T) {
	for _, row := range rowsOf(t, "hard.jsonl") {
		slow := row.figure.Len() >= 20 && !strings.Contains(row.name, "tower")
		if row.value == "" || slow && testing.Short() {
			continue
		}
		t.Run(row.name, func(t *testing.T) {
			if got := solved(t, newSolver(), row.figure); got != row.want(t) {
				t.Errorf("the value is %v, want %s", got, row.value)
			}
		})
	}
}
