package lite_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hackenbush/kernel/internal/command"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openFirstLesson builds a site of lesson 1, serves it from a subfolder, and follows its link to JupyterLab.
func openFirstLesson(t *testing.T) chromium.Lab {
	testenv.Program(t, "jupyter-lite")
	tab, folder, host := chromium.Open(t), t.TempDir(), t.TempDir()
	lesson, err := fs.ReadFile(notebooks.FS(), notebooks.First)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(folder, notebooks.First), lesson, 0o600))
	check(t, os.WriteFile(filepath.Join(folder, "marks.csv"), []byte("private"), 0o600))
	var said bytes.Buffer
	if command.Execute(t.Context(), []string{"site", folder, "--lite", "-o", filepath.Join(host, "course")}, nil, &said, &said) != 0 {
		t.Fatal(&said)
	}
	if published, _ := os.ReadDir(filepath.Join(host, "course", "lite", "files")); len(published) != 1 {
		t.Errorf("it publishes %v, and not the lesson alone", published)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(host)))
	t.Cleanup(server.Close)
	tab.Visit(server.URL + "/course/" + strings.TrimSuffix(notebooks.First, ".ipynb") + ".html")
	tab.Screenshot("lite-link")
	tab.Visit(chromium.Eval[string](tab, `document.querySelector("nav a.lab").href`))
	return tab.Lab()
}

const current = "jupyterapp.shell.currentWidget"

func do(lab chromium.Lab, command string) {
	chromium.Eval[bool](lab.Tab, fmt.Sprintf("jupyterapp.commands.execute(%q).then(() => true)", command))
}

// start types code into a new cell at the end, and sets it running.
func start(lab chromium.Lab, code string) {
	chromium.Eval[bool](lab.Tab, current+".content.activeCellIndex = "+current+".content.widgets.length - 1, true")
	do(lab, "notebook:insert-cell-below")
	do(lab, "notebook:enter-edit-mode")
	lab.Wait(`document.activeElement.closest(".jp-mod-active .cm-editor")`)
	lab.Type(code)
	chromium.Eval[bool](lab.Tab, `(globalThis.running = jupyterapp.commands.execute("notebook:run-cell")), true`)
}

func finish(lab chromium.Lab) string {
	chromium.Eval[bool](lab.Tab, "running.then(() => true)")
	results := lab.Results()
	return results[len(results)-1]
}

func TestJupyterLite(t *testing.T) {
	lab := openFirstLesson(t)
	expect := func(code, want string) {
		t.Helper()
		start(lab, code)
		if got := finish(lab); !strings.HasPrefix(got, want) {
			t.Errorf("%s gave %q, want %q", code, got, want)
		}
	}
	saved := lab.Results()
	lab.RunAll()
	if got := lab.Results(); !slices.Equal(got, saved) || !slices.Contains(got, "1/4") {
		t.Errorf("the lesson gives %q, and was saved with %q", got, saved)
	}
	lab.Screenshot("lite-lesson")
	expect("<0|½>=¼", "true")

	start(lab, `kept := 7; println("spinning"); for {}`)
	lab.Wait(`document.querySelector(".jp-mod-active .jp-OutputArea")?.textContent.includes("spinning")`)
	do(lab, "notebook:interrupt-kernel")
	if got := finish(lab); got != "error: interrupted" {
		t.Errorf("the interrupted cell gave %q", got)
	}
	expect(`Save(Nim(kept), "heap.json"); Save(Nim(kept), "heap.png"); kept`, "7")

	chromium.Eval[bool](lab.Tab, current+".sessionContext.restartKernel().then(() => true)")
	lab.Lab()
	expect("kept", "error: undefined: kept")
	expect(`Value(Load("heap.json"))`, "*7")
	expect(`Sketch(Fig("lrr"))`, "A sketch")
	lab.WaitForText(".hb-sketch [role=status]", "Value: ¼")

	// A widget's answer here can only come from the kernel, over a comm.
	start(lab, `Explore(1, 300, func(n int) any { return Value(Nim(3 * n)).String() + " it is" })`)
	finish(lab)
	slider := ".jp-mod-active input[type=range]"
	lab.Wait(fmt.Sprintf("document.querySelector(%q)?.disabled === false", slider))
	lab.Focus(slider)
	lab.Type(kb.End)
	lab.WaitForText(".jp-mod-active .jp-OutputArea", "*900 it is")
	lab.Screenshot("lite-end")
}
