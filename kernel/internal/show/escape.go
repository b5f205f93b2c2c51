package show

import (
	"html"
	"strings"
)

// JupyterLab typesets what stands between dollar signs, or \( and \), in one
// run of text. An element of its own ends the run.
var notMathematics = strings.NewReplacer("$", "<span>$</span>", `\`, `<span>\</span>`)

// Escape makes text safe between HTML tags. For an attribute use html.EscapeString.
func Escape(text string) string { return notMathematics.Replace(html.EscapeString(text)) }
