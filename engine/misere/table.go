package misere

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

// A node is a canonical form. Within one table, equal games are one node.
type node struct {
	id, birthday int
	isHeap       bool    // a Nim heap, whose size is its birthday
	options      []*node // in the order of compare
	genus        *Genus
}

// A table holds the forms of one calculation.
type table struct {
	a     *allowance.Allowance
	heaps []*node
	nodes map[string]*node // by their options; heaps are not among them
	sums  map[[2]*node]*node
	count int
}

func newTable(a *allowance.Allowance) *table {
	return &table{a: a, nodes: map[string]*node{}, sums: map[[2]*node]*node{}}
}

func (t *table) newNode(options []*node, birthday int) *node {
	if birthday > game.MaxDepth {
		allowance.Check(fmt.Errorf("%w: a misère form may last %d moves, unless it is one Nim heap", game.ErrTooLarge, game.MaxDepth))
	}
	t.a.Spend(256)
	t.count++
	return &node{id: t.count, birthday: birthday, options: options}
}

func (t *table) heap(size int) *node {
	for len(t.heaps) <= size {
		n := t.newNode(slices.Clip(t.heaps), len(t.heaps))
		n.isHeap = true
		t.heaps = append(t.heaps, n)
	}
	return t.heaps[size]
}

// compare orders forms by their birthdays, and then by their options from the
// oldest down. The order does not depend on the table.
func compare(g, h *node) int {
	if g == h || g.birthday != h.birthday {
		return cmp.Compare(g.birthday, h.birthday)
	}
	for i, j := len(g.options)-1, len(h.options)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if order := compare(g.options[i], h.options[j]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(g.options), len(h.options))
}

func key(options []*node) string {
	text := make([]byte, 0, 3*len(options))
	for _, option := range options {
		text = binary.AppendUvarint(text, uint64(option.id))
	}
	return string(text)
}

// find returns the form with just these options, if there is one yet.
func (t *table) find(options []*node) *node {
	if n := len(options); n <= len(t.heaps) && slices.Equal(options, t.heaps[:n]) {
		return t.heap(n)
	}
	return t.nodes[key(options)]
}

// form returns the canonical form of the game with these options.
//
// The one simplification is that of Grundy and Smith. A game equals H if it has
// all the options of H, and each of its other options has a move to H. If H is
// the end of the game, it must also be a win for whoever starts. Conway proved
// that games which this cannot simplify are unequal. For example, {0, *1, *3} is
// *2, as *3 has a move to *2. The options of H are older than H and the others
// are younger, so H can only be found at a gap in the birthdays.
func (t *table) form(options []*node) *node {
	t.a.Step()
	slices.SortFunc(options, compare)
	options = slices.Compact(options)
	if n := t.find(options); n != nil {
		return n
	}
	birthday := 0
	for i, option := range options {
		if option.birthday > birthday {
			if simpler := t.find(options[:i]); simpler != nil && t.reverses(options[i:], simpler) {
				return simpler
			}
		}
		birthday = option.birthday + 1
	}
	t.a.Spend(12 * len(options))
	n := t.newNode(slices.Clone(options), birthday)
	t.nodes[key(options)] = n
	return n
}

func (t *table) reverses(others []*node, to *node) bool {
	for _, other := range others {
		if _, found := slices.BinarySearchFunc(other.options, to, compare); !found {
			return false
		}
	}
	return to.birthday > 0 || slices.ContainsFunc(others, func(other *node) bool { return t.genus(other).MisereNimValue() == 0 })
}

func (t *table) add(g, h *node) *node {
	if g.id > h.id {
		g, h = h, g
	}
	switch {
	case g.birthday == 0:
		return h
	case h.birthday == 0:
		return g
	case g.isHeap && h.isHeap && min(g.birthday, h.birthday) == 1:
		return t.heap(g.birthday ^ h.birthday)
	}
	total, known := t.sums[[2]*node{g, h}]
	if !known {
		t.a.Spend(64)
		options := make([]*node, 0, len(g.options)+len(h.options))
		for _, option := range g.options {
			options = append(options, t.add(option, h))
		}
		for _, option := range h.options {
			options = append(options, t.add(g, option))
		}
		total = t.form(options)
		t.sums[[2]*node{g, h}] = total
	}
	return total
}

// export writes n and its followers as lists of options, each after those that it mentions.
func (t *table) export(n *node) Form {
	if n.isHeap {
		return Form{heap: n.birthday}
	}
	var code []byte
	numbers := map[*node]uint64{}
	var write func(n *node) uint64
	write = func(n *node) uint64 {
		if n.isHeap {
			return 2 * uint64(n.birthday)
		}
		if numbers[n] == 0 {
			t.a.Step()
			list := binary.AppendUvarint(nil, uint64(len(n.options)))
			for _, option := range n.options {
				list = binary.AppendUvarint(list, write(option))
			}
			code, numbers[n] = append(code, list...), 2*uint64(len(numbers))+1
		}
		return numbers[n]
	}
	write(n)
	return Form{code: string(code)}
}

func (t *table) load(f Form) *node {
	if f.code == "" {
		return t.heap(f.heap)
	}
	code := []byte(f.code)
	next := func() int {
		n, size := binary.Uvarint(code)
		code = code[size:]
		return int(n)
	}
	var nodes []*node
	for len(code) > 0 {
		options := make([]*node, next())
		for i := range options {
			if n := next(); n%2 == 0 {
				options[i] = t.heap(n / 2)
			} else {
				options[i] = nodes[n/2]
			}
		}
		nodes = append(nodes, t.form(options))
	}
	return nodes[len(nodes)-1]
}
