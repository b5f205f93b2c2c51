package redblack

import "math/bits"

// A shape holds what follows from the edges of a position, whatever its loads.
type shape struct {
	edges uint64
	root  int32

	// Unless the position is one block, limb stands on joint and meets the
	// rest nowhere else.
	joint              int32
	limb, limbVertices uint64

	// In a block, what each player's own edges join to the root.
	safe, safeVertices [2]uint64
}

// shapeOf returns the shape of pos, which has no dead ends. It is good until
// the next call. Many positions share a shape, so they are cached.
func (w *worker) shapeOf(pos *position) *shape {
	s := w.slot(pos.edges)
	if s.edges != pos.edges || int(s.root) != pos.root {
		w.study(pos, s)
	}
	return s
}

func (w *worker) slot(edges uint64) *shape {
	return &w.shapes[(edges*0x9e3779b97f4a7c15>>40)&uint64(len(w.shapes)-1)]
}

const (
	shapeBytes = 64
	maxShapes  = 1 << 14
)

// moreShapes enlarges the cache if the budget allows.
func (w *worker) moreShapes() {
	old, bytes := w.shapes, int64(4*len(w.shapes))*shapeBytes
	if len(old) >= maxShapes || !w.budget.Take(bytes) {
		return
	}
	w.budget.Give(w.borrowed)
	w.shapes, w.borrowed = make([]shape, 4*len(old)), bytes
	for i := range old {
		if old[i].edges != 0 {
			*w.slot(old[i].edges) = old[i]
		}
	}
}

func (w *worker) study(pos *position, s *shape) {
	*s = shape{edges: pos.edges, root: int32(pos.root)}
	if bits.OnesCount64(pos.edges) > bits.OnesCount64(pos.vertices)+1 {
		w.findJoint(pos, s)
	}
	if s.limb == 0 {
		for p := range s.safe {
			s.safe[p], s.safeVertices[p] = w.reach(pos.root, pos.edges&w.owned[p])
		}
	}
}

// findJoint searches depth first for a subtree whose edges lead nowhere but
// to its parent. It prefers the root as the joint, with the smaller limb.
func (w *worker) findJoint(pos *position, s *shape) {
	// A frame holds the vertices of a subtree, the edges that touch them, and
	// those that have just one end there.
	type frame struct {
		vertex                      int
		vertices, touching, leaving uint64
	}
	var stack [MaxEdges]frame
	top := 0
	stack[0].vertex = pos.root
	entered, backward := w.at[pos.root&63]&pos.edges, uint64(0)
	for {
		f := &stack[top&63]
		// An edge is open while just one of its ends has been visited.
		if open := w.at[f.vertex&63] & pos.edges &^ backward; open != 0 {
			v := w.across(first(open), f.vertex)
			around := w.at[v&63] & pos.edges
			backward |= around & entered
			entered |= around
			top++
			stack[top&63] = frame{v, 1 << (v & 63), around, around}
			continue
		}
		top--
		parent := &stack[top&63]
		if top == 0 {
			if rest := pos.edges &^ f.touching; rest != 0 {
				s.limb, s.limbVertices, s.joint = f.touching, f.vertices, int32(pos.root)
				if bits.OnesCount64(rest) < bits.OnesCount64(s.limb) {
					s.limb, s.limbVertices = rest, pos.vertices&^f.vertices
				}
			}
			return
		}
		if s.limb == 0 && f.leaving&^w.at[parent.vertex&63] == 0 {
			s.limb, s.limbVertices, s.joint = f.touching, f.vertices, int32(parent.vertex)
		}
		parent.vertices |= f.vertices
		parent.touching |= f.touching
		parent.leaving ^= f.leaving
	}
}

// detach takes the limb of s off pos, and returns it.
func detach(pos *position, s *shape) position {
	limb := position{s.limb, s.limbVertices, pos.loaded & s.limbVertices, int(s.joint)}
	pos.edges &^= limb.edges
	pos.vertices &^= limb.vertices
	pos.loaded &= pos.vertices
	return limb
}
