// Package mem is the interpreter's only use of package unsafe. Cells keep their
// values in the layout that compiled Go gives them, so both sides can share
// them; this package reads and copies such values by address.
package mem

import (
	"reflect"
	"unsafe"
)

// Pointer is the address of a value whose type the holder knows.
type Pointer = unsafe.Pointer

// Word is the size of a pointer.
const Word = unsafe.Sizeof(uintptr(0))

// Slice is the layout of every slice.
type Slice struct {
	Data     Pointer
	Len, Cap int
}

// Pair is the layout of every interface value.
type Pair struct{ Kind, Data Pointer }

// Split returns the two words of x.
func Split(x any) Pair { return *(*Pair)(Pointer(&x)) }

// Join undoes [Split].
func Join(p Pair) any { return *(*any)(Pointer(&p)) }

// Bytes returns the bytes of s, which must not be changed.
func Bytes(s string) Slice { return Slice{Pointer(unsafe.StringData(s)), len(s), len(s)} }

// Of returns the address that p holds.
func Of[T any](p *T) Pointer { return Pointer(p) }

// At returns the T that lies offset bytes past p.
func At[T any](p Pointer, offset uintptr) *T { return (*T)(unsafe.Add(p, offset)) }

// Add returns the address offset bytes past p.
func Add(p Pointer, offset uintptr) Pointer { return unsafe.Add(p, offset) }

// New allocates a zero value of type t.
func New(t reflect.Type) Pointer { return reflect.New(t).UnsafePointer() }

// Viewer makes reflect values of one type from addresses, faster than [reflect.NewAt].
type Viewer struct{ pointerType Pointer }

// ViewerOf returns the viewer for values of type t.
func ViewerOf(t reflect.Type) Viewer {
	sample := reflect.Zero(reflect.PointerTo(t)).Interface()
	return Viewer{Split(sample).Kind}
}

// View returns the settable value at p.
func (v Viewer) View(p Pointer) reflect.Value {
	return reflect.ValueOf(Join(Pair{v.pointerType, p})).Elem()
}

// Closures finds which *T a function made by [reflect.MakeFunc] is a method value of.
// That lets one interpreted function call another without going through reflection.
type Closures[T any] struct {
	stub, method uintptr // the code of every such function, and of every such method value
	offset       uintptr // where the first keeps the second; 0 if it was not found
}

// bound is the layout of a method value with a pointer receiver.
type bound[T any] struct {
	code     uintptr
	receiver *T
}

// NewClosures learns the layout from a sample, so that a release of Go that
// changes it makes calls slower and not wrong. bind must return a method value.
func NewClosures[T any](bind func(*T) func([]reflect.Value) []reflect.Value) Closures[T] {
	receiver := new(T)
	method := bind(receiver)
	made := reflect.MakeFunc(reflect.TypeFor[func()](), method).Interface().(func())
	outer, inner := *(*Pointer)(Pointer(&made)), *(**bound[T])(Pointer(&method))
	const wordsSearched = 6
	for offset := Word; offset < wordsSearched*Word && inner.receiver == receiver; offset += Word {
		if *At[uintptr](outer, offset) == uintptr(Pointer(inner)) {
			return Closures[T]{*(*uintptr)(outer), inner.code, offset}
		}
	}
	return Closures[T]{}
}

// Find returns the receiver behind the function value fn, or nil for any other function.
func (c *Closures[T]) Find(fn Pointer) *T {
	if fn == nil || *(*uintptr)(fn) != c.stub {
		return nil
	}
	method := *At[Pointer](fn, c.offset)
	if *(*uintptr)(method) != c.method {
		return nil
	}
	return (*bound[T])(method).receiver
}
