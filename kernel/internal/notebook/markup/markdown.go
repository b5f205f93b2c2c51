package markup

import (
	"bytes"
	"html"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	renderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"hackenbush/kernel/internal/notebook/mathml"
)

func newMarkdown() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(renderer.WithUnsafe()))
}

// Formulas sit out Markdown as numbers between two characters that Unicode
// reserves for such use. Otherwise their * _ \ would be read as Markdown, and
// the bar of {0|1} would part the columns of a table.
const standInStart, standInEnd = "\uFDD0", "\uFDD1"

var (
	standIn     = regexp.MustCompile(standInStart + `(\d+)` + standInEnd)
	quoteMarker = regexp.MustCompile(`\n[ \t]*(>[ \t]?)+`)
)

// markdown renders a cell's prose, or an output's if prose is false.
func (r *Renderer) markdown(source string, prose bool) string {
	source = strings.NewReplacer(standInStart, "", standInEnd, "").Replace(source)
	md := newMarkdown()
	withoutCode := blankOutCode(md, source)
	formulas := mathml.Find(withoutCode, true)
	if err := mathml.Missed(withoutCode, formulas); err != nil {
		r.warnf("a formula is shown as it was typed: %v", err)
	}
	var masked bytes.Buffer
	done := 0
	for i, f := range formulas {
		masked.WriteString(source[done:f.Start] + standInStart + strconv.Itoa(i) + standInEnd)
		done = f.End
		line := source[strings.LastIndexByte(source[:f.Start], '\n')+1:]
		if strings.HasPrefix(strings.TrimLeft(line, " "), ">") {
			formulas[i].TeX = quoteMarker.ReplaceAllString(f.TeX, "\n")
		}
	}
	masked.WriteString(source[done:])
	var rendered strings.Builder
	if err := md.Convert(masked.Bytes(), &rendered); err != nil {
		r.warnf("%v", err)
		return Preformatted("", source)
	}
	f := fragment{Renderer: r, markdown: true, prose: prose, source: source, formulas: formulas}
	return f.finish(rendered.String())
}

// blankOutCode replaces code by line breaks, which no formula spans.
func blankOutCode(md goldmark.Markdown, source string) string {
	blanked := []byte(source)
	blank := func(s text.Segment) {
		copy(blanked[s.Start:s.Stop], bytes.Repeat([]byte("\n"), s.Stop-s.Start))
	}
	_ = ast.Walk(md.Parser().Parse(text.NewReader([]byte(source))), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := node.(type) {
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			for i := range n.Lines().Len() {
				blank(n.Lines().At(i))
			}
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				blank(n.Segment)
			}
		}
		return ast.WalkContinue, nil
	})
	return string(blanked)
}

func (r *Renderer) typeset(f mathml.Formula) string {
	typeset, err := r.math.Typeset(f.TeX, f.Display)
	if err != nil {
		r.warnf("a formula is shown as it was typed: %v", err)
	}
	return typeset
}

// typesetText returns the HTML of a plain text with its formulas typeset.
func (r *Renderer) typesetText(text string, formulas []mathml.Formula) string {
	var out strings.Builder
	plain := func(s string) { out.WriteString(html.EscapeString(strings.ReplaceAll(s, `\$`, "$"))) }
	done := 0
	for _, f := range formulas {
		plain(text[done:f.Start])
		out.WriteString(r.typeset(f))
		done = f.End
	}
	plain(text[done:])
	return out.String()
}
