package plots_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// sure is for calls that a test expects to succeed.
func sure[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fig(t testing.TB, text string) position.Position { return sure(position.Parse(t.Context(), text)) }

func drawn(t testing.TB, text string, o plots.Options) plots.Picture {
	return sure(plots.Draw(fig(t, text), o))
}

func withLabels(text string, labels ...string) position.Position {
	return position.Of(position.Figure{Figure: sure(sure(hackenbush.Parse(text)).WithLabels(labels))})
}

func expectTexts(t *testing.T, p plots.Picture, want ...string) {
	t.Helper()
	if got := svgTexts(t, p); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%s has the texts %q, want %q", p.Alt, got, want)
	}
}

func expectRefusal(t *testing.T, want string) func(any, error) {
	return func(_ any, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func TestEachKindOfTermIsDrawn(t *testing.T) {
	for _, c := range []struct {
		text, alt string
		texts     []string
	}{
		{"", "The bare ground", nil},
		{"lrr", "lrr (sticks: 1 black, 2 red)", nil},
		{"childish(lr) + g", "childish(lr) + ", []string{"childish"}},
		{"nim(3,0,5)", "nim(3,0,5)", []string{"3", "0", "5", "nim"}},
		{"kayles(1000000011)", "kayles(1000000011)", []string{"1000000011", "kayles"}},
		{"octal(0.137, 9) + value(-1/2)", "value(-1/2)", []string{"9", "octal(0.137)", "+", "−½"}},
		{"endless(+^w-^(w^2))", "+^w-^(w^2)", []string{"× ω", "× ω²"}},
		{"endless(+^5000-^w)", "the stalk", []string{"× 5000", "× ω"}},
	} {
		picture := drawn(t, c.text, plots.Options{})
		expectTexts(t, picture, c.texts...)
		if !strings.Contains(picture.Alt, c.alt) {
			t.Errorf("%s is described as %q", c.text, picture.Alt)
		}
		for _, format := range []string{"svg", "png", "pdf", "tikz"} {
			if !bytes.Equal(encoded(t, picture, format), encoded(t, drawn(t, c.text, plots.Options{}), format)) {
				t.Errorf("two %s files of %s differ", format, c.text)
			}
		}
	}
}

func TestAUsersGameShowsItsState(t *testing.T) {
	expectTexts(t, sure(plots.Draw(position.Ruleset("T.F\r\n<&>\n", nil, nil), plots.Options{})), "T.F", "<&>")
	huge := sure(plots.Draw(position.Ruleset(strings.Repeat(strings.Repeat("x", 999)+"\n", 999), nil, nil), plots.Options{}))
	if texts := svgTexts(t, huge); len(texts) != 24 || texts[23] != "…" || huge.Width > 600 {
		t.Errorf("a huge state takes %d lines and %g points", len(texts), huge.Width)
	}
}

func TestColoursDifferByStrokeToo(t *testing.T) {
	colour := regexp.MustCompile(`#\w+|<title>.*</title>`)
	for _, o := range []plots.Options{{}, {Small: true}, {Palette: plots.BlueAndRed}} {
		seen := map[string]bool{}
		for _, text := range []string{"l", "r", "g"} {
			seen[colour.ReplaceAllString(string(encoded(t, drawn(t, text, o), "svg")), "")] = true
		}
		if len(seen) != 3 {
			t.Errorf("with %+v, three colours have only %d strokes", o, len(seen))
		}
	}
	if svg := encoded(t, drawn(t, "l", plots.Options{Palette: plots.BlueAndRed}), "svg"); !bytes.Contains(svg, []byte(`stroke="#16b"`)) {
		t.Errorf("no blue stick in %s", svg)
	}
}

func TestFiguresLieOnPaper(t *testing.T) {
	if r, g, b, a := raster(t, drawn(t, "l", plots.Options{})).At(1, 1).RGBA(); r&g&b&a != 0xffff {
		t.Errorf("the corner is %x %x %x %x, so black would not show on a dark page", r, g, b, a)
	}
}

func TestThumbnailsAreSmall(t *testing.T) {
	for _, text := range []string{"lrr", "(l:A;r:Arl)", "l(l;rl(g;r;l))", "kayles(7)", "nim(3,4,5)"} {
		if size := len(encoded(t, drawn(t, text, plots.Options{Small: true}), "svg")); size > 1000 {
			t.Errorf("the thumbnail of %s takes %d bytes", text, size)
		}
	}
}

func TestLabelsNumbersAndNotes(t *testing.T) {
	p := position.Sum(withLabels("lr", "1′"), fig(t, "g"))
	expectTexts(t, sure(plots.Draw(p, plots.Options{})), "1′")
	expectTexts(t, sure(plots.Draw(p, plots.Options{Small: true})), "1′")
	expectTexts(t, sure(plots.Draw(p, plots.Options{Numbers: true, Caption: "two\nlines"})), "1′", "1", "2", "two", "lines")
	expectTexts(t, sure(plots.Draw(p, plots.Options{Notes: map[int]string{0: "∗", 2: "½", 9: "none"}})), "1′: ∗", "½")
}

var awkwardLabels = []string{`</text><b>&amp;`, `$x_1^2$ \input{a} 5% #~`, "\"q\" \x00\x1b\n`", "⇑∗ −¾ ω² 1′ x₁"}

func TestLabelsStayText(t *testing.T) {
	picture := sure(plots.Draw(withLabels("lrgl", awkwardLabels...), plots.Options{}))
	expectTexts(t, picture, awkwardLabels[0], awkwardLabels[1], "\"q\" \\x00\\x1b `", awkwardLabels[3])
	tikz := string(encoded(t, picture, ".TeX"))
	for _, want := range []string{`\$x\_1\^{}2\$ \textbackslash{}input\{a`, `5\% \#\~{}`, `\frac{3}{4}`, `\omega}\ensuremath{^{2}}`, "red stick/.style"} {
		if !strings.Contains(tikz, want) {
			t.Errorf("no %s in\n%s", want, tikz)
		}
	}
}

func TestLaTeXSetsTikZ(t *testing.T) {
	if exec.CommandContext(t.Context(), "kpsewhich", "tikz.sty").Run() != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal("needs LaTeX with TikZ")
		}
		t.Skip("needs LaTeX with TikZ")
	}
	picture := sure(plots.Row(
		sure(plots.Draw(withLabels("l:Ar:Ag(l;r)", awkwardLabels...), plots.Options{})),
		drawn(t, "kayles(3) + value(^*) + endless(+-^w)", plots.Options{Caption: "chão"}),
	))
	folder := t.TempDir()
	page := fmt.Appendf(nil, "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n%s\\end{document}\n", encoded(t, picture, "tikz"))
	if err := os.WriteFile(filepath.Join(folder, "page.tex"), page, 0o600); err != nil {
		t.Fatal(err)
	}
	latex := exec.CommandContext(t.Context(), "pdflatex", "-interaction=nonstopmode", "-draftmode", "page.tex")
	latex.Dir = folder
	if output, err := latex.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestTooBigGivesASummary(t *testing.T) {
	long := fig(t, strings.Repeat("lr", 50_000))
	expectTexts(t, sure(plots.Draw(long, plots.Options{})), "Too big to draw: 100,000 sticks", "50,000 black, 50,000 red")
	expectTexts(t, sure(plots.Draw(long, plots.Options{Small: true})), "100,000 sticks")
	expectTexts(t, drawn(t, strings.Repeat("nim(1) + ", 400)+"l", plots.Options{}), "Too big to draw: 401 terms, 1 stick", "1 black")
	if plots.CanDraw(long) || !plots.CanDraw(fig(t, strings.Repeat("l", 2000))) {
		t.Error("the limit is not 2,000 sticks")
	}
}

func TestExtremeShapesFitOnAPage(t *testing.T) {
	far := sure(sure(hackenbush.Parse("lrl")).WithPlaces(map[int]hackenbush.Point{1: {Y: 1}, 2: {Y: 2}, 3: {X: math.MaxFloat64, Y: -1e300}}))
	positions := []position.Position{position.Of(position.Figure{Figure: far})}
	for _, text := range []string{
		strings.Repeat("l", 2000), strings.Repeat("l", 1990) + "(r;r)", "(" + strings.Repeat("l;", 1999) + "r)",
		"l(" + strings.Repeat("r;", 1000) + "r)", ":G" + strings.Repeat("g", 2000) + ":G", "g:A(" + strings.Repeat("l:A;", 500) + "r:A)",
		strings.Repeat("kayles(44,44,44) + ", 399) + "l", strings.Repeat("endless(+^w-^w) + ", 399) + "l",
		"nim(" + strings.Repeat("7,", 5000) + "1)", "kayles(" + strings.Repeat("44,", 30) + "1)", "endless(" + strings.Repeat("+^w-^w", 50) + ")",
	} {
		positions = append(positions, fig(t, text))
	}
	for _, p := range positions {
		for _, o := range []plots.Options{{}, {Small: true}} {
			picture, err := plots.Draw(p, o)
			if err != nil || o.Small && max(picture.Width, picture.Height) > 700 {
				t.Fatalf("%.40s with %+v is %g by %g points: %v", p, o, picture.Width, picture.Height, err)
			}
			encoded(t, picture, "svg")
		}
	}
}

func TestMarkedMovesAreHighlighted(t *testing.T) {
	for _, text := range []string{"lrr", "nim(2,3)", "kayles(4)", "nim(1) + l"} {
		p := fig(t, text)
		seen := map[string]bool{string(encoded(t, drawn(t, text, plots.Options{}), "svg")): true}
		moves := sure(p.Moves(t.Context(), game.Black))
		for _, move := range moves {
			seen[string(encoded(t, sure(plots.Draw(p, plots.Options{Marked: []position.Move{move}})), "svg"))] = true
		}
		if len(seen) != len(moves)+1 {
			t.Errorf("%d moves in %s give only %d pictures", len(moves), text, len(seen)-1)
		}
	}
}

func TestSticksKeepTheirPlacesThroughAGame(t *testing.T) {
	p := position.Sum(withLabels("lr", "a", "b"), withLabels("(l:A;r:Agl)", "c", "d", "e", "f"), withLabels("lr", "g", "h"))
	label := regexp.MustCompile(`>(\w)</text>`)
	places := map[string]string{}
	var play func(p position.Position, l plots.Layout, depth int)
	play = func(p position.Position, l plots.Layout, depth int) {
		f, _ := p.Figure()
		board := sure(l.Board(plots.Options{}))
		if len(board.Pieces) != f.Len() {
			t.Fatalf("%s has %d pieces", p, len(board.Pieces))
		}
		for i, piece := range board.Pieces {
			name := label.FindStringSubmatch(piece.SVG)[1]
			if places[name] == "" {
				places[name] = piece.Path
			}
			if piece.Edge != i || name != f.Label(i) || piece.Path != places[name] {
				t.Fatalf("in %s, piece %d is edge %d, labelled %s, at %s; it began at %s", p, i, piece.Edge, name, piece.Path, places[name])
			}
		}
		for _, move := range sure(p.Moves(t.Context(), []game.Color{game.Black, game.Red}[depth%2])) {
			if depth < 3 {
				play(move.After, sure(l.After(move)), depth+1)
			}
		}
	}
	play(p, plots.Arrange(p), 0)
}

func TestAForeignMoveIsRefused(t *testing.T) {
	l := plots.Arrange(fig(t, "lr + nim(2)"))
	expectRefusal(t, "not in term 0")(l.After(position.Move{Edge: 5}))
	expectRefusal(t, "not one of")(l.After(position.Move{Term: 7}))
	expectRefusal(t, "not one of")(l.After(position.Move{Term: 1}))
	expectRefusal(t, "not one of")(l.After(sure(fig(t, "(l;l;l;l)").Moves(t.Context(), game.Black))[1]))
}

func TestBoardsOfHeaps(t *testing.T) {
	var got []string
	for _, p := range sure(plots.Arrange(fig(t, "l + kayles(2,1)")).Board(plots.Options{})).Pieces {
		got = append(got, fmt.Sprint(p.Term, p.Edge, p.Heap, p.Counter))
	}
	if want := []string{"0 0 -1 -1", "1 -1 0 0", "1 -1 0 1", "1 -1 1 0"}; !slices.Equal(got, want) {
		t.Errorf("got the pieces %q, want %q", got, want)
	}
	expectRefusal(t, "too big")(plots.Arrange(fig(t, "nim(1000)")).Board(plots.Options{}))
}

func TestRowsAndTrees(t *testing.T) {
	leaf := func(caption string) plots.Picture {
		return drawn(t, "lr", plots.Options{Small: true, Caption: caption})
	}
	expectTexts(t, sure(plots.Row(leaf("a"), sure(leaf("").Captioned("b")))), "a", "b")
	if long := sure(plots.Row(slices.Repeat([]plots.Picture{leaf("a")}, 100)...)); long.Width > 660 {
		t.Errorf("a long row is %g points wide", long.Width)
	}
	root := plots.Node{Picture: leaf("root"), Children: []plots.Node{
		{Picture: leaf("x"), Player: game.Black, Label: "1", Marked: true, Children: []plots.Node{{Picture: leaf("z"), More: true}}},
		{Picture: leaf("y"), Player: game.Red, Label: "1′"},
	}}
	expectTexts(t, sure(plots.Tree(root, plots.BlackAndRed)), "root", "x", "y", "z", "1", "1′")

	chart := plots.Frame(linePlot(t, 1, 2))
	expectRefusal(t, "from 1 to 400 pictures, not 0")(plots.Row())
	expectRefusal(t, "picture 1 of the row is a chart")(plots.Row(leaf(""), chart))
	expectRefusal(t, "is a chart")(chart.Captioned("c"))
	expectRefusal(t, "write a chart as")(chart.Encode("tikz"))
	expectRefusal(t, "node 0")(plots.Tree(plots.Node{}, plots.BlackAndRed))
	root.Children[1].Children = root.Children
	expectRefusal(t, "at most 1000 nodes")(plots.Tree(root, plots.BlackAndRed))
}

func TestOneLayoutServesManyGoroutines(t *testing.T) {
	l := plots.Arrange(position.Sum(withLabels("l(r;g)", "⇑∗"), fig(t, "kayles(3)")))
	shared := sure(l.Draw(plots.Options{}))
	want := encoded(t, shared, "svg")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			sure(sure(plots.Row(shared, shared)).Encode("png"))
			sure(l.Board(plots.Options{}))
			if !bytes.Equal(sure(shared.Encode("svg")), want) || !bytes.Equal(sure(sure(l.Draw(plots.Options{})).Encode("svg")), want) {
				t.Error("the picture changed")
			}
		})
	}
	group.Wait()
}

// BenchmarkDraw draws and encodes; the baseline is gonum's own SVG writer on the same plot.
func BenchmarkDraw(b *testing.B) {
	graph := func(sticks int) position.Position {
		return position.Of(position.Figure{Figure: sure(family.Random(1, sticks))})
	}
	for _, c := range []struct {
		name string
		p    position.Position
	}{
		{"tree of 7", fig(b, "l(l;rl(g;r;l))")},
		{"graph of 60", graph(60)},
		{"graph of 2000", graph(2000)},
		{"33 graphs of 60", position.Sum(slices.Repeat([]position.Position{graph(60)}, 33)...)},
		{"summary of 2 million", fig(b, strings.Repeat("lr", 1_000_000))},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(encoded(b, sure(plots.Draw(c.p, plots.Options{})), "svg"))), "bytes")
			}
		})
		b.Run(c.name+" by gonum", func(b *testing.B) {
			for b.Loop() {
				picture := sure(plots.Draw(c.p, plots.Options{}))
				b.ReportMetric(float64(sure(sure(picture.WriterTo(picture.Width, picture.Height, "svg")).WriteTo(io.Discard))), "bytes")
			}
		})
	}
}
