package tablefile

import (
	"slices"
	"strings"

	"hackenbush/engine/family"
	"hackenbush/kernel/internal/show"
	"hackenbush/plots"
)

// pageRows is the most rows in a table that cannot break across pages.
const pageRows = 40

func (w *writer) latex() string {
	var page strings.Builder
	cells := w.headings()
	for k, heading := range cells {
		cells[k] = plots.LaTeXText(heading)
	}
	if w.language.InTable(w.table.Title()) != "" {
		page.WriteString("% " + show.OneLine(w.language.InTable(w.table.Title())) + "\n")
	}
	columns, positionAt := strings.Repeat("l", len(cells)), slices.Index(w.table.Headings(), family.PositionColumn)
	if w.isGrid {
		columns, positionAt = "r|"+strings.Repeat("c", len(cells)-1), -1
	}
	environment, headEnd := "tabular", ""
	if w.rowCount() > pageRows {
		environment, headEnd = "longtable", "\\endhead\n"
		page.WriteString("% Needs \\usepackage{longtable}\n")
	}
	page.WriteString("{\\renewcommand{\\arraystretch}{1.25}%\n")
	page.WriteString(`\begin{` + environment + "}{" + columns + "}\n\\hline\n")
	page.WriteString(strings.Join(cells, " & ") + " \\\\\n\\hline\n" + headEnd)
	for entries := range w.rows {
		for k, e := range entries {
			switch text := w.spell(e); {
			case e.IsValue:
				cells[k] = "$" + text + "$"
			case k == positionAt:
				cells[k] = `\texttt{` + plots.LaTeXText(text) + "}"
			default:
				cells[k] = plots.LaTeXText(text)
			}
		}
		page.WriteString(strings.Join(cells, " & ") + " \\\\\n")
	}
	page.WriteString("\\hline\n\\end{" + environment + "}}\n")
	return page.String()
}
