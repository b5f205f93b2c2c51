package celltype

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"
)

// nameOf writes a type as %T does.
func nameOf(t types.Type) string { return namer{}.name(t) }

// namer spells packages by their paths inside type arguments, as the compiler does.
type namer struct{ inArguments bool }

func (n namer) name(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.Named:
		return n.named(t)
	case *types.Pointer:
		return "*" + n.name(t.Elem())
	case *types.Slice:
		return "[]" + n.name(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), n.name(t.Elem()))
	case *types.Map:
		return "map[" + n.name(t.Key()) + "]" + n.name(t.Elem())
	case *types.Chan:
		elem := n.name(t.Elem())
		if t.Dir() == types.SendRecv && strings.HasPrefix(elem, "<-") {
			elem = "(" + elem + ")"
		}
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + elem
	case *types.Signature:
		return "func" + n.signature(t)
	case *types.Struct:
		var fields []string
		for i := range t.NumFields() {
			text := n.name(t.Field(i).Type())
			if !t.Field(i).Embedded() {
				text = t.Field(i).Name() + " " + text
			}
			if t.Tag(i) != "" {
				text += " " + strconv.Quote(t.Tag(i))
			}
			fields = append(fields, text)
		}
		return braced("struct", fields)
	case *types.Interface:
		var methods []string
		for m := range t.Methods() {
			name := m.Name()
			if !m.Exported() {
				name = m.Pkg().Name() + "." + name
			}
			methods = append(methods, name+n.signature(m.Signature()))
		}
		return braced("interface", methods)
	}
	return t.String()
}

func (n namer) named(t *types.Named) string {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != nil && n.inArguments {
		name = pkg.Path() + "." + name
	} else if pkg != nil {
		name = pkg.Name() + "." + name
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, namer{inArguments: true}.name(argument))
	}
	if arguments == nil {
		return name
	}
	return name + "[" + strings.Join(arguments, ",") + "]"
}

func braced(keyword string, members []string) string {
	if members == nil {
		return keyword + " {}"
	}
	return keyword + " { " + strings.Join(members, "; ") + " }"
}

func (n namer) signature(s *types.Signature) string {
	list := func(t *types.Tuple, variadic bool) string {
		names := make([]string, t.Len())
		for i := range names {
			if names[i] = n.name(t.At(i).Type()); variadic && i == len(names)-1 {
				names[i] = "..." + strings.TrimPrefix(names[i], "[]")
			}
		}
		return strings.Join(names, ", ")
	}
	text := "(" + list(s.Params(), s.Variadic()) + ")"
	switch results := list(s.Results(), false); s.Results().Len() {
	case 0:
		return text
	case 1:
		return text + " " + results
	default:
		return text + " (" + results + ")"
	}
}
