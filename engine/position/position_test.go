package position_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/cases"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

var solver = position.NewSolver(hackenbush.Options{})

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func parse(text string) position.Position { return must(position.Parse(context.Background(), text)) }

func valueOf(p position.Position) value.Value { return must(solver.Value(context.Background(), p)) }

func TestValuesOfSums(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "0",
		"lr + lr + r":                   "0",
		"\uFEFF+ - -\r\n":               "1/4",
		"l:+r:+ + r":                    "-1/2",
		"l:{a+b} + l:(":                 "2",
		"KAYLES (7) + Nim(3, 4, 5)":     "0",
		"octal(0.137, 9) + value(*3+1)": "1",
		"value({1|0}:(1+-1)) + e":       "{1|0}:(1+-1) + *",
		"value({0|{0|1}}) + lr":         "3/4",
		"childish(lr + l) + lr":         "3/2",
		"childish(+-)":                  "0",
		"+--(+-)^w":                     "1/3",
		"+^w":                           "w",
		"endless(+^w) + lr":             "w + 1/2",
		`{"edges":[[0,1,"L"]]}`:         "1",
		`{"sum":["lr",{"edges":[]}]}`:   "1/2",
		"{l}{r}":                        "1/2",
	} {
		if got := valueOf(parse(text)); got != must(notation.Value(t.Context(), want)) {
			t.Errorf("%q is worth %v, want %s", text, got, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"lr + lxr":                    `column 7: "x" is not a colour`,
		"lr +":                        `column 4: "+" needs a figure on each side`,
		"+ lr":                        `column 1: "+" needs`,
		"l + childish(lr":             `column 13: this "(" is never closed`,
		"childish(childish(l))":       `column 10: this is already inside`,
		"childish(nim(1))":            `childish rules are for figures`,
		"kayles(7)l":                  `column 10: expected "+" or the end`,
		"kayles(-1)":                  `column 8: `,
		"kayles 7":                    `like kayles(7)?`,
		"l + chidish(lr)":             `column 5: "chidish" is not a row of colours: did you mean something like childish(lrr)?`,
		"l + value(½ + ?)":            `column 15: `,
		"1/2":                         `value(1/2)`,
		`{"edges":[[0,1,"L"]`:         `the JSON ends too soon`,
		`{edges:[]}`:                  `column 2: broken JSON`,
		`{"sum":["l","x"]}`:           `term 1 of the sum: column 1`,
		`{"sum":["l"],"version":2}`:   `format version 2`,
		`{"edges":[],"chidish":true}`: `did you mean "childish"`,
	} {
		if _, err := position.Parse(t.Context(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %s", text, err, want)
		}
	}
}

func TestTypedFigures(t *testing.T) {
	type row struct{ Figure, Value, Error string }
	for _, row := range cases.Read[row](t, "typed.jsonl") {
		if row.Figure == "" {
			continue
		}
		p, err := position.Parse(t.Context(), row.Figure)
		if (err != nil) != (row.Error != "") || err == nil && valueOf(p) != must(notation.Value(t.Context(), row.Value)) {
			t.Errorf("%+v: read %v, %v", row, p, err)
		}
	}
}

func randomSum(r *rand.Rand) position.Position {
	terms := []string{
		"lr", "r(l;l)", "e", "el", "(l:A;r:Arl)", ":Alre:A", "childish(:Allr:A)", "childish(ler)",
		"kayles(3)", "nim(1,2)", "octal(0.137, 4)", "value(^)", "value({1|0})", "value(-1/2)",
	}
	var sum position.Position
	for range r.IntN(4) {
		sum = position.Sum(sum, parse(terms[r.IntN(len(terms))]))
	}
	return sum
}

// byDefinition plays the whole sum as one game.
type byDefinition struct{}

func (byDefinition) Moves(p position.Position, player game.Color) (next []position.Position) {
	for _, move := range must(p.Moves(context.Background(), player)) {
		next = append(next, move.After)
	}
	return next
}

func TestSumsAgreeWithThePlainDefinition(t *testing.T) {
	r, ctx := rand.New(rand.NewPCG(3, 3)), t.Context()
	for range 150 {
		p, q := randomSum(r), randomSum(r)
		want := value.OfGame(must(game.Solve(ctx, byDefinition{}, p)))
		if got := valueOf(p); got != want {
			t.Fatalf("%v is worth %v, want %v", p, got, want)
		}
		if got := must(solver.Outcome(ctx, p)); got != want.Outcome() {
			t.Fatalf("%v is %v, want %v", p, got, want.Outcome())
		}
		if got, want := must(solver.Compare(ctx, p, q)), must(want.Compare(ctx, valueOf(q))); got != want {
			t.Fatalf("%v against %v is %v, want %v", p, q, got, want)
		}
		if got := valueOf(position.Sum(p, p.Neg())); got != (value.Value{}) {
			t.Fatalf("%v minus itself is %v", p, got)
		}
	}
}

func TestBestOptionsAloneGiveTheValue(t *testing.T) {
	r, ctx := rand.New(rand.NewPCG(4, 4)), t.Context()
	for range 150 {
		p := randomSum(r)
		best := map[game.Color][]value.Value{}
		for player, worse := range map[game.Color]game.Order{game.Black: game.Less, game.Red: game.Greater} {
			options := must(solver.Options(ctx, p, player))
			for _, option := range options {
				dominated := slices.ContainsFunc(options, func(rival position.Option) bool {
					return must(option.Value.Compare(ctx, rival.Value)) == worse
				})
				answered := slices.ContainsFunc(must(solver.Options(ctx, option.After, player.Opposite())), func(reply position.Option) bool { return reply.Wins })
				if option.Best == dominated || option.Wins == answered {
					t.Fatalf("%v: %+v is marked wrongly", p, option)
				}
				if option.Best {
					best[player] = append(best[player], option.Value)
				}
			}
		}
		if got := must(value.Bracket(ctx, best[game.Black], best[game.Red])); got != valueOf(p) {
			t.Fatalf("%v: the best options give %v, not %v", p, got, valueOf(p))
		}
	}
}

func TestPositionsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 500 {
		p := position.Sum(randomSum(r), parse([]string{"", "+-^w", `{"edges":[[0,9,"R"]],"labels":["a"],"at":{"9":[1,1]}}`}[r.IntN(3)]))
		if back := parse(p.String()); !back.Equal(p) {
			t.Fatalf("%v reads back as %v", p, back)
		}
		if stored := must(json.Marshal(p)); parse(string(stored)) != p {
			t.Fatalf("%s does not read back equal", stored)
		}
	}
}

func TestEdgesCountAcrossASum(t *testing.T) {
	p := parse("lr + kayles(2) + childish(rl)")
	for edge, want := range map[int]string{
		-1: "there is no edge -1: the edges count from 0 to 3",
		0:  "kayles(2) + childish(rl)",
		2:  "edge 2: childish rules forbid this cut: it would drop 1 edge",
		3:  "lr + kayles(2) + childish(r)",
	} {
		after, err := p.Cut(edge)
		if err != nil && err.Error() != want || err == nil && after.String() != want {
			t.Errorf("Cut(%d) = %v, %v; want %s", edge, after, err, want)
		}
	}
}

func TestRulesetErrors(t *testing.T) {
	circle := func(n int) []int { return []int{(n + 1) % 3} }
	if _, err := solver.Value(t.Context(), position.Ruleset(0, circle, nil)); !errors.Is(err, game.ErrLoopy) {
		t.Errorf("a game that repeats gives %v", err)
	}
	sliced := position.Ruleset[any]([]int{1}, nil, nil)
	if _, err := solver.Options(t.Context(), sliced, game.Red); err == nil || !strings.Contains(err.Error(), "cannot be compared") {
		t.Errorf("a slice as a state gives %v", err)
	}
	if _, err := json.Marshal(position.Ruleset(0, circle, nil)); err == nil {
		t.Error("a ruleset was stored")
	}
}

func TestMovesAreRefusedPastTheBudget(t *testing.T) {
	p := parse(strings.Repeat("l", 5000))
	if _, err := p.Moves(game.WithBudget(t.Context(), 1<<20), game.Black); !errors.Is(err, game.ErrBudget) {
		t.Errorf("error %v, want the budget's", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"l(l;rl) + :Geeee:G", "childish(Black, red + l:{a}) + nim(3,4)", "value({1|0}) + octal(0.137, 9)", "+--(+-)^w", `{"sum":["lr",{"edges":[[0,1,"L"]]}]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := position.Parse(game.WithBudget(t.Context(), 1<<20), text)
		if err != nil {
			var fault interface{ Caret() string }
			if err.Error() == "" || errors.As(err, &fault) && !strings.Contains(fault.Caret(), "^") {
				t.Fatalf("%q: the error %q points nowhere", text, err)
			}
			return
		}
		if back, err := position.Parse(t.Context(), p.String()); err != nil || !back.Equal(p) {
			t.Fatalf("%q prints as %v, which reads back as %v, %v", text, p, back, err)
		}
	})
}

func TestANumberComparesWithAGameThatItCannotBeAddedTo(t *testing.T) {
	solver := position.NewSolver(hackenbush.Options{})
	for text, want := range map[string]game.Outcome{
		"value(ε) + value(v)": game.Positive, "g + value(-1/3) + gl": game.Negative, "value(w) + g + value(-w)": game.Fuzzy,
	} {
		p, err := position.Parse(t.Context(), text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := solver.Outcome(t.Context(), p); got != want || err != nil {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}

func TestAStoppedComparisonWithNoFigureIsRightOrSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for text, want := range map[string]game.Outcome{
		".": game.Zero, "value(w) + value(1/3)": game.Positive, "nim(1,2) + kayles(4)": game.Fuzzy,
	} {
		if got, err := solver.Outcome(ctx, parse(text)); !errors.Is(err, context.Canceled) && (err != nil || got != want) {
			t.Errorf("%s: got %v, %v; want %v or the context's error", text, got, err, want)
		}
	}
}

func TestEveryHeapGameIsKnownToTheAdvice(t *testing.T) {
	for _, name := range []string{"nim", "kayles", "octal", "subtraction"} {
		if _, err := notation.Value(t.Context(), name+"(7)"); err == nil || !strings.Contains(err.Error(), "is figure notation") {
			t.Errorf("%s as a value: error %v", name, err)
		}
		if _, err := position.Parse(t.Context(), name+" 7"); err == nil || !strings.Contains(err.Error(), "like "+name+"(") {
			t.Errorf("%s without parentheses: error %v", name, err)
		}
	}
}
