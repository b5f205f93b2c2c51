package wasm

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/testenv"
)

// The build reads nothing but this tree, so it works once the clone is gone.
func TestTheProgramCarriesItsSource(t *testing.T) {
	root := testenv.Root(t)
	t.Chdir(t.TempDir())
	source := must(sourceTree())
	for _, name := range []string{"go.mod", "go.sum", "engine/game/order.go", "plots/board.go"} {
		text := strings.ReplaceAll(string(must(os.ReadFile(filepath.Join(root, name)))), `"context"`, `"hackenbush/kernel/context"`)
		if string(source[name]) != text {
			t.Errorf("its %s differs from the checkout's; for go.mod and go.sum, run bindgen", name)
		}
	}
	needless := func(name string) bool {
		return strings.Contains(name, "_test.go") || strings.Contains(name, "/command/")
	}
	if names := slices.Sorted(maps.Keys(source)); slices.ContainsFunc(names, needless) {
		t.Errorf("it would be built again for a change to %s", names[slices.IndexFunc(names, needless)])
	}
}

func TestWithoutGoTheErrorSaysWhatToDo(t *testing.T) {
	for _, variable := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	if _, err := Load(t.Context(), t.Output()); err == nil || !strings.Contains(err.Error(), "install Go, or use a release archive") {
		t.Errorf("got %v", err)
	}
}
