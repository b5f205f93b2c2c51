package mathml

import (
	"fmt"
	"strings"
)

// A layout describes an environment of rows and columns.
type layout struct {
	columns     string // l, c or r for each column, repeated as needed
	left, right string // brackets
	paired      bool   // columns meet in pairs, as in align
}

var stacked = layout{columns: "c"}

var environments = map[string]layout{
	"equation": stacked, "displaymath": stacked, "gather": stacked, "gathered": stacked, "multline": stacked,
	"matrix": stacked, "smallmatrix": stacked, "array": stacked,
	"pmatrix": {columns: "c", left: "(", right: ")"},
	"bmatrix": {columns: "c", left: "[", right: "]"},
	"Bmatrix": {columns: "c", left: "{", right: "}"},
	"vmatrix": {columns: "c", left: "|", right: "|"},
	"Vmatrix": {columns: "c", left: "‖", right: "‖"},
	"cases":   {columns: "l", left: "{"},
	"align":   {columns: "rl", paired: true}, "aligned": {columns: "rl", paired: true}, "split": {columns: "rl", paired: true},
	"eqnarray": {columns: "rcl"},
}

func (p *parser) environment() string {
	name := p.verbatim()
	l, ok := environments[strings.TrimSuffix(name, "*")]
	if !ok {
		p.failf("the environment %s is not known", name)
		return ""
	}
	if name == "array" {
		if l.columns = strings.Map(keepAlignment, p.verbatim()); l.columns == "" {
			l.columns = "c"
		}
	}
	table := p.table(l)
	if p.expect(`\end`); p.verbatim() != name {
		p.failf(`\end{%s} is missing`, name)
	}
	if l.left == "" {
		return table
	}
	return fenced(l.left, table, l.right)
}

func keepAlignment(r rune) rune {
	if strings.ContainsRune("lcr", r) {
		return r
	}
	return -1
}

// table reads cells parted by & and \\. A single cell needs no table.
func (p *parser) table(l layout) string {
	var rows []string
	for {
		rule := ""
		for p.accept(`\hline`) {
			rule = "border-top:1px solid;"
		}
		if next := p.peek(); len(rows) > 0 && (next == "" || next == `\end`) {
			break
		}
		cells := []string{p.row()}
		for p.accept("&") {
			if l.paired && len(cells)%2 == 1 {
				cells = append(cells, p.row(atom{})) // so that a leading = has a left side
			} else {
				cells = append(cells, p.row())
			}
		}
		more := p.accept(`\\`)
		if !more && len(rows) == 0 && len(cells) == 1 {
			return cells[0]
		}
		for i, cell := range cells {
			cells[i] = element("mtd", l.cellAttributes(i, rule), cell)
		}
		rows = append(rows, element("mtr", "", cells...))
		if !more {
			break
		}
		p.option() // extra height
	}
	return element("mtable", fmt.Sprintf(`displaystyle="%t"`, l.paired), rows...)
}

func (l layout) cellAttributes(column int, style string) string {
	side := map[byte]string{'l': "left", 'c': "center", 'r': "right"}[l.columns[column%len(l.columns)]]
	if l.paired {
		style += map[string]string{"right": "padding-right:0;", "left": "padding-left:0;"}[side]
	}
	// Chromium ignores columnalign, and moves a cell's content only for its own keyword.
	return fmt.Sprintf(`columnalign="%s" style="%stext-align:-webkit-%[1]s"`, side, style)
}
