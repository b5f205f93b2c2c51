package webpage

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"strings"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

const indexPage = "index.html"

// A Lesson is one notebook of a site.
type Lesson struct {
	File     string // its name in the folder
	Notebook *ipynb.Notebook
	Options  Options
}

// Site returns the files of a site by name: a page for each lesson, linked in
// this order, and index.html. A lesson named index.ipynb opens the index.
// The scripts end every page.
func Site(title string, lessons []Lesson, scripts template.HTML) (map[string][]byte, error) {
	pages := map[string]string{}
	owners := map[string]string{}
	for _, l := range lessons {
		name := strings.TrimSuffix(l.File, path.Ext(l.File)) + ".html"
		if strings.EqualFold(name, indexPage) {
			name = indexPage
		}
		// Some systems take names that differ only in letter case for one file.
		if other, taken := owners[strings.ToLower(name)]; taken {
			return nil, fmt.Errorf("%s and %s would both become %s", other, l.File, name)
		}
		pages[l.File], owners[strings.ToLower(name)] = name, l.File
	}
	var index *document
	var contents []*document
	for _, l := range lessons {
		doc := compose(l.Notebook, l.Options, pages)
		if doc.Path = pages[l.File]; doc.Path == indexPage {
			index = doc
			continue
		}
		doc.Home = indexPage
		if len(contents) > 0 {
			doc.Previous = contents[len(contents)-1]
			doc.Previous.Next = doc
		}
		contents = append(contents, doc)
	}
	if index == nil {
		language := commonLanguage(contents)
		index = &document{Path: indexPage, Language: language, Words: messages.ForTag(language).PageWords()}
	}
	index.Title, index.Contents, index.Edition = cmp.Or(title, index.Title, index.Words["lessons"]), contents, ipynb.Whole
	files := map[string][]byte{}
	for _, doc := range append(contents, index) {
		doc.Scripts += scripts
		page, err := doc.encode()
		if err != nil {
			return nil, err
		}
		files[doc.Path] = page
	}
	return files, nil
}

func commonLanguage(docs []*document) string {
	counts, most := map[string]int{}, "en"
	for _, doc := range docs {
		if counts[doc.Language]++; counts[doc.Language] > counts[most] {
			most = doc.Language
		}
	}
	return most
}

// Address is the link to this page from another of its site.
func (d *document) Address() string {
	return (&url.URL{Path: d.Path}).String()
}

// Teaser is the start of the first paragraph.
func (d *document) Teaser() string {
	const most = 200
	text := []rune(d.Summary)
	if len(text) <= most {
		return d.Summary
	}
	start := string(text[:most])
	if end := strings.LastIndexAny(start, ".?!"); end > most/3 && strings.HasPrefix(start[end+1:], " ") {
		return start[:end+1]
	}
	return strings.TrimRight(start[:strings.LastIndexByte(start, ' ')+1], " ,;:") + "…"
}
