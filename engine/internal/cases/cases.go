// Package cases gives the engine's tests the inputs with known answers that
// are kept in a folder named shared, beside the checkout.
package cases

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Read decodes every row of one file, such as "figures.jsonl". Without the
// file it skips the test, or fails it under CI=true.
func Read[Row any](t testing.TB, name string) []Row {
	t.Helper()
	file, err := open(name)
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skipf("the shared cases are missing: %v", err)
	}
	defer file.Close() //nolint:errcheck // only read
	var rows []Row
	for decoder := json.NewDecoder(file); decoder.More(); {
		var row Row
		if err := decoder.Decode(&row); err != nil {
			t.Fatalf("%s, row %d: %v", name, len(rows)+1, err)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

func open(name string) (*os.File, error) {
	for root := "."; ; root = filepath.Join(root, "..") {
		if _, err := os.Stat(root); err != nil {
			return nil, err
		}
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			return os.Open(filepath.Join(root, "..", "shared", "cases", name))
		}
	}
}
