package library

import (
	"fmt"
	"go/types"
	"reflect"

	"hackenbush/kernel/internal/cells/registry"
)

// Value returns the compiled function, or the settable variable, behind a package's member.
func (l *Library) Value(object types.Object) (reflect.Value, error) {
	path := object.Pkg().Path()
	if helper, ok := registry.OverlayOf(path).Helpers[object.Name()]; ok {
		return reflect.ValueOf(helper), nil
	}
	table, _ := registry.TableOf(path)
	if value, ok := table.Binds[object.Name()]; ok {
		return value, nil
	}
	return reflect.Value{}, fmt.Errorf("%s.%s is generic compiled code, which cells cannot call", object.Pkg().Name(), object.Name())
}

// TypeOf returns the compiled type behind a named type or a struct with private
// fields. It returns nil for a type that the interpreter lays out itself.
func (l *Library) TypeOf(t types.Type) (reflect.Type, error) {
	if compiled := l.compiled[t]; compiled != nil {
		return compiled, nil
	}
	named, ok := t.(*types.Named)
	if !ok {
		return nil, nil
	}
	pkg := named.Obj().Pkg()
	switch {
	case pkg == nil:
		return reflect.TypeFor[error](), nil
	case l.packages[pkg.Path()] != pkg && l.opaque[pkg.Path()] != pkg, l.written[named.Obj()], named.TypeArgs() != nil:
		return nil, nil
	}
	l.learn()
	if l.compiled[t] == nil {
		return nil, fmt.Errorf("cells cannot use the type %s.%s", pkg.Name(), named.Obj().Name())
	}
	return l.compiled[t], nil
}

// learn finds the types that are in no table, by seeing where the tables' entries mention them.
func (l *Library) learn() {
	for path, pkg := range l.packages {
		table, _ := registry.TableOf(path)
		for name, value := range table.Binds {
			if object := pkg.Scope().Lookup(name); object != nil && !l.learnt[object] {
				l.learnt[object] = true
				l.pairDeep(object.Type(), value.Type())
			}
		}
		for name, compiled := range table.Types {
			if object := pkg.Scope().Lookup(name); object != nil {
				l.pairDeep(object.Type(), compiled)
			}
		}
	}
}

func (l *Library) pair(t types.Type, compiled reflect.Type) {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.TypeArgs() != nil || compiled.Name() != named.Obj().Name() {
		return
	}
	l.compiled[named] = compiled
	if fields, ok := named.Underlying().(*types.Struct); ok && l.compiled[fields] == nil {
		for field := range fields.Fields() {
			if !field.Exported() {
				l.compiled[fields] = compiled
			}
		}
	}
}

func (l *Library) pairDeep(t types.Type, compiled reflect.Type) {
	t = types.Unalias(t)
	if named, ok := t.(*types.Named); ok && named.TypeArgs() == nil {
		if l.learnt[named.Obj()] || compiled.Name() != named.Obj().Name() {
			return
		}
		l.learnt[named.Obj()] = true
		l.pair(named, compiled)
		for method := range named.Methods() {
			if found := reflect.New(compiled).MethodByName(method.Name()); found.IsValid() {
				l.pairDeep(method.Type(), found.Type())
			}
		}
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		for field := range u.Fields() {
			if field.Exported() && compiled.Kind() == reflect.Struct {
				if found, ok := compiled.FieldByName(field.Name()); ok {
					l.pairDeep(field.Type(), found.Type)
				}
			}
		}
	case *types.Interface:
		for method := range u.Methods() {
			if found, ok := compiled.MethodByName(method.Name()); ok && method.Exported() {
				l.pairDeep(method.Type(), found.Type)
			}
		}
	case *types.Signature:
		for i := range u.Params().Len() {
			l.pairDeep(u.Params().At(i).Type(), compiled.In(i))
		}
		for i := range u.Results().Len() {
			l.pairDeep(u.Results().At(i).Type(), compiled.Out(i))
		}
	case *types.Map:
		l.pairDeep(u.Key(), compiled.Key())
		l.pairDeep(u.Elem(), compiled.Elem())
	case interface{ Elem() types.Type }:
		l.pairDeep(u.Elem(), compiled.Elem())
	}
}
