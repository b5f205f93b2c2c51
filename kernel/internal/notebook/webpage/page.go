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

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/mathml"
)

// Options say how a notebook is shown.
type Options struct {
	Name     string        // the title of a notebook that has none
	Folder   string        // where its local images are
	Edition  ipynb.Edition // which the notebook has been made into
	HideCode bool
	Warn     func(message string) // hears of what could not be shown as written; may be nil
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
	Language       string
	Words          words
	Title, Summary string
	Edition        ipynb.Edition
	Cells          []cellView
	Contents       []*document // on an index, the site's lessons
	Path           string      // within a site
	Home           string      // the index, on a site's other pages
	Previous, Next *document
}

type cellView struct {
	Class   string
	Fold    string // the label of a cell that starts folded
	Label   string // the label of a cell that stands out
	Prose   template.HTML
	Code    template.HTML
	Answer  bool // room for a student to write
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
	doc     *document
	math    mathml.Typesetter
	pages   map[string]string // the page of each notebook of the same site
	anchors map[string]bool
	number  int // of the cell in hand
	cell    ipynb.Cell
}

func compose(nb *ipynb.Notebook, o Options, pages map[string]string) *document {
	language := nb.ProseLanguage()
	doc := &document{Language: language, Words: wordsIn(language), Edition: o.Edition, Title: ipynb.Get[string](nb.Metadata, "title")}
	c := &composer{Options: o, doc: doc, pages: pages, anchors: map[string]bool{}}
	for i, cell := range nb.Cells {
		c.number, c.cell = i+1, cell
		if cell.Tagged("remove-cell") {
			continue
		}
		if view := c.view(); view.Prose != "" || view.Code != "" || view.Answer || len(view.Outputs) > 0 {
			doc.Cells = append(doc.Cells, view)
		}
	}
	doc.Title = cmp.Or(doc.Title, o.Name)
	return doc
}

func (c *composer) warnf(format string, args ...any) {
	if c.Warn != nil {
		c.Warn(fmt.Sprintf("cell %d: ", c.number) + fmt.Sprintf(format, args...))
	}
}

func (c *composer) view() cellView {
	cell := c.cell
	view := cellView{Class: string(cell.Type)}
	solution := cell.Tagged(ipynb.SolutionTag)
	switch {
	case cell.IsBlankAnswer():
		return cellView{Class: "answer", Answer: true}
	case solution && c.Edition == ipynb.AnswerKey:
		view.Class, view.Label = view.Class+" solution", c.doc.Words.Solution
	case solution:
		view.Class, view.Fold = view.Class+" solution", c.doc.Words.Solution
	}
	source := strings.ReplaceAll(cell.Source, "\r\n", "\n")
	switch {
	case strings.TrimSpace(source) == "":
	case cell.Type == ipynb.Markdown:
		view.Prose = template.HTML(c.markdown(source, true))
	case cell.Type == ipynb.Raw:
		view.Prose = template.HTML(c.raw(source))
	case cell.Tagged("remove-input"), c.HideCode && !solution: // a solution's code is the answer
	default:
		view.Code = template.HTML(highlight(strings.Trim(source, "\n")))
	}
	if !cell.Tagged("remove-output") {
		for _, output := range cell.Outputs {
			if markup := c.output(output); markup != "" {
				view.Outputs = append(view.Outputs, template.HTML(markup))
			}
		}
	}
	return view
}

// raw shows a raw cell unless it is meant for another format, such as LaTeX.
func (c *composer) raw(source string) string {
	format := cmp.Or(ipynb.Get[string](c.cell.Metadata, "raw_mimetype"), ipynb.Get[string](c.cell.Metadata, "format"))
	switch format {
	case "text/html":
		return c.html(source)
	case "":
		return preformatted("", source)
	}
	return ""
}
