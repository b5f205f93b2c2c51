package position_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/cases"
	"hackenbush/engine/position"
	"hackenbush/engine/rules"
)

type ply struct {
	position position.Position
	player   game.Color
}

// plainWinner plays every move of the whole position, with no parts, values or shortcuts.
func plainWinner(t testing.TB, p position.Position, starter game.Color) game.Color {
	plies, next := []ply{{p, starter}}, map[ply][]ply{{p, starter}: nil}
	for i := 0; i < len(plies); i++ {
		from := plies[i]
		after, err := from.position.Next(t.Context(), from.player)
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range after {
			to := ply{q, from.player.Opposite()}
			if _, seen := next[to]; !seen {
				plies, next[to] = append(plies, to), nil
			}
			next[from] = append(next[from], to)
		}
	}
	winners := map[ply]game.Color{}
	for decided := -1; decided < len(winners); {
		decided = len(winners)
		for _, from := range slices.Backward(plies) {
			var after []game.Color
			for _, to := range next[from] {
				after = append(after, winners[to])
			}
			if slices.Contains(after, from.player) || len(after) == 0 && p.IsMisere() {
				winners[from] = from.player
			} else if !slices.Contains(after, 0) {
				winners[from] = from.player.Opposite()
			}
		}
	}
	return cmp.Or(winners[plies[0]], game.Drawn)
}

func read(t testing.TB, text string) position.Position {
	t.Helper()
	p, err := position.Parse(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func expectPlainWinners(t *testing.T, solver *position.Solver, p position.Position) {
	t.Helper()
	for _, starter := range []game.Color{game.Black, game.Red} {
		want := plainWinner(t, p, starter)
		if got, err := solver.Winner(t.Context(), p, starter); got != want {
			t.Fatalf("%v with %v to start: got %v, %v; plain play gives %v", p, starter, got, err, want)
		}
		if got, _, err := solver.Ending(t.Context(), p, starter); got != want {
			t.Fatalf("the ending of %v with %v to start: got %v, %v; plain play gives %v", p, starter, got, err, want)
		}
	}
}

func TestMisereSumsAgreeWithPlainPlay(t *testing.T) {
	terms := strings.Fields(`l r g lr gg lrr g(l;r) l(r;r) (l:A;r:Ar) childish((l:A;r:Ar)) :Aggg:A nim(1) nim(2) nim(1,3) kayles(4)
		kayles(5) subtraction({1,3},5) value(*2) value(1/2) value({1|0}) domineering(..|..) domineering(...|#..) cram(...|.#.) clobber(xo|ox) clobber(xxo) toadsandfrogs(t.f.) topplingdominoes(lre)
		konane(xo.|o..) amazons(x..o) col(.-L-.) snort(.-.-R) wythoff(2,1) cutcake(2,3) grundy(5) backslidingtoadsandfrogs(t.f)`)
	r, solver := rand.New(rand.NewPCG(1, 2)), position.NewSolver(hackenbush.Options{})
	for range 120 {
		var texts []string
		for range 1 + r.IntN(5)/2 {
			texts = append(texts, terms[r.IntN(len(terms))])
		}
		p := read(t, "misere("+strings.Join(texts, " + ")+")")
		expectPlainWinners(t, solver, p)
		if genus, err := solver.Genus(t.Context(), p); err == nil && (genus.MisereNimValue() == 0) != (plainWinner(t, p, game.Black) == game.Red) {
			t.Fatalf("%v has the genus %v", p, genus)
		}
		stored, err := p.MarshalJSON()
		if err != nil || !read(t, string(stored)).Equal(p) || !read(t, p.String()).Equal(p) {
			t.Fatalf("%v does not read back from %s: %v", p, stored, err)
		}
	}
}

func randomLoopyGame(r *rand.Rand) position.Position {
	moves := make([][2][]int, 2+r.IntN(6))
	for state := 1; state < len(moves); state++ {
		for side := range 2 {
			for range r.IntN(3) {
				moves[state][side] = append(moves[state][side], r.IntN([]int{state, state, len(moves)}[r.IntN(3)]))
			}
		}
	}
	return position.At(rules.Define(rules.Game[int]{
		Moves:  func(state int, player game.Color) []int { return moves[state][player-game.Black] },
		Format: func(int) string { return fmt.Sprint(moves) },
	}).At(len(moves) - 1))
}

func TestLoopySumsAgreeWithPlainPlay(t *testing.T) {
	r, solver := rand.New(rand.NewPCG(3, 4)), position.NewSolver(hackenbush.Options{})
	beside := strings.Fields(`value(0) l rr lr g value({1|-2}) loopy(over) loopy(dud) loopy(v[on])`)
	for i := range 1500 {
		g := randomLoopyGame(r)
		p := position.Sum(g, []position.Position{g.Neg(), randomLoopyGame(r), {}, read(t, beside[r.IntN(len(beside))])}[min(i%6, 3)])
		if i%4 == 0 {
			p = p.Neg()
		}
		expectPlainWinners(t, solver, p)
		v, err := solver.Loopy(t.Context(), p)
		if winner, _ := v.Winner(t.Context(), game.Red); err != nil || winner != plainWinner(t, p, game.Red) {
			t.Fatalf("%v has the value %v, %v", p, v, err)
		}
		if i%5 == 0 {
			expectPlainWinners(t, solver, p.Misere())
		}
	}
}

func TestMisereHasNoValue(t *testing.T) {
	solver, p := position.NewSolver(hackenbush.Options{}), read(t, "Misère(lr + nim(2))")
	_, value := solver.Value(t.Context(), p)
	_, order := solver.Compare(t.Context(), p, p)
	_, options := solver.Options(t.Context(), p, game.Black)
	_, loopy := solver.Loopy(t.Context(), p)
	for _, err := range []error{value, order, options, loopy} {
		if !errors.Is(err, position.ErrMisere) {
			t.Errorf("got %v", err)
		}
	}
	if _, err := solver.Genus(t.Context(), p); err == nil || !strings.Contains(err.Error(), "in lr the players have different moves") {
		t.Errorf("the genus of a partizan game gives %v", err)
	}
	for _, text := range []string{"misere(lr) + r", "r + misere(lr)", "misere(misere(r))"} {
		if _, err := position.Parse(t.Context(), text); err == nil {
			t.Errorf("%s is read", text)
		}
	}
	if winner, err := solver.Winner(t.Context(), read(t, "misere(nim(1000000, 999999, 1))"), game.Black); winner != game.Black {
		t.Errorf("large Nim gives %v, %v", winner, err)
	}
}

func TestMisereCases(t *testing.T) {
	asFigure := strings.NewReplacer(`"`, "", "Genus(", "misere(", "Winner(", "(", ", Black)", ")", ", Red)", ")")
	solver := position.NewSolver(hackenbush.Options{})
	for _, c := range cases.Read[struct{ Cell, Result string }](t, "misere-and-loopy.jsonl") {
		var got fmt.Stringer
		var err error
		switch text := asFigure.Replace(c.Cell); {
		case c.Cell == "":
			continue
		case text[0] != '(':
			got, err = solver.Genus(t.Context(), read(t, text))
		case strings.HasSuffix(c.Cell, "Red)"):
			got, err = solver.Winner(t.Context(), read(t, text[1:len(text)-1]), game.Red)
		default:
			got, err = solver.Winner(t.Context(), read(t, text[1:len(text)-1]), game.Black)
		}
		if err != nil || got.String() != c.Result {
			t.Errorf("%s gives %v, %v; want %s", c.Cell, got, err, c.Result)
		}
	}
}

// ring is a game of n positions in which each player steps forward or jumps, and only position 0 has no moves.
func ring(n int, visit func()) position.Position {
	return position.At(rules.Define(rules.Game[int]{Moves: func(at int, player game.Color) []int {
		if visit(); at == 0 {
			return nil
		}
		return []int{(at + 1) % n, (at*int(1+player) + 1) % n}
	}}).At(1))
}

func TestPlainPlayStops(t *testing.T) {
	for _, under := range []func(position.Position) position.Position{position.Position.Neg, position.Position.Misere} {
		small := position.NewSolver(hackenbush.Options{Memory: 1 << 20})
		if _, _, err := small.Ending(t.Context(), under(ring(1<<30, func() {})), game.Black); !errors.Is(err, game.ErrBudget) {
			t.Errorf("past the budget: %v", err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := position.NewSolver(hackenbush.Options{}).Winner(ctx, under(ring(1<<30, cancel)), game.Black); !errors.Is(err, context.Canceled) {
			t.Errorf("after an interrupt: %v", err)
		}
	}
}

func BenchmarkWinsAndDraws(b *testing.B) {
	for _, n := range []int{10_001, 100_001, 1_000_001} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if _, err := position.NewSolver(hackenbush.Options{}).Winner(b.Context(), ring(n, func() {}), game.Black); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("10001 by the plain definition", func(b *testing.B) {
		for b.Loop() {
			plainWinner(b, ring(10_001, func() {}), game.Black)
		}
	})
}
