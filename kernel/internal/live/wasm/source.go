package wasm

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	_ "unsafe" // for go:linkname

	_ "hackenbush/engine" // for its source
	"hackenbush/kernel/internal"
	_ "hackenbush/plots" // for its source
)

// The program carries its own source, because the clone that it was installed from may be
// gone. A package can embed only what lies beneath it, so the source comes in pieces.
var (
	//go:linkname engineSource hackenbush/engine.source
	engineSource embed.FS
	//go:linkname plotsSource hackenbush/plots.source
	plotsSource embed.FS
	//go:embed go.mod.gen.txt
	goMod []byte
	//go:embed go.sum.gen.txt
	goSum []byte
)

const (
	module     = "hackenbush/"
	mainFolder = "kernel/internal/live/wasm/kernel"
	// The stand-in for package context is built in a folder that the engine may import.
	contextFolder, contextBuiltIn = "kernel/internal/live/wasm/context", "kernel/context"
)

// A tree holds the files of a module, by their paths from its root.
type tree map[string][]byte

// sourceTree returns what the browser's kernel is built from, and no more, so that other changes do not rebuild it.
func sourceTree() (tree, error) {
	t := tree{"go.mod": goMod, "go.sum": goSum}
	seen := map[string]bool{}
	for queue := []string{mainFolder, contextFolder}; len(queue) > 0; queue = queue[1:] {
		if folder := queue[0]; !seen[folder] {
			seen[folder] = true
			imported, err := t.addPackage(folder)
			if err != nil {
				return nil, err
			}
			queue = append(queue, imported...)
		}
	}
	return t, nil
}

func embedded(folder string) (fs.FS, error) {
	for top, source := range map[string]fs.FS{"engine": engineSource, "plots": plotsSource, "kernel/internal": internal.Source} {
		if rest, ok := strings.CutPrefix(folder, top); ok {
			return fs.Sub(source, path.Join(".", rest))
		}
	}
	return nil, fmt.Errorf("the program does not carry the source of %s", folder)
}

// addPackage adds a package and the files that it may embed, and returns the project's folders that it imports.
func (t tree) addPackage(folder string) (imported []string, err error) {
	source, err := embedded(folder)
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." || strings.HasSuffix(name, "_test.go") {
			return err
		}
		if entry.IsDir() {
			if code, _ := fs.Glob(source, name+"/*.go"); code != nil || entry.Name() == "testdata" {
				return fs.SkipDir
			}
			return nil
		}
		content, err := fs.ReadFile(source, name)
		if err == nil && path.Ext(name) == ".go" {
			var paths []string
			content, paths, err = forBrowser(folder, content)
			imported = append(imported, paths...)
		}
		t[path.Join(strings.Replace(folder, contextFolder, contextBuiltIn, 1), name)] = content
		return err
	})
	return imported, err
}

// forBrowser makes a file import the stand-in for package context, and returns the project's folders that it imports.
func forBrowser(folder string, code []byte) (_ []byte, imported []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), folder, code, parser.ImportsOnly)
	if err != nil {
		return nil, nil, err
	}
	for _, spec := range slices.Backward(file.Imports) {
		importPath, _ := strconv.Unquote(spec.Path.Value) // the parser has seen that it is a string
		if own, ok := strings.CutPrefix(importPath, module); ok {
			imported = append(imported, own)
		} else if importPath == "context" && folder != contextFolder {
			start, end := spec.Path.Pos()-file.FileStart, spec.Path.End()-file.FileStart
			code = slices.Concat(code[:start], []byte(strconv.Quote(module+contextBuiltIn)), code[end:])
		}
	}
	return code, imported, nil
}

// fingerprint identifies the files, with whatever else decides what is built from them.
func (t tree) fingerprint(settings ...string) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q", settings)
	for _, name := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(sum, "%q %d\n%s", name, len(t[name]), t[name])
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func (t tree) write(root string) error {
	for name, content := range t {
		file := filepath.Join(root, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// recipe returns the code that makes the module from its source, since a change there must rebuild it too.
func recipe() string {
	var code []byte
	for _, name := range []string{"build.go", "fonts.go", "relink/relink.go", "relink/binary.go"} {
		text, _ := internal.Source.ReadFile("live/wasm/" + name) // it is embedded
		code = append(code, text...)
	}
	return string(code)
}
