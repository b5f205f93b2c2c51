package machine

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// maxLocalSize is the size of the largest variable that is kept in a frame.
const maxLocalSize = 1024

// memory compiles the instructions on variables, structs, arrays, slices and strings.
func (b *builder) memory(instruction ssa.Instruction) bool {
	switch in := instruction.(type) {
	case *ssa.Alloc:
		b.alloc(in)
	case *ssa.Store:
		b.store(in)
	case *ssa.FieldAddr:
		b.fieldAddress(in)
	case *ssa.Field:
		to := b.slot(in)
		b.emit(accessOf(to.Type).assign(to.offset, b.slot(in.X).offset+b.shapes.Offset(in.X.Type(), in.Field)))
	case *ssa.IndexAddr:
		b.indexAddress(in)
	case *ssa.Index:
		b.index(in)
	case *ssa.Slice:
		b.slice(in)
	case *ssa.MakeSlice:
		b.makeSlice(in, in.Len, in.Cap)
	default:
		return false
	}
	return true
}

func elemOf(t types.Type) types.Type { return t.Underlying().(interface{ Elem() types.Type }).Elem() }

// inFrame returns the offset that an address is sure to have in the frame.
func (b *builder) inFrame(address ssa.Value) (uintptr, bool) {
	switch v := address.(type) {
	case *ssa.Alloc:
		if _, placed := b.locals[v]; !placed {
			t := b.shapes.Of(elemOf(v.Type()))
			if v.Heap && !feedsAppend(v) || t.Go.Size() > maxLocalSize {
				return 0, false
			}
			b.locals[v] = b.add(t).offset
		}
		return b.locals[v], true
	case *ssa.FieldAddr:
		if base, ok := b.inFrame(v.X); ok && !isBlank(v) {
			return base + b.shapes.Offset(elemOf(v.X.Type()), v.Field), true
		}
	}
	return 0, false
}

// feedsAppend reports whether an array only carries the arguments of append, which does not keep it.
func feedsAppend(array *ssa.Alloc) bool {
	return array.Comment == "varargs" && slices.ContainsFunc(*array.Referrers(), func(user ssa.Instruction) bool {
		slice, ok := user.(*ssa.Slice)
		if !ok || len(*slice.Referrers()) != 1 {
			return false
		}
		call, ok := (*slice.Referrers())[0].(*ssa.Call)
		if !ok {
			return false
		}
		builtin, ok := call.Call.Value.(*ssa.Builtin)
		return ok && builtin.Name() == "append"
	})
}

func isBlank(in *ssa.FieldAddr) bool {
	return elemOf(in.X.Type()).Underlying().(*types.Struct).Field(in.Field).Name() == "_"
}

// goesThrough reports whether user loads from the address or stores to it, and does no more with it.
func goesThrough(user ssa.Instruction, address ssa.Value) bool {
	switch user := user.(type) {
	case *ssa.UnOp:
		return user.Op == token.MUL
	case *ssa.Store:
		return user.Val != address
	}
	return false
}

// isFused reports whether an address is worked out by the one load or store that follows it.
func isFused(address interface {
	ssa.Value
	ssa.Instruction
}) bool {
	users := *address.Referrers()
	if len(users) != 1 || !goesThrough(users[0], address) {
		return false
	}
	return follows(address, users[0])
}

func follows(first, second ssa.Instruction) bool {
	const longestSearched = 200
	list := first.Block().Instrs
	if len(list) > longestSearched {
		return false
	}
	i := slices.Index(list, first)
	return i+1 < len(list) && list[i+1] == second
}

// materialize gives an address in the frame a slot, if anything needs it there.
func (b *builder) materialize(address ssa.Value, offset uintptr) {
	if slices.ContainsFunc(*address.Referrers(), func(user ssa.Instruction) bool {
		_, isField := user.(*ssa.FieldAddr)
		return !isField && !goesThrough(user, address)
	}) {
		to := b.slot(address).offset
		b.emit(func(f *frame) { *at[mem.Pointer](f, to) = f.address(offset) })
	}
}

// isMake reports whether go/ssa has written a make of constant capacity as a slice of this new array.
func isMake(v ssa.Value) bool {
	array, ok := v.(*ssa.Alloc)
	return ok && array.Comment == "makeslice"
}

func (b *builder) alloc(in *ssa.Alloc) {
	if isMake(in) {
		return
	}
	t := b.shapes.Of(elemOf(in.Type()))
	if offset, ok := b.inFrame(in); ok {
		zero := t.New().Address
		b.emit(func(f *frame) { t.Copy(f.address(offset), zero) })
		b.materialize(in, offset)
		return
	}
	to, allocate := b.slot(in).offset, mem.Allocator(t.Go)
	b.emit(func(f *frame) { *at[mem.Pointer](f, to) = allocate() })
}

func (b *builder) fieldAddress(in *ssa.FieldAddr) {
	if offset, ok := b.inFrame(in); ok {
		b.materialize(in, offset)
		return
	}
	if isBlank(in) {
		// What is stored in a blank field is thrown away, for == must not see it.
		to, allocate := b.slot(in).offset, mem.Allocator(b.shapes.Of(elemOf(in.Type())).Go)
		b.emit(func(f *frame) { *at[mem.Pointer](f, to) = allocate() })
		return
	}
	if !isFused(in) {
		to, base, past, pos := b.slot(in).offset, b.slot(in.X).offset, b.shapes.Offset(elemOf(in.X.Type()), in.Field), b.here
		b.emit(func(f *frame) { *at[mem.Pointer](f, to) = mem.Add(f.pointer(base, pos), past) })
	}
}

// through returns the pointer and displacement, or the slice and index, by which an address is reached.
func (b *builder) through(address ssa.Value) (base, second uintptr, indexed bool) {
	switch v := address.(type) {
	case *ssa.FieldAddr:
		if !isBlank(v) && isFused(v) {
			return b.slot(v.X).offset, b.shapes.Offset(elemOf(v.X.Type()), v.Field), false
		}
	case *ssa.IndexAddr:
		if x := b.slot(v.X); x.Kind() == reflect.Slice && isFused(v) {
			return x.offset, b.integer(v.Index), true
		}
	}
	return b.slot(address).offset, 0, false
}

func (b *builder) load(in *ssa.UnOp) {
	to := b.slot(in)
	if offset, ok := b.inFrame(in.X); ok {
		b.emit(accessOf(to.Type).assign(to.offset, offset))
	} else if base, second, indexed := b.through(in.X); indexed {
		b.emit(accessOf(to.Type).loadElement(to.offset, base, second, b.here))
	} else {
		b.emit(accessOf(to.Type).load(to.offset, base, second, b.here))
	}
}

// progress makes the cell's variables up to count the latest of their names.
func (b *builder) progress(count int64) {
	for _, variable := range b.cell.DeclaredBy(int(count)) {
		if fresh := b.redeclared[variable]; fresh != nil {
			latest := b.globalOf(variable)
			b.emit(func(*frame) { latest.Store(fresh) })
		}
	}
	progress := &b.result.Progress // it is read while an abandoned cell may still be running
	b.emit(func(*frame) { progress.Store(count) })
}

func (b *builder) store(in *ssa.Store) {
	if global, ok := in.Addr.(*ssa.Global); ok && global.Object() == b.cell.Progress {
		b.progress(in.Val.(*ssa.Const).Int64())
		return
	}
	t := b.shapes.Of(elemOf(in.Addr.Type()))
	if zero, ok := in.Val.(*ssa.Const); ok && zero.Value == nil && t.Go.Size() > maxLocalSize {
		base, second, indexed := b.through(in.Addr)
		pos := b.here
		b.emit(func(f *frame) {
			if indexed {
				t.View(f.element(base, second, t.Go.Size(), pos)).SetZero()
			} else {
				t.View(mem.Add(f.pointer(base, pos), second)).SetZero()
			}
		})
		return
	}
	from := b.slot(in.Val).offset
	if offset, ok := b.inFrame(in.Addr); ok {
		b.emit(accessOf(t).assign(offset, from))
	} else if base, second, indexed := b.through(in.Addr); indexed {
		b.emit(accessOf(t).storeElement(from, base, second, b.here))
	} else {
		b.emit(accessOf(t).store(from, base, second, b.here))
	}
}

// integer returns where an index or a size can be read as an int.
func (b *builder) integer(v ssa.Value) uintptr { return b.widen(b.slot(v), reflect.TypeFor[int]()) }

func (b *builder) widen(from slot, t reflect.Type) uintptr {
	if from.Go.Size() == t.Size() {
		return from.offset
	}
	to := b.add(celltype.Exact(t))
	b.emit(convertNumber(to, from))
	return to.offset
}

func (b *builder) indexAddress(in *ssa.IndexAddr) {
	x, pos := b.slot(in.X), b.here
	if x.Kind() == reflect.Slice && isFused(in) {
		return
	}
	to, index, size := b.slot(in).offset, b.integer(in.Index), b.shapes.Of(elemOf(in.Type())).Go.Size()
	if x.Kind() == reflect.Slice {
		b.emit(func(f *frame) { *at[mem.Pointer](f, to) = f.element(x.offset, index, size, pos) })
		return
	}
	length := x.Elem().Go.Len()
	b.emit(func(f *frame) {
		*at[mem.Pointer](f, to) = mem.Add(f.pointer(x.offset, pos), f.checked(index, length, pos)*size)
	})
}

func (b *builder) index(in *ssa.Index) {
	to, x, index, pos := b.slot(in), b.slot(in.X), b.integer(in.Index), b.here
	if x.Kind() == reflect.String {
		b.emit(func(f *frame) {
			f.pos = pos
			*at[byte](f, to.offset) = (*at[string](f, x.offset))[*at[int](f, index)]
		})
		return
	}
	length, size := x.Go.Len(), to.Go.Size()
	b.emit(func(f *frame) { to.Copy(f.address(to.offset), f.address(x.offset+f.checked(index, length, pos)*size)) })
}

func (b *builder) slice(in *ssa.Slice) {
	if isMake(in.X) {
		capacity := constant.MakeInt64(elemOf(in.X.Type()).(*types.Array).Len())
		b.makeSlice(in, in.High, ssa.NewConst(capacity, types.Typ[types.Int]))
		return
	}
	to, x, pos := b.slot(in), b.slot(in.X), b.here
	var bounds [3]uintptr // 0 where one is left out
	for i, bound := range []ssa.Value{in.Low, in.High, in.Max} {
		if bound != nil {
			bounds[i] = b.integer(bound)
		}
	}
	bound := func(f *frame, i, otherwise int) int {
		if bounds[i] == 0 {
			return otherwise
		}
		return *at[int](f, bounds[i])
	}
	if x.Kind() == reflect.String {
		b.emit(func(f *frame) {
			s := *at[string](f, x.offset)
			f.pos = pos
			*at[string](f, to.offset) = s[bound(f, 0, 0):bound(f, 1, len(s))]
		})
		return
	}
	size, arrayLength, colons := to.Elem().Go.Size(), -1, ":"
	if in.Max != nil {
		colons = "::"
	}
	if x.Kind() == reflect.Pointer {
		arrayLength = x.Elem().Go.Len()
	}
	b.emit(func(f *frame) {
		whole := mem.Slice{Len: arrayLength, Cap: arrayLength}
		if f.pos = pos; arrayLength < 0 {
			whole = *at[mem.Slice](f, x.offset)
		} else {
			whole.Data = f.pointer(x.offset, pos)
			if last := bound(f, 2, bound(f, 1, 0)); last > arrayLength {
				f.fault(pos, fmt.Sprintf("runtime error: slice bounds out of range [%s%d] with length %d", colons, last, arrayLength))
			}
		}
		// Slicing a slice of empty elements makes Go's own checks, with its own messages.
		low, model := bound(f, 0, 0), make([]struct{}, whole.Len, whole.Cap)
		if bounds[2] == 0 {
			model = model[low:bound(f, 1, whole.Len)]
		} else {
			model = model[low:bound(f, 1, 0):bound(f, 2, 0)]
		}
		if cap(model) > 0 {
			whole.Data = mem.Add(whole.Data, uintptr(low)*size)
		}
		*at[mem.Slice](f, to.offset) = mem.Slice{Data: whole.Data, Len: len(model), Cap: cap(model)}
	})
}

// maxAllocation is the size above which Go's make panics, and does not try.
const maxAllocation = 1 << 48

func (b *builder) makeSlice(made, length, capacity ssa.Value) {
	to, lengthAt, capacityAt, pos := b.slot(made), b.integer(length), b.integer(capacity), b.here
	size := to.Elem().Go.Size()
	tooMany := func(n int) bool { return n < 0 || size > 0 && uint64(n) > maxAllocation/uint64(size) }
	b.emit(func(f *frame) {
		length, capacity := *at[int](f, lengthAt), *at[int](f, capacityAt)
		if tooMany(length) {
			f.fault(pos, "runtime error: makeslice: len out of range")
		}
		if tooMany(capacity) || capacity < length {
			f.fault(pos, "runtime error: makeslice: cap out of range")
		}
		f.pos = pos
		f.thread.Reserve(capacity, size)
		*at[mem.Slice](f, to.offset) = mem.Slice{Data: reflect.MakeSlice(to.Go, length, capacity).UnsafePointer(), Len: length, Cap: capacity}
	})
}
