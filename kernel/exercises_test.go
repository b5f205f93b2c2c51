package kernel_test

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

// savedLessons returns the lessons by their names.
func savedLessons(t *testing.T) map[string]*ipynb.Notebook {
	t.Helper()
	w, names := withLessons(t)
	lessons := map[string]*ipynb.Notebook{}
	for _, name := range names {
		lessons[name] = w.notebook(t, name)
	}
	return lessons
}

// originalOf returns the name of the lesson that a notebook translates, if any.
func originalOf(nb *ipynb.Notebook) string { return ipynb.Get[string](nb.Metadata, "translation_of") }

// verdicts returns the results of the checks in a cell.
func verdicts(c ipynb.Cell) (results []mime.Result) {
	for _, o := range c.Outputs {
		if result := mime.ReadVerdict(o.Data[mime.Verdict]); result != "" {
			results = append(results, result)
		}
	}
	return results
}

// The replay would save a wrong solution as readily as a right one.
func TestEveryExerciseHasABlankAndARightSolution(t *testing.T) {
	for name, nb := range savedLessons(t) {
		if nb.Exercises() == nil {
			t.Errorf("%s has no exercises", name)
		}
		for i, cell := range nb.Cells {
			got := verdicts(cell)
			switch {
			case cell.IsSolution() != (i > 0 && nb.Cells[i-1].IsExercise()):
				t.Errorf("%s, cell %d: an exercise and its solution must come as a pair", name, i+1)
			case cell.IsSolution() && !slices.Equal(got, []mime.Result{mime.Correct}):
				t.Errorf("%s, cell %d: the solution gets %q", name, i+1, plainText(cell.Outputs...))
			case cell.IsExercise() != slices.Equal(got, []mime.Result{mime.Blank}):
				t.Errorf("%s, cell %d: each blank answer must be a cell of its own, tagged exercise", name, i+1)
			case cell.IsExercise() && strings.Contains(cell.Source, "Check("):
				t.Errorf("%s, cell %d: Check would pass an outcome for a value", name, i+1)
			case !cell.IsSolution() && slices.Contains(got, mime.Correct):
				t.Errorf("%s, cell %d: a worksheet would keep this answer", name, i+1)
			}
		}
	}
}

var prediction = regexp.MustCompile(`\*\*(Predict|Dê um palpite)`)

func TestEveryPredictionHidesItsAnswer(t *testing.T) {
	for name, nb := range savedLessons(t) {
		waiting := false
		for i, cell := range nb.Cells {
			asks := cell.Type == ipynb.Markdown && prediction.MatchString(cell.Source)
			if waiting && (asks || cell.Type == ipynb.Markdown && strings.HasPrefix(cell.Source, "#")) {
				t.Errorf("%s: the prediction before cell %d has no hidden answer", name, i+1)
			}
			inView := func(o ipynb.Output) bool { return !strings.HasPrefix(o.Data[mime.HTML], "<details") }
			if (cell.Tagged(ipynb.RevealTag) || cell.IsSolution()) && slices.ContainsFunc(cell.Outputs, inView) ||
				cell.IsSolution() && !ipynb.Get[bool](cell.Metadata, "jupyter", "source_hidden") {
				t.Errorf("%s, cell %d: JupyterLab would show the saved answer", name, i+1)
			}
			hides := cell.Tagged(ipynb.RevealTag) || strings.HasPrefix(cell.Source, "<details>")
			waiting = asks || waiting && !hides
		}
	}
}

var lessonLink = regexp.MustCompile(`\]\(([^)#]+\.ipynb)`)

func TestLinksBetweenLessonsStayInTheirLanguage(t *testing.T) {
	lessons := savedLessons(t)
	for name, nb := range lessons {
		for _, cell := range nb.Cells {
			for _, link := range lessonLink.FindAllStringSubmatch(cell.Source, -1) {
				if target := lessons[link[1]]; target == nil || target.ProseLanguage() != nb.ProseLanguage() {
					t.Errorf("%s links to %s", name, link[1])
				}
			}
		}
	}
}

func TestTheTwoCoursesAreInStep(t *testing.T) {
	lessons, translated := savedLessons(t), map[string]bool{}
	for name, nb := range lessons {
		if messages.ForTag(nb.ProseLanguage()) == messages.English {
			continue
		}
		original := lessons[originalOf(nb)]
		if original == nil || len(original.Cells) != len(nb.Cells) {
			t.Errorf("%s must name, as translation_of, a lesson with as many cells", name)
			continue
		}
		translated[originalOf(nb)] = true
		for i, cell := range nb.Cells {
			if !inStep(original.Cells[i], cell) {
				t.Errorf("%s, cell %d:\n%s\nis out of step with\n%s", name, i+1, cell.Source, original.Cells[i].Source)
			}
		}
	}
	for name, nb := range lessons {
		if originalOf(nb) == "" && !translated[name] {
			t.Errorf("%s is not in Portuguese", name)
		}
	}
}

var (
	formula = regexp.MustCompile(`\$[^$]+\$`)
	// A string is prose if it has a word, which figures such as "lrrl" and values such as "w/2" do not.
	word = regexp.MustCompile(`(?i)\pL[aeiouyáéíóúãõêô]|[aeiouy]\pL`)
)

// inStep reports whether two cells are the same but for their prose and the names of their variables.
func inStep(english, portuguese ipynb.Cell) bool {
	tags := func(c ipynb.Cell) []string { return ipynb.Get[[]string](c.Metadata, "tags") }
	if english.Type != portuguese.Type || !slices.Equal(tags(english), tags(portuguese)) {
		return false
	}
	if english.Type != ipynb.Code {
		return len(formula.FindAllString(english.Source, -1)) == len(formula.FindAllString(portuguese.Source, -1)) &&
			prediction.MatchString(english.Source) == prediction.MatchString(portuguese.Source) &&
			(english.Source != portuguese.Source || !word.MatchString(english.Source))
	}
	portuguese.Source = strings.Replace(portuguese.Source, "SetLanguage(\"pt\")\n", "", 1)
	return slices.EqualFunc(english.Tokens(), portuguese.Tokens(), func(a, b ipynb.Token) bool {
		mayDiffer := a.Kind == token.IDENT && !token.IsExported(a.Text) || a.Kind == token.STRING && word.MatchString(a.Text+" "+b.Text)
		return a.Kind == b.Kind && (a.Text == b.Text || mayDiffer)
	})
}

func TestCellsOutOfStepAreNoticed(t *testing.T) {
	code := func(source string) ipynb.Cell { return ipynb.Cell{Type: ipynb.Code, Source: source} }
	english := code(`Draw(Sum(tree, Fig("lr"), Int(2)), Caption("A tree")) // a sum`)
	for source, want := range map[string]bool{
		`Draw(Sum(arvore, Fig("lr"), Int(2)), Caption("Uma árvore")) // uma soma`: true,
		`Draw(Sum(arvore, Fig("rl"), Int(2)), Caption("Uma árvore"))`:             false,
		`Draw(Sum(arvore, Fig("lr"), Int(3)), Caption("Uma árvore"))`:             false,
		`Play(Sum(arvore, Fig("lr"), Int(2)), Caption("Uma árvore"))`:             false,
	} {
		if inStep(english, code(source)) != want {
			t.Errorf("%s: in step is %v", source, !want)
		}
	}
}
