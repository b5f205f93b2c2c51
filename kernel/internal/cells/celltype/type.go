// Package celltype describes types at run time. Reflection cannot make a named
// type with methods, so a value of a cell's own type is stored in an unnamed
// type of the same layout, and travels inside interfaces in a [Box].
package celltype

import (
	"cmp"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"

	"hackenbush/kernel/internal/cells/mem"
)

// Type is a Go type, compiled or declared in a cell. Identical types are one *Type.
type Type struct {
	// Name is what %T prints.
	Name string
	// Go has the type's layout.
	Go reflect.Type
	// Exact is set when Go is the type itself, so that its values need no box.
	Exact bool
	// Copy assigns one value to another.
	Copy func(to, from mem.Pointer)
	mem.Viewer

	kind        mem.Pointer // the first word of an interface that holds a Go
	direct      bool        // such an interface holds the value, not its address
	isInterface bool
	hasTable    bool // an interface whose first word is a method table

	elem, key *Type
	fields    []Field
	demands   []*Signature // the methods of a cell's interface
	pointer   *Type        // the pointer to a cell's named type
	methods   atomic.Pointer[methodSet]
	tables    sync.Map // a compiled type's first word to its method table for this interface, nil if it has none

	jsonOnce sync.Once
	json     []jsonField
}

// Field is a field of a struct.
type Field struct {
	Name               string
	Type               *Type
	Offset             uintptr
	Tag                reflect.StructTag
	Exported, Embedded bool
}

var exactTypes sync.Map

// Exact returns the Type of a compiled type.
func Exact(t reflect.Type) *Type {
	known, ok := exactTypes.Load(t)
	if !ok {
		made := newType(t.String(), t)
		made.Exact = true
		known, _ = exactTypes.LoadOrStore(t, made)
	}
	return known.(*Type)
}

func newType(name string, layout reflect.Type) *Type {
	t := &Type{Name: name, Go: layout, Copy: mem.Copier(layout), Viewer: mem.ViewerOf(layout)}
	if t.isInterface = layout.Kind() == reflect.Interface; t.isInterface {
		t.hasTable = layout.NumMethod() > 0
		return t
	}
	t.kind = mem.Split(layout).Data
	t.direct = layout.Size() == mem.Word && mem.Split(reflect.Zero(layout).Interface()).Data == nil
	return t
}

// Kind returns the kind of the type.
func (t *Type) Kind() reflect.Kind { return t.Go.Kind() }

// described returns a reflect.Type that has t's name, for the errors of compiled packages to print.
func (t *Type) described() reflect.Type {
	if t.Exact {
		return t.Go
	}
	return description{t.Go, t}
}

type description struct {
	reflect.Type
	of *Type
}

func (d description) String() string { return d.of.Name }

func (d description) Name() string {
	if d.of.pointer == nil {
		return ""
	}
	_, name, _ := strings.Cut(d.of.Name, ".")
	return name
}

// Part returns the layout that t has inside another type. A reference to a cell's type
// becomes a blind one there, which is how recursive types come to an end.
func (t *Type) Part() reflect.Type {
	if t.Exact {
		return t.Go
	}
	return cmp.Or(blind[t.Kind()], t.Go)
}

var blind = map[reflect.Kind]reflect.Type{
	reflect.Pointer: reflect.TypeFor[mem.Pointer](), reflect.Chan: reflect.TypeFor[mem.Pointer](),
	reflect.Slice: reflect.TypeFor[[]struct{}](), reflect.Map: reflect.TypeFor[func()](), reflect.Func: reflect.TypeFor[func()](),
}

// Elem returns the element type of a pointer, slice, array, map or channel.
func (t *Type) Elem() *Type {
	if t.elem == nil {
		return Exact(t.Go.Elem())
	}
	return t.elem
}

// Key returns the key type of a map.
func (t *Type) Key() *Type {
	if t.key == nil {
		return Exact(t.Go.Key())
	}
	return t.key
}

// Pointer returns the pointer to a cell's named type, and nil for any other type.
func (t *Type) Pointer() *Type { return t.pointer }

// Fields returns the fields of a struct.
func (t *Type) Fields() []Field {
	if t.fields != nil {
		return t.fields
	}
	var fields []Field
	for f := range t.Go.Fields() {
		fields = append(fields, Field{f.Name, Exact(f.Type), f.Offset, f.Tag, f.IsExported(), f.Anonymous})
	}
	return fields
}

// Value is a variable of some type.
type Value struct {
	Type    *Type
	Address mem.Pointer
}

// New returns a new zero variable.
func (t *Type) New() Value { return Value{t, mem.New(t.Go)} }

// ValueOf returns a variable that holds a copy of what is in the non-nil interface x.
func ValueOf(x any) Value {
	v := TypeOf(x).New()
	v.Type.Store(v.Address, x)
	return v
}

// Reflect returns the variable in its layout type.
func (v Value) Reflect() reflect.Value { return v.Type.View(v.Address) }

// Interface returns the value as a cell would put it in an interface.
func (v Value) Interface() any { return v.Type.Load(v.Address) }

// Field returns a field of a struct.
func (v Value) Field(f Field) Value { return Value{f.Type, mem.Add(v.Address, f.Offset)} }

// Index returns an element of a slice or array, which must have one at i.
func (v Value) Index(i int) Value {
	first, elem := v.Address, v.Type.Elem()
	if v.Type.Kind() == reflect.Slice {
		first = mem.At[mem.Slice](first, 0).Data
	}
	return Value{elem, mem.Add(first, uintptr(i)*elem.Go.Size())}
}

// Target returns what a pointer points to. Its address is nil for a nil pointer.
func (v Value) Target() Value { return Value{v.Type.Elem(), *mem.At[mem.Pointer](v.Address, 0)} }

// Entry is a copy of a key and its value.
type Entry struct{ Key, Value Value }

var mapLocks [64]sync.Mutex

// MapLock returns the lock under which a map is used, because Go ends the process when one is raced on.
func MapLock(m mem.Pointer) *sync.Mutex {
	const mapSize = 48
	return &mapLocks[uintptr(m)/mapSize%uintptr(len(mapLocks))]
}

// Entries returns what is in a map.
func (v Value) Entries() []Entry {
	lock := MapLock(v.Reflect().UnsafePointer())
	lock.Lock()
	defer lock.Unlock()
	var entries []Entry
	layout := v.Type.Go
	for it := v.Reflect().MapRange(); it.Next(); {
		key, value := reflect.New(layout.Key()), reflect.New(layout.Elem())
		key.Elem().SetIterKey(it)
		value.Elem().SetIterValue(it)
		entries = append(entries, Entry{Value{v.Type.Key(), key.UnsafePointer()}, Value{v.Type.Elem(), value.UnsafePointer()}})
	}
	return entries
}

// Lookup returns a copy of what a map has for a key.
func (v Value) Lookup(key Value) (elem Value, ok bool) {
	lock := MapLock(v.Reflect().UnsafePointer())
	lock.Lock()
	defer lock.Unlock()
	found := v.Reflect().MapIndex(key.As(v.Type.Go.Key()))
	if !found.IsValid() {
		return Value{}, false
	}
	elem = v.Type.Elem().New()
	elem.As(found.Type()).Set(found)
	return elem, true
}

// put sets what a map has for a key.
func (v Value) put(key, elem Value) {
	lock := MapLock(v.Reflect().UnsafePointer())
	lock.Lock()
	defer lock.Unlock()
	v.Reflect().SetMapIndex(key.As(v.Type.Go.Key()), elem.As(v.Type.Go.Elem()))
}

// As returns the variable as a value of another type with the same layout.
func (v Value) As(layout reflect.Type) reflect.Value { return reflect.NewAt(layout, v.Address).Elem() }
