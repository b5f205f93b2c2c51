package bindings_test

import (
	"context"
	"fmt"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/cells/library"
	"hackenbush/kernel/internal/cells/scope"
	_ "hackenbush/kernel/internal/vocabulary/bindings"
)

// mentions returns a statement for each function, method, variable and field of a package.
func mentions(pkg *types.Package) []string {
	var all []string
	for _, name := range scope.Members(pkg) {
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Var:
			all = append(all, "use(p."+name+")")
		case *types.Func:
			if object.Signature().TypeParams() == nil {
				all = append(all, "use(p."+name+")")
			}
		case *types.TypeName:
			named, ok := object.Type().(*types.Named)
			if !ok || named.TypeParams() != nil {
				continue
			}
			for method := range named.Methods() {
				if method.Exported() {
					all = append(all, fmt.Sprintf("use((*p.%s).%s)", name, method.Name()))
				}
			}
			if fields, ok := named.Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					if field.Exported() {
						all = append(all, fmt.Sprintf("use(new(p.%s).%s)", name, field.Name()))
					}
				}
			}
		}
	}
	return all
}

func TestEveryBoundNameCanBeUsed(t *testing.T) {
	session, err := cells.New(cells.Config{})
	if err != nil {
		t.Fatal(err)
	}
	packages := library.New(token.NewFileSet())
	for _, path := range cells.Imports() {
		pkg, err := packages.Import(path)
		if err != nil {
			t.Error(err)
			continue
		}
		code := fmt.Sprintf("import p %q\nfunc use(any) {}\n%s", path, strings.Join(mentions(pkg), "\n"))
		if _, err := session.Run(context.Background(), path, code); err != nil {
			t.Error(err)
		}
	}
}

func TestHelpSpellsTypesAsCellsDo(t *testing.T) {
	const vocabulary = "hackenbush/kernel/internal/vocabulary/"
	session, err := cells.New(cells.Config{Vocabulary: vocabulary + "hb", Implicit: []string{vocabulary + "display"}})
	if err != nil {
		t.Fatal(err)
	}
	for code, want := range map[string]string{
		"Stalk(": "func Stalk(colors ...Color) Position\n", "Black": "const Black Color", "display.HTML(": "func HTML(html string) Data\n",
	} {
		if help, _ := session.Inspect(code, len(code)); !strings.HasPrefix(help, want) {
			t.Errorf("the help for %s is %q, want %q first", code, help, want)
		}
	}
}

func BenchmarkFirstCell(b *testing.B) {
	for b.Loop() {
		session, err := cells.New(cells.Config{Vocabulary: "hackenbush/kernel/internal/vocabulary/hb"})
		if err != nil {
			b.Fatal(err)
		}
		if _, err := session.Run(context.Background(), "In[1]", "Int(1)"); err != nil {
			b.Fatal(err)
		}
	}
}
