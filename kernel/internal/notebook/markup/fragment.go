package markup

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hackenbush/kernel/internal/notebook/mathml"
)

// A fragment is one piece of HTML on its way into the page. Parsing it closes
// whatever it left open, so that it cannot swallow the cells after it.
type fragment struct {
	*Renderer
	markdown bool // it came from Markdown, where Jupyter runs no script
	prose    bool // it is a Markdown cell, which may give the page its title
	source   string
	formulas []mathml.Formula // that stand-ins in the HTML refer to
}

// HTML prepares an HTML output or raw cell.
func (r *Renderer) HTML(markup string) string {
	return (&fragment{Renderer: r}).finish(markup)
}

func (f *fragment) finish(markup string) string {
	root := newElement(atom.Div)
	nodes, err := html.ParseFragment(strings.NewReader(markup), root)
	if err != nil {
		f.warnf("HTML is shown as text: %v", err)
		return Preformatted("", markup)
	}
	for _, n := range nodes {
		root.AppendChild(n)
	}
	f.visitChildren(root, true)
	var out strings.Builder
	for n := range root.ChildNodes() {
		if err := html.Render(&out, n); err != nil {
			f.warnf("HTML is cut short: %v", err)
		}
	}
	return out.String()
}

func (f *fragment) visitChildren(parent *html.Node, typeset bool) {
	for _, n := range slices.Collect(parent.ChildNodes()) {
		switch n.Type {
		case html.TextNode:
			f.visitText(n, typeset)
		case html.CommentNode:
			parent.RemoveChild(n) // an author's notes are not for the reader
		case html.ElementNode:
			f.visitElement(n, typeset)
		}
	}
}

// punctuated matches a formula with its punctuation, which a browser would let fall onto the next line.
var punctuated = regexp.MustCompile(standIn.String() + `[.,:?!)]+`)

func (f *fragment) visitText(n *html.Node, typeset bool) {
	switch {
	case !typeset:
		n.Data = f.restore(n.Data)
	case f.markdown:
		text := punctuated.ReplaceAllString(html.EscapeString(n.Data), `<span class="unbroken">$0</span>`)
		n.Type, n.Data = html.RawNode, f.replaceStandIns(text, f.typeset)
	default:
		n.Type, n.Data = html.RawNode, f.typesetText(n.Data, mathml.Find(n.Data, false))
	}
}

func (f *fragment) replaceStandIns(text string, with func(mathml.Formula) string) string {
	return standIn.ReplaceAllStringFunc(text, func(match string) string {
		i, err := strconv.Atoi(strings.Trim(match, standInStart+standInEnd))
		if err != nil || i >= len(f.formulas) {
			return match
		}
		return with(f.formulas[i])
	})
}

// restore puts formulas back as they were typed.
func (f *fragment) restore(text string) string {
	return f.replaceStandIns(text, func(m mathml.Formula) string { return f.source[m.Start:m.End] })
}

var literal = strings.Fields("script style pre code textarea select title svg math noscript iframe xmp noembed noframes")

func (f *fragment) visitElement(n *html.Node, typeset bool) {
	if f.markdown {
		if n.DataAtom == atom.Script {
			n.Parent.RemoveChild(n)
			return
		}
		n.Attr = slices.DeleteFunc(n.Attr, runsScript)
		for i, a := range n.Attr {
			n.Attr[i].Val = f.restore(escapedStandIn.Replace(a.Val))
		}
	}
	class := attribute(n, "class")
	switch n.DataAtom {
	case atom.Img:
		f.inlineImage(n)
		if !f.markdown && n.Parent != nil && n.Parent.Parent == nil { // a picture that is a whole output
			for _, a := range legible(attribute(n, "src")) {
				setAttribute(n, a.Key, a.Val+attribute(n, a.Key))
			}
		}
	case atom.Plaintext: // it has no end tag, and would swallow the page
		n.DataAtom, n.Data = atom.Pre, "pre"
	case atom.A:
		f.relink(n)
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		f.noteHeading(n)
	case atom.P:
		if f.prose && f.Summary == "" && n.Parent.Parent == nil {
			f.Summary = f.plainText(n)
		}
	case atom.Code:
		if code := n.FirstChild; class == "language-go" && code != nil && code.Type == html.TextNode {
			code.Type, code.Data = html.RawNode, Highlight(code.Data)
		}
	case atom.Table:
		if f.markdown {
			scroller := newElement(atom.Div, html.Attribute{Key: "class", Val: "scroll"})
			n.Parent.InsertBefore(scroller, n)
			n.Parent.RemoveChild(n)
			scroller.AppendChild(n)
		}
	default:
		f.noteOutsideFile(n)
	}
	ignored := strings.Contains(class, "tex2jax_ignore") || strings.Contains(class, "mathjax_ignore")
	f.visitChildren(n, typeset && !ignored && !slices.Contains(literal, n.Data))
}

// Markdown percent-encodes the stand-ins that fall inside an address.
var escapedStandIn = strings.NewReplacer("%EF%B7%90", standInStart, "%EF%B7%91", standInEnd)

func runsScript(a html.Attribute) bool {
	return strings.HasPrefix(a.Key, "on") || strings.HasPrefix(strings.ToLower(strings.TrimSpace(a.Val)), "javascript:")
}

// noteHeading gives a heading the anchor that Jupyter would, so that links to it hold.
func (f *fragment) noteHeading(n *html.Node) {
	if !f.prose {
		return
	}
	title := f.plainText(n)
	if f.Title == "" {
		f.Title = title
	}
	if attribute(n, "id") != "" {
		return
	}
	anchor := strings.ReplaceAll(title, " ", "-")
	for i, first := 2, anchor; f.anchors[anchor]; i++ {
		anchor = fmt.Sprintf("%s-%d", first, i)
	}
	if f.anchors == nil {
		f.anchors = map[string]bool{}
	}
	f.anchors[anchor] = true
	setAttribute(n, "id", anchor)
}

func (f *fragment) plainText(n *html.Node) string {
	var text strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			text.WriteString(d.Data)
		}
	}
	return strings.Join(strings.Fields(f.replaceStandIns(text.String(), f.plainFormula)), " ")
}

func newElement(name atom.Atom, attributes ...html.Attribute) *html.Node {
	return &html.Node{Type: html.ElementNode, DataAtom: name, Data: name.String(), Attr: attributes}
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func setAttribute(n *html.Node, key, value string) {
	n.Attr = append(slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key }), html.Attribute{Key: key, Val: value})
}
