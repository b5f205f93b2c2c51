// Package lessons writes small notebooks for tests.
package lessons

import (
	"os"
	"strings"
	"testing"

	"hackenbush/kernel/internal/notebook/ipynb"
)

// Write saves a notebook of these cells. One that starts with # is Markdown, and "[tag]" before one tags it.
func Write(t testing.TB, path string, sources ...string) {
	t.Helper()
	nb := &ipynb.Notebook{}
	for _, source := range sources {
		cell := ipynb.Cell{Type: ipynb.Code, Source: source}
		if tag, rest, ok := strings.Cut(source, "]"); ok && tag[0] == '[' {
			cell.Source = rest
			cell = cell.WithTag(tag[1:])
		}
		if strings.HasPrefix(cell.Source, "#") {
			cell.Type = ipynb.Markdown
		}
		nb.Cells = append(nb.Cells, cell)
	}
	Save(t, path, nb)
}

// Save writes a notebook to a file.
func Save(t testing.TB, path string, nb *ipynb.Notebook) {
	t.Helper()
	content, err := nb.Encode()
	if err == nil {
		err = os.WriteFile(path, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Read returns the notebook in a file.
func Read(t testing.TB, path string) *ipynb.Notebook {
	t.Helper()
	nb, err := ipynb.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return nb
}
