package game

import (
	"sync/atomic"

	"hackenbush/engine/dyadic"
)

// A side indexes a pair that has one entry for each player.
type side uint8

const (
	left side = iota
	right
)

var bothSides = [2]side{left, right}

func (s side) other() side { return 1 - s }

// toward returns x for Left and −x for Right.
func (s side) toward(x dyadic.Number) dyadic.Number {
	if s == right {
		return x.Neg()
	}
	return x
}

// A form is the options of both players.
type form [2][]*node

// A node is the one copy of a canonical form. It is either compact, or general
// and held by its options. Only its caches change once it is interned.
type node struct {
	id      uint64   // never reused, so a memo table need not keep the node alive
	compact *compact // nil for a general node
	stops   [2]stop
	options form   // of a general node, sorted by id
	topStar uint64 // no follower holds a larger nimber
	height  int32  // levels of general nodes, this one included
	dicot   bool   // in every follower, both players can move or neither can

	negative atomic.Pointer[node]
	starSum  atomic.Pointer[starSum]
}

// A compact is the sum of a number, a whole number of ups and a nimber. Every
// game of this kind is held so, and its options are made only on demand.
type compact struct {
	parts
	listed atomic.Pointer[form]
}

type parts struct {
	number, ups dyadic.Number
	star        uint64
}

func (p parts) isNumber() bool { return p.star == 0 && p.ups.Sign() == 0 }

func (p parts) neg() parts { return parts{p.number.Neg(), p.ups.Neg(), p.star} }

func (p parts) add(q parts) parts {
	return parts{p.number.Add(q.number), p.ups.Add(q.ups), p.star ^ q.star}
}

var (
	one = dyadic.Int(1)
	two = dyadic.Int(2)

	zero = numberNode(dyadic.Number{})
	star = compactNode(parts{star: 1})
)

func numberNode(x dyadic.Number) *node { return compactNode(parts{number: x}) }

func (n *node) isNumber() bool { return n.compact != nil && n.compact.isNumber() }

func (n *node) isInteger() bool { return n.isNumber() && n.compact.number.IsInt() }

// isStarred reports whether n is a number plus a nimber, which may be 0.
func (n *node) isStarred() bool { return n.compact != nil && n.compact.ups.Sign() == 0 }

// isHot reports whether n is more than infinitesimally far from every number.
func (n *node) isHot() bool { return n.stops[left].at != n.stops[right].at }

func newCompact(p parts) *node {
	held := &struct {
		node
		parts compact
	}{}
	held.parts.parts = p
	n := &held.node
	n.compact, n.topStar, n.dicot = &held.parts, p.star, p.number.Sign() == 0
	if p.ups.Sign() != 0 {
		n.topStar |= 1
	}
	at := n
	if !p.isNumber() {
		at = numberNode(p.number)
	}
	atLeastZero, atMostZero := p.infinitesimalSigns()
	n.stops = [2]stop{newStop(at, !atMostZero), newStop(at, atLeastZero)}
	return n
}

// infinitesimalSigns compares the ups and the star, taken together, with 0.
func (p parts) infinitesimalSigns() (atLeastZero, atMostZero bool) {
	sign := p.ups.Sign()
	if sign == 0 {
		return p.star == 0, p.star == 0
	}
	if p.star == 1 && p.ups.BitLen() == 1 {
		return false, false
	}
	return sign > 0, sign < 0
}

func newGeneral(f form) *node {
	all := make([]*node, 0, len(f[left])+len(f[right]))
	all = append(append(all, f[left]...), f[right]...)
	n := &node{options: form{all[:len(f[left]):len(f[left])], all[len(f[left]):]}, dicot: true}
	for _, option := range all {
		n.height = max(n.height, option.height)
		n.topStar = max(n.topStar, option.topStar)
		n.dicot = n.dicot && option.dicot
	}
	n.height++
	n.stops = [2]stop{bestStop(left, f[left]), bestStop(right, f[right])}
	return n
}

// size estimates the bytes that n takes, with its share of the intern table.
func (n *node) size() int64 {
	const general, compact = 220, 320
	if n.compact != nil {
		return compact + int64(n.compact.number.BitLen()+n.compact.ups.BitLen())/8
	}
	return general + 8*int64(len(n.options[left])+len(n.options[right]))
}

func (n *node) neg() *node {
	if known := n.negative.Load(); known != nil {
		return known
	}
	var negative *node
	if n.compact != nil {
		negative = compactNode(n.compact.neg())
	} else {
		var f form
		for _, s := range bothSides {
			for _, option := range n.options[s] {
				f[s.other()] = append(f[s.other()], option.neg())
			}
		}
		negative, _ = internGeneral(f)
	}
	n.negative.Store(negative)
	negative.negative.Store(n)
	return negative
}
