// Package scope type-checks cells against what earlier cells declared, and
// rewrites each one as ordinary Go: some functions, and a body to run.
package scope

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"path"
	"reflect"
	"slices"
	"sync"

	"hackenbush/kernel/internal/cells/library"
	"hackenbush/kernel/internal/cells/syntax"
)

// Scope is everything that a notebook has declared. It is not safe for concurrent use.
type Scope struct {
	Package *types.Package
	Library *library.Library
	// Readers gives, for a function of the vocabulary, another through which a call's one argument first passes.
	Readers map[string]string

	files      *syntax.Files
	vocabulary func() *types.Package // loads it on first use
	implicit   map[string]string     // the paths of packages that need no import, by name
	names      map[string]types.Object
	// slots gives, for each global variable and function, the first of the declarations that earlier code takes for one.
	slots       map[types.Object]types.Object
	latest      map[types.Object]types.Object // by slot, for functions that were declared again
	generics    map[*types.Func]library.Source
	definitions map[types.Object]definition
	uses        uses
	// failed names the cell that would have declared a name, had it not failed.
	failed map[string]string
	docs   map[types.Object]string
	undo   []func()
}

// Cell is a checked cell.
type Cell struct {
	// Items counts its declarations and statements.
	Items int
	Info  *types.Info
	Funcs []*ast.FuncDecl
	Body  []ast.Stmt
	// Results are variables to which Body assigns the values of the last expression.
	Results []*types.Var
	// Last is that expression, if there is one.
	Last ast.Expr
	// Variables are the globals that it declares, in the order in which Body gives them their values.
	Variables []types.Object
	// Progress is a variable in which Body counts those that have one.
	Progress *types.Var
	// Amended are the older types whose methods the cell changes.
	Amended []*types.TypeName

	names   []string // all that it declares
	pending []func() // undoes each of those declarations
	marks   []int    // the values that Progress takes, in order
}

// DeclaredBy returns the variables that are declared as Progress comes to count.
func (c *Cell) DeclaredBy(count int) []types.Object {
	i, _ := slices.BinarySearch(c.marks, count)
	if i == 0 {
		return c.Variables[:count]
	}
	return c.Variables[c.marks[i-1]:count]
}

// Constant returns the value of the last expression, or nil if it is not constant.
func (c *Cell) Constant() constant.Value { return c.Info.Types[c.Last].Value }

// New returns an empty scope inside the vocabulary, which is an import path or "".
// It and the implicit packages can be used by name with no import.
func New(files *syntax.Files, vocabulary string, implicit []string) (*Scope, error) {
	s := &Scope{
		Package: types.NewPackage("main", "main"), Library: library.New(files.Set), files: files,
		names: map[string]types.Object{}, slots: map[types.Object]types.Object{}, generics: map[*types.Func]library.Source{},
		definitions: map[types.Object]definition{}, docs: map[types.Object]string{}, failed: map[string]string{},
		latest: map[types.Object]types.Object{}, uses: uses{map[string][]string{}, map[string]map[string]types.Object{}},
	}
	s.implicit = map[string]string{}
	for _, importPath := range implicit {
		s.implicit[path.Base(importPath)] = importPath
	}
	s.vocabulary = func() *types.Package { return nil }
	if vocabulary == "" {
		return s, nil
	}
	if !library.Has(vocabulary) {
		return nil, fmt.Errorf("the vocabulary %s is not built into this kernel", vocabulary)
	}
	s.implicit[path.Base(vocabulary)] = vocabulary
	s.vocabulary = sync.OnceValue(func() *types.Package {
		pkg, err := s.Library.Import(vocabulary)
		if err != nil {
			panic(err) // only generated bindings that are broken can cause it
		}
		return pkg
	})
	return s, nil
}

// Vocabulary returns the package whose names need no import, or nil.
func (s *Scope) Vocabulary() *types.Package { return s.vocabulary() }

// Declared returns what a cell has declared or imported under a name, or nil.
func (s *Scope) Declared(name string) types.Object { return s.names[name] }

// Lookup returns what a name means in a cell, or nil. It leaves out Go's predeclared names.
func (s *Scope) Lookup(name string) types.Object {
	switch {
	case s.names[name] != nil:
		return s.names[name]
	case s.implicit[name] != "":
		if pkg, err := s.importPackage(name); err == nil {
			return types.NewPkgName(token.NoPos, s.Package, name, pkg)
		}
		return nil
	case !token.IsExported(name) || s.vocabulary() == nil:
		return nil
	}
	if object := s.vocabulary().Scope().Lookup(name); library.Visible(object) {
		return object
	}
	return nil
}

// Names returns every name that a cell can use, in order.
func (s *Scope) Names() []string {
	names := slices.AppendSeq(types.Universe.Names(), maps.Keys(s.names))
	if names = slices.AppendSeq(names, maps.Keys(s.implicit)); s.vocabulary() != nil {
		names = append(names, Members(s.vocabulary())...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Members returns the names that a package offers.
func Members(pkg *types.Package) []string {
	return slices.DeleteFunc(slices.Clone(pkg.Scope().Names()), func(name string) bool { return !library.Visible(pkg.Scope().Lookup(name)) })
}

// Slot returns the object that stands for all the like declarations of a variable
// or function, and nil if it is not at package level.
func (s *Scope) Slot(object types.Object) types.Object {
	if pkg := object.Pkg(); pkg != s.Package {
		if _, isFunction := object.(*types.Func); isFunction || pkg != nil && object.Parent() == pkg.Scope() {
			return object
		}
	}
	return s.slots[object]
}

// Latest returns the function that has been declared in the place of an older one, or else the object itself.
func (s *Scope) Latest(object types.Object) types.Object {
	if latest := s.latest[s.slots[object]]; latest != nil {
		return latest
	}
	return object
}

// Source returns the source of a function that must be built again wherever it is used.
func (s *Scope) Source(function *types.Func) (library.Source, bool) {
	if source, ok := s.generics[function]; ok {
		return source, true
	}
	return s.Library.Source(function)
}

// Doc returns the comment that a cell put on one of its declarations.
func (s *Scope) Doc(object types.Object) string { return s.docs[object] }

// Define declares a variable of a compiled type.
func (s *Scope) Define(name string, t reflect.Type) *types.Var {
	variable := types.NewVar(token.NoPos, s.Package, name, s.Library.Describe(t))
	s.bind(variable)
	s.undo = nil
	return variable
}

// Rollback forgets the cell that was checked last.
func (s *Scope) Rollback() {
	for _, undo := range slices.Backward(s.undo) {
		undo()
	}
	s.undo = nil
}

// Commit keeps the cell that was checked last.
func (s *Scope) Commit() { s.undo = nil }

// Finish is called once a cell has run. Its variables whose declarations were
// not reached give their names back to whatever had them before.
// It returns what the user should be told.
func (s *Scope) Finish(cell *Cell, progress int) (notices []string) {
	for _, undo := range slices.Backward(cell.pending[progress:]) {
		undo()
	}
	for _, variable := range append(cell.Results, cell.Progress) {
		delete(s.slots, variable)
	}
	s.noteUses(cell)
	return s.staleNotices(cell)
}

// Failed notes that a cell has failed, so that the use of a name that it did not get to declare can say so.
func (s *Scope) Failed(name string, parsed *syntax.Cell) {
	for _, declared := range parsed.Names {
		s.failed[declared] = name
	}
}

// set changes an entry so that Rollback can change it back.
func set[K comparable, V any](s *Scope, m map[K]V, key K, value V) (undo func()) {
	old, had := m[key]
	m[key] = value
	undo = func() {
		if delete(m, key); had {
			m[key] = old
		}
	}
	s.undo = append(s.undo, undo)
	return undo
}

// bind gives an object its name. It takes over the slot of an older one of
// the same type, so that older functions see the new definition.
func (s *Scope) bind(object types.Object) (undo func()) {
	switch object.(type) {
	case *types.Var, *types.Func:
		slot := object
		old := s.names[object.Name()]
		if s.slots[old] != nil && reflect.TypeOf(old) == reflect.TypeOf(object) && types.Identical(old.Type(), object.Type()) {
			slot = s.slots[old]
		}
		if object.Pkg() == s.Package {
			set(s, s.slots, object, slot)
		}
		if _, isFunction := object.(*types.Func); isFunction && slot != object {
			set(s, s.latest, slot, object)
		}
	}
	if object.Name() == "_" {
		return func() {}
	}
	return set(s, s.names, object.Name(), object)
}
