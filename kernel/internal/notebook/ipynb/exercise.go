package ipynb

import (
	"strconv"
	"strings"
)

// The tags that make a lesson of a notebook.
const (
	ExerciseTag   = "exercise"   // its "?" is the student's answer
	RevealTag     = "reveal"     // its output waits for a click
	ParametersTag = "parameters" // declares student and seed
	RemoveTag     = "remove-cell"
)

// A Blank is a "?" in a code cell.
type Blank struct {
	Start, End int    // in the cell's source, in bytes, with the quotes
	Label      string // the comment that ends its line, if the cell has several blanks
}

// Blanks returns the strings "?" of a code cell.
func (c Cell) Blanks() []Blank {
	var blanks []Blank
	tokens := c.Tokens()
	for i, t := range tokens {
		if t.IsBlank() {
			blanks = append(blanks, Blank{t.Start, t.End, c.commentAfter(tokens[i:])})
		}
	}
	if len(blanks) == 1 {
		blanks[0].Label = "" // a lone blank's comment is more often an instruction to a programmer
	}
	return blanks
}

// commentAfter returns the comment at the end of the line on which these tokens start.
func (c Cell) commentAfter(tokens []Token) string {
	from := tokens[0].Start
	line, _, _ := strings.Cut(c.Source[from:], "\n")
	end := from + len(line)
	for _, t := range tokens {
		if _, isString := t.Unquoted(); isString && t.End <= end {
			from = t.End
		}
	}
	_, comment, _ := strings.Cut(c.Source[from:end], "//")
	return strings.TrimSpace(comment)
}

// IsExercise reports whether a page asks for this cell's blanks.
func (c Cell) IsExercise() bool {
	return c.Tagged(ExerciseTag) && !c.Tagged(RemoveTag) && !c.IsSolution() && c.Blanks() != nil
}

// Exercises returns the index of each exercise among the cells.
func (nb *Notebook) Exercises() []int {
	var found []int
	for i, c := range nb.Cells {
		if c.IsExercise() {
			found = append(found, i)
		}
	}
	return found
}

// Filled returns the cell's source with these texts, as Go strings, in its first blanks.
func (c Cell) Filled(answers []string) string {
	var source strings.Builder
	done := 0
	for i, blank := range c.Blanks() {
		if i < len(answers) {
			source.WriteString(c.Source[done:blank.Start] + strconv.Quote(answers[i]))
			done = blank.End
		}
	}
	return source.String() + c.Source[done:]
}
