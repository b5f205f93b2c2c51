package homework

import (
	"html"
	"reflect"
	"slices"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

// Key returns one notebook with, for each student, the solutions and whatever else
// their variant shows that the others do not. Each variant has run, solutions and all.
func Key(title string, students []string, variants []*ipynb.Notebook) *ipynb.Notebook {
	first := variants[0]
	language := messages.ForTag(first.ProseLanguage())
	key := &ipynb.Notebook{Metadata: first.Metadata.With("title", title).With("lang", first.ProseLanguage())}
	key.Cells = append(key.Cells, htmlCell("<h1>"+asText(title)+"</h1>"))
	varies := make([]bool, len(first.Cells))
	for i, c := range first.Cells {
		varies[i] = len(variants) == 1 || slices.ContainsFunc(variants, func(other *ipynb.Notebook) bool {
			return !reflect.DeepEqual(other.Cells[i].Outputs, c.Outputs)
		})
	}
	for s, variant := range variants {
		key.Cells = append(key.Cells, htmlCell("<h2>"+asText(students[s])+"</h2>"))
		exercises := 0
		for i, c := range variant.Cells {
			if c.IsExercise() {
				exercises++
				key.Cells = append(key.Cells, htmlCell("<h3>"+language.Say(messages.Exercise, exercises)+"</h3>"))
				shown := slices.DeleteFunc(slices.Clone(c.Outputs), ipynb.Output.IsEnding)
				c = ipynb.Cell{Type: ipynb.Code, Outputs: shown}
			}
			if c.IsSolution() || varies[i] && c.Type == ipynb.Code && !c.Tagged(ipynb.ParametersTag) {
				key.Cells = append(key.Cells, c)
			}
		}
	}
	return key
}

// Unsolved returns the number of each exercise that no solution follows.
func Unsolved(lesson *ipynb.Notebook) []int {
	var numbers []int
	exercises := append(lesson.Exercises(), len(lesson.Cells))
	for n, at := range exercises[:len(exercises)-1] {
		if !slices.ContainsFunc(lesson.Cells[at:exercises[n+1]], ipynb.Cell.IsSolution) {
			numbers = append(numbers, n+1)
		}
	}
	return numbers
}

func htmlCell(markup string) ipynb.Cell {
	return ipynb.Cell{Type: ipynb.Raw, Source: markup, Metadata: ipynb.Metadata{}.With("format", "text/html")}
}

// asText keeps a person's text from being read as HTML or as a formula.
func asText(text string) string {
	return `<span class="tex2jax_ignore">` + html.EscapeString(text) + "</span>"
}
