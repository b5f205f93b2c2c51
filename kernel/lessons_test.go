package kernel_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

var update = flag.Bool("update", false, "save the lessons with their new outputs")

const (
	howToUpdate   = "go test ./kernel -run TestLessonsReplay -update"
	maxLessonSize = 512 << 10
)

// withLessons returns a workplace that holds the lessons, and their names.
func withLessons(t *testing.T) (workplace, []string) {
	t.Helper()
	w := newWorkplace(t)
	check(t, os.CopyFS(w.folder, notebooks.FS()))
	names, err := fs.Glob(notebooks.FS(), "*.ipynb")
	check(t, err)
	return w, names
}

// The lessons run with no environment at all, so with no Go and no home folder.
func TestLessonsReplay(t *testing.T) {
	t.Parallel()
	w, names := withLessons(t)
	w.env = []string{}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if warnings := w.run(t, binary(t), "run", name, "-o", "new-"+name); warnings != "" {
				t.Error(warnings)
			}
			fresh := w.read(t, "new-"+name)
			if len(fresh) > maxLessonSize {
				t.Errorf("it takes %d KiB, and a lesson may take %d", len(fresh)>>10, maxLessonSize>>10)
			}
			if *update {
				check(t, wholefile.Write(filepath.Join(testenv.Root(t), "notebooks", name), fresh, 0o666))
			} else if difference := compareOutputs(w.notebook(t, name), w.notebook(t, "new-"+name)); difference != "" {
				t.Errorf("a saved output is stale; if the new one is right, run\n\t%s\n%s", howToUpdate, difference)
			}
		})
	}
}

// compareOutputs describes the first difference between two runs of a notebook.
func compareOutputs(saved, fresh *ipynb.Notebook) string {
	for i, cell := range saved.Cells {
		was, is := describe(cell), describe(fresh.Cells[i])
		if was == is {
			continue
		}
		same := 0
		for same < min(len(was), len(is)) && was[same] == is[same] {
			same++
		}
		from := max(same-80, 0)
		return fmt.Sprintf("cell %d:\n%s\nwas %.200q\nis  %.200q", i+1, cell.Source, was[from:], is[from:])
	}
	return ""
}

func describe(c ipynb.Cell) string {
	text := fmt.Sprintf("In[%d]", c.Count)
	for _, o := range c.Outputs {
		text += fmt.Sprintln("", o.Type, o.Name, o.Text, o.Traceback, o.Data)
	}
	return text
}

func TestAStaleOutputIsNoticed(t *testing.T) {
	w, _ := withLessons(t)
	stale := w.notebook(t, notebooks.First)
	i := slices.IndexFunc(stale.Cells, func(c ipynb.Cell) bool { return plainText(c.Outputs...) == "1/4\n" })
	if i < 0 {
		t.Fatal("the first lesson has no saved result 1/4")
	}
	stale.Cells[i].Outputs[0].Data[mime.Text] = "1/2"
	if got := compareOutputs(stale, w.notebook(t, notebooks.First)); !strings.HasPrefix(got, fmt.Sprintf("cell %d:", i+1)) {
		t.Errorf("got %q", got)
	}
}

// An untrusted notebook shows neither SVG outputs nor inline SVG, but it shows <img> in HTML.
func TestSavedPicturesShowUntrusted(t *testing.T) {
	w, names := withLessons(t)
	for _, name := range names {
		for i, cell := range w.notebook(t, name).Cells {
			for _, o := range cell.Outputs {
				drawn := o.Data[mime.SVG] != "" || strings.Contains(o.Data[mime.HTML], "<svg")
				if drawn && !strings.Contains(o.Data[mime.HTML], "<img") && o.Data[mime.PNG] == "" {
					t.Errorf("%s, cell %d: the picture needs trust", name, i+1)
				}
			}
		}
	}
}

func TestLessonsAsASite(t *testing.T) {
	t.Parallel()
	tab := chromium.Open(t)
	w, names := withLessons(t)
	if got, want := w.run(t, binary(t), "site", ".", "-o", "site"), filepath.Join("site", "index.html")+"\n"; got != want {
		t.Errorf("site prints %q, want no warning and %q", got, want)
	}
	tab.Visit(w.path("site/index.html"))
	tab.Screenshot("index")
	pages := chromium.Eval[[]string](tab, `[...document.querySelectorAll(".contents a")].map(a => a.href)`)
	if len(pages) != len(names) {
		t.Errorf("the index has %d links for %d lessons", len(pages), len(names))
	}
	for _, page := range pages {
		name := strings.TrimSuffix(filepath.Base(page), ".html")
		tab.Resize(900, 900)
		tab.Visit(page)
		if tab.Pictures(".output") == 0 {
			t.Errorf("%s draws nothing", name)
		}
		if tex := tab.Text("code.tex"); tex != "" {
			t.Errorf("%s does not typeset %s", name, tex)
		}
		tab.Screenshot(name)
		tab.Printout(name)
		tab.Phone()
		if spilt := chromium.Eval[[]string](tab, `[...document.querySelectorAll("td")].filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)`); len(spilt) > 0 {
			t.Errorf("on a phone, %s has cells that run into the next: %q", name, spilt)
		}
		tab.Screenshot(name + "-phone")
	}
	if exceptions := tab.Exceptions(); exceptions != nil {
		t.Errorf("scripts failed: %q", exceptions)
	}
}

// results returns the plain text of each result in a notebook.
func results(nb *ipynb.Notebook) []string {
	var texts []string
	for _, cell := range nb.Cells {
		for _, o := range cell.Outputs {
			switch o.Type {
			case ipynb.Result:
				texts = append(texts, o.Data[mime.Text])
			case ipynb.Failure:
				texts = append(texts, "error: "+o.Text)
			}
		}
	}
	return texts
}

const jupyterTools = `
import sys, warnings, nbclient, nbconvert, nbformat
warnings.simplefilter("error", nbformat.warnings.MissingIDFieldWarning)
warnings.simplefilter("error", nbformat.warnings.DuplicateCellId)
for name in sys.argv[1:]:
    print(name, flush=True)
    for edition in name, "worksheet-" + name:
        nbformat.validate(nbformat.reader.reads(open(edition, encoding="utf-8").read()))
    notebook = nbformat.read(name, 4)
    page, _ = nbconvert.HTMLExporter().from_notebook_node(notebook)
    assert "<img" in page, "nbconvert's page has no picture"
    nbclient.execute(notebook, timeout=300, startup_timeout=300)
    nbformat.write(notebook, "nbclient-" + name)
`

func TestLessonsInJupytersTools(t *testing.T) {
	t.Parallel()
	python := testenv.Python(t, "nbclient", "nbconvert", "nbformat")
	w, names := withLessons(t)
	// A translation has its original's code, so one of them stands for all.
	names = slices.DeleteFunc(names, func(name string) bool {
		return !slices.Contains([]string{"", notebooks.First}, originalOf(w.notebook(t, name)))
	})
	w.run(t, binary(t), "install", "--user")
	for _, name := range names {
		w.run(t, binary(t), "run", name, "-o", "worksheet-"+name, "--worksheet", "--hide-code")
	}
	w.run(t, python, append([]string{"-c", jupyterTools}, names...)...)
	for _, name := range names {
		if got, want := results(w.notebook(t, "nbclient-"+name)), results(w.notebook(t, name)); !slices.Equal(got, want) {
			t.Errorf("%s under nbclient gives\n%q\nwant\n%q", name, got, want)
		}
	}
}

func TestTheFirstLessonInJupyterLab(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t)
	lab := chromium.OpenLab(t, binary(t), w.folder)
	want := results(w.notebook(t, notebooks.First))
	lab.Wait(fmt.Sprintf("document.querySelector(%q)", chromium.Outputs+" img"))
	untrusted := lab.Pictures(chromium.Outputs)
	lab.Screenshot("lab-untrusted")

	lab.RunAll()
	if got := lab.Results(); !slices.Equal(got, want) || !slices.Contains(got, "1/4") || !slices.Contains(got, "true") {
		t.Errorf("the results are\n%q\nwant 1/4 and true among\n%q", got, want)
	}
	// Run All opens every collapsed output, and must still give nothing away.
	const visibleText = `[...document.querySelectorAll(%q)].map(e => e.innerText).join("\n")`
	if seen := chromium.Eval[string](lab.Tab, fmt.Sprintf(visibleText, chromium.Outputs)); strings.Contains(seen, "Correct") || strings.Contains(seen, "dominated") {
		t.Errorf("Run All shows a solution, or the answer to a prediction:\n%s", seen)
	}
	lab.Screenshot("lab-folded")
	chromium.Eval[bool](lab.Tab, fmt.Sprintf(`(document.querySelectorAll("%s > details").forEach(e => e.open = true), true)`, chromium.Outputs))
	if seen := chromium.Eval[string](lab.Tab, fmt.Sprintf(visibleText, chromium.Outputs)); !strings.Contains(seen, "Correct") || !strings.Contains(seen, "dominated") {
		t.Errorf("the folds do not open:\n%s", seen)
	}
	// Play trades its picture for a board once it is trusted.
	lab.Wait(fmt.Sprintf(`document.querySelectorAll("%[1]s img, %[1]s svg").length >= %d`, chromium.Outputs, untrusted))
	if lab.Pictures(chromium.Outputs) == 0 {
		t.Error("the run drew nothing")
	}
	quarter := fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.innerText.replace(/\s/g, "") === "14" && e.querySelector("mjx-mfrac"))`, chromium.Outputs)
	lab.Wait(quarter)
	lab.Resize(1280, 1600)
	chromium.Eval[bool](lab.Tab, "("+quarter+`.scrollIntoView({block: "end"}), true)`)
	lab.Screenshot("lab")
}
