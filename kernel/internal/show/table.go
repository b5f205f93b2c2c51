package show

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
)

const (
	wholeRows = 40 // a longer table shows its head and tail
	endRows   = 10
	cellLimit = 80 // characters
	shortText = 24 // characters that stay on one line
	gap       = -1 // stands for the rows left out
)

// A Thumbnailer draws a position small, as HTML.
type Thumbnailer func(position.Position) (string, error)

// Table shows a table with thumbnails, or the head and tail of a long one. One of two parameters may be a grid.
func Table(l messages.Language, t family.Table, thumbnail Thumbnailer) mime.Bundle {
	if whole, ok := screenGrid(t); ok {
		g, note := firstOf(l, t, whole)
		return mime.Bundle{mime.Text: TableText(l, t), mime.HTML: GridHTML(l, t, g, note, gridCell(l, game.Unicode))}
	}
	page := TableHTML(l, t, shownRows(t.Len()), thumbnail, func(e family.Entry) string { return brief(l, e, game.Unicode) })
	return mime.Bundle{mime.Text: TableText(l, t), mime.HTML: page}
}

func shownRows(count int) (rows []int) {
	for i := 0; i < count; i++ {
		if count > wholeRows && i == endRows {
			rows, i = append(rows, gap), count-endRows
		}
		rows = append(rows, i)
	}
	return rows
}

// EntryText returns what stands in an entry that has no value, on one line.
func EntryText(l messages.Language, e family.Entry) string {
	if e.Problem != "" {
		return l.Sprintf("error: %s", OneLine(l.Translate(e.Problem)))
	}
	return OneLine(e.Text)
}

// OneLine spells out line breaks and other control characters, as Go would.
func OneLine(text string) string {
	hidden := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var line strings.Builder
	for _, r := range text {
		if hidden(r) {
			line.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	return line.String()
}

func brief(l messages.Language, e family.Entry, style game.Style) string {
	if e.IsValue {
		text, _ := e.Value.Brief(style, cellLimit)
		return text
	}
	if e.Problem != "" {
		return Shorten(EntryText(l, e), 3*cellLimit) // it may hold the bounds proved so far
	}
	return Shorten(EntryText(l, e), cellLimit)
}

// Shorten cuts text to at most limit characters, of which the last is then an ellipsis.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// RowReader returns a function that gives a row's entries, in the order of the table's headings.
// A row that failed says so once, in place of its value.
func RowReader(l messages.Language, t family.Table) func(i int) []family.Entry {
	headings := t.Headings()
	valueAt := slices.IndexFunc(headings, func(h string) bool { return h == family.ValueColumn || h == family.OutcomeColumn })
	readers := make([]func(family.Row) family.Entry, len(headings))
	for k, heading := range headings {
		readers[k], _ = t.Reader(heading) // the heading is the table's own
	}
	return func(i int) []family.Entry {
		row, entries := t.Row(i), make([]family.Entry, len(readers))
		for k, read := range readers {
			if !row.Failed() || k <= valueAt {
				entries[k] = read(row)
			}
			if m := family.Measure(headings[k]); m == family.BestForBlack || m == family.BestForRed {
				entries[k].Text = l.InTable(entries[k].Text)
			}
		}
		return entries
	}
}

// Headings returns the headings to print: those of the table, with its quantity over its values.
func Headings(l messages.Language, t family.Table) []string {
	headings := t.Headings()
	for k, heading := range headings {
		if heading == family.ValueColumn {
			heading = t.Quantity()
		}
		if !slices.Contains(t.Parameters(), heading) {
			heading = headingIn(l, heading)
		}
		headings[k] = OneLine(heading)
	}
	return headings
}

// headingIn translates a ready-made heading. One of the user's own stays as it is.
func headingIn(l messages.Language, heading string) string {
	switch family.Measure(heading) {
	case family.NameColumn, family.PositionColumn, family.ValueColumn, family.OutcomeColumn, "count",
		family.Birthday, family.Temperature, family.AtomicWeight, family.BestForBlack, family.BestForRed, family.Genus:
		return l.Label(heading)
	}
	return heading
}

// outcomeIn gives an outcome as a page shows it. In plain text it keeps the word that code prints.
func outcomeIn(l messages.Language, text string) string {
	for _, o := range []game.Outcome{game.Zero, game.Positive, game.Negative, game.Fuzzy} {
		if word, _ := l.Outcome(o); text == o.String() {
			return word
		}
	}
	return text
}

// Footnote says what the shown rows of a table cannot. It may be empty.
func Footnote(l messages.Language, t family.Table, shortened bool) string {
	var notes []string
	if shortened || t.Len() == 0 {
		notes = append(notes, l.Sprintf("%d rows", t.Len()))
	}
	failed := 0
	for i := range t.Len() {
		if t.Row(i).Failed() {
			failed++
		}
	}
	if failed > 0 {
		notes = append(notes, l.Sprintf("%d with no value", failed))
	}
	if t.Unfinished() > 0 {
		notes = append(notes, l.Sprintf("interrupted with %d more to go", t.Unfinished()))
	}
	return strings.Join(notes, "; ")
}

// TableText writes a table in aligned columns, with values in ASCII. A long one gives its head and tail.
func TableText(l messages.Language, t family.Table) string {
	if g, ok := AskedGrid(t); ok {
		return gridText(l, t, g)
	}
	lines := [][]string{Headings(l, t)}
	read := RowReader(l, t)
	for _, i := range shownRows(t.Len()) {
		cells := []string{"..."}
		if i != gap {
			cells = nil
			for _, e := range read(i) {
				cells = append(cells, brief(l, e, game.ASCII))
			}
		}
		lines = append(lines, cells)
	}
	return aligned(l.InTable(t.Title()), lines, Footnote(l, t, t.Len() > wholeRows))
}

func aligned(title string, lines [][]string, note string) string {
	widths := make([]int, len(lines[0]))
	for _, cells := range lines {
		for k, cell := range cells {
			// One long cell runs over, rather than pushing every row apart.
			if width := utf8.RuneCountInString(cell); width <= cellLimit/2 {
				widths[k] = max(widths[k], width)
			}
		}
	}
	text := []string{OneLine(title)}
	for _, cells := range lines {
		for k, cell := range cells {
			cells[k] = fmt.Sprintf("%-*s", widths[k], cell)
		}
		text = append(text, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
	return strings.Trim(strings.Join(append(text, note), "\n"), "\n")
}

// TableHTML writes the rows with these indices as an HTML table, with each entry as spell gives it.
// A position whose thumbnail cannot be drawn is given as text alone.
func TableHTML(l messages.Language, t family.Table, rows []int, thumbnail Thumbnailer, spell func(family.Entry) string) string {
	cellStyle := ` style="text-align:left;vertical-align:middle;padding:3px 12px"`
	if len(rows) > wholeRows { // only a saved page has so many, and it has a style sheet
		cellStyle = ""
	}
	headings := Headings(l, t)
	positionAt, outcomeAt := slices.Index(t.Headings(), family.PositionColumn), slices.Index(t.Headings(), family.OutcomeColumn)
	var page strings.Builder
	page.WriteString(`<table style="margin-left:0;font-size:14px">`)
	page.WriteString(caption(l.InTable(t.Title())) + "<thead><tr>")
	for _, heading := range headings {
		page.WriteString(`<th scope="col"` + cellStyle + ">" + Escape(heading) + "</th>")
	}
	page.WriteString("</tr></thead><tbody>\n")
	read := RowReader(l, t)
	for _, i := range rows {
		if i == gap {
			fmt.Fprintf(&page, "<tr><td colspan=\"%d\" style=\"text-align:center\">⋮ %s</td></tr>\n", len(headings), l.Sprintf("%d more rows", t.Len()-2*endRows))
			continue
		}
		page.WriteString("<tr>")
		for k, e := range read(i) {
			text := spell(e)
			if k == outcomeAt {
				text = outcomeIn(l, text)
			}
			cell := Escape(text)
			switch {
			case e.Problem != "":
				cell = "<em>" + cell + "</em>"
			case k == positionAt && text != "":
				image, _ := thumbnail(t.Row(i).Position) // with none, the text stands alone
				cell = positionCell(text, image)
			case e.IsValue && utf8.RuneCountInString(text) <= shortText:
				if strings.Contains(cell, " ") {
					cell = `<span style="white-space:nowrap">` + cell + "</span>"
				}
			}
			page.WriteString("<td" + cellStyle + ">" + cell + "</td>")
		}
		page.WriteString("</tr>\n")
	}
	page.WriteString("</tbody></table>")
	if note := Footnote(l, t, len(rows) < t.Len()); note != "" {
		page.WriteString(aside(note))
	}
	return page.String()
}

func caption(title string) string {
	if title == "" {
		return ""
	}
	return `<caption style="caption-side:top;text-align:left;font-weight:bold;padding:4px 12px">` + Escape(OneLine(title)) + "</caption>"
}

// positionCell sets notation in italics, where l does not look like 1. Beside a picture, long notation is a tooltip.
func positionCell(notation, image string) string {
	text := `<i style="font-family:Georgia,serif;overflow-wrap:break-word">` + Escape(notation) + "</i>"
	switch {
	case image == "":
		return text
	case len(notation) > shortText:
		return `<span title="` + html.EscapeString(notation) + `">` + image + "</span>"
	}
	return `<span style="display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between">` + image + "&emsp;" + text + "</span>"
}
