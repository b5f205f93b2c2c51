package protocol

import (
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

type foldingKernel struct{ jupyter.Kernel }

func (foldingKernel) FoldLabel() string { return "Show" }

func TestOnlyCellsThatGiveAnAnswerAwayAreFolded(t *testing.T) {
	s := &Server{kernel: foldingKernel{}}
	for metadata, want := range map[string]bool{
		`{"tags":["reveal"]}`: true, `{"cellId":"a","tags":["x","Solution 2"]}`: true,
		`{}`: false, `{"tags":["exercise","revealed"]}`: false, `{"tags":"reveal"}`: false,
	} {
		if got := s.folding(&request{Message: Message{Metadata: []byte(metadata)}}) != nil; got != want {
			t.Errorf("%s: folded is %v", metadata, got)
		}
	}
}

func TestAFoldHoldsTheRichestForm(t *testing.T) {
	for want, b := range map[string]mime.Bundle{
		"<b>x</b>":                    {mime.Text: "x", mime.HTML: "<b>x</b>", mime.SVG: "<svg/>"},
		"<p>$1&lt;2$</p>":             {mime.Text: "true", mime.LaTeX: "$1<2$"},
		`image/png;base64,iVBORw==">`: {mime.PNG: "\x89PNG"},
		"<pre>&lt;b&gt;</pre>":        {mime.Text: "<b>"},
	} {
		if got := folded(b, "Show"); !strings.HasSuffix(got[mime.HTML], want+"</details>") || got[mime.Text] != b[mime.Text] {
			t.Errorf("%q folds to %q", b, got)
		}
	}
	if wiped := folded(mime.Bundle{mime.Text: ""}, "Show"); wiped.Size() != 0 {
		t.Errorf("a wiped display leaves %q", wiped)
	}
}
