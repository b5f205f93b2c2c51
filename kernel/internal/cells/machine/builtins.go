package machine

import (
	"fmt"
	"go/token"
	"reflect"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// builtin returns the step for a call of a built-in function.
func (b *builder) builtin(name string, to slot, arguments []slot, pos token.Pos) step {
	var x, y slot
	if len(arguments) > 0 {
		x, y = arguments[0], arguments[len(arguments)-1]
	}
	switch name {
	case "len", "cap":
		return length(name == "cap", to.offset, x)
	case "append":
		return appendSlice(to, x, y, pos)
	case "copy":
		return func(f *frame) { *at[int](f, to.offset) = reflect.Copy(x.value(f), y.asSlice(f, x.Type)) }
	case "clear":
		if x.Kind() == reflect.Map {
			return locked(x, pos, func(f *frame) { x.value(f).Clear() })
		}
		return func(f *frame) { x.value(f).Clear() }
	case "delete":
		y.Type = celltype.Exact(x.Go.Key())
		return locked(x, pos, func(f *frame) { x.value(f).SetMapIndex(y.value(f), reflect.Value{}) })
	case "close":
		return func(f *frame) {
			f.pos = pos
			x.value(f).Close()
		}
	case "min", "max":
		return extremeOf(map[string]token.Token{"min": token.LSS, "max": token.GTR}[name], to, arguments)
	case "real":
		return func(f *frame) { to.value(f).SetFloat(real(x.value(f).Complex())) }
	case "imag":
		return func(f *frame) { to.value(f).SetFloat(imag(x.value(f).Complex())) }
	case "complex":
		return func(f *frame) { to.value(f).SetComplex(complex(x.value(f).Float(), y.value(f).Float())) }
	case "print", "println":
		return b.print(name == "println", arguments)
	case "panic":
		return func(f *frame) { throw(x.load(f)) }
	case "recover":
		return func(f *frame) { to.store(f, f.recover()) }
	case "ssa:deferstack":
		return func(f *frame) { *at[*deferrals](f, to.offset) = f.defers }
	case "ssa:wrapnilchk":
		return func(f *frame) {
			if *at[mem.Pointer](f, to.offset) = *at[mem.Pointer](f, x.offset); *at[mem.Pointer](f, x.offset) == nil {
				owner := *at[string](f, arguments[1].offset)
				_, short, _ := strings.Cut(owner, ".")
				f.fault(pos, fmt.Sprintf("value method %s.%s called using nil *%s pointer", owner, *at[string](f, y.offset), short))
			}
		}
	}
	refuse("cells cannot use %s", name)
	return nil
}

func length(capacity bool, to uintptr, x slot) step {
	switch kind := x.Kind(); {
	case kind == reflect.Slice && capacity:
		return typed[uint]{}.assign(to, x.offset+2*mem.Word)
	case kind == reflect.Slice || kind == reflect.String:
		return typed[uint]{}.assign(to, x.offset+mem.Word)
	case capacity:
		return func(f *frame) { *at[int](f, to) = x.value(f).Cap() }
	}
	return func(f *frame) { *at[int](f, to) = x.value(f).Len() }
}

// asSlice views a slice, or the bytes of a string, as a slice of type t.
func (s slot) asSlice(f *frame, t *celltype.Type) reflect.Value {
	if s.Kind() == reflect.String {
		bytes := mem.Bytes(*at[string](f, s.offset))
		return t.View(mem.Of(&bytes))
	}
	return t.View(f.address(s.offset))
}

func appendSlice(to, x, more slot, pos token.Pos) step {
	elem := to.Elem()
	size := elem.Go.Size()
	return func(f *frame) {
		// A string begins as a slice does, so these two words serve for both.
		first, count := *at[mem.Pointer](f, more.offset), *at[int](f, more.offset+mem.Word)
		s := at[mem.Slice](f, to.offset)
		*s = *at[mem.Slice](f, x.offset)
		old := s.Len
		if count > s.Cap-old {
			if f.pos = pos; old+count < 0 {
				f.fault(pos, "runtime error: growslice: len out of range")
			}
			f.thread.Reserve(old+count, 2*size) // both the old array and the new
			to.value(f).Grow(count)
		}
		if s.Len += count; count == 1 {
			elem.Copy(mem.Add(s.Data, uintptr(old)*size), first)
		} else if count > 0 {
			reflect.Copy(to.value(f).Slice(old, s.Len), more.asSlice(f, to.Type))
		}
	}
}

func extremeOf(direction token.Token, to slot, arguments []slot) step {
	var steps []step
	best := arguments[0].offset
	for _, argument := range arguments[min(1, len(arguments)-1):] {
		steps = append(steps, operatorsOf[to.Kind()].compute(operation{token: direction, to: to.offset, x: best, y: argument.offset}))
		best = to.offset
	}
	if len(steps) == 1 {
		return steps[0]
	}
	return func(f *frame) {
		for _, s := range steps {
			s(f)
		}
	}
}

func (m *Machine) print(line bool, arguments []slot) step {
	return func(f *frame) {
		var words []string
		for _, argument := range arguments {
			words = append(words, printed(argument, f))
		}
		if line {
			fmt.Fprintln(m.host.Stderr(), strings.Join(words, " "))
		} else {
			fmt.Fprint(m.host.Stderr(), strings.Join(words, ""))
		}
	}
}

// printed writes a value as the built-in print does. Go leaves that to the
// implementation, so where the compiler's shows an address, this shows the value.
func printed(s slot, f *frame) string {
	switch v := s.value(f); {
	case showsValue(s.Type, v):
		return fmt.Sprint(celltype.Printable(s.load(f)))
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() == reflect.Slice:
		return fmt.Sprintf("[%d/%d]%p", v.Len(), v.Cap(), v.UnsafePointer())
	case v.Kind() == reflect.Interface:
		words := at[mem.Pair](f, s.offset)
		return fmt.Sprintf("(%p,%p)", words.Kind, words.Data)
	}
	return fmt.Sprintf("%p", *at[mem.Pointer](f, s.offset))
}

func showsValue(t *celltype.Type, v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Struct, reflect.Array:
		return true
	case reflect.Interface, reflect.Pointer, reflect.Slice, reflect.Map:
		return !v.IsNil()
	}
	return t.Exact && t.Go.Implements(reflect.TypeFor[fmt.Stringer]())
}
