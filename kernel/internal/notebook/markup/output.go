package markup

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/mathml"
	"hackenbush/kernel/internal/show/messages"
)

// Output returns the richest form of an output that a page can show, or "" for a blank one.
func (r *Renderer) Output(o ipynb.Output) string {
	switch o.Type {
	case ipynb.Stream:
		return Preformatted(o.Name, AsOnTerminal(o.Text))
	case ipynb.Failure:
		return Preformatted("error", AsOnTerminal(cmp.Or(strings.Join(o.Traceback, "\n"), o.Name+": "+o.Text)))
	}
	if markup, ok := o.Data[mime.HTML]; ok {
		return r.HTML(markup)
	}
	for _, mediaType := range []string{mime.SVG, mime.PNG, "image/jpeg", "image/gif", "image/webp"} {
		if content, ok := o.Data[mediaType]; ok {
			uri, size := storedImage(mediaType, content), ""
			for _, a := range legible(uri) {
				size += fmt.Sprintf(` %s="%s"`, a.Key, a.Val)
			}
			if width := ipynb.Get[int](o.Metadata, mediaType, "width"); width > 0 {
				size += fmt.Sprintf(` width="%d"`, width)
			}
			alt := cmp.Or(o.Data[mime.Text], r.Language.Say(messages.Picture))
			return fmt.Sprintf(`<img alt="%s"%s src="%s">`, html.EscapeString(alt), size, html.EscapeString(uri))
		}
	}
	if source, ok := o.Data[mime.Markdown]; ok {
		return r.markdown(source, false)
	}
	if tex, ok := o.Data[mime.LaTeX]; ok {
		if formulas := mathml.Find(tex, false); formulas != nil {
			return r.typesetText(tex, formulas)
		}
		return r.typeset(mathml.Formula{TeX: tex, Display: true})
	}
	if script, ok := o.Data["application/javascript"]; ok {
		// Jupyter gives such a script its output's node, named element.
		return "<script>(function(element){\n" + scriptEnd.ReplaceAllString(script, `<\$1`) + "\n})(document.currentScript.parentNode)</script>"
	}
	return Preformatted("", AsOnTerminal(cmp.Or(o.Data[mime.Text], o.Data["application/json"])))
}

var scriptEnd = regexp.MustCompile(`(?i)<(/script|!--)`)

// Preformatted returns text as a pre element of a class, or "" for no text.
func Preformatted(class, text string) string {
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
