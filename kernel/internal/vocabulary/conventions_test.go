package vocabulary

import "testing"

func TestTablesOfLoopyAndMiserePositions(t *testing.T) {
	t.Chdir(t.TempDir())
	replay(t,
		`t := TableOf(Loopy("over"), Loopy("{0|dud}"), BackslidingToadsAndFrogs("t..f"))`, "",
		`t = t.WithColumn("w", func(p Position) any { return Winner(p, Red) })`, "",
		"t", "…loopy(over)…over…positive…black…1 & {0|off}…black, draw…draw…*…fuzzy…red",
		"t.Tail(1).Values()", "= [*]",
		"t.Solved().Values()", "= [*]",
		"t.Values()", "error: …Loopy of the row's position…",
		`Save(t, "t.csv"); Save(t, "t.json"); t.Equal(Load("t.json"))`, "…= true",
		`Save(Loopy("over"), "o.txt"); Loopy(Load("o.txt"))`, "…= over",
		`m := Tabulate(1, 3, func(n int) Position { return Misere(Kayles(n)) })`, "",
		`Save(m, "m.csv"); csv, _ := os.ReadFile("m.csv"); string(csv)`, "…n,position,outcome…zero…",
		"m.Solved().Len()", "= 3",
		"Chart(m)", "error: …OutcomeMap…",
	)
}

func TestLoopyGamesAreNotComparedByTheirDifference(t *testing.T) {
	replay(t,
		`CheckOrder(Loopy("on"), Loopy("on"), "=")`, "= Correct. The two are equal.",
		`CheckOrder(Loopy("on"), Loopy("dud"), "=")`, "= Not yet. …a difference proves nothing…",
	)
}

func TestAUsersMisereGameSharesWorkUntilItsRulesMayChange(t *testing.T) {
	replay(t,
		"calls, step := 0, 1\ntake := Define(Rules[int]{Impartial: true, Moves: func(n int, _ Color) []int { calls++; return []int{n - step}[:min(n/step, 1)] }})", "",
		"Tabulate(0, 99, func(n int) Position { return Misere(take(n)) })\ncalls <= 2*100", "= true",
		"Winner(Misere(take(3)), Black)", "= red",
		"step = 4\nWinner(Misere(take(3)), Black)", "= black",
	)
}

func TestExplanationsSayWhatTheyDoAndLeaveOut(t *testing.T) {
	replay(t,
		`Proof("1 < 0")`, "= To compare them, play…Black wins, whoever starts.\n1 < 0 is false.",
		`Proof("1/2 + 1/2 ≥ 1")`, "…½ + ½ ≥ 1 is true.",
		`Proof("* > 0")`, "…∗ > 0 is false.",
		`Proof(Fig("g + gg + gg"))`, "…Red cuts 1;…Red cuts 2;…Red cuts 3;…Red cuts 4;…",
		`Explain("1/2 ≱ 1")`, "= ½ ≱ 1 is true.…",
		`Explain("{*|*} × 2")`, "…taken of the simplest ones, and {∗ | ∗} = 0.…",
		`Explain("1/100")`, "…{1/128, 5/512, 81/8192, … | 1/64, 3/256, 11/1024, …}…",
		`Explain("2/3")`, "…{0, ½, ⅝, 21/32, … | 1, ¾, 11/16, 43/64, …}…",
		"{0, ½, ⅝, 21/32, ... | 1, ¾, 11/16, 43/64, ...}", "= 2/3",
	)
}
