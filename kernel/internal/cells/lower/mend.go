package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/astutil"
)

// mend rewrites a function's body wherever go/ssa would not do as the compiler does.
func mend(body *ast.BlockStmt, info *types.Info, pkg *types.Package) {
	o := &orderer{info: info, pkg: pkg}
	// Statements in these places must keep their form.
	fixed := map[ast.Node]bool{}
	astutil.Apply(body, func(c *astutil.Cursor) bool {
		switch node := c.Node().(type) {
		case *ast.ForStmt:
			fixed[node.Init] = true
		case *ast.TypeSwitchStmt:
			fixed[node.Assign] = true
		case *ast.CommClause:
			fixed[node.Comm] = true
		}
		return true
	}, func(c *astutil.Cursor) bool {
		switch node := c.Node().(type) {
		case *ast.FuncLit:
			keepDefers(node.Body, info)
		case *ast.RangeStmt:
			o.spareArray(node)
		case *ast.IfStmt:
			node.Init = o.condition(node.Init, &node.Cond)
		case *ast.DeclStmt:
			if group := node.Decl.(*ast.GenDecl); group.Tok == token.VAR && len(group.Specs) == 1 {
				c.Replace(o.reorder(node))
			}
		case *ast.ExprStmt, *ast.AssignStmt, *ast.ReturnStmt, *ast.SendStmt, *ast.IncDecStmt, *ast.GoStmt, *ast.DeferStmt:
			if !fixed[node] {
				c.Replace(o.reorder(node.(ast.Stmt)))
			}
		}
		return true
	})
	keepDefers(body, info)
}

// spareArray keeps a range over an array's indexes from evaluating the array, as the language demands.
func (o *orderer) spareArray(loop *ast.RangeStmt) {
	t := o.info.TypeOf(loop.X)
	if _, isArray := t.Underlying().(*types.Array); !isArray || loop.Value != nil {
		return
	}
	for node := range ast.Preorder(loop.X) {
		if e, ok := node.(ast.Expr); ok && o.isOrdered(e) {
			return
		}
	}
	none := &ast.Ident{NamePos: loop.X.Pos(), Name: "nil"}
	o.info.Uses[none], o.info.Types[none] = types.Universe.Lookup("nil"), types.TypeAndValue{Type: types.NewPointer(t)}
	loop.X = none
}

// keepDefers defers an empty function if the body defers inside a range over a
// function. Otherwise go/ssa may take the body for one with no deferred calls.
func keepDefers(body *ast.BlockStmt, info *types.Info) {
	needed := false
	ast.PreorderStack(body, nil, func(node ast.Node, stack []ast.Node) bool {
		if _, defers := node.(*ast.DeferStmt); defers {
			for _, outer := range stack {
				if loop, ok := outer.(*ast.RangeStmt); ok {
					_, overFunction := info.TypeOf(loop.X).Underlying().(*types.Signature)
					needed = needed || overFunction || types.IsInterface(info.TypeOf(loop.X))
				}
			}
		}
		_, isFunction := node.(*ast.FuncLit)
		return !isFunction
	})
	if !needed {
		return
	}
	empty := &ast.FuncLit{Type: &ast.FuncType{Params: &ast.FieldList{}}, Body: &ast.BlockStmt{}}
	info.Types[empty] = types.TypeAndValue{Type: new(types.Signature)}
	info.Types[empty.Type] = info.Types[empty]
	body.List = append([]ast.Stmt{&ast.DeferStmt{Call: &ast.CallExpr{Fun: empty}}}, body.List...)
}
