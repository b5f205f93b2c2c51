package scope

import "go/types"

// Walker visits each named type that other types are made of, once. It looks
// at an instance's arguments and at its origin, and so never expands one.
type Walker struct {
	// Visit reports whether to go on into the type's definition and methods.
	Visit func(*types.Named) bool
	// Parameter, if set, is told of each type parameter.
	Parameter func(*types.TypeParam)
	seen      map[*types.Named]bool
}

// Walk visits what is in t, which may be nil.
func (w *Walker) Walk(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		w.named(t)
	case *types.TypeParam:
		if w.Parameter != nil {
			w.Parameter(t)
		}
	case *types.Struct:
		for field := range t.Fields() {
			w.Walk(field.Type())
		}
	case *types.Tuple:
		for variable := range t.Variables() {
			w.Walk(variable.Type())
		}
	case *types.Signature:
		if t.Recv() != nil && !types.IsInterface(t.Recv().Type()) {
			w.Walk(t.Recv().Type())
		}
		w.Walk(t.Params())
		w.Walk(t.Results())
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			w.Walk(method.Type())
		}
		for embedded := range t.EmbeddedTypes() {
			w.Walk(embedded)
		}
	case *types.Map:
		w.Walk(t.Key())
		w.Walk(t.Elem())
	case interface{ Elem() types.Type }:
		w.Walk(t.Elem())
	}
}

func (w *Walker) named(t *types.Named) {
	if w.seen[t] {
		return
	}
	if w.seen == nil {
		w.seen = map[*types.Named]bool{}
	}
	w.seen[t] = true
	deeper := w.Visit(t)
	for argument := range t.TypeArgs().Types() {
		w.Walk(argument)
	}
	if t != t.Origin() {
		w.named(t.Origin())
	} else if deeper {
		w.Walk(t.Underlying())
		for method := range t.Methods() {
			w.Walk(method.Type())
		}
	}
}
