package vocabulary

import (
	"context"
	"strings"
	"testing"
)

func TestTablesCallTheCellsFunctions(t *testing.T) {
	replay(t,
		`var order []int
		t := Tabulate(0, 3, func(n int) Position {
			order = append(order, n)
			if n == 1 { panic("no") }
			return Int(6 / (2 - n))
		})
		order`, "= [0 1 2 3]",
		`t`, "= …3…error: panic: no…divide by zero…-6…2 with no value",
		`t.Solved().WithColumn("twice", func(r Row) int { return 2 * r.N }).Column("twice").Values()`, "= [0 6]",
		`type size int
		t.WithColumn("size", func(g Game) size { return 1 })`, "error: …declare the result as any…",
		`t.Solved().WithColumn("size", func(g Game) any { return size(7) }).Column("size").Values()`, "= [7 7]",
		`type mood int
		func (mood) String() string { return "glad" }
		t.WithColumn("mood", func(g Game) any { return mood(7) }).Row(0).Text("mood")`, "= glad",
		`t.Row(1).Value()`, "error: …this row has no value…",
		`p := Chart(t); p.Title.Text = "mine"; p`, "= Chart: mine",
	)
}

func TestAnInterruptInTheCellsFunctionKeepsFinishedRows(t *testing.T) {
	n := newNotebook(t)
	for range 10 {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		if err := n.Go().Define("interrupt", func() { interrupt() }); err != nil {
			t.Fatal(err)
		}
		got := transcript(ctx, n, `Tabulate(1, 1000, func(n int) Position {
			for n == 4 { interrupt() }
			return Ruleset(n, nil, nil) // solved before the next is built
		})`)
		if !strings.Contains(got, "997 more to go") || !strings.Contains(got, "3 of 1000 rows, which LastTable() holds") {
			t.Fatalf("got %s", got)
		}
		if got := transcript(t.Context(), n, `LastTable().Values()`); got != "= [0 0 0]" {
			t.Fatalf("got %s", got)
		}
	}
}
