package machine

import (
	"go/token"
	"reflect"
	"unicode/utf8"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// container compiles the instructions on maps and channels, and range.
func (b *builder) container(instruction ssa.Instruction) bool {
	switch in := instruction.(type) {
	case *ssa.MakeMap:
		b.makeMap(in)
	case *ssa.Lookup:
		b.lookupKey(in)
	case *ssa.MapUpdate:
		m, key, value := b.slot(in.Map), b.slot(in.Key), b.slot(in.Value)
		b.emit(locked(m, b.here, mapAccessOf(m.Type).update(m, key, value)))
	case *ssa.Range:
		b.startRange(in)
	case *ssa.Next:
		b.next(in)
	case *ssa.MakeChan:
		b.makeChannel(in)
	case *ssa.Send:
		b.send(in)
	case *ssa.Select:
		b.selection(in)
	default:
		return false
	}
	return true
}

// locked makes a step on the map in m safe among goroutines.
func locked(m slot, pos token.Pos, use step) step {
	return func(f *frame) {
		f.pos = pos
		lock := celltype.MapLock(*at[mem.Pointer](f, m.offset))
		lock.Lock()
		defer lock.Unlock()
		use(f)
	}
}

// maxMapHint bounds the room that make sets aside, which is only a hint.
const maxMapHint = 1 << 20

func (b *builder) makeMap(in *ssa.MakeMap) {
	to, hint := b.slot(in), uintptr(0)
	if in.Reserve != nil {
		hint = b.integer(in.Reserve)
	}
	b.emit(func(f *frame) {
		room := 0
		if hint != 0 {
			room = min(max(*at[int](f, hint), 0), maxMapHint)
		}
		*at[mem.Pointer](f, to.offset) = reflect.MakeMapWithSize(to.Go, room).UnsafePointer()
	})
}

func (b *builder) lookupKey(in *ssa.Lookup) {
	m, value := b.slot(in.X), b.slot(in)
	var found slot
	if in.CommaOk {
		value, found = value.parts[0], value.parts[1]
	} else {
		found = b.add(celltype.Exact(reflect.TypeFor[bool]()))
	}
	b.emit(locked(m, b.here, mapAccessOf(m.Type).lookup(m, b.slot(in.Index), value, found.offset)))
}

type mapAccess interface {
	lookup(m, key, value slot, found uintptr) step
	update(m, key, value slot) step
}

// commonMaps do without reflection.
var commonMaps = map[reflect.Type]mapAccess{
	reflect.TypeFor[map[int]int]():     typedMap[int, int]{},
	reflect.TypeFor[map[int]bool]():    typedMap[int, bool]{},
	reflect.TypeFor[map[string]int]():  typedMap[string, int]{},
	reflect.TypeFor[map[string]bool](): typedMap[string, bool]{},
}

func mapAccessOf(t *celltype.Type) mapAccess {
	if common, ok := commonMaps[t.Go]; ok {
		return common
	}
	return anyMap{celltype.Exact(t.Go.Key()), celltype.Exact(t.Go.Elem())}
}

type typedMap[K comparable, V any] struct{}

func (typedMap[K, V]) lookup(m, key, value slot, found uintptr) step {
	return func(f *frame) {
		*at[V](f, value.offset), *at[bool](f, found) = (*at[map[K]V](f, m.offset))[*at[K](f, key.offset)]
	}
}

func (typedMap[K, V]) update(m, key, value slot) step {
	return func(f *frame) { (*at[map[K]V](f, m.offset))[*at[K](f, key.offset)] = *at[V](f, value.offset) }
}

// anyMap has the key and element types as the map's layout has them.
type anyMap struct{ key, elem *celltype.Type }

func (a anyMap) lookup(m, key, value slot, found uintptr) step {
	key.Type, value.Type = a.key, a.elem
	return func(f *frame) {
		key.insistHashable(f)
		entry := m.value(f).MapIndex(key.value(f))
		*at[bool](f, found) = entry.IsValid()
		value.set(f, entry)
	}
}

func (a anyMap) update(m, key, value slot) step {
	key.Type, value.Type = a.key, a.elem
	return func(f *frame) {
		key.insistHashable(f)
		m.value(f).SetMapIndex(key.value(f), value.value(f))
	}
}

// insistHashable panics as Go would, but with the name of the cell's type.
func (s slot) insistHashable(f *frame) {
	if s.Kind() != reflect.Interface {
		return
	}
	if t := celltype.Boxed(s.load(f)); t != nil && !t.Go.Comparable() {
		panic(celltype.RuntimeError("runtime error: hash of unhashable type " + t.Name))
	}
}

// set stores v, or zero if v is not valid.
func (s slot) set(f *frame, v reflect.Value) {
	if v.IsValid() {
		s.value(f).Set(v)
	} else {
		s.value(f).SetZero()
	}
}

// iterator is the state of a range over a string or a map.
type iterator struct {
	subject mem.Pointer // the map; first, so that the slot serves to lock it
	entries *reflect.MapIter
	text    string
	offset  int
}

func (b *builder) startRange(in *ssa.Range) {
	to, x := b.slot(in).offset, b.slot(in.X)
	if x.Kind() == reflect.String {
		b.emit(func(f *frame) { *at[iterator](f, to) = iterator{text: *at[string](f, x.offset)} })
		return
	}
	b.emit(func(f *frame) {
		subject := reflect.ValueOf(x.Peek(f.address(x.offset)))
		*at[iterator](f, to) = iterator{subject: subject.UnsafePointer(), entries: subject.MapRange()}
	})
}

func (b *builder) next(in *ssa.Next) {
	parts, state := b.slot(in).parts, b.slot(in.Iter)
	more, key, value := parts[0].offset, parts[1], parts[2]
	if in.IsString {
		b.emit(func(f *frame) {
			it := at[iterator](f, state.offset)
			r, size := utf8.DecodeRuneInString(it.text[it.offset:])
			*at[bool](f, more), *at[int](f, key.offset), *at[rune](f, value.offset) = size > 0, it.offset, r
			it.offset += size
		})
		return
	}
	layout := b.shapes.Of(in.Iter.(*ssa.Range).X.Type()).Go
	key.Type, value.Type = celltype.Exact(layout.Key()), celltype.Exact(layout.Elem())
	b.emit(locked(state, b.here, func(f *frame) {
		entries := at[iterator](f, state.offset).entries
		if *at[bool](f, more) = entries.Next(); *at[bool](f, more) {
			key.value(f).SetIterKey(entries)
			value.value(f).SetIterValue(entries)
		}
	}))
}
