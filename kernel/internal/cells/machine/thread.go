package machine

import (
	"errors"
	"go/token"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"hackenbush/kernel/internal/cells/mem"
	"hackenbush/kernel/internal/cells/platform"
)

// Limits on recursion. They keep a goroutine's stack well short of the size at which Go ends the process.
const (
	maxDepth = 1_200_000 / platform.StackShare
	// A call from compiled code does not know how deep the stack already is, so now and then its frames are counted.
	maxGoFrames       = 600_000 / platform.StackShare
	depthBeforeCount  = 1024
	callbacksPerCount = 1024
	// Frames of compiled code are much larger than the interpreter's.
	maxNestedGoFrames = 100_000 / platform.StackShare
	// maxTidying is how many of a cell's own functions may be called after an interrupt.
	maxTidying = 100
)

// ErrStackOverflow ends a cell that recurses without end.
var ErrStackOverflow = errors.New("stack overflow: too many calls inside one another; does the recursion ever stop?")

// Failure is why a cell stopped.
type Failure struct {
	// Err is set unless the cause is a panic.
	Err error
	// Panic is the value that was panicked with.
	Panic any
	// PanicText is how Go would print it.
	PanicText string
	// InGoroutine is set if it happened in a goroutine that the cell started.
	InGoroutine bool
	Trace       []Call
	// abrupt failures run no deferred calls.
	abrupt bool
}

// At places a failure that happened outside any function.
func (f *Failure) At(pos token.Pos) *Failure {
	if !f.InGoroutine && !slices.ContainsFunc(f.Trace, func(c Call) bool { return c.Function == "" }) && len(f.Trace) < maxTrace {
		f.Trace = append(f.Trace, Call{Pos: pos})
	}
	return f
}

// Call is a line of a traceback, innermost first.
type Call struct {
	Function string
	Pos      token.Pos
}

// Run is one execution of a cell, with the goroutines that it starts.
type Run struct {
	machine *Machine
	stopped atomic.Bool
	spawned atomic.Bool
	done    chan struct{} // closed when stopped is set
	ended   chan struct{} // closed when the cell's own goroutine ends

	mu       sync.Mutex
	failure  *Failure
	finished bool
}

func (m *Machine) newRun() *Run {
	return &Run{machine: m, done: make(chan struct{}), ended: make(chan struct{})}
}

// idleRun serves calls from compiled code while no cell is running.
func (m *Machine) idleRun() *Run {
	idle := m.newRun()
	idle.finished = true
	return idle
}

// Start runs a compiled cell on a new goroutine, and then calls after on it.
func (m *Machine) Start(cell *Compiled, after func()) *Run {
	return m.start(func(t *Thread) {
		t.enter(t.newFrame(cell.body))
		after()
	})
}

// Call runs compiled work on a new goroutine, as if it were a cell.
func (m *Machine) Call(work func()) *Run { return m.start(func(*Thread) { work() }) }

func (m *Machine) start(work func(*Thread)) *Run {
	r := m.newRun()
	m.current.Store(r)
	t := &Thread{machine: m, run: r, limit: maxDepth}
	go func() {
		defer close(r.ended)
		t.guard(false, func() { work(t) })
	}()
	return r
}

// Ended is closed when the cell's own goroutine has ended.
func (r *Run) Ended() <-chan struct{} { return r.ended }

// Stopping is closed when the cell has been told to stop.
func (r *Run) Stopping() <-chan struct{} { return r.done }

// Interrupt stops the cell and its goroutines. Their deferred calls run, up to any loop or wait.
func (r *Run) Interrupt(cause error) { r.stop(&Failure{Err: cause}) }

// Abort stops the cell and its goroutines, with no deferred calls.
func (r *Run) Abort(cause error) { r.stop(&Failure{Err: cause, abrupt: true}) }

func (r *Run) stop(failure *Failure) {
	r.mu.Lock()
	finished := r.finished
	if !finished && r.failure == nil {
		r.failure = failure
		r.stopped.Store(true)
		close(r.done)
	}
	r.mu.Unlock()
	if finished && !r.stopped.Load() {
		r.machine.late(failure)
	}
}

// spawn is called before a goroutine is started for the cell.
func (r *Run) spawn() {
	if !r.spawned.Swap(true) {
		r.machine.spawners.Store(r, true)
	}
}

// Close ends the goroutines that cells have left running.
func (m *Machine) Close() {
	for key := range m.spawners.Range {
		r := key.(*Run)
		r.mu.Lock()
		r.finished = r.failure != nil
		r.mu.Unlock()
		r.Abort(errClosed)
	}
	m.spawners.Clear()
}

var errClosed = errors.New("the notebook is closed")

// Finish returns why the cell failed, or nil. Unless it was stopped, its goroutines run on.
func (r *Run) Finish() *Failure {
	r.machine.current.CompareAndSwap(r, r.machine.idleRun())
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finished = true
	if r.failure == nil {
		return nil
	}
	failure := *r.failure
	return &failure
}

// Thread is a goroutine's state inside interpreted code.
type Thread struct {
	machine      *Machine
	run          *Run
	top          *frame
	depth, limit int
	// thrown is the panic that is on its way up, once some frame has seen it.
	thrown *panicking
	// unwinding is set once an interrupt has been raised, so that deferred calls can still make calls.
	unwinding bool
	tidied    int
	spare     [32]*frame
}

// unwinding is a panic that cells cannot recover.
type unwinding struct{ error }

func (u unwinding) Unwrap() error { return u.error }

var errGoexit = errors.New("runtime.Goexit")

// guard runs the whole of a goroutine, and stops the cell if it panics.
func (t *Thread) guard(inGoroutine bool, work func()) {
	// A race on a slice or an interface can leave a wild pointer.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	thrown := t.try(work)
	if thrown == nil {
		return
	}
	r := t.run
	_, unwound := thrown.value.(unwinding)
	if r.stopped.Load() {
		// What the cell was doing says most: where it was, and what a solver had found.
		r.mu.Lock()
		defer r.mu.Unlock()
		if !inGoroutine && !r.failure.abrupt && r.failure.Trace == nil {
			if r.failure.Trace = thrown.trace; !unwound {
				r.failure.Panic = thrown.value
			}
		}
	} else if !unwound {
		r.stop(&Failure{Panic: thrown.value, PanicText: panicText(thrown.value), InGoroutine: inGoroutine, Trace: thrown.trace, abrupt: inGoroutine})
	}
}

// Guarded wraps a function that compiled code will call on a goroutine of its own.
func (t *Thread) Guarded(work func()) func() {
	m := t.machine
	t.run.spawn()
	return func() { (&Thread{machine: m, run: m.current.Load()}).guard(true, work) }
}

func (m *Machine) launch(work func()) {
	m.goroutines.Add(1)
	go func() {
		defer m.goroutines.Add(-1)
		work()
	}()
}

// Go is the go statement.
func (t *Thread) Go(work func()) { t.machine.launch(t.Guarded(work)) }

// Goroutines counts the cell's own goroutine and those that cells have started.
func (t *Thread) Goroutines() int { return 1 + int(t.machine.goroutines.Load()) }

// Stopping is closed when the thread should stop waiting, and call Poll.
func (t *Thread) Stopping() <-chan struct{} { return t.run.done }

// Poll does not return if the cell has been told to stop.
func (t *Thread) Poll() {
	if !t.run.stopped.Load() {
		return
	}
	if failure := t.run.failure; !failure.abrupt {
		t.unwinding = true
		panic(unwinding{failure.Err})
	}
	runtime.Goexit()
}

// returned is called when compiled code returns. It may have waited for long, and the cell may be over.
func (t *Thread) returned() {
	platform.Yield()
	if t.run.stopped.Load() && !t.unwinding {
		t.Poll()
	}
}

// Abort ends the cell at once, where compiled Go would end the program.
func (t *Thread) Abort(cause error) {
	t.run.stop(&Failure{Err: cause, Trace: t.trace(), abrupt: true})
	runtime.Goexit()
}

// Goexit is runtime.Goexit.
func (t *Thread) Goexit() { panic(unwinding{errGoexit}) }

// Reserve fails the cell if this many items of a size cannot fit in memory.
func (t *Thread) Reserve(count int, size uintptr) {
	if limit := t.machine.maxMemory; count > 0 && size > 0 && uintptr(count) > limit/size {
		t.Abort(&MemoryError{Wanted: float64(count) * float64(size), Limit: float64(limit)})
	}
}

const maxTrace = 200

func (t *Thread) trace() []Call {
	var calls []Call
	for f := t.top; f != nil && len(calls) < maxTrace; f = f.caller {
		if !f.body.forwards {
			calls = append(calls, Call{f.body.name, f.pos})
		}
	}
	return calls
}

func (t *Thread) newFrame(b *body) *frame {
	f := t.spare[b.list%uint8(len(t.spare))]
	if f == nil || f.body != b {
		return t.allocate(b)
	}
	t.spare[b.list%uint8(len(t.spare))] = f.caller
	return f
}

func (t *Thread) allocate(b *body) *frame {
	f := mem.At[frame](mem.New(b.layout), 0)
	f.body, f.thread = b, t
	for _, c := range b.constants {
		c.value.Type.Copy(f.address(c.offset), c.value.Address)
	}
	return f
}

// release keeps a frame for the next call. Its results can be read until then.
func (t *Thread) release(f *frame) {
	list := &t.spare[f.body.list%uint8(len(t.spare))]
	if f.caller = *list; f.caller != nil && f.caller.body != f.body {
		f.caller = nil
	}
	*list = f
}

// enter runs a call whose arguments are in f. A panic leaves t.top where it happened.
func (t *Thread) enter(f *frame) {
	b := f.body
	platform.Yield()
	if t.depth += b.weight; t.depth > t.limit || t.run.stopped.Load() {
		t.hesitate(b)
	}
	f.caller, t.top = t.top, f
	if b.defers {
		f.runDeferring()
	} else {
		f.run(b.entry)
	}
	t.top = f.caller
	t.depth -= b.weight
	t.release(f)
}

// hesitate comes before a call that is deep, or that is made after the cell was told to stop.
func (t *Thread) hesitate(callee *body) {
	if t.run.stopped.Load() {
		// Deferred calls get a little time to unlock and to close, but cannot recurse for ever.
		if tidying := t.unwinding || t.top != nil && t.top.defers != nil && t.top.defers.running; !tidying || t.tidied > maxTidying {
			t.Poll()
		}
		if t.unwinding = true; !callee.forwards {
			t.tidied++
		}
	}
	if t.depth <= t.limit {
		return
	}
	if t.limit >= maxDepth {
		t.Abort(ErrStackOverflow)
	}
	t.limit = min(t.depth*4, maxDepth)
	t.countGoFrames(maxGoFrames)
}

func (t *Thread) countGoFrames(most int) {
	var beyond [1]uintptr
	if runtime.Callers(most, beyond[:]) > 0 {
		t.Abort(ErrStackOverflow)
	}
}

// callBack runs a call that compiled code makes. fill writes the arguments, and read takes the results.
func (m *Machine) callBack(fn *function, fill, read func(*frame)) {
	t := m.threads.Get().(*Thread)
	t.run, t.limit, t.unwinding, t.tidied = m.current.Load(), depthBeforeCount, false, 0
	nested := m.callbacks.Add(1)
	defer m.callbacks.Add(-1)
	f := t.newFrame(fn.body.Load())
	fill(f)
	thrown := t.try(func() {
		if t.Poll(); nested%callbacksPerCount == 0 {
			t.top, f.caller, f.pos = f, nil, f.body.pos
			t.countGoFrames(maxNestedGoFrames)
			t.top = nil
		}
		t.enter(f)
	})
	if thrown != nil {
		m.escaped.Store(thrown)
		panic(thrown.value)
	}
	read(f)
	m.threads.Put(t)
}
