package kernel_test

import (
	"strings"
	"testing"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

// says reports whether a cell's output starts with a verdict, in either language.
func says(c ipynb.Cell, verdict messages.Message) bool {
	text := plainText(c.Outputs...)
	return strings.HasPrefix(text, verdict[messages.English]) || strings.HasPrefix(text, verdict[messages.Portuguese])
}

// The replay would save a wrong solution as readily as a right one.
func TestEveryExerciseHasABlankAndARightSolution(t *testing.T) {
	w, names := withLessons(t)
	for _, name := range names {
		nb := w.notebook(t, name)
		if !nb.HasSolutions() {
			t.Errorf("%s has no exercises", name)
		}
		afterBlank := false
		for i, cell := range nb.Cells {
			solution, text := cell.Tagged(ipynb.SolutionTag), plainText(cell.Outputs...)
			switch {
			case solution != afterBlank:
				t.Errorf("%s, cell %d: a blank answer and its solution must come as a pair", name, i+1)
			case solution && (!says(cell, messages.Correct) || strings.Contains(text, messages.NotYet[messages.English])):
				t.Errorf("%s, cell %d: the solution gets %q", name, i+1, text)
			case says(cell, messages.Blank) && !cell.Tagged("remove-cell") && !cell.IsExercise():
				t.Errorf("%s, cell %d: a page would ask for an answer that it cannot take", name, i+1)
			case !solution && says(cell, messages.Correct):
				t.Errorf("%s, cell %d: a worksheet would keep this answer", name, i+1)
			}
			afterBlank = says(cell, messages.Blank)
		}
	}
}
