package machine

import (
	"fmt"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// conversion compiles conversions and type assertions.
func (b *builder) conversion(instruction ssa.Instruction) bool {
	switch in := instruction.(type) {
	case *ssa.ChangeType:
		if types.IsInterface(in.Type()) {
			b.toInterface(in, in.X)
		}
	case *ssa.ChangeInterface:
		b.toInterface(in, in.X)
	case *ssa.MakeInterface:
		b.box(in.X.Type())
		b.toInterface(in, in.X)
	case *ssa.Convert:
		b.emit(convert(b.slot(in), b.slot(in.X)))
	case *ssa.SliceToArrayPointer:
		to, x, pos := b.slot(in), b.slot(in.X).offset, b.here
		length := to.Elem().Go.Len()
		b.emit(func(f *frame) {
			s := at[mem.Slice](f, x)
			if s.Len < length {
				f.fault(pos, fmt.Sprintf("runtime error: cannot convert slice with length %d to array or pointer to array with length %d", s.Len, length))
			}
			*at[mem.Pointer](f, to.offset) = s.Data
		})
	case *ssa.TypeAssert:
		b.assertion(in)
	default:
		return false
	}
	return true
}

func (b *builder) toInterface(result, operand ssa.Value) {
	to, x, pos := b.slot(result), b.slot(operand), b.here
	if standIn := b.host.StandIn(x.Go); standIn != nil {
		b.emit(func(f *frame) { to.store(f, standIn(x.load(f))) })
		return
	}
	b.emit(func(f *frame) {
		f.pos = pos
		to.store(f, x.load(f))
	})
}

func (b *builder) assertion(in *ssa.TypeAssert) {
	to, x, pos := b.slot(in), b.slot(in.X), b.here
	if !in.CommaOk {
		b.emit(func(f *frame) {
			value := x.load(f)
			if f.pos = pos; !to.Holds(value) {
				f.fault(pos, "interface conversion: "+mismatch(x.Type, value, to.Type))
			}
			to.store(f, value)
		})
		return
	}
	to, ok := to.parts[0], to.parts[1].offset
	zero := to.New().Address
	b.emit(func(f *frame) {
		value := x.load(f)
		if *at[bool](f, ok) = to.Holds(value); *at[bool](f, ok) {
			f.pos = pos
			to.store(f, value)
		} else {
			to.Copy(f.address(to.offset), zero)
		}
	})
}

func mismatch(static *celltype.Type, value any, wanted *celltype.Type) string {
	switch isInterface := wanted.Kind() == reflect.Interface; {
	case value == nil && isInterface:
		return "interface is nil, not " + wanted.Name
	case value == nil:
		return static.Name + " is nil, not " + wanted.Name
	case isInterface:
		return fmt.Sprintf("%s is not %s: missing method %s", celltype.TypeOf(value).Name, wanted.Name, wanted.Missing(value))
	case celltype.TypeOf(value).Name == wanted.Name:
		return fmt.Sprintf("%s is %s, not %[2]s (types from different scopes)", static.Name, wanted.Name)
	}
	return fmt.Sprintf("%s is %s, not %s", static.Name, celltype.TypeOf(value).Name, wanted.Name)
}

func convertWith[From, To any](to, x slot, with func(From) To) step {
	return func(f *frame) { *at[To](f, to.offset) = with(*at[From](f, x.offset)) }
}

func convert(to, x slot) step {
	switch from, kind := x.Kind(), to.Kind(); {
	case from == kind:
		return accessOf(to.Type).assign(to.offset, x.offset)
	case from == reflect.Complex64:
		return convertWith(to, x, func(z complex64) complex128 { return complex128(z) })
	case from == reflect.Complex128:
		return convertWith(to, x, func(z complex128) complex64 { return complex64(z) })
	case from == reflect.String && to.Elem().Kind() == reflect.Uint8:
		return convertWith(to, x, func(s string) []byte { return []byte(s) })
	case from == reflect.String:
		return convertWith(to, x, func(s string) []rune { return []rune(s) })
	case from == reflect.Slice && x.Elem().Kind() == reflect.Uint8:
		return convertWith(to, x, func(s []byte) string { return string(s) })
	case from == reflect.Slice:
		return convertWith(to, x, func(s []rune) string { return string(s) })
	case kind == reflect.String:
		return func(f *frame) { *at[string](f, to.offset) = x.value(f).Convert(reflect.TypeFor[string]()).String() }
	case from == reflect.UnsafePointer || kind == reflect.UnsafePointer:
		refuse("cells cannot convert an unsafe.Pointer")
	}
	return convertNumber(to, x)
}

func convertNumber(to, x slot) step {
	return operatorsOf[x.Kind()].convertTo(to.Kind(), to.offset, x.offset)
}

func convertFrom[From number](kind reflect.Kind, to, x uintptr) step {
	switch kind {
	case reflect.Int:
		return converter[From, int](to, x)
	case reflect.Int8:
		return converter[From, int8](to, x)
	case reflect.Int16:
		return converter[From, int16](to, x)
	case reflect.Int32:
		return converter[From, int32](to, x)
	case reflect.Int64:
		return converter[From, int64](to, x)
	case reflect.Uint, reflect.Uintptr:
		return converter[From, uint](to, x)
	case reflect.Uint8:
		return converter[From, uint8](to, x)
	case reflect.Uint16:
		return converter[From, uint16](to, x)
	case reflect.Uint32:
		return converter[From, uint32](to, x)
	case reflect.Uint64:
		return converter[From, uint64](to, x)
	case reflect.Float32:
		return converter[From, float32](to, x)
	}
	return converter[From, float64](to, x)
}

func converter[From, To number](to, x uintptr) step {
	return func(f *frame) { *at[To](f, to) = To(*at[From](f, x)) }
}
