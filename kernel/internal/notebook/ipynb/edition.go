package ipynb

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hackenbush/kernel/internal/show/messages"
)

// An Edition says what becomes of the cells that are tagged as solutions.
type Edition string

// The editions of a notebook.
const (
	Whole     Edition = ""
	Worksheet Edition = "worksheet"
	AnswerKey Edition = "answer key"
)

// SolutionTag marks the cells that a worksheet leaves out.
const SolutionTag = "solution"

// answerTag marks the empty cell that takes their place.
const answerTag = "answer"

var (
	solutionTag     = numberedTag(SolutionTag)
	filledAnswerTag = numberedTag(answerTag)
	nbgraderRegion  = regexp.MustCompile(`(?m)^\W*BEGIN SOLUTION\W*$`)
	hiddenTests     = regexp.MustCompile(`(?ms)^[^\w\n]*BEGIN HIDDEN TESTS\b.*?(^[^\w\n]*END HIDDEN TESTS[^\n]*\n?|\z)`)
	nearSolution    = regexp.MustCompile(`(^|[^\pL])s(olu|olt|out|oul|lou|olou|olli|ollu|lut)\pL{0,6}([^\pL]|$)|^\W*(answers|answer.?key|sol|soln|gabarito|respostas?)([^\pL]|$)`)
)

// numberedTag matches a tag, alone or with a number as in "solution 2", "solution-3b" or "answer_a".
func numberedTag(name string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*` + name + `([\s_:#.-]*\d[\w.-]*|[\s_:-]+[a-z])?\s*$`)
}

func (c Cell) taggedLike(tag *regexp.Regexp) bool {
	return slices.ContainsFunc(Get[[]string](c.Metadata, "tags"), tag.MatchString)
}

// IsSolution reports whether the cell is tagged as a solution, or marked as one for nbgrader.
func (c Cell) IsSolution() bool {
	return c.taggedLike(solutionTag) || Get[bool](c.Metadata, "nbgrader", "solution") || nbgraderRegion.MatchString(c.Source)
}

// IsBlankAnswer reports whether the cell is a worksheet's room for an answer, not yet filled in.
func (c Cell) IsBlankAnswer() bool {
	text := strings.Trim(c.Source, "/* \t\r\n")
	return c.Tagged(answerTag) && (text == "" || messages.YourAnswer.Is(text))
}

// givesAway reports whether the cell holds a solution, or an answer that somebody filled in.
func (c Cell) givesAway() bool {
	return c.IsSolution() || c.taggedLike(filledAnswerTag) && !c.IsBlankAnswer() && !c.IsExercise()
}

// HasSolutions reports whether a worksheet would leave any cell out.
func (nb *Notebook) HasSolutions() bool { return slices.ContainsFunc(nb.Cells, Cell.givesAway) }

// CheckSolutionTags refuses a tag such as "solutions", whose cell would stay on a worksheet.
func (nb *Notebook) CheckSolutionTags() error {
	for i, c := range nb.Cells {
		for _, tag := range Get[[]string](c.Metadata, "tags") {
			plain := strings.ToLower(norm.NFKC.String(tag))
			if !c.givesAway() && nearSolution.MatchString(plain) && !notASolution.MatchString(plain) {
				return fmt.Errorf("cell %d is tagged %q, so it would stay on the worksheet: write %q to leave it out", i+1, tag, SolutionTag)
			}
		}
	}
	return nil
}

var notASolution = regexp.MustCompile(`^(no|not|sem|before|after|without)[^\pL]|south`)

// WithoutSolutions returns a worksheet that has not run. Each solution becomes an
// empty cell of its type, unless an exercise above it already asks for the answer.
// All saved outputs go too, since any may show what a solution computed.
func (nb *Notebook) WithoutSolutions() *Notebook {
	prompt := messages.ForTag(nb.ProseLanguage()).Say(messages.YourAnswer)
	sheet := &Notebook{Metadata: maps.Clone(nb.Metadata), Minor: nb.Minor}
	delete(sheet.Metadata, "widgets") // outputs by another name
	asked := false
	for _, c := range nb.Cells {
		switch {
		case !c.givesAway():
			asked, c.Source = c.IsExercise(), hiddenTests.ReplaceAllString(c.Source, "")
		case asked:
			continue
		case c.Type == Code:
			c = Cell{Type: Code, ID: c.ID, Source: "// " + prompt + "\n"}.WithTag(answerTag)
		default:
			c = Cell{Type: Markdown, ID: c.ID, Source: "*" + prompt + "*"}.WithTag(answerTag)
		}
		c.Outputs, c.Count = nil, 0
		sheet.Cells = append(sheet.Cells, c)
	}
	return sheet
}

// WithTag returns the cell with one more tag.
func (c Cell) WithTag(tag string) Cell {
	c.Metadata = c.Metadata.With("tags", append(Get[[]string](c.Metadata, "tags"), tag))
	return c
}

// ShowSolutions makes the notebook an answer key: solutions are headed as such,
// and neither they nor the outputs that wait for a click are folded.
func (nb *Notebook) ShowSolutions() {
	word := messages.ForTag(nb.ProseLanguage()).Say(messages.Solution)
	for i := range nb.Cells {
		c := &nb.Cells[i]
		if c.Type == Markdown && strings.HasPrefix(c.Source, "<details>") {
			c.Source = "<details open>" + strings.TrimPrefix(c.Source, "<details>")
		}
		if !c.IsSolution() && !c.Tagged(RevealTag) {
			continue
		}
		c.Metadata = maps.Clone(c.Metadata)
		delete(c.Metadata, "jupyter")
		delete(c.Metadata, "collapsed")
		first, _, _ := strings.Cut(strings.TrimSpace(c.Source), "\n")
		switch {
		case !c.IsSolution() || strings.Contains(first, word):
		case c.Type == Markdown:
			c.Source = "**" + word + "**\n\n" + c.Source
		case c.Type == Code && !strings.HasPrefix(first, "%%"): // a cell magic must stay first
			c.Source = "// " + word + "\n" + c.Source
		}
	}
}

var emptyGuess = regexp.MustCompile(`(?m)^\s*(var )?\pL\w* :?= ""`)

// FoldCode marks the source of each code cell as hidden, except that of solutions
// and of the cells that a student fills in.
func (nb *Notebook) FoldCode() {
	for i, c := range nb.Cells {
		toFillIn := c.Tagged(answerTag) || c.Tagged(ExerciseTag) || c.Blanks() != nil || emptyGuess.MatchString(c.Source)
		if c.Type == Code && !c.IsSolution() && !toFillIn {
			nb.Cells[i] = c.Folded("source_hidden")
		}
	}
}

// Folded returns the cell as JupyterLab saves it with "source_hidden" or "outputs_hidden".
func (c Cell) Folded(part string) Cell {
	c.Metadata = c.Metadata.With("jupyter", Get[Metadata](c.Metadata, "jupyter").With(part, true))
	return c
}

// Spoilers reports, for each cell, whether its output should wait for a click: it is
// tagged so, or it reads a name that a solution set, even by way of other cells.
func (nb *Notebook) Spoilers() []bool {
	spoilers := make([]bool, len(nb.Cells))
	secret := map[string]bool{}
	for i, c := range nb.Cells {
		sets, reads := c.Names()
		tells := slices.ContainsFunc(reads, func(name string) bool { return secret[name] })
		for _, name := range sets {
			secret[name] = tells || c.IsSolution()
		}
		spoilers[i] = !c.IsSolution() && (tells || c.Tagged(RevealTag))
	}
	return spoilers
}

// marshal encodes a value of a type that always can be.
func marshal(v any) json.RawMessage {
	text, _ := json.Marshal(v)
	return text
}
