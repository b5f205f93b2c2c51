package protocol

import (
	"encoding/json"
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
	return func(b mime.Bundle) mime.Bundle { return b.Folded(folder.FoldLabel()) }
}
