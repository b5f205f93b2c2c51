package scope

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/syntax"
)

// uses records which of the notebook's constants, variables and functions its functions mention.
type uses struct {
	byFunction map[string][]string
	// byName holds, for each function that mentions a name, what the name meant to it.
	byName map[string]map[string]types.Object
}

func (s *Scope) noteUses(cell *Cell) {
	for _, decl := range cell.Funcs {
		function := strings.TrimPrefix(syntax.Receiver(decl)+"."+decl.Name.Name, ".")
		for _, name := range s.uses.byFunction[function] {
			delete(s.uses.byName[name], function)
		}
		delete(s.uses.byFunction, function)
		for node := range ast.Preorder(decl.Body) {
			name, ok := node.(*ast.Ident)
			if !ok || s.names[name.Name] == nil || s.names[name.Name] != cell.Info.Uses[name] || function == "init" {
				continue
			}
			if s.uses.byName[name.Name] == nil {
				s.uses.byName[name.Name] = map[string]types.Object{}
			}
			s.uses.byName[name.Name][function] = s.names[name.Name]
			s.uses.byFunction[function] = append(s.uses.byFunction[function], name.Name)
		}
	}
}

// staleNotices names, once, the functions that keep an earlier meaning of what the cell has declared.
func (s *Scope) staleNotices(cell *Cell) []string {
	var notices []string
	for _, name := range cell.names {
		var stale []string
		for _, function := range slices.Sorted(maps.Keys(s.uses.byName[name])) {
			owner, _, _ := strings.Cut(function, ".")
			if _, replaced := s.names[owner].(*types.Var); !replaced && !s.follows(s.uses.byName[name][function], s.names[name]) && owner != name {
				stale = append(stale, function)
				delete(s.uses.byName[name], function)
			}
		}
		switch len(stale) {
		case 0:
		case 1:
			notices = append(notices, fmt.Sprintf("note: %s still uses the earlier %s; run its cell again to change that", stale[0], name))
		default:
			notices = append(notices, fmt.Sprintf("note: %s still use the earlier %s; run their cells again to change that", strings.Join(stale, ", "), name))
		}
	}
	return notices
}

// follows reports whether code that mentions old does as well with latest. A changed type shows itself in an error.
func (s *Scope) follows(old, latest types.Object) bool {
	switch old := old.(type) {
	case *types.Const:
		c, ok := latest.(*types.Const)
		return ok && types.Identical(old.Type(), c.Type()) && constant.Compare(old.Val(), token.EQL, c.Val())
	case *types.Var, *types.Func:
		return s.slots[old] == s.slots[latest]
	}
	return true
}
