package machine

import (
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

var bodiesMade atomic.Uint32

// frameBytesPerWeight makes large frames count for more towards the limit on recursion.
const frameBytesPerWeight = 512

// draft is a body whose frame is still being laid out.
type draft struct {
	*body
	*frameLayout
}

// newDraft lays out what callers know of: results, parameters, then any receiver.
func (m *Machine) newDraft(name string, signature *types.Signature, receiver *celltype.Type) draft {
	d := draft{&body{name: name, list: uint8(bodiesMade.Add(1))}, newFrameLayout()}
	d.call = m.convention(d.frameLayout, signature)
	if receiver != nil {
		d.receiver = d.add(receiver)
	}
	return d
}

func (d draft) done() *body {
	d.layout = d.finish()
	if d.weight = 1 + int(min(d.size/frameBytesPerWeight, maxDepth/8)); d.defers {
		d.weight += 2
	}
	return d.body
}

// builder compiles one function.
type builder struct {
	*compiler
	draft
	fn       *ssa.Function
	slots    map[ssa.Value]slot
	locals   map[*ssa.Alloc]uintptr // variables that lie in the frame
	blocks   []*block
	steps    []step // of the block being compiled
	prologue []step
	// here is the position of the instruction being compiled.
	here token.Pos
}

func (c *compiler) interpreted(fn *ssa.Function) *body {
	b := &builder{compiler: c, fn: fn, slots: map[ssa.Value]slot{}, locals: map[*ssa.Alloc]uintptr{}, here: fn.Pos()}
	b.draft = c.newDraft(displayName(fn, c.program.Body), fn.Signature, c.lookup(fn).receiver)
	b.forwards, b.pos = isWrapper(fn), fn.Pos()
	parameters := b.call.parameters
	if fn.Signature.Recv() != nil {
		parameters = append([]slot{b.receiver}, parameters...)
	}
	for i, parameter := range fn.Params {
		b.slots[parameter] = parameters[i]
	}
	for _, variable := range fn.FreeVars {
		b.freeVariable(variable)
	}
	for range fn.Blocks {
		b.blocks = append(b.blocks, &block{})
	}
	for _, source := range fn.Blocks {
		b.block(source)
	}
	b.entry, b.recovered = b.blocks[0], &block{}
	b.entry.steps = append(b.prologue, b.entry.steps...)
	if fn.Recover != nil {
		b.recovered = b.blocks[fn.Recover.Index]
	}
	for _, block := range b.blocks {
		block.absorb()
	}
	return b.done()
}

// absorb copies into a block the short one that it jumps to, which saves a loop one jump in two.
func (b *block) absorb() {
	const short = 4
	next := b.yes
	if b.test != nil || next == nil || len(next.steps) > short {
		return
	}
	b.steps, b.test, b.yes, b.no = slices.Concat(b.steps, next.steps), next.test, next.yes, next.no
	for _, after := range []*block{b.yes, b.no} {
		if after != nil && next.loops && !after.loops {
			after.loops, after.loop = true, next.loop
		}
	}
}

// displayName is "" for the cell itself.
func displayName(fn, cell *ssa.Function) string {
	for fn.Synthetic == "range-over-func yield" {
		fn = fn.Parent()
	}
	name, _, _ := strings.Cut(fn.Name(), "[")
	switch receiver := fn.Signature.Recv(); {
	case fn == cell:
		return ""
	case fn.Parent() != nil:
		return "func literal"
	case receiver != nil:
		return strings.TrimPrefix(types.TypeString(receiver.Type(), func(*types.Package) string { return "" }), "*") + "." + name
	}
	return strings.TrimRight(name, "#")
}

// freeVariable makes room for what a closure captures. That is always a
// pointer: a method value holds a pointer to its receiver.
func (b *builder) freeVariable(variable *ssa.FreeVar) {
	own := b.slot(variable)
	if own.Kind() == reflect.Pointer {
		b.free = append(b.free, own.offset)
		return
	}
	indirect := b.add(celltype.Exact(reflect.TypeFor[mem.Pointer]()))
	b.free = append(b.free, indirect.offset)
	b.emit(accessOf(own.Type).load(own.offset, indirect.offset, 0, token.NoPos))
}

func (b *builder) emit(steps ...step) { b.steps = append(b.steps, steps...) }

func (b *builder) newSlot(t types.Type) slot {
	tuple, ok := t.(*types.Tuple)
	if !ok {
		return b.add(b.shapes.Of(t))
	}
	var s slot
	for part := range tuple.Variables() {
		s.parts = append(s.parts, b.newSlot(part.Type()))
	}
	return s
}

func (b *builder) slot(v ssa.Value) slot {
	s, ok := b.slots[v]
	if !ok {
		s = b.place(v)
		b.slots[v] = s
	}
	return s
}

func (b *builder) slotsOf(values []ssa.Value) []slot {
	slots := make([]slot, len(values))
	for i, v := range values {
		slots[i] = b.slot(v)
	}
	return slots
}

// place finds room for a value. One that only renames another shares its slot.
func (b *builder) place(v ssa.Value) slot {
	switch v := v.(type) {
	case *ssa.Extract:
		if part := b.slot(v.Tuple).parts[v.Index]; part.Type == b.shapes.Of(v.Type()) {
			return part
		}
	case *ssa.ChangeType:
		if !types.IsInterface(v.Type()) {
			return slot{offset: b.slot(v.X).offset, Type: b.shapes.Of(v.Type())}
		}
	case *ssa.Range:
		return b.add(celltype.Exact(reflect.TypeFor[iterator]()))
	case *ssa.Next:
		if !v.IsString {
			entries := v.Iter.(*ssa.Range).X.Type().Underlying().(*types.Map)
			return slot{parts: []slot{b.newSlot(types.Typ[types.Bool]), b.newSlot(entries.Key()), b.newSlot(entries.Elem())}}
		}
		return slot{parts: []slot{b.newSlot(types.Typ[types.Bool]), b.newSlot(types.Typ[types.Int]), b.newSlot(types.Typ[types.Rune])}}
	case *ssa.Const:
		return b.constant(v)
	case *ssa.Global:
		return b.global(v)
	case *ssa.Function:
		return b.pointerConstant(v.Type(), (&closure{function: b.function(v)}).funcValue(b.shapes.Of(v.Type())))
	}
	return b.newSlot(v.Type())
}

// global returns a slot that has the variable's address.
func (b *builder) global(g *ssa.Global) slot {
	variable := g.Object()
	if fresh := b.redeclared[variable]; fresh != nil && b.fn == b.program.Body {
		return b.pointerConstant(g.Type(), fresh.Address)
	}
	if variable.Pkg() == b.scope.Package {
		to, latest := b.newSlot(g.Type()), b.globalOf(variable)
		b.prologue = append(b.prologue, func(f *frame) { *at[mem.Pointer](f, to.offset) = latest.Load().Address })
		return to
	}
	compiled := b.compiledValue(variable)
	if !celltype.SameLayout(compiled.Type(), b.shapes.Of(variable.Type()).Go) {
		refuse("cells cannot use %s.%s", variable.Pkg().Name(), variable.Name())
	}
	return b.pointerConstant(g.Type(), compiled.Addr().UnsafePointer())
}

func (b *builder) pointerConstant(t types.Type, p mem.Pointer) slot {
	s := b.newSlot(t)
	b.constants = append(b.constants, preset{s.offset, celltype.Value{Type: s.Type, Address: mem.Of(&p)}})
	return s
}

func (b *builder) constant(c *ssa.Const) slot {
	s := b.newSlot(c.Type())
	if c.Value == nil {
		return s
	}
	held := s.New()
	switch v := held.Reflect(); {
	case v.CanInt():
		v.SetInt(c.Int64())
	case v.CanUint():
		v.SetUint(c.Uint64())
	case v.Kind() == reflect.Float32:
		rounded, _ := constant.Float32Val(constant.ToFloat(c.Value))
		v.SetFloat(float64(rounded))
	case v.CanFloat():
		v.SetFloat(c.Float64())
	case v.CanComplex():
		v.SetComplex(c.Complex128())
	case v.Kind() == reflect.Bool:
		v.SetBool(constant.BoolVal(c.Value))
	default:
		v.SetString(constant.StringVal(c.Value))
	}
	b.constants = append(b.constants, preset{s.offset, held})
	return s
}

func (b *builder) block(source *ssa.BasicBlock) {
	target := b.blocks[source.Index]
	if i := slices.IndexFunc(source.Instrs, func(in ssa.Instruction) bool { return in.Pos().IsValid() }); i >= 0 {
		b.here = source.Instrs[i].Pos()
	}
	target.loop = b.here
	target.loops = slices.ContainsFunc(source.Preds, func(from *ssa.BasicBlock) bool { return from.Index >= source.Index })
	for _, instruction := range source.Instrs {
		if instruction.Pos().IsValid() {
			b.here = instruction.Pos()
			if pkg := b.fn.Package(); pkg != nil && pkg.Pkg == b.scope.Package {
				b.reached = b.here
			}
		}
		switch in := instruction.(type) {
		case *ssa.Jump:
			b.emit(b.phis(source, 0)...)
			target.yes = b.blocks[source.Succs[0].Index]
		case *ssa.If:
			target.test, target.yes, target.no = b.test(in), b.edge(source, 0), b.edge(source, 1)
		case *ssa.Return:
			b.emit(moverOf(b.call.results, b.slotsOf(in.Results)).steps()...)
		default:
			b.instruction(in)
		}
	}
	target.steps, b.steps = b.steps, nil
}

func (b *builder) edge(from *ssa.BasicBlock, successor int) *block {
	to := b.blocks[from.Succs[successor].Index]
	if moves := b.phis(from, successor); moves != nil {
		return &block{steps: moves, yes: to}
	}
	return to
}

// phis returns the assignments, all made at once, that go with a jump.
func (b *builder) phis(from *ssa.BasicBlock, successor int) []step {
	to := from.Succs[successor]
	edge := slices.Index(to.Preds, from)
	if successor == 1 && from.Succs[0] == to {
		edge += 1 + slices.Index(to.Preds[edge+1:], from)
	}
	var targets, sources []slot
	for _, instruction := range to.Instrs {
		if phi, ok := instruction.(*ssa.Phi); ok && b.slot(phi).offset != b.slot(phi.Edges[edge]).offset {
			targets, sources = append(targets, b.slot(phi)), append(sources, b.slot(phi.Edges[edge]))
		}
	}
	saves := &mover{}
	for i, source := range sources {
		if slices.ContainsFunc(targets, func(target slot) bool { return target.offset == source.offset }) {
			sources[i] = b.add(source.Type)
			saves.add(sources[i], source)
		}
	}
	return append(saves.steps(), moverOf(targets, sources).steps()...)
}

func (b *builder) instruction(instruction ssa.Instruction) {
	pos := b.here
	switch in := instruction.(type) {
	case *ssa.Phi:
	case *ssa.Extract:
		if to, from := b.slot(in), b.slot(in.Tuple).parts[in.Index]; to.offset != from.offset {
			b.emit(moverOf([]slot{to}, []slot{from}).steps()...)
		}
	case *ssa.BinOp:
		b.binary(in)
	case *ssa.UnOp:
		b.unary(in)
	case *ssa.Call:
		b.callNow(in)
	case *ssa.Go:
		b.goStatement(in)
	case *ssa.Defer:
		b.deferStatement(in)
	case *ssa.RunDefers:
		b.defers = true
		b.emit((*frame).runDeferred)
	case *ssa.Panic:
		x := b.slot(in.X)
		if !in.Pos().IsValid() {
			b.emit(func(f *frame) { f.fault(pos, "runtime error: "+rangeFault(x.load(f))) })
			break
		}
		b.emit(func(f *frame) {
			f.pos = pos
			throw(x.load(f))
		})
	case *ssa.MakeClosure:
		b.makeClosure(in)
	default:
		if !b.memory(in) && !b.container(in) && !b.conversion(in) {
			refuse("cells cannot run this (%s)", in)
		}
	}
}

// rangeFault words the panics that go/ssa adds to a range over a function as the compiler does.
func rangeFault(message any) string {
	if message == "iterator call did not preserve panic" {
		return "range function recovered a loop body panic and did not resume panicking"
	}
	return "range function continued iteration after function for loop body returned false"
}
