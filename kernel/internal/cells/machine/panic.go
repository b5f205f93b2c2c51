package machine

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// MemoryError ends a cell that wants more memory than there is.
type MemoryError struct{ Wanted, Limit float64 }

func (e *MemoryError) Error() string {
	const gibibyte = 1 << 30
	if e.Wanted == 0 {
		return fmt.Sprintf("out of memory: cells can have %.3g GiB; set large variables to nil to free some", e.Limit/gibibyte)
	}
	return fmt.Sprintf("out of memory: this needs %.3g GiB, and cells can have %.3g GiB", e.Wanted/gibibyte, e.Limit/gibibyte)
}

// panicking is a panic and where it began.
type panicking struct {
	value any
	trace []Call
}

func (p *panicking) is(value any) bool { return p != nil && mem.Split(p.value) == mem.Split(value) }

// deferrals are a frame's deferred calls, each a frame with its arguments.
type deferrals struct {
	calls []*frame
	// thrown is the panic that they are being run for.
	thrown *panicking
	// inherited is a panic that cannot be recovered, kept while a later one is dealt with.
	inherited *panicking
	running   bool
}

// try runs work, and returns its panic if it has one.
func (t *Thread) try(work func()) (thrown *panicking) {
	top, depth, finished := t.top, t.depth, false
	defer func() {
		if finished {
			return
		}
		if value := recover(); value != nil {
			thrown = t.caught(value)
			t.top, t.depth = top, depth
		}
	}()
	work()
	finished = true
	return nil
}

func (t *Thread) caught(value any) *panicking {
	if thrown := t.thrown; thrown.is(value) {
		t.thrown = nil
		return thrown
	}
	var inner []Call
	if escaped := t.machine.escaped.Load(); escaped.is(value) && t.machine.escaped.CompareAndSwap(escaped, nil) {
		inner = escaped.trace
	}
	if len(inner) >= maxTrace {
		return &panicking{value, inner}
	}
	return &panicking{value, slices.Concat(inner, t.trace())}
}

func (f *frame) runDeferring() {
	d := &deferrals{}
	f.defers = d
	if d.thrown = f.thread.try(func() { f.run(f.body.entry) }); d.thrown != nil {
		f.runDeferred()
		f.run(f.body.recovered)
	}
}

// runDeferred makes the deferred calls, and panics unless they leave no panic.
func (f *frame) runDeferred() {
	d, t := f.defers, f.thread
	d.running = true
	for len(d.calls) > 0 {
		call := d.calls[len(d.calls)-1]
		d.calls = d.calls[:len(d.calls)-1]
		if d.thrown != nil {
			if _, unstoppable := d.thrown.value.(unwinding); unstoppable {
				d.inherited, d.thrown = d.thrown, nil
			}
		}
		call.thread = t
		if thrown := t.try(func() { t.enter(call) }); thrown != nil {
			d.thrown = thrown
		}
	}
	if d.thrown == nil {
		d.thrown = d.inherited
	}
	if d.thrown != nil {
		t.thrown, d.thrown, d.inherited = d.thrown, nil, nil
		panic(t.thrown.value)
	}
}

// recover is the built-in, called by f.
func (f *frame) recover() any {
	deferrer := f.caller
	for deferrer != nil && deferrer.body.forwards {
		deferrer = deferrer.caller
	}
	if deferrer == nil || deferrer.defers == nil || deferrer.defers.thrown == nil {
		return nil
	}
	// Compiled code that is interrupted fails as it does for any error; that must not be taken for one.
	f.thread.Poll()
	value := deferrer.defers.thrown.value
	deferrer.defers.thrown = nil
	return value
}

func throw(value any) {
	if value == nil {
		value = new(runtime.PanicNilError)
	}
	panic(value)
}

// panicText calls the value's methods, so it must run where a cell's code may.
func panicText(value any) string {
	t, _ := celltype.Unbox(value)
	_, isError := value.(error)
	_, isStringer := celltype.MethodOf[func() string](value, "String")
	switch kind := t.Kind(); {
	case isError || isStringer || t.Exact && t.Go.PkgPath() == "":
		return fmt.Sprint(value)
	case kind == reflect.String:
		return fmt.Sprintf("%s(%q)", t.Name, value)
	case kind <= reflect.Complex128:
		return fmt.Sprintf("%s(%v)", t.Name, value)
	}
	return fmt.Sprintf("%s%+v", t.Name, value)
}
