package stdlib

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/mem"
	"hackenbush/kernel/internal/cells/registry"
)

// reflection stands in for the functions that look inside any value, and can be written over boxes.
var reflection = substitutes{
	"errors.As":                   errorsAs,
	"context.WithValue":           withValue,
	"sync/atomic.Value.Store":     storeAtomic,
	"errors.Is":                   errorsIs,
	"encoding/xml.Encoder.Encode": encodeXML,
	"encoding/xml.Marshal":        func(x any) ([]byte, error) { return marshalXML(x, "", "") },
	"encoding/xml.MarshalIndent":  marshalXML,
	"reflect.DeepEqual":           func(x, y any) bool { return deepEquality{visited: map[visit]bool{}}.interfaces(x, y) },
}

// adapterFor returns what must be done to the arguments of type any before a function sees them, or nil.
// Most functions only keep or print such arguments, and take boxes as they are.
func adapterFor(path, name string) func(any) any {
	switch path {
	case "sort":
		return unboxed
	case "log/slog":
		return loggable
	case "fmt":
		return scannable // all that print have substitutes
	case "reflect", "go/ast":
		return func(x any) any {
			if t := celltype.FirstBoxed(x); t != nil {
				refuseReflection(path, name, t, "")
			}
			return x
		}
	case "text/template", "html/template", "encoding/binary", "encoding/gob", "encoding/xml", "encoding/asn1", "database/sql", "database/sql/driver":
		return func(x any) any { return mirrored(x, path, name) }
	}
	if adapt := registry.AdapterOf(path); adapt != nil {
		return func(x any) any { return adapt(name, x) }
	}
	return nil
}

func refuseReflection(path, name string, t *celltype.Type, because string) {
	hint := ""
	if name == "TypeOf" {
		hint = `; fmt.Sprintf("%T", x) gives a type's name`
	}
	fail.Fail(fmt.Errorf("%s.%s needs reflection on %s, which is a cell's own type%s%s", path[strings.LastIndex(path, "/")+1:], name, t.Name, because, hint))
}

func adaptAll(adapt func(any) any, a []any) []any {
	adapted := make([]any, len(a))
	for i, x := range a {
		adapted[i] = adapt(x)
	}
	return adapted
}

func adaptArguments(path, name string, original reflect.Value) reflect.Value {
	adapt := adapterFor(path, name)
	if adapt == nil || original.CanAddr() {
		return original
	}
	one, many, takesAny := reflect.TypeFor[any](), reflect.TypeFor[[]any](), false
	for parameter := range original.Type().Ins() {
		takesAny = takesAny || parameter == one || parameter == many || parameter.Name() == "FuncMap"
	}
	if !takesAny {
		return original
	}
	return reflect.MakeFunc(original.Type(), func(arguments []reflect.Value) []reflect.Value {
		for i, argument := range arguments {
			switch argument.Type() {
			case one:
				adapted := adapt(argument.Interface())
				arguments[i] = reflect.ValueOf(&adapted).Elem()
			case many:
				arguments[i] = reflect.ValueOf(adaptAll(adapt, argument.Interface().([]any)))
			default:
				if argument.Type().Name() == "FuncMap" {
					adapt(argument.Interface())
				}
			}
		}
		if original.Type().IsVariadic() {
			return original.CallSlice(arguments)
		}
		return original.Call(arguments)
	})
}

func unboxed(x any) any {
	if celltype.Boxed(x) != nil {
		_, x = celltype.Unbox(x)
	}
	return x
}

// mirrored returns a cell's value in an unnamed type with the same fields, which
// serves as well wherever a type's name and methods do not matter.
func mirrored(x any, path, name string) any {
	if x == nil {
		return nil
	}
	v := celltype.ValueOf(x)
	if inner := v.BoxInside(); inner != nil {
		refuseReflection(path, name, inner, " inside an interface")
	}
	if v.Type.Exact {
		return x
	}
	var mirror func(t *celltype.Type, within map[*celltype.Type]bool) reflect.Type
	mirror = func(t *celltype.Type, within map[*celltype.Type]bool) reflect.Type {
		switch {
		case t.Exact:
			return t.Go
		case within[t]:
			refuseReflection(path, name, t, " and contains itself")
		case t.HasExportedMethods() || t.Pointer() != nil && t.Pointer().HasExportedMethods():
			refuseReflection(path, name, t, " and has methods")
		}
		within[t] = true
		defer delete(within, t)
		switch t.Kind() {
		case reflect.Pointer:
			return reflect.PointerTo(mirror(t.Elem(), within))
		case reflect.Slice:
			return reflect.SliceOf(mirror(t.Elem(), within))
		case reflect.Array:
			return reflect.ArrayOf(t.Go.Len(), mirror(t.Elem(), within))
		case reflect.Map:
			return reflect.MapOf(mirror(t.Key(), within), mirror(t.Elem(), within))
		case reflect.Func, reflect.Chan:
			refuseReflection(path, name, t, "")
		case reflect.Struct:
			var fields []reflect.StructField
			for _, field := range t.Fields() {
				made := reflect.StructField{Name: field.Name, Type: mirror(field.Type, within), Tag: field.Tag}
				if field.Embedded {
					refuseReflection(path, name, t, " and has an embedded field")
				} else if !field.Exported {
					made.PkgPath = "main"
				}
				fields = append(fields, made)
			}
			return reflect.StructOf(fields)
		}
		return t.Go
	}
	return v.As(mirror(v.Type, map[*celltype.Type]bool{})).Interface()
}

// encodeXML names the outermost element after the cell's type, which its mirror cannot do.
func encodeXML(e *xml.Encoder, x any) error {
	mirror, t := mirrored(x, "encoding/xml", "Marshal"), celltype.Boxed(x)
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array) {
		t = t.Elem()
	}
	if t == nil || t.Pointer() == nil || t.Kind() == reflect.Struct && slices.ContainsFunc(t.Fields(), func(f celltype.Field) bool { return f.Name == "XMLName" }) {
		return e.Encode(mirror)
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(t.Name, "main."), "[")
	return e.EncodeElement(mirror, xml.StartElement{Name: xml.Name{Local: name}})
}

func marshalXML(x any, prefix, indent string) ([]byte, error) {
	var out bytes.Buffer
	e := xml.NewEncoder(&out)
	e.Indent(prefix, indent)
	if err := encodeXML(e, x); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func withValue(parent context.Context, key, value any) context.Context {
	if t := celltype.Boxed(key); t != nil && !t.Go.Comparable() {
		panic("key is not comparable")
	}
	return context.WithValue(parent, key, value)
}

func storeAtomic(v *atomic.Value, x any) {
	if old := v.Load(); old != nil && x != nil && celltype.TypeOf(old) != celltype.TypeOf(x) {
		panic("sync/atomic: store of inconsistently typed value into Value")
	}
	v.Store(x)
}

// inTree reports whether match is true of err or of anything that it wraps.
func inTree(err error, match func(error) bool) bool {
	for ; err != nil; err = errors.Unwrap(err) {
		if match(err) {
			return true
		}
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			for _, inner := range joined.Unwrap() {
				if inTree(inner, match) {
					return true
				}
			}
		}
	}
	return false
}

func errorsIs(err, target error) bool {
	if t := celltype.Boxed(target); t == nil || t.Go.Comparable() {
		return errors.Is(err, target)
	}
	return inTree(err, func(e error) bool {
		custom, ok := e.(interface{ Is(error) bool })
		return ok && custom.Is(target)
	})
}

func errorsAs(err error, target any) bool {
	if err == nil {
		return false
	}
	if target == nil {
		panic("errors: target cannot be nil")
	}
	pointer := celltype.ValueOf(target)
	if pointer.Type.Kind() != reflect.Pointer || pointer.Target().Address == nil {
		panic("errors: target must be a non-nil pointer")
	}
	variable := pointer.Target()
	if variable.Type.Kind() != reflect.Interface && !isError(variable.Interface()) {
		panic("errors: *target must be interface or implement error")
	}
	return inTree(err, func(e error) bool {
		if variable.Type.Holds(e) {
			variable.Type.Store(variable.Address, e)
			return true
		}
		custom, ok := e.(interface{ As(any) bool })
		return ok && custom.As(target)
	})
}

// deepEquality remembers the pairs of references that are being compared, so that cycles end.
type deepEquality struct {
	visited map[visit]bool
	depth   int
}

// maxEqualityDepth keeps the stack well short of the size at which Go ends the process.
const maxEqualityDepth = 300_000

type visit struct {
	a, b   mem.Pointer
	length int
	of     *celltype.Type
}

func (seen deepEquality) interfaces(x, y any) bool {
	if x == nil || y == nil {
		return x == y
	}
	return celltype.TypeOf(x) == celltype.TypeOf(y) && seen.values(celltype.ValueOf(x), celltype.ValueOf(y))
}

func (seen deepEquality) values(a, b celltype.Value) bool {
	if seen.depth++; seen.depth > maxEqualityDepth {
		fail.Fail(errors.New("reflect.DeepEqual: these values are nested too deeply"))
	}
	x, y, kind := a.Reflect(), b.Reflect(), a.Type.Kind()
	if kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map {
		pair := visit{a: x.UnsafePointer(), b: y.UnsafePointer(), of: a.Type}
		if kind != reflect.Pointer {
			pair.length = x.Len()
		}
		if x.IsNil() != y.IsNil() || kind != reflect.Pointer && x.Len() != y.Len() {
			return false
		}
		if pair.a == pair.b || seen.visited[pair] {
			return true
		}
		seen.visited[pair] = true
	}
	switch kind {
	case reflect.Interface:
		return seen.interfaces(a.Interface(), b.Interface())
	case reflect.Pointer:
		return seen.values(a.Target(), b.Target())
	case reflect.Func:
		return x.IsNil() && y.IsNil()
	case reflect.Slice, reflect.Array:
		for i := range x.Len() {
			if !seen.values(a.Index(i), b.Index(i)) {
				return false
			}
		}
	case reflect.Struct:
		for _, field := range a.Type.Fields() {
			if !seen.values(a.Field(field), b.Field(field)) {
				return false
			}
		}
	case reflect.Map:
		for _, entry := range a.Entries() {
			if other, ok := b.Lookup(entry.Key); !ok || !seen.values(entry.Value, other) {
				return false
			}
		}
	default:
		return x.Equal(y)
	}
	return true
}
