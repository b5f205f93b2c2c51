package vocabulary

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/testing/testenv"
)

// A screen keeps the plain text of what a cell displays.
type screen struct{ lines []string }

func (s *screen) Display(b mime.Bundle, _ string) { s.lines = append(s.lines, b[mime.Text]) }
func (s *screen) Update(mime.Bundle, string)      {}
func (s *screen) Clear(bool)                      {}

func newNotebook(t *testing.T) *Notebook {
	n, err := New(Streams{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// transcript gives a cell's displays, then "= result" or "kind: traceback".
func transcript(ctx context.Context, n *Notebook, code string) string {
	var s screen
	result, err := n.Run(ctx, "In[1]", code, &s)
	if fault, ok := errors.AsType[*cells.Error](err); ok {
		s.lines = append(s.lines, fault.Kind+": "+strings.Join(fault.Traceback, "\n"))
	} else if result != nil {
		s.lines = append(s.lines, "= "+result[mime.Text])
	}
	return strings.Join(s.lines, "\n")
}

// replay runs pairs of a cell and its transcript, in which "…" stands for any text.
func replay(t *testing.T, pairs ...string) {
	t.Helper()
	n := newNotebook(t)
	for i := 0; i < len(pairs); i += 2 {
		got := transcript(t.Context(), n, pairs[i])
		parts := strings.Split(pairs[i+1], "…")
		rest, ok := strings.CutPrefix(got, parts[0])
		for _, part := range parts[1:] {
			var found bool
			_, rest, found = strings.Cut(rest, part)
			ok = ok && found
		}
		if !ok || rest != "" && !strings.HasSuffix(pairs[i+1], "…") {
			t.Errorf("%s\ngave:\n%s\nwant:\n%s", pairs[i], got, pairs[i+1])
		}
	}
}

func TestTheVocabulary(t *testing.T) {
	replay(t,
		"f := Stalk(Black, Red, Red)", "",
		"f", "= lrr",
		"Value(f)", "= 1/4",
		`Value("<0|½>") == Value(Fig("lrr"))`, "= true",
		`Outcome(Sum(f, f, Value("-1/2")))`, "= zero",
		"Cut(f, 1)", "= l",
		"Moves(f, Black)", "= [Black cuts 0: .]",
		"Bracket([]Game{Int(0)}, []Game{Frac(1, 2)}).Rat()", "= 1/4",
		`Value("1/2").Add(Value("*"))`, "= 1/2*",
		"f = Sum(Childish(f), Kayles(7), Nim(3, 4, 5))\nValue(f)", "= -1",
		"down := func(n int) []int { return []int{n - 1}[:min(n, 1)] }\nValue(Ruleset(3, down, nil))", "= 3",
		`Surreal("ω/2 + 1/3")`, "= w/2+1/3",
		"Tabulate(0, 9, Kayles).Len()", "= 10",
		"Tabulate(0, 3, Nimber).Values()", "= [0 * *2 *3]",
		"Tabulate2(1, 1, 1, 2, Frac).Values()", "= [1 1/2]",
		"func Sum(a, b int) int { return a + b }\nSum(1, 2)", "= 3",
		`hb.Sum(Fig("l"), Fig("r"))`, "= l + r",
		"Value(1/2)", `compile error: …"1/2"…Frac(1, 2)…`,
		`Fig("lxr")`, "error: …column 2…lxr\n…^…",
		"Graph(Edge(0, 1, Black), Edge(2, 3, Red))", "error: …edge 1…ground…",
	)
}

func TestGoOrNotation(t *testing.T) {
	replay(t,
		"<0|½>", "= 1/4",
		"{ 0 | 1 } // a half", "= 1/2",
		"\uFEFF<0|½>=¼\r\n", "= true",
		"{0|1} +\n{0|1}", "= 1",
		"{0|1}\n1/4\n*", "1/2\n1/4\n= *",
		"outcome(*)", "= fuzzy",
		"1/2", `Go makes this 0. As value notation it is 1/2: for that, write Value("1/2").`+"\n= 0",
		"(1|5)", "Go makes this 5. As value notation it is 2…\n= 5",
		"^3", "Go makes this -4. As value notation it is ^3…\n= -4",
		"0.75", "= 0.75",
		"1 + 2", "= 3",
		"w + 1", "= w+1",
		"w := 2", "",
		"w + 1", "= 3",
		"// nothing", "",
	)
}

func TestTheReadingThatGotFurtherIsReported(t *testing.T) {
	replay(t,
		"{0|1", "notation error: In[1]:1:…{0|1\n…^…",
		"\n<0|1", "notation error: In[1]:2:…",
		"{1|2|3}", "notation error: …",
		"½ + foo", "notation error: In[1]:1:5…",
		"{0|1}/0", "notation error: …zero…",
		"x + 1", "compile error: …undefined: x…",
		"for i := range 3 {", "syntax error: …",
		"Value({0|1})", `syntax error: …Value("{0|1}")`,
		"g := ½", `syntax error: …g := Value("½")`,
		`g := Value("*")`, "",
		"g + {0|1}", "syntax error: …%value…",
		"h := g + g", "compile error: …write g.Add(g).",
		`Value(g) < Value("1")`, `compile error: …Compare(Value(g), Value("1")) == Less.`,
		`g == "1/4"`, `compile error: …g == Value("1/4").`,
		`Sum(g, "lr")`, `compile error: …Fig("lr")…`,
		`Play(3)`, `compile error: …Play(Int(3)).`,
	)
}

func TestValueMode(t *testing.T) {
	replay(t,
		"%value\ng := {1|0}\ng + g\n\n1/2 // a half", "1\n= 1/2",
		"g.Temperature()", "= 1/2",
		`f := Fig("lr")`, "",
		"%value f + f = 1", "= true",
		"%value\nh := g + 1\nh +", "notation error: In[1]:3:4…",
		"h", "= {2|1}",
		"%value 1 +", "notation error: In[1]:1:11…",
		"%value", "",
	)
}

func TestAnInterruptStopsNotationAndTheSolver(t *testing.T) {
	n := newNotebook(t)
	for _, code := range []string{"heat(*500, 1)", `Value("heat(*500, 1)")`, "Value(RandomFigure(1, 300, Black, Red, Green))"} {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(200*time.Millisecond, cancel)
		if got := transcript(ctx, n, code); !strings.HasPrefix(got, "interrupt: ") || !strings.Contains(got, "interrupted") {
			t.Errorf("%s: %s", code, got)
		}
	}
}

func TestEveryNameHasHelpAndIsListed(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "vocabulary.md"))
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("hb/*.go")
	n, listed := newNotebook(t), 0
	for _, path := range files {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range declaredNames(file) {
			help, found := n.Go().Inspect(name, len(name))
			if !ast.IsExported(name) || !found { // hidden from cells
				continue
			}
			if listed++; !strings.Contains(string(page), "`"+name+"`") || strings.Count(help, name) < 2 {
				t.Errorf("%s is not in docs/vocabulary.md, or has no help: %q", name, help)
			}
		}
	}
	if listed < 100 {
		t.Errorf("only %d names have help", listed)
	}
}

func declaredNames(file *ast.File) (names []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name.Name)
			}
			return false
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			names = append(names, node.Names[0].Name)
		}
		return true
	})
	return names
}

func TestANewcomersSlipsGetAdvice(t *testing.T) {
	replay(t,
		`f := Fig("lr")`, "",
		"f.Value()", "compile error: …write Value(f)…",
		`Stalk("lrr")`, `compile error: …Fig("lrr").`,
		"Value(rlr)", `compile error: …Value(Fig("rlr"))`,
		"Octal(0.137, 9)", `compile error: …Octal("0.137", 9).`,
		"Tabulate(0, 3, Nim)", "compile error: …return Nim(n) }…",
		"Tabulate2(0, 3, 0, 3, Nim)", "compile error: …return Nim(m, n) }.",
		"Value('1/2')", "syntax error: …double quotes…",
		"help", "compile error: …Shift-Tab…",
		"Value?", "syntax error: …Shift-Tab…",
		"help := 1\nhelp", "= 1",
		"help", "= 1",
		"Moves(f, Red)[0]", "= Red cuts 1: l",
	)
}

func TestACellOfLaTeX(t *testing.T) {
	replay(t,
		`$\uparrow > 0$`, "= true",
		"$$\n\\frac12 +\n\\ast\n$$", "= 1/2*",
		"$1$\n$-1$", "1\n= -1",
		`\frac12 + \alpha`, `notation error: In[1]:1:11: …\alpha…`,
	)
}

func TestTabKnowsPackagesThatAreNotImported(t *testing.T) {
	for code, want := range map[string]string{"strings.ToUpperS": "ToUpperSpecial", "strco": "strconv", "x := rand.Int63": "Int63 Int63n"} {
		if matches, _, _ := newNotebook(t).Go().Complete(code, len(code)); strings.Join(matches, " ") != want {
			t.Errorf("%s completes to %q", code, matches)
		}
	}
}
