package scope

import (
	"go/ast"
	"go/types"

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
	c.markProgress()
	for _, initializer := range initializers {
		c.assign(initializer.Lhs, initializer.Rhs)
		var objects []types.Object
		for _, variable := range initializer.Lhs {
			objects = append(objects, variable)
		}
		c.declared(objects)
	}
}
