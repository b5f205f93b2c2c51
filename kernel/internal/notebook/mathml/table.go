package mathml

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A layout describes an environment of rows and columns.
type layout struct {
	columns     string         // l, c or r for each column; the last goes on
	rules       map[int]string // the CSS of the rule before a column
	left, right string         // brackets
	paired      bool           // columns meet in pairs, as in align
	single      bool           // there is no second column
	display     bool           // cells have large fractions
	tagged      bool           // each row may have a tag
}

var (
	lines     = layout{columns: "c", single: true, tagged: true}
	gathered  = layout{columns: "c", single: true, display: true}
	gather    = layout{columns: "c", single: true, display: true, tagged: true}
	aligned   = layout{columns: "rl", paired: true, display: true}
	alignment = layout{columns: "rl", paired: true, display: true, tagged: true}
)

var environments = map[string]layout{
	"equation": gathered, "displaymath": gathered, "multline": gathered, "gathered": gathered, "gather": gather,
	"align": alignment, "alignat": alignment, "flalign": alignment, "aligned": aligned, "alignedat": aligned, "split": aligned,
	"eqnarray": {columns: "rcl", display: true, tagged: true},
	"array":    {}, "subarray": {}, "matrix": {columns: "c"}, "smallmatrix": {columns: "c"},
	"pmatrix": {columns: "c", left: "(", right: ")"},
	"bmatrix": {columns: "c", left: "[", right: "]"},
	"Bmatrix": {columns: "c", left: "{", right: "}"},
	"vmatrix": {columns: "c", left: "|", right: "|"},
	"Vmatrix": {columns: "c", left: "‖", right: "‖"},
	"cases":   {columns: "l", left: "{"},
	"dcases":  {columns: "l", left: "{", display: true},
	"rcases":  {columns: "l", right: "}"},
}

var (
	starred   = strings.Fields("equation* multline* gather* align* alignat* flalign* eqnarray*")
	placed    = strings.Fields("array aligned alignedat gathered")
	placement = regexp.MustCompile(`^\s*\[[tbc]\]`)
)

func (p *parser) environment() string {
	name := p.verbatim()
	kind := name
	if slices.Contains(starred, name) {
		kind = strings.TrimSuffix(name, "*")
	}
	l, ok := environments[kind]
	if !ok {
		p.failf("the environment %s is not known", name)
		return ""
	}
	if slices.Contains(placed, kind) {
		p.acceptRaw(placement.FindString(p.rest))
	}
	if strings.HasSuffix(kind, "at") {
		if _, err := strconv.Atoi(strings.TrimSpace(p.verbatim())); err != nil {
			p.failf("%s needs the number of its pairs of columns", name)
		}
	} else if l.columns == "" {
		l = p.arrayLayout(p.verbatim())
	}
	table := p.table(l)
	if p.expect(`\end`); p.verbatim() != name {
		p.failf(`\end{%s} is missing`, name)
	}
	if l.left+l.right == "" {
		return table
	}
	return fenced(l.left, table, l.right)
}

var (
	onlySpace = regexp.MustCompile(`@\{(\\q?quad|\\[,:;! ]|\s)*\}|\s`)
	repeated  = regexp.MustCompile(`\*\{([1-9]\d?)\}\{([lcr|:]+)\}`)
)

const solid, dashed, double = "1px solid", "1px dashed", "3px double"

func (p *parser) arrayLayout(spec string) layout {
	l := layout{rules: map[int]string{}}
	plain := repeated.ReplaceAllStringFunc(onlySpace.ReplaceAllString(spec, ""), func(text string) string {
		match := repeated.FindStringSubmatch(text)
		times, _ := strconv.Atoi(match[1])
		return strings.Repeat(match[2], times)
	})
	if strings.Trim(plain, "lcr|:") != "" || !strings.ContainsAny(plain, "lcr") {
		p.failf("an array's columns are made of l, c, r and |, so they cannot be {%s}", spec)
		return lines
	}
	var columns []rune
	for _, c := range plain {
		if at := len(columns); c == '|' || c == ':' {
			l.rules[at] = addRule(l.rules[at], c == ':')
		} else {
			columns = append(columns, c)
		}
	}
	l.columns = string(columns)
	return l
}

func addRule(rule string, isDashed bool) string {
	switch {
	case rule != "":
		return double
	case isDashed:
		return dashed
	}
	return solid
}

type tableRow struct {
	cells        []string
	above, below string // rules
	gap          string // extra height under it
	tag          string
}

// table reads cells parted by & and \\. A single cell needs no table.
func (p *parser) table(l layout) string {
	var rows []tableRow
	for more := true; more; {
		var r tableRow
		for p.peek() == `\hline` || p.peek() == `\hdashline` {
			r.above = addRule(r.above, p.next() == `\hdashline`)
		}
		if next := p.peek(); len(rows) > 0 && (next == "" || next == `\end`) {
			rows[len(rows)-1].below = r.above
			break
		}
		r.cells = p.cells(l)
		if l.tagged {
			r.tag = p.takeTag()
		}
		if more = p.accept(`\\`); more {
			if p.acceptRaw("*"); p.acceptRaw("[") {
				p.within(p.upTo("]"), func() { r.gap = p.length() })
			}
		}
		rows = append(rows, r)
	}
	if r := rows[0]; len(rows) > 1 || len(r.cells) > 1 || r.above+r.below != "" || len(l.rules) > 0 {
		return p.grid(l, rows)
	} else if r.tag != "" {
		return element("mrow", "", r.cells[0], r.tag)
	}
	return rows[0].cells[0]
}

func (p *parser) cells(l layout) []string {
	cells := []string{p.row()}
	for p.accept("&") {
		switch {
		case l.single:
			p.failf(`& needs an environment with columns, such as \begin{aligned}; the sign itself is \&`)
		case l.paired && len(cells)%2 == 1:
			cells = append(cells, p.row(atom{})) // so that a leading = has a left side
		default:
			cells = append(cells, p.row())
		}
	}
	return cells
}

// maxCells bounds the empty cells that fill out short rows.
const maxCells = 100_000

func (p *parser) grid(l layout, rows []tableRow) string {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	if width*len(rows) > maxCells {
		p.failf("a table in a formula may have at most %d cells", maxCells)
		return ""
	}
	markup := make([]string, len(rows))
	for i, r := range rows {
		cells := append(r.cells, make([]string, width-len(r.cells))...) // so that rules go right across
		for k, cell := range cells {
			cells[k] = element("mtd", l.cellAttributes(r, k, k == width-1), cell)
		}
		if r.tag != "" {
			cells = append(cells, element("mtd", "", r.tag))
		}
		markup[i] = element("mtr", "", cells...)
	}
	return element("mtable", fmt.Sprintf(`displaystyle="%t"`, l.display || l.tagged && p.display), markup...)
}

func (l layout) cellAttributes(r tableRow, column int, isLast bool) string {
	var style string
	add := func(property, value string) {
		if value != "" {
			style += property + ":" + value + ";"
		}
	}
	add("border-top", r.above)
	add("border-bottom", r.below)
	add("border-left", l.rules[column])
	if isLast {
		add("border-right", l.rules[column+1])
	}
	if r.gap != "" {
		add("padding-bottom", "calc(0.5ex + "+r.gap+")")
	}
	at := min(column, len(l.columns)-1)
	if l.paired {
		at = column % 2
		add([]string{"padding-right", "padding-left"}[at], "0")
	}
	side := map[byte]string{'l': "left", 'c': "center", 'r': "right"}[l.columns[at]]
	// Chromium ignores columnalign, and moves a cell's content only for its own keyword.
	return fmt.Sprintf(`columnalign="%s" style="%stext-align:-webkit-%[1]s"`, side, style)
}
