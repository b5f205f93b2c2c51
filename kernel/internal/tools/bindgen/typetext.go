package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// typeText writes a type, and notes the imports and private types that it needs.
func (a *api) typeText(t types.Type) string {
	switch t := t.(type) {
	case *types.Alias:
		if t.Obj().Pkg() == nil {
			return t.Obj().Name()
		}
		return a.typeText(t.Rhs())
	case *types.Named:
		var arguments []string
		for argument := range t.TypeArgs().Types() {
			arguments = append(arguments, a.typeText(argument))
		}
		if arguments != nil {
			return a.qualified(t.Obj()) + "[" + strings.Join(arguments, ", ") + "]"
		}
		return a.qualified(t.Obj())
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return a.qualified(types.Unsafe.Scope().Lookup("Pointer"))
		}
	case *types.Pointer:
		return "*" + a.typeText(t.Elem())
	case *types.Slice:
		return "[]" + a.typeText(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), a.typeText(t.Elem()))
	case *types.Map:
		return "map[" + a.typeText(t.Key()) + "]" + a.typeText(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + a.typeText(t.Elem())
	case *types.Signature:
		return "func" + a.signature(t)
	case *types.Struct:
		var fields []string
		for i := range t.NumFields() {
			fields = append(fields, a.field(t, i))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		return a.interfaceText(t)
	case *types.Union:
		var terms []string
		for term := range t.Terms() {
			if terms = append(terms, a.typeText(term.Type())); term.Tilde() {
				terms[len(terms)-1] = "~" + terms[len(terms)-1]
			}
		}
		return strings.Join(terms, " | ")
	}
	return t.String()
}

func (a *api) qualified(object types.Object) string {
	switch pkg := object.Pkg(); pkg {
	case nil:
		return object.Name()
	case a.pkg:
		a.queue = append(a.queue, object.(*types.TypeName))
		return object.Name()
	default:
		if a.imports[pkg] == "" {
			name := pkg.Name()
			for slices.Contains(slices.Collect(maps.Values(a.imports)), name) || a.pkg.Scope().Lookup(name) != nil {
				name += "_"
			}
			a.imports[pkg] = name
		}
		a.current.uses[pkg] = true
		return a.imports[pkg] + "." + object.Name()
	}
}

func (a *api) interfaceText(t *types.Interface) string {
	if t.IsImplicit() {
		return a.typeText(t.EmbeddedType(0))
	}
	var parts []string
	for embedded := range t.EmbeddedTypes() {
		parts = append(parts, a.typeText(embedded))
	}
	for method := range t.ExplicitMethods() {
		parts = append(parts, a.method(method))
	}
	if parts == nil {
		return "interface{}"
	}
	return "interface {\n" + strings.Join(parts, "\n") + "\n}"
}

// method leaves out the signature of an unexported method, which only seals an interface.
func (a *api) method(m *types.Func) string {
	if !m.Exported() {
		return m.Name() + "()"
	}
	return m.Name() + a.signature(m.Signature())
}

func (a *api) field(fields *types.Struct, i int) string {
	field := fields.Field(i)
	text := a.typeText(field.Type())
	if !field.Embedded() || !strings.HasSuffix(text, field.Name()) {
		text = field.Name() + " " + text
	}
	if tag := fields.Tag(i); tag != "" {
		text += " " + strconv.Quote(tag)
	}
	return text
}

func (a *api) signature(s *types.Signature) string {
	text := "(" + a.tuple(s.Params(), s.Variadic()) + ")"
	if s.Results().Len() > 0 {
		text += " (" + a.tuple(s.Results(), false) + ")"
	}
	return text
}

func (a *api) tuple(t *types.Tuple, variadic bool) string {
	parts := make([]string, t.Len())
	for i := range parts {
		text := a.typeText(t.At(i).Type())
		if variadic && i == len(parts)-1 {
			text = "..." + strings.TrimPrefix(text, "[]")
		}
		parts[i] = strings.TrimSpace(t.At(i).Name() + " " + text)
	}
	return strings.Join(parts, ", ")
}

func (a *api) typeParameters(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	var parts []string
	for parameter := range list.TypeParams() {
		parts = append(parts, parameter.Obj().Name()+" "+a.typeText(parameter.Constraint()))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
