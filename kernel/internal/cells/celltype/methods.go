package celltype

import (
	"go/token"
	"maps"
	"reflect"
	"slices"
	"sync"

	"hackenbush/kernel/internal/cells/mem"
)

// Signature is a method's name and type. Identical ones are one *Signature.
type Signature struct {
	Name string
	Type *Type
}

// Code is the body of a cell's method.
type Code interface {
	// CallMethod takes the addresses of the arguments, then those of the results.
	CallMethod(receiver any, addresses []any)
}

// methodSet is replaced whole when a later cell changes a type's methods.
type methodSet struct {
	byName map[string]*Signature
	// code keeps methods that have since been declared with another signature, for older callers.
	code               map[*Signature]Code
	current            map[*Signature]Code
	isError, wrapsMany bool
	proxies            sync.Map // interface *Type to proxy *Type
	implemented        sync.Map // interface *Type to bool
}

// SetMethods gives a cell's type its methods.
func (t *Type) SetMethods(methods map[*Signature]Code) {
	set := &methodSet{byName: map[string]*Signature{}, code: map[*Signature]Code{}, current: methods}
	if old := t.methods.Load(); old != nil {
		maps.Copy(set.code, old.code)
	}
	for signature, code := range methods {
		set.byName[signature.Name], set.code[signature] = signature, code
	}
	set.isError = set.has("Error", reflect.TypeFor[func() string]())
	set.wrapsMany = set.has("Unwrap", reflect.TypeFor[func() []error]())
	t.methods.Store(set)
}

// HasMethodSet reports whether SetMethods has been called.
func (t *Type) HasMethodSet() bool { return t.methods.Load() != nil }

// HasExportedMethods reports whether reflection would find methods on a cell's type.
func (t *Type) HasExportedMethods() bool {
	set := t.methods.Load()
	return set != nil && slices.ContainsFunc(slices.Collect(maps.Keys(set.byName)), token.IsExported)
}

// Code returns a method of a cell's type.
func (t *Type) Code(s *Signature) Code { return t.methods.Load().code[s] }

// Method returns the signature of a method of a cell's type, or nil.
func (t *Type) Method(name string) *Signature {
	if set := t.methods.Load(); set != nil {
		return set.byName[name]
	}
	return nil
}

// Has reports whether a cell's type has a method of this name and of type F.
func Has[F any](t *Type, name string) bool {
	return t != nil && t.methods.Load().has(name, reflect.TypeFor[F]())
}

func (s *methodSet) has(name string, want reflect.Type) bool {
	if s == nil {
		return false
	}
	found := s.byName[name]
	return found != nil && found.Type.Exact && found.Type.Go == want
}

// Call calls a method of the boxed value x, given pointers to its arguments and then to its results.
func Call(x any, name string, addresses ...any) {
	b, _ := asBox(x)
	if b.of == nil {
		return // a zero proxy, which only reflection can make
	}
	set := b.of.methods.Load()
	signature := set.byName[name]
	if signature == nil {
		panic(RuntimeError(b.of.Name + " no longer has the method " + name))
	}
	set.code[signature].CallMethod(b, addresses)
}

// MethodOf returns a method of x as a function of type F, whether x is compiled or a cell's.
func MethodOf[F any](x any, name string) (method F, ok bool) {
	if x == nil {
		return method, false
	}
	if Boxed(x) == nil {
		if found := reflect.ValueOf(x).MethodByName(name); found.IsValid() {
			method, ok = found.Interface().(F)
		}
		return method, ok
	}
	if !Has[F](Boxed(x), name) {
		return method, false
	}
	signature := reflect.TypeFor[F]()
	return reflect.MakeFunc(signature, func(arguments []reflect.Value) (results []reflect.Value) {
		var addresses []any
		for _, argument := range arguments {
			variable := reflect.New(argument.Type())
			variable.Elem().Set(argument)
			addresses = append(addresses, variable.Interface())
		}
		for result := range signature.Outs() {
			variable := reflect.New(result)
			addresses, results = append(addresses, variable.Interface()), append(results, variable.Elem())
		}
		Call(x, name, addresses...)
		return results
	}).Interface().(F), true
}

func (s *methodSet) implements(t *Type) bool {
	if s == nil {
		return s.missing(t) == ""
	}
	known, ok := s.implemented.Load(t)
	if !ok {
		known, _ = s.implemented.LoadOrStore(t, s.missing(t) == "")
	}
	return known.(bool)
}

func (s *methodSet) missing(t *Type) string {
	for method := range t.Go.Methods() {
		if !s.has(method.Name, method.Type) {
			return method.Name
		}
	}
	for _, demand := range t.demands {
		if s == nil || s.current[demand] == nil {
			return demand.Name
		}
	}
	return ""
}

// Missing names a method of the interface t that the non-nil x lacks, or returns "".
func (t *Type) Missing(x any) string {
	if b, ok := asBox(x); ok {
		return b.of.methods.Load().missing(t)
	}
	if len(t.demands) == 0 && !t.hasTable {
		return ""
	}
	kind := missingKey{mem.Split(x).Kind}
	known, ok := t.tables.Load(kind)
	if !ok {
		known, _ = t.tables.LoadOrStore(kind, t.missingFromCompiled(reflect.ValueOf(x)))
	}
	return known.(string)
}

type missingKey struct{ kind mem.Pointer }

func (t *Type) missingFromCompiled(x reflect.Value) string {
	for want := range t.Go.Methods() {
		if method := x.MethodByName(want.Name); !method.IsValid() || method.Type() != want.Type {
			return want.Name
		}
	}
	for _, demand := range t.demands {
		if method := x.MethodByName(demand.Name); !method.IsValid() || !demand.Type.Exact || method.Type() != demand.Type.Go {
			return demand.Name
		}
	}
	return ""
}
