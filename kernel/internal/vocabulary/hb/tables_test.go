package hb

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary/running"
)

// tableScreen is a front end that keeps the plain text of what is displayed.
type tableScreen struct{ text string }

func (s *tableScreen) Display(b mime.Bundle, _ string) { s.text += b[mime.Text] }
func (*tableScreen) Update(mime.Bundle, string)        {}
func (*tableScreen) Clear(bool)                        {}

func TestReadingTables(t *testing.T) {
	stalks := Stalks(2).With("Birthday", "best  move").
		WithColumn("double", func(g Game) Game { return g.Add(g) }).
		WithColumn("cuts", func(p Position) int { return len(Moves(p, Red)) }).
		WithColumn("third", func(r Row) *big.Rat { return big.NewRat(1, 3) }).
		WithColumn("huge", func(r Row) *big.Int { return new(big.Int).Lsh(big.NewInt(1), 70) }).
		WithColumn("winner", Outcome)
	positive := func(r Row) bool { return r.Outcome() == Positive }
	for want, got := range map[string]any{
		"[2 1/2 -1/2 -2]":  stalks.Values(),
		"[4 1 -1 -4]":      stalks.Column("double").Values(),
		"[0: 1 1: 2 2: 1]": stalks.GroupBy("cuts"),
		"[rr rl]":          stalks.SortBy("value").Head(2).Positions(),
		"[ll: 2]":          stalks.Reverse().Tail(1).Rows(),
		"2":                stalks.Count(positive),
		"1/3":              stalks.Row(0).Value("third"),
		"negative":         stalks.Row(3).Text("winner"),
		"cut 1 → 1":        stalks.Row(1).Text("best for red"),
		"1":                Value(Repeat(SwapColors(Fig("rll")), 4)),
		"1/8":              Value(Graft(Fig("l"), 1, Repeat(Fig("r"), 3))),

		"1180591620717411303424":    stalks.Row(0).Value("huge"),
		"period 34 from 52, proved": OctalHeaps("0.137", 0, 9).Period(),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestFailedRowsStandInTheirPlaces(t *testing.T) {
	table := Tabulate(0, 3, func(n int) Position {
		if n == 2 {
			return Wheel(0)
		}
		return []Position{Fig("lr"), nil}[n]
	})
	lines := strings.Split(table.String(), "\n")
	for i, part := range []string{"n  position  value", "0  lr        1/2", "is nil", "at least 1", "out of range", "3 with no value"} {
		if !strings.Contains(lines[i], part) {
			t.Errorf("line %d lacks %q:\n%v", i, part, table)
		}
	}
	if table.Solved().Len() != 1 || fail.Try(func() { table.Values() }) == nil {
		t.Error("a failed row must not pass for one worth 0")
	}
}

func TestAnInterruptedTableIsShownAndKept(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var screen tableScreen
	defer running.Begin(ctx, running.NewSettings(), &screen)()
	err := fail.Try(func() {
		Tabulate(0, 9, func(n int) Position {
			if n == 3 {
				interrupt()
				<-cell().Context.Done()
				fail.Fail(ctx.Err())
			}
			return Ruleset(n, nil, nil) // solved before the next is built
		})
	})
	if !strings.Contains(fmt.Sprint(err), "3 of 10 rows") || LastTable().Len() != 3 || !strings.Contains(screen.text, "7 more to go") {
		t.Errorf("got %v, having shown %q", err, screen.text)
	}
}

func TestALongTableShowsItsHeadAndTail(t *testing.T) {
	shown := must(Render(Stalks(7).Titled("<$a$>")))
	page := shown[mime.HTML]
	if strings.Count(page, "<img") != 20 || !strings.Contains(page, "108 more rows") || strings.Contains(page, "<$a") {
		t.Errorf("got %.2000s", page)
	}
	if text := shown[mime.Text]; !strings.Contains(text, "\n...\n") || !strings.HasSuffix(text, "negative\n128 rows") {
		t.Errorf("got %s", text)
	}
}

func TestSavedThingsLoadEqual(t *testing.T) {
	for name, thing := range map[string]any{
		"table.JSON":  Tabulate(0, 3, Wheel).With("temperature").Titled("wheels"),
		"figure.json": Label(Childish(Arch(1, 1)), "1′", "<a>"),
		"sum.json":    Sum(Fig("lr"), Kayles(7), Value("w")),
		"value.json":  Value("{4|-2}"),
		"value.txt":   Value("+-1"),
		"figure.txt":  Fig("lrr + nim(3,4)"),
	} {
		path := filepath.Join(t.TempDir(), name)
		Save(thing, path)
		clean := string(must(os.ReadFile(path)))
		for _, text := range []string{clean, "\uFEFF\r\n" + strings.ReplaceAll(clean, "\n", "\r\n\r\n")} {
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			if got := Load(path); !reflect.DeepEqual(got, thing) {
				t.Errorf("%s: got %v, want %v", name, got, thing)
			}
		}
	}
}

func TestTheEndingPicksTheFormat(t *testing.T) {
	table, figure := Tabulate(1, 4, Kayles), Fig("lr")
	marks := map[string]string{".svg": "<svg", ".PNG": "\x89PNG", ".pdf": "%PDF", ".html": "<img"}
	for _, thing := range []any{table, Chart(table), Resize(Chart(table), 3, 2), figure, Draw(figure), GameTree(figure)} {
		for ending, mark := range marks {
			path := filepath.Join(t.TempDir(), "saved"+ending)
			if Save(thing, path); !strings.Contains(string(must(os.ReadFile(path))), mark) {
				t.Errorf("a %T as %s lacks %q", thing, ending, mark)
			}
		}
	}
	if got := string(must(encode(figure, ".tex"))); !strings.Contains(got, "tikzpicture") {
		t.Errorf("a figure as .tex is %s", got)
	}
	if got := string(must(encode(Explain(figure), ".html"))); !strings.HasPrefix(got, "<!DOCTYPE") {
		t.Errorf("an explanation as .html is %.80s", got)
	}
}

func TestBadTablesAndFilesSayWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	old := map[string]string{"old.csv": "old", "old.svg": "old", "old.json": "{\n\"rows\": [}", "empty.txt": ""}
	for name, text := range old {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	table := Stalks(1)
	for want, run := range map[string]func(){
		"runs backwards":           func() { Tabulate(5, 1, Kayles) },
		"this one is nil":          func() { Tabulate[Game](1, 5, nil) },
		"there is no row 2":        func() { table.Row(2) },
		"a function of one Row":    func() { table.WithColumn("x", Kayles) },
		"holds text":               func() { table.Row(0).Value("outcome") },
		"this Row is empty":        func() { Row{}.Value() },
		"cannot have -1 rows":      func() { table.Tail(-1) },
		"kayles(3) is not one":     func() { Colorings(Kayles(3)) },
		"cannot be -2":             func() { SetRowSeconds(-2) },
		"drawn by Draw":            func() { Chart(Fig("lr")) },
		"has no rows":              func() { Chart([]Game{}) },
		"not a number":             func() { LimitChart("*", 5) },
		"cannot be 0 by 3":         func() { Resize(Chart(table), 0, 3) },
		"nowhere does not exist":   func() { Save(table, "nowhere/t.csv") },
		"a table is saved as .csv": func() { Save(table, "t.xlsx") },
		"a position is saved as":   func() { Save(Fig("lr"), "old.csv") },
		"nothing to chart":         func() { Save(Table{}, "old.svg") },
		"its rules are code":       func() { Save(Ruleset(0, nil, nil), "old.json") },
		"the file name second":     func() { Save("t.csv", "t") },
		"Save takes a table":       func() { Save(nil, "old.svg") },
		"there is no such file":    func() { Load("t.json") },
		"save as .json":            func() { Load("old.csv") },
		"line 2":                   func() { Load("old.json") },
		"the file is empty":        func() { Load("empty.txt") },
	} {
		if err := fail.Try(run); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	for _, file := range must(os.ReadDir(".")) {
		if text, wasThere := old[file.Name()]; !wasThere || text != string(must(os.ReadFile(file.Name()))) {
			t.Errorf("a failed Save changed %s", file.Name())
		}
	}
}

func TestAnInterruptedSaveKeepsTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	chart := Chart(Tabulate(1, 3, Kayles))
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	defer running.Begin(ctx, running.NewSettings(), nil)()
	if err := os.WriteFile("old.png", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := fail.Try(func() { Save(chart, "old.png") }); err == nil || string(must(os.ReadFile("old.png"))) != "old" {
		t.Errorf("the file was replaced, with the error %v", err)
	}
}

func TestFloatsSortAndChartAsNumbers(t *testing.T) {
	numbers := []any{16.5, 2, math.NaN(), -1e21, float32(0.1), math.Inf(-1), 1e-7, -3.0}
	table := Tabulate(0, len(numbers)-1, Kayles).WithColumn("x", func(r Row) any { return numbers[r.N] })
	var sorted []string
	for _, r := range table.SortBy("x").Rows() {
		sorted = append(sorted, r.Text("x"))
	}
	if got := strings.Join(sorted, " "); got != "-Inf -1e+21 -3 1e-07 0.1 2 16.5 NaN" {
		t.Errorf("the order is %s", got)
	}
	times := table.Head(3).WithColumn("time", func(r Row) time.Duration { return time.Duration(1500-600*r.N) * time.Millisecond })
	if got := times.SortBy("time").Row(0).Text("time"); got != "300ms" {
		t.Errorf("the least time is %s", got)
	}
	column := table.Column("x")
	if got := fmt.Sprint(column.Head(5).Solved().Values()); got != "[33/2 2 -1000000000000000000000 1/10]" || Chart(column) == nil {
		t.Errorf("the column is %s", got)
	}
}

// BenchmarkBigTable times each step for tables of two sizes, so that a cost that outgrows the rows shows.
func BenchmarkBigTable(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		build := func() Table {
			defer running.Begin(b.Context(), running.NewSettings(), &tableScreen{})() // with a solver that knows nothing
			return Tabulate(1, rows, func(n int) Position { return RandomFigure(n, 8) })
		}
		table, folder := build(), b.TempDir()
		for _, step := range []struct {
			name string
			run  func()
		}{
			{"build", func() { build() }},
			{"chart", func() { Save(Chart(table), folder+"/t.png") }},
			{"csv", func() { Save(table, folder+"/t.csv") }},
			{"json", func() { Save(table, folder+"/t.json") }},
			{"json+load", func() { Save(table, folder+"/t.json"); Load(folder + "/t.json") }},
		} {
			b.Run(fmt.Sprint(rows, "/", step.name), func(b *testing.B) {
				for b.Loop() {
					step.run()
				}
			})
		}
	}
}
