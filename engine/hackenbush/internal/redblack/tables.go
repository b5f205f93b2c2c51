package redblack

// tables holds all that has been proved on one board.
type tables[S set] struct {
	bounds transpositionTable[S]
	// exact is keyed by edges and loads together. It has the values of blocks,
	// and the bounds that the transposition table cannot hold in full.
	exact  hashTable[S]
	shared sharedHistory
}

// reset empties t, which nobody else is using. If reserve is nil, it will stay small.
func (t *tables[S]) reset(reserve func(bytes int64) bool) {
	t.exact.reserve, t.bounds.index.reserve = reserve, reserve
	t.exact.reset()
	t.bounds.reset()
	t.shared.history = history{}
}

func (t *tables[S]) bytes() int64 { return t.exact.bytes.Load() + t.bounds.index.bytes.Load() }

func (w *worker[S]) recall(pos *position[S], threshold fixed) (known bounds, found bool) {
	if k, fits := w.keyOf(pos); fits && threshold&tooFine == 0 {
		return w.exact.bucket(&k).get(&k)
	}
	return w.exact.getSpilled(w.nameOf(pos))
}

func (w *worker[S]) remember(pos *position[S], threshold fixed, known bounds) {
	if k, fits := w.keyOf(pos); !fits || threshold&tooFine != 0 {
		w.exact.putSpilled(w.nameOf(pos), known)
	} else {
		w.store(&k, known)
	}
}

func (w *worker[S]) store(k *key[S], known bounds) {
	if w.exact.bucket(k).put(k, known) {
		w.exact.noteFilled(&w.filled[0])
	}
}

// lookUp answers a question about a block from what has been proved. It also
// reports whether anything is known of its shape.
func (w *worker[S]) lookUp(p player, q *question[S]) (v verdict, familiar bool) {
	var all chain
	if q.fit = w.describeLoads(q); q.fit != unfit {
		v, all = w.bounds.decide(p, q)
	}
	if v == open && (q.fit != exact || all&overflowed != 0) {
		if known, found := w.recall(&q.position, q.threshold); found {
			v = known.decide(p, q.threshold)
		}
	}
	return v, all != 0
}

// storeBound notes the one of the known bounds that answers q, and reports
// whether the transposition table alone is enough to answer q again.
func (w *worker[S]) storeBound(p player, q *question[S], known bounds) bool {
	if q.fit == unfit {
		return false
	}
	p = (p ^ bit(known[p&1] <= q.threshold)) & 1
	filled, lossless := w.bounds.add(p, q, known[p])
	if filled {
		w.bounds.index.noteFilled(&w.filled[1])
	}
	return lossless && q.fit == exact
}
