package main

import (
	"cmp"
	"go/ast"
	"maps"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/syntax"
)

const hiddenMark = "//cells:hidden"

// comments holds what doc comments say, by name, "Type.Member", or "" for the package.
type comments struct {
	text   map[string]string // as comment lines
	hidden map[string]bool
}

func readComments(files map[string]*ast.File, keepText bool) comments {
	c := comments{map[string]string{}, map[string]bool{}}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		for key, doc := range syntax.Docs(files[path]) {
			c.hidden[key] = slices.ContainsFunc(doc.List, func(line *ast.Comment) bool { return strings.TrimSpace(line.Text) == hiddenMark })
			if !keepText {
				continue
			}
			var text strings.Builder
			for line := range strings.Lines(doc.Text()) {
				if !strings.HasPrefix(line, "\t") {
					line = " " + line
				}
				text.WriteString("//" + line)
			}
			c.text[key] = cmp.Or(c.text[key], text.String())
		}
	}
	return c
}
