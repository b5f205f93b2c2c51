// Package library presents compiled packages to the type checker, and finds the
// compiled values and types behind what the checker sees.
package library

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/cells/registry"
	"hackenbush/kernel/internal/cells/syntax"
)

// Source is a function that is interpreted, with what the checker learnt of it.
type Source struct {
	Decl *ast.FuncDecl
	Info *types.Info
}

// Library holds the packages that one notebook has used. It is not safe for concurrent use.
type Library struct {
	fset     *token.FileSet
	packages map[string]*types.Package
	opaque   map[string]*types.Package // packages known only by the types that others mention
	sources  map[*types.Func]Source
	compiled map[types.Type]reflect.Type // by *types.Named, and by the *types.Struct beneath one
	learnt   map[types.Object]bool
	written  map[*types.TypeName]bool // types declared in interpreted source
	docs     map[*types.Package]map[string]*ast.CommentGroup
}

// New returns a library that has loaded nothing.
func New(fset *token.FileSet) *Library {
	return &Library{
		fset: fset, packages: map[string]*types.Package{"unsafe": types.Unsafe}, opaque: map[string]*types.Package{},
		sources: map[*types.Func]Source{}, compiled: map[types.Type]reflect.Type{}, learnt: map[types.Object]bool{},
		written: map[*types.TypeName]bool{}, docs: map[*types.Package]map[string]*ast.CommentGroup{},
	}
}

// NewInfo returns an empty record of everything that go/ssa needs from the checker.
func NewInfo() *types.Info {
	return &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		Instances: map[*ast.Ident]types.Instance{},
	}
}

// Has reports whether a path names a package that this kernel, or another build of it, has.
func Has(path string) bool {
	_, registered := registry.TableOf(registry.Resolve(path))
	return registered || registry.Omitted(path)
}

// Paths returns what cells can import, in order.
func Paths() []string { return registry.Paths() }

// Import returns a package for which [Has] is true.
func (l *Library) Import(path string) (*types.Package, error) {
	path = registry.Resolve(path)
	if pkg := l.packages[path]; pkg != nil {
		return pkg, nil
	}
	if registry.Omitted(path) {
		return nil, fmt.Errorf("package %q is left out of the browser's kernel, to keep it small; it works in an installed Hackenbush", path)
	}
	binding, generated := registry.BindingOf(path)
	if !generated {
		return l.reflectPackage(path), nil
	}
	pkg, err := l.load(binding)
	if err != nil {
		return nil, fmt.Errorf("the bindings of %s are broken: %w", path, err)
	}
	l.packages[path] = pkg
	return pkg, nil
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func (l *Library) load(binding registry.Binding) (*types.Package, error) {
	texts := append([]string{binding.API}, binding.Generic...)
	if overlay := registry.OverlayOf(binding.Path).Source; overlay != "" {
		texts = append(texts, overlay)
	}
	var files []*ast.File
	for _, text := range texts {
		file, err := parser.ParseFile(l.fset, binding.Path, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	api, interpreted := files[0], files[1:]
	dropReplaced(api, interpreted)
	table, _ := registry.TableOf(binding.Path)
	fillConstants(api, table)
	l.declareOpaque(api)

	var first error
	config := types.Config{DisableUnusedImportCheck: true}
	config.Importer = importerFunc(func(path string) (*types.Package, error) {
		if _, bound := registry.BindingOf(path); !bound && l.opaque[path] != nil {
			return l.opaque[path], nil
		}
		return l.Import(path)
	})
	config.Error = func(err error) {
		if first == nil && !strings.HasSuffix(err.Error(), "missing function body") {
			first = err
		}
	}
	var info *types.Info // only go/ssa needs one, and it is slow to fill
	if len(interpreted) > 0 {
		info = NewInfo()
	}
	pkg, _ := config.Check(binding.Path, l.fset, files, info) // config.Error has seen every error
	if first != nil {
		return nil, first
	}
	for _, file := range interpreted {
		l.noteSources(file, info)
	}
	for name, compiled := range table.Types {
		l.pair(pkg.Scope().Lookup(name).Type(), compiled)
	}
	return pkg, nil
}

// dropReplaced removes from api whatever the interpreted files declare, with the methods of such types.
func dropReplaced(api *ast.File, interpreted []*ast.File) {
	replaced := map[string]bool{}
	for _, file := range interpreted {
		for _, decl := range file.Decls {
			for _, name := range syntax.Declared(decl) {
				replaced[name.Name] = true
			}
		}
	}
	api.Decls = slices.DeleteFunc(api.Decls, func(decl ast.Decl) bool {
		names := syntax.Declared(decl)
		return replaced[syntax.Receiver(decl)] || len(names) > 0 && replaced[names[0].Name]
	})
}

// fillConstants gives the constants that differ between platforms their values on this one.
func fillConstants(api *ast.File, table registry.Table) {
	for _, decl := range api.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST {
			continue
		}
		spec := group.Specs[0].(*ast.ValueSpec)
		value, varies := table.Binds[spec.Names[0].Name]
		if !varies {
			continue
		}
		literal := &ast.BasicLit{ValuePos: spec.Pos(), Kind: token.INT, Value: fmt.Sprintf("%d", value.Interface())}
		switch value.Kind() {
		case reflect.String:
			literal.Kind, literal.Value = token.STRING, strconv.Quote(value.String())
		case reflect.Int32:
			literal.Kind, literal.Value = token.CHAR, strconv.QuoteRune(rune(value.Int()))
		}
		spec.Values[0] = literal
	}
}

// declareOpaque makes a type with nothing visible for each one that api takes from an unbound package.
func (l *Library) declareOpaque(api *ast.File) {
	unbound := map[string]*types.Package{}
	for _, spec := range api.Imports {
		path := strings.Trim(spec.Path.Value, `"`)
		if _, bound := registry.BindingOf(path); bound || path == "unsafe" {
			continue
		}
		if l.opaque[path] == nil {
			l.opaque[path] = types.NewPackage(path, strings.TrimRight(spec.Name.Name, "_"))
			l.opaque[path].MarkComplete()
		}
		unbound[spec.Name.Name] = l.opaque[path]
	}
	if len(unbound) == 0 {
		return
	}
	// Such a type is a struct, so it can have no constants.
	api.Decls = slices.DeleteFunc(api.Decls, func(decl ast.Decl) bool {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST {
			return false
		}
		selector, ok := group.Specs[0].(*ast.ValueSpec).Type.(*ast.SelectorExpr)
		return ok && unbound[selector.X.(*ast.Ident).Name] != nil
	})
	for node := range ast.Preorder(api) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if pkg := unbound[selector.X.(*ast.Ident).Name]; pkg != nil {
				name := types.NewTypeName(token.NoPos, pkg, selector.Sel.Name, nil)
				types.NewNamed(name, privateStruct(pkg, name.Name()), nil)
				pkg.Scope().Insert(name)
			}
		}
	}
}

func privateStruct(pkg *types.Package, name string) *types.Struct {
	return types.NewStruct([]*types.Var{privateField(pkg, name, false)}, nil)
}

// privateField stands for all the private fields of the named type.
func privateField(pkg *types.Package, name string, canCompare bool) *types.Var {
	if canCompare {
		return types.NewField(token.NoPos, pkg, "_"+name, types.Typ[types.Int], false)
	}
	return types.NewField(token.NoPos, pkg, "_"+name, new(types.Signature), false)
}

func (l *Library) noteSources(file *ast.File, info *types.Info) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil {
				l.sources[info.Defs[node.Name].(*types.Func)] = Source{node, info}
			}
		case *ast.TypeSpec:
			l.written[info.Defs[node.Name].(*types.TypeName)] = true
		}
	}
}

// Source returns the source of a function that is interpreted.
func (l *Library) Source(function *types.Func) (Source, bool) {
	source, ok := l.sources[function]
	return source, ok
}

// Doc returns the comment on a name of pkg, on a "Type.Member", or, for "", on pkg itself.
func (l *Library) Doc(pkg *types.Package, key string) string {
	if _, read := l.docs[pkg]; !read && pkg != nil && l.packages[pkg.Path()] == pkg {
		binding, _ := registry.BindingOf(pkg.Path())
		if api, err := parser.ParseFile(token.NewFileSet(), "", binding.API, parser.ParseComments|parser.SkipObjectResolution); err == nil {
			l.docs[pkg] = syntax.Docs(api)
		}
	}
	return l.docs[pkg][key].Text()
}

// Visible reports whether users may name a package's member.
func Visible(object types.Object) bool {
	if object == nil || !object.Exported() {
		return false
	}
	binding, _ := registry.BindingOf(object.Pkg().Path())
	return !slices.Contains(binding.Hidden, object.Name())
}

// Interprets reports whether a package's type is declared in interpreted source.
func (l *Library) Interprets(name *types.TypeName) bool { return l.written[name] }
