// Package cases gives the engine's tests inputs with known answers, one JSON
// object a line. Our own rows are in engine/testdata/cases. Rows whose source is
// another project are not ours to ship: they are read from a folder named
// shared beside the checkout, if there is one.
package cases

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

const ownSource = "the plain definition"

// Read decodes every row of one file, such as "figures.jsonl".
func Read[Row any](t testing.TB, name string) []Row {
	t.Helper()
	root := checkout(t)
	own, _ := lines(t, filepath.Join(root, "engine", "testdata", "cases", name))
	all := own
	// Only the files that mix several projects' rows name their sources.
	if len(own) == 0 || source(own[0]) != "" {
		shared, found := lines(t, filepath.Join(root, "..", "shared", "cases", name))
		if !found {
			skipBorrowed(t, name, len(own) > 0)
		}
		for _, line := range shared {
			if source(line) != ownSource {
				all = append(all, line)
			}
		}
	}
	if len(all) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	rows := make([]Row, len(all))
	for i, line := range all {
		if err := json.Unmarshal(line, &rows[i]); err != nil {
			t.Fatalf("%s, row %d: %v", name, i+1, err)
		}
	}
	return rows
}

// skipBorrowed ends a test that has nothing else to check, and otherwise records a skipped subtest.
func skipBorrowed(t testing.TB, name string, hasOwn bool) {
	const reason = "needs other projects' cases, in ../shared/cases/"
	if !hasOwn {
		t.Skip(reason + name)
	}
	if test, ok := t.(*testing.T); ok {
		test.Run("other projects' rows", func(t *testing.T) { t.Skip(reason + name) })
	}
}

func source(line []byte) string {
	var row struct{ Source string }
	_ = json.Unmarshal(line, &row) // Read reports a broken row
	return row.Source
}

func lines(t testing.TB, path string) (all [][]byte, found bool) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Split(bytes.TrimSpace(data), []byte("\n")), true
}

func checkout(t testing.TB) string {
	for root := "."; ; root = filepath.Join(root, "..") {
		if _, err := os.Stat(root); err != nil {
			t.Fatal(err)
		}
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			return root
		}
	}
}
