package webpage

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
)

const square = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><rect width="900" height="90" fill="#c33"/></svg>`

func prose(source string) ipynb.Cell { return ipynb.Cell{Type: ipynb.Markdown, Source: source} }

func code(source string, outputs ...ipynb.Output) ipynb.Cell {
	return ipynb.Cell{Type: ipynb.Code, Source: source, Outputs: outputs}
}

func shown(mediaType, content string) ipynb.Output {
	return ipynb.Output{Type: ipynb.Result, Data: ipynb.Data{mime.Text: "plain", mediaType: content}}
}

func tagged(tag string, c ipynb.Cell) ipynb.Cell {
	c.Metadata = ipynb.Metadata{"tags": json.RawMessage(`["` + tag + `"]`)}
	return c
}

func notebook(cells ...ipynb.Cell) *ipynb.Notebook { return &ipynb.Notebook{Cells: cells} }

// rendered returns a page from its title on, less its style sheet, and then its warnings.
func rendered(t testing.TB, o Options, nb *ipynb.Notebook) string {
	t.Helper()
	warnings := ""
	o.Warn = func(message string) { warnings += "\nwarning: " + message }
	page, err := Render(nb, o)
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(strings.Replace(string(page), style, "", 1), "<title>")
	return text + warnings
}

// expect looks for each part, and for the absence of each that starts with "not ".
func expect(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text, absent := strings.CutPrefix(part, "not "); strings.Contains(page, text) == absent {
			t.Errorf("want %s in\n%s", part, page)
		}
	}
}

func TestCells(t *testing.T) {
	attached := prose("![red](attachment:a%20b.svg)")
	attached.Attachments = map[string]ipynb.Data{"a b.svg": {mime.SVG: square}}
	for name, row := range map[string]struct {
		cell  ipynb.Cell
		parts []string
	}{
		"title":           {prose(`# Worth $\frac12$ & more`), []string{"Worth 1/2 &amp; more</title>", `id="Worth-1/2-&amp;-more"`}},
		"stars in maths":  {prose("$a*b$ and $c*d$"), []string{"∗", "not <em>"}},
		"bar in a table":  {prose("| game | value |\n|-|-|\n| $\\{0|1\\}$ | half |"), []string{"</math></td>\n<td>half</td>"}},
		"dollars in code": {prose("`$x$` costs $5 or $6"), []string{"<code>$x$</code> costs $5 or $6", "not <math"}},
		"unknown command": {prose(`$\nosuch{<b>}$`), []string{`\nosuch{&lt;b&gt;}`, `warning: cell 1: a formula is shown as it was typed`}},
		"script in prose": {prose("<script>x()</script>\n\n<b onclick='x()'>b</b> [a](javascript:x())<!-- x() -->"), []string{"<b>b</b>", "not x()"}},
		"open element":    {prose("<div><table><tr><td>lost"), []string{"</table></div></div></section>"}},
		"endless element": {prose("<plaintext>\nrest"), []string{"rest</pre></section>"}},
		"fenced Go":       {prose("```go\nreturn\n```"), []string{`<span class="keyword">return</span>`}},
		"attachment":      {attached, []string{` src="data:image/svg+xml;base64,`, "not warning"}},
		"remote image":    {prose("![far](https://example.org/a.png)"), []string{`<a href="https://example.org/a.png">far</a>`, "not <img", "warning"}},
		"code":            {code(`if s < "</pre>" { f(1) } // why`), []string{`<span class="string">&#34;&lt;/pre&gt;&#34;</span>`, `"call">f<`, `"comment">// why<`}},
		"printed text":    {code("x", ipynb.Output{Type: ipynb.Stream, Name: "stdout", Text: "10%\r\x1b[1m<done>\x1b[0m\n"}), []string{"\n&lt;done&gt;</pre>", "not 10%"}},
		"failure":         {code("x", ipynb.Output{Type: ipynb.Failure, Name: "panic", Text: "a<b"}), []string{"panic: a&lt;b"}},
		"HTML output":     {code("x", shown(mime.HTML, `<p>$\omega$</p><script>a<b&&"$x$"</script>`)), []string{"<mi>ω</mi>", `<script>a<b&&"$x$"</script>`, "not plain"}},
		"LaTeX output":    {code("x", shown(mime.LaTeX, `\frac14`)), []string{"<mfrac>"}},
		"SVG output":      {code("x", shown(mime.SVG, square)), []string{`<img alt="plain" src="data:image/svg+xml;base64,`}},
		"unknown output":  {code("x", shown("application/x-other", "?")), []string{"plain"}},
		"remove-cell":     {tagged("remove_cell", code("gone", shown(mime.HTML, "too"))), []string{"not gone", "not too"}},
		"remove-input":    {tagged("remove-input", code("gone", shown(mime.HTML, "kept"))), []string{"not gone", "kept"}},
		"remove-output":   {tagged("remove-output", code("kept", shown(mime.HTML, "gone"))), []string{"not gone", "kept"}},
	} {
		t.Run(name, func(t *testing.T) { expect(t, rendered(t, Options{}, notebook(row.cell)), row.parts...) })
	}
}

func TestLocalFilesAreInlinedOnlyIfTheyAreImages(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{"a b.svg": square, "grades.png": "Ana,10"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	page := rendered(t, Options{Folder: folder}, notebook(prose("![one](a%20b.svg) ![two](grades.png) ![three](none.png)")))
	expect(t, page, `base64,`, "<em>two</em> <em>three</em>", "grades.png is not an image", "none.png: there is no such file")
}

func TestEditions(t *testing.T) {
	nb := notebook(code("question", shown(mime.HTML, "picture")), tagged("solution", code("secret", shown(mime.HTML, "reply"))))
	expect(t, rendered(t, Options{}, nb), "question", `<details><summary class="label">Solution</summary><pre class="source"><code>secret`)
	expect(t, rendered(t, Options{HideCode: true}, nb), "not question", "picture", "secret")
	expect(t, rendered(t, Options{Edition: ipynb.AnswerKey}, nb), "Answer key", "secret", "reply", "not <details>")
	expect(t, rendered(t, Options{Edition: ipynb.Worksheet}, nb.WithoutSolutions()), "Name", "Your answer", "not secret", "not reply")
	nb.Metadata = ipynb.Metadata{"lang": json.RawMessage(`"pt-BR"`)}
	expect(t, rendered(t, Options{Edition: ipynb.Worksheet}, nb.WithoutSolutions()), "Sua resposta", "not Your answer")
}

func TestExercisesAreNumberedBlanks(t *testing.T) {
	blank := shown(mime.HTML, "No answer yet")
	nb := notebook(
		tagged("exercise", code(`Check(f, "?")`, ipynb.Output{Type: ipynb.Display, Data: ipynb.Data{mime.HTML: "the figure"}}, blank)),
		tagged("solution", code("secret")),
		tagged("exercise", code(`// no "?" here`)),
		tagged("exercise", code("both(\"?\", // Left <stop>\n`?`)", blank)),
	)
	expect(t, rendered(t, Options{HideCode: true, Edition: ipynb.Worksheet}, nb), "the figure", "not No answer yet", "not Check",
		"Exercise 1", `<p class="blank">Your answer</p>`, "Exercise 2", "Left &lt;stop&gt;", "Your answer (2)", "not Exercise 3")
	expect(t, rendered(t, Options{}, nb.WithoutSolutions()), `not class="cell answer"`, "not secret")
}

func TestSpoilersWaitForAClick(t *testing.T) {
	folded := func(text string) string { return "result</summary>\n<div class=\"output\">" + text }
	nb := notebook(
		tagged("reveal", code("Value(f)", shown(mime.HTML, "predicted"))),
		code(`guess := ""`),
		tagged("solution", code(`guess = "1/4"`)),
		code("verdict := Check(f, guess)"),
		code("verdict", shown(mime.HTML, "Correct")),
		code("guess := 2\nguess + p.verdict", shown(mime.HTML, "unrelated")),
	)
	expect(t, rendered(t, Options{}, nb), folded("predicted"), folded("Correct"), "unrelated", "not "+folded("unrelated"))
	expect(t, rendered(t, Options{Edition: ipynb.AnswerKey}, nb), "predicted", "not <details")
}

func TestHiddenCodeStaysBesideABareTruth(t *testing.T) {
	expect(t, rendered(t, Options{HideCode: true}, notebook(code("a == b", shown(mime.Text, "true")), code("other", shown(mime.Text, "7")))), "a == b", "not other")
}

func TestARemovedCellStillDefinesMacros(t *testing.T) {
	nb := notebook(tagged("remove-cell", prose("# Setup\n$\\newcommand{\\up}{\\uparrow}$")), prose("# Ups\n$\\up$"))
	expect(t, rendered(t, Options{}, nb), "↑", "Ups</title>", "not Setup", "not warning")
}

func TestLinksLeadSomewhere(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"data.csv", "made.ipynb", "made.html", "unmade.ipynb"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("1,2"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	links := func(text string) string {
		return rendered(t, Options{Folder: folder, Destination: folder}, notebook(prose(text)))
	}
	expect(t, links("[a](data.csv) [b](made.ipynb#Top) [c](unmade.ipynb) [d](#Top)"),
		`base64,MSwy" download="data.csv">a`, `href="made.html#Top"`, "<span>c</span>", `href="#Top"`, "not warning")
	expect(t, links("[a](none.csv) [b](none.ipynb) [c](../marks.csv)"), "none.csv: there is no such file", "no such notebook", "out of the notebook's folder")
}

func TestSite(t *testing.T) {
	files, err := Site("", []Lesson{
		{File: "1 #a.ipynb", Notebook: notebook(prose("# One\n\nWho wins? See [two](./2.ipynb#Two) or [far](https://example.org/2.ipynb)."))},
		{File: "2.ipynb", Notebook: notebook(prose("# Two"))},
		{File: "Index.ipynb", Notebook: notebook(prose("# Our course"))},
	}, "")
	if err != nil {
		t.Fatal(err)
	}
	if names := slices.Sorted(maps.Keys(files)); !slices.Equal(names, []string{"1 #a.html", "2.html", "index.html"}) {
		t.Fatalf("the files are %q", names)
	}
	expect(t, string(files["index.html"]), "<title>Our course</title>", `<a href="1%20%23a.html"><b>One</b> <span>Who wins? See two or far.</span>`)
	expect(t, string(files["1 #a.html"]), `href="2.html#Two"`, "https://example.org/2.ipynb", `<a rel="next" href="2.html">`, `not <a rel="prev"`)
	expect(t, string(files["2.html"]), `href="index.html"`, `<a rel="prev" href="1%20%23a.html">`)

	_, err = Site("", []Lesson{{File: "a.ipynb", Notebook: notebook()}, {File: "A.ipynb", Notebook: notebook()}}, "")
	if err == nil || !strings.Contains(err.Error(), "would both become") {
		t.Errorf("two lessons with one page: %v", err)
	}
}

func FuzzProse(f *testing.F) {
	f.Add("# $a$\n\n> $$b\n> c$$\n\n![$x$]($y$) `$z$` <details>$w$")
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "&#") {
			t.Skip("a character reference can spell a stand-in")
		}
		page := rendered(t, Options{Folder: t.TempDir()}, notebook(prose(source), prose("the end")))
		expect(t, page, "not \uFDD0", "<p>the end</p>")
	})
}
