package machine

import (
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/mem"
)

func (b *builder) makeChannel(in *ssa.MakeChan) {
	to, sizeAt, pos := b.slot(in), b.integer(in.Size), b.here
	layout, elemSize := reflect.ChanOf(reflect.BothDir, to.Go.Elem()), to.Go.Elem().Size()
	b.emit(func(f *frame) {
		size := *at[int](f, sizeAt)
		if size < 0 || elemSize > 0 && uint64(size) > maxAllocation/uint64(elemSize) {
			f.fault(pos, "makechan: size out of range")
		}
		f.pos = pos
		f.thread.Reserve(size, elemSize)
		*at[mem.Pointer](f, to.offset) = reflect.MakeChan(layout, size).UnsafePointer()
	})
}

// asElement views a slot as the channel's layout has its elements.
func asElement(s, channel slot) slot {
	return slot{offset: s.offset, Type: celltype.Exact(channel.Go.Elem())}
}

// wait is a select that an interrupt can end.
func (t *Thread) wait(cases ...reflect.SelectCase) (chosen int, received reflect.Value, open bool) {
	interrupt := reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(t.run.done)}
	if chosen, received, open = reflect.Select(append(cases, interrupt)); chosen == len(cases) {
		t.Poll()
	}
	return chosen, received, open
}

func (b *builder) send(in *ssa.Send) {
	channel, pos := b.slot(in.Chan), b.here
	x := asElement(b.slot(in.X), channel)
	b.emit(func(f *frame) {
		f.pos = pos
		if c, value := channel.value(f), x.value(f); !c.TrySend(value) {
			f.thread.wait(reflect.SelectCase{Dir: reflect.SelectSend, Chan: c, Send: value})
		}
	})
}

func (b *builder) receive(in *ssa.UnOp) {
	to, channel, pos := b.slot(in), b.slot(in.X), b.here
	var open uintptr
	if in.CommaOk {
		to, open = to.parts[0], to.parts[1].offset
	}
	to = asElement(to, channel)
	b.emit(func(f *frame) {
		c := channel.value(f)
		value, ok := c.TryRecv()
		if !value.IsValid() {
			f.pos = pos
			_, value, ok = f.thread.wait(reflect.SelectCase{Dir: reflect.SelectRecv, Chan: c})
		}
		if to.set(f, value); open != 0 {
			*at[bool](f, open) = ok
		}
	})
}

func (b *builder) selection(in *ssa.Select) {
	type clause struct {
		direction      reflect.SelectDir
		channel, value slot
	}
	parts, pos := b.slot(in).parts, b.here
	index, open, received := parts[0].offset, parts[1].offset, parts[2:]
	var clauses []clause
	for _, state := range in.States {
		channel := b.slot(state.Chan)
		if state.Dir == types.SendOnly {
			clauses = append(clauses, clause{reflect.SelectSend, channel, asElement(b.slot(state.Send), channel)})
		} else {
			clauses, received = append(clauses, clause{reflect.SelectRecv, channel, asElement(received[0], channel)}), received[1:]
		}
	}
	blocking := in.Blocking
	b.emit(func(f *frame) {
		f.pos = pos
		cases := make([]reflect.SelectCase, len(clauses), len(clauses)+1)
		for i, c := range clauses {
			if cases[i] = (reflect.SelectCase{Dir: c.direction, Chan: c.channel.value(f)}); c.direction == reflect.SelectSend {
				cases[i].Send = c.value.value(f)
			}
		}
		var (
			chosen int
			value  reflect.Value
		)
		if blocking {
			chosen, value, *at[bool](f, open) = f.thread.wait(cases...)
		} else {
			chosen, value, *at[bool](f, open) = reflect.Select(append(cases, reflect.SelectCase{Dir: reflect.SelectDefault}))
		}
		if chosen == len(clauses) {
			chosen = -1
		} else if clauses[chosen].direction == reflect.SelectRecv {
			clauses[chosen].value.set(f, value)
		}
		*at[int](f, index) = chosen
	})
}
