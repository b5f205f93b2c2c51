package redblack

import (
	"encoding/binary"
	"math/bits"
)

// A board is the graph in which a search takes place.
type board[S set] struct {
	childish bool
	owned    [2]S
	ends     [MaxEdges][2]index
	at       [MaxEdges]S // the edges at each vertex
}

func (b *board[S]) colorOf(edge index) player { return bit(has(&b.owned[right], edge)) }

func (b *board[S]) across(edge, vertex index) index {
	return b.ends[edge][0] ^ b.ends[edge][1] ^ vertex
}

// reach returns the edges and vertices that are joined to root within edges.
func (b *board[S]) reach(root index, edges *S) (reached, vertices S) {
	todo := both(&b.at[root], edges)
	add(&vertices, root)
	for {
		e, found := firstOfBoth(&todo, &todo)
		if !found {
			return reached, vertices
		}
		u, v := b.ends[e][0], b.ends[e][1]
		add(&reached, e)
		add(&vertices, u)
		add(&vertices, v)
		for i := range len(todo) {
			todo[i] = (todo[i] | (b.at[u][i]|b.at[v][i])&(*edges)[i]) &^ reached[i]
		}
	}
}

// A position is a connected set of edges that stands on root. Its vertices
// may carry numbers, which the worker holds.
type position[S set] struct {
	edges    S
	vertices S // all but root
	loaded   S // the vertices whose number is not 0
	root     index
}

// A change records a load as it was, to be put back.
type change struct {
	vertex index
	load   fixed
}

func (w *worker[S]) loadOn(pos *position[S], v index) fixed {
	return w.loads[v] & -fixed(*word(&pos.loaded, v)>>(v%64)&1)
}

func (w *worker[S]) setLoad(pos *position[S], v index, x fixed) {
	w.trail = append(w.trail, change{v, w.loads[v]})
	w.loads[v] = x
	remove(&pos.loaded, v)
	if x != 0 {
		add(&pos.loaded, v)
	}
}

// undo restores the loads to when the trail had the given length.
func (w *worker[S]) undo(length int) {
	for i := len(w.trail) - 1; i >= length; i-- {
		w.loads[w.trail[i].vertex] = w.trail[i].load
	}
	w.trail = w.trail[:length]
}

func (w *worker[S]) isDeadEnd(pos *position[S], v index) bool {
	return sizeOfBoth(&w.at[v], &pos.edges) == 1
}

// settle adds x to the load on v and, while v is a dead end, folds its stick
// into the load below. It returns what reaches the root.
func (w *worker[S]) settle(pos *position[S], v index, x fixed) fixed {
	for v != pos.root {
		if !w.isDeadEnd(pos, v) {
			if x != 0 {
				w.setLoad(pos, v, w.loadOn(pos, v)+x)
			}
			return 0
		}
		e, _ := firstOfBoth(&w.at[v], &pos.edges)
		x = w.onStick(w.colorOf(e), x+w.loadOn(pos, v))
		remove(&pos.edges, e)
		remove(&pos.vertices, v)
		remove(&pos.loaded, v)
		v = w.across(e, v)
	}
	return x
}

func (w *worker[S]) onStick(color player, load fixed) fixed {
	x, fits := stick(color, load)
	if !fits {
		w.fail(ErrRange)
		return 0
	}
	return x
}

// cut removes an edge that is on a cycle, and returns what reaches the root.
func (w *worker[S]) cut(pos *position[S], edge index) fixed {
	remove(&pos.edges, edge)
	return w.settle(pos, w.ends[edge][0], 0) + w.settle(pos, w.ends[edge][1], 0)
}

// climb moves the root to the top of its only edge. It returns that edge's
// colour, and the load that the new root had.
func (w *worker[S]) climb(pos *position[S]) (player, fixed) {
	e, _ := firstOfBoth(&w.at[pos.root], &pos.edges)
	pos.root = w.across(e, pos.root)
	x := w.loadOn(pos, pos.root)
	remove(&pos.edges, e)
	remove(&pos.vertices, pos.root)
	remove(&pos.loaded, pos.root)
	return w.colorOf(e), x
}

// keyOf spells out pos, if a word can hold its root and loads. Each vertex in turn
// gives the birthday of its load in unary, and then that many bits for its signs.
func (w *worker[S]) keyOf(pos *position[S]) (k key[S], fits bool) {
	k = key[S]{pos.edges, uint64(pos.root)}
	length, end, all := 8, 0, fixed(0)
	for v := range members(pos.loaded) {
		x := w.loads[v]
		magnitude := max(x, -x)
		whole := int(magnitude >> scale)
		places := scale - bits.TrailingZeros64(uint64(magnitude|one))
		birthday := whole + places + min(places, 1)
		// The sign, the whole part in unary, and the places but the last.
		signs := uint64(x)>>63 | (1<<(whole&63)-1)<<1 | uint64(magnitude&fraction)>>((scale+1-places)&63)<<((whole+2)&63)
		code := 1<<(birthday&63) - 1 | signs&(1<<(birthday&63)-1)<<((birthday+1)&63)
		start := length + rank(&pos.vertices, v)
		k.loads |= code << (start & 63)
		length += 2 * birthday
		end = start + 2*birthday + 1
		all |= x
	}
	return k, end <= 64 && all&tooFine == 0
}

// nameOf spells out any pos, in a buffer that lasts until the next call.
func (w *worker[S]) nameOf(pos *position[S]) []byte {
	w.name = append(w.name[:0], pos.root)
	for i := range len(pos.edges) {
		w.name = binary.LittleEndian.AppendUint64(w.name, pos.edges[i])
	}
	for v := range members(pos.loaded) {
		w.name = binary.LittleEndian.AppendUint64(append(w.name, v), uint64(w.loads[v]))
	}
	return w.name
}
