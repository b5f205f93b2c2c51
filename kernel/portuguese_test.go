package kernel_test

import (
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/testing/lessons"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

// englishWords finds text that has English in it: a word that the source says, and that no Portuguese
// translation has, unless the reader's own code has it.
type englishWords map[string]bool

var aWord = regexp.MustCompile(`\pL{2,}`)

// staysEnglish are plain results, and names in notation.
const staysEnglish = `true false less equal greater confused on off over under upon dud tiny miny
	domineering cram clobber konane cutcake col snort wythoff amazons easy xo`

func newEnglishWords(t *testing.T) englishWords {
	var file map[string]json.RawMessage
	project := workplace{folder: testenv.Root(t)}
	check(t, json.Unmarshal(project.read(t, "kernel/internal/show/messages/languages/pt.json"), &file))
	english, portuguese := "", staysEnglish
	for _, section := range file {
		var pairs map[string]string
		if json.Unmarshal(section, &pairs) != nil {
			continue
		}
		for from, to := range pairs {
			english += " " + from
			// An error may name things in code, such as "edges" or Value(…), and those are English.
			portuguese += " " + inCode.ReplaceAllString(to, " ")
		}
	}
	words := englishWords{}
	for _, word := range aWord.FindAllString(strings.ToLower(english), -1) {
		words[word] = true
	}
	for _, word := range aWord.FindAllString(portuguese, -1) {
		delete(words, strings.ToLower(word))
	}
	for word := range strings.FieldsSeq("the value black red green position outcome move moves stick sticks name row table") {
		words[word] = true
	}
	return words
}

var inCode = regexp.MustCompile(`"[^"]*"|[\w.]+\(|\$.*\$|^In\[|hb\.|\b(cool|temperature)[: ]|%\w+|\\\w+|\[\w+=\w+\]`)

// in returns the English words of a text. Capitalised names of the vocabulary, within a sentence, are code.
func (e englishWords) in(text string) (found []string) {
	text = inCode.ReplaceAllString(text, " ")
	for _, at := range aWord.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		if e[word] || at[0] == 0 && e[strings.ToLower(word)] {
			found = append(found, word)
		}
	}
	return found
}

// readable returns the texts of some HTML or SVG, with its descriptions and the pictures inside it.
func readable(t *testing.T, markup string) (texts []string) {
	page, err := html.Parse(strings.NewReader(markup))
	check(t, err)
	for n := range page.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data != "script" && n.Parent.Data != "style" {
			texts = append(texts, n.Data)
		}
		for _, a := range n.Attr {
			if encoded, ok := strings.CutPrefix(a.Val, "data:image/svg+xml;base64,"); ok {
				svg, err := base64.StdEncoding.DecodeString(encoded)
				check(t, err)
				texts = append(texts, readable(t, string(svg))...)
			} else if slices.Contains([]string{"alt", "title", "aria-label", "placeholder"}, a.Key) {
				texts = append(texts, a.Val)
			}
		}
	}
	return texts
}

// generated returns what a cell's outputs say. Printed text, and results that are only plain text, are left out.
func generated(t *testing.T, c ipynb.Cell) (texts []string) {
	for _, o := range c.Outputs {
		// A folded result is its plain text inside HTML.
		markup := strings.Replace(o.Data[mime.HTML], "<pre>"+o.Data[mime.Text]+"</pre>", "", 1)
		texts = append(texts, readable(t, markup+o.Data[mime.SVG])...)
		texts = append(texts, slices.DeleteFunc(slices.Clone(o.Traceback), func(line string) bool { return strings.HasPrefix(line, "    ") })...)
	}
	return texts
}

// TestLessonsReplay holds these saved outputs to what the kernel says today.
func TestThePortugueseCourseSaysNothingInEnglish(t *testing.T) {
	english := newEnglishWords(t)
	course := workplace{folder: testenv.Root(t) + "/notebooks"}
	names, err := fs.Glob(notebooks.FS(), "*.ipynb")
	check(t, err)
	for _, name := range names {
		nb, found := course.notebook(t, name), 0
		isPortuguese := strings.HasPrefix(nb.ProseLanguage(), "pt")
		for i, c := range nb.Cells {
			for _, text := range generated(t, c) {
				words := english.in(text)
				if found += len(words); isPortuguese && words != nil {
					t.Errorf("%s, cell %d: %q in %.200q", name, i+1, words, text)
				}
			}
		}
		if !isPortuguese && found == 0 {
			t.Errorf("no English was found in %s, which is English", name)
		}
	}
}

func TestWhatTheCourseDoesNotShowIsPortugueseToo(t *testing.T) {
	t.Parallel()
	english, w := newEnglishWords(t), newWorkplace(t)
	project := workplace{folder: testenv.Root(t)}
	cells := strings.Split(strings.TrimSpace(string(project.read(t, "kernel/testdata/portuguese.txt"))), "\n")
	lessons.Write(t, w.path("cells.ipynb"), append([]string{`SetLanguage("pt")`}, cells...)...)
	w.run(t, binary(t), "run", "cells.ipynb", "--allow-errors", "-o", "ran.ipynb")
	for _, c := range w.notebook(t, "ran.ipynb").Cells[1:] {
		texts := generated(t, c)
		if len(texts) == 0 {
			t.Errorf("%s says nothing", c.Source)
		}
		t.Logf("%s\n%.400s", c.Source, strings.Join(texts, " ¦ "))
		for _, text := range texts {
			if words := english.in(text); words != nil {
				t.Errorf("%s: %q in %.300q", c.Source, words, text)
			}
		}
	}
}
