package machine

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"
	"sync/atomic"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/lower"
	"hackenbush/kernel/internal/cells/scope"
)

// Compiled is a cell that is ready to run.
type Compiled struct {
	body *body
	// Progress is the cell's count of the declarations that it has carried out.
	Progress atomic.Int64
}

// compiler compiles one cell. Nothing that running code can see changes until it has succeeded.
type compiler struct {
	*Machine
	program *lower.Program
	cell    *scope.Cell
	result  *Compiled
	local   map[*ssa.Function]*function // those that no later cell can name
	bodies  map[*function]*body
	tables  map[*celltype.Type]map[*celltype.Signature]celltype.Code
	// redeclared has the storage of the variables that take an older one's place.
	redeclared map[types.Object]*celltype.Value
	// newlyBoxed are the types that get their first table.
	newlyBoxed []types.Type
	queue      []func()
	// reached is the latest position in the cell that has been worked on.
	reached token.Pos
}

// Compile makes a cell's functions replace older ones, and returns its body.
// Its error is a [*scope.Error].
func (m *Machine) Compile(program *lower.Program, cell *scope.Cell) (_ *Compiled, err error) {
	c := &compiler{
		Machine: m, program: program, cell: cell, result: &Compiled{}, local: map[*ssa.Function]*function{}, bodies: map[*function]*body{},
		tables: map[*celltype.Type]map[*celltype.Signature]celltype.Code{}, redeclared: map[types.Object]*celltype.Value{},
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case celltype.Refusal:
			err = &scope.Error{Pos: c.reached, Message: cause.Reason}
		default:
			err = &scope.Error{Pos: c.reached, Message: fmt.Sprintf("cells cannot run this: %v", cause)}
		}
	}()
	for _, variable := range cell.Variables {
		if c.reached = variable.Pos(); m.scope.Slot(variable) != variable {
			c.redeclared[variable] = new(m.shapes.Of(variable.Type()).New())
		}
	}
	for _, defined := range program.Defined {
		c.enqueue(c.lookup(defined), defined)
	}
	main := c.function(program.Body)
	for _, t := range program.Retable {
		c.table(t)
	}
	for _, variable := range cell.Results {
		c.box(variable.Type())
	}
	for i := 0; i < len(c.queue); i++ {
		c.queue[i]()
	}
	for fn, compiled := range c.bodies {
		fn.body.Store(compiled)
	}
	for t, methods := range c.tables {
		t.SetMethods(methods)
	}
	for _, t := range c.newlyBoxed {
		for owner := range methodOwners(t, map[*types.TypeName]bool{}) {
			m.boxed[owner] = append(m.boxed[owner], t)
		}
	}
	c.result.body = main.body.Load()
	return c.result, nil
}

// methodOwners adds to found the named types from which t can get methods.
func methodOwners(t types.Type, found map[*types.TypeName]bool) map[*types.TypeName]bool {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		if found[named.Origin().Obj()] {
			return found
		}
		found[named.Origin().Obj()] = true
	}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Embedded() {
				methodOwners(field.Type(), found)
			}
		}
	}
	return found
}

func refuse(format string, args ...any) {
	panic(celltype.Refusal{Reason: fmt.Sprintf(format, args...)})
}

func isWrapper(fn *ssa.Function) bool {
	return strings.Contains(fn.Synthetic, "wrapper") || strings.HasPrefix(fn.Synthetic, "thunk")
}

// lookup returns the one function that stands for fn in every cell.
func (c *compiler) lookup(fn *ssa.Function) *function {
	var slot types.Object
	if object, ok := fn.Object().(*types.Func); ok && fn.Parent() == nil && !isWrapper(fn) {
		slot = c.scope.Slot(object.Origin())
	}
	if slot == nil {
		if c.local[fn] == nil {
			c.local[fn] = c.newFunction(fn)
		}
		return c.local[fn]
	}
	if c.functions[slot] == nil {
		c.functions[slot] = &typeutil.Map{}
	}
	var arguments []*types.Var
	for _, argument := range fn.TypeArgs() {
		arguments = append(arguments, types.NewParam(token.NoPos, nil, "", argument))
	}
	key := types.NewTuple(arguments...)
	if c.functions[slot].At(key) == nil {
		c.functions[slot].Set(key, c.newFunction(fn))
	}
	return c.functions[slot].At(key).(*function)
}

func (c *compiler) newFunction(fn *ssa.Function) *function {
	made := &function{machine: c.Machine}
	if receiver := fn.Signature.Recv(); receiver != nil {
		made.receiver = c.shapes.Of(receiver.Type())
	}
	return made
}

// function returns fn's function, which will have a body by the time the cell runs.
func (c *compiler) function(fn *ssa.Function) *function {
	target := c.lookup(fn)
	if target.body.Load() == nil {
		c.enqueue(target, fn)
	}
	return target
}

func (c *compiler) enqueue(target *function, fn *ssa.Function) {
	if _, queued := c.bodies[target]; queued {
		return
	}
	c.bodies[target] = nil
	pos := c.reached
	c.queue = append(c.queue, func() {
		if c.reached = pos; fn.Blocks == nil {
			c.bodies[target] = c.native(fn)
		} else {
			c.bodies[target] = c.interpreted(fn)
		}
	})
}

// box gives methods to a type that goes into an interface, and to those inside it, which fmt and its like call.
func (c *compiler) box(t types.Type) {
	runtimeType := c.shapes.Of(t)
	if _, queued := c.tables[runtimeType]; queued || runtimeType.Exact || runtimeType.HasMethodSet() || types.IsInterface(t) {
		return
	}
	c.newlyBoxed = append(c.newlyBoxed, t)
	c.table(t)
	if _, named := types.Unalias(t).(*types.Named); named {
		c.box(types.NewPointer(t))
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		for field := range u.Fields() {
			c.box(field.Type())
		}
	case *types.Map:
		c.box(u.Key())
		c.box(u.Elem())
	case interface{ Elem() types.Type }:
		c.box(u.Elem())
	}
}

func (c *compiler) table(t types.Type) {
	methods := map[*celltype.Signature]celltype.Code{}
	c.tables[c.shapes.Of(t)] = methods
	for selection := range c.program.MethodSets.MethodSet(t).Methods() {
		method := selection.Obj().(*types.Func)
		// A compiled type's private methods only seal an interface, and cannot be called.
		if method.Name() != "_" && (method.Exported() || method.Pkg() == c.scope.Package) {
			methods[c.shapes.Signature(method)] = c.function(c.program.MethodValue(selection))
		}
	}
}
