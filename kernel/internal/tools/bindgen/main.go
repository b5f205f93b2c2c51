// Bindgen writes the files, named *.gen.*, through which cells reach compiled
// packages. Run it anywhere in the module:
//
//	go run ./kernel/internal/tools/bindgen [std] [plot] [project] [module]
//
// With no argument it writes every set. It reads source and compiles
// nothing, so it works when the old files no longer build, and it writes the
// same bytes on every machine with the same minor release of Go.
package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(sets))
	}
	for _, name := range names {
		if err := update(name); err != nil {
			fmt.Fprintln(os.Stderr, "bindgen:", err)
			os.Exit(1)
		}
	}
}

func update(name string) error {
	changes, err := staleFiles(name)
	if err != nil {
		return err
	}
	for path, content := range changes {
		if content == nil {
			err = os.Remove(path)
		} else {
			err = os.WriteFile(path, content, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// staleFiles returns the right content of each file of a set that lacks it.
// The content is nil for a file that should not exist.
func staleFiles(name string) (map[string][]byte, error) {
	set, ok := sets[name]
	if !ok {
		return nil, fmt.Errorf("no set is called %q", name)
	}
	root, err := moduleRoot()
	if err != nil {
		return nil, err
	}
	files, err := set.generate(root)
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(root, filepath.FromSlash(set.folder))
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	changes := map[string][]byte{}
	for _, entry := range entries {
		if owned, _ := filepath.Match(set.prefix+"*.gen.*", entry.Name()); owned && files[entry.Name()] == nil {
			changes[filepath.Join(folder, entry.Name())] = nil
		}
	}
	for file, content := range files {
		path := filepath.Join(folder, file)
		if old, err := os.ReadFile(path); err != nil || !bytes.Equal(unixLines(old), content) {
			changes[path] = content
		}
	}
	return changes, nil
}

// unixLines undoes what Git may do to a checkout on Windows.
func unixLines(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }
