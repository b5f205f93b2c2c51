package command

import (
	"os"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/lessons"
)

var putNotebook = lessons.Write

// expectIn looks in a file for each part, and for the absence of each that starts with "not ".
func expectIn(t *testing.T, name string, parts ...string) {
	t.Helper()
	content := contentOf(t, name)
	for _, part := range parts {
		if text, absent := strings.CutPrefix(part, "not "); strings.Contains(content, text) == absent {
			t.Errorf("want %s in %s", part, name)
		}
	}
}

func TestRunWritesANotebookOrAPage(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", "# Quarter", `shrub := Fig("lrr"); shrub`, "Value(shrub)")
	before := contentOf(t, "a.ipynb")
	typeIn(t, "", "run", "a.ipynb", "-o", "b.ipynb").expect(t, 0, "")
	expectIn(t, "b.ipynb", `"1/4"`, `"name": "hackenbush"`, "not source_hidden")
	typeIn(t, "", "run", "a.ipynb", "-o", "a.html").expect(t, 0, "")
	expectIn(t, "a.html", "<title>Quarter</title>", "<img", "shrub")
	typeIn(t, "", "run", "a.ipynb", "-o", "a.html", "--hide-code").expect(t, 0, "")
	expectIn(t, "a.html", "<img", "not shrub")
	typeIn(t, "", "run", "a.ipynb", "-o", "c.ipynb", "--hide-code").expect(t, 0, "")
	expectIn(t, "c.ipynb", `"source_hidden": true`, "shrub")
	if contentOf(t, "a.ipynb") != before {
		t.Error("the input was changed")
	}
	typeIn(t, "", "run", "a.ipynb", "-o", "a.ipynb").expect(t, 0, "")
	if contentOf(t, "a.ipynb") != contentOf(t, "b.ipynb") {
		t.Error("a run in place gives another notebook")
	}
}

func TestAFailingCellStopsTheRun(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", "# Title", "x := 40", `Fig("lxr")`, "x + 2")
	before := contentOf(t, "a.ipynb")
	for _, out := range []string{"a.ipynb", "a.html"} {
		typeIn(t, "", "run", "a.ipynb", "-o", out).expect(t, exitFailed, "", "a.ipynb: cell 3 (In[2]) failed", "column 2")
	}
	if expectFiles(t, ".", "a.ipynb"); contentOf(t, "a.ipynb") != before {
		t.Error("the input was changed")
	}
	typeIn(t, "", "run", "a.ipynb", "-o", "b.ipynb", "--allow-errors").expect(t, 0, "", "warning", "cell 3")
	expectIn(t, "b.ipynb", `"output_type": "error"`, `"42"`)

	putNotebook(t, "loop.ipynb", "for {}")
	typeIn(t, "", "run", "loop.ipynb", "-o", "loop.html", "--timeout", "100ms").expect(t, exitFailed, "", "cell 1", "timeout of 100ms")
}

func TestRunRefusesBeforeAnyCellRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", `[solution]Save(Fig("l"), "ran.svg")`)
	putFile(t, "cut.ipynb", `{"cells": [`)
	putFile(t, "py.ipynb", `{"nbformat": 4, "cells": [], "metadata": {"language_info": {"name": "python"}}}`)
	typeIn(t, "", "run", "none.ipynb", "-o", "a.html").expect(t, exitFailed, "", "no such file")
	typeIn(t, "", "run", "cut.ipynb", "-o", "a.html").expect(t, exitFailed, "", "cut.ipynb: line 1", "cut short")
	typeIn(t, "", "run", "py.ipynb", "-o", "a.html").expect(t, exitFailed, "", "language is python")
	typeIn(t, "", "run", "a.ipynb", "-o", "none/a.html").expect(t, exitFailed, "", "the folder none does not exist")
	typeIn(t, "", "run", "a.ipynb", "-o", "./a.ipynb", "--worksheet").expect(t, exitUsage, "", "would be lost")
	expectFiles(t, ".", "a.ipynb cut.ipynb py.ipynb")
}

func TestCellsRunInTheNotebooksFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("course", 0o700); err != nil {
		t.Fatal(err)
	}
	putNotebook(t, "course/a.ipynb", `Save(Fig("lr"), "half.svg")`, "# See ![half](half.svg)")
	typeIn(t, "", "run", "course/a.ipynb", "-o", "a.html").expect(t, 0, "")
	expectFiles(t, "course", "a.ipynb half.svg")
	expectIn(t, "a.html", `<img alt="half" src="data:image/svg+xml`)
}

func TestWorksheetAndAnswerKey(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", "# Exercise", "guess := 0", "[solution]guess = 7000 + 331; hint := 1; guess", "[solution]# Because", "guess", "hint")
	typeIn(t, "", "run", "a.ipynb", "-o", "a.ipynb").expect(t, 0, "")
	for _, ending := range []string{".ipynb", ".html"} {
		typeIn(t, "", "run", "a.ipynb", "-o", "sheet"+ending, "--worksheet").expect(t, 0, "", "cell 6 is left without output")
		expectIn(t, "sheet"+ending, "Exercise", "Your answer", "not 7000", "not 7331", "not Because", "not undefined")
		typeIn(t, "", "run", "a.ipynb", "-o", "key"+ending, "--answer-key").expect(t, 0, "")
		expectIn(t, "key"+ending, "7000", "7331", "Because")
	}
	for _, tag := range []string{"Solutions", "solution.", "soluton", "solução", "ｓｏｌｕｔｉｏｎ"} {
		putNotebook(t, "b.ipynb", "["+tag+"]1")
		typeIn(t, "", "run", "b.ipynb", "-o", "b.html", "--worksheet").expect(t, exitFailed, "", `cell 1 is tagged "`+tag)
	}
	putNotebook(t, "b.ipynb", "[solver]1")
	typeIn(t, "", "run", "b.ipynb", "-o", "b.html", "--worksheet").expect(t, 0, "", "no cell is tagged 'solution'")
}

func TestNoKindOfSolutionReachesAWorksheet(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", "[solution 2]7001", "[Solution-3b]7002", "[answer]7003", "[answer_2]# 7004", "// BEGIN SOLUTION\n7005")
	typeIn(t, "", "run", "a.ipynb", "-o", "sheet.ipynb", "--worksheet").expect(t, 0, "")
	expectIn(t, "sheet.ipynb", "not 700")
	for _, tag := range []string{"solutions 2", "my-solution", "solução 1", "answers"} {
		putNotebook(t, "b.ipynb", "["+tag+"]1")
		typeIn(t, "", "run", "b.ipynb", "-o", "b.html", "--worksheet").expect(t, exitFailed, "", `cell 1 is tagged "`+tag)
	}
	putNotebook(t, "b.ipynb", `[exercise]Check("1", "1")`)
	typeIn(t, "", "run", "b.ipynb", "-o", "b.html", "--worksheet").expect(t, 0, "", `has no "?" to fill in`)
}

func TestEditionsOfANotebookFoldOnlyWhatTheyShould(t *testing.T) {
	t.Chdir(t.TempDir())
	putNotebook(t, "a.ipynb", `[exercise]Check("1", "?")`, `guess := ""`, "[solution]guess = `1`")
	typeIn(t, "", "run", "a.ipynb", "-o", "sheet.ipynb", "--worksheet", "--hide-code").expect(t, 0, "")
	expectIn(t, "sheet.ipynb", "not source_hidden")

	putFile(t, "a.ipynb", strings.Replace(contentOf(t, "a.ipynb"), `"solution"
    ]`, `"solution"], "jupyter": {"source_hidden": true}`, 1))
	expectIn(t, "a.ipynb", "source_hidden")
	typeIn(t, "", "run", "a.ipynb", "-o", "key.ipynb", "--answer-key").expect(t, 0, "")
	expectIn(t, "key.ipynb", "// Solution", "not source_hidden")
}

func TestSiteIsWrittenOnlyIfEveryLessonRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	typeIn(t, "", "site", ".", "-o", "site").expect(t, exitFailed, "", "holds no .ipynb file")
	putNotebook(t, "2.ipynb", "# Two", "x := 1")
	putNotebook(t, "10.ipynb", "# Ten", "x")
	typeIn(t, "", "site", ".", "-o", "site").expect(t, exitFailed, "", "10.ipynb: cell 2", "undefined: x")
	expectFiles(t, ".", "10.ipynb 2.ipynb")

	putNotebook(t, "10.ipynb", "# Ten")
	typeIn(t, "", "site", ".", "-o", "site", "--title", "Games").expect(t, 0, "site"+string(os.PathSeparator)+"index.html\n")
	expectFiles(t, "site", "10.html 2.html index.html")
	expectIn(t, "site/2.html", `<a rel="next" href="10.html">`)
	expectIn(t, "site/index.html", "<h1>Games</h1>")
}
