// Package registry is where generated bindings announce themselves. Their
// reflect tables go into gophernotes' imports.Packages; what that registry has
// no room for is kept here. Everything is written during initialization only.
package registry

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gopherdata/gophernotes/imports"
)

// Binding makes one compiled package importable by cells.
type Binding struct {
	Path, Name string
	// API is Go source that declares the package's names, without bodies.
	API string
	// Generic holds source files that are interpreted as part of the package.
	Generic []string
	// Hidden names serve those files and are kept from users.
	Hidden []string
	// Binds has the functions, the variables and the constants that differ between platforms.
	Binds map[string]reflect.Value
	Types map[string]reflect.Type
	// Proxies are structs that embed a shape.Box and forward an interface's methods to it.
	Proxies []reflect.Type
}

// Overlay is hand-written source for a package's generic declarations, which
// reflection cannot reach. It replaces the declarations of the same names.
type Overlay struct {
	Source string
	// Helpers implement the functions that Source declares without a body.
	Helpers map[string]any
}

var (
	bindings = map[string]Binding{}
	overlays = map[string]Overlay{}
	proxies  []reflect.Type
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
}

// Register adds a package, in place of any older table for its path.
func Register(b Binding) {
	bindings[b.Path], proxies = b, append(proxies, b.Proxies...)
	table := imports.Package{Name: b.Name, Binds: b.Binds, Types: b.Types}
	table.LazyInit(b.Path)
	imports.Packages[b.Path] = table
}

// Lay puts an overlay on the package at path.
func Lay(path string, o Overlay) { overlays[path] = o }

// BindingOf returns what was registered for path.
func BindingOf(path string) (Binding, bool) {
	b, ok := bindings[path]
	return b, ok
}

// OverlayOf returns the overlay for path, which is empty if there is none.
func OverlayOf(path string) Overlay { return overlays[path] }

// AddProxy adds a proxy that is written by hand.
func AddProxy(proxy reflect.Type) { proxies = append(proxies, proxy) }

// Proxies returns the proxies of every package.
func Proxies() []reflect.Type { return proxies }
