package celltype

import (
	"fmt"
	"go/types"
	"reflect"
	"strconv"

	"golang.org/x/tools/go/types/typeutil"

	"hackenbush/kernel/internal/cells/mem"
)

// Compiled knows which of the checker's types stand for compiled ones.
type Compiled interface {
	// TypeOf returns the compiled type behind a named type or a struct with
	// private fields, or nil if there is none.
	TypeOf(t types.Type) (reflect.Type, error)
}

// Refusal is what a [Table] panics with when a type cannot exist at run time.
type Refusal struct{ Reason string }

// Table turns the checker's types into run-time ones. It is not safe for concurrent use.
type Table struct {
	compiled   Compiled
	maxSize    uintptr
	known      typeutil.Map
	layouts    typeutil.Map
	signatures map[signatureKey]*Signature
}

type signatureKey struct {
	id string
	of *Type
}

// NewTable returns a table that refuses types of more than maxSize bytes.
func NewTable(compiled Compiled, maxSize uintptr) *Table {
	return &Table{compiled: compiled, maxSize: maxSize, signatures: map[signatureKey]*Signature{}}
}

// Of returns the run-time form of t.
func (tb *Table) Of(t types.Type) *Type {
	t = types.Default(types.Unalias(t))
	if known := tb.known.At(t); known != nil {
		return known.(*Type)
	}
	if tb.isExact(t) {
		exact := Exact(tb.layout(t))
		tb.known.Set(t, exact)
		return exact
	}
	made, finished := newType(nameOf(t), tb.layout(t)), false
	tb.known.Set(t, made)
	defer func() {
		if !finished {
			tb.known.Delete(t)
		}
	}()
	tb.link(made, t)
	finished = true
	return made
}

func (tb *Table) link(made *Type, t types.Type) {
	switch u := t.Underlying().(type) {
	case *types.Struct:
		if tb.behind(u) != nil {
			break
		}
		for i := range u.NumFields() {
			f := u.Field(i)
			made.fields = append(made.fields, Field{f.Name(), tb.Of(f.Type()), made.Go.Field(i).Offset, reflect.StructTag(u.Tag(i)), f.Exported(), f.Embedded()})
		}
	case *types.Interface:
		for method := range u.Methods() {
			if !made.hasTable {
				made.demands = append(made.demands, tb.Signature(method))
			}
		}
	case *types.Map:
		made.key, made.elem = tb.Of(u.Key()), tb.Of(u.Elem())
	case interface{ Elem() types.Type }:
		made.elem = tb.Of(u.Elem())
	}
	if _, named := t.(*types.Named); named {
		made.pointer = tb.Of(types.NewPointer(t))
	}
}

// Signature returns the name and type of a method.
func (tb *Table) Signature(method *types.Func) *Signature {
	s := method.Signature()
	key := signatureKey{method.Id(), tb.Of(types.NewSignatureType(nil, nil, nil, s.Params(), s.Results(), s.Variadic()))}
	if tb.signatures[key] == nil {
		tb.signatures[key] = &Signature{method.Name(), key.of}
	}
	return tb.signatures[key]
}

// Offset returns where field i lies in the struct type t.
func (tb *Table) Offset(t types.Type, i int) uintptr {
	fields := t.Underlying().(*types.Struct)
	layout := tb.behind(fields)
	if layout == nil {
		return tb.layout(t).Field(i).Offset
	}
	field, ok := layout.FieldByName(fields.Field(i).Name())
	if !ok || !SameLayout(field.Type, tb.layout(fields.Field(i).Type())) {
		panic(Refusal{fmt.Sprintf("cells cannot reach the field %s of %s", fields.Field(i).Name(), layout)})
	}
	var offset uintptr
	for _, step := range field.Index {
		offset, layout = offset+layout.Field(step).Offset, layout.Field(step).Type
	}
	return offset
}

func (tb *Table) behind(t types.Type) reflect.Type {
	compiled, err := tb.compiled.TypeOf(t)
	if err != nil {
		panic(Refusal{err.Error()})
	}
	return compiled
}

// maxParameters is the most that reflect.FuncOf takes, with the results.
const maxParameters = 128

// isExact reports whether reflection can make t itself.
func (tb *Table) isExact(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return tb.behind(t) != nil
	case *types.Interface:
		return t.NumMethods() == 0
	case *types.Struct:
		for f := range t.Fields() {
			if !f.Exported() || f.Embedded() || !tb.isExact(f.Type()) {
				return false
			}
		}
	case *types.Tuple:
		for v := range t.Variables() {
			if !tb.isExact(v.Type()) {
				return false
			}
		}
	case *types.Signature:
		return t.Params().Len()+t.Results().Len() <= maxParameters && tb.isExact(t.Params()) && tb.isExact(t.Results())
	case *types.Map:
		return tb.isExact(t.Key()) && tb.isExact(t.Elem())
	case interface{ Elem() types.Type }:
		return tb.isExact(t.Elem())
	}
	return true
}

var basics = map[types.BasicKind]any{
	types.Bool: false, types.String: "", types.Int: 0, types.Int8: int8(0), types.Int16: int16(0), types.Int32: int32(0),
	types.Int64: int64(0), types.Uint: uint(0), types.Uint8: uint8(0), types.Uint16: uint16(0), types.Uint32: uint32(0),
	types.Uint64: uint64(0), types.Uintptr: uintptr(0), types.Float32: float32(0), types.Float64: 0.0,
	types.Complex64: complex64(0), types.Complex128: 0i, types.UnsafePointer: mem.Pointer(nil),
	types.UntypedNil: mem.Pointer(nil), types.Invalid: struct{}{},
}

func (tb *Table) layout(t types.Type) reflect.Type {
	t = types.Default(types.Unalias(t))
	if compiled := tb.behind(t); compiled != nil {
		return compiled
	}
	if _, named := t.(*types.Named); named {
		return tb.layout(t.Underlying())
	}
	if known := tb.layouts.At(t); known != nil {
		return known.(reflect.Type)
	}
	made := tb.makeLayout(t)
	tb.layouts.Set(t, made)
	return made
}

func (tb *Table) makeLayout(t types.Type) reflect.Type {
	switch t := t.(type) {
	case *types.Basic:
		return reflect.TypeOf(basics[t.Kind()])
	case *types.Interface:
		return reflect.TypeFor[any]()
	case *types.Pointer:
		return reflect.PointerTo(tb.part(t.Elem()))
	case *types.Slice:
		return reflect.SliceOf(tb.part(t.Elem()))
	case *types.Array:
		elem := tb.part(t.Elem())
		if elem.Size() > 0 && uint64(t.Len()) > uint64(tb.maxSize/elem.Size()) {
			panic(Refusal{nameOf(t) + " is too large for this machine's memory"})
		}
		return reflect.ArrayOf(int(t.Len()), elem)
	case *types.Map:
		return reflect.MapOf(tb.part(t.Key()), tb.part(t.Elem()))
	case *types.Chan:
		directions := [...]reflect.ChanDir{types.SendRecv: reflect.BothDir, types.SendOnly: reflect.SendDir, types.RecvOnly: reflect.RecvDir}
		return reflect.ChanOf(directions[t.Dir()], tb.part(t.Elem()))
	case *types.Signature:
		if t.Params().Len()+t.Results().Len() > maxParameters {
			return reflect.TypeFor[func()]()
		}
		in := tb.parts(t.Params())
		return reflect.FuncOf(in, tb.parts(t.Results()), t.Variadic())
	case *types.Struct:
		exact := tb.isExact(t)
		fields := make([]reflect.StructField, t.NumFields())
		for i := range fields {
			fields[i] = reflect.StructField{Name: "F" + strconv.Itoa(i), Type: tb.part(t.Field(i).Type())}
			if exact {
				fields[i].Name, fields[i].Tag = t.Field(i).Name(), reflect.StructTag(t.Tag(i))
			}
		}
		return reflect.StructOf(fields)
	}
	panic(Refusal{fmt.Sprintf("cells cannot hold a value of type %s", t)})
}

func (tb *Table) parts(t *types.Tuple) []reflect.Type {
	var parts []reflect.Type
	for v := range t.Variables() {
		parts = append(parts, tb.part(v.Type()))
	}
	return parts
}

// part is [Type.Part] for a type that may still be in the making.
func (tb *Table) part(t types.Type) reflect.Type {
	if !tb.isExact(t) {
		switch t.Underlying().(type) {
		case *types.Pointer, *types.Chan:
			return blind[reflect.Pointer]
		case *types.Slice:
			return blind[reflect.Slice]
		case *types.Map, *types.Signature:
			return blind[reflect.Func]
		}
	}
	return tb.layout(t)
}

// SameLayout reports whether a value of one type can be read as the other.
func SameLayout(a, b reflect.Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind() != b.Kind() || a.Size() != b.Size():
		return false
	}
	switch a.Kind() {
	case reflect.Interface:
		return a.NumMethod() == 0 && b.NumMethod() == 0
	case reflect.Func:
		return sameLayouts(a.NumIn(), b.NumIn(), a.In, b.In) && sameLayouts(a.NumOut(), b.NumOut(), a.Out, b.Out)
	case reflect.Struct:
		field := func(t reflect.Type) func(int) reflect.Type {
			return func(i int) reflect.Type { return t.Field(i).Type }
		}
		return sameLayouts(a.NumField(), b.NumField(), field(a), field(b))
	case reflect.Map:
		return SameLayout(a.Key(), b.Key()) && SameLayout(a.Elem(), b.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Chan:
		return SameLayout(a.Elem(), b.Elem())
	}
	return true
}

func sameLayouts(m, n int, a, b func(int) reflect.Type) bool {
	for i := range m {
		if m != n || !SameLayout(a(i), b(i)) {
			return false
		}
	}
	return m == n
}
