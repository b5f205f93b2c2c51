package redblack

// A shape holds what follows from the edges of a position, whatever its loads.
type shape[S set] struct {
	edges S
	root  index

	// Unless the position is one block, limb stands on joint and meets the
	// rest nowhere else.
	isBlock            bool
	joint              index
	limb, limbVertices S

	// In a block, what each player's own edges join to the root.
	safe, safeVertices [2]S
}

// shapeOf returns the shape of pos, which has no dead ends. It is good until
// the next call. Many positions share a shape, so they are cached.
func (w *worker[S]) shapeOf(pos *position[S]) *shape[S] {
	s := w.slot(&pos.edges)
	if s.edges != pos.edges || s.root != pos.root {
		w.study(pos, s)
	}
	return s
}

func (w *worker[S]) slot(edges *S) *shape[S] {
	return &w.shapes[(fold(edges)*0x9e3779b97f4a7c15>>40)&uint64(len(w.shapes)-1)]
}

const maxShapes = 1 << 14

// moreShapes enlarges the cache if the budget allows.
func (w *worker[S]) moreShapes() {
	old := w.shapes
	bytes := int64(4*len(old)) * int64(56*len(old[0].edges)+8)
	if len(old) >= maxShapes || !w.budget.Take(bytes) {
		return
	}
	w.budget.Give(w.borrowed)
	w.shapes, w.borrowed = make([]shape[S], 4*len(old)), bytes
	for i := range old {
		if !isEmpty(&old[i].edges) {
			*w.slot(&old[i].edges) = old[i]
		}
	}
}

func (w *worker[S]) study(pos *position[S], s *shape[S]) {
	s.edges, s.root, s.isBlock = pos.edges, pos.root, true
	if size(&pos.edges) > size(&pos.vertices)+1 {
		w.findJoint(pos, s)
	}
	if s.isBlock {
		w.findSafe(pos, s)
	}
}

func (w *worker[S]) findSafe(pos *position[S], s *shape[S]) {
	for p := range s.safe {
		own := both(&pos.edges, &w.owned[p])
		s.safe[p], s.safeVertices[p] = w.reach(pos.root, &own)
	}
}

// A subtree of a depth-first search holds its vertices, the edges that touch
// them, and those that have just one end there.
type subtree[S set] struct {
	top, stem                   index // its first vertex, and the edge that led there
	vertices, touching, leaving S
}

// descend starts the subtree at top. An edge is entered once one of its ends has
// been visited, and is open until both have.
func (w *worker[S]) descend(pos *position[S], t *subtree[S], stem, top index, entered, open *S) {
	t.stem, t.top = stem, top
	for i := range len(t.vertices) {
		around := w.at[top][i] & pos.edges[i]
		(*open)[i] &^= around & (*entered)[i]
		(*entered)[i] |= around
		t.vertices[i], t.touching[i], t.leaving[i] = 0, around, around
	}
	add(&t.vertices, top)
}

// findJoint searches depth first for a subtree whose edges lead nowhere but
// to its parent. It prefers the root as the joint, with the smaller limb.
func (w *worker[S]) findJoint(pos *position[S], s *shape[S]) {
	stack, depth := &w.subtrees, index(0)
	stack[0].top = pos.root
	entered, open := both(&w.at[pos.root], &pos.edges), pos.edges
	for {
		t := &stack[depth]
		if e, found := firstOfBoth(&w.at[t.top], &open); found {
			depth++
			w.descend(pos, &stack[depth], e, w.across(e, t.top), &entered, &open)
			continue
		}
		depth--
		parent := &stack[depth]
		if depth == 0 {
			if rest := without(&pos.edges, &t.touching); !isEmpty(&rest) {
				s.isBlock, s.limb, s.limbVertices, s.joint = false, t.touching, t.vertices, pos.root
				if size(&rest) < size(&s.limb) {
					s.limb, s.limbVertices = rest, without(&pos.vertices, &t.vertices)
				}
			}
			return
		}
		var past uint64
		for i := range len(open) {
			past |= t.leaving[i] &^ w.at[parent.top][i]
			parent.vertices[i] |= t.vertices[i]
			parent.touching[i] |= t.touching[i]
			parent.leaving[i] ^= t.leaving[i]
		}
		if past == 0 && s.isBlock {
			s.isBlock, s.limb, s.limbVertices, s.joint = false, t.touching, t.vertices, parent.top
		}
	}
}

// detach takes the limb of s off pos, and returns it.
func detach[S set](pos *position[S], s *shape[S]) position[S] {
	limb := position[S]{s.limb, s.limbVertices, both(&pos.loaded, &s.limbVertices), s.joint}
	removeAll(&pos.edges, &s.limb)
	removeAll(&pos.vertices, &s.limbVertices)
	removeAll(&pos.loaded, &s.limbVertices)
	return limb
}
