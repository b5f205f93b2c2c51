package loopy

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"slices"

	"hackenbush/engine/internal/allowance"
)

// A code is a graph as a string, so that values can be compared with ==. Graphs
// that differ only in the numbers of their vertices have one code.
type code string

func encode(a *allowance.Allowance, g graph) code {
	marks := g.marks(a)
	// Listing the options by their marks makes the walk, and so the numbers, the same each time.
	ordered, _ := explore(a, g.root(), func(v, side int) []int {
		return slices.SortedStableFunc(slices.Values(g[v][side]), func(x, y int) int { return cmp.Compare(marks[x], marks[y]) })
	})
	var text []byte
	for _, v := range ordered {
		for _, options := range v {
			text = binary.AppendUvarint(text, uint64(len(options)))
			for _, option := range options {
				text = binary.AppendUvarint(text, uint64(option))
			}
		}
	}
	return code(text)
}

func (c code) graph() (g graph) {
	text := []byte(c)
	next := func() int {
		n, size := binary.Uvarint(text)
		text = text[size:]
		return int(n)
	}
	for len(text) > 0 {
		var v vertex
		for side := range v {
			for range next() {
				v[side] = append(v[side], next())
			}
		}
		g = append(g, v)
	}
	return g
}

// marks hashes the shape of what follows each vertex, a move deeper in each
// round, until a round tells no more vertices apart.
func (g graph) marks(a *allowance.Allowance) []uint64 {
	marks, isShort := make([]uint64, len(g)), g.loopFree(a)
	mark := func(v int) uint64 {
		a.Step()
		text := binary.LittleEndian.AppendUint64(nil, marks[v])
		for _, options := range g[v] {
			var theirs []uint64
			for _, option := range options {
				theirs = append(theirs, marks[option])
			}
			slices.Sort(theirs)
			for _, m := range append(theirs, uint64(len(theirs))) {
				text = binary.LittleEndian.AppendUint64(text, m)
			}
		}
		hash := fnv.New64a()
		_, _ = hash.Write(text) // a hash takes all that it is given
		return hash.Sum64()
	}
	for v := range g {
		if isShort[v] {
			marks[v] = mark(v)
		}
	}
	for kinds, before := 0, -1; kinds > before; {
		deeper := slices.Clone(marks)
		for v := range g {
			if !isShort[v] {
				deeper[v] = mark(v)
			}
		}
		marks = deeper
		before, kinds = kinds, len(slices.Compact(slices.Sorted(slices.Values(marks))))
	}
	return marks
}
