package scope

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/syntax"
)

// definition is how a type or a group of constants was written.
type definition struct {
	text string
	// uses is what the names in text meant.
	uses map[string]types.Object
	// methods were declared along with the type.
	methods []string
}

// remember keeps what later cells need of the declarations: comments, and how types and constants were written.
func (c *checker) remember(all, checked []ast.Decl) {
	for key, doc := range syntax.Docs(&ast.File{Decls: all}) {
		name, member, isMember := strings.Cut(key, ".")
		object := c.names[name]
		if object != nil && isMember {
			object, _, _ = types.LookupFieldOrMethod(object.Type(), true, c.Package, member)
		}
		if object != nil {
			set(c.Scope, c.docs, object, doc.Text())
		}
	}
	methods := map[string][]string{}
	for _, decl := range checked {
		if receiver := syntax.Receiver(decl); receiver != "" {
			methods[receiver] = append(methods[receiver], decl.(*ast.FuncDecl).Name.Name)
		}
	}
	for _, node := range definitions(all) {
		text, uses := c.files.Text(node.Pos(), node.End()), map[string]types.Object{}
		for used := range syntax.Free(node) {
			uses[used] = c.Lookup(used)
		}
		for _, name := range syntax.Declared(node) {
			if object := c.names[name.Name]; object != nil {
				set(c.Scope, c.definitions, object, definition{text, uses, methods[name.Name]})
			}
		}
	}
}

func typeSpecs(decls []ast.Decl) []*ast.TypeSpec {
	var specs []*ast.TypeSpec
	for _, node := range definitions(decls) {
		if spec, ok := node.(*ast.TypeSpec); ok {
			specs = append(specs, spec)
		}
	}
	return specs
}

// definitions returns each type, and each group of constants: with iota those stand or fall together.
func definitions(decls []ast.Decl) []ast.Node {
	var nodes []ast.Node
	for _, decl := range decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.CONST {
			nodes = append(nodes, group)
		} else if ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				nodes = append(nodes, spec)
			}
		}
	}
	return nodes
}

// dropUnchanged leaves out the types and constants that are declared again just as they were,
// so that running a cell twice does not orphan the values and functions made in between.
func (c *checker) dropUnchanged(decls []ast.Decl) (rest []ast.Decl, reused map[string]types.Object) {
	reused = map[string]types.Object{}
	for _, node := range definitions(decls) {
		names, text := syntax.Declared(node), c.files.Text(node.Pos(), node.End())
		if !slices.ContainsFunc(names, func(name *ast.Ident) bool { return c.definitions[c.names[name.Name]].text != text }) {
			for _, name := range names {
				reused[name.Name] = c.names[name.Name]
			}
		}
	}
	fresh := declaredBy(decls)
	for changed := true; changed; {
		changed = false
		for name, old := range reused {
			for used, meant := range c.definitions[old].uses {
				if fresh[used] && reused[used] == nil || !sameMeaning(c.Lookup(used), meant) {
					delete(reused, name)
					changed = true
				}
			}
		}
	}
	isReused := func(node ast.Node) bool {
		names := syntax.Declared(node)
		return names != nil && !slices.ContainsFunc(names, func(name *ast.Ident) bool { return reused[name.Name] == nil })
	}
	for _, decl := range decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			kept := *group
			kept.Specs = slices.DeleteFunc(slices.Clone(group.Specs), func(spec ast.Spec) bool { return isReused(spec) })
			if decl = &kept; len(kept.Specs) == 0 {
				continue
			}
		} else if ok && group.Tok == token.CONST && isReused(group) {
			continue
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
