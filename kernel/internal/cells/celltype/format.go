package celltype

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/fail"
)

// maxNesting is far deeper than any value worth printing, and far short of the stack's end.
const maxNesting = 10_000

var errTooDeep = errors.New("this value contains itself, or is nested more than 10,000 deep")

// Package fmt keeps %T, %p and a %w that wraps nothing to itself. Spelt as these private-use characters, they reach [Box.Format].
const TypeVerb, AddressVerb, WrapVerb = '\uE000', '\uE001', '\uE002'

// Format prints the value as package fmt prints a compiled one.
func (b Box) Format(state fmt.State, verb rune) {
	p := printer{State: state, verb: verb, spec: fmt.FormatString(state, verb)}
	p.goSyntax = verb == 'v' && state.Flag('#')
	p.fieldNames = verb == 'v' && (state.Flag('+') || p.goSyntax)
	switch verb {
	case TypeVerb:
		fmt.Fprintf(state, fmt.FormatString(state, 's'), b.of.Name)
	case AddressVerb:
		if blind[b.of.Kind()] == nil {
			p.badVerb('p', ValueOf(b))
		} else {
			fmt.Fprintf(state, fmt.FormatString(state, 'p'), b.value)
		}
	case WrapVerb:
		p.badVerb('w', ValueOf(b))
	default:
		p.print(ValueOf(b), 0, true)
	}
}

// Printable prepares x for package fmt. A compiled container may hold boxes, or
// itself, or a map that a goroutine is changing, so it too is printed here.
func Printable(x any) any {
	switch x := x.(type) {
	case StandIn:
		return x.StandsFor()
	case nil, string, int, error, fmt.Formatter, fmt.Stringer, reflect.Value:
		return x
	}
	if t := reflect.TypeOf(x); holds(t, reflect.Interface, 0) || holds(t, reflect.Map, 0) {
		return Box{Exact(t), x}
	}
	return x
}

type printer struct {
	fmt.State
	verb                 rune
	spec                 string
	goSyntax, fieldNames bool
}

func (p printer) write(text string) { fmt.Fprint(p.State, text) }

// print uses methods only when the value was reached through exported fields.
func (p printer) print(v Value, depth int, methods bool) {
	if depth > maxNesting {
		fail.Fail(errTooDeep)
	}
	if methods && v.Type.Kind() != reflect.Interface && p.useMethod(v) {
		return
	}
	switch value := v.Reflect(); value.Kind() {
	case reflect.Interface:
		switch inner := v.Interface(); {
		case inner != nil:
			p.print(ValueOf(inner), depth+1, methods)
		case p.goSyntax:
			p.write(v.Type.Name + "(nil)")
		default:
			p.write("<nil>")
		}
	case reflect.Struct:
		fields := v.Type.Fields()
		p.list(v, "{", "}", len(fields), func(i int) {
			if p.fieldNames {
				p.write(fields[i].Name + ":")
			}
			p.print(v.Field(fields[i]), depth+1, methods && fields[i].Exported)
		})
	case reflect.Map:
		entries := v.Entries()
		slices.SortStableFunc(entries, func(a, b Entry) int { return compare(a.Key, b.Key) })
		p.list(v, "map[", "]", len(entries), func(i int) {
			p.print(entries[i].Key, depth+1, methods)
			p.write(":")
			p.print(entries[i].Value, depth+1, methods)
		})
	case reflect.Slice, reflect.Array:
		if v.Type.Elem().Kind() == reflect.Uint8 && strings.ContainsRune("sqxX", p.verb) {
			fmt.Fprintf(p.State, p.spec, value.Bytes())
			return
		}
		p.list(v, "[", "]", value.Len(), func(i int) { p.print(v.Index(i), depth+1, methods) })
	case reflect.Pointer:
		composite := []reflect.Kind{reflect.Array, reflect.Slice, reflect.Struct, reflect.Map}
		if depth == 0 && !value.IsNil() && slices.Contains(composite, v.Type.Elem().Kind()) {
			p.write("&")
			p.print(v.Target(), depth+1, methods)
			return
		}
		p.address(v)
	case reflect.Chan, reflect.Func, reflect.UnsafePointer:
		p.address(v)
	default:
		p.leaf(v.Type, v.As(plainTypes[value.Kind()]).Interface())
	}
}

var plainTypes = func() map[reflect.Kind]reflect.Type {
	plain := map[reflect.Kind]reflect.Type{}
	for _, sample := range basics {
		plain[reflect.TypeOf(sample).Kind()] = reflect.TypeOf(sample)
	}
	return plain
}()

// leaf prints a plain value. Where fmt complains of the verb, it names the real type.
func (p printer) leaf(t *Type, plain any) {
	text := fmt.Sprintf(p.spec, plain)
	if rest, wrongVerb := strings.CutPrefix(text, fmt.Sprintf("%%!%c(%T=", p.verb, plain)); wrongVerb {
		text = fmt.Sprintf("%%!%c(%s=%s", p.verb, t.Name, rest)
	}
	p.write(text)
}

func (p printer) address(v Value) {
	address := v.Reflect().UnsafePointer()
	switch {
	case p.goSyntax && address == nil:
		p.write("(" + v.Type.Name + ")(nil)")
	case p.goSyntax:
		p.write(fmt.Sprintf("(%s)(%p)", v.Type.Name, address))
	case strings.ContainsRune("vbodxX", p.verb):
		fmt.Fprintf(p.State, p.spec, address)
	default:
		p.badVerb(p.verb, v)
	}
}

// badVerb complains as fmt does, and like it calls no methods.
func (p printer) badVerb(verb rune, v Value) {
	fmt.Fprintf(p.State, "%%!%c(%s=", verb, v.Type.Name)
	p.verb, p.spec = 'v', fmt.FormatString(p.State, 'v')
	p.print(v, 0, false)
	p.write(")")
}

func (p printer) list(v Value, open, end string, n int, item func(int)) {
	separator := " "
	if p.goSyntax {
		if kind := v.Type.Kind(); (kind == reflect.Map || kind == reflect.Slice) && v.Reflect().IsNil() {
			p.write(v.Type.Name + "(nil)")
			return
		}
		open, end, separator = v.Type.Name+"{", "}", ", "
	}
	p.write(open)
	for i := range n {
		if i > 0 {
			p.write(separator)
		}
		item(i)
	}
	p.write(end)
}

// These let fmt apply its own rules, on flags and on panics, to a cell's method.
type (
	stringMethod   func() string
	errorMethod    func() string
	goStringMethod func() string
)

func (f stringMethod) String() string     { return f() }
func (f errorMethod) Error() string       { return f() }
func (f goStringMethod) GoString() string { return f() }

func (p printer) useMethod(v Value) bool {
	textual := !p.goSyntax && strings.ContainsRune("vsxXq", p.verb)
	if t := v.Type.Go; v.Type.Exact {
		uses := t.NumMethod() > 0 && (t.Implements(reflect.TypeFor[fmt.Formatter]()) ||
			p.goSyntax && t.Implements(reflect.TypeFor[fmt.GoStringer]()) ||
			textual && (t.Implements(errorType) || t.Implements(reflect.TypeFor[fmt.Stringer]())))
		if uses {
			fmt.Fprintf(p.State, p.spec, v.Interface())
		}
		return uses
	}
	var name string
	switch {
	case Has[func(fmt.State, rune)](v.Type, "Format"):
		Call(v.Interface(), "Format", &p.State, &p.verb)
		return true
	case p.goSyntax && Has[func() string](v.Type, "GoString"):
		name = "GoString"
	case textual && Has[func() string](v.Type, "Error"):
		name = "Error"
	case textual && Has[func() string](v.Type, "String"):
		name = "String"
	default:
		return false
	}
	p.callMethod(v, name)
	return true
}

func (p printer) callMethod(v Value, name string) {
	text := func() (result string) {
		Call(v.Interface(), name, &result)
		return result
	}
	if v.Type.Kind() == reflect.Pointer && v.Reflect().IsNil() {
		// Fmt forgives the panic of a nil receiver.
		defer func() {
			if recover() != nil {
				p.write("<nil>")
			}
		}()
		result := text()
		text = func() string { return result }
	}
	switch name {
	case "GoString":
		fmt.Fprintf(p.State, p.spec, goStringMethod(text))
	case "Error":
		fmt.Fprintf(p.State, p.spec, errorMethod(text))
	default:
		fmt.Fprintf(p.State, p.spec, stringMethod(text))
	}
}

// compare orders map keys as fmt does.
func compare(a, b Value) int {
	x, y := a.Reflect(), b.Reflect()
	switch kind := x.Kind(); {
	case x.CanInt():
		return cmp.Compare(x.Int(), y.Int())
	case x.CanUint():
		return cmp.Compare(x.Uint(), y.Uint())
	case x.CanFloat():
		return cmp.Compare(x.Float(), y.Float())
	case x.CanComplex():
		return cmp.Or(cmp.Compare(real(x.Complex()), real(y.Complex())), cmp.Compare(imag(x.Complex()), imag(y.Complex())))
	case kind == reflect.String:
		return cmp.Compare(x.String(), y.String())
	case kind == reflect.Bool:
		return falseFirst(x.Bool(), y.Bool())
	case kind == reflect.Struct:
		for _, field := range a.Type.Fields() {
			if order := compare(a.Field(field), b.Field(field)); order != 0 {
				return order
			}
		}
		return 0
	case kind == reflect.Array:
		for i := range x.Len() {
			if order := compare(a.Index(i), b.Index(i)); order != 0 {
				return order
			}
		}
		return 0
	case kind != reflect.Interface:
		return cmp.Compare(x.Pointer(), y.Pointer())
	case x.IsNil() || y.IsNil():
		return falseFirst(!x.IsNil(), !y.IsNil())
	}
	a, b = ValueOf(a.Interface()), ValueOf(b.Interface())
	if a.Type != b.Type {
		return cmp.Compare(a.Type.Name, b.Type.Name)
	}
	return compare(a, b)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
