// Package testenv finds what some tests need beyond Go: Jupyter, a browser or
// another program. A test that lacks one is skipped, or fails under CI=true.
package testenv

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing ends a test that cannot run here, giving the reason.
func Missing(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// Program returns the path of the first of these programs that is on the PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "needs %s on the PATH", strings.Join(names, " or "))
	return ""
}

// Python returns the path of a Python that can import all these modules.
func Python(t testing.TB, modules ...string) string {
	t.Helper()
	python := Program(t, "python3", "python")
	names := strings.Join(modules, ", ")
	if err := exec.Command(python, "-c", "import "+names).Run(); err != nil {
		Missing(t, "needs a Python with %s", names)
	}
	return python
}

// packageFolder is where the tests began: one may have changed folder since.
var packageFolder, _ = os.Getwd()

// Root returns the top folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	goMod, err := exec.Command("go", "-C", packageFolder, "env", "GOMOD").Output()
	if err != nil {
		t.Fatalf("go env GOMOD: %v", err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod)))
}

const borrowedCases = "values.jsonl"

// Cases decodes every row of a file in testdata/cases, of the kernel or of the
// engine. A file that holds only other projects' cases is not ours to ship, so it
// is read from a folder named shared beside the checkout; without it the test skips.
func Cases[Row any](t testing.TB, name string) []Row {
	t.Helper()
	root := Root(t)
	paths, _ := filepath.Glob(filepath.Join(root, "*", "testdata", "cases", name))
	data, err := os.ReadFile(append(paths, filepath.Join(root, "..", "shared", "cases", name))[0])
	if errors.Is(err, fs.ErrNotExist) && name == borrowedCases {
		t.Skipf("needs other projects' cases: %v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
	var rows []Row
	for line := range bytes.Lines(bytes.TrimSpace(data)) {
		rows = append(rows, *new(Row))
		if err := json.Unmarshal(line, &rows[len(rows)-1]); err != nil {
			t.Fatalf("%s, line %d: %v", name, len(rows), err)
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}
