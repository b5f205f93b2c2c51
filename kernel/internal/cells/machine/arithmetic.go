package machine

import (
	"cmp"
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

type (
	integer interface {
		int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | uintptr
	}
	number interface{ integer | float32 | float64 }
	field  interface {
		number | complex64 | complex128
	}
)

// operation is an operator, with the frame offsets of its result and operands.
type operation struct {
	token    token.Token
	to, x, y uintptr
	pos      token.Pos
}

// operators make the steps for one kind of basic type.
type operators struct {
	// compute does arithmetic, min (as LSS) and max (as GTR). A shift's count is a uint64.
	compute func(operation) step
	compare func(operation) func(*frame) bool
	// negate does unary - and ^.
	negate func(operation) step
	// convertTo converts a number of this kind to another kind.
	convertTo func(kind reflect.Kind, to, x uintptr) step
}

func integerOperators[T integer]() operators {
	return operators{computeInteger[T], compareOrdered[T], negateInteger[T], convertFrom[T]}
}

func floatOperators[T float32 | float64]() operators {
	return operators{computeOrdered[T], compareOrdered[T], negate[T], convertFrom[T]}
}

var operatorsOf = map[reflect.Kind]operators{
	reflect.Int: integerOperators[int](), reflect.Int8: integerOperators[int8](), reflect.Int16: integerOperators[int16](),
	reflect.Int32: integerOperators[int32](), reflect.Int64: integerOperators[int64](), reflect.Uint: integerOperators[uint](),
	reflect.Uint8: integerOperators[uint8](), reflect.Uint16: integerOperators[uint16](), reflect.Uint32: integerOperators[uint32](),
	reflect.Uint64: integerOperators[uint64](), reflect.Uintptr: integerOperators[uintptr](),
	reflect.Float32: floatOperators[float32](), reflect.Float64: floatOperators[float64](),
	reflect.Complex64:  {compute: compute[complex64], compare: compareEqual[complex64], negate: negate[complex64]},
	reflect.Complex128: {compute: compute[complex128], compare: compareEqual[complex128], negate: negate[complex128]},
	reflect.String:     {compute: computeString, compare: compareOrdered[string]},
	reflect.Bool:       {compare: compareEqual[bool]},
}

func compute[T field](o operation) step {
	to, x, y, pos := o.to, o.x, o.y, o.pos
	switch o.token {
	case token.ADD:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) + *at[T](f, y) }
	case token.SUB:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) - *at[T](f, y) }
	case token.MUL:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) * *at[T](f, y) }
	}
	return func(f *frame) {
		f.pos = pos
		*at[T](f, to) = *at[T](f, x) / *at[T](f, y)
	}
}

func extreme[T cmp.Ordered](o operation) step {
	to, x, y := o.to, o.x, o.y
	if o.token == token.LSS {
		return func(f *frame) { *at[T](f, to) = min(*at[T](f, x), *at[T](f, y)) }
	}
	return func(f *frame) { *at[T](f, to) = max(*at[T](f, x), *at[T](f, y)) }
}

func computeOrdered[T number](o operation) step {
	if o.token == token.LSS || o.token == token.GTR {
		return extreme[T](o)
	}
	return compute[T](o)
}

func computeString(o operation) step {
	if o.token != token.ADD {
		return extreme[string](o)
	}
	to, x, y, pos := o.to, o.x, o.y, o.pos
	return func(f *frame) {
		a, b := *at[string](f, x), *at[string](f, y)
		f.pos = pos
		f.thread.Reserve(len(a)+len(b), 2) // both the parts and the whole
		*at[string](f, to) = a + b
	}
}

func computeInteger[T integer](o operation) step {
	to, x, y, pos := o.to, o.x, o.y, o.pos
	switch o.token {
	case token.REM:
		return func(f *frame) {
			f.pos = pos
			*at[T](f, to) = *at[T](f, x) % *at[T](f, y)
		}
	case token.AND:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) & *at[T](f, y) }
	case token.OR:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) | *at[T](f, y) }
	case token.XOR:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) ^ *at[T](f, y) }
	case token.AND_NOT:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) &^ *at[T](f, y) }
	case token.SHL:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) << *at[uint64](f, y) }
	case token.SHR:
		return func(f *frame) { *at[T](f, to) = *at[T](f, x) >> *at[uint64](f, y) }
	}
	return computeOrdered[T](o)
}

func negate[T field](o operation) step {
	to, x := o.to, o.x
	return func(f *frame) { *at[T](f, to) = -*at[T](f, x) }
}

func negateInteger[T integer](o operation) step {
	if o.token == token.SUB {
		return negate[T](o)
	}
	to, x := o.to, o.x
	return func(f *frame) { *at[T](f, to) = ^*at[T](f, x) }
}

func compareEqual[T comparable](o operation) func(*frame) bool {
	x, y := o.x, o.y
	if o.token == token.EQL {
		return func(f *frame) bool { return *at[T](f, x) == *at[T](f, y) }
	}
	return func(f *frame) bool { return *at[T](f, x) != *at[T](f, y) }
}

func compareOrdered[T cmp.Ordered](o operation) func(*frame) bool {
	x, y := o.x, o.y
	if o.token == token.GTR || o.token == token.GEQ {
		x, y = y, x
	}
	switch o.token {
	case token.LSS, token.GTR:
		return func(f *frame) bool { return *at[T](f, x) < *at[T](f, y) }
	case token.LEQ, token.GEQ:
		return func(f *frame) bool { return *at[T](f, x) <= *at[T](f, y) }
	}
	return compareEqual[T](o)
}

func isComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

// onlyBranches reports whether a comparison is made by the branch that follows it.
func onlyBranches(in *ssa.BinOp) bool {
	users := *in.Referrers()
	if !isComparison(in.Op) || len(users) != 1 {
		return false
	}
	_, isBranch := users[0].(*ssa.If)
	list := in.Block().Instrs
	return isBranch && list[len(list)-1] == users[0] && list[len(list)-2] == ssa.Instruction(in)
}

func (b *builder) test(in *ssa.If) func(*frame) bool {
	if comparison, ok := in.Cond.(*ssa.BinOp); ok && onlyBranches(comparison) {
		return b.comparison(comparison)
	}
	condition := b.slot(in.Cond).offset
	return func(f *frame) bool { return *at[bool](f, condition) }
}

func (b *builder) comparison(in *ssa.BinOp) func(*frame) bool {
	x, y, pos, want := b.slot(in.X), b.slot(in.Y), b.here, in.Op == token.EQL
	o := operation{token: in.Op, x: x.offset, y: y.offset}
	switch kind := x.Kind(); {
	case operatorsOf[kind].compare != nil:
		return operatorsOf[kind].compare(o)
	case kind == reflect.Struct || kind == reflect.Array:
		return func(f *frame) bool {
			f.pos = pos
			return (x.Peek(f.address(x.offset)) == x.Peek(f.address(y.offset))) == want
		}
	case kind == reflect.Interface && !isZero(in.X) && !isZero(in.Y):
		return func(f *frame) bool {
			f.pos = pos
			return celltype.Equal(x.load(f), y.load(f)) == want
		}
	}
	// Anything else is a pointer, or begins with one that is nil when it is.
	return compareEqual[mem.Pointer](o)
}

func isZero(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.Value == nil
}

func (b *builder) binary(in *ssa.BinOp) {
	if onlyBranches(in) {
		return
	}
	to, y := b.slot(in), b.slot(in.Y)
	if isComparison(in.Op) {
		test := b.comparison(in)
		b.emit(func(f *frame) { *at[bool](f, to.offset) = test(f) })
		return
	}
	o := operation{in.Op, to.offset, b.slot(in.X).offset, y.offset, b.here}
	if in.Op == token.SHL || in.Op == token.SHR {
		o.y = b.widen(y, reflect.TypeFor[uint64]())
		if _, constant := in.Y.(*ssa.Const); !constant && y.Kind() <= reflect.Int64 {
			b.emit(func(f *frame) {
				if *at[int64](f, o.y) < 0 {
					f.fault(o.pos, "runtime error: negative shift amount")
				}
			})
		}
	}
	b.emit(operatorsOf[to.Kind()].compute(o))
}

func (b *builder) unary(in *ssa.UnOp) {
	switch in.Op {
	case token.MUL:
		b.load(in)
	case token.ARROW:
		b.receive(in)
	case token.NOT:
		to, x := b.slot(in).offset, b.slot(in.X).offset
		b.emit(func(f *frame) { *at[bool](f, to) = !*at[bool](f, x) })
	default:
		to := b.slot(in)
		b.emit(operatorsOf[to.Kind()].negate(operation{token: in.Op, to: to.offset, x: b.slot(in.X).offset}))
	}
}
