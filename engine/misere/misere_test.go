package misere

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func kayles(row int) (moves [][]int, err error) {
	for rest := max(row-2, 0); rest < row; rest++ {
		for first := range rest/2 + 1 {
			moves = append(moves, []int{first, rest - first})
		}
	}
	return moves, nil
}

// The genera of Kayles show that its rows are tame up to 4, and that 5 is not.
func ExampleGenusOf() {
	for row := 3; row <= 7; row++ {
		form, _ := Solve(context.Background(), row, kayles)
		genus, _ := GenusOf(context.Background(), form)
		fmt.Println(row, genus, form)
	}
	// Output:
	// 3 3 *[3]
	// 4 1 *[1]
	// 5 4^146 *[2[2]321]
	// 6 3 *[3]
	// 7 2^2 *[(2[2]321)[1](2[2]321)3[2]2[2]30]
}

// A tree is an impartial game: the options of each position, which come before it.
type tree [][]int

func randomTree(r *rand.Rand, positions int) tree {
	t := make(tree, positions)
	for p := range t {
		for option := range p {
			if r.IntN(p) < 2 {
				t[p] = append(t[p], option)
			}
		}
	}
	return t
}

func (t tree) form(p int) Form {
	return must(Solve(context.Background(), p, func(p int) (moves [][]int, err error) {
		for _, option := range t[p] {
			moves = append(moves, []int{option})
		}
		return moves, nil
	}))
}

// plainValue is the misère nim-value of a sum, by the definition.
func (t tree) plainValue(known map[string]int, sum ...int) int {
	slices.Sort(sum)
	name := fmt.Sprint(sum)
	if value, ok := known[name]; ok {
		return value
	}
	var values []int
	for i, p := range sum {
		for _, option := range t[p] {
			values = append(values, t.plainValue(known, slices.Concat(sum[:i], []int{option}, sum[i+1:])...))
		}
	}
	value := 0
	for slices.Contains(values, value) || len(values) == 0 && value == 0 {
		value++
	}
	known[name] = value
	return value
}

func TestGenusAgreesWithPlainPlayOfSums(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		g, known := randomTree(r, 10), map[string]int{}
		g[1], g[2] = []int{0}, []int{0, 1}
		sum := []int{r.IntN(10), 5 + r.IntN(5)}
		genus := must(GenusOf(t.Context(), g.form(sum[0]), g.form(sum[1])))
		for twos := range 7 {
			if want := g.plainValue(known, slices.Concat(sum, slices.Repeat([]int{2}, twos))...); genus.withTwos(twos) != want {
				t.Fatalf("in %v the sum %v with %d twos has the misère nim-value %d, but its genus is %v", g, sum, twos, want, genus)
			}
		}
	}
}

func TestEqualFormsStandForEachOtherAndReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		g, known, first := randomTree(r, 12), map[string]int{}, map[Form]int{}
		for p := range g {
			form := g.form(p)
			if _, seen := first[form]; !seen {
				first[form] = p
			}
			for x := range g {
				if g.plainValue(known, p, x) != g.plainValue(known, first[form], x) {
					t.Fatalf("in %v, %d and %d are both %v, but %d tells them apart", g, p, first[form], form, x)
				}
			}
			form = must(Sum(t.Context(), form, Form{heap: r.IntN(4) * r.IntN(5)}))
			if text, err := form.Format(t.Context()); err == nil && must(Parse(t.Context(), text)) != form {
				t.Fatalf("%s reads back as %v", text, must(Parse(t.Context(), text)))
			}
		}
	}
}

// Conway counts 1, 2, 3, 5 and 22 games born by days 0 to 4.
func TestGamesBornByDayFour(t *testing.T) {
	born := []string{"[]"}
	for day, want := range []int{2, 3, 5, 22} {
		forms := map[Form]string{}
		for subset := range 1 << len(born) {
			var options []string
			for i, text := range born {
				if subset>>i&1 == 1 {
					options = append(options, text)
				}
			}
			text := "[" + strings.Join(options, ",") + "]"
			forms[must(Parse(t.Context(), "*["+text+"]"))] = text
		}
		born = nil
		for _, text := range forms {
			born = append(born, text)
		}
		if len(born) != want {
			t.Fatalf("%d games are born by day %d, want %d", len(born), day+1, want)
		}
	}
}

func TestNimByItsFormula(t *testing.T) {
	for sizes := range 6 * 6 * 6 {
		heaps := []Form{{heap: sizes % 6}, {heap: sizes / 6 % 6}, {heap: sizes / 36}}
		byFormula, byForm := must(GenusOf(t.Context(), heaps...)), must(GenusOf(t.Context(), must(Sum(t.Context(), heaps...))))
		if byFormula.String() != byForm.String() || !slices.Equal(byFormula.misere, byForm.misere) {
			t.Errorf("%v has the genus %v by the formula, and %v by its form", heaps, byFormula, byForm)
		}
	}
	if got := must(GenusOf(t.Context(), Form{heap: 1 << 30}, Form{heap: 1<<30 + 12})).String(); got != "12^(12)" {
		t.Errorf("got %s", got)
	}
}

func TestText(t *testing.T) {
	for _, c := range [][2]string{
		{"*[[2],0]", "*[2#0]"}, {"*[3,2]", "*[2[2]]"}, {"*[0, 1, 3]", "*[2]"}, {"*[42]", "*[42]"}, {"*[2,4]", "*[4,2]"},
		{"*[[2]]", "*[2#]"}, {"*[12,2]", "*[(*12)2]"}, {"*[]", "*[0]"}, {"*[[[2]],0]", "*[2##0]"}, {"*[2[22]]", "*[2[22]]"},
		{"*[2#", "expected , in a misère form"}, {"*[x]", "expected a heap"}, {"*[2]3", "expected the end"},
		{"*[99999,2]", "may last 10000 moves"},
	} {
		form, err := Parse(t.Context(), c[0])
		if err == nil && form.String() != c[1] || err != nil && !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s gives %v, %v; want %s", c[0], form, err, c[1])
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"*[[2],0]", "*[(2[2]21)[1]2#1]", "*[(*12)2]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ctx := game.WithBudget(t.Context(), 1<<18)
		form, err := Parse(ctx, text)
		if err != nil {
			return
		}
		if printed, err := form.Format(ctx); err == nil && must(Parse(t.Context(), printed)) != form {
			t.Errorf("%s is printed as %s, which reads as another game", text, printed)
		}
	})
}

func TestStops(t *testing.T) {
	endless := func(n int) ([][]int, error) { return [][]int{{n + 1}}, nil }
	if _, err := Solve(game.WithBudget(t.Context(), 1<<20), 0, endless); !errors.Is(err, game.ErrBudget) {
		t.Errorf("an endless game gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Solve(ctx, 200, func(n int) ([][]int, error) { cancel(); return kayles(n) }); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
	if _, err := Solve(t.Context(), 0, func(n int) ([][]int, error) { return [][]int{{1 - n}}, nil }); err == nil || !strings.Contains(err.Error(), "can repeat") {
		t.Errorf("a cycle gives %v", err)
	}
}

func BenchmarkGenusOfKaylesTo30(b *testing.B) {
	b.Run("canonical forms", func(b *testing.B) {
		for b.Loop() {
			for row := range 31 {
				must(GenusOf(b.Context(), must(Solve(b.Context(), row, kayles))))
			}
		}
	})
}
