package run

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
)

func codeCell(source string, tags ...string) ipynb.Cell {
	stale := []ipynb.Output{{Type: ipynb.Stream, Name: "stdout", Text: "stale"}}
	return ipynb.Cell{Type: ipynb.Code, Source: source, Count: 9, Outputs: stale, Metadata: ipynb.Metadata{}.With("tags", tags)}
}

func summary(outputs []ipynb.Output) string {
	var parts []string
	for _, o := range outputs {
		if o.Type == ipynb.Failure {
			o.Name, o.Text = "error", ""
		}
		parts = append(parts, o.Name+":"+o.Text+o.Data[mime.Text])
	}
	return strings.Join(parts, " ")
}

func expectRun(t *testing.T, o Options, want string, cells ...ipynb.Cell) {
	t.Helper()
	nb, err := Notebook(t.Context(), &ipynb.Notebook{Cells: cells}, o)
	if err != nil {
		t.Fatal(err)
	}
	got := ""
	for _, c := range nb.Cells {
		got += fmt.Sprintf("[%d %s]", c.Count, summary(c.Outputs))
	}
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRunRecordsWhatCellsShow(t *testing.T) {
	expectRun(t, Options{}, "[1 stdout:ab :2][0 ][9 stdout:stale][2 error:][3 :1/4]",
		codeCell("import \"fmt\"\r\nfmt.Print(`a`)\r\nfmt.Print(`b`)\r\n1+1"),
		codeCell(" \n"),
		codeCell("for {}", "skip-execution"),
		codeCell("panic(1)", "raises-exception"),
		codeCell("<0|½>"))
}

func TestACellsTimeoutLeavesTheNextItsOwn(t *testing.T) {
	expectRun(t, Options{Timeout: 3 * time.Second, AllowErrors: true}, "[1 ][2 error:][3 :1]", codeCell("x := 1"), codeCell("for {}"), codeCell("x"))
}

func TestAnInterruptIsNeverAllowed(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := Notebook(ctx, &ipynb.Notebook{Cells: []ipynb.Cell{codeCell("for {}", "raises-exception")}}, Options{AllowErrors: true, Starting: func(int) { interrupt() }})
	if failure, ok := errors.AsType[*CellError](err); !ok || failure.Number != 1 || failure.Message != "interrupted" {
		t.Errorf("got %v", err)
	}
}

func TestRunKeepsWhatItDoesNotUse(t *testing.T) {
	nb, err := ipynb.Read(strings.NewReader(`{"nbformat": 4,
		"metadata": {"kernelspec": {"name": "gophernotes", "display_name": "Go"}, "course": {"weight": 1.50}},
		"cells": [
			{"cell_type": "markdown", "source": "", "metadata": {"slideshow": {"slide_type": "slide"}}, "attachments": {"a": {"image/png": "iVBORw0KGgo="}}},
			{"cell_type": "code", "id": "all-outputs", "source": "secret"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	result, err := Notebook(t.Context(), nb, Options{AllowErrors: true})
	if err != nil {
		t.Fatal(err)
	}
	text, err := result.Encode()
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{`"image/png": "iVBORw0KGgo="`, `"slide_type": "slide"`, `"id": "all-outputs"`, `"weight": 1.50`, "gophernotes", `"file_extension": ".go"`} {
		if !strings.Contains(string(text), part) {
			t.Errorf("%s is not in %s", part, text)
		}
	}
}

func TestARecordEndsAsAFrontEndWould(t *testing.T) {
	text := func(s string) mime.Bundle { return mime.Bundle{mime.Text: s} }
	shared := &recording{displays: map[string]*shownBundle{}}
	first, second := &cellRecord{recording: shared}, &cellRecord{recording: shared}
	first.Stream("stdout", "a")
	first.Display(text("1 s, 9000 positions"), "progress")
	first.Stream("stdout", "b")
	first.Update(text(""), "progress")
	first.Display(text("old"), "kept")
	second.Stream("stderr", "cleared")
	second.Clear(true)
	second.Update(text("new"), "kept")
	second.Display(text("last"), "")
	second.Clear(true)
	if got := summary(first.outputs()) + " | " + summary(second.outputs()); got != "stdout:ab :new | :last" {
		t.Errorf("got %s", got)
	}
}

func TestAnUpdateCountsOnceForEachDisplayThatItChanges(t *testing.T) {
	overflowed := false
	r := &cellRecord{recording: &recording{displays: map[string]*shownBundle{}, overflow: func() { overflowed = true }}}
	for range 1000 {
		r.Display(mime.Bundle{mime.Text: "a"}, "shared")
	}
	if r.Update(mime.Bundle{mime.Text: "abc"}, "shared"); r.size != 3000 || overflowed {
		t.Errorf("the size is %d, want 3000; overflowed: %v", r.size, overflowed)
	}
	if r.Update(mime.Bundle{mime.Text: strings.Repeat("a", ipynb.MaxSize/999)}, "shared"); !overflowed {
		t.Error("outputs that could never be saved did not stop the run")
	}
	r.Clear(false)
	if r.Update(mime.Bundle{mime.Text: "gone"}, "shared"); r.size != 0 {
		t.Errorf("the size is %d with nothing shown", r.size)
	}
}
