package heap

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"hackenbush/engine/game"
)

func read(text string) (Heaps, error) {
	name, arguments, _ := strings.Cut(text, "(")
	return Parse(name, strings.TrimSuffix(arguments, ")"))
}

type byMoves struct{}

func (byMoves) Moves(h Heaps, _ game.Color) (after []Heaps) {
	for _, move := range must(h.Moves(context.Background())) {
		after = append(after, move.After)
	}
	return after
}

func TestValuesFollowFromTheMoves(t *testing.T) {
	for _, text := range []string{
		"nim()", "nim(3,4,5)", "kayles(0)", "kayles(9)", "kayles(3,4)", "octal(0.137, 11)", "octal(4.0, 7)",
		"octal(4.25, 7,2)", "octal(0.4, 10)", "octal(0.0, 3)", "subtraction({2,5}, 11,6)",
	} {
		h := must(read(text))
		if got, want := must(h.Value(t.Context())), must(game.Solve(t.Context(), byMoves{}, h)); got != want || h.String() != text {
			t.Errorf("%s prints as %v and is %v, but its moves make it %v", text, h, got, want)
		}
	}
}

func TestMovesSayWhatIsTakenAndWhere(t *testing.T) {
	for text, want := range map[string]string{
		"nim(1,2)":              "[{0 1 0 0 nim(0,2)} {1 1 1 0 nim(1,1)} {1 2 0 0 nim(1,0)}]",
		"kayles(1)":             "[{0 1 0 0 kayles(0)}]",
		"kayles(1,1)":           "[{0 1 0 0 kayles(1)} {1 1 0 0 kayles(1)}]",
		"kayles(3)":             "[{0 1 0 2 kayles(2)} {0 1 1 1 kayles(1,1)} {0 1 2 0 kayles(2)} {0 2 0 1 kayles(1)} {0 2 1 0 kayles(1)}]",
		"subtraction({2,9}, 5)": "[{0 2 3 0 subtraction({2,9}, 3)}]",
	} {
		if got := fmt.Sprint(must(must(read(text)).Moves(t.Context()))); got != want {
			t.Errorf("%s has the moves %s, want %s", text, got, want)
		}
	}
}

func TestTooManyMoves(t *testing.T) {
	if _, err := must(New(Kayles(), 1e9)).Moves(t.Context()); !errors.Is(err, game.ErrTooLarge) {
		t.Errorf("a billion pins gave %v", err)
	}
	if _, err := must(New(Nim(), 1000)).Moves(game.WithBudget(t.Context(), 10000)); !errors.Is(err, game.ErrBudget) {
		t.Errorf("moves over the budget gave %v", err)
	}
}

func TestTermsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"NIM( 3, 4 ,\u00a05,\r\n)":   "nim(3,4,5)",
		"octal(.770,7)":              "kayles(7)",
		`Octal("·137" 9)`:            "octal(0.137, 9)",
		"octal(4, 3)":                "octal(4.0, 3)",
		"subtraction([4,1,3,1], 10)": "subtraction({1,3,4}, 10)",
	} {
		if got, err := read(text); err != nil || got.String() != want {
			t.Errorf("%s read as %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBadTermsNameTheCause(t *testing.T) {
	for text, says := range map[string]string{
		"nim(3,-4)":                    "-4 is negative",
		"nim(3,,4)":                    "missing",
		"nim(1 000)":                   "put commas",
		"kayles(2.5)":                  `"2.5" is not a whole number`,
		"kayles(99999999999999999999)": "too many counters",
		"octal(0.1G, 3)":               "digit 2",
		"octal(137, 3)":                "write a point",
		"octal(1.37, 3)":               "0 or 4 before the point",
		"octal()":                      "not an octal code",
		"subtraction(1,2,10)":          "in braces",
		"subtraction({1,2, 10)":        "never closed",
		"subtraction({}, 3)":           "at least one amount",
		"subtraction({0,1}, 3)":        "1 or more",
		"subtraction({9999999}, 3)":    "the limit is 1048576",
		"chomp(3)":                     "not a heap game",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gave %v, want %q", text, err, says)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, example := range examples {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		h, err := read(text)
		if err != nil {
			return
		}
		if back, err := read(h.String()); err != nil || back != h {
			t.Errorf("%v reads back as %v, %v", h, back, err)
		}
	})
}
