package show

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/kernel/internal/show/messages"
)

const (
	gridSide      = 41 // the most rows, and columns, of a grid on screen
	gridCellLimit = 400
)

// AskedGrid returns the grid of a table that asks to be one everywhere.
func AskedGrid(t family.Table) (family.Matrix, bool) {
	if t.Layout() != family.AsGrid {
		return family.Matrix{}, false
	}
	g, err := t.Grid()
	return g, err == nil && len(g.Ms) > 0
}

// screenGrid also takes a table that asks for nothing, if a grid shows all of it.
func screenGrid(t family.Table) (family.Matrix, bool) {
	if t.Layout() != family.Usual {
		return AskedGrid(t)
	}
	g, err := t.Grid()
	return g, err == nil && g.Whole
}

// GridHeadings returns the corner, which names both parameters, and then the values of the second.
func GridHeadings(t family.Table, g family.Matrix) []string {
	headings := []string{OneLine(strings.Join(t.Parameters(), ` \ `))}
	for _, n := range g.Ns {
		headings = append(headings, strconv.Itoa(n))
	}
	return headings
}

// firstOf cuts a grid down for the screen, and says so.
func firstOf(l messages.Language, t family.Table, g family.Matrix) (family.Matrix, string) {
	rows, columns := len(g.Ms), len(g.Ns)
	if max(rows, columns) <= gridSide {
		return g, Footnote(l, t, false)
	}
	g.Ms, g.Ns = g.Ms[:min(rows, gridSide)], g.Ns[:min(columns, gridSide)]
	note := l.Sprintf("the first %d × %d of %d × %d; %s", len(g.Ms), len(g.Ns), rows, columns, Footnote(l, t, false))
	return g, strings.TrimSuffix(note, "; ")
}

func gridCell(l messages.Language, style game.Style) func(family.Entry) string {
	return func(e family.Entry) string {
		if !e.IsValue {
			return brief(l, e, style)
		}
		text, _ := e.Value.Brief(style, gridCellLimit)
		return text
	}
}

func gridText(l messages.Language, t family.Table, whole family.Matrix) string {
	g, note := firstOf(l, t, whole)
	lines, spell := [][]string{GridHeadings(t, g)}, gridCell(l, game.ASCII)
	for i, m := range g.Ms {
		cells := []string{strconv.Itoa(m)}
		for j := range g.Ns {
			cells = append(cells, spell(g.Entries[i][j]))
		}
		lines = append(lines, cells)
	}
	return aligned(l.InTable(t.Title()), lines, note)
}

// GridHTML writes a grid as an HTML table, with each entry as spell gives it.
func GridHTML(l messages.Language, t family.Table, g family.Matrix, note string, spell func(family.Entry) string) string {
	padding := "4px 12px"
	if len(g.Ns) > 12 {
		padding = "2px 5px"
	}
	// A style on each of many cells would swell the notebook, so a large grid leaves them to the page's own.
	style := func(more string) string {
		return ` style="text-align:center;padding:` + padding + more + `"`
	}
	cellStyle := style("")
	if len(g.Ms)*len(g.Ns) > 200 {
		cellStyle = ""
	}
	var page strings.Builder
	page.WriteString(`<div style="overflow-x:auto"><table style="margin-left:0;font-size:14px;table-layout:auto">`)
	title := l.InTable(t.Title())
	if t.Quantity() != family.ValueColumn {
		title = strings.TrimPrefix(title+": "+headingIn(l, t.Quantity()), ": ")
	}
	page.WriteString(caption(title) + "<thead><tr>")
	const ruled = ";white-space:nowrap;border-right:1px solid #888"
	for k, heading := range GridHeadings(t, g) {
		if k == 0 {
			page.WriteString(`<th scope="col"` + style(ruled) + ">" + Escape(heading) + "</th>")
		} else {
			page.WriteString(`<th scope="col"` + cellStyle + ">" + heading + "</th>")
		}
	}
	page.WriteString("</tr></thead><tbody>\n")
	for i, m := range g.Ms {
		fmt.Fprintf(&page, `<tr><th scope="row"%s>%d</th>`, style(ruled), m)
		for _, e := range g.Entries[i][:len(g.Ns)] {
			text := outcomeIn(l, spell(e))
			cell := Escape(text)
			if e.Problem != "" {
				cell = "<em>" + cell + "</em>"
			} else if utf8.RuneCountInString(text) <= shortText && strings.ContainsAny(text, " |") {
				cell = `<span style="white-space:nowrap">` + cell + "</span>"
			}
			page.WriteString("<td" + cellStyle + ">" + cell + "</td>")
		}
		page.WriteString("</tr>\n")
	}
	page.WriteString("</tbody></table></div>")
	if note != "" {
		page.WriteString(aside(note))
	}
	return page.String()
}
