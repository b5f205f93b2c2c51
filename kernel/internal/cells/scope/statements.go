package scope

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"hackenbush/kernel/internal/cells/syntax"
)

// statements checks a run of statements as a function's body, so that "n := n + 1"
// means what it does there, and then makes globals of the variables that they declare.
func (c *checker) statements(list []ast.Stmt, last ast.Expr) error {
	c.cell.Body, c.inits = append(c.cell.Body, c.inits...), nil
	if len(list) == 0 {
		return nil
	}
	start, end := list[0].Pos(), list[len(list)-1].End()
	wrapper := &ast.FuncDecl{
		Name: &ast.Ident{NamePos: start, Name: "_"},
		Type: &ast.FuncType{Func: start, Params: &ast.FieldList{}},
		Body: &ast.BlockStmt{Lbrace: start, List: list, Rbrace: end},
	}
	if err := c.run([]ast.Decl{wrapper}, false, last); err != nil {
		return err
	}
	if c.tolerant {
		c.bindAll(list)
		return nil
	}
	looping := gotoLoops(list)
	for _, statement := range list {
		if expression, ok := statement.(*ast.ExprStmt); ok && expression.X == last {
			c.result(expression)
		} else if looping[statement] {
			c.cell.Body = append(c.cell.Body, statement)
		} else {
			c.promote(statement)
		}
	}
	return nil
}

// gotoLoops returns the statements that a goto can repeat. What they declare is new
// each time round, so it stays local, as it does in the body of any other loop.
func gotoLoops(list []ast.Stmt) map[ast.Stmt]bool {
	looping, labels := map[ast.Stmt]bool{}, map[string]int{}
	for i, statement := range list {
		for labeled, ok := statement.(*ast.LabeledStmt); ok; labeled, ok = labeled.Stmt.(*ast.LabeledStmt) {
			labels[labeled.Label.Name] = i
		}
		ast.Inspect(statement, func(node ast.Node) bool {
			if jump, ok := node.(*ast.BranchStmt); ok && jump.Tok == token.GOTO {
				for j, backward := labels[jump.Label.Name]; backward && j <= i; j++ {
					looping[list[j]] = true
				}
			}
			_, isFunction := node.(*ast.FuncLit)
			return !isFunction && len(labels) > 0
		})
	}
	return looping
}

// bindAll declares what it can of statements that may be faulty.
func (c *checker) bindAll(list []ast.Stmt) {
	for _, statement := range list {
		for _, object := range c.objects(syntax.Declared(statement)) {
			c.bind(object)
		}
	}
}

// promote turns a statement's declarations into assignments to globals.
func (c *checker) promote(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.LabeledStmt:
		inner := s.Stmt
		if len(syntax.Declared(inner)) > 0 {
			s.Stmt = &ast.EmptyStmt{}
			defer c.promote(inner)
		}
	case *ast.AssignStmt:
		if s.Tok == token.DEFINE {
			names := syntax.Declared(s)
			s.Tok = token.ASSIGN
			defer c.declared(c.objects(names))
		}
	case *ast.DeclStmt:
		group := s.Decl.(*ast.GenDecl)
		if group.Tok != token.VAR {
			c.bindAll([]ast.Stmt{s})
			break
		}
		for _, spec := range group.Specs {
			c.variables(spec.(*ast.ValueSpec))
		}
		return
	}
	c.cell.Body = append(c.cell.Body, statement)
}

func (c *checker) objects(names []*ast.Ident) []types.Object {
	var objects []types.Object
	for _, name := range names {
		if object := c.cell.Info.Defs[name]; object != nil {
			objects = append(objects, object)
		}
	}
	return objects
}

func (c *checker) variables(spec *ast.ValueSpec) {
	assignment := &ast.AssignStmt{TokPos: spec.Pos(), Tok: token.ASSIGN, Rhs: spec.Values}
	for _, name := range spec.Names {
		if assignment.Lhs = append(assignment.Lhs, name); spec.Values == nil {
			assignment.Rhs = append(assignment.Rhs, c.zero(c.cell.Info.TypeOf(spec.Type)))
		}
	}
	c.cell.Body = append(c.cell.Body, assignment)
	c.declared(c.objects(syntax.Declared(spec)))
}

// declared binds variables whose declaration is the last thing in the body so far.
func (c *checker) declared(variables []types.Object) {
	for _, variable := range variables {
		c.declare(variable)
	}
	c.markProgress()
}

func (c *checker) declare(variable types.Object) {
	c.cell.Variables, c.cell.pending = append(c.cell.Variables, variable), append(c.cell.pending, c.bind(variable))
}

func (c *checker) markProgress() {
	count := len(c.cell.pending)
	if slices.Contains(c.cell.marks, count) {
		return
	}
	c.cell.marks = append(c.cell.marks, count)
	literal := &ast.BasicLit{Kind: token.INT}
	c.cell.Info.Types[literal] = types.TypeAndValue{Type: types.Typ[types.Int], Value: constant.MakeInt64(int64(count))}
	c.assign([]*types.Var{c.cell.Progress}, literal)
}

// result keeps the values of a cell's last expression.
func (c *checker) result(statement *ast.ExprStmt) {
	of := c.cell.Info.Types[statement.X]
	if of.IsVoid() {
		c.cell.Body = append(c.cell.Body, statement)
		return
	}
	c.cell.Last = statement.X
	switch t := of.Type.(type) {
	case *types.Tuple:
		for value := range t.Variables() {
			c.cell.Results = append(c.cell.Results, c.temporary(value.Type()))
		}
	case *types.Basic:
		if t.Info()&types.IsUntyped != 0 && (of.Value != nil || of.IsNil()) {
			return // it may be too large for any type
		}
		c.cell.Results = []*types.Var{c.temporary(types.Default(t))}
	default:
		c.cell.Results = []*types.Var{c.temporary(t)}
	}
	c.assign(c.cell.Results, statement.X)
}

func (c *checker) temporary(t types.Type) *types.Var {
	variable := types.NewVar(token.NoPos, c.Package, "temporary", t)
	set(c.Scope, c.slots, types.Object(variable), types.Object(variable))
	return variable
}

func (c *checker) use(object types.Object) *ast.Ident {
	name := &ast.Ident{NamePos: object.Pos(), Name: object.Name()}
	c.cell.Info.Uses[name] = object
	return name
}

// zero returns an expression for the zero value of t. To go/ssa, nil is that at any type.
func (c *checker) zero(t types.Type) ast.Expr {
	name := c.use(types.Universe.Lookup("nil"))
	c.cell.Info.Types[name] = types.TypeAndValue{Type: t}
	return name
}

func (c *checker) assign(variables []*types.Var, value ast.Expr) {
	assignment := &ast.AssignStmt{TokPos: value.Pos(), Tok: token.ASSIGN, Rhs: []ast.Expr{value}}
	for _, variable := range variables {
		assignment.Lhs = append(assignment.Lhs, c.use(variable))
	}
	c.cell.Body = append(c.cell.Body, assignment)
}

func (c *checker) call(function types.Object) ast.Stmt {
	call := &ast.CallExpr{Fun: c.use(function)}
	c.cell.Info.Types[call] = types.TypeAndValue{Type: types.NewTuple()}
	return &ast.ExprStmt{X: call}
}
