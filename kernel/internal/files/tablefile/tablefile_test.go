package tablefile

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"html"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/plots"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func noThumbnail(position.Position) (string, error) { return "", nil }

var awkwardNames = []string{
	"=1+1", "+-1", "-2", "@SUM(A1)", " =A1", "1/2", "007", "1e5", "12:30", "May 5", "5-Jan-2020", "TRUE", "#N/A", "50%", "$5", "(3)",
	"'quoted", "a;=1+1", `say "hi", then`, "two\nlines\x00", "<b>&amp;</b>", "$x$ \\(y\\)", "a|b *c* _d_ `e` [f](g)", "1′ ω 100% ~{#}",
}

// awkward has the values and names that other programs are most likely to change.
func awkward(t testing.TB) family.Table {
	var positions []position.Position
	for _, text := range strings.Fields(`1/2 -1/2 3/2 5/16 0 7 -7 +-1 +-1/2 * *2 1/2* -1/4^ ^[3] Tiny(1/2) {4|-2} {3/2||1/8|-1}
		18446744073709551617 -18446744073709551617 1/1267650600228229401496703205376 1/3 12/7 w/2+1/3 w^(1/2) -1/w`) {
		positions = append(positions, position.Of(position.Value{Value: must(notation.Value(t.Context(), text))}))
	}
	for _, g := range must(game.GamesBornBy(t.Context(), 2)) {
		positions = append(positions, position.Of(position.Value{Value: value.OfGame(g)}))
	}
	positions = append(positions, must(position.Parse(t.Context(), "l(r;r)")))
	table := must(family.Tabulate(t.Context(), must(family.List(positions...)), family.Options{}))
	return must(table.WithNames(append(awkwardNames, make([]string, table.Len()-len(awkwardNames))...)...))
}

func encoded(t testing.TB, table family.Table, ending string) string {
	return string(must(Encode(t.Context(), table, ending, messages.English, noThumbnail)))
}

// checkRecords wants every name as it was and every value to read back.
func checkRecords(t *testing.T, table family.Table, text string) {
	t.Helper()
	records := must(csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll())
	if got := strings.Join(records[0], " "); got != "name position value decimal outcome" || len(records) != table.Len()+1 {
		t.Fatalf("%d lines under the header %q", len(records)-1, got)
	}
	for i, r := range table.Rows() {
		name, exact := records[i+1][0], records[i+1][2]
		if strings.TrimPrefix(name, "'") != show.OneLine(r.Name) || strings.IndexAny(name, "=+-@") == 0 {
			t.Errorf("the name %q became %q", r.Name, name)
		}
		if v, err := notation.Value(t.Context(), exact); err != nil || v != r.Value {
			t.Errorf("the value %v became %q (%v)", r.Value, exact, err)
		}
		if number, isReal := r.Value.Rat(); isReal {
			want, _ := number.Float64()
			// A spreadsheet writes a number back as it shows it, in three digits.
			if got, err := strconv.ParseFloat(strings.Replace(records[i+1][3], ",", ".", 1), 64); err != nil || math.Abs(got-want) > math.Abs(want)/100 {
				t.Errorf("the decimal of %v became %q", r.Value, records[i+1][3])
			}
		}
	}
}

func TestCSVReadsBack(t *testing.T) {
	table := awkward(t)
	checkRecords(t, table, encoded(t, table, ".csv"))
}

func TestLibreOfficeKeepsEveryValue(t *testing.T) {
	if testing.Short() {
		t.Skip("LibreOffice is slow to start")
	}
	for name, locale := range map[string]string{"US English": "1033", "Brazilian Portuguese": "1046"} {
		t.Run(name, func(t *testing.T) { checkInLibreOffice(t, locale) })
	}
}

func checkInLibreOffice(t *testing.T, locale string) {
	office := testenv.Program(t, "soffice")
	table, folder := awkward(t), t.TempDir()
	saved := filepath.Join(folder, "table.csv")
	if err := os.WriteFile(saved, []byte(encoded(t, table, ".csv")), 0o600); err != nil {
		t.Fatal(err)
	}
	// The most eager import: it splits at commas, semicolons and tabs, and detects dates.
	output, err := exec.CommandContext(t.Context(), office, "-env:UserInstallation=file://"+filepath.ToSlash(folder)+"/profile", "--headless",
		"--infilter=CSV:44/59/9,34,76,1,,"+locale+",false,true", "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76",
		"--outdir", filepath.Join(folder, "out"), saved).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	checkRecords(t, table, string(must(os.ReadFile(filepath.Join(folder, "out", "table.csv")))))
}

func TestFloatsAreNumbersInCSV(t *testing.T) {
	texts := []string{"0.125", "11", "NaN", "007"}
	table := must(awkward(t).Slice(0, len(texts)).WithColumn(t.Context(), "x", func(context.Context, family.Row) (e family.Entry, _ error) {
		e.Text, texts = texts[0], texts[1:]
		return e, nil
	}, family.Options{}))
	for _, end := range []string{",125e-3", ",11", `,"NaN"`, `,"'007"`} {
		if got := encoded(t, table, ".csv"); !strings.Contains(got, end+"\r\n") {
			t.Errorf("no line ends in %s:\n%s", end, got)
		}
	}
}

func TestLaTeXCompilesWithAnyText(t *testing.T) {
	table := awkward(t)
	var everything strings.Builder
	for _, span := range [][2]rune{{' ', 0x24F}, {0x370, 0x45F}, {0x2000, 0x22FF}, {0x6F22, 0x6F23}, {0x1F600, 0x1F601}} {
		for r := span[0]; r <= span[1]; r++ {
			everything.WriteRune(r)
		}
	}
	names := []string{"2⁴ π ação", "[x]", "*", everything.String()}
	table = must(table.WithNames(append(names, make([]string, table.Len()-len(names))...)...))
	text := encoded(t, table, ".tex")
	if want := `2\ensuremath{^{4}} \ensuremath{\pi} ação`; !strings.Contains(text, want) {
		t.Errorf("it lacks %s", want)
	}
	latex := exec.CommandContext(t.Context(), testenv.Program(t, "pdflatex"), "-halt-on-error", "-draftmode", "page.tex")
	latex.Dir = t.TempDir()
	page := "\\documentclass{article}\\usepackage{amssymb,longtable}\\begin{document}\n" + encoded(t, table.Slice(0, 3), ".tex") +
		encoded(t, table.Slice(4, table.Len()), ".tex") + plots.LaTeXText(show.OneLine(strings.Join(strings.Split(names[3], ""), " "))) + "\\end{document}\n"
	if err := os.WriteFile(filepath.Join(latex.Dir, "page.tex"), []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := latex.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output[max(0, len(output)-1500):])
	}
}

func TestTextForms(t *testing.T) {
	table := must(family.Tabulate(t.Context(), must(family.Over(family.Range{From: -1, To: 1}, func(n int) (position.Position, error) {
		if n == 1 {
			return position.Position{}, errors.New("100% wrong")
		}
		return position.Parse(t.Context(), []string{"rl", "value({1|0})"}[n+1])
	})), family.Options{}))
	table = must(table.With(t.Context(), family.Temperature, family.Options{}))
	for ending, lines := range map[string][]string{
		".csv": {
			"\uFEFFn,position,value,decimal,outcome,temperature,\"temperature (decimal)\"\r\n",
			`-1,"rl","−1⁄2",-5e-1,"negative","−1⁄2",-5e-1`, `0,"value({1|0})","{1 | 0}",,"fuzzy","1⁄2",5e-1`, `1,,"error: 100% wrong",,,,`,
		},
		".md":   {"| n | position | value | outcome | temperature |\n|---|---|---|---|---|\n", `| {1 \| 0} |`, "1 with no value"},
		".tex":  {`\begin{tabular}{lllll}`, `$-1$ & \texttt{rl} & $-\frac{1}{2}$ & negative`, `100\% wrong`},
		".html": {"<!DOCTYPE html>", ">−½</td>", "<em>error: 100% wrong</em>"},
	} {
		for _, line := range lines {
			if got := encoded(t, table, ending); !strings.Contains(got, line) {
				t.Errorf("%s lacks %q:\n%s", ending, line, got)
			}
		}
	}
}

func TestNamesStayTextInMarkup(t *testing.T) {
	table := awkward(t)
	var rendered bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(encoded(t, table, ".md")), &rendered); err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{rendered.String(), encoded(t, table, ".html")} {
		text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, ""))
		for _, name := range awkwardNames {
			if !strings.Contains(text, strings.TrimSpace(show.OneLine(name))) {
				t.Errorf("the name %q was changed in %.30q", name, page)
			}
		}
	}
}

func TestDecimalsOfAnySize(t *testing.T) {
	huge := "1" + strings.Repeat("0", 400)
	for text, want := range map[string]string{
		"0": "0", "-7": "-7", "-3/8": "-375e-3", "41/2": "205e-1", "1/1048576": "95367431640625e-20", "*": "", "w": "",
		"3 * " + huge: "3000000e394", "-5/" + huge: "-5000000e-406",
	} {
		if got := decimal(must(notation.Value(t.Context(), text))); got != want {
			t.Errorf("%.20s: got %q, want %q", text, got, want)
		}
	}
}

func TestEncodingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ending := range []string{".csv", ".json", ".md", ".tex", ".html"} {
		if _, err := Encode(ctx, awkward(t), ending, messages.English, noThumbnail); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", ending, err)
		}
	}
}
