package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// loader type-checks declarations from source. Unlike go/packages it compiles
// nothing and shares parsed files between platforms, which takes seconds where
// six builds of the standard library would take minutes.
type loader struct {
	root   string
	fset   *token.FileSet
	parsed map[string]*ast.File
}

// loaded is a checked package with its files, by path.
type loaded struct {
	*types.Package
	files map[string]*ast.File
}

// listed is what go list says of a package.
type listed struct {
	ImportPath, Dir, Name string
	GoFiles               []string
	ImportMap             map[string]string
	DepOnly               bool
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func newLoader(root string) *loader {
	return &loader{root, token.NewFileSet(), map[string]*ast.File{}}
}

func moduleRoot() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOMOD: %w", err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod))), nil
}

// load returns the public packages that match the patterns, in order of path.
func (l *loader) load(platform string, patterns []string) ([]loaded, error) {
	system, processor, _ := strings.Cut(platform, "/")
	list := exec.Command("go", append([]string{"list", "-e", "-deps", "-json=ImportPath,Dir,Name,GoFiles,ImportMap,DepOnly"}, patterns...)...)
	list.Dir, list.Stderr = l.root, os.Stderr
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0", "GOEXPERIMENT=", "GOFLAGS=-tags=", "GOWORK=off")
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	var wanted []loaded
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var entry listed
		if err := decoder.Decode(&entry); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		if entry.ImportPath == "unsafe" || len(entry.GoFiles) == 0 {
			continue
		}
		pkg, err := l.check(entry, checked, types.SizesFor("gc", processor))
		if err != nil {
			return nil, err
		}
		checked[entry.ImportPath] = pkg.Package
		if !entry.DepOnly && entry.Name != "main" && isPublic(entry.ImportPath) {
			wanted = append(wanted, pkg)
		}
	}
	slices.SortFunc(wanted, func(a, b loaded) int { return cmp.Compare(a.Path(), b.Path()) })
	return wanted, nil
}

func (l *loader) check(entry listed, checked map[string]*types.Package, sizes types.Sizes) (loaded, error) {
	pkg := loaded{files: map[string]*ast.File{}}
	var files []*ast.File
	for _, name := range entry.GoFiles {
		path := filepath.Join(entry.Dir, name)
		if l.parsed[path] == nil {
			file, err := parser.ParseFile(l.fset, path, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				return pkg, err
			}
			l.parsed[path] = file
		}
		pkg.files[path], files = l.parsed[path], append(files, l.parsed[path])
	}
	config := types.Config{IgnoreFuncBodies: true, Sizes: sizes, Importer: importerFunc(func(path string) (*types.Package, error) {
		if imported := checked[cmp.Or(entry.ImportMap[path], path)]; imported != nil {
			return imported, nil
		}
		return nil, fmt.Errorf("go list did not find %s", path)
	})}
	var err error
	pkg.Package, err = config.Check(entry.ImportPath, l.fset, files, nil)
	return pkg, err
}
