package scope

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/library"
)

var (
	undefinedName   = regexp.MustCompile(`^undefined: ([\pL\pN_]+)$`)
	undefinedMember = regexp.MustCompile(`^undefined: ([\pL\pN_]+)\.([\pL\pN_]+)$|^name ([\pL\pN_]+) not exported by package`)
	missingMember   = regexp.MustCompile(` undefined \(type .* has no field or method [\pL\pN_]+\)$`)
	twoOfOneName    = regexp.MustCompile(`type ([\pL\pN_*\[\]]+)\) as ([\pL\pN_*\[\]]+) value`)
	importPaths     = regexp.MustCompile(`"(?:[\w.~-]+/)+([\w-]+)"\.`)
)

// explain adds what a newcomer needs to the checker's message.
func (c *checker) explain(fault *types.Error, decls []ast.Decl) string {
	message := fault.Msg
	if same := twoOfOneName.FindStringSubmatch(message); same != nil && same[1] == same[2] {
		return message + "; the type has been declared again since, so run the cells that use it again"
	}
	if c.vocabulary != nil {
		message = importPaths.ReplaceAllString(message, "$1.")
	}
	var selector *ast.SelectorExpr
	var nearby []string
	isAssigned := false
	for _, decl := range decls {
		for node := range ast.Preorder(decl) {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				if node.Sel.Pos() == fault.Pos || node.X.Pos() == fault.Pos && selector == nil {
					selector = node
				}
			case *ast.AssignStmt:
				isAssigned = isAssigned || node.Tok == token.ASSIGN && slices.ContainsFunc(node.Lhs, func(e ast.Expr) bool {
					_, isName := e.(*ast.Ident)
					return isName && e.Pos() == fault.Pos
				})
			case *ast.Ident:
				if object := c.cell.Info.Defs[node]; object != nil && object.Parent() != nil {
					nearby = append(nearby, node.Name)
				}
			}
		}
	}
	if name := undefinedName.FindStringSubmatch(message); name != nil {
		if importPath := packageCalled(name[1]); importPath != "" && selector != nil && c.declares(importPath, selector.Sel.Name) {
			return fmt.Sprintf("%s; add import %q", message, importPath)
		}
		if cell := c.failed[name[1]]; cell != "" && !slices.Contains(c.cell.names, name[1]) {
			return fmt.Sprintf("%s; %s would have declared it, but failed", message, cell)
		}
		if message += suggest(name[1], append(nearby, c.Names()...)); isAssigned {
			message += " (write := to declare a new variable)"
		} else if paths := selfImporting()[name[1]]; paths != nil && selector != nil {
			if pkg, err := c.Library.Import(paths[0]); err == nil {
				message = fmt.Sprintf("undefined: %s; if it is the package %s, that has no %s%s", name[1], paths[0], selector.Sel.Name, suggest(selector.Sel.Name, Members(pkg)))
			}
		}
		return message
	}
	if selector != nil && (undefinedMember.MatchString(message) || missingMember.MatchString(message)) {
		if function, ok := c.Lookup(selector.Sel.Name).(*types.Func); ok && takesFirst(function, c.cell.Info.TypeOf(selector.X)) {
			return fmt.Sprintf("%s; %s is a function: write %[2]s(%s)", message, function.Name(), firstArgument(function, selector.X))
		}
		return message + suggest(selector.Sel.Name, c.MembersOf(c.cell.Info, selector.X))
	}
	return message
}

func takesFirst(function *types.Func, t types.Type) bool {
	parameters := function.Signature().Params()
	return t != nil && t != types.Typ[types.Invalid] && parameters.Len() > 0 && types.AssignableTo(t, parameters.At(0).Type())
}

func firstArgument(function *types.Func, e ast.Expr) string {
	if s := function.Signature(); s.Params().Len() > 2 || s.Params().Len() == 2 && !s.Variadic() {
		return types.ExprString(e) + ", …"
	}
	return types.ExprString(e)
}

// MembersOf returns the names that can follow e and a dot.
func (s *Scope) MembersOf(info *types.Info, e ast.Expr) []string {
	if name, ok := e.(*ast.Ident); ok {
		if pkg, ok := info.Uses[name].(*types.PkgName); ok {
			return Members(pkg.Imported())
		}
	}
	t := info.TypeOf(e)
	if t == nil {
		return nil
	}
	var names []string
	seen := map[types.Type]bool{}
	var collect func(t types.Type)
	collect = func(t types.Type) {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if seen[t] {
			return
		}
		seen[t] = true
		for _, receiver := range []types.Type{t, types.NewPointer(t)} {
			for selection := range types.NewMethodSet(receiver).Methods() {
				names = append(names, selection.Obj().Name())
			}
		}
		if fields, ok := t.Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				if names = append(names, field.Name()); field.Embedded() {
					collect(field.Type())
				}
			}
		}
	}
	collect(t)
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		found, _, _ := types.LookupFieldOrMethod(t, true, s.Package, name)
		return found == nil
	})
}

// packageCalled returns the shortest import path of a package with this name, or "".
func packageCalled(name string) string {
	best := ""
	for _, candidate := range library.Paths() {
		if path.Base(candidate) == name && (best == "" || len(candidate) < len(best)) {
			best = candidate
		}
	}
	return best
}

func suggestPath(importPath string) string {
	found := packageCalled(path.Base(importPath))
	if found == "" {
		found = nearest(importPath, library.Paths())
	}
	if found == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", found)
}

func suggest(name string, candidates []string) string {
	if found := nearest(name, candidates); found != "" {
		return "; did you mean " + found + "?"
	}
	return ""
}

// nearest returns the candidate that name is most likely a slip for, or "".
func nearest(name string, candidates []string) string {
	typed := []rune(strings.ToLower(name))
	best, fewest, longest := "", (len(typed)+2)/4, -1
	for _, candidate := range candidates {
		meant, shared := []rune(strings.ToLower(candidate)), 0
		for shared < min(len(typed), len(meant)) && typed[shared] == meant[shared] {
			shared++
		}
		// Of two that are as near, the one that begins more like it wins.
		if slips := distance(typed, meant); (slips < fewest || slips == fewest && shared > longest) && candidate != name && candidate != "_" {
			best, fewest, longest = candidate, slips, shared
		}
	}
	return best
}

// distance counts the letters added, dropped, changed or swapped with a neighbour.
func distance(a, b []rune) int {
	var older, old, row []int
	for i := 0; i <= len(a); i++ {
		older, old, row = old, row, make([]int, len(b)+1)
		for j := range row {
			if i == 0 || j == 0 {
				row[j] = i + j
				continue
			}
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = min(row[j], old[j-1])
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
