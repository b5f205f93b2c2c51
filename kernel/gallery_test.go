package kernel_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/testing/testenv"
)

var exhibit = regexp.MustCompile("```go cell\n([^`]*)\n```\n!\\[.*\\]\\((gallery/.*)\\)")

// TestGallery runs the cells of docs/gallery.md, and compares what each shows with the picture under it.
func TestGallery(t *testing.T) {
	t.Parallel()
	docs := workplace{folder: filepath.Join(testenv.Root(t), "docs")}
	page := strings.ReplaceAll(string(docs.read(t, "gallery.md")), "\r\n", "\n")
	exhibits := exhibit.FindAllStringSubmatch(page, -1)
	nb := &ipynb.Notebook{}
	for _, e := range exhibits {
		nb.Cells = append(nb.Cells, ipynb.Cell{Type: ipynb.Code, Source: e[1]})
	}
	content, err := nb.Encode()
	check(t, err)
	w := newWorkplace(t)
	w.write(t, "gallery.ipynb", content)
	w.run(t, binary(t), "run", "gallery.ipynb", "-o", "gallery.ipynb")
	for i, cell := range w.notebook(t, "gallery.ipynb").Cells {
		name, shown := exhibits[i][2], ""
		for _, output := range cell.Outputs {
			shown += output.Data[mime.SVG]
		}
		switch {
		case shown == "":
			t.Errorf("the cell for %s shows no picture", name)
		case *update:
			docs.write(t, name, []byte(shown))
		case strings.TrimSpace(shown) != strings.TrimSpace(string(docs.read(t, name))):
			t.Errorf("%s is stale; redraw it with\n\tgo test ./kernel -run TestGallery -update", name)
		}
	}
	files, err := os.ReadDir(docs.path("gallery"))
	check(t, err)
	if cells := strings.Count(page, "```go cell"); cells != len(exhibits) || cells != len(files) {
		t.Errorf("the gallery has %d cells, %d of them over a picture, and %d files", cells, len(exhibits), len(files))
	}
}
