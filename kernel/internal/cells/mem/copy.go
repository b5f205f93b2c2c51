package mem

import "reflect"

// smallWords is the size up to which a value is copied word by word.
const smallWords = 16

// PointerWords says which words of a small value of type t hold pointers.
// It reports false for a large value.
func PointerWords(t reflect.Type) ([]bool, bool) {
	if t.Size() > smallWords*Word {
		return nil, false
	}
	words := make([]bool, (t.Size()+Word-1)/Word)
	markPointers(t, 0, words)
	return words, true
}

func markPointers(t reflect.Type, offset uintptr, words []bool) {
	if t.Size() == 0 {
		return
	}
	switch t.Kind() {
	case reflect.Interface:
		words[offset/Word], words[offset/Word+1] = true, true
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.String, reflect.Slice:
		words[offset/Word] = true
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			markPointers(t.Elem(), offset+i*t.Elem().Size(), words)
		}
	case reflect.Struct:
		for field := range t.Fields() {
			markPointers(field.Type, offset+field.Offset, words)
		}
	}
}

// Copier returns a function that assigns one value of type t to another.
func Copier(t reflect.Type) func(to, from Pointer) {
	if t.Size() == 0 {
		return func(_, _ Pointer) {}
	}
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Uint8:
		return assign[uint8]
	case reflect.Int16, reflect.Uint16:
		return assign[uint16]
	case reflect.Int32, reflect.Uint32, reflect.Float32:
		return assign[uint32]
	case reflect.Int, reflect.Uint, reflect.Uintptr:
		return assign[uintptr]
	case reflect.Int64, reflect.Uint64, reflect.Float64:
		return assign[uint64]
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func:
		return assign[Pointer]
	case reflect.String:
		return assign[string]
	case reflect.Slice:
		return assign[Slice]
	case reflect.Interface:
		return assign[Pair]
	}
	// Arrays can overlap, through slices; reflection copies those properly.
	if words, small := PointerWords(t); small && t.Kind() == reflect.Struct && uintptr(t.Align()) >= Word {
		return func(to, from Pointer) {
			for i, pointer := range words {
				if offset := uintptr(i) * Word; pointer {
					*At[Pointer](to, offset) = *At[Pointer](from, offset)
				} else {
					*At[uintptr](to, offset) = *At[uintptr](from, offset)
				}
			}
		}
	}
	viewer := ViewerOf(t)
	return func(to, from Pointer) { viewer.View(to).Set(viewer.View(from)) }
}

func assign[T any](to, from Pointer) { *At[T](to, 0) = *At[T](from, 0) }

// Allocator returns a function that allocates zero values of type t. The
// commonest layouts do without reflection.
func Allocator(t reflect.Type) func() Pointer {
	switch t.Kind() {
	case reflect.Int, reflect.Int64, reflect.Uint64, reflect.Float64:
		return func() Pointer { return Of(new(uint64)) }
	case reflect.Pointer, reflect.Map, reflect.Func:
		return func() Pointer { return Of(new(Pointer)) }
	case reflect.Slice:
		return func() Pointer { return Of(new(Slice)) }
	}
	return func() Pointer { return New(t) }
}
