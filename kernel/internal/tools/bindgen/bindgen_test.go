package main

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/testenv"
)

// boundRelease is the oldest Go that builds the project. Tables from a later one would name what it lacks.
const boundRelease = "go1.26"

func TestBindingsAreFresh(t *testing.T) {
	if testing.Short() {
		t.Skip("reads the standard library for six platforms")
	}
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		t.Run(name, func(t *testing.T) {
			if name == "std" && !strings.HasPrefix(runtime.Version(), boundRelease) {
				testenv.Missing(t, "needs %s, whose standard library is the one bound", boundRelease)
			}
			changes, err := staleFiles(name)
			if err != nil {
				t.Fatal(err)
			}
			if len(changes) > 0 {
				t.Errorf("these are stale:\n\t%s\nrun\n\tgo run ./kernel/internal/tools/bindgen %s", strings.Join(slices.Sorted(maps.Keys(changes)), "\n\t"), name)
			}
		})
	}
}
