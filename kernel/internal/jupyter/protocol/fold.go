package protocol

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"maps"
	"regexp"
	"slices"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

// JupyterLab opens a collapsed output whenever its cell runs, so Run All would
// show every answer. But it sends the cell's metadata with the request, and the
// kernel can fold the output itself.
var spoilerTag = regexp.MustCompile(`(?i)^\s*(reveal|solution)([\s_:#.-]*\d.*|[\s_:-]+[a-z])?\s*$`)

// folding returns what to do to each output of a request before it is shown.
func (s *Server) folding(m *request) func(mime.Bundle) mime.Bundle {
	var cell struct{ Tags []string }
	_ = json.Unmarshal(m.Metadata, &cell) // tags of another shape are not ours
	folder, folds := s.kernel.(jupyter.Folder)
	if !folds || !slices.ContainsFunc(cell.Tags, spoilerTag.MatchString) {
		return nil
	}
	return func(b mime.Bundle) mime.Bundle { return folded(b, folder.FoldLabel()) }
}

// folded puts the richest form of an output behind a click, as HTML, which front ends prefer to the rest.
func folded(b mime.Bundle, label string) mime.Bundle {
	image := func(mediaType string) string {
		return `<img alt="` + html.EscapeString(b[mime.Text]) + `" src="data:` + mediaType + `;base64,` +
			base64.StdEncoding.EncodeToString([]byte(b[mediaType])) + `">`
	}
	var inside string
	switch {
	case b[mime.HTML] != "":
		inside = b[mime.HTML]
	case b[mime.LaTeX] != "":
		inside = "<p>" + html.EscapeString(b[mime.LaTeX]) + "</p>"
	case b[mime.SVG] != "":
		inside = image(mime.SVG)
	case b[mime.PNG] != "":
		inside = image(mime.PNG)
	case b[mime.Text] != "":
		inside = "<pre>" + html.EscapeString(b[mime.Text]) + "</pre>"
	default: // such as a progress line that has been wiped
		return b
	}
	b = maps.Clone(b)
	b[mime.HTML] = `<details><summary style="cursor:pointer;display:list-item">` + html.EscapeString(label) + `</summary>` + inside + `</details>`
	return b
}
