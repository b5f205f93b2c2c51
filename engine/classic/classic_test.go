package classic_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hackenbush/engine/classic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/cases"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

func parse(t testing.TB, text string) position.Position {
	t.Helper()
	p, err := position.Parse(t.Context(), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func newSolver() *position.Solver { return position.NewSolver(hackenbush.Options{}) }

// plainRules is the definition: every move, with no parts and no shortcuts.
type plainRules struct{ testing.TB }

func (r plainRules) Moves(p position.Position, player game.Color) []position.Position {
	return must(p.Next(r.Context(), player))
}

func plainValue(t testing.TB, p position.Position) value.Value {
	return value.OfGame(must(game.Solve(t.Context(), plainRules{t}, p)))
}

func TestKnownAnswers(t *testing.T) {
	solver := newSolver()
	for _, row := range cases.Read[struct{ Figure, Input, Value string }](t, "games.jsonl") {
		got, err := notation.Value(t.Context(), row.Input)
		if row.Figure != "" {
			got, err = solver.Value(t.Context(), parse(t, row.Figure))
		}
		if want := must(notation.Value(t.Context(), row.Value)); err != nil || got != want {
			t.Errorf("%s%s is %v, %v; want %v", row.Figure, row.Input, got, err, want)
		}
	}
}

func randomBoard(random *rand.Rand, letters string, rows, columns int) string {
	lines := make([]string, rows)
	for i := range lines {
		for range columns {
			lines[i] += string(letters[random.IntN(len(letters))])
		}
	}
	return strings.Join(lines, "|")
}

// randomTerms gives small positions of every game, in all shapes.
func randomTerms(random *rand.Rand) []string {
	board := func(name, letters string, squares int) string {
		rows := 1 + random.IntN(4)
		if columns := squares / rows; random.IntN(2) == 0 {
			return name + "(" + randomBoard(random, letters, columns, rows) + ")"
		}
		return name + "(" + randomBoard(random, letters, rows, squares/rows) + ")"
	}
	graph := func(name string) string {
		var edges []string
		for range 8 {
			u := random.IntN(7)
			tint := func(v int) string { return fmt.Sprintf("%c:%d", ".L..R.."[(v+len(name))%7], v) }
			edges = append(edges, tint(u)+"-"+tint((u+1+random.IntN(6))%7))
		}
		return name + "(" + strings.Join(edges, ";") + ")"
	}
	n := random.IntN
	return []string{
		board("domineering", "......#", 16), board("cram", ".....#", 15), board("clobber", "xoxo.", 10),
		board("konane", "xo.", 20), board("amazons", "xo...##", 8), board("col", "...LR", 8), board("snort", "...LR", 8),
		graph("col"), graph("snort"),
		"toadsandfrogs(" + randomBoard(random, "tf.tf", 1, 12) + ")", "topplingdominoes(" + randomBoard(random, "lrlre", 1, 7) + ")",
		fmt.Sprintf("wythoff(%d, %d)", n(12), n(12)), fmt.Sprintf("cutcake(%d, %d)", 1+n(2), 1+n(4)),
		fmt.Sprintf("allbut({%d,%d}, %d)", 1+n(4), 1+n(9), n(30)), fmt.Sprintf("partizansubtraction({%d,3}, {%d}, %d)", 1+n(4), 1+n(4), n(90)),
	}
}

func TestPartsSymmetriesAndShortcutsKeepTheValue(t *testing.T) {
	random, shared := rand.New(rand.NewPCG(1, 17)), newSolver()
	rivals := []string{"0", "0", "1", "-1/2", "*", "*2", "^", "{1|-1}", "-3", "{2|1*}"}
	for range 20 {
		for _, text := range randomTerms(random) {
			p := parse(t, text)
			want := plainValue(t, p)
			rival := must(notation.Value(t.Context(), rivals[random.IntN(len(rivals))]))
			for _, v := range []value.Value{rival, want} {
				order, err := newSolver().Compare(t.Context(), p, position.Of(position.Value{Value: v}))
				if err != nil || order != must(want.Compare(t.Context(), v)) {
					t.Errorf("%v is worth %v, but compares with %v as %v, %v", p, want, v, order, err)
				}
			}
			for what, q := range map[string]position.Position{"itself": p, "its text": parse(t, p.String())} {
				if got, err := shared.Value(t.Context(), q); err != nil || got != want || !q.Equal(p) {
					t.Errorf("%v is worth %v, but %s, %v, is worth %v, %v", p, want, what, q, got, err)
				}
			}
			if got := must(shared.Value(t.Context(), p.Neg())); got != want.Neg() {
				t.Errorf("%v is worth %v, and its negative %v", p, want, got)
			}
		}
	}
}

// A board's squares are held in two words, so the same play is tried across the seam and at the far corner.
func TestAPatchPlaysAlikeAnywhereOnTheLargestBoards(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(2, 17)), newSolver()
	for _, g := range []struct{ name, letters, outside string }{
		{"domineering", "....#", "#"}, {"cram", "....#", "#"}, {"clobber", "xoxo.", "."}, {"amazons", "xo...#", "#"},
	} {
		for _, size := range [][2]int{{1, 128}, {128, 1}, {2, 64}, {8, 16}, {16, 8}, {11, 11}} {
			height, width := min(size[0], 3), min(size[1], 3)
			for try := range 6 {
				patch := randomBoard(random, g.letters, height, width)
				top, left := (size[0]-height)*try/5, (size[1]-width)*try/5
				rows := make([]string, size[0])
				for i := range rows {
					rows[i] = strings.Repeat(g.outside, size[1])
				}
				for i, row := range strings.Split(patch, "|") {
					rows[top+i] = rows[top+i][:left] + row + rows[top+i][left+width:]
				}
				p, want := parse(t, g.name+"("+strings.Join(rows, "|")+")"), plainValue(t, parse(t, g.name+"("+patch+")"))
				if got := must(solver.Value(t.Context(), p)); got != want || plainValue(t, p) != want {
					t.Errorf("%v is worth %v, want %v", p, got, want)
				}
			}
		}
	}
}

func TestFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"cutcake(8, 3)": "-3", "cutcake(4, 4)": "0", "cutcake(1, 1000000000)": "999999999", "wythoff(1000000, 1618034)": "0",
		"allbut({1}, 1048576)": "*524288", "cram(" + must(classic.Board(10, 12)) + ")": "0",
		"domineering(....|....|....|....)": "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}",
	} {
		if got, err := newSolver().Value(t.Context(), parse(t, text)); err != nil || got.String() != want {
			t.Errorf("%s is %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBoardsReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"Domineering(\r\n  . . #\r\n  . . .\r\n)": "domineering(..#|...)", "domineering(|..|\n|.#|)": "domineering(..|.#)",
		"CLOBBER(XO|ox)": "clobber(xo|ox)", "domineering(…|…)": "domineering(...|...)", "cram()": "cram()",
		"col(l--R)": "col(L-.-R)", "snort(..|..)": "snort(.:A-.-.-.-:A)", "col(.:{a b}-.-L:{a b};R)": "col(L-.;R)",
		"topplingdominoes(BRG) + lr": "topplingdominoes(lre) + lr", "allbut([3, 1, 1], 5)": "allbut({1,3}, 5)",
	} {
		if got := parse(t, text).String(); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

func TestAFaultNamesItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"domineering(...|..|...)":    "column 19: row 2 has length 2, but row 1 has length 3",
		"lr + clobber(xo|x#)":        `column 18: "#" cannot be square 2 of row 2`,
		"amazons(x.||o.)":            "column 12: row 2 is empty",
		"toadsandfrogs(t.f|t.f)":     "column 18: this game has one row",
		"col(L-x)":                   `column 7: "x" cannot come here`,
		"snort(.:A-:A)":              "column 10: this edge joins a vertex to itself",
		"col(L:A-.-R:A)":             "column 11: the vertex A already has the other tint",
		"wythoff(3)":                 "two numbers",
		"cutcake(0, 3)":              "at least one row",
		"allbut({0}, 3)":             "1 or more",
		"domineerin(..)":             "domineering(",
		empty("domineering", 12, 12): "at most 128 squares",
	} {
		if _, err := position.Parse(t.Context(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for i, g := range classic.Games() {
		f.Add(uint(i), strings.TrimSuffix(strings.TrimPrefix(g.Example(), g.Name()+"("), ")"))
	}
	f.Fuzz(func(t *testing.T, which uint, text string) {
		state, err := classic.Games()[which%uint(len(classic.Games()))].Parse(text)
		if err != nil {
			_ = err.Error()
			return
		}
		if read := parse(t, state.String()); read.String() != state.String() {
			t.Errorf("%v reads back as %v", state, read)
		}
		state.Neg().Parts()
	})
}

func ExampleParse() {
	state, _ := classic.Parse("toadsandfrogs", "t.tff")
	fmt.Println(newSolver().Value(context.Background(), position.At(state)))
	// Output: ^ <nil>
}
