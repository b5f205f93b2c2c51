package value_test

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func read(text string) value.Value { return must(notation.Value(context.Background(), text)) }

func TestADyadicIsOneValueHoweverItIsMade(t *testing.T) {
	half := read("{0|1}")
	for how, v := range map[string]value.Value{
		"as a surreal":   value.OfSurreal(surreal.FromRat(big.NewRat(1, 2))),
		"as a sum":       must(read("1/3").Add(t.Context(), read("1/6"))),
		"as a product":   must(read("ω/2").Mul(t.Context(), read("ε"))),
		"as a bracket":   must(value.Bracket(t.Context(), []value.Value{read("ε")}, []value.Value{read("2/3")})),
		"as a negative":  read("-1/2").Neg(),
		"as a remainder": must(read("ω + 1/2").Sub(t.Context(), read("ω"))),
	} {
		if _, isShort := v.Game(); v != half || !isShort {
			t.Errorf("½ %s is %#v", how, v)
		}
	}
	if read("ω - ω") != (value.Value{}) {
		t.Error("the zero Value is not 0")
	}
}

// No game born by day 3 can tell 1/3 from 21/64, nor ω from 64, nor ε from 1/64.
var standIns = map[string]string{"1/3": "21/64", "-2/3": "-43/64", "ω": "64", "-ω": "-64", "ε": "1/64", "1 - ε": "63/64", "-ε": "-1/64"}

func TestGamesCompareWithSurrealsAsWithNearbyDyadics(t *testing.T) {
	games := must(game.GamesBornBy(t.Context(), 3))
	for text, nearby := range standIns {
		x, y := read(text), read(nearby)
		for _, g := range games {
			v := value.OfGame(g)
			if must(v.Compare(t.Context(), x)) != must(v.Compare(t.Context(), y)) ||
				must(x.Compare(t.Context(), v)) != must(y.Compare(t.Context(), v)) {
				t.Fatalf("%v compares differently with %v and %v", v, x, y)
			}
		}
	}
}

func TestABracketWithAGameAndASurrealKeepsTheSimplicityRule(t *testing.T) {
	games := must(game.GamesBornBy(t.Context(), 3))
	for _, text := range []string{"1/3", "-2/3", "ω"} {
		exact, nearby := []value.Value{read(text)}, []value.Value{read(standIns[text])}
		for _, g := range games {
			left := []value.Value{value.OfGame(g)}
			got, err := value.Bracket(t.Context(), left, exact)
			want := must(value.Bracket(t.Context(), left, nearby))
			if want.IsNumber() && (err != nil || got != want) || !want.IsNumber() && !errors.Is(err, value.ErrNotANumber) {
				t.Fatalf("{%v | %s} = %v, %v; with a nearby dyadic it is %v", g, text, got, err, want)
			}
		}
	}
}

func TestASurrealAndAGameThatIsNoNumberDoNotMix(t *testing.T) {
	type operation func(value.Value, context.Context, value.Value) (value.Value, error)
	for name, op := range map[string]operation{
		"Add": value.Value.Add, "Sub": value.Value.Sub, "Mul": value.Value.Mul,
		"Div": value.Value.Div, "Pow": value.Value.Pow, "OrdinalSum": value.Value.OrdinalSum,
	} {
		for _, pair := range [][2]string{{"ω", "*"}, {"+-1", "1/3"}} {
			if v, err := op(read(pair[0]), t.Context(), read(pair[1])); !errors.Is(err, value.ErrNotANumber) {
				t.Errorf("%s of %q = %v, %v", name, pair, v, err)
			}
		}
	}
}

func TestBriefShortensASurrealAndKeepsLaTeXBalanced(t *testing.T) {
	v := read("(ω/3 - ε)^9")
	for _, style := range []game.Style{game.ASCII, game.Unicode, game.LaTeX} {
		for limit := range 60 {
			text, whole := v.Brief(style, limit)
			if whole || len([]rune(text)) > limit+len(`\cdots`) || strings.Count(text, "{") != strings.Count(text, "}") {
				t.Fatalf("in %d characters: %s, %v", limit, text, whole)
			}
		}
		if text, whole := v.Brief(style, 1000); !whole || text != must(v.Format(t.Context(), style)) {
			t.Errorf("with room to spare: %s, %v", text, whole)
		}
	}
}
