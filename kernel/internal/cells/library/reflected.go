package library

import (
	"cmp"
	"go/constant"
	"go/token"
	"go/types"
	"path"
	"reflect"

	"hackenbush/kernel/internal/cells/registry"
)

// reflectPackage describes a package that has only a table.
func (l *Library) reflectPackage(importPath string) *types.Package {
	table, _ := registry.TableOf(importPath)
	pkg := l.reflectedPackage(importPath)
	pkg.SetName(cmp.Or(table.Name, pkg.Name()))
	l.packages[importPath] = pkg
	for name, compiled := range table.Types {
		if t := l.Describe(compiled); pkg.Scope().Lookup(name) == nil {
			pkg.Scope().Insert(types.NewTypeName(token.NoPos, pkg, name, t))
		}
	}
	for name, value := range table.Binds {
		untyped, isUntyped := table.Untyped[name]
		switch t := l.Describe(value.Type()); {
		case isUntyped:
			pkg.Scope().Insert(types.NewConst(token.NoPos, pkg, name, types.Typ[untyped.Kind], untyped.Value))
		case value.CanAddr():
			pkg.Scope().Insert(types.NewVar(token.NoPos, pkg, name, t))
		case value.Kind() == reflect.Func:
			pkg.Scope().Insert(types.NewFunc(token.NoPos, pkg, name, t.Underlying().(*types.Signature)))
		default:
			pkg.Scope().Insert(types.NewConst(token.NoPos, pkg, name, t, constantOf(value)))
		}
	}
	return pkg
}

func (l *Library) reflectedPackage(importPath string) *types.Package {
	if l.opaque[importPath] == nil {
		l.opaque[importPath] = types.NewPackage(importPath, path.Base(importPath))
		l.opaque[importPath].MarkComplete()
	}
	return l.opaque[importPath]
}

func constantOf(v reflect.Value) constant.Value {
	switch {
	case v.CanInt():
		return constant.MakeInt64(v.Int())
	case v.CanUint():
		return constant.MakeUint64(v.Uint())
	case v.CanFloat():
		return constant.MakeFloat64(v.Float())
	case v.CanComplex():
		return constant.BinaryOp(constant.MakeFloat64(real(v.Complex())), token.ADD, constant.MakeImag(constant.MakeFloat64(imag(v.Complex()))))
	case v.Kind() == reflect.Bool:
		return constant.MakeBool(v.Bool())
	}
	return constant.MakeString(v.String())
}

// Describe returns the checker's form of a compiled type.
func (l *Library) Describe(t reflect.Type) types.Type {
	switch {
	case t.Name() == "" || t.Kind() == reflect.UnsafePointer:
		return l.describeStructure(t, nil)
	case t.PkgPath() == "":
		return types.Universe.Lookup(t.Name()).Type()
	}
	if _, generated := registry.BindingOf(t.PkgPath()); generated {
		if pkg, err := l.Import(t.PkgPath()); err == nil && pkg.Scope().Lookup(t.Name()) != nil {
			return pkg.Scope().Lookup(t.Name()).Type()
		}
	}
	pkg := l.reflectedPackage(t.PkgPath())
	if known := pkg.Scope().Lookup(t.Name()); known != nil {
		l.pair(known.Type(), t)
		return known.Type()
	}
	name := types.NewTypeName(token.NoPos, pkg, t.Name(), nil)
	named := types.NewNamed(name, nil, nil)
	pkg.Scope().Insert(name)
	named.SetUnderlying(l.describeStructure(t, pkg))
	l.pair(named, t)
	pointer := reflect.New(t)
	for i := range pointer.NumMethod() {
		method, receiver := pointer.Type().Method(i), types.Type(named)
		if _, onValue := t.MethodByName(method.Name); !onValue {
			receiver = types.NewPointer(named)
		}
		signature := l.describeSignature(pointer.Method(i).Type(), types.NewParam(token.NoPos, pkg, "", receiver))
		named.AddMethod(types.NewFunc(token.NoPos, pkg, method.Name, signature))
	}
	return named
}

func (l *Library) describeStructure(t reflect.Type, pkg *types.Package) types.Type {
	switch t.Kind() {
	case reflect.Pointer:
		return types.NewPointer(l.Describe(t.Elem()))
	case reflect.UnsafePointer:
		return types.Typ[types.UnsafePointer]
	case reflect.Slice:
		return types.NewSlice(l.Describe(t.Elem()))
	case reflect.Array:
		return types.NewArray(l.Describe(t.Elem()), int64(t.Len()))
	case reflect.Map:
		return types.NewMap(l.Describe(t.Key()), l.Describe(t.Elem()))
	case reflect.Chan:
		directions := map[reflect.ChanDir]types.ChanDir{reflect.BothDir: types.SendRecv, reflect.SendDir: types.SendOnly, reflect.RecvDir: types.RecvOnly}
		return types.NewChan(directions[t.ChanDir()], l.Describe(t.Elem()))
	case reflect.Func:
		return l.describeSignature(t, nil)
	case reflect.Interface:
		var methods []*types.Func
		for method := range t.Methods() {
			methods = append(methods, types.NewFunc(token.NoPos, pkg, method.Name, l.describeSignature(method.Type, nil)))
		}
		return types.NewInterfaceType(methods, nil)
	case reflect.Struct:
		var fields []*types.Var
		var tags []string
		for field := range t.Fields() {
			if field.IsExported() {
				fields = append(fields, types.NewField(token.NoPos, pkg, field.Name, l.Describe(field.Type), field.Anonymous))
				tags = append(tags, string(field.Tag))
			}
		}
		if len(fields) < t.NumField() {
			fields = append(fields, privateField(pkg, t.Name(), t.Comparable()))
		}
		return types.NewStruct(fields, tags)
	}
	return types.Universe.Lookup(t.Kind().String()).Type()
}

func (l *Library) describeSignature(t reflect.Type, receiver *types.Var) *types.Signature {
	var in, out []*types.Var
	for parameter := range t.Ins() {
		in = append(in, types.NewParam(token.NoPos, nil, "", l.Describe(parameter)))
	}
	for result := range t.Outs() {
		out = append(out, types.NewParam(token.NoPos, nil, "", l.Describe(result)))
	}
	return types.NewSignatureType(receiver, nil, nil, types.NewTuple(in...), types.NewTuple(out...), t.IsVariadic())
}
