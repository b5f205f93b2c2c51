package ipynb

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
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

// IsBlankAnswer reports whether the cell is a worksheet's room for an answer, not yet filled in.
func (c Cell) IsBlankAnswer() bool {
	return c.Tagged(answerTag) && slices.Contains([]string{"", "// Your answer", "*Your answer*", "// Sua resposta", "*Sua resposta*"}, strings.TrimSpace(c.Source))
}

// HasSolutions reports whether any cell is tagged as a solution.
func (nb *Notebook) HasSolutions() bool {
	return slices.ContainsFunc(nb.Cells, func(c Cell) bool { return c.Tagged(SolutionTag) })
}

var nearSolution = regexp.MustCompile(`^\W*s(olu|olt|out|oul|lou|olou|olli|ollu|lut)\pL{0,6}\W*$`)

// CheckSolutionTags refuses a tag such as "solutions", whose cell would stay on a worksheet.
func (nb *Notebook) CheckSolutionTags() error {
	for i, c := range nb.Cells {
		for _, tag := range Get[[]string](c.Metadata, "tags") {
			if !c.Tagged(SolutionTag) && nearSolution.MatchString(strings.ToLower(norm.NFKC.String(tag))) {
				return fmt.Errorf("cell %d is tagged %q, so it would stay on the worksheet: write %q to leave it out", i+1, tag, SolutionTag)
			}
		}
	}
	return nil
}

// WithoutSolutions returns a worksheet that has not run. Each solution becomes
// an empty cell of its type. All saved outputs go too, since any may show what
// a solution computed.
func (nb *Notebook) WithoutSolutions() *Notebook {
	prompt := "Your answer"
	if strings.HasPrefix(strings.ToLower(nb.ProseLanguage()), "pt") {
		prompt = "Sua resposta"
	}
	sheet := &Notebook{Metadata: maps.Clone(nb.Metadata)}
	delete(sheet.Metadata, "widgets") // outputs by another name
	for _, c := range nb.Cells {
		if c.Tagged(SolutionTag) {
			c = Cell{Type: c.Type, ID: c.ID, Metadata: Metadata{"tags": json.RawMessage(`["` + answerTag + `"]`)}}
			c.Source = map[CellType]string{Code: "// " + prompt + "\n", Markdown: "*" + prompt + "*"}[c.Type]
		}
		c.Outputs, c.Count = nil, 0
		sheet.Cells = append(sheet.Cells, c)
	}
	return sheet
}

// FoldCode marks the source of each code cell as hidden, except that of solutions and answers.
func (nb *Notebook) FoldCode() {
	for i, c := range nb.Cells {
		if c.Type == Code && !c.Tagged(SolutionTag) && !c.Tagged(answerTag) {
			settings := Get[Metadata](c.Metadata, "jupyter").With("source_hidden", json.RawMessage("true"))
			nb.Cells[i].Metadata = c.Metadata.With("jupyter", marshal(settings))
		}
	}
}

// marshal encodes a value of a type that always can be.
func marshal(v any) json.RawMessage {
	text, _ := json.Marshal(v)
	return text
}
