// Package tablefile writes whole tables in the formats that other programs read.
package tablefile

import (
	"context"
	"errors"
	"fmt"
	"html"
	"strings"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

// ErrFormat means that no format has the file ending given to [Encode].
var ErrFormat = errors.New("a table is saved as .csv, .json, .md, .tex or .html")

// Encode writes every row of a table, with its values whole, in the format of a lower-case file ending.
// CSV and JSON are read by programs, so they are the same in every language.
func Encode(ctx context.Context, t family.Table, ending string, l messages.Language, thumbnail show.Thumbnailer) ([]byte, error) {
	var text string
	w := &writer{ctx: ctx, table: t, language: l, spelt: map[value.Value]string{}, style: game.Unicode}
	w.grid, w.isGrid = show.AskedGrid(t)
	switch ending {
	case ".json":
		return t.JSON(ctx)
	case ".csv":
		w.language = messages.English
		text = w.csv()
	case ".md", ".markdown":
		text = w.markdown()
	case ".tex":
		w.style = game.LaTeX
		text = w.latex()
	case ".html", ".htm":
		text = w.html(thumbnail)
	default:
		return nil, ErrFormat
	}
	if w.stopped() {
		return nil, w.err
	}
	return []byte(text), nil
}

// A writer spells each distinct value once, and keeps its first error.
type writer struct {
	ctx      context.Context
	table    family.Table
	language messages.Language
	style    game.Style
	spelt    map[value.Value]string
	err      error

	grid   family.Matrix
	isGrid bool
}

func (w *writer) stopped() bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	return w.err != nil
}

func (w *writer) spell(e family.Entry) string {
	if !e.IsValue {
		return show.EntryText(w.language, e)
	}
	text, known := w.spelt[e.Value]
	if !known && !w.stopped() {
		text, w.err = e.Value.Format(w.ctx, w.style)
		w.spelt[e.Value] = text
	}
	return text
}

func (w *writer) headings() []string {
	if w.isGrid {
		return show.GridHeadings(w.table, w.grid)
	}
	return show.Headings(w.language, w.table)
}

func (w *writer) rowCount() int {
	if w.isGrid {
		return len(w.grid.Ms)
	}
	return w.table.Len()
}

// rows yields the entries of each row, until there is an error.
func (w *writer) rows(yield func([]family.Entry) bool) {
	read := show.RowReader(w.language, w.table)
	if w.isGrid {
		read = func(i int) []family.Entry { return append([]family.Entry{w.grid.Label(i)}, w.grid.Entries[i]...) }
	}
	for i := range w.rowCount() {
		if w.stopped() || !yield(read(i)) {
			return
		}
	}
}

var markdownText = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`,
	"$", "&#36;", "&", "&amp;", "<", "&lt;", ">", "&gt;",
)

func (w *writer) markdown() string {
	var page strings.Builder
	line := func(cells []string) {
		for _, cell := range cells {
			page.WriteString("| " + markdownText.Replace(cell) + " ")
		}
		page.WriteString("|\n")
	}
	if title := strings.TrimSpace(show.OneLine(w.language.InTable(w.table.Title()))); title != "" {
		page.WriteString("**" + markdownText.Replace(title) + "**\n\n")
	}
	cells := w.headings()
	line(cells)
	page.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
	for entries := range w.rows {
		for k, e := range entries {
			cells[k] = w.spell(e)
		}
		line(cells)
	}
	if note := show.Footnote(w.language, w.table, false); note != "" {
		page.WriteString("\n" + note + "\n")
	}
	return page.String()
}

// mostThumbnails keeps the page of a long table quick to write and to open.
const mostThumbnails = 1024

func (w *writer) html(thumbnail show.Thumbnailer) string {
	if w.isGrid {
		return Page(w.language.InTable(w.table.Title()), show.GridHTML(w.language, w.table, w.grid, show.Footnote(w.language, w.table, false), w.spell))
	}
	rows := make([]int, w.table.Len())
	for i := range rows {
		rows[i] = i
	}
	drawn := 0
	table := show.TableHTML(w.language, w.table, rows, func(p position.Position) (string, error) {
		if drawn++; drawn > mostThumbnails || w.stopped() {
			return "", nil
		}
		return thumbnail(p)
	}, w.spell)
	return Page(w.language.InTable(w.table.Title()), table)
}

// Page returns a fragment of HTML as a page that needs no other file.
func Page(title, fragment string) string {
	if title == "" {
		title = "Hackenbush"
	}
	return fmt.Sprintf(`<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
:root { color-scheme: light dark }
body { font-family: system-ui, sans-serif; margin: 2em }
table { border-collapse: collapse }
th, td { text-align: left; padding: 3px 12px }
th { border-bottom: 1px solid #888 }
tbody tr:nth-child(odd) { background: #8881 }
</style>
</head>
<body>
%s
</body>
</html>
`, html.EscapeString(show.OneLine(title)), fragment)
}
