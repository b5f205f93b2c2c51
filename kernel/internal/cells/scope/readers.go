package scope

import (
	"go/ast"
	"go/token"
	"slices"

	"hackenbush/kernel/internal/cells/syntax"
)

// applyReaders rewrites f(x) as f(reader(x)), for each of [Scope.Readers] whose two names still mean the vocabulary's.
func (c *checker) applyReaders(parsed *syntax.Cell) {
	for _, item := range parsed.Items {
		for node := range ast.Preorder(item) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) != 1 {
				continue
			}
			function, ok := call.Fun.(*ast.Ident)
			if !ok || c.Readers[function.Name] == "" {
				continue
			}
			reader, argument := c.Readers[function.Name], call.Args[0]
			if literal, ok := argument.(*ast.BasicLit); ok && literal.Kind != token.STRING {
				continue // the type checker's error says more
			}
			if !c.isHidden(function.Name, parsed, item) && !c.isHidden(reader, parsed, item) {
				name := &ast.Ident{NamePos: argument.Pos(), Name: reader}
				call.Args[0] = &ast.CallExpr{Fun: name, Lparen: argument.Pos(), Args: []ast.Expr{argument}, Rparen: argument.End() - 1}
			}
		}
	}
}

// isHidden reports whether the notebook, or anything within item, declares a name.
func (c *checker) isHidden(name string, parsed *syntax.Cell, item ast.Node) bool {
	for node := range ast.Preorder(item) {
		if local, ok := node.(*ast.Ident); ok && local.Name == name && syntax.DeclaredWithin(local, item) {
			return true
		}
	}
	return c.Declared(name) != nil || slices.Contains(parsed.Names, name)
}
