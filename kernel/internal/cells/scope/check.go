package scope

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strconv"

	"hackenbush/kernel/internal/cells/library"
	"hackenbush/kernel/internal/cells/syntax"
)

// Error is a fault that Go's compiler would report, or something that cells cannot do.
type Error struct {
	Pos     token.Pos
	Message string
}

func (e *Error) Error() string { return e.Message }

// checker checks one cell.
type checker struct {
	*Scope
	cell *Cell
	// tolerant makes it carry on past faults, for looking into unfinished code.
	tolerant bool
	inits    []ast.Stmt
	// staleInstances is set once the methods of a generic type have changed.
	staleInstances bool
}

// Check checks a cell and declares its names, until [Scope.Rollback]. After an
// error, which is an [*Error], nothing of the cell remains.
func (s *Scope) Check(parsed *syntax.Cell) (*Cell, error) { return s.check(parsed, false) }

// Explore checks as much as it can of a faulty cell. The caller must call [Scope.Rollback].
func (s *Scope) Explore(parsed *syntax.Cell) *types.Info {
	cell, _ := s.check(parsed, true)
	return cell.Info
}

func (s *Scope) check(parsed *syntax.Cell, tolerant bool) (*Cell, error) {
	s.undo = nil
	c := &checker{Scope: s, cell: &Cell{Items: len(parsed.Items), Info: library.NewInfo(), names: parsed.Names}, tolerant: tolerant}
	if tolerant {
		c.cell.Info.Scopes = map[ast.Node]*types.Scope{}
	}
	c.cell.Progress = c.temporary(types.Typ[types.Int])
	err := c.items(parsed)
	if err != nil && !tolerant {
		s.Rollback()
	}
	return c.cell, err
}

func (c *checker) items(parsed *syntax.Cell) error {
	c.applyReaders(parsed)
	var rest []ast.Node
	reassigned := assignsAgain(parsed.Items)
	for _, item := range parsed.Items {
		group, ok := item.(*ast.GenDecl)
		if !ok || group.Tok != token.IMPORT {
			rest = append(rest, c.inTurn(item, reassigned))
			continue
		}
		for _, spec := range group.Specs {
			if err := c.importSpec(spec.(*ast.ImportSpec)); err != nil && !c.tolerant {
				return err
			}
		}
	}
	var last ast.Expr
	if n := len(rest); n > 0 {
		if statement, ok := rest[n-1].(*ast.ExprStmt); ok {
			last = statement.X
		}
	}
	if err := c.refuseDuplicates(rest); err != nil {
		return err
	}
	hasStatements, hasMain := false, false
	for _, step := range schedule(rest) {
		if err := c.declarations(step.declarations); err != nil {
			return err
		}
		if err := c.statements(step.statements, last); err != nil {
			return err
		}
		hasStatements = hasStatements || len(step.statements) > 0
	}
	for _, function := range c.cell.Funcs {
		hasMain = hasMain || function.Recv == nil && function.Name.Name == "main"
	}
	if parsed.IsProgram && hasMain && !hasStatements {
		c.cell.Body = append(c.cell.Body, c.call(c.names["main"]))
	}
	return nil
}

// assignsAgain reports whether a cell is like "var x float64; x, y := 1, 2",
// which keeps its one x only if both are checked as statements.
func assignsAgain(items []ast.Node) bool {
	variables := map[string]bool{}
	for _, item := range items {
		group, isGroup := item.(*ast.GenDecl)
		assignment, isAssignment := item.(*ast.AssignStmt)
		for _, name := range syntax.Declared(item) {
			if isAssignment && len(assignment.Lhs) > 1 && variables[name.Name] {
				return true
			}
			variables[name.Name] = variables[name.Name] || isGroup && group.Tok == token.VAR
		}
	}
	return false
}

// inTurn makes a statement of a declaration such as "var n = n + 1",
// where the name on the right can only be an older one. If always is set, it does so of any variable.
func (c *checker) inTurn(item ast.Node, always bool) ast.Node {
	group, ok := item.(*ast.GenDecl)
	if !ok || group.Tok == token.TYPE {
		return item
	}
	if always && group.Tok == token.VAR {
		return &ast.DeclStmt{Decl: group}
	}
	for _, spec := range group.Specs {
		for _, value := range spec.(*ast.ValueSpec).Values {
			free := syntax.Free(value)
			for _, name := range syntax.Declared(spec) {
				if free[name.Name] && cmp.Or(c.Lookup(name.Name), types.Universe.Lookup(name.Name)) != nil {
					return &ast.DeclStmt{Decl: group}
				}
			}
		}
	}
	return item
}

// refuseDuplicates catches a name that one cell declares twice in parts that are checked apart.
func (c *checker) refuseDuplicates(items []ast.Node) error {
	seen := map[string]bool{}
	for _, item := range items {
		_, isDeclaration := item.(ast.Decl)
		for _, name := range syntax.Declared(item) {
			if isDeclaration && seen[name.Name] && !c.tolerant {
				return &Error{name.Pos(), name.Name + " redeclared in this cell"}
			}
			seen[name.Name] = seen[name.Name] || isDeclaration
		}
	}
	return nil
}

func (s *Scope) importPackage(path string) (*types.Package, error) {
	if path = cmp.Or(s.implicit[path], path); library.Has(path) {
		return s.Library.Import(path)
	}
	switch path {
	case "C":
		return nil, errors.New("cells cannot use cgo")
	case "unsafe":
		return nil, errors.New(`cells cannot use package "unsafe"`)
	}
	return nil, fmt.Errorf("package %q is not built into this kernel%s; %%imports lists the packages that are", path, suggestPath(path))
}

func (c *checker) importSpec(spec *ast.ImportSpec) error {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has seen that it is a string
	pkg, err := c.importPackage(path)
	if err != nil {
		return &Error{spec.Path.Pos(), err.Error()}
	}
	name := pkg.Name()
	if spec.Name != nil {
		name = spec.Name.Name
	}
	if name != "." {
		c.bind(types.NewPkgName(spec.Pos(), c.Package, name, pkg))
		return nil
	}
	for _, member := range Members(pkg) {
		c.bind(pkg.Scope().Lookup(member))
	}
	return nil
}

var (
	unusedName  = regexp.MustCompile(`^(declared and not used: |\S+ declared and not used$|label \S+ declared and not used$)`)
	unusedValue = regexp.MustCompile(` is not used$`)
)

// run checks declarations as a file of the one package, whose scope holds, for
// the while, just the older names that they mention.
func (c *checker) run(decls []ast.Decl, headersOnly bool, last ast.Expr) error {
	own, scope := declaredBy(decls), c.Package.Scope()
	*scope = *types.NewScope(types.Universe, token.NoPos, token.NoPos, "")
	for _, decl := range decls {
		for node := range ast.Preorder(decl) {
			if name, ok := node.(*ast.Ident); ok && !own[name.Name] {
				if object := c.Lookup(name.Name); object != nil {
					scope.Insert(object)
				}
			}
		}
	}
	c.importUsed(decls, own)
	for _, spec := range typeSpecs(decls) {
		// Looking for cycles, the checker follows a bare name and expects to find its declaration.
		if name, ok := spec.Type.(*ast.Ident); ok && !own[name.Name] {
			spec.Type = &ast.ParenExpr{Lparen: name.Pos(), X: name, Rparen: name.End() - 1}
		}
	}
	var first *types.Error
	config := types.Config{IgnoreFuncBodies: headersOnly, Error: func(err error) {
		var fault types.Error
		errors.As(err, &fault)
		isResult := last != nil && last.Pos() <= fault.Pos && fault.Pos < last.End() && unusedValue.MatchString(fault.Msg) && isOutermost(last, fault.Pos)
		if !isResult && !unusedName.MatchString(fault.Msg) && fault.Msg[0] != '\t' && (first == nil || fault.Pos < first.Pos) {
			first = &fault
		}
	}}
	c.cell.Info.InitOrder = nil
	file := &ast.File{Name: ast.NewIdent("main"), Decls: decls}
	_ = types.NewChecker(&config, c.files.Set, c.Package, c.cell.Info).Files([]*ast.File{file}) // config.Error has seen every error
	if first == nil || c.tolerant {
		return nil
	}
	return &Error{first.Pos, c.explain(first, decls)}
}

// isOutermost reports whether pos lies in none of the function literals inside e.
func isOutermost(e ast.Expr, pos token.Pos) bool {
	for node := range ast.Preorder(e) {
		if literal, ok := node.(*ast.FuncLit); ok && literal.Body.Pos() <= pos && pos < literal.Body.End() {
			return false
		}
	}
	return true
}

func declaredBy(decls []ast.Decl) map[string]bool {
	names := map[string]bool{}
	for _, decl := range decls {
		for _, name := range syntax.Declared(decl) {
			names[name.Name] = true
		}
	}
	return names
}
