package protocol

import (
	"testing"

	"hackenbush/kernel/internal/jupyter"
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
