package redblack

import (
	"encoding/binary"
	"math/bits"
)

// MaxEdges is the size of the largest block that this package searches.
const MaxEdges = 64

// A board is the graph in which a search takes place. Sets of its edges and
// of its vertices are bit masks.
type board struct {
	at    [MaxEdges]uint64 // the edges at each vertex
	ends  [MaxEdges][2]uint8
	owned [2]uint64
	size  int
}

func (b *board) colorOf(edge int) player { return player(b.owned[right] >> (edge & 63) & 1) }

func (b *board) across(edge, vertex int) int {
	ends := &b.ends[edge&63]
	return int(ends[0]^ends[1]) ^ vertex
}

// reach returns the edges and vertices that are joined to root within edges.
func (b *board) reach(root int, edges uint64) (reached, vertices uint64) {
	vertices = 1 << (root & 63)
	for todo := b.at[root&63] & edges; todo != 0; {
		e := first(todo)
		u, v := b.ends[e][0]&63, b.ends[e][1]&63
		reached |= 1 << e
		vertices |= 1<<u | 1<<v
		todo = (todo | (b.at[u]|b.at[v])&edges) &^ reached
	}
	return reached, vertices
}

func first(set uint64) int { return bits.TrailingZeros64(set) & 63 }

// A position is a connected set of edges that stands on root. Its vertices
// may carry numbers, which the worker holds.
type position struct {
	edges    uint64
	vertices uint64 // all but root
	loaded   uint64 // the vertices whose number is not 0
	root     int
}

// A change records a load as it was, to be put back.
type change struct {
	vertex int
	load   fixed
}

func (w *worker) loadOn(pos *position, v int) fixed {
	return w.loads[v&63] & -fixed(pos.loaded>>(v&63)&1)
}

func (w *worker) setLoad(pos *position, v int, x fixed) {
	v &= 63
	w.trail = append(w.trail, change{v, w.loads[v]})
	w.loads[v] = x
	pos.loaded &^= 1 << v
	if x != 0 {
		pos.loaded |= 1 << v
	}
}

// undo restores the loads to when the trail had the given length.
func (w *worker) undo(length int) {
	for i := len(w.trail) - 1; i >= length; i-- {
		w.loads[w.trail[i].vertex&63] = w.trail[i].load
	}
	w.trail = w.trail[:length]
}

// settle adds x to the load on v and, while v is a dead end, folds its stick
// into the load below. It returns what reaches the root.
func (w *worker) settle(pos *position, v int, x fixed) fixed {
	for v != pos.root {
		around := w.at[v&63] & pos.edges
		if around&(around-1) != 0 || around == 0 {
			if x != 0 {
				w.setLoad(pos, v, w.loadOn(pos, v)+x)
			}
			return 0
		}
		e := first(around)
		x = w.onStick(w.colorOf(e), x+w.loadOn(pos, v))
		pos.edges &^= around
		pos.vertices &^= 1 << (v & 63)
		pos.loaded &= pos.vertices
		v = w.across(e, v)
	}
	return x
}

func (w *worker) onStick(color player, load fixed) fixed {
	x, fits := stick(color, load)
	if !fits {
		w.fail(ErrRange)
		return 0
	}
	return x
}

// cut removes an edge that is on a cycle, and returns what reaches the root.
func (w *worker) cut(pos *position, edge int) fixed {
	pos.edges &^= 1 << (edge & 63)
	ends := w.ends[edge&63]
	return w.settle(pos, int(ends[0]), 0) + w.settle(pos, int(ends[1]), 0)
}

// climb moves the root to the top of its only edge. It returns that edge's
// colour, and the load that the new root had.
func (w *worker) climb(pos *position) (player, fixed) {
	e := first(w.at[pos.root&63] & pos.edges)
	pos.root = w.across(e, pos.root)
	x := w.loadOn(pos, pos.root)
	pos.edges &^= 1 << e
	pos.vertices &^= 1 << (pos.root & 63)
	pos.loaded &= pos.vertices
	return w.colorOf(e), x
}

func (w *worker) onOneStick(pos *position) bool {
	around := w.at[pos.root&63] & pos.edges
	return around&(around-1) == 0
}

// keyOf spells out pos, if two words can hold it. Each vertex in turn gives
// the birthday of its load in unary, and then that many bits for its signs.
func (w *worker) keyOf(pos *position) (k key, fits bool) {
	k.edges = pos.edges
	length := 0
	if w.size <= MaxEdges-6 {
		k.edges |= uint64(pos.root) << (MaxEdges - 6)
	} else {
		k.loads, length = uint64(pos.root), 6
	}
	end, all := 0, fixed(0)
	for rest := pos.loaded; rest != 0; rest &= rest - 1 {
		x := w.loads[first(rest)]
		size := max(x, -x)
		whole := int(size >> scale)
		places := scale - bits.TrailingZeros64(uint64(size|one))
		birthday := whole + places + min(places, 1)
		// The sign, the whole part in unary, and the places but the last.
		signs := uint64(x)>>63 | (1<<(whole&63)-1)<<1 | uint64(size&fraction)>>((scale+1-places)&63)<<((whole+2)&63)
		code := 1<<(birthday&63) - 1 | signs&(1<<(birthday&63)-1)<<((birthday+1)&63)
		start := length + bits.OnesCount64(pos.vertices&(rest&-rest-1))
		k.loads |= code << (start & 63)
		length += 2 * birthday
		end = start + 2*birthday + 1
		all |= x
	}
	return k, end <= 64 && all&tooFine == 0
}

// nameOf spells out any pos, in a buffer that lasts until the next call.
func (w *worker) nameOf(pos *position) []byte {
	name := append(binary.LittleEndian.AppendUint64(w.name[:0], pos.edges), byte(pos.root))
	for rest := pos.loaded; rest != 0; rest &= rest - 1 {
		v := first(rest)
		name = binary.LittleEndian.AppendUint64(append(name, byte(v)), uint64(w.loads[v]))
	}
	w.name = name
	return name
}
