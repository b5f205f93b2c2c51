package celltype

import (
	"fmt"
	"reflect"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/mem"
	"hackenbush/kernel/internal/cells/registry"
)

// Box is a value of a cell's type inside an interface. Two boxes are == when
// their values are. Proxies embed it to add the methods of a compiled interface.
type Box struct {
	of    *Type
	value any // of type of.Go
}

// ProxyBase is the name under which proxies embed a box, since an interface may have a method called Box.
type ProxyBase = Box

type boxed interface{ box() Box }

func (b Box) box() Box { return b }

// StandIn is a compiled value that takes another's place inside interfaces.
type StandIn interface{ StandsFor() any }

// Unbox returns the type of what is in the non-nil interface x, and that value in its layout type.
func Unbox(x any) (*Type, any) {
	if b, ok := asBox(x); ok {
		return b.of, b.value
	}
	if s, ok := x.(StandIn); ok {
		x = s.StandsFor()
	}
	return Exact(reflect.TypeOf(x)), x
}

// Boxed returns the type of x if it is a cell's, and otherwise nil.
func Boxed(x any) *Type {
	b, _ := asBox(x)
	return b.of
}

func asBox(x any) (Box, bool) {
	switch x := x.(type) {
	case Box:
		return x, true
	case boxed:
		return x.box(), true
	}
	return Box{}, false
}

// TypeOf returns the type of what is in the non-nil interface x.
func TypeOf(x any) *Type {
	t, _ := Unbox(x)
	return t
}

// canonical returns the one form that a box takes in an empty interface or an error.
func (b Box) canonical() any {
	switch set := b.of.methods.Load(); {
	case set == nil || !set.isError:
		return b
	case set.wrapsMany:
		return joinedError{plainError{b}}
	}
	return plainError{b}
}

// Load returns the value at p as an interface value.
func (t *Type) Load(p mem.Pointer) any {
	var x any
	switch {
	case t.hasTable:
		x = *mem.At[interface{ anyMethod() }](p, 0)
		if b, ok := x.(boxed); ok {
			return b.box().canonical()
		}
		return x
	case t.isInterface:
		return *mem.At[any](p, 0)
	case t.direct:
		x = t.Peek(p)
	default:
		x = t.View(p).Interface()
	}
	if t.Exact {
		return x
	}
	return Box{t, x}.canonical()
}

// Peek returns the value at p in its layout type, without copying it. It must not be kept.
func (t *Type) Peek(p mem.Pointer) any {
	if t.direct {
		p = *mem.At[mem.Pointer](p, 0)
	}
	return mem.Join(mem.Pair{Kind: t.kind, Data: p})
}

// Holds reports whether the assertion x.(t) succeeds.
func (t *Type) Holds(x any) bool {
	if x == nil {
		return false
	}
	b, isBoxed := asBox(x)
	switch {
	case isBoxed && t.isInterface:
		return b.of.methods.Load().implements(t)
	case isBoxed:
		return b.of == t
	case t.hasTable:
		return t.tableFor(x) != nil
	case t.isInterface:
		return t.Missing(x) == ""
	case !t.Exact:
		return false
	case mem.Split(x).Kind == t.kind:
		return true
	}
	s, ok := x.(StandIn)
	return ok && t.Holds(s.StandsFor())
}

// Store puts x at p. Either t holds x, or t is an interface and x is nil.
func (t *Type) Store(p mem.Pointer, x any) {
	switch {
	case t.hasTable && x == nil:
		*mem.At[mem.Pair](p, 0) = mem.Pair{}
	case t.hasTable:
		if b, ok := asBox(x); ok {
			x = b.proxy(t)
		}
		*mem.At[mem.Pair](p, 0) = mem.Pair{Kind: t.tableFor(x), Data: mem.Split(x).Data}
	case t.isInterface:
		*mem.At[any](p, 0) = x
	default:
		if b, ok := asBox(x); ok {
			x = b.value
		} else if mem.Split(x).Kind != t.kind {
			_, x = Unbox(x)
		}
		if t.direct {
			*mem.At[mem.Pointer](p, 0) = mem.Split(x).Data
		} else {
			t.Copy(p, mem.Split(x).Data)
		}
	}
}

// tableFor returns the first word that the compiled interface t has when it holds x.
func (t *Type) tableFor(x any) mem.Pointer {
	kind := mem.Split(x).Kind
	if table, ok := t.tables.Load(kind); ok {
		return table.(mem.Pointer)
	}
	var table mem.Pointer
	if reflect.TypeOf(x).Implements(t.Go) {
		holder := t.New()
		holder.Reflect().Set(reflect.ValueOf(x))
		table = mem.At[mem.Pair](holder.Address, 0).Kind
	}
	t.tables.Store(kind, table)
	return table
}

var errorType = reflect.TypeFor[error]()

// proxy wraps the box in a compiled type that has the methods of the interface t.
func (b Box) proxy(t *Type) any {
	if t.Go == errorType {
		return b.canonical()
	}
	set := b.of.methods.Load()
	chosen, ok := set.proxies.Load(t)
	if !ok {
		chosen, _ = set.proxies.LoadOrStore(t, set.chooseProxy(t))
	}
	if chosen.(*Type) == nil {
		fail.Fail(fmt.Errorf("%s is declared in a cell, so it cannot be used as %s: only compiled types can", b.of.Name, t.Name))
	}
	return mem.Join(mem.Pair{Kind: chosen.(*Type).kind, Data: mem.Of(&b)})
}

// As is the assertion x.(I) to a compiled interface, whether x is compiled or a cell's.
func As[I any](x any) (result I, ok bool) {
	t := Exact(reflect.TypeFor[I]())
	if ok = t.Holds(x); ok {
		t.Store(mem.Of(&result), x)
	}
	return result, ok
}

// chooseProxy prefers the proxy with most methods, since compiled code may look for optional ones.
func (s *methodSet) chooseProxy(t *Type) *Type {
	var best *Type
	for _, proxy := range registry.Proxies() {
		if (best == nil || proxy.NumMethod() > best.Go.NumMethod()) && proxy.Implements(t.Go) && s.serves(proxy) {
			best = Exact(proxy)
		}
	}
	return best
}

func (s *methodSet) serves(proxy reflect.Type) bool {
	own, sample := reflect.ValueOf(Box{}), reflect.Zero(proxy)
	for i := range proxy.NumMethod() {
		if name := proxy.Method(i).Name; !own.MethodByName(name).IsValid() && !s.has(name, sample.Method(i).Type()) {
			return false
		}
	}
	return true
}

// Equal is == on interface values.
func Equal(x, y any) bool {
	a, aBoxed := asBox(x)
	b, bBoxed := asBox(y)
	if !aBoxed || !bBoxed {
		return x == y
	}
	if a.of == b.of && !a.of.Go.Comparable() {
		panic(RuntimeError("runtime error: comparing uncomparable type " + a.of.Name))
	}
	return a == b
}

// RuntimeError is a panic that Go's own run time would raise.
type RuntimeError string

func (e RuntimeError) Error() string { return string(e) }

// RuntimeError makes it a runtime.Error.
func (RuntimeError) RuntimeError() {}

// plainError forwards what packages errors and os look for.
type plainError struct{ Box }

func (e plainError) Error() (text string) {
	Call(e.Box, "Error", &text)
	return text
}

func (e plainError) Unwrap() (inner error) {
	if Has[func() error](e.of, "Unwrap") {
		Call(e.Box, "Unwrap", &inner)
	}
	return inner
}

func (e plainError) Is(target error) (is bool) {
	if Has[func(error) bool](e.of, "Is") {
		Call(e.Box, "Is", &target, &is)
	}
	return is
}

func (e plainError) As(target any) (is bool) {
	if Has[func(any) bool](e.of, "As") {
		Call(e.Box, "As", &target, &is)
	}
	return is
}

func (e plainError) Timeout() (is bool) {
	if Has[func() bool](e.of, "Timeout") {
		Call(e.Box, "Timeout", &is)
	}
	return is
}

type joinedError struct{ plainError }

func (e joinedError) Unwrap() (inner []error) {
	Call(e.Box, "Unwrap", &inner)
	return inner
}
