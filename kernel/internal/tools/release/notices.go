package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents|authors|ofl)([-._][\w.-]*)?$`)

const noticesPreface = `This program includes the Go standard library and the modules below, unchanged.
Each is under the terms that follow its name. The source of each can be had with
"go mod download MODULE@VERSION".

This software is based in part on the work of the FreeType Team (www.freetype.org),
through Freetype-Go, which is used under the FreeType License.
`

var freeTypeLicense = filepath.Join("licenses", "ftl.txt")

// A module is a dependency, with the folders of those of its packages that are linked.
type module struct {
	root    string
	folders []string
}

// notices gathers the licences of all that is linked into the program. It fails
// for a module that has none.
func (t toolchain) notices() ([]byte, error) {
	modules, err := t.modules()
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString(noticesPreface)
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		m := modules[name]
		paths := m.noticeFiles()
		if len(paths) == 0 {
			return nil, fmt.Errorf("found no licence for %s in %s", name, m.root)
		}
		for _, path := range paths {
			content, err := os.ReadFile(filepath.Join(m.root, path))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s\n%s: %s\n%[1]s\n\n%[4]s\n", strings.Repeat("=", 78), name, filepath.ToSlash(path), asUTF8(bytes.TrimRight(content, "\r\n")))
		}
	}
	return text.Bytes(), nil
}

func (t toolchain) modules() (map[string]*module, error) {
	const line = "{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := t.run("list", "-deps", "-f", line, mainPackage)
	if err != nil {
		return nil, err
	}
	goEnv, err := t.run("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(goEnv, "\n")
	modules := map[string]*module{"Go " + strings.TrimPrefix(goVersion, "go"): {root: goRoot}}
	for line := range strings.SplitSeq(packages, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			if modules[fields[0]] == nil {
				modules[fields[0]] = &module{root: fields[1]}
			}
			modules[fields[0]].folders = append(modules[fields[0]].folders, fields[2])
		}
	}
	return modules, nil
}

// noticeFiles looks from each package up to the module's root, where fonts and
// borrowed code keep licences of their own. The paths are relative to the root.
func (m *module) noticeFiles() []string {
	found := map[string]bool{}
	for _, folder := range append(m.folders, m.root) {
		for ; strings.HasPrefix(folder, m.root); folder = filepath.Dir(folder) {
			relative, _ := filepath.Rel(m.root, folder)
			entries, _ := os.ReadDir(folder) // if unreadable, it has no licence to give
			for _, entry := range entries {
				if !entry.IsDir() && noticeName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
					found[filepath.Join(relative, entry.Name())] = true
				}
			}
		}
	}
	// Freetype-Go's LICENSE only names the terms, whose text lies here.
	if _, err := os.Stat(filepath.Join(m.root, freeTypeLicense)); err == nil {
		found[freeTypeLicense] = true
	}
	return slices.Sorted(maps.Keys(found))
}

// asUTF8 converts a licence that is in Latin-1, as FreeType's is.
func asUTF8(text []byte) []byte {
	if !utf8.Valid(text) {
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a character
	}
	return text
}
