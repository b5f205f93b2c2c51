package vocabulary

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayTakesTextAndKeepsItsReleasedType(t *testing.T) {
	replay(t,
		`Play("1/2 + 1/2 - 1")`, "= A game to play: lr + lr + r",
		"sum := \"1 - 1\"\nfunc show() Playable { return Play(sum) }\nshow()", "= A game to play: l + r",
		"var f func(Position) Playable = Play\nf(Nim(2))", "= A game to play: nim(2)",
		"func(Play func(int) int) int { return Play(3) }(func(n int) int { return n })", "= 3",
		"Parts := 3\nPlay(Nim(Parts))", "= A game to play: nim(3)",
		"func Play(n int) int { return -n }", "",
		"Play(2)", "= -2",
	)
}

func TestAnErrorSaysWhatToWriteInTheWordsTyped(t *testing.T) {
	replay(t,
		"f, g, n := Fig(\"lr\"), Frac(1, 2), 3", "",
		`Value(Fig("lrr")) == 1/4`, `compile error: …write Value(Fig("lrr")) == Frac(1, 4).`,
		"g + g - 0.25", `compile error: …write g.Add(g).Sub(Value("0.25")).…%value…`,
		"2 * (g + n)", "compile error: …write Int(2).Mul(g.Add(Int(n))).",
		"f + f", "compile error: …write Sum(f, f).…",
		"-f", "compile error: …write Neg(f).…",
		"g += 1", "compile error: …write g = g.Add(Int(1)).",
		"if f > 0 { }", "compile error: …write Compare(f, Int(0)) == Greater.",
		`Outcome(f) == "zero"`, "compile error: …write Outcome(f) == Zero.",
		"Compare(f, g) == -1", "compile error: …write Compare(f, g) == Less.",
		`Play("lrr")`, `error: …write Fig("lrr")…`,
		`Sum(f, "1/2")`, `compile error: …Write Sum(f, Value("1/2")).`,
		"Sum(f, -1/2)", "compile error: …Write Sum(f, Frac(-1, 2)).",
		"g.Add(f)", "compile error: …Write g.Add(Value(f)).",
		`Moves(f, "red")`, "compile error: …Write Moves(f, Red).",
		"var h Game = 3/4", "compile error: …In place of 3/4, write Frac(3, 4).",
		"Int(0.5)", `compile error: …Write Value("0.5").`,
		`Frac("1/2")`, `compile error: …Write Value("1/2").`,
		"g == Zero", "compile error: …write Outcome(g) == Zero.",
		"Compare(f, g) == Zero", "compile error: …write Compare(f, g) == Equal.",
		"CheckValue(f, 0,5)", `compile error: …in quotes: "0.5".`,
		"Frac(1/2)", "compile error: …Write Frac(1, 2).",
		"Check(f, 3/4)", `compile error: …as "3/4", or write Frac(3, 4)…`,
		"Value(2|-2)", `compile error: …as "{2|-2}"…`,
		"Value(0.75)", `error: …as in "0.75"…`,
		"xs := []Game{g}\nslices.Sort(xs)", "compile error: …write Sorted(xs).",
		"slices.SortFunc([]Game{g}, func(a, b Game) int { return a.Compare(b) })", "compile error: …Sorted(list).",
		"G := {0|1}", `syntax error: …Write G := Value("{0|1}")`,
		"G = {0,*|1}", `syntax error: …Write G := Value("{0,*|1}")`,
		"Compare({0,1|2}, ½)", `syntax error: …Write Compare("{0,1|2}", "½")`,
		"Sum(f, *2)", `compile error: …Write Sum(f, Value("*2"))`,
		"Value(1/2*)", `syntax error: …Write Value("1/2*")`,
		"Value(w + 1)", `compile error: …Write Value("w + 1")`,
		"Draw(l(r;r))", `syntax error: …Write Draw(Fig("l(r;r)"))`,
		"Fig(lrr)", `compile error: …Write Fig("lrr")`,
		"lrr", `compile error: …write Fig("lrr").`,
		"Check(f, \"3/4”)", `syntax error: …curly quote…Write Check(f, "3/4")`,
		"Fig(‘lr’)", `syntax error: …Write Fig("lr")`,
		`Value("\{0 \mid 1\}")`, "syntax error: …Write Value(`\\{0 \\mid 1\\}`)",
		"Frac(−1, 2)", "syntax error: …Write Frac(-1, 2)",
		`Value "1/2"`, `syntax error: …Write Value("1/2")`,
		"xs := [3, 4, 5]", "syntax error: …[]int{3, 4, 5}…",
		`Check(stalk, "3/4")`, "compile error: …If stalk comes from an earlier cell…",
		"Fig(l,r)", `compile error: …Write Fig("l,r")`,
		"CheckOrder(f, f, =)", `syntax error: …Write CheckOrder(f, f, "=")`,
		"Save(f, half.svg)", `compile error: …Write Save(f, "half.svg")`,
		`Save("half.svg", f)`, `compile error: …Write Save(f, "half.svg").`,
		"Value(f) = 1/2", "compile error: …Write Value(f) == Frac(1, 2).",
		"Value(1,5)", `compile error: …Value("1.5").`,
		"Stalk(black, red)", "compile error: …did you mean Black?…^",
		"Black wins this game", "syntax error: …Markdown…",
		"!ls -l", "compile error: …write $ls -l.",
	)
}

func TestMathematicsThatGoReadsOtherwiseGetsANote(t *testing.T) {
	replay(t,
		"a, b, n := Int(0), Int(1), 3", "",
		"5/2^6", `…5/2^6 is 4. For the power, write Value("5/2**6").`+"\n= 4",
		`Value("5/2**6")`, "= 5/64",
		"x := 2^10", `…write Value("2**10").`,
		"2 ^ 10", "Go makes this 8. As value notation it is 1024…\n= 8",
		"Frac(1, 2^n)", "…write (1 << n).\n= 1",
		"n^2", "…math.Pow(float64(n), float64(2)).\n= 1",
		"2|-2", `…write Value("{2|-2}").`+"\n= -2",
		"Int(7/2)", "…write Frac(7, 2), and for a float, 7.0/2.\n= 3",
		"Compare(a, b) == 0", "…Write Compare(a, b) == Equal.\n= true",
		"0 > a.Compare(b)", "…Write a.Compare(b) == Less. To put values in order, write Sorted(list).\n= false",
		"a.Compare(b) >= Equal", "…== Greater || a.Compare(b) == Equal.…\n= false",
		"int(a.Compare(b))", "…never negative…\n= 0",
		"Outcome(b) > 0", "…write Outcome(b) == Positive.\n= true",
		"switch Compare(a, b) { case 1: }", "…in place of case 1…",
		`Fig("l") == b`, `…write Value(Fig("l")) == Value(b).`+"\n= false",
		`for range 9 { Value("{0,5|1}") }`, "0,5 was read as two options, 0 and 5. For one number, write 0.5.",
		"{0,5|1}", "0,5 was read as two options…\n= {5|1}",
	)
}

func TestOrdinaryGoGetsNoNote(t *testing.T) {
	replay(t,
		"a, b, m, n := Int(0), Int(1), 5, 3", "",
		"3^4^5", "= 2",
		"3 ^ 4 ^ 5", "= 2",
		"x := m ^ n + (n ^ 1) + (3 ^ 5) + (0b10 ^ 0xff)", "",
		"x = 1|2 + 8/4 + n/2 + 1<<3|1", "",
		"x = 1 | 4", "",
		"1.0/2", "= 0.5",
		"1 < 2", "= true",
		"a.Compare(b) == Less && a.Compare(b) <= Equal && Outcome(a) != Outcome(b)", "= true",
	)
}

func TestACellShowsOnlyAFewNotes(t *testing.T) {
	got := transcript(t.Context(), newNotebook(t), `for i := range 50 { Value(fmt.Sprintf("{%d,0625|}", i)) }`)
	if lines := strings.Split(got, "\n"); len(lines) != 6 || !strings.Contains(lines[5], "more notes") {
		t.Errorf("got %s", got)
	}
}

func TestSorted(t *testing.T) {
	replay(t,
		`Sorted([]Game{Int(3), Value("w"), Frac(1, 3), Value("^"), Int(-1), Int(3), Int(0)})`, "= [-1 0 ^ 1/3 3 3 w]",
		`Sorted([]Position{Fig("ll"), Fig("lr + lr"), Fig("r"), Fig("l")})`, "= [r…lr + lr… l\n ll]",
		"all := Sorted(GamesBornBy(2))\nwrong := 0\nfor i, g := range all { for _, h := range all[:i] { if g.Compare(h) == Less { wrong++ } } }\nwrong + len(all)", "= 22",
	)
}

func TestSaveSaysWhatItWroteAndKnowsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(t.TempDir())
	replay(t,
		`Save(Fig("lr"), "half.txt")`, "Saved half.txt in the working folder.",
		`Save(Fig("lrr"), "~/quarter.txt")`, "Saved "+filepath.Join(home, "quarter.txt")+".",
		`Value(Load("~/quarter.txt"))`, "= 1/4",
	)
}

func TestGonumSeesACellsOwnTypes(t *testing.T) {
	t.Chdir(t.TempDir())
	replay(t,
		`type S []float64
func (s S) Len() int { return len(s) }
func (s S) XY(i int) (x, y float64) { return float64(i), s[i] }
func (s S) Value(i int) float64 { return s[i] }
type E struct { plotter.XYs; plotter.YErrors }
p, s := plot.New(), S{1, 4}`, "",
		`errors.Join(plotutil.AddLines(p, "s", s), plotutil.AddScatters(p, s), plotutil.AddLinePoints(p, &s))`, "",
		"p.Y.Max", "= 4",
		"mat.Det(mat.NewDense(2, 2, []float64{2, 0, 0, 2})) + stat.Mean(s, nil)", "= 6.5",
		"errors.Join(plotutil.AddBoxPlots(p, 9, S{0, 6}), plotutil.AddStackedAreaPlots(p, s, s))", "",
		"plotutil.AddErrorBars(p, E{plotter.XYs{{0, 6}}, plotter.YErrors{{1, 3}}})\np.Y.Max", "= 9",
		`type G struct{}
func (G) Dims() (int, int) { return 2, 2 }
func (G) Z(c, r int) float64 { return float64(c + r) }
func (G) X(c int) float64 { return float64(c) }
func (G) Y(r int) float64 { return float64(r) }
plotter.NewHeatMap(G{}, palette.Heat(4, 1)).Max`, "= 2",
		"func (G) Min() float64 { return -8 }\nfunc (G) Max() float64 { return 8 }\nplotter.NewContour(G{}, nil, nil).Min", "= -8",
		"q := plot.New()\nq.Title.Text = \"∗\"\nq.Save(200, 200, \"star.png\")\nq.Title.Text = \"⇑\"\nq.Save(200, 200, \"ups.png\")", "",
	)
	// A font that lacks both draws the same box for each.
	star, _ := os.ReadFile("star.png")
	ups, _ := os.ReadFile("ups.png")
	if string(star) == string(ups) {
		t.Error("gonum's Save draws ∗ and ⇑ alike")
	}
}
