// Package registry is where compiled packages announce themselves to cells.
// Everything is written during initialization only.
package registry

import (
	"go/constant"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"sync"
)

// Binding makes one compiled package importable by cells.
type Binding struct {
	Path, Name string
	// API is Go source that declares the package's names, without bodies.
	API string
	// Generic holds source files that are interpreted as part of the package.
	Generic []string
	// Hidden names serve those files and are kept from users.
	Hidden  []string
	Members []Member
	// Proxies are structs that embed a celltype.ProxyBase and forward an interface's methods to it.
	Proxies []reflect.Type
}

// A Member is a name of a package. The linker lays lists of them out, so they cost nothing at start-up.
type Member struct {
	Name string
	// Value is a function, a pointer to a variable, a nil pointer to a type,
	// or a constant that differs between platforms.
	Value any
}

// A Table holds a package's names as reflection sees them.
type Table struct {
	Name string
	// Binds has the functions, the variables and the constants.
	Binds   map[string]reflect.Value
	Types   map[string]reflect.Type
	Untyped map[string]Untyped
}

// Untyped is the exact value of an untyped constant.
type Untyped struct {
	Kind  types.BasicKind
	Value constant.Value
}

// A Source offers packages that have a table and no binding.
type Source interface {
	Paths() []string
	Table(path string) (Table, bool)
}

// Overlay is hand-written source for a package's generic declarations, which
// reflection cannot reach. It replaces the declarations of the same names.
type Overlay struct {
	Source string
	// Helpers implement the functions that Source declares without a body.
	Helpers map[string]any
}

type registered struct {
	Binding
	table func() Table
}

var (
	bindings = map[string]registered{}
	sources  []Source
	aliases  = map[string]string{}
	omitted  []string
	overlays = map[string]Overlay{}
	adapters = map[string]Adapter{}
	proxies  []reflect.Type
)

// Register adds a package. Its table is made when a cell first needs it.
func Register(b Binding) {
	bindings[b.Path], proxies = registered{b, sync.OnceValue(b.tabulate)}, append(proxies, b.Proxies...)
}

func (b Binding) tabulate() Table {
	table := Table{Name: b.Name, Binds: map[string]reflect.Value{}, Types: map[string]reflect.Type{}}
	for _, member := range b.Members {
		switch value := reflect.ValueOf(member.Value); {
		case value.Kind() != reflect.Pointer:
			table.Binds[member.Name] = value
		case value.IsNil():
			table.Types[member.Name] = value.Type().Elem()
		default:
			table.Binds[member.Name] = value.Elem()
		}
	}
	return table
}

// AddSource adds packages, which give way to registered ones of the same path.
func AddSource(s Source) { sources = append(sources, s) }

// Alias keeps an import path working after its package has moved.
func Alias(former, path string) { aliases[former] = path }

// Resolve returns the path that an import path stands for.
func Resolve(path string) string {
	if moved, ok := aliases[path]; ok {
		return moved
	}
	return path
}

// Omit names packages that other builds have, and this one leaves out to stay small.
func Omit(paths ...string) { omitted = append(omitted, paths...) }

// Omitted reports whether this build leaves a package out.
func Omitted(path string) bool { return slices.Contains(omitted, path) }

// Paths returns what cells can import, in order.
func Paths() []string {
	paths := slices.Collect(maps.Keys(bindings))
	for _, source := range sources {
		paths = append(paths, source.Paths()...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// TableOf returns the table of a package that cells can import.
func TableOf(path string) (Table, bool) {
	if b, ok := bindings[path]; ok {
		return b.table(), true
	}
	for _, source := range sources {
		if table, ok := source.Table(path); ok {
			return table, true
		}
	}
	return Table{}, false
}

// BindingOf returns what was registered for path.
func BindingOf(path string) (Binding, bool) {
	b, ok := bindings[path]
	return b.Binding, ok
}

// Lay puts an overlay on the package at path.
func Lay(path string, o Overlay) { overlays[path] = o }

// OverlayOf returns the overlay for path, which is empty if there is none.
func OverlayOf(path string) Overlay { return overlays[path] }

// An Adapter changes an argument of type any before the named function of a package sees it.
type Adapter func(function string, argument any) any

// Adapt gives an adapter to the package at path.
func Adapt(path string, a Adapter) { adapters[path] = a }

// AdapterOf returns the adapter for path, or nil.
func AdapterOf(path string) Adapter { return adapters[path] }

// AddProxy adds a proxy that is written by hand.
func AddProxy(proxy reflect.Type) { proxies = append(proxies, proxy) }

// Proxies returns the proxies of every package.
func Proxies() []reflect.Type { return proxies }
