package redblack

// A set of vertices that only black edges join to the rest of a position can do
// Black no harm: Black answers each red move there by cutting one of those edges,
// until it falls. So the position is better for Black than what is left without it.
//
// If Red has more moves there than Black needs, the set is doomed, and worth only a
// sliver to Black. Then Black loses next to nothing by leaving it out, and all the
// positions that differ only within it become one.

// winsWithoutDoomed reports whether that settles q for the expected winner.
func (w *worker[S]) winsWithoutDoomed(p, winner player, q *question[S]) bool {
	const fewEdges = 5 // are searched sooner as they are
	if size(&q.edges) <= fewEdges {
		return false
	}
	doomed := w.doomed(winner, q)
	return !isEmpty(&doomed) && w.winsWithout(p, winner, q, &doomed)
}

// doomed returns the vertices of the opponent's components that p could drop before they are used up.
func (w *worker[S]) doomed(p player, q *question[S]) (vertices S) {
	own, theirs := both(&q.edges, &w.owned[p&1]), without(&q.edges, &w.owned[p&1])
	for todo := without(&q.vertices, &q.shape.safeVertices[^p&1]); !isEmpty(&todo); {
		start, _ := firstOfBoth(&todo, &todo)
		edges, component := w.reach(start, &theirs)
		removeAll(&todo, &component)
		var around S
		worth := -fixed(size(&edges)) * one
		for v := range members(component) {
			addAll(&around, &w.at[v])
			worth += toward(p, w.loadOn(&q.position, v))
		}
		// An edge that is not safe counts as half a move.
		worth += fixed(sizeOfBoth(&around, &own)+sizeOfBoth(&around, &q.shape.safe[p&1])) * one / 2
		if worth < one/4 {
			addAll(&vertices, &component)
		}
	}
	return vertices
}

// winsWithout reports whether winner wins q even without some vertices that only
// their own edges join to the rest.
func (w *worker[S]) winsWithout(p, winner player, q *question[S], vertices *S) bool {
	kept, mark := q.edges, len(w.trail)
	for v := range members(*vertices) {
		removeAll(&kept, &w.at[v])
	}
	rest := position[S]{root: q.root}
	rest.edges, rest.vertices = w.reach(q.root, &kept)
	remove(&rest.vertices, q.root)
	rest.loaded = both(&q.loaded, &rest.vertices)
	// The rest is strictly worse for the winner, so it need only reach the threshold.
	loser := 1 - winner
	threshold := toward(p^loser, q.threshold)
	for v := range members(rest.vertices) {
		threshold -= toward(loser, w.settle(&rest, v, 0))
	}
	won := !w.ask(loser, rest, threshold, false)
	w.undo(mark)
	return won
}
