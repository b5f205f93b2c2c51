package kernel_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/notebook/ipynb"
)

// The files of testdata/released were written by commit 521a1b3, and are never
// written again: what users stored or typed then must work now.
func withReleasedFiles(t *testing.T) workplace {
	w := newWorkplace(t)
	check(t, os.CopyFS(w.folder, os.DirFS("testdata/released")))
	return w
}

func TestReleasedCellsKeepTheirResults(t *testing.T) {
	t.Parallel()
	w := withReleasedFiles(t)
	w.run(t, binary(t), "run", "cells.ipynb", "-o", "now.ipynb")
	now := w.notebook(t, "now.ipynb")
	for i, cell := range w.notebook(t, "cells.ipynb").Cells {
		if was, is := ending(cell), ending(now.Cells[i]); was != is {
			t.Errorf("%s\ngave  %s\ngives %s", cell.Source, was, is)
		}
	}
}

// ending is a cell's result. Notes may be added, and an error may be worded better.
func ending(c ipynb.Cell) string {
	if len(c.Outputs) == 0 {
		return ""
	}
	last := c.Outputs[len(c.Outputs)-1]
	if last.Type == ipynb.Failure {
		return "an error"
	}
	return plainText(last)
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	t.Parallel()
	w := withReleasedFiles(t)
	loaders := map[string]string{"figure.json": "Load", "sum.json": "Load", "table.json": "LoadTable", "arches.json": "LoadTable"}
	var cells []fence
	for name, load := range loaders {
		cells = append(cells, fence{place: name, text: fmt.Sprintf("Save(%s(%q), %q)", load, name, "again-"+name)})
	}
	runCells(t, w, binary(t), cells)
	for name := range loaders {
		var was, is map[string]any
		check(t, json.Unmarshal(w.read(t, name), &was))
		check(t, json.Unmarshal(w.read(t, "again-"+name), &is))
		if !reflect.DeepEqual(was, is) {
			t.Errorf("%s held\n%v\nand is saved again as\n%v", name, was, is)
		}
	}
}

func TestReleasedFlagsRemain(t *testing.T) {
	t.Parallel()
	w := withReleasedFiles(t)
	for line := range strings.Lines(string(w.read(t, "flags.txt"))) {
		words := strings.Fields(line)
		help := strings.Fields(strings.ReplaceAll(w.run(t, binary(t), words[0], "--help"), ",", " "))
		for _, word := range words {
			if !slices.Contains(help, word) {
				t.Errorf("the help of %s no longer has %s", words[0], word)
			}
		}
	}
	runConsole(t, w, fence{place: "solve's fields", text: `$ echo lrr | hackenbush solve
{"name":"lrr","value":"1/4","outcome":"positive","seconds":0}
`})
}
