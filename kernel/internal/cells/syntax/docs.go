package syntax

import (
	"cmp"
	"go/ast"
)

// Docs returns a file's doc comments by name. A method or field is found under
// "Type.Member", and the package under "".
func Docs(file *ast.File) map[string]*ast.CommentGroup {
	docs := map[string]*ast.CommentGroup{}
	note := func(key string, candidates ...*ast.CommentGroup) {
		if doc := cmp.Or(candidates...); doc != nil {
			docs[key] = doc
		}
	}
	note("", file.Doc)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if receiver := Receiver(decl); receiver != "" {
				note(receiver+"."+decl.Name.Name, decl.Doc)
			} else {
				note(decl.Name.Name, decl.Doc)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						note(name.Name, spec.Doc, spec.Comment, decl.Doc)
					}
				case *ast.TypeSpec:
					note(spec.Name.Name, spec.Doc, decl.Doc, spec.Comment)
					for _, member := range members(spec.Type) {
						for _, name := range member.Names {
							note(spec.Name.Name+"."+name.Name, member.Doc, member.Comment)
						}
					}
				}
			}
		}
	}
	return docs
}

func members(t ast.Expr) []*ast.Field {
	switch t := t.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	}
	return nil
}
