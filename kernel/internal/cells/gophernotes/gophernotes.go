//go:build !js

// Package gophernotes offers cells the packages in gophernotes' registry, which
// is how programs add their own. Nothing else imports gophernotes or gomacro.
package gophernotes

import (
	"go/types"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/cosmos72/gomacro/base/untyped"
	"github.com/gopherdata/gophernotes/imports"

	"hackenbush/kernel/internal/cells/registry"
)

// withheld are the beginnings of paths whose tables come with gophernotes'
// registry, but are years old or reach beneath the interpreter.
var withheld = strings.Fields(`C/ unsafe/ syscall/ plugin/ runtime/ debug/ testing/ go/ net/ log/ crypto/ time/ embed/ expvar/
	github.com/cosmos72/ github.com/mattn/go-runewidth/ github.com/peterh/liner/ github.com/imkira/ golang.org/x/sys/
	golang.org/x/tools/go/gcexportdata/ golang.org/x/tools/go/packages/`)

func init() {
	maps.DeleteFunc(imports.Packages, func(path string, _ imports.Package) bool {
		return slices.ContainsFunc(withheld, func(prefix string) bool { return strings.HasPrefix(path+"/", prefix) })
	})
	registry.AddSource(source{})
	// The registry links net/http/pprof and expvar, whose pages a cell's server must not offer unasked.
	http.DefaultServeMux = http.NewServeMux()
}

// source reads the registry at each use, since a program fills it in main.
type source struct{}

func (source) Paths() []string { return slices.Collect(maps.Keys(imports.Packages)) }

var untypedKinds = map[untyped.Kind]types.BasicKind{
	untyped.Bool: types.UntypedBool, untyped.Int: types.UntypedInt, untyped.Rune: types.UntypedRune,
	untyped.Float: types.UntypedFloat, untyped.Complex: types.UntypedComplex, untyped.String: types.UntypedString,
}

func (source) Table(path string) (registry.Table, bool) {
	pkg, ok := imports.Packages[path]
	table := registry.Table{Name: pkg.Name, Binds: pkg.Binds, Types: pkg.Types, Untyped: map[string]registry.Untyped{}}
	for name, text := range pkg.Untypeds {
		if text != "" {
			kind, value := untyped.Unmarshal(text)
			table.Untyped[name] = registry.Untyped{Kind: untypedKinds[kind], Value: value}
		}
	}
	return table, ok
}
