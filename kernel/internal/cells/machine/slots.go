package machine

import (
	"go/types"
	"reflect"
	"strconv"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

// slot is a place in a frame. It starts on a word and owns whole words, so it can be copied by words.
type slot struct {
	offset uintptr
	*celltype.Type
	parts []slot // of a tuple, which has no type
}

func (s slot) value(f *frame) reflect.Value { return s.View(f.address(s.offset)) }
func (s slot) load(f *frame) any            { return s.Load(f.address(s.offset)) }
func (s slot) store(f *frame, x any)        { s.Store(f.address(s.offset), x) }

// frameLayout hands out slots.
type frameLayout struct {
	size   uintptr
	fields []reflect.StructField
	// The words since the last field are all pointers or all plain.
	words    int
	pointers bool
}

func newFrameLayout() *frameLayout {
	head := reflect.TypeFor[frame]()
	return &frameLayout{size: head.Size(), fields: []reflect.StructField{{Name: "Head", Type: head}}}
}

func (l *frameLayout) add(t *celltype.Type) slot {
	s := slot{offset: l.size, Type: t}
	l.size += (t.Go.Size() + mem.Word - 1) / mem.Word * mem.Word
	words, small := mem.PointerWords(t.Go)
	if !small {
		l.flush()
		l.field(t.Go)
		l.field(reflect.TypeFor[[0]uintptr]())
	}
	for _, pointer := range words {
		if pointer != l.pointers {
			l.flush()
		}
		l.words, l.pointers = l.words+1, pointer
	}
	return s
}

func (l *frameLayout) flush() {
	word := reflect.TypeFor[uintptr]()
	if l.pointers {
		word = reflect.TypeFor[mem.Pointer]()
	}
	if l.words > 0 {
		l.field(reflect.ArrayOf(l.words, word))
	}
	l.words = 0
}

func (l *frameLayout) field(t reflect.Type) {
	l.fields = append(l.fields, reflect.StructField{Name: "F" + strconv.Itoa(len(l.fields)), Type: t})
}

// finish ends with a spare word, so that the address of an empty slot is still inside the frame.
func (l *frameLayout) finish() reflect.Type {
	l.add(celltype.Exact(reflect.TypeFor[uintptr]()))
	l.flush()
	return reflect.StructOf(l.fields)
}

// convention is where the frames of all functions of one signature keep their parameters and results.
type convention struct{ parameters, results []slot }

func (m *Machine) convention(l *frameLayout, signature *types.Signature) *convention {
	c := &convention{}
	for result := range signature.Results().Variables() {
		c.results = append(c.results, l.add(m.shapes.Of(result.Type())))
	}
	for parameter := range signature.Params().Variables() {
		c.parameters = append(c.parameters, l.add(m.shapes.Of(parameter.Type())))
	}
	return c
}

// mover copies slots from one frame to another, or within one.
type mover struct {
	plain, pointers []wordMove
	large           []largeMove
}

type wordMove struct{ to, from uintptr }

type largeMove struct {
	wordMove
	copy func(to, from mem.Pointer)
}

func (m *mover) add(to, from slot) {
	words, small := mem.PointerWords(to.Go)
	if !small {
		m.large = append(m.large, largeMove{wordMove{to.offset, from.offset}, to.Copy})
	}
	for i, pointer := range words {
		move := wordMove{to.offset + uintptr(i)*mem.Word, from.offset + uintptr(i)*mem.Word}
		if pointer {
			m.pointers = append(m.pointers, move)
		} else {
			m.plain = append(m.plain, move)
		}
	}
}

func moverOf(to, from []slot) *mover {
	m := &mover{}
	for i := range to {
		m.add(to[i], from[i])
	}
	return m
}

func (m *mover) move(to, from *frame) {
	for _, w := range m.plain {
		*at[uintptr](to, w.to) = *at[uintptr](from, w.from)
	}
	for _, w := range m.pointers {
		*at[mem.Pointer](to, w.to) = *at[mem.Pointer](from, w.from)
	}
	for _, l := range m.large {
		l.copy(to.address(l.to), from.address(l.from))
	}
}

// step returns the steps that do the moves within a frame.
func (m *mover) steps() []step {
	switch others := len(m.pointers) + len(m.large); {
	case others == 0 && len(m.plain) == 0:
		return nil
	case others == 0 && len(m.plain) == 1:
		w := m.plain[0]
		return []step{func(f *frame) { *at[uintptr](f, w.to) = *at[uintptr](f, w.from) }}
	case others == 0 && len(m.plain) == 3:
		u, v, w := m.plain[0], m.plain[1], m.plain[2]
		return []step{func(f *frame) {
			*at[uintptr](f, u.to) = *at[uintptr](f, u.from)
			*at[uintptr](f, v.to) = *at[uintptr](f, v.from)
			*at[uintptr](f, w.to) = *at[uintptr](f, w.from)
		}}
	case others == 0 && len(m.plain) == 2:
		v, w := m.plain[0], m.plain[1]
		return []step{func(f *frame) {
			*at[uintptr](f, v.to) = *at[uintptr](f, v.from)
			*at[uintptr](f, w.to) = *at[uintptr](f, w.from)
		}}
	}
	return []step{func(f *frame) { m.move(f, f) }}
}
