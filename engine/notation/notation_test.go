package notation_test

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

//go:embed testdata/transcript.txt
var transcriptFile string

func transcript() iter.Seq2[string, string] {
	return func(yield func(text, want string) bool) {
		for line := range strings.Lines(transcriptFile) {
			if text, want, ok := strings.Cut(strings.TrimSpace(line), " → "); ok && !yield(text, want) {
				return
			}
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func read(text string) value.Value { return must(notation.Value(context.Background(), text)) }

func answer(text string) string {
	result, err := notation.Evaluate(context.Background(), text, nil)
	if err != nil {
		return err.Error()
	}
	return result.String()
}

// Several goroutines replay it at once, for the race detector.
func TestTranscript(t *testing.T) {
	var readers sync.WaitGroup
	for range 3 {
		readers.Go(func() {
			for text, want := range transcript() {
				if got := answer(text); got != want {
					t.Errorf("%s\n got %s\nwant %s", text, got, want)
				}
			}
		})
	}
	readers.Wait()
}

func TestEveryWayOutOfAnAmbiguityReads(t *testing.T) {
	for text, want := range map[string]string{
		"1/2 * 3": "3/2", "1/2×3": "3/2", "1/2+*3": "1/2+*3", "1/2^(3)": "1/8", "1/2+^3": "1/2+^3",
		"2^(-1)": "1/2", "2^ - 1": "1^", "2 * -1": "-2", "2* - 1": "1*", "2 ^ 3": "8", "2 × *3": "0",
	} {
		if got := answer(text); got != want {
			t.Errorf("%s = %s, want %s", text, got, want)
		}
	}
}

func TestSpacesAndInvisibleCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"\uFEFF{0|1}\r\n":              "1/2",
		"1\uFEFF2":                     "12",
		"{\u00A00\u2009|\u30001\t}":    "1/2",
		"1\u202F1⁄2":                   "3/2",
		"{0,\n 1|\n}":                  "2",
		"↑\uFE0E":                      "^",
		"\uFEFF1 $":                    `column 3: expected an operator or the end, but found "$"`,
		"1 + \xff":                     "column 5: expected a value, but found a character that is not valid UTF-8",
		" \n":                          "column 1: there is nothing to read: expected a value such as 1/2 or {0|1}",
		"{½|\r\n  (1\r\n":              "line 2, column 5: the bracket ( at line 2, column 3 is never closed: expected )",
		strings.Repeat("0", 5e3) + "1": "1",
	} {
		if got := answer(text); got != want {
			t.Errorf("%.30q gives %s, want %s", text, got, want)
		}
	}
}

func TestAnErrorPointsAtItsPlaceAndKeepsItsCause(t *testing.T) {
	_, err := notation.Value(t.Context(), "½ +\n ω/0")
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok || fault.Line != 2 || fault.Column != 3 || fault.Caret() != " ω/0\n  ^" || !errors.Is(err, surreal.ErrDivisionByZero) {
		t.Errorf("got %#v", err)
	}
}

func TestValueRefusesWhatIsNoValue(t *testing.T) {
	for _, text := range []string{"1 < 2", "outcome(1)", "signs(1)"} {
		if _, err := notation.Value(t.Context(), text); err == nil || !strings.Contains(err.Error(), "expected a value") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestCheckListsWordsAndWorksNothingOut(t *testing.T) {
	names := notation.Names{"g": read("*")}
	for text, want := range map[string][]string{
		"1/0":                    nil,
		"Mean(g) + 2w + w - 1v3": {"Mean", "g", "v3", "w"},
		"1Tiny(ε) + vv*":         {"Tiny", "vv", "ε"},
	} {
		if words, err := notation.Check(text, names); err != nil || !slices.Equal(words, want) {
			t.Errorf("%s uses %q, %v; want %q", text, words, err, want)
		}
	}
	if words, err := notation.Check("w + h + g", names); err == nil || !slices.Equal(words, []string{"h", "w"}) {
		t.Errorf("with an unknown name: %q, %v", words, err)
	}
}

func TestRunNamesValues(t *testing.T) {
	names := notation.Names{}
	for _, c := range [][2]string{
		{"g := {1|0}", "g {1|0}"},
		{" g:=g+g", "g 1"},
		{"g:-1", " 1/2"},
		{"g := 1/0", "column 7: division by zero"},
		{"g := g > 0", "column 8: expected a value, but a comparison gives true or false"},
		{"G", `column 1: unknown name "G": did you mean g?`},
		{"v2 := 1", "column 1: v2 already has a meaning in value notation: choose another name"},
		{"g = 1", " true"},
	} {
		result, err := names.Run(t.Context(), c[0])
		got := result.Name() + " " + result.String()
		if err != nil {
			got = err.Error()
		}
		if got != c[1] {
			t.Errorf("%s gives %q, want %q", c[0], got, c[1])
		}
	}
	if _, err := notation.Names(nil).Run(t.Context(), "g := 1"); err == nil {
		t.Error("nil names took a definition")
	}
}

func TestFormKeepsTheOptionsAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"({0,1|5})":      "{[0 1] false} {[5] false} true",
		"<3||2|1>":       "{[3] false} {[{2|1}] false} true",
		"{|...,-2,-1,0}": "{[] false} {[0 -1 -2] true} true",
		"{0|1} + 1":      "{[] false} {[] false} false",
	} {
		left, right, ok, err := notation.Form(t.Context(), text, nil)
		if got := fmt.Sprint(left, right, ok); err != nil || got != want {
			t.Errorf("%s has the form %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestEcho(t *testing.T) {
	for text, want := range map[string][3]string{
		"<0|1/2>=¼":                    {"{0 | 1/2} = 1/4", "{0 | ½} = ¼", `\left\{0\,\middle|\,\frac{1}{2}\right\} = \frac{1}{4}`},
		"1 1/16v[3]*":                  {"1 1/16v[3]*", "1 1/16↓[3]∗", `1\frac{1}{16}{\downarrow}^{[3]}{\ast}`},
		"MEAN(2√w^2)":                  {"mean((2 * (w^(2))^(1/2)))", "mean(2√(ω²))", `\mathrm{mean}\left(2\sqrt{\omega ^{2}}\right)`},
		"½∗3":                          {"(1/2 + *3)", "½∗3", `\frac{1}{2}{\ast}3`},
		"1" + strings.Repeat(" ", 400): {},
	} {
		result := must(notation.Evaluate(t.Context(), text, nil))
		if got := [3]string{result.Echo(game.ASCII), result.Echo(game.Unicode), result.Echo(game.LaTeX)}; got != want {
			t.Errorf("%s echoes as %q, want %q", text, got, want)
		}
	}
}

func TestNestingToTheLimitReadsAndPastItIsRefused(t *testing.T) {
	nested := func(opening, core, closing string, depth int) string {
		return strings.Repeat(opening, depth) + core + strings.Repeat(closing, depth)
	}
	if got := answer(nested("{", "0", "|}", game.MaxDepth)); got != fmt.Sprint(game.MaxDepth) {
		t.Errorf("at the limit: %s", got)
	}
	for _, c := range [][2]string{{"{", "|}"}, {"(", ")"}, {"<", "|>"}, {"Tiny(", ")"}, {"±{", ",0}"}, {"1+-{", ",0}"}, {"-", ""}, {"√", ""}, {"w^", ""}} {
		if got := answer(nested(c[0], "0", c[1], 3*game.MaxDepth)); !strings.Contains(got, "nested more than 10000 deep") {
			t.Errorf("%s past the limit: %.100s", c[0], got)
		}
	}
}

func TestALongSumNeedsNoNesting(t *testing.T) {
	if got := answer(strings.Repeat("1/2+", 50_000) + "0"); got != "25000" {
		t.Errorf("got %.100s", got)
	}
}

func TestAnEndedContextComesBackAsItself(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := notation.Value(ctx, "{0|1}"); !errors.Is(err, context.Canceled) || err.Error() != ctx.Err().Error() {
		t.Errorf("got %v", err)
	}
}

func TestAProductFollowsTheMemoryBudget(t *testing.T) {
	_, err := notation.Value(game.WithBudget(t.Context(), 1<<16), "{5||3|1|||0||||0} × {7|^[5]||-3*} × {3/8|v*2||-9}")
	if !errors.Is(err, game.ErrBudget) {
		t.Errorf("got %v", err)
	}
}
