package mathml

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/testenv"
)

// mathJax returns the MathML that JupyterLab's typesetter makes of each formula on each page.
func mathJax(t *testing.T, pages [][]Formula) (markup [][]string) {
	tools := filepath.Join(testenv.Root(t), ".ci")
	if _, err := os.Stat(filepath.Join(tools, "node_modules", "mathjax-full")); err != nil {
		testenv.Missing(t, "needs MathJax: run npm ci in %s", tools)
	}
	input, err := json.Marshal(pages)
	if err != nil {
		t.Fatal(err)
	}
	node := exec.CommandContext(t.Context(), testenv.Program(t, "node"), "testdata/mathjax.cjs", tools)
	node.Stdin, node.Stderr = bytes.NewReader(input), t.Output()
	output, err := node.Output()
	if err == nil {
		err = json.Unmarshal(output, &markup)
	}
	if err != nil {
		t.Fatal(err)
	}
	return markup
}

func readingOf(t *testing.T, markup string) string {
	var root node
	if err := xml.Unmarshal([]byte(markup), &root); err != nil {
		t.Fatalf("%v in %s", err, markup)
	}
	return strings.TrimSuffix(root.reading(look{}), "⏎")
}

// compare wants each formula in each piece of Markdown to read as it does in MathJax. Unless mayRefuse
// is set, we may refuse only what MathJax refuses. It returns how many formulas were set.
func compare(t *testing.T, texts []string, mayRefuse bool) (set int) {
	pages := make([][]Formula, len(texts))
	for i, text := range texts {
		if pages[i] = Find(text, true); pages[i] == nil && Missed(text, nil) == nil && !mayRefuse {
			t.Errorf("%s has no formula and no warning", text)
		}
	}
	for i, page := range mathJax(t, pages) {
		var typesetter Typesetter
		for k, theirs := range page {
			f := pages[i][k]
			ours, err := typesetter.Typeset(f.TeX, f.Display)
			switch faulty := strings.Contains(theirs, "<merror"); {
			case err != nil && !faulty && !mayRefuse:
				t.Errorf("%s is refused: %v", f.TeX, err)
			case err != nil:
			case faulty:
				t.Errorf("%s is set, but MathJax says %s", f.TeX, readingOf(t, theirs))
			case readingOf(t, ours) != readingOf(t, theirs):
				t.Errorf("%s\n   ours: %s\nMathJax: %s", f.TeX, readingOf(t, ours), readingOf(t, theirs))
			default:
				set++
			}
		}
	}
	return set
}

func TestLecturesReadAsInMathJax(t *testing.T) {
	lectures, err := os.ReadFile("testdata/lectures.md")
	if err != nil {
		t.Fatal(err)
	}
	texts := strings.Split(strings.TrimSpace(string(lectures)), "\n")
	for _, row := range testenv.Cases[struct{ Markdown string }](t, "formulas.jsonl") {
		texts = append(texts, row.Markdown)
	}
	t.Logf("%d formulas are set", compare(t, texts, false))
}

func TestEveryNameReadsAsInMathJax(t *testing.T) {
	var texts []string
	add := func(after string, names ...string) {
		for _, name := range names {
			if len(name) > 2 && name[0] == '\\' {
				texts = append(texts, "$a "+name+after+"$")
			}
		}
	}
	add(" b", slices.Concat(slices.Sorted(maps.Keys(symbols)), functions, functionsWithLimits, slices.Sorted(maps.Keys(oldFonts)))...)
	for _, names := range []map[string]string{accents, decorations, longArrows, sizes, mathStyles} {
		add("{b}c", slices.Sorted(maps.Keys(names))...)
	}
	add("{ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789}", slices.Sorted(maps.Keys(fonts))...)
	compare(t, texts, false)
}

// Nonsense finds what sense does not: most of these are faulty, and must be refused.
func TestRandomFormulasAreRightOrRefused(t *testing.T) {
	pieces := strings.Fields(`G x 1 23 + - * = | , ( ) [ ] ^ _ ^ _ { } {G} {x+1} {-} {} & # \{ \} \mid \uparrow \omega \frac \sqrt \hat
		\overline \mathbb \mathrm \text \textbf \operatorname \left( \right) \big \sum \max \binom \overset \xrightarrow \pmod \boxed
		\textcolor{red} \displaystyle \mathrel \quad \hspace{1em} \begin{cases} \end{cases} \phantom \underbrace`)
	random := rand.New(rand.NewPCG(1, 2))
	texts := make([]string, 3000)
	for i := range texts {
		words := make([]string, 2+random.IntN(5))
		for k := range words {
			words[k] = pieces[random.IntN(len(pieces))]
		}
		texts[i] = "$" + strings.Join(words, " ") + "$"
	}
	if set := compare(t, texts, true); set < len(texts)/10 {
		t.Errorf("only %d formulas were set", set)
	}
}
