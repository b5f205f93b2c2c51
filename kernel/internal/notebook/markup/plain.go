package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hackenbush/kernel/internal/notebook/mathml"
)

// needsLayout matches the marks over and round a formula, and the stacks, that one line cannot hold.
var needsLayout = regexp.MustCompile(`<mover|linethickness="0"|style="(border|background)`)

// plainFormula returns a formula as one line of text, for a title or an index.
func (r *Renderer) plainFormula(f mathml.Formula) string {
	typeset, err := r.math.Typeset(f.TeX, false)
	if err != nil || needsLayout.MatchString(typeset) {
		return f.TeX
	}
	nodes, err := html.ParseFragment(strings.NewReader(typeset), newElement(atom.Div))
	if err != nil || len(nodes) == 0 {
		return f.TeX
	}
	return linear(nodes[0])
}

// linear writes MathML on one line, with brackets where the layout did the grouping.
func linear(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var parts []string
	for child := range n.ChildNodes() {
		parts = append(parts, linear(child))
	}
	whole := strings.Join(parts, "")
	parts = append(parts, "", "", "")
	switch n.Data {
	case "annotation", "mphantom":
		return ""
	case "mspace":
		if width := attribute(n, "width"); width != "" && !strings.HasPrefix(width, "0.1") {
			return " "
		}
	case "mfrac":
		if n.PrevSibling != nil && n.PrevSibling.Data == "mn" && strings.Trim(whole, "0123456789") == "" {
			return " " + parts[0] + "/" + parts[1] // a mixed number
		}
		// 1/2 before x, or after 1, would read as another number.
		if touches(n.PrevSibling) || touches(n.NextSibling) || n.Parent != nil && strings.HasPrefix(n.Parent.Data, "msu") && n.PrevSibling == nil {
			return "(" + grouped(parts[0]) + "/" + grouped(parts[1]) + ")"
		}
		return grouped(parts[0]) + "/" + grouped(parts[1])
	case "msup":
		return parts[0] + superscript(parts[1])
	case "msub", "munder":
		return parts[0] + subscript(parts[1])
	case "msubsup", "munderover":
		return parts[0] + subscript(parts[1]) + superscript(parts[2])
	case "msqrt":
		return "√" + grouped(whole)
	case "mroot":
		return superscript(parts[1]) + "√" + grouped(parts[0])
	case "mtr", "mtd":
		return whole + " "
	}
	return whole
}

func touches(n *html.Node) bool { return n != nil && n.Data != "mo" && n.Data != "mspace" }

var oneTerm = regexp.MustCompile(`^([\d.]+|\PN)[\p{No}\p{Lm}⁺⁻₊₋′]*$`)

func grouped(text string) string {
	if oneTerm.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

func superscript(text string) string {
	return script(text, "^", "0123456789+−ijkmnxLR′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏᵐⁿˣᴸᴿ′")
}

func subscript(text string) string {
	return script(text, "_", "0123456789+−ijkmnx", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙₓ")
}

// script uses Unicode's small characters if there is one for each, and otherwise a sign.
func script(text, sign, usual, small string) string {
	var written []rune
	for _, c := range text {
		i := slices.Index([]rune(usual), c)
		if i < 0 {
			return sign + grouped(text)
		}
		written = append(written, []rune(small)[i])
	}
	return string(written)
}
