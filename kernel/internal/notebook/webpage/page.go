// Package webpage turns a notebook into one HTML file that needs no network, and
// several notebooks into a site.
package webpage

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/markup"
	"hackenbush/kernel/internal/show/messages"
)

// Options say how a notebook is shown.
type Options struct {
	Name        string        // the title of a notebook that has none
	Folder      string        // where its local images and files are
	Destination string        // the folder that the page goes to
	Edition     ipynb.Edition // which the notebook has been made into
	Student     string        // whose worksheet it is; the parameters are then not shown
	HideCode    bool
	Lab         string // the address that opens the notebook in JupyterLab, if there is one
	// Scripts end the page's body and make it live. They find each cell by its id.
	Scripts template.HTML
	Warn    func(message string) // hears of what could not be shown as written; may be nil
}

// Render returns the notebook's page.
func Render(nb *ipynb.Notebook, o Options) ([]byte, error) {
	return compose(nb, o, nil).encode()
}

var (
	//go:embed page.html
	skeleton string
	//go:embed page.css
	style string

	pageTemplate = template.Must(template.New("page").Parse(skeleton))
)

// A document is what the template fills a page from.
type document struct {
	Options
	Language       string
	Words          map[string]string
	Title, Summary string
	Cells          []cellView
	Contents       []*document // on an index, the site's lessons
	Path           string      // within a site
	Home           string      // the index, on a site's other pages
	Previous, Next *document
}

type cellView struct {
	ID      string
	Class   string
	Fold    string // the label of a cell that starts folded
	Label   string // the label of a cell that stands out
	Prose   template.HTML
	Code    template.HTML
	Answer  bool     // room for a student to write
	Blanks  []string // the label of each blank of an exercise
	Reveal  bool     // the outputs wait for a click
	Outputs []template.HTML
}

func (d *document) Style() template.CSS { return template.CSS(style) }

func (d *document) encode() ([]byte, error) {
	var page bytes.Buffer
	err := pageTemplate.Execute(&page, d)
	return page.Bytes(), err
}

// A composer holds what the cells of one page share.
type composer struct {
	Options
	render    markup.Renderer
	pages     map[string]string // the page of each notebook of the same site
	number    int               // of the cell in hand
	exercises int               // so far
}

func compose(nb *ipynb.Notebook, o Options, pages map[string]string) *document {
	tag := nb.ProseLanguage()
	language := messages.ForTag(tag)
	doc := &document{Options: o, Language: tag, Words: language.PageWords()}
	c := &composer{Options: o, pages: pages}
	c.render = markup.Renderer{Language: language, Warn: c.warn, Image: c.image, Link: c.link}
	spoilers := nb.Spoilers()
	for i, cell := range nb.Cells {
		c.number = i + 1
		if cell.Tagged(ipynb.RemoveTag) || o.Student != "" && cell.Tagged(ipynb.ParametersTag) {
			c.render.Learn(cell)
			continue
		}
		view := c.view(cell)
		view.ID, view.Reveal = cell.ID, spoilers[i] && view.Blanks == nil && o.Edition != ipynb.AnswerKey
		if view.Prose != "" || view.Code != "" || view.Answer || view.Blanks != nil || view.Outputs != nil {
			doc.Cells = append(doc.Cells, view)
		}
	}
	doc.Title, doc.Summary = cmp.Or(ipynb.Get[string](nb.Metadata, "title"), c.render.Title, o.Name), c.render.Summary
	return doc
}

func (c *composer) warn(message string) {
	if c.Warn != nil {
		c.Warn(fmt.Sprintf("cell %d: %s", c.number, message))
	}
}

func (c *composer) view(cell ipynb.Cell) cellView {
	view, say := cellView{Class: string(cell.Type)}, c.render.Language.Say
	switch {
	case cell.Unknown != nil:
		c.warn(fmt.Sprintf("it is left out, as its type %q is from a later version of the notebook format", cell.Type))
	case cell.IsBlankAnswer():
		return cellView{Class: "answer", Answer: true}
	case cell.IsSolution() && c.Edition == ipynb.AnswerKey:
		view.Class, view.Label = view.Class+" solution", say(messages.Solution)
	case cell.IsSolution():
		view.Class, view.Fold = view.Class+" solution", say(messages.Solution)
	case cell.IsExercise():
		c.exercises++
		view.Class, view.Label = view.Class+" exercise", say(messages.Exercise, c.exercises)
		blanks := cell.Blanks()
		for i, blank := range blanks {
			label := say(messages.YourAnswer)
			if len(blanks) > 1 {
				label = cmp.Or(blank.Label, fmt.Sprintf("%s (%d)", label, i+1))
			}
			view.Blanks = append(view.Blanks, label)
		}
	}
	source := strings.ReplaceAll(cell.Source, "\r\n", "\n")
	switch {
	case strings.TrimSpace(source) == "":
	case cell.Type == ipynb.Markdown:
		if folded, ok := strings.CutPrefix(source, "<details>"); ok && c.Edition == ipynb.AnswerKey {
			source = "<details open>" + folded
		}
		view.Prose = template.HTML(c.render.Prose(source, cell.Attachments))
	case cell.Type == ipynb.Raw:
		view.Prose = template.HTML(c.raw(cell, source))
	case c.showsCode(cell):
		view.Code = template.HTML(markup.Highlight(strings.Trim(source, "\n")))
	}
	if cell.Tagged("remove-output") {
		c.render.Learn(cell)
		return view
	}
	for _, output := range cell.Outputs {
		if view.Blanks != nil && output.IsEnding() {
			continue // the verdict on a blank
		}
		if shown := c.render.Output(output); shown != "" {
			view.Outputs = append(view.Outputs, template.HTML(shown))
		}
	}
	return view
}

// showsCode keeps hidden code where the output alone would say nothing: a
// solution's code is the answer, and a bare "true" needs its question.
func (c *composer) showsCode(cell ipynb.Cell) bool {
	if cell.Tagged("remove-input") {
		return false
	}
	if !c.HideCode || cell.IsSolution() {
		return true
	}
	if len(cell.Outputs) != 1 || len(cell.Outputs[0].Data) > 1 || cell.Tagged("remove-output") || cell.IsExercise() {
		return false
	}
	result := strings.TrimSpace(cell.Outputs[0].Data[mime.Text] + cell.Outputs[0].Text)
	return result == "true" || result == "false"
}

// raw shows a raw cell unless it is meant for another format, such as LaTeX.
func (c *composer) raw(cell ipynb.Cell, source string) string {
	switch cmp.Or(ipynb.Get[string](cell.Metadata, "raw_mimetype"), ipynb.Get[string](cell.Metadata, "format")) {
	case "text/html":
		return c.render.HTML(source)
	case "":
		return markup.Preformatted("", source)
	}
	return ""
}
