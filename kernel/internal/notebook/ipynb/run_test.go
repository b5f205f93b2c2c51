package ipynb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/mime"
)

func codeCell(source string, tags ...string) Cell {
	stale := []Output{{Type: Stream, Name: "stdout", Text: "stale"}}
	return Cell{Type: Code, Source: source, Count: 9, Outputs: stale, Metadata: Metadata{"tags": marshal(tags)}}
}

func summary(outputs []Output) string {
	var parts []string
	for _, o := range outputs {
		if o.Type == Failure {
			o.Name, o.Text = "error", ""
		}
		parts = append(parts, o.Name+":"+o.Text+o.Data[mime.Text])
	}
	return strings.Join(parts, " ")
}

func expectRun(t *testing.T, o RunOptions, want string, cells ...Cell) {
	t.Helper()
	nb, err := Run(t.Context(), &Notebook{Cells: cells}, o)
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
	expectRun(t, RunOptions{}, "[1 stdout:ab :2][0 ][9 stdout:stale][2 error:][3 :1/4]",
		codeCell("import \"fmt\"\r\nfmt.Print(`a`)\r\nfmt.Print(`b`)\r\n1+1"),
		codeCell(" \n"),
		codeCell("for {}", "skip-execution"),
		codeCell("panic(1)", "raises-exception"),
		codeCell("<0|½>"))
}

func TestACellsTimeoutLeavesTheNextItsOwn(t *testing.T) {
	expectRun(t, RunOptions{Timeout: 3 * time.Second, AllowErrors: true}, "[1 ][2 error:][3 :1]", codeCell("x := 1"), codeCell("for {}"), codeCell("x"))
}

func TestAnInterruptIsNeverAllowed(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := Run(ctx, &Notebook{Cells: []Cell{codeCell("for {}", "raises-exception")}}, RunOptions{AllowErrors: true, Starting: func(int) { interrupt() }})
	if failure, ok := errors.AsType[*CellError](err); !ok || failure.Number != 1 || failure.Message != "interrupted" {
		t.Errorf("got %v", err)
	}
}

func TestRunKeepsWhatItDoesNotUse(t *testing.T) {
	nb := read(t, saved)
	nb.Metadata["kernelspec"] = json.RawMessage(`{"name":"gophernotes","display_name":"Go"}`)
	result, err := Run(t.Context(), nb, RunOptions{AllowErrors: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{`"image/png": "iVBORw0KGgo="`, `"slide_type": "slide"`, `"id": "all-outputs"`, `"weight": 1.50`, "gophernotes", `"file_extension": ".go"`} {
		if text := encoded(t, result); !strings.Contains(text, part) {
			t.Errorf("%s is not in %s", part, text)
		}
	}
}

func TestARecordEndsAsAFrontEndWould(t *testing.T) {
	text := func(s string) mime.Bundle { return mime.Bundle{mime.Text: s} }
	run := &recording{displays: map[string]*shownBundle{}}
	first, second := &cellRecord{recording: run}, &cellRecord{recording: run}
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
	if r.Update(mime.Bundle{mime.Text: strings.Repeat("a", MaxSize/999)}, "shared"); !overflowed {
		t.Error("outputs that could never be saved did not stop the run")
	}
	r.Clear(false)
	if r.Update(mime.Bundle{mime.Text: "gone"}, "shared"); r.size != 0 {
		t.Errorf("the size is %d with nothing shown", r.size)
	}
}
