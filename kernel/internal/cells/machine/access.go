package machine

import (
	"go/token"
	"reflect"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// access makes the steps that move a value of one type. Every uintptr but past is an offset in the frame.
type access interface {
	assign(to, from uintptr) step
	// load and store reach what lies past bytes beyond a pointer.
	load(to, pointer, past uintptr, pos token.Pos) step
	store(from, pointer, past uintptr, pos token.Pos) step
	loadElement(to, slice, index uintptr, pos token.Pos) step
	storeElement(from, slice, index uintptr, pos token.Pos) step
}

func accessOf(t *celltype.Type) access {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Uint8:
		return typed[uint8]{}
	case reflect.Int32, reflect.Uint32, reflect.Float32:
		return typed[uint32]{}
	case reflect.Int, reflect.Uint:
		return typed[uint]{}
	case reflect.Int64, reflect.Uint64, reflect.Float64:
		return typed[uint64]{}
	case reflect.Pointer, reflect.Map, reflect.Chan, reflect.Func:
		return typed[mem.Pointer]{}
	case reflect.String:
		return typed[string]{}
	case reflect.Slice:
		return typed[mem.Slice]{}
	case reflect.Interface:
		return typed[mem.Pair]{}
	}
	return general{t.Copy, t.Go.Size()}
}

// typed moves values that have the layout of T.
type typed[T any] struct{}

func (typed[T]) assign(to, from uintptr) step {
	return func(f *frame) { *at[T](f, to) = *at[T](f, from) }
}

func (typed[T]) load(to, pointer, past uintptr, pos token.Pos) step {
	return func(f *frame) {
		p := *at[mem.Pointer](f, pointer)
		if p == nil {
			f.faultNil(pos)
		}
		*at[T](f, to) = *mem.At[T](p, past)
	}
}

func (typed[T]) store(from, pointer, past uintptr, pos token.Pos) step {
	return func(f *frame) {
		p := *at[mem.Pointer](f, pointer)
		if p == nil {
			f.faultNil(pos)
		}
		*mem.At[T](p, past) = *at[T](f, from)
	}
}

func (typed[T]) loadElement(to, slice, index uintptr, pos token.Pos) step {
	return func(f *frame) {
		f.pos = pos
		*at[T](f, to) = (*at[[]T](f, slice))[*at[int](f, index)]
	}
}

func (typed[T]) storeElement(from, slice, index uintptr, pos token.Pos) step {
	return func(f *frame) {
		f.pos = pos
		(*at[[]T](f, slice))[*at[int](f, index)] = *at[T](f, from)
	}
}

// general moves values of any type.
type general struct {
	copy func(to, from mem.Pointer)
	size uintptr
}

func (g general) assign(to, from uintptr) step {
	return func(f *frame) { g.copy(f.address(to), f.address(from)) }
}

func (g general) load(to, pointer, past uintptr, pos token.Pos) step {
	return func(f *frame) { g.copy(f.address(to), mem.Add(f.pointer(pointer, pos), past)) }
}

func (g general) store(from, pointer, past uintptr, pos token.Pos) step {
	return func(f *frame) { g.copy(mem.Add(f.pointer(pointer, pos), past), f.address(from)) }
}

func (g general) loadElement(to, slice, index uintptr, pos token.Pos) step {
	return func(f *frame) { g.copy(f.address(to), f.element(slice, index, g.size, pos)) }
}

func (g general) storeElement(from, slice, index uintptr, pos token.Pos) step {
	return func(f *frame) { g.copy(f.element(slice, index, g.size, pos), f.address(from)) }
}

// element returns the address of a slice's element.
func (f *frame) element(slice, index, size uintptr, pos token.Pos) mem.Pointer {
	s := at[mem.Slice](f, slice)
	return mem.Add(s.Data, f.checked(index, s.Len, pos)*size)
}

// checked returns an index that is below length.
func (f *frame) checked(index uintptr, length int, pos token.Pos) uintptr {
	i := *at[int](f, index)
	if uint(i) >= uint(length) {
		f.faultIndex(i, length, pos)
	}
	return uintptr(i)
}

// faultIndex lets Go itself word the panic.
func (f *frame) faultIndex(i, length int, pos token.Pos) {
	f.pos = pos
	_ = make([]struct{}, length)[i]
}
