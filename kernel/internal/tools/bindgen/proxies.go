package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// writeProxies declares the types through which a cell's values implement the
// package's interfaces, and returns their rows for the table.
func (a *api) writeProxies(f *goFile, stem string) []string {
	var rows []string
	written := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(a.entries)) {
		object, ok := a.entries[name].object.(*types.TypeName)
		if !ok || !object.Exported() || !hasValues(object) || !types.IsInterface(object.Type()) {
			continue
		}
		extras := optional[a.pkg.Path()+"."+name]
		for subset := range 1 << len(extras) {
			proxy, parts := "proxy_"+stem+"_"+name, []types.Type{object.Type()}
			for i, extra := range extras {
				if subset>>i&1 != 0 {
					proxy, parts = proxy+extra, append(parts, a.pkg.Scope().Lookup(extra).Type())
				}
			}
			methods := slices.Collect(types.NewInterfaceType(nil, parts).Complete().Methods())
			if key := methodsKey(methods); key != "" && !written[key] {
				written[key] = true
				writeProxy(f, proxy, methods)
				rows = append(rows, "reflect.TypeFor["+proxy+"]()")
			}
		}
	}
	return rows
}

// methodsKey identifies a set of methods. It is empty if no other package could declare them.
func methodsKey(methods []*types.Func) string {
	var key string
	for _, method := range methods {
		if !method.Exported() || !nameable(method.Type()) {
			return ""
		}
		key += method.Name() + method.Type().String()
	}
	return key
}

func nameable(t types.Type) bool {
	switch t := t.(type) {
	case interface{ Obj() *types.TypeName }:
		pkg := t.Obj().Pkg()
		return pkg == nil || t.Obj().Exported() && (isPublic(pkg.Path()) || strings.HasPrefix(pkg.Path(), module+"/kernel/"))
	case *types.Signature:
		variables := slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())
		return !slices.ContainsFunc(variables, func(v *types.Var) bool { return !nameable(v.Type()) })
	case *types.Map:
		return nameable(t.Key()) && nameable(t.Elem())
	case interface{ Elem() types.Type }:
		return nameable(t.Elem())
	}
	return true
}

func writeProxy(f *goFile, proxy string, methods []*types.Func) {
	celltype := f.qualifier(types.NewPackage(cellsPath+"/celltype", "celltype"))
	f.printf("type %s struct{ %s.ProxyBase }\n\n", proxy, celltype)
	for _, method := range methods {
		signature, addresses := method.Signature(), ""
		list := func(letter string, tuple *types.Tuple, variadic bool) string {
			parts := make([]string, tuple.Len())
			for i := range parts {
				text := types.TypeString(tuple.At(i).Type(), f.qualifier)
				if variadic && i == len(parts)-1 {
					text = "..." + strings.TrimPrefix(text, "[]")
				}
				parts[i] = fmt.Sprintf("%s%d %s", letter, i, text)
				addresses += fmt.Sprintf(", &%s%d", letter, i)
			}
			return strings.Join(parts, ", ")
		}
		parameters := list("a", signature.Params(), signature.Variadic())
		results := list("r", signature.Results(), false)
		f.printf("func (p %s) %s(%s) (%s) {\n%s.Call(p.ProxyBase, %[2]q%[6]s)\n", proxy, method.Name(), parameters, results, celltype, addresses)
		if results != "" {
			f.printf("return\n")
		}
		f.printf("}\n\n")
	}
}
