package scope

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"hackenbush/kernel/internal/cells/library"
	"hackenbush/kernel/internal/cells/syntax"
)

// declarations checks declarations together, as those of a file are.
func (c *checker) declarations(decls []ast.Decl) error {
	if len(decls) == 0 {
		return nil
	}
	all := decls
	decls, reused := c.dropUnchanged(decls)
	first, decls := c.typesFirst(decls)
	if err := c.declarations(first); err != nil {
		return err
	}
	late, err := c.attachLate(decls, reused)
	if err != nil {
		return err
	}
	err = c.run(decls, false, nil)
	c.finishLate(late)
	if err != nil {
		return err
	}
	var variables []types.Object
	for _, decl := range decls {
		for _, object := range c.objects(syntax.Declared(decl)) {
			if _, isVariable := object.(*types.Var); isVariable {
				variables = append(variables, object)
			} else {
				c.bind(object)
			}
		}
		if function, ok := decl.(*ast.FuncDecl); ok {
			if err := c.function(function); err != nil && !c.tolerant {
				return err
			}
		}
	}
	c.initialize(variables)
	c.remember(all, decls)
	return nil
}

func (c *checker) function(decl *ast.FuncDecl) error {
	function, ok := c.cell.Info.Defs[decl.Name].(*types.Func)
	if !ok || decl.Name.Name == "_" {
		return nil
	}
	if decl.Body == nil {
		return &Error{decl.Name.Pos(), "missing function body"}
	}
	if c.slots[function] == nil {
		set(c.Scope, c.slots, types.Object(function), types.Object(function))
	}
	if signature := function.Signature(); signature.TypeParams() != nil || signature.RecvTypeParams() != nil {
		set(c.Scope, c.generics, function, library.Source{Decl: decl, Info: c.cell.Info})
	}
	if decl.Recv == nil && decl.Name.Name == "init" {
		c.inits = append(c.inits, c.call(function))
	}
	c.cell.Funcs = append(c.cell.Funcs, decl)
	return nil
}

// initialize gives package-level variables their values, in Go's order.
func (c *checker) initialize(variables []types.Object) {
	initializers := c.cell.Info.InitOrder
	assigned := map[types.Object]bool{}
	for _, initializer := range initializers {
		for _, variable := range initializer.Lhs {
			assigned[variable] = true
		}
	}
	for _, variable := range variables {
		if !assigned[variable] {
			c.declare(variable)
		}
	}
	c.markProgress(len(c.cell.pending))
	for _, initializer := range initializers {
		c.assign(initializer.Lhs, initializer.Rhs)
		var objects []types.Object
		for _, variable := range initializer.Lhs {
			objects = append(objects, variable)
		}
		c.declared(objects)
	}
}

// typeDef is how a type or constant was declared.
type typeDef struct {
	text string
	// uses is what the names in text meant.
	uses map[string]types.Object
	// methods were declared along with the type.
	methods []string
}

// remember keeps what later cells need of the declarations: comments, and how types were written.
func (c *checker) remember(all, checked []ast.Decl) {
	for key, doc := range syntax.Docs(&ast.File{Decls: all}) {
		if object := c.names[key]; object != nil {
			set(c.Scope, c.docs, object, doc.Text())
		}
	}
	methods := map[string][]string{}
	for _, decl := range checked {
		if receiver := syntax.Receiver(decl); receiver != "" {
			method := decl.(*ast.FuncDecl)
			methods[receiver] = append(methods[receiver], method.Name.Name)
			if method.Doc != nil {
				set(c.Scope, c.docs, c.cell.Info.Defs[method.Name], method.Doc.Text())
			}
		}
	}
	for _, spec := range typeSpecs(all) {
		name, ok := c.names[spec.Name.Name].(*types.TypeName)
		if !ok {
			continue
		}
		def := typeDef{c.files.Text(spec.Pos(), spec.End()), map[string]types.Object{}, methods[name.Name()]}
		for used := range syntax.Free(spec) {
			def.uses[used] = c.Lookup(used)
		}
		set(c.Scope, c.typeDefs, name, def)
	}
}

func typeSpecs(decls []ast.Decl) []*ast.TypeSpec {
	var specs []*ast.TypeSpec
	for _, decl := range decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				specs = append(specs, spec.(*ast.TypeSpec))
			}
		}
	}
	return specs
}

// dropUnchanged leaves out the types that are declared again just as they were,
// so that running a cell twice does not orphan the values and functions made in between.
func (c *checker) dropUnchanged(decls []ast.Decl) (rest []ast.Decl, reused map[string]*types.TypeName) {
	reused = map[string]*types.TypeName{}
	for _, spec := range typeSpecs(decls) {
		if old, ok := c.names[spec.Name.Name].(*types.TypeName); ok && c.typeDefs[old].text == c.files.Text(spec.Pos(), spec.End()) {
			reused[old.Name()] = old
		}
	}
	if len(reused) == 0 {
		return decls, nil
	}
	fresh := declaredBy(decls)
	for changed := true; changed; {
		changed = false
		for name, old := range reused {
			for used, meant := range c.typeDefs[old].uses {
				if fresh[used] && reused[used] == nil || !sameMeaning(c.Lookup(used), meant) {
					delete(reused, name)
					changed = true
				}
			}
		}
	}
	for _, decl := range decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			kept := *group
			kept.Specs = slices.DeleteFunc(slices.Clone(group.Specs), func(spec ast.Spec) bool { return reused[spec.(*ast.TypeSpec).Name.Name] != nil })
			if decl = &kept; len(kept.Specs) == 0 {
				continue
			}
		}
		rest = append(rest, decl)
	}
	return rest, reused
}

func sameMeaning(a, b types.Object) bool {
	first, ok := a.(*types.PkgName)
	if second, both := b.(*types.PkgName); ok && both {
		return first.Imported() == second.Imported()
	}
	return a == b
}
