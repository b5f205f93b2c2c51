package mime

import (
	"encoding/base64"
	"html"
	"maps"
	"strings"
)

const foldStart = `<details class="held-back"><summary style="cursor:pointer;display:list-item">`

// Folded puts the richest form of an output behind a click, as HTML, which front ends prefer to the rest.
func (b Bundle) Folded(label string) Bundle {
	image := func(mediaType string) string {
		return `<img alt="` + html.EscapeString(b[Text]) + `" src="data:` + mediaType + `;base64,` +
			base64.StdEncoding.EncodeToString([]byte(b[mediaType])) + `">`
	}
	var inside string
	switch {
	case strings.HasPrefix(b[HTML], foldStart):
		return b
	case b[HTML] != "":
		inside = b[HTML]
	case b[LaTeX] != "":
		inside = "<p>" + html.EscapeString(b[LaTeX]) + "</p>"
	case b[SVG] != "":
		inside = image(SVG)
	case b[PNG] != "":
		inside = image(PNG)
	case b[Text] != "":
		inside = "<pre>" + html.EscapeString(b[Text]) + "</pre>"
	default: // such as a progress line that has been wiped
		return b
	}
	b = maps.Clone(b)
	b[HTML] = foldStart + html.EscapeString(label) + `</summary>` + inside + `</details>`
	return b
}
