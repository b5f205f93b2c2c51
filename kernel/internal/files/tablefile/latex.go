package tablefile

import (
	"slices"
	"strings"

	"hackenbush/engine/family"
	"hackenbush/kernel/internal/show"
)

// latexText makes text print as itself. It also spells the signs of value notation, which pdfLaTeX lacks.
var latexText = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
	`"`, `\texttt{\char34}`, "`", `\textasciigrave{}`, "-", "-{}", "[", "{[}", "*", "{*}",
	"−", `\ensuremath{-}`, "∗", `\ensuremath{\ast}`, "′", `\ensuremath{'}`, "″", `\ensuremath{''}`, "⁄", "/",
	"↑", `\ensuremath{\uparrow}`, "↓", `\ensuremath{\downarrow}`, "⇑", `\ensuremath{\Uparrow}`, "⇓", `\ensuremath{\Downarrow}`,
	"→", `\ensuremath{\to}`, "ω", `\ensuremath{\omega}`, "ε", `\ensuremath{\varepsilon}`, "√", `\ensuremath{\surd}`,
	"≤", `\ensuremath{\le}`, "≥", `\ensuremath{\ge}`, "≠", `\ensuremath{\ne}`, "∥", `\ensuremath{\parallel}`,
	"⅓", "1/3", "⅔", "2/3", "⅛", "1/8", "⅜", "3/8", "⅝", "5/8", "⅞", "7/8", "ⁿ", `\textsuperscript{n}`,
)

// pageRows is the most rows in a table that cannot break across pages.
const pageRows = 40

func (w *writer) latex() string {
	var page strings.Builder
	cells := w.headings()
	for k, heading := range cells {
		cells[k] = latexText.Replace(heading)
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
				cells[k] = `\texttt{` + latexText.Replace(text) + "}"
			default:
				cells[k] = latexText.Replace(text)
			}
		}
		page.WriteString(strings.Join(cells, " & ") + " \\\\\n")
	}
	page.WriteString("\\hline\n\\end{" + environment + "}}\n")
	return page.String()
}
