package webpage

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/mathml"
)

func (c *composer) output(o ipynb.Output) string {
	switch o.Type {
	case ipynb.Stream:
		return preformatted(o.Name, AsOnTerminal(o.Text))
	case ipynb.Failure:
		return preformatted("error", AsOnTerminal(cmp.Or(strings.Join(o.Traceback, "\n"), o.Name+": "+o.Text)))
	}
	if markup, ok := o.Data[mime.HTML]; ok {
		return c.html(markup)
	}
	for _, mediaType := range []string{mime.SVG, mime.PNG, "image/jpeg", "image/gif", "image/webp"} {
		if content, ok := o.Data[mediaType]; ok {
			size := ""
			if width := ipynb.Get[int](o.Metadata, mediaType, "width"); width > 0 {
				size = fmt.Sprintf(` width="%d"`, width)
			}
			alt := cmp.Or(o.Data[mime.Text], c.doc.Words.Picture)
			return fmt.Sprintf(`<img alt="%s"%s src="%s">`, html.EscapeString(alt), size, html.EscapeString(storedImage(mediaType, content)))
		}
	}
	if source, ok := o.Data[mime.Markdown]; ok {
		return c.markdown(source, false)
	}
	if tex, ok := o.Data[mime.LaTeX]; ok {
		if formulas := mathml.Find(tex, false); formulas != nil {
			return c.typesetText(tex, formulas)
		}
		return c.typeset(mathml.Formula{TeX: tex, Display: true})
	}
	if script, ok := o.Data["application/javascript"]; ok {
		// Jupyter gives such a script its output's node, named element.
		return "<script>(function(element){\n" + scriptEnd.ReplaceAllString(script, `<\$1`) + "\n})(document.currentScript.parentNode)</script>"
	}
	return preformatted("", AsOnTerminal(cmp.Or(o.Data[mime.Text], o.Data["application/json"])))
}

var scriptEnd = regexp.MustCompile(`(?i)<(/script|!--)`)

func preformatted(class, text string) string {
	if text = strings.TrimRight(text, "\n"); text == "" {
		return ""
	}
	// HTML drops a line break that follows <pre>; this one spares the text's own.
	return fmt.Sprintf("<pre class=\"%s\">\n%s</pre>", html.EscapeString(cmp.Or(class, "text")), html.EscapeString(text))
}

var (
	colorCode   = regexp.MustCompile("\x1b\\[[0-9;?]*[a-zA-Z]")
	overwritten = regexp.MustCompile(`[^\n]*\r([^\r\n])`)
)

// AsOnTerminal drops colour codes, and text that a carriage return wrote over.
func AsOnTerminal(text string) string {
	text = overwritten.ReplaceAllString(colorCode.ReplaceAllString(text, ""), "$1")
	return strings.ReplaceAll(text, "\r", "")
}
