// Package lower builds the SSA form of a checked cell. Each cell gets a program
// of its own that holds only what it mentions, so the work does not grow with
// the notebook.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/scope"
)

// Running is what earlier cells have compiled, and a new one may put out of date.
type Running interface {
	// Instances returns the type arguments at which a generic function has been compiled.
	Instances(slot types.Object) [][]types.Type
	// Boxed returns the types that have been given their methods, and take some from owner.
	Boxed(owner *types.TypeName) []types.Type
}

// Program is a cell in SSA form. Functions of earlier cells have no bodies in it, unless they are generic.
type Program struct {
	*ssa.Program
	// Body runs the cell.
	Body *ssa.Function
	// Defined are the functions that the cell defines, generic ones at each instance in use.
	Defined []*ssa.Function
	// Retable are the types whose methods may have changed.
	Retable []types.Type
}

type gatherer struct {
	scope  *scope.Scope
	info   *types.Info
	files  map[*types.Package]*ast.File
	seen   map[types.Object]bool
	walker scope.Walker
	// generics are the notebook's own generic functions and methods in the program.
	generics []*ast.FuncDecl
}

// Build lowers a cell.
func Build(s *scope.Scope, cell *scope.Cell, running Running, fset *token.FileSet) (*Program, error) {
	g := &gatherer{scope: s, info: cell.Info, files: map[*types.Package]*ast.File{}, seen: map[types.Object]bool{}}
	g.walker.Visit = g.methodsOf
	g.info.InitOrder = nil
	p := &Program{}
	for _, decl := range cell.Funcs {
		function := g.info.Defs[decl.Name].(*types.Func)
		_, generic := s.Source(function)
		g.seen[function] = !generic
		mend(decl.Body, g.info, s.Package)
	}
	for _, owner := range cell.Amended {
		p.Retable = append(p.Retable, running.Boxed(owner)...)
	}
	s.Refresh(p.Retable)
	for _, t := range p.Retable {
		g.walker.Walk(t)
	}
	var defined []*types.Func
	var renewed []ast.Stmt
	for _, decl := range cell.Funcs {
		function := g.info.Defs[decl.Name].(*types.Func)
		if _, generic := s.Source(function); !generic {
			defined = append(defined, function)
			g.include(s.Package, decl)
			continue
		}
		g.object(function)
		for _, arguments := range running.Instances(s.Slot(function)) {
			s.Refresh(arguments)
			renewed = append(renewed, g.mention(function, arguments))
		}
	}
	for _, decl := range cell.Funcs {
		g.mentions(decl, g.info)
	}
	statements := &ast.BlockStmt{List: cell.Body}
	mend(statements, g.info, s.Package)
	body, renewer := g.function("cell", statements.List), g.function("renew", renewed)

	if err := g.refuseEndlessInstances(); err != nil {
		return nil, err
	}
	p.Program = ssa.NewProgram(fset, ssa.InstantiateGenerics|ssa.BareInits|ssa.BuildSerially)
	for pkg, file := range g.files {
		p.CreatePackage(pkg, []*ast.File{file}, g.info, false)
	}
	p.Build()
	p.Body = p.FuncValue(body)
	for _, function := range defined {
		p.Defined = append(p.Defined, p.FuncValue(function))
	}
	p.Defined = append(p.Defined, p.mentioned(p.FuncValue(renewer))...)
	return p, nil
}

// mentioned returns the instances named in a function made of [gatherer.mention]s.
func (p *Program) mentioned(renewer *ssa.Function) []*ssa.Function {
	var instances []*ssa.Function
	for _, instruction := range renewer.Blocks[0].Instrs {
		boxing, ok := instruction.(*ssa.MakeInterface)
		if !ok {
			continue
		}
		if instance, ok := boxing.X.(*ssa.Function); ok {
			instances = append(instances, instance)
			continue
		}
		for method := range boxing.X.Type().(*types.Pointer).Elem().(*types.Named).Methods() {
			if method.Name() == "_" {
				continue
			}
			selection := p.MethodSets.MethodSet(method.Signature().Recv().Type()).Lookup(method.Pkg(), method.Name())
			instances = append(instances, p.MethodValue(selection))
		}
	}
	return instances
}

// mention returns a statement that puts in an interface either an instance of a
// function, or a pointer to the instance of a method's type.
func (g *gatherer) mention(function *types.Func, arguments []types.Type) ast.Stmt {
	for _, argument := range arguments {
		g.walker.Walk(argument)
	}
	name := ast.NewIdent(function.Name())
	if receiver := function.Signature().Recv(); receiver != nil {
		instance, _ := types.Instantiate(nil, scope.NamedIn(receiver.Type()), arguments, false) // no error without validation
		g.info.Uses[name], g.info.Types[name] = types.Universe.Lookup("nil"), types.TypeAndValue{Type: types.NewPointer(instance)}
	} else {
		holder, _ := types.Instantiate(nil, holderOf(len(arguments)), arguments, false) // likewise
		g.info.Uses[name], g.info.Instances[name] = function, types.Instance{TypeArgs: holder.(*types.Named).TypeArgs()}
	}
	variable := ast.NewIdent("instance")
	g.info.Defs[variable] = types.NewVar(token.NoPos, g.scope.Package, variable.Name, types.Universe.Lookup("any").Type())
	spec := &ast.ValueSpec{Names: []*ast.Ident{variable}, Values: []ast.Expr{name}}
	return &ast.DeclStmt{Decl: &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{spec}}}
}

// holderOf returns a generic type with n parameters: instantiating one is the only way to get a TypeList.
func holderOf(n int) *types.Named {
	holder := types.NewNamed(types.NewTypeName(token.NoPos, nil, "holder", nil), new(types.Struct), nil)
	parameters := make([]*types.TypeParam, n)
	for i := range parameters {
		parameters[i] = types.NewTypeParam(types.NewTypeName(token.NoPos, nil, "_", nil), types.Universe.Lookup("any").Type())
	}
	holder.SetTypeParams(parameters)
	return holder
}

func (g *gatherer) function(name string, body []ast.Stmt) *types.Func {
	function := types.NewFunc(token.NoPos, g.scope.Package, name, new(types.Signature))
	decl := &ast.FuncDecl{Name: g.define(function), Type: &ast.FuncType{Params: &ast.FieldList{}}, Body: &ast.BlockStmt{List: body}}
	g.include(g.scope.Package, decl)
	g.mentions(decl.Body, g.info)
	return function
}

func (g *gatherer) define(object types.Object) *ast.Ident {
	name := ast.NewIdent(object.Name())
	g.info.Defs[name] = object
	return name
}

func (g *gatherer) include(pkg *types.Package, decl ast.Decl) {
	if g.files[pkg] == nil {
		g.files[pkg] = &ast.File{Name: ast.NewIdent(pkg.Name())}
	}
	g.files[pkg].Decls = append(g.files[pkg].Decls, decl)
}

// mentions includes whatever the code refers to, and brings what is known of the code into the cell's record.
func (g *gatherer) mentions(code ast.Node, info *types.Info) {
	for node := range ast.Preorder(code) {
		if info != g.info {
			g.copyFacts(node, info)
		}
		if e, ok := node.(ast.Expr); ok {
			g.walker.Walk(info.TypeOf(e))
		}
		if name, ok := node.(*ast.Ident); ok && g.info.ObjectOf(name) != nil {
			g.object(g.info.ObjectOf(name))
			for argument := range info.Instances[name].TypeArgs.Types() {
				g.walker.Walk(argument)
			}
		}
	}
}

func copyEntry[K comparable, V any](to, from map[K]V, key K) {
	if value, ok := from[key]; ok {
		to[key] = value
	}
}

func (g *gatherer) copyFacts(node ast.Node, from *types.Info) {
	copyEntry(g.info.Implicits, from.Implicits, node)
	if e, ok := node.(ast.Expr); ok {
		copyEntry(g.info.Types, from.Types, e)
	}
	switch node := node.(type) {
	case *ast.SelectorExpr:
		copyEntry(g.info.Selections, from.Selections, node)
	case *ast.Ident:
		copyEntry(g.info.Defs, from.Defs, node)
		if used, ok := from.Uses[node]; ok {
			g.info.Uses[node] = g.scope.Latest(used)
		}
		copyEntry(g.info.Instances, from.Instances, node)
	}
}

func (g *gatherer) object(object types.Object) {
	if function, ok := object.(*types.Func); ok {
		object = function.Origin()
	}
	if g.seen[object] || g.scope.Slot(object) == nil {
		return
	}
	g.seen[object] = true
	switch object := object.(type) {
	case *types.Var:
		spec := &ast.ValueSpec{Names: []*ast.Ident{g.define(object)}}
		g.include(object.Pkg(), &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{spec}})
	case *types.Func:
		if source, ok := g.scope.Source(object); ok {
			g.include(object.Pkg(), source.Decl)
			g.mentions(source.Decl, source.Info)
			if object.Pkg() == g.scope.Package {
				g.generics = append(g.generics, source.Decl)
			}
		} else if object.Signature().Recv() == nil {
			g.include(object.Pkg(), &ast.FuncDecl{Name: g.define(object), Type: &ast.FuncType{}})
		}
	}
}

// methodsOf includes the methods that are built from source, since a value in an interface may need any of them.
func (g *gatherer) methodsOf(t *types.Named) bool {
	if t.Obj().Pkg() != g.scope.Package && !g.scope.Library.Interprets(t.Obj()) {
		return false
	}
	for method := range t.Origin().Methods() {
		if method.Name() != "_" {
			g.object(method)
		}
	}
	return true
}
