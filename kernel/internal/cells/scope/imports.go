package scope

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"hackenbush/kernel/internal/cells/library"
)

// selfImporting lists by name the packages that need no import: the standard
// library and gonum. Of those that share a name, the likeliest comes first.
var selfImporting = sync.OnceValue(func() map[string][]string {
	byName := map[string][]string{}
	for _, importPath := range library.Paths() {
		if root := rootOf(importPath); root == "gonum.org" || root != "hackenbush" && !strings.Contains(root, ".") {
			name := path.Base(strings.TrimSuffix(importPath, "/v2"))
			byName[name] = append(byName[name], importPath)
		}
	}
	for _, paths := range byName {
		// Taking the roots backwards puts math/rand before math/rand/v2 and crypto/rand, and text/template before html/template.
		slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(rootOf(b), rootOf(a)) })
	}
	return byName
})

func rootOf(importPath string) string {
	root, _, _ := strings.Cut(importPath, "/")
	return root
}

// PackageNames returns the names of the packages that need no import.
func PackageNames() []string { return slices.Collect(maps.Keys(selfImporting())) }

func (s *Scope) declares(importPath, member string) bool {
	pkg, err := s.Library.Import(importPath)
	return err == nil && library.Visible(pkg.Scope().Lookup(member))
}

// importUsed gives a meaning, for this check alone, to each unknown name that
// stands before a dot and names a package with what follows it. So list.New
// imports container/list, while list.Len stays a fault about a variable.
func (c *checker) importUsed(decls []ast.Decl, own map[string]bool) {
	members := map[string][]string{}
	for _, decl := range decls {
		for node := range ast.Preorder(decl) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if name, ok := selector.X.(*ast.Ident); ok && !own[name.Name] && c.Package.Scope().Lookup(name.Name) == nil {
					members[name.Name] = append(members[name.Name], selector.Sel.Name)
				}
			}
		}
	}
	for name, wanted := range members {
		best, most := "", 0
		for _, importPath := range selfImporting()[name] {
			found := len(slices.DeleteFunc(slices.Clone(wanted), func(member string) bool { return !c.declares(importPath, member) }))
			if found > most || c.tolerant && best == "" {
				best, most = importPath, found
			}
		}
		if best == "" {
			continue
		}
		if pkg, err := c.Library.Import(best); err == nil {
			c.Package.Scope().Insert(types.NewPkgName(token.NoPos, c.Package, name, pkg))
		}
	}
}
