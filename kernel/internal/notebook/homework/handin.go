package homework

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

// A HandIn is all that is taken from a student's notebook: a name, and texts.
type HandIn struct {
	Student  string
	Assigned bool     // the student had a variant of their own
	Outdated bool     // the lesson's code has changed since
	Answers  []Answer // one for each exercise of the lesson
}

// An Answer is what a student put in one exercise.
type Answer struct {
	Texts []string // one for each blank; none if the cell is missing or holds code
	Code  string   // the cell, if more than text stands in a blank's place; it is never run
}

// ReadHandIn takes the answers to a lesson from a notebook. The lesson's cells have
// their ids, and its origin is set. A student who gave no name is called by the file's.
func ReadHandIn(lesson, nb *ipynb.Notebook, fileName string) (HandIn, error) {
	ours, theirs := lesson.Origin(), nb.Origin()
	h := HandIn{Student: tidy(theirs.Student), Assigned: theirs.Assigned, Outdated: theirs.Code != "" && theirs.Code != ours.Code}
	if h.Outdated && (theirs.Lesson != ours.Lesson || theirs.Title != ours.Title) {
		return h, fmt.Errorf("it belongs to another lesson, %.80q", theirs.Lesson)
	}
	if title := nb.Describe("").Title; theirs.Code == "" && title != "" && ours.Title != "" && title != ours.Title {
		return h, fmt.Errorf("it belongs to another lesson, %.80q", title)
	}
	// Some editors drop a notebook's metadata.
	if name := studentIn(nb); h.Student == "" && name != studentIn(lesson) {
		h.Student, h.Assigned = name, theirs.Code == "" && name != ""
	}
	if h.Student == "" {
		h.Student = tidy(fileName)
	}
	var known bool
	if h.Answers, known = findAnswers(lesson, nb); !known && (theirs.Code != ours.Code) {
		return h, errors.New("it has none of this lesson's exercises")
	}
	return h, nil
}

// findAnswers also reports whether any cell still asks its exercise's question.
func findAnswers(lesson, nb *ipynb.Notebook) (answers []Answer, known bool) {
	exercises := lesson.Exercises()
	candidates := slices.DeleteFunc(slices.Clone(nb.Cells), func(c ipynb.Cell) bool { return c.Type != ipynb.Code || c.IsSolution() })
	take := func(wanted func(ipynb.Cell) bool) *ipynb.Cell {
		i := slices.IndexFunc(candidates, wanted)
		if i < 0 {
			return nil
		}
		c := candidates[i]
		candidates = slices.Delete(candidates, i, i+1)
		return &c
	}
	// A cell is known by its id. Where an editor has changed the ids, it is known by its
	// question: among the tagged cells, or else among those that are not the lesson's own.
	cells := make([]*ipynb.Cell, len(exercises))
	for pass := range 3 {
		for n, at := range exercises {
			if exercise := lesson.Cells[at]; cells[n] == nil {
				cells[n] = take(func(c ipynb.Cell) bool {
					asks := func() bool { return inBlanks(exercise, c) != nil }
					switch pass {
					case 0:
						return c.ID == exercise.ID && (c.Tagged(ipynb.ExerciseTag) || asks())
					case 1:
						return c.Tagged(ipynb.ExerciseTag) && asks()
					}
					return asks() && !slices.ContainsFunc(lesson.Cells, func(own ipynb.Cell) bool {
						return own.Source == c.Source && !own.IsExercise() && !own.IsSolution()
					})
				})
			}
		}
	}
	answers = make([]Answer, len(exercises))
	for n, c := range cells {
		if c == nil || strings.TrimSpace(c.Source) == "" {
			continue
		}
		fillings := inBlanks(lesson.Cells[exercises[n]], *c)
		known = known || fillings != nil
		if answers[n].Texts = asTexts(fillings); answers[n].Texts == nil {
			answers[n].Code = strings.TrimSpace(c.Source)
		}
	}
	return answers, known
}

// inBlanks returns what a cell has in the place of each blank of an exercise, or nil if it
// lacks a statement that had one. The rest of the cell does not matter. Of several
// tries the last counts, as it is the cell's result.
func inBlanks(exercise, c ipynb.Cell) [][]ipynb.Token {
	var fillings [][]ipynb.Token
	statements := splitAt(token.SEMICOLON, c.Tokens())
	for _, pattern := range slices.Backward(splitAt(token.SEMICOLON, exercise.Tokens())) {
		if !slices.ContainsFunc(pattern, ipynb.Token.IsBlank) {
			continue
		}
		var found [][]ipynb.Token
		for found == nil && len(statements) > 0 {
			last := len(statements) - 1
			found, statements = match(withoutLayout(pattern), withoutLayout(statements[last])), statements[:last]
		}
		if found == nil {
			return nil
		}
		fillings = append(found, fillings...)
	}
	return fillings
}

// withoutLayout drops the commas and semicolons that only a line break calls for.
func withoutLayout(tokens []ipynb.Token) []ipynb.Token {
	var kept []ipynb.Token
	for i, t := range tokens {
		if (t.Kind != token.COMMA && t.Kind != token.SEMICOLON) || i+1 == len(tokens) || tokens[i+1].Nesting() >= 0 {
			kept = append(kept, t)
		}
	}
	return kept
}

// match returns what stands in each blank of a pattern, or nil if anything else differs.
// A blank's filling ends where the pattern's next token comes outside all brackets.
func match(pattern, tokens []ipynb.Token) [][]ipynb.Token {
	var fillings [][]ipynb.Token
	for i, p := range pattern {
		if !p.IsBlank() {
			if len(tokens) == 0 || tokens[0].Text != p.Text {
				return nil
			}
			tokens = tokens[1:]
			continue
		}
		end := 0
		for depth := 0; end < len(tokens) && (depth > 0 || i+1 == len(pattern) || tokens[end].Text != pattern[i+1].Text); end++ {
			depth += tokens[end].Nesting()
		}
		fillings, tokens = append(fillings, tokens[:end]), tokens[end:]
	}
	if len(tokens) > 0 {
		return nil
	}
	return fillings
}

// asTexts returns nil unless each filling is a string, or what a student may well
// write without the quotes: numbers, as in -3/4 or 1, 2, or an outcome such as Fuzzy.
func asTexts(fillings [][]ipynb.Token) []string {
	var texts []string
	for _, filling := range fillings {
		text, plain := "", true
		for i, t := range filling {
			if i > 0 && t.Start > filling[i-1].End {
				text += " "
			}
			text += t.Text
			plain = plain && slices.Contains([]token.Token{token.INT, token.FLOAT, token.SUB, token.QUO, token.COMMA}, t.Kind)
		}
		if len(filling) == 1 {
			if unquoted, ok := filling[0].Unquoted(); ok {
				text, plain = unquoted, true
			} else if _, ok := messages.ReadOutcome(text); ok && len(text) > 1 && token.IsExported(text) {
				plain = true
			}
		}
		if !plain {
			return nil
		}
		texts = append(texts, strings.TrimSpace(text))
	}
	return texts
}
