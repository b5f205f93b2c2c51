package ipynb

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// saved is laid out as Jupyter lays a notebook out, and has one of everything.
const saved = `{
 "cells": [
  {
   "attachments": {
    "dot.png": {
     "image/png": "iVBORw0KGgo="
    }
   },
   "cell_type": "markdown",
   "id": "intro",
   "metadata": {
    "slideshow": {
     "slide_type": "slide"
    }
   },
   "source": [
    "# ½ <b> & co\n",
    "![a dot](attachment:dot.png)"
   ]
  },
  {
   "cell_type": "code",
   "execution_count": 3,
   "id": "all-outputs",
   "metadata": {
    "tags": [
     "Solution"
    ]
   },
   "outputs": [
    {
     "name": "stdout",
     "output_type": "stream",
     "text": [
      "a\n",
      "b"
     ]
    },
    {
     "data": {
      "application/json": {
       "big": 12345678901234567890
      },
      "text/plain": [
       "secret"
      ]
     },
     "execution_count": 3,
     "metadata": {},
     "output_type": "execute_result"
    },
    {
     "ename": "panic",
     "evalue": "no",
     "output_type": "error",
     "traceback": []
    }
   ],
   "source": [
    "secret"
   ]
  },
  {
   "cell_type": "raw",
   "id": "empty",
   "metadata": {},
   "source": []
  }
 ],
 "metadata": {
  "course": {
   "weight": 1.50
  }
 },
 "nbformat": 4,
 "nbformat_minor": 5
}
`

func read(t *testing.T, text string) *Notebook {
	t.Helper()
	nb, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return nb
}

func encoded(t *testing.T, nb *Notebook) string {
	t.Helper()
	text, err := nb.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestANotebookIsWrittenAsItWasRead(t *testing.T) {
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(saved)); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"as saved":      saved,
		"BOM and CRLF":  "\uFEFF" + strings.ReplaceAll(saved, "\n", "\r\n"),
		"on one line":   compact.String(),
		"joined source": strings.Replace(compact.String(), `"source":["secret"]`, `"source":"secret"`, 1),
	} {
		if got := encoded(t, read(t, text)); got != saved {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestLaterMinorVersionsKeepTheirOwnTypes(t *testing.T) {
	const later = `{"cells":[{"cell_type":"sketch","id":"a","metadata":{},"source":{"strokes":[1.50]}},` +
		`{"cell_type":"code","execution_count":null,"id":"b","metadata":{},"outputs":[{"data":7,"output_type":"sound"}],"source":[]}],` +
		`"metadata":{},"nbformat":4,"nbformat_minor":6}`
	if got := strings.Join(strings.Fields(encoded(t, read(t, later))), ""); got != later {
		t.Errorf("got %s", got)
	}
	if _, err := Read(strings.NewReader(strings.Replace(later, ":6}", ":5}", 1))); err == nil {
		t.Error("nbformat 4.5 has no such cell")
	}
}

func TestOnlyApplicationTypesAreWrittenAsJSONValues(t *testing.T) {
	for _, form := range []string{`{"a":1}`, `"{\"a\":1}"`} {
		nb := read(t, `{"nbformat":4,"cells":[{"cell_type":"raw","source":"","attachments":{"x":{"model/gltf+json":`+form+`}}}]}`)
		if got := encoded(t, nb); !strings.Contains(got, `"model/gltf+json": "{\"a\":1}"`) {
			t.Errorf("got %s", got)
		}
	}
}

func TestEveryCellGetsAnIDOfItsOwn(t *testing.T) {
	got := cellIDs([]Cell{{}, {ID: "cell-1"}, {ID: "a"}, {ID: "a"}, {ID: "no spaces"}})
	if want := []string{"cell-2", "cell-1", "a", "cell-3", "cell-4"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBrokenNotebooks(t *testing.T) {
	withCell := func(cell string) string { return `{"nbformat": 4, "cells": [` + cell + `]}` }
	for _, row := range [][2]string{
		{" \n", "the file is empty"},
		{"package main", "a notebook is a JSON object"},
		{"[]", "it is a JSON array where an object is needed"},
		{"{}", `it has no "nbformat"`},
		{`{"nbformat": 3, "worksheets": []}`, "nbformat 3 is too old"},
		{`{"nbformat": 5, "cells": []}`, "nbformat 5 is too new"},
		{`{"nbformat": 4}`, `no list of "cells"`},
		{saved[:200], "cut short"},
		{"{\n<<<<<<< HEAD\n", "line 2, column 1: the notebook holds an unresolved merge conflict"},
		{"{\n \"é\": 1,,", "line 2, column 9: the notebook's JSON is broken"},
		{"{\n\"caf\xe9\"", "line 2, column 5: not UTF-8"},
		{withCell(`null`), `cell 1: "cell_type" is ""`},
		{withCell(`{"cell_type": "code"}`), `cell 1: it has no "source"`},
		{withCell(`{"cell_type": "code", "source": 7}`), "is a JSON number where text is needed"},
		{withCell(`{"cell_type": "code", "source": "", "metadata": {"tags": "solution"}}`), `"tags" must be a list`},
		{withCell(`{"cell_type": "code", "source": "", "outputs": [{"output_type": "pyout"}]}`), `"output_type" is "pyout"`},
	} {
		if _, err := Read(strings.NewReader(row[0])); err == nil || !strings.Contains(err.Error(), row[1]) {
			t.Errorf("%q: got %v, want %q", row[0], err, row[1])
		}
	}
}

func TestOnlyGoNotebooksAreAccepted(t *testing.T) {
	for metadata, refusal := range map[string]string{
		`{}`: "",
		`{"kernelspec": {"name": "gophernotes", "language": "Go"}}`:                   "",
		`{"kernelspec": {"name": "hackenbush"}, "language_info": {"name": "python"}}`: "",
		`{"kernelspec": {"name": "ours", "language": "python"}}`:                      "language is python",
		`{"language_info": {"name": "R"}}`:                                            "language is R",
		`{"kernelspec": {"name": "python3"}}`:                                         "kernel python3",
	} {
		err := read(t, `{"nbformat": 4, "cells": [], "metadata": `+metadata+`}`).CheckLanguage()
		if (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("%s: got %v, want %q", metadata, err, refusal)
		}
	}
}

func TestAWorksheetHoldsNoSolution(t *testing.T) {
	nb := read(t, saved)
	sheet := nb.WithoutSolutions()
	if text := encoded(t, sheet); strings.Contains(text, "secret") || !strings.Contains(text, "a dot") {
		t.Errorf("got %s", text)
	}
	if c := sheet.Cells[1]; !c.IsBlankAnswer() || c.ID != "all-outputs" || sheet.HasSolutions() {
		t.Errorf("the solution became %+v", c)
	}
	if !reflect.DeepEqual(nb, read(t, saved)) {
		t.Error("the notebook itself was changed")
	}
}

func TestAWorksheetHoldsNoHiddenTestAndNoNearSolution(t *testing.T) {
	cell := Cell{Type: Code, Source: "a\n// BEGIN HIDDEN TESTS\nsecret\n// END HIDDEN TESTS\nb"}
	if got := (&Notebook{Cells: []Cell{cell}}).WithoutSolutions().Cells[0].Source; got != "a\nb" {
		t.Errorf("the cell became %q", got)
	}
	for tag, refused := range map[string]bool{"answer-key": true, "Sol": true, "soln 2": true, "solar": false, "key": false} {
		if err := (&Notebook{Cells: []Cell{cell.WithTag(tag)}}).CheckSolutionTags(); (err != nil) != refused {
			t.Errorf("the tag %s gives the error %v", tag, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(saved)
	f.Add(`{"nbformat":4,"cells":[{"cell_type":"raw","source":"a\nb","attachments":{"x":{"a+json":[1]}}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if nb, err := Read(strings.NewReader(text)); err == nil {
			once := encoded(t, nb)
			if twice := encoded(t, read(t, once)); once != twice {
				t.Errorf("it was written as\n%s\nand then as\n%s", once, twice)
			}
		}
	})
}
