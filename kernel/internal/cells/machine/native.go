package machine

import (
	"fmt"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/mem"
)

var threadType = reflect.TypeFor[*Thread]()

// around finishes a body that is a single step of the interpreter's own.
func (d draft) around(only step) *body {
	d.entry, d.forwards = &block{steps: []step{only}}, true
	return d.done()
}

func (c *compiler) compiledValue(object types.Object) reflect.Value {
	value, err := c.scope.Library.Value(object)
	if err != nil {
		refuse("%v", err)
	}
	return c.host.Substitute(object.Pkg().Path(), object.Name(), value)
}

// compiledMethod returns a method as a function that takes the receiver first.
func (m *Machine) compiledMethod(receiver reflect.Type, name string) reflect.Value {
	method, ok := receiver.MethodByName(name)
	if !ok {
		fail.Fail(fmt.Errorf("cells cannot call %s.%s", receiver, name))
	}
	named := receiver
	if named.Kind() == reflect.Pointer {
		named = named.Elem()
	}
	return m.host.Substitute(named.PkgPath(), named.Name()+"."+name, method.Func)
}

// native returns a body that calls a compiled function.
func (c *compiler) native(fn *ssa.Function) *body {
	receiver := c.lookup(fn).receiver
	d := c.newDraft("", fn.Signature, receiver)
	var target reflect.Value
	parameters := d.call.parameters
	switch {
	case receiver == nil:
		target = c.compiledValue(fn.Object())
	case receiver.Exact:
		target, parameters = c.compiledMethod(receiver.Go, fn.Name()), append([]slot{d.receiver}, parameters...)
	default:
		refuse("cells cannot call %s.%s, which is generic compiled code", receiver.Name, fn.Object().Name())
	}
	t := target.Type()
	agrees := t.NumOut() == len(d.call.results)
	for i, parameter := range parameters {
		wanted := t.In(t.NumIn() - len(parameters) + i)
		agrees = agrees && (celltype.SameLayout(parameter.Go, wanted) || needsTables(parameter.Go, wanted))
	}
	for i, result := range d.call.results {
		agrees = agrees && celltype.SameLayout(result.Go, t.Out(i))
	}
	if !agrees {
		refuse("cells cannot call %s", fn.Object().(*types.Func).FullName())
	}
	return d.around(func(f *frame) { callCompiled(f, target, parameters, d.call.results) })
}

// callCompiled calls target on the leading values and then the parameters.
func callCompiled(f *frame, target reflect.Value, parameters, results []slot, leading ...reflect.Value) {
	var room [6]reflect.Value
	t, arguments := target.Type(), room[:0]
	if t.NumIn() > len(leading)+len(parameters) && t.In(0) == threadType {
		arguments = append(arguments, reflect.ValueOf(f.thread))
	}
	arguments = append(arguments, leading...)
	for _, parameter := range parameters {
		arguments = append(arguments, parameter.argument(f, t.In(len(arguments))))
	}
	var returned []reflect.Value
	if t.IsVariadic() {
		returned = target.CallSlice(arguments)
	} else {
		returned = target.Call(arguments)
	}
	for i, result := range results {
		result.as(f, t.Out(i)).Set(returned[i])
	}
	f.thread.returned()
}

// needsTables reports whether compiled code wants an unnamed interface with
// methods, or a list of them. Cells keep those as empty interfaces.
func needsTables(held, wanted reflect.Type) bool {
	if held.Kind() == reflect.Slice && wanted.Kind() == reflect.Slice {
		held, wanted = held.Elem(), wanted.Elem()
	}
	return held == reflect.TypeFor[any]() && wanted.Kind() == reflect.Interface && wanted.NumMethod() > 0
}

// comparers let sorting call a closure without reflection.
var comparers = map[reflect.Type]func(*closure) any{
	reflect.TypeFor[func(int, int) bool](): comparer[bool],
	reflect.TypeFor[func(int, int) int]():  comparer[int],
}

func comparer[R any](c *closure) any {
	return func(i, j int) (result R) {
		c.machine.callBack(c.function, func(f *frame) {
			c.capture(f)
			*at[int](f, f.body.call.parameters[0].offset), *at[int](f, f.body.call.parameters[1].offset) = i, j
		}, func(f *frame) { result = *at[R](f, f.body.call.results[0].offset) })
		return result
	}
}

func (s slot) argument(f *frame, wanted reflect.Type) reflect.Value {
	if wanted.Kind() == reflect.Func {
		if c := closures.Find(*at[mem.Pointer](f, s.offset)); c != nil && comparers[wanted] != nil {
			return reflect.ValueOf(comparers[wanted](c))
		}
	}
	if wanted == s.Go || !needsTables(s.Go, wanted) {
		return s.as(f, wanted)
	}
	converted := celltype.Exact(wanted).New()
	if wanted.Kind() == reflect.Interface {
		converted.Type.Store(converted.Address, s.load(f))
		return converted.Reflect()
	}
	items := *at[[]any](f, s.offset)
	converted.Reflect().Set(reflect.MakeSlice(wanted, len(items), len(items)))
	for i, item := range items {
		converted.Type.Elem().Store(converted.Index(i).Address, item)
	}
	return converted.Reflect()
}

// as views the slot as a type of the same layout.
func (s slot) as(f *frame, layout reflect.Type) reflect.Value {
	if layout == s.Go {
		return s.value(f)
	}
	return reflect.NewAt(layout, f.address(s.offset)).Elem()
}

// direct returns a step that calls a compiled function of a common type without reflection, or nil.
func (b *builder) direct(callee *ssa.Function, in *ssa.Call) step {
	if callee.Blocks != nil || callee.Signature.Recv() != nil || callee.Object().Pkg() == b.scope.Package || callee.Signature.Results().Len() != 1 {
		return nil
	}
	if path := callee.Object().Pkg().Path(); path != "math" && path != "math/bits" && path != "unicode" {
		return nil // anything else may wait, and so must look for an interrupt
	}
	to, arguments := b.slot(in).offset, b.slotsOf(in.Call.Args)
	switch fn := b.compiledValue(callee.Object()).Interface().(type) {
	case func(float64) float64:
		return call1(fn, to, arguments)
	case func(uint) int:
		return call1(fn, to, arguments)
	case func(uint64) int:
		return call1(fn, to, arguments)
	case func(rune) bool:
		return call1(fn, to, arguments)
	case func(rune) rune:
		return call1(fn, to, arguments)
	case func(float64, float64) float64:
		x, y := arguments[0].offset, arguments[1].offset
		return func(f *frame) { *at[float64](f, to) = fn(*at[float64](f, x), *at[float64](f, y)) }
	}
	return nil
}

func call1[X, R any](fn func(X) R, to uintptr, arguments []slot) step {
	x := arguments[0].offset
	return func(f *frame) { *at[R](f, to) = fn(*at[X](f, x)) }
}
