// Package machine runs the SSA form of cells, as one closure for each
// instruction. Values lie in memory as compiled Go lays them out.
package machine

import (
	"go/token"
	"go/types"
	"io"
	"reflect"
	"sync"
	"sync/atomic"

	"golang.org/x/tools/go/types/typeutil"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
	"hackenbush/kernel/internal/cells/platform"
	"hackenbush/kernel/internal/cells/scope"
)

// Host stands between cells and compiled code. Its methods are called from any goroutine.
type Host interface {
	// Substitute returns what a cell gets in place of a package's function, variable
	// or method, which is named "Type.Method". A function may take a *Thread first.
	Substitute(path, name string, original reflect.Value) reflect.Value
	// StandIn returns, for a compiled type, what to do to its values as they go into an interface, or nil.
	StandIn(t reflect.Type) func(any) any
	// Stderr is where print and println write.
	Stderr() io.Writer
}

// Machine holds the variables and functions of one notebook. Compile must not
// be called concurrently, but may be while goroutines of earlier cells run.
type Machine struct {
	scope     *scope.Scope
	host      Host
	shapes    *celltype.Table
	maxMemory uintptr
	// late is told of a failure in a goroutine that has outlived its cell.
	late func(*Failure)

	globals   map[types.Object]*global
	functions map[types.Object]*typeutil.Map // by slot, then by a tuple of type arguments
	boxed     map[*types.TypeName][]types.Type

	current    atomic.Pointer[Run]
	callbacks  atomic.Int64 // calls from compiled code that are under way
	goroutines atomic.Int64 // that cells have started, and are running
	escaped    atomic.Pointer[panicking]
	threads    sync.Pool
	spawners   sync.Map // the runs that have started goroutines
}

// New returns a machine for the cells of s. It refuses to allocate more than maxMemory bytes at once.
func New(s *scope.Scope, host Host, maxMemory uintptr, late func(*Failure)) *Machine {
	m := &Machine{
		scope: s, host: host, shapes: celltype.NewTable(s.Library, maxMemory), maxMemory: maxMemory, late: late,
		globals: map[types.Object]*global{}, functions: map[types.Object]*typeutil.Map{},
		boxed: map[*types.TypeName][]types.Type{},
	}
	m.threads.New = func() any { return &Thread{machine: m} }
	m.current.Store(m.idleRun())
	return m
}

// global is the latest variable of a name and type. A declaration makes a new one:
// functions use that from their next call, and pointers to the old one stay as they are.
type global = atomic.Pointer[celltype.Value]

func (m *Machine) globalOf(v types.Object) *global {
	slot := m.scope.Slot(v)
	if m.globals[slot] == nil {
		first := m.shapes.Of(v.Type()).New()
		m.globals[slot] = &global{}
		m.globals[slot].Store(&first)
	}
	return m.globals[slot]
}

// Variable returns the storage of a cell's global variable.
func (m *Machine) Variable(v types.Object) celltype.Value { return *m.globalOf(v).Load() }

// Take returns the storage of a global variable that no later cell will use.
func (m *Machine) Take(v *types.Var) celltype.Value {
	defer delete(m.globals, m.scope.Slot(v))
	return m.Variable(v)
}

// Instances returns the type arguments at which a generic function has been compiled.
func (m *Machine) Instances(slot types.Object) [][]types.Type {
	var instances [][]types.Type
	for _, key := range m.functions[slot].Keys() {
		var arguments []types.Type
		for argument := range key.(*types.Tuple).Variables() {
			arguments = append(arguments, argument.Type())
		}
		instances = append(instances, arguments)
	}
	return instances
}

// Boxed returns the types that have been given their methods, and take some from owner.
func (m *Machine) Boxed(owner *types.TypeName) []types.Type { return m.boxed[owner] }

// function is what callers hold. A later cell can give it a new body.
type function struct {
	body    atomic.Pointer[body]
	machine *Machine
	// receiver is set for a method.
	receiver *celltype.Type
}

// body is compiled code, and the layout of its frames.
type body struct {
	name  string
	pos   token.Pos
	entry *block
	// recovered is where to go on after a panic is recovered.
	recovered *block
	defers    bool
	// forwards is set for a wrapper, which recover sees through and tracebacks leave out.
	forwards bool
	layout   reflect.Type
	// constants are written into each new frame.
	constants []preset
	call      *convention
	receiver  slot
	free      []uintptr
	// weight is how much a call counts towards the limit on recursion.
	weight int
	// list chooses which of a thread's lists of spare frames it uses.
	list uint8
}

type preset struct {
	offset uintptr
	value  celltype.Value
}

// step carries out an instruction.
type step func(*frame)

// block is a run of steps. Then comes yes if there is no test or it passes, else no; nil returns.
type block struct {
	steps   []step
	test    func(*frame) bool
	yes, no *block
	// loop is the position of a block that is jumped back to. An interrupt is noticed there.
	loop  token.Pos
	loops bool
}

// frame is the head of a function's variables, which follow it in memory.
type frame struct {
	body   *body
	thread *Thread
	caller *frame // or the next spare frame
	defers *deferrals
	// pos is set by a step before it does anything that can panic.
	pos token.Pos
}

func at[T any](f *frame, offset uintptr) *T { return mem.At[T](mem.Of(f), offset) }

func (f *frame) address(offset uintptr) mem.Pointer { return mem.Add(mem.Of(f), offset) }

func (f *frame) run(b *block) {
	stopped := &f.thread.run.stopped
	for {
		for _, s := range b.steps {
			s(f)
		}
		if b.test == nil || b.test(f) {
			b = b.yes
		} else {
			b = b.no
		}
		if b == nil {
			return
		}
		if platform.Browser && b.loops {
			platform.Yield()
		}
		if stopped.Load() && b.loops {
			f.pos = b.loop
			f.thread.Poll()
		}
	}
}

// fault raises a run-time error.
func (f *frame) fault(pos token.Pos, message string) {
	f.pos = pos
	panic(celltype.RuntimeError(message))
}

const nilDereference = "runtime error: invalid memory address or nil pointer dereference"

// pointer returns the pointer at offset, which must not be nil.
func (f *frame) pointer(offset uintptr, pos token.Pos) mem.Pointer {
	p := *at[mem.Pointer](f, offset)
	if p == nil {
		f.faultNil(pos)
	}
	return p
}

//go:noinline
func (f *frame) faultNil(pos token.Pos) { f.fault(pos, nilDereference) }
