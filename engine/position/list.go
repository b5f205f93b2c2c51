package position

import "math/bits"

// A list holds terms in a tree whose shape follows from their number. So ==
// compares the terms, and a list with one term added or changed shares the rest.
type list struct {
	root  any // a fork, a Term, or nil
	count int
}

// A fork has on its left the largest power of two that leaves something for its right.
type fork struct{ left, right any }

func leftCount(count int) int { return 1 << (bits.Len(uint(count-1)) - 1) }

func listOf(terms []Term) list {
	switch len(terms) {
	case 0:
		return list{}
	case 1:
		return list{terms[0], 1}
	}
	half := leftCount(len(terms))
	return joined(listOf(terms[:half]), listOf(terms[half:]))
}

func joined(left, right list) list {
	return list{fork{left.root, right.root}, left.count + right.count}
}

func (l list) halves() (left, right list) {
	f, _ := l.root.(fork)
	half := leftCount(l.count)
	return list{f.left, half}, list{f.right, l.count - half}
}

func (l list) plus(term Term) list {
	switch {
	case l.count == 0:
		return list{term, 1}
	case l.count&(l.count-1) == 0:
		return joined(l, list{term, 1})
	}
	left, right := l.halves()
	return joined(left, right.plus(term))
}

func (l list) withTermAt(i int, term Term) list {
	if l.count == 1 {
		return list{term, 1}
	}
	left, right := l.halves()
	if i < left.count {
		return joined(left.withTermAt(i, term), right)
	}
	return joined(left, right.withTermAt(i-left.count, term))
}

func (l list) appendTo(terms []Term) []Term {
	if l.count > 1 {
		left, right := l.halves()
		return right.appendTo(left.appendTo(terms))
	}
	if term, ok := l.root.(Term); ok {
		return append(terms, term)
	}
	return terms
}
