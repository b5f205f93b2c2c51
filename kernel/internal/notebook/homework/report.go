package homework

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
)

// A Report is the marks of a class.
type Report struct {
	Title     string
	Language  string // a tag
	Exercises int
	Rows      []Row
	LeftOut   []string // the files that were not marked, each with the reason
}

// sorted returns the rows in the order of the alphabet, with Érica among the Es.
func (r Report) sorted() []Row {
	key := func(row Row) string {
		return strings.Map(func(c rune) rune {
			if unicode.IsMark(c) {
				return -1
			}
			return unicode.ToLower(c)
		}, norm.NFD.String(row.Student))
	}
	return slices.SortedStableFunc(slices.Values(r.Rows), func(a, b Row) int { return cmp.Compare(key(a), key(b)) })
}

// CSV returns one row for each student. Its headings are the same in every language.
func (r Report) CSV() []byte {
	text := []byte("student")
	for n := range r.Exercises {
		text = fmt.Appendf(text, ",exercise %d", n+1)
	}
	text = append(text, ",total\r\n"...)
	for _, row := range r.sorted() {
		name := row.Student
		if strings.IndexAny(name, "=+-@") == 0 {
			name = "'" + name // a spreadsheet would run it as a formula
		}
		text = append(text, `"`+strings.ReplaceAll(name, `"`, `""`)+`"`...)
		for _, m := range row.Marks {
			text = fmt.Appendf(text, ",%d", m.Points())
		}
		text = fmt.Appendf(text, ",%d\r\n", row.Total())
	}
	if slices.Max(text) > unicode.MaxASCII {
		return append([]byte("\uFEFF"), text...) // or spreadsheets garble the accents
	}
	return text
}

// Notebook returns the report as a notebook to make a page of.
func (r Report) Notebook() *ipynb.Notebook {
	say := messages.ForTag(r.Language).Say
	title := say(messages.MarksOf, r.Title)
	var page strings.Builder
	fmt.Fprintf(&page, "<h1>%s</h1>%s", asText(title), r.table())
	section := func(heading messages.Message, items []string) {
		if items != nil {
			fmt.Fprintf(&page, "<h2>%s</h2><ul><li>%s</li></ul>", say(heading), strings.Join(items, "</li><li>"))
		}
	}
	var unread, leftOut []string
	for _, row := range r.sorted() {
		for n, m := range row.Marks {
			if m.Result == "" {
				unread = append(unread, fmt.Sprintf(`%s, %s <pre class="source">%s</pre>%s`,
					asText(row.Student), say(messages.Exercise, n+1), excerpt(m.Answer.String(), 2000), asText(m.Fault)))
			}
		}
	}
	for _, file := range r.LeftOut {
		leftOut = append(leftOut, asText(file))
	}
	section(messages.ToRead, unread)
	section(messages.LeftOut, leftOut)
	fmt.Fprintf(&page, "<h2>%s</h2>", say(messages.WrongAnswers))
	for n := range r.Exercises {
		counts := map[mime.Result]int{}
		for _, row := range r.Rows {
			counts[row.Marks[n].Result]++
		}
		fmt.Fprintf(&page, "<h3>%s</h3><p>%s</p><ul>", say(messages.Exercise, n+1),
			say(messages.Tally, counts[mime.Correct], counts[mime.Wrong]+counts[mime.Unreadable], counts[mime.Blank]))
		for _, wrong := range r.commonestWrong(n) {
			fmt.Fprintf(&page, "<li><code>%s</code> × %d</li>", excerpt(wrong.text, 200), wrong.count)
		}
		page.WriteString("</ul>")
	}
	return &ipynb.Notebook{Metadata: ipynb.Metadata{}.With("title", title).With("lang", r.Language), Cells: []ipynb.Cell{htmlCell(page.String())}}
}

func excerpt(text string, most int) string {
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		text = start + "…"
	}
	return html.EscapeString(text)
}

func (r Report) table() string {
	say := messages.ForTag(r.Language).Say
	var table strings.Builder
	fmt.Fprintf(&table, `<div class="scroll"><table><thead><tr><th scope="col">%s</th>`, say(messages.Student))
	for n := range r.Exercises {
		fmt.Fprintf(&table, `<th scope="col" aria-label="%s">%d</th>`, say(messages.Exercise, n+1), n+1)
	}
	fmt.Fprintf(&table, `<th scope="col">%s</th></tr></thead><tbody>`, say(messages.Total))
	for _, row := range r.sorted() {
		fmt.Fprintf(&table, "<tr><td>%s</td>", asText(row.Student))
		for _, m := range row.Marks {
			tone := map[mime.Result]string{mime.Correct: "good", mime.Blank: "soft", "": "call"}[m.Result]
			flag := map[mime.Result]string{"": "*"}[m.Result]
			fmt.Fprintf(&table, `<td style="color:var(--%s)" title="%s">%d%s</td>`, cmp.Or(tone, "accent"), excerpt(m.Answer.String(), 200), m.Points(), flag)
		}
		fmt.Fprintf(&table, "<td><b>%d</b></td></tr>\n", row.Total())
	}
	return table.String() + "</tbody></table></div>"
}

type tally struct {
	text  string
	count int
}

// commonestWrong counts answers that differ only in their spaces as one.
func (r Report) commonestWrong(exercise int) []tally {
	const most = 5
	var tallies []tally
	index := map[string]int{}
	for _, row := range r.sorted() {
		m := row.Marks[exercise]
		if m.Result != mime.Wrong && m.Result != mime.Unreadable {
			continue
		}
		key := strings.Join(strings.Fields(m.Answer.String()), "")
		if _, seen := index[key]; !seen {
			index[key], tallies = len(tallies), append(tallies, tally{text: m.Answer.String()})
		}
		tallies[index[key]].count++
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.count - a.count })
	return tallies[:min(len(tallies), most)]
}
