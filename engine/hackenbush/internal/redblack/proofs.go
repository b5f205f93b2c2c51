package redblack

// proofs holds all that has been proved on one board.
type proofs struct {
	casebook casebook
	// table has the values of blocks, and the bounds that the casebook cannot hold in full.
	table  table
	custom custom
}

// reset empties ps, which nobody else is using. If reserve is nil, it will stay small.
func (ps *proofs) reset(reserve func(bytes int64) bool) {
	ps.table.reserve, ps.casebook.index.reserve = reserve, reserve
	ps.table.reset()
	ps.casebook.reset()
	ps.custom.habits = habits{}
}

func (ps *proofs) bytes() int64 { return ps.table.bytes.Load() + ps.casebook.index.bytes.Load() }

func (w *worker) recall(pos *position, threshold fixed) (known bounds, found bool) {
	if k, fits := w.keyOf(pos); fits && threshold&tooFine == 0 {
		return w.table.bucket(k).get(k)
	}
	return w.table.getSpilled(w.nameOf(pos))
}

func (w *worker) remember(pos *position, threshold fixed, known bounds) {
	if k, fits := w.keyOf(pos); !fits || threshold&tooFine != 0 {
		w.table.putSpilled(w.nameOf(pos), known)
	} else if w.table.bucket(k).put(k, known) {
		w.table.noteFilled(&w.filled[0])
	}
}

// lookUp answers a question about a block from what has been proved. It also
// reports whether anything is known of its shape.
func (w *worker) lookUp(p player, q *question) (v verdict, familiar bool) {
	var all chain
	if q.fit = w.describeLoads(q); q.fit != unfit {
		v, all = w.casebook.decide(p, q)
	}
	if v == open && (q.fit != exact || all&overflowed != 0) {
		if known, found := w.recall(&q.position, q.threshold); found {
			v = known.decide(p, q.threshold)
		}
	}
	return v, all != 0
}

// setPrecedent notes the one of the known bounds that answers q, and reports
// whether the casebook alone is enough to answer q again.
func (w *worker) setPrecedent(p player, q *question, known bounds) bool {
	if q.fit == unfit {
		return false
	}
	p = (p ^ bit(known[p&1] <= q.threshold)) & 1
	filled, lossless := w.casebook.add(p, q, known[p])
	if filled {
		w.casebook.index.noteFilled(&w.filled[1])
	}
	return lossless && q.fit == exact
}
