package game_test

import (
	"fmt"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
)

func read(t *testing.T, text string) game.Game {
	t.Helper()
	v, err := notation.Value(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	g, _ := v.Game()
	return g
}

func TestOperatorsInNotation(t *testing.T) {
	for text, want := range map[string]string{
		"norton(1/2, ^)": "{^^*|v*}", "norton(-3, *2)": "*2", "norton(3/4, 1)": "3/4", "norton({2|1}, 1/2)": "{1|1/2}",
		"overheat(1/2, 1*, 1)": "{1|*}", "overheat(*, 1, 2)": "+-2", "overheat(3, ^, 5)": "^3",
		"freeze({3|1})": "2*", "freeze({2|1||-1})": "1/4*", "freeze(^)": "^", "freeze(5)": "5", "freeze(1/2)": "1/2*",
		"stopcount(7)": "1", "stopcount(w)": "1", "stopcount(*)": "2", "stopcount(*3)": "18", "stopcount({3|1*})": "3",
		"uptimal(^)": "0.1", "uptimal(v*)": "*.1-", "uptimal(1/2 + *3 + ^[2] - 2·^<3>)": "1/2+*3.112-", "uptimal(^12)": "0.(12)", "uptimal(2)": "2",
	} {
		if got, err := notation.Evaluate(t.Context(), text, nil); err != nil || got.String() != want {
			t.Errorf("%s is %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"uptimal({1|0})", "uptimal(Tiny(1))", "uptimal(^) + 1", "norton(w, ^)", "overheat(1, 2)"} {
		if got, err := notation.Evaluate(t.Context(), text, nil); err == nil {
			t.Errorf("%s is %v, want an error", text, got)
		}
	}
}

func TestNortonsProductKeepsSums(t *testing.T) {
	games := []string{"1/2", "-3/4", "*", "^", "{1|0}", "{2|*}", "2"}
	for _, unit := range []string{"^", "1*", "1/2", "{2|1}", "^^*"} {
		for _, g := range games {
			for _, h := range games {
				whole := fmt.Sprintf("norton((%s) + (%s), %s)", g, h, unit)
				if apart := fmt.Sprintf("norton(%s, %[3]s) + norton(%[2]s, %[3]s)", g, h, unit); read(t, whole) != read(t, apart) {
					t.Errorf("%s is not %s", whole, apart)
				}
			}
		}
	}
}

func TestIncentivesAndAllSmallGames(t *testing.T) {
	for text, want := range map[string]string{
		"0": "[] [] [] true", "2": "[-1] [] [-1] false", "3/8": "[-1/8] [-1/8] [-1/8] false",
		"^": "[v] [^*] [^*] true", "*2": "[*2 *3] [*2 *3] [*2 *3] true", "{3|1}": "[{2|0}] [{2|0}] [{2|0}] false",
	} {
		g, got := read(t, text), ""
		for _, player := range []game.Color{game.Black, game.Red, game.Green} {
			gains, err := g.Incentives(t.Context(), player)
			if got += fmt.Sprint(gains, " "); err != nil {
				t.Fatal(err)
			}
		}
		if got += fmt.Sprint(g.IsAllSmall()); got != want {
			t.Errorf("%s has %s, want %s", text, got, want)
		}
	}
	if read(t, "Tiny(2)").IsAllSmall() {
		t.Error("Tiny(2) is infinitesimal, but not all-small")
	}
}
