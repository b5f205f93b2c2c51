package syntax

import (
	"go/ast"
	"go/token"
)

// Receiver returns the name of the type that decl is a method of, or "".
func Receiver(decl ast.Decl) string {
	method, ok := decl.(*ast.FuncDecl)
	if !ok || method.Recv == nil || len(method.Recv.List) == 0 {
		return ""
	}
	for node := range ast.Preorder(method.Recv.List[0].Type) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

// Declared returns the names, other than blanks, that a declaration or statement declares.
func Declared(node ast.Node) []*ast.Ident {
	var names []*ast.Ident
	add := func(candidate ast.Expr) {
		if name, ok := candidate.(*ast.Ident); ok && name.Name != "_" {
			names = append(names, name)
		}
	}
	switch node := node.(type) {
	case *ast.LabeledStmt:
		return Declared(node.Stmt)
	case *ast.DeclStmt:
		return Declared(node.Decl)
	case *ast.AssignStmt:
		for _, left := range node.Lhs {
			if node.Tok == token.DEFINE {
				add(left)
			}
		}
	case *ast.FuncDecl:
		if node.Recv == nil && node.Name.Name != "init" {
			add(node.Name)
		}
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			names = append(names, Declared(spec)...)
		}
	case *ast.ValueSpec:
		for _, name := range node.Names {
			add(name)
		}
	case *ast.TypeSpec:
		add(node.Name)
	}
	return names
}

// Free returns the names that node takes from outside itself. A lone name
// before a colon in a composite literal is taken for a field.
func Free(node ast.Node) map[string]bool {
	free, notUses := map[string]bool{}, map[*ast.Ident]bool{}
	for inner := range ast.Preorder(node) {
		switch inner := inner.(type) {
		case *ast.SelectorExpr:
			notUses[inner.Sel] = true
		case *ast.FuncDecl:
			notUses[inner.Name] = true
		case *ast.CompositeLit:
			_, isMap := inner.Type.(*ast.MapType)
			for _, element := range inner.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && !isMap {
					key, _ := pair.Key.(*ast.Ident)
					notUses[key] = true
				}
			}
		case *ast.Ident:
			if !notUses[inner] && !DeclaredWithin(inner, node) {
				free[inner.Name] = true
			}
		}
	}
	return free
}

// DeclaredWithin relies on the parser's own resolution of names, because the
// answer is needed to decide what to hand to the type checker.
func DeclaredWithin(name *ast.Ident, node ast.Node) bool {
	if name.Obj == nil {
		return false
	}
	declaration, ok := name.Obj.Decl.(ast.Node)
	return ok && node.Pos() <= declaration.Pos() && declaration.Pos() < node.End()
}
