package machine

import (
	"go/token"
	"go/types"
	"reflect"
	"sync"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// closure is a function with what it has captured.
type closure struct {
	*function
	free []mem.Pointer
}

var closures = mem.NewClosures(func(c *closure) func([]reflect.Value) []reflect.Value { return c.callFromCompiled })

// funcValue returns a real Go function, which compiled code can call like any other.
func (c *closure) funcValue(t *celltype.Type) mem.Pointer {
	return mem.Split(reflect.MakeFunc(t.Go, c.callFromCompiled).Interface()).Data
}

func (c *closure) capture(f *frame) {
	for i, offset := range f.body.free {
		*at[mem.Pointer](f, offset) = c.free[i]
	}
}

func (c *closure) callFromCompiled(arguments []reflect.Value) (results []reflect.Value) {
	c.machine.callBack(c.function, func(f *frame) {
		c.capture(f)
		for i, parameter := range f.body.call.parameters {
			if view := parameter.value(f); view.Type() == arguments[i].Type() {
				view.Set(arguments[i])
			} else {
				reflect.NewAt(arguments[i].Type(), f.address(parameter.offset)).Elem().Set(arguments[i])
			}
		}
	}, func(f *frame) {
		for _, result := range f.body.call.results {
			own := result.New()
			result.Copy(own.Address, f.address(result.offset))
			results = append(results, own.As(result.Part()))
		}
	})
	return results
}

// CallMethod serves proxies and package fmt.
func (fn *function) CallMethod(receiver any, addresses []any) {
	fn.machine.callBack(fn, func(f *frame) {
		f.body.receiver.store(f, receiver)
		for i, parameter := range f.body.call.parameters {
			parameter.Copy(f.address(parameter.offset), mem.Split(addresses[i]).Data)
		}
	}, func(f *frame) {
		for i, result := range f.body.call.results {
			result.Copy(mem.Split(addresses[len(f.body.call.parameters)+i]).Data, f.address(result.offset))
		}
	})
}

func (b *builder) makeClosure(in *ssa.MakeClosure) {
	to, target, bindings := b.slot(in), b.function(in.Fn.(*ssa.Function)), b.slotsOf(in.Bindings)
	b.emit(func(f *frame) {
		made := &closure{target, make([]mem.Pointer, len(bindings))}
		for i, binding := range bindings {
			if binding.Kind() == reflect.Pointer {
				made.free[i] = *at[mem.Pointer](f, binding.offset)
			} else {
				made.free[i] = binding.New().Address
				binding.Copy(made.free[i], f.address(binding.offset))
			}
		}
		*at[mem.Pointer](f, to.offset) = made.funcValue(to.Type)
	})
}

// site is a call. prepare finds the callee, and returns its frame with the arguments in place.
type site struct {
	prepare func(*frame) *frame
	results []slot // in the callee's frame
}

func (b *builder) site(call *ssa.CallCommon) site {
	if builtin, ok := call.Value.(*ssa.Builtin); ok {
		return b.builtinSite(builtin, call.Args)
	}
	signature := call.Signature()
	switch callee := call.Value.(type) {
	case *ssa.Function:
		target := b.function(callee)
		arguments, results := b.staticArguments(target, signature, call.Args)
		return site{func(f *frame) *frame {
			callee := f.thread.newFrame(target.body.Load())
			arguments.move(callee, f)
			return callee
		}, results}
	default:
		layout := b.convention(newFrameLayout(), signature)
		arguments := moverOf(layout.parameters, b.slotsOf(call.Args))
		if call.IsInvoke() {
			return site{b.invoke(call, arguments), layout.results}
		}
		return site{b.dynamic(b.slot(callee), signature, arguments), layout.results}
	}
}

func (b *builder) staticArguments(target *function, signature *types.Signature, values []ssa.Value) (*mover, []slot) {
	layout := newFrameLayout()
	call := b.convention(layout, signature)
	if target.receiver != nil {
		call.parameters = append([]slot{layout.add(target.receiver)}, call.parameters...)
	}
	return moverOf(call.parameters, b.slotsOf(values)), call.results
}

// dynamic calls a function value, without reflection if it is an interpreted one.
func (b *builder) dynamic(value slot, signature *types.Signature, arguments *mover) func(*frame) *frame {
	d := b.newDraft("", signature, value.Type)
	compiled := d.around(func(f *frame) {
		f.pointer(d.receiver.offset, token.NoPos)
		callCompiled(f, d.receiver.value(f), d.call.parameters, d.call.results)
	})
	return func(f *frame) (callee *frame) {
		fn := *at[mem.Pointer](f, value.offset)
		if c := closures.Find(fn); c != nil {
			callee = f.thread.newFrame(c.body.Load())
			c.capture(callee)
		} else {
			callee = f.thread.newFrame(compiled)
			*at[mem.Pointer](callee, compiled.receiver.offset) = fn
		}
		arguments.move(callee, f)
		return callee
	}
}

// invoke calls a method through an interface.
func (b *builder) invoke(call *ssa.CallCommon, arguments *mover) func(*frame) *frame {
	value, method, pos, machine := b.slot(call.Value), b.shapes.Signature(call.Method), b.here, b.Machine
	d := b.newDraft("", call.Signature(), celltype.Exact(reflect.TypeFor[any]()))
	var methods sync.Map // by reflect.Type
	compiled := d.around(func(f *frame) {
		receiver := reflect.ValueOf(d.receiver.load(f))
		found, ok := methods.Load(receiver.Type())
		if !ok {
			found, _ = methods.LoadOrStore(receiver.Type(), machine.compiledMethod(receiver.Type(), method.Name))
		}
		callCompiled(f, found.(reflect.Value), d.call.parameters, d.call.results, receiver)
	})
	return func(f *frame) (callee *frame) {
		x := value.load(f)
		if x == nil {
			f.faultNil(pos)
		}
		target := compiled
		if boxed := celltype.Boxed(x); boxed != nil {
			target = boxed.Code(method).(*function).body.Load()
		}
		callee = f.thread.newFrame(target)
		target.receiver.store(callee, x)
		arguments.move(callee, f)
		return callee
	}
}

func (b *builder) results(in *ssa.Call) []slot {
	if _, several := in.Type().(*types.Tuple); several {
		return b.slot(in).parts
	}
	return []slot{b.slot(in)}
}

func (b *builder) callNow(in *ssa.Call) {
	pos := b.here
	switch callee := in.Call.Value.(type) {
	case *ssa.Builtin:
		b.defers = b.defers || callee.Name() == "ssa:deferstack"
		b.emit(b.builtin(callee.Name(), b.slot(in), b.slotsOf(in.Call.Args), pos))
	case *ssa.Function:
		if direct := b.direct(callee, in); direct != nil {
			b.emit(direct)
			return
		}
		target := b.function(callee)
		arguments, from := b.staticArguments(target, callee.Signature, in.Call.Args)
		results := moverOf(b.results(in), from)
		b.emit(func(f *frame) {
			t := f.thread
			f.pos = pos
			callee := t.newFrame(target.body.Load())
			arguments.move(callee, f)
			t.enter(callee)
			results.move(f, callee)
		})
	default:
		s := b.site(&in.Call)
		results := moverOf(b.results(in), s.results)
		b.emit(func(f *frame) {
			f.pos = pos
			callee := s.prepare(f)
			f.thread.enter(callee)
			results.move(f, callee)
		})
	}
}

func (b *builder) goStatement(in *ssa.Go) {
	s, pos := b.site(&in.Call), b.here
	b.emit(func(f *frame) {
		f.pos = pos
		callee, parent := s.prepare(f), f.thread
		t := &Thread{machine: parent.machine, run: parent.run, limit: maxDepth}
		callee.thread = t
		t.run.spawn()
		t.machine.launch(func() { t.guard(true, func() { t.enter(callee) }) })
	})
}

func (b *builder) deferStatement(in *ssa.Defer) {
	s, pos := b.site(&in.Call), b.here
	stack := func(f *frame) *deferrals { return f.defers }
	if in.DeferStack == nil {
		b.defers = true
	} else {
		owner := b.slot(in.DeferStack).offset
		stack = func(f *frame) *deferrals { return *at[*deferrals](f, owner) }
	}
	b.emit(func(f *frame) {
		f.pos = pos
		d := stack(f)
		d.calls = append(d.calls, s.prepare(f))
	})
}

// builtinSite makes a function of a built-in, for go and defer.
func (b *builder) builtinSite(builtin *ssa.Builtin, values []ssa.Value) site {
	d := b.newDraft("", new(types.Signature), nil)
	var parameters []slot
	for _, argument := range b.slotsOf(values) {
		parameters = append(parameters, d.add(argument.Type))
	}
	var run step
	switch builtin.Name() {
	case "recover":
		run = func(f *frame) {
			if f.caller != nil {
				f.caller.recover()
			}
		}
	default:
		run = b.builtin(builtin.Name(), d.add(b.shapes.Of(types.Typ[types.Int])), parameters, b.here)
	}
	compiled, arguments := d.around(run), moverOf(parameters, b.slotsOf(values))
	return site{prepare: func(f *frame) *frame {
		callee := f.thread.newFrame(compiled)
		arguments.move(callee, f)
		return callee
	}}
}
