package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/astutil"
)

// orderer rewrites statements to evaluate in the compiler's order. The language
// leaves it open whether "total += walk()" reads total before or after the call;
// go/ssa reads it before, the compiler after, and programs come to rely on that.
// So calls and their like are moved into temporaries ahead of their statement.
type orderer struct {
	info   *types.Info
	pkg    *types.Package
	before []ast.Stmt
}

// reorder returns the statement with its calls made first.
func (o *orderer) reorder(statement ast.Stmt) ast.Stmt {
	if !o.callsFunction(statement) {
		return statement
	}
	o.before = nil
	switch s := statement.(type) {
	case *ast.ExprStmt:
		o.operands(s.X)
	case *ast.GoStmt:
		o.operands(s.Call)
	case *ast.DeferStmt:
		o.operands(s.Call)
	case *ast.AssignStmt:
		o.assignment(s)
	default:
		o.operands(s)
	}
	if o.before == nil {
		return statement
	}
	return &ast.BlockStmt{List: append(o.before, statement)}
}

// condition returns a statement that runs init and then makes the calls in a condition, which it rewrites.
func (o *orderer) condition(init ast.Stmt, condition *ast.Expr) ast.Stmt {
	if o.before = nil; !o.callsFunction(*condition) || o.isWhole(*condition) {
		return init
	}
	o.operands(*condition)
	if init == nil {
		return &ast.BlockStmt{List: o.before}
	}
	return &ast.BlockStmt{List: append([]ast.Stmt{init}, o.before...)}
}

func (o *orderer) assignment(s *ast.AssignStmt) {
	values, several := o.info.TypeOf(s.Rhs[0]).(*types.Tuple)
	if o.operands(s); !several || !o.isOrdered(s.Rhs[0]) {
		return
	}
	var each []types.Type
	for value := range values.Variables() {
		each = append(each, value.Type())
	}
	s.Rhs = o.temporaries(s.Rhs[0], each...)
}

func (o *orderer) callsFunction(node ast.Node) (found bool) {
	ast.Inspect(node, func(inner ast.Node) bool {
		switch inner := inner.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			callee := o.info.Types[inner.Fun]
			found = found || !callee.IsType() && !callee.IsBuiltin()
		}
		return !found
	})
	return found
}

// operands moves what is ordered inside root, innermost first.
func (o *orderer) operands(root ast.Node) {
	astutil.Apply(root, func(c *astutil.Cursor) bool {
		e, ok := c.Node().(ast.Expr)
		if !ok || c.Node() == root {
			return true
		}
		_, isFunction := e.(*ast.FuncLit)
		if of := o.info.Types[e]; isFunction || of.IsType() || of.Value != nil {
			return false
		}
		if o.isWhole(e) {
			c.Replace(o.temporaries(e, o.info.TypeOf(e))[0])
			return false
		}
		return true
	}, func(c *astutil.Cursor) bool {
		if e, ok := c.Node().(ast.Expr); ok && c.Node() != root && o.isOrdered(e) {
			if _, several := o.info.TypeOf(e).(*types.Tuple); !several {
				c.Replace(o.temporaries(e, o.info.TypeOf(e))[0])
			}
		}
		return true
	})
}

// isWhole reports whether e orders its own parts, and so can only be moved in one piece.
func (o *orderer) isWhole(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return e.Op == token.LAND || e.Op == token.LOR
	case *ast.UnaryExpr:
		return e.Op == token.AND && o.isWhole(ast.Unparen(e.X))
	case *ast.CompositeLit:
		_, isMap := o.info.TypeOf(e).Underlying().(*types.Map)
		return isMap
	}
	return false
}

func (o *orderer) isOrdered(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		return !o.info.Types[e.Fun].IsType()
	case *ast.UnaryExpr:
		return e.Op == token.ARROW
	case *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return false
}

// temporaries assigns the values of e to new variables ahead of the statement, and returns uses of them.
func (o *orderer) temporaries(e ast.Expr, each ...types.Type) (uses []ast.Expr) {
	definition := &ast.AssignStmt{TokPos: e.Pos(), Tok: token.DEFINE, Rhs: []ast.Expr{e}}
	for _, t := range each {
		variable := types.NewVar(e.Pos(), o.pkg, "temporary", types.Default(t))
		defined, used := &ast.Ident{NamePos: e.Pos(), Name: variable.Name()}, &ast.Ident{NamePos: e.Pos(), Name: variable.Name()}
		o.info.Defs[defined], o.info.Uses[used] = variable, variable
		definition.Lhs, uses = append(definition.Lhs, defined), append(uses, used)
	}
	o.before = append(o.before, definition)
	return uses
}
