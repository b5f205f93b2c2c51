package mathml

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"
)

// A node is an element of MathML, ours or MathJax's.
type node struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []node     `xml:",any"`
	Text       string     `xml:",chardata"`
}

func (n node) get(name string) string {
	for _, a := range n.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// A look is what an element inherits.
type look struct {
	colour string
	bold   bool
}

// reading writes down what a reader sees: every sign with its font and colour, where it stands,
// and the alignment and rules of tables. It leaves out sizes, and spaces that are not between words.
func (n node) reading(l look) string {
	l.colour = cmp.Or(strings.ToLower(n.get("mathcolor")), l.colour)
	l.bold = l.bold || strings.Contains(n.get("style"), "bold")
	if n.XMLName.Local == "mtable" {
		return n.tableReading(l, "")
	}
	var parts []string
	for _, child := range n.Children {
		parts = append(parts, child.reading(l))
	}
	whole := strings.Join(parts, "")
	switch style := n.get("style"); n.XMLName.Local {
	case "mi", "mn", "mo", "mtext":
		return n.signs(l)
	case "mspace":
		if n.get("linebreak") == "newline" {
			return "⏎"
		}
	case "mfrac":
		return fmt.Sprintf("frac%.1s«%s»«%s»", n.get("linethickness"), parts[0], parts[1])
	case "msub", "munder":
		return scripted(parts[0], parts[1], "")
	case "msup", "mover":
		return scripted(parts[0], "", parts[1])
	case "msubsup", "munderover":
		return scripted(parts[0], parts[1], parts[2])
	case "msqrt", "mphantom":
		return n.XMLName.Local + "«" + whole + "»"
	case "mroot":
		return "root«" + parts[0] + "»«" + parts[1] + "»"
	case "menclose":
		notation := n.get("notation")
		if table := n.Children[0]; table.XMLName.Local == "mtable" && notation != "box" {
			return table.tableReading(l, notation)
		}
		return notation + "«" + whole + "»"
	case "mrow":
		switch style {
		case decorations[`\overline`]:
			return scripted(whole, "", "¯")
		case decorations[`\underline`]:
			return scripted(whole, "¯", "")
		case decorations[`\boxed`]:
			return "box«" + whole + "»"
		case decorations[`\cancel`]:
			return "updiagonalstrike«" + whole + "»"
		}
	}
	return whole
}

var (
	marks  = regexp.MustCompile(`\[[^\[\]]+:\]`)
	primes = regexp.MustCompile(`^(′(\[[^\[\]]+:\])?)*`)
)

func scripted(base, below, above string) string {
	if mark := marks.ReplaceAllString(below+above, ""); len([]rune(mark)) == 1 && strings.Contains("¯^~→←↔˙¨ˇ´‘˘˚⏞⏟", mark) {
		return fmt.Sprintf("«%s»%s%t", base, mark, below == "")
	}
	leading := primes.FindString(above)
	base, above = base+leading, above[len(leading):]
	if below != "" {
		base += "_«" + below + "»"
	}
	if above != "" {
		base += "^«" + above + "»"
	}
	return base
}

// sameSigns makes one of the characters that look alike.
var sameSigns = strings.NewReplacer(
	"\u2061", "", "\u2060", "", "―", "¯", "ˆ", "^", "˜", "~", "◻", "□", "◼", "■", "∖", `\`, "″", "′′", "‴", "′′′", "∥", "‖", "∣", "|",
	"“", "‘‘", "”", "’’", "`", "‘", "'", "’", "—", "---", "–", "--", "≔", ":=", "≕", "=:", "⧸", "\u0338", "⋅", "·", "∘", "°",
)

func (n node) signs(l look) string {
	var out strings.Builder
	text := strings.Join(strings.Fields(sameSigns.Replace(n.Text)), map[bool]string{true: "␣"}[n.XMLName.Local == "mtext"])
	for _, r := range text {
		font := n.get("mathvariant") + n.get("style")
		if name := strings.ToLower(runenames.Name(r)); strings.Contains(name, "mathematical ") && unicode.In(r, unicode.L, unicode.N) || strings.ContainsRune("ℬℰℱℋℐℒℳℛℯℊℴℂℍℕℙℚℝℤℭℌℑℜℨ", r) {
			font, r = strings.Replace(name, "black-letter", "fraktur", 1), []rune(norm.NFKD.String(string(r)))[0]
		} else if n.XMLName.Local == "mi" && n.get("mathvariant") == "" && len([]rune(text)) == 1 {
			font += "italic"
		}
		traits := []string{"bold"}
		switch {
		case isASCIILetter(r):
			traits = append(traits, "italic", "double-struck", "script", "fraktur", "sans", "monospace")
		case unicode.IsDigit(r):
			traits = append(traits, "double-struck")
		}
		if l.bold {
			font += "bold"
		}
		traits = slices.DeleteFunc(traits, func(trait string) bool { return !strings.Contains(font, trait) })
		out.WriteString(norm.NFD.String(string(r)))
		if mark := strings.Join(traits, " ") + l.colour; mark != "" && r != '␣' {
			out.WriteString("[" + mark + ":]")
		}
	}
	return out.String()
}

// tableReading writes a row a line. The frame names the sides that MathJax rules by enclosing the table.
func (n node) tableReading(l look, frame string) string {
	if f := n.get("frame"); f != "" && f != "none" {
		frame = "top bottom left right"
	}
	nth := func(name string, i int) string {
		list := strings.Fields(cmp.Or(n.get(name), "none"))
		return list[min(i, len(list)-1)]
	}
	width := 0
	rows, tags := make([][]node, len(n.Children)), make([]string, len(n.Children))
	for i, row := range n.Children {
		rows[i] = row.Children
		if row.XMLName.Local == "mlabeledtr" {
			rows[i], tags[i] = rows[i][1:], rows[i][0].reading(l)
		} else if last := len(rows[i]) - 1; last > 0 && rows[i][0].get("style") != "" && rows[i][last].get("style") == "" {
			rows[i], tags[i] = rows[i][:last], rows[i][last].reading(l)
		}
		width = max(width, len(rows[i]))
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		for k, cell := range append(row, make([]node, width-len(row))...) {
			for _, rule := range []struct {
				side, sign  string
				edge, inner bool
			}{
				{"top", "▔", i == 0, i > 0 && nth("rowlines", i-1) != "none"}, {"bottom", "▁", i == len(rows)-1, false},
				{"left", "▏", k == 0, k > 0 && nth("columnlines", k-1) != "none"}, {"right", "▕", k == width-1, false},
			} {
				if rule.inner || rule.edge && strings.Contains(frame, rule.side) || strings.Contains(cell.get("style"), "border-"+rule.side) {
					lines[i] += rule.sign
				}
			}
			content := cell.reading(l)
			if side := cmp.Or(cell.get("columnalign"), nth("columnalign", k)); width > 1 && content != "" {
				content = "⟪" + strings.Replace(side, "none", "center", 1) + "⟫" + content
			}
			if lines[i] += content; k < width-1 {
				lines[i] += "⇥"
			}
		}
		lines[i] += tags[i]
	}
	return strings.Join(lines, "⏎")
}
