package redblack

import (
	"slices"
	"sync"
)

// A record is a board with what has been proved on it.
type record struct {
	board
	edges []Edge
	names []int // of the vertices
	tables
	users int // guarded by the cache
}

// layOut makes a board of the edges, and reports whether they fit one.
func (r *record) layOut(edges []Edge) bool {
	r.board, r.edges, r.names = board{size: len(edges)}, append(r.edges[:0], edges...), r.names[:0]
	for i, e := range edges {
		for end, name := range [2]int{e.U, e.V} {
			v := slices.Index(r.names, name)
			if v < 0 {
				v, r.names = len(r.names), append(r.names, name)
			}
			if max(i, v) >= MaxEdges {
				return false
			}
			r.at[v] |= 1 << i
			r.ends[i][end] = uint8(v)
		}
		r.owned[playerOf(e.Color)] |= 1 << i
	}
	return true
}

// find returns the edges as a mask, if the board has them all in that order.
func (r *record) find(edges []Edge) (mask uint64, found bool) {
	for i, e := range r.edges {
		if len(edges) > 0 && edges[0] == e {
			mask, edges = mask|1<<i, edges[1:]
		}
	}
	return mask, len(edges) == 0
}

// A Cache keeps the records of the blocks last searched, so that any
// position that comes from one of them starts from its work. It is safe for
// concurrent use.
type Cache struct {
	budget  Budget
	mutex   sync.Mutex
	records []*record // the most recently used is last
}

// A Budget grants memory and takes it back.
type Budget interface {
	Take(bytes int64) bool
	Give(bytes int64)
}

const maxRecords = 64

// NewCache returns an empty cache.
func NewCache(budget Budget) *Cache { return &Cache{budget: budget} }

// Expect says that blocks made of these edges, which need not be connected,
// are about to be searched. They will share a record if there is room on one.
func (a *Cache) Expect(edges []Edge) {
	if len(edges) > smallEdges && len(edges) <= MaxEdges {
		if r := a.open(edges); r != nil {
			a.close(r)
		}
	}
}

// open returns nil if the edges do not fit a board, as those of a block always do.
func (a *Cache) open(edges []Edge) *record {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for i, r := range slices.Backward(a.records) {
		if _, found := r.find(edges); found {
			r.users++
			a.records = append(slices.Delete(a.records, i, i+1), r)
			return r
		}
	}
	r := &record{users: 1}
	if !r.layOut(edges) {
		return nil
	}
	r.reset(a.budget.Take)
	if len(a.records) >= maxRecords {
		a.dropCheapest()
	}
	a.records = append(a.records, r)
	return r
}

func (a *Cache) close(r *record) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	r.users--
}

// dropCheapest keeps a run of easy blocks from pushing out a hard one.
func (a *Cache) dropCheapest() {
	cheapest := -1
	for i, r := range a.records[:len(a.records)/2] {
		if r.users == 0 && (cheapest < 0 || r.bytes() < a.records[cheapest].bytes()) {
			cheapest = i
		}
	}
	if cheapest >= 0 {
		a.drop(cheapest)
	}
}

// Shrink forgets the oldest record that is not in use, and reports whether there was one.
func (a *Cache) Shrink() bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	i := slices.IndexFunc(a.records, func(r *record) bool { return r.users == 0 && r.bytes() > 0 })
	if i >= 0 {
		a.drop(i)
	}
	return i >= 0
}

func (a *Cache) drop(i int) {
	a.budget.Give(a.records[i].bytes())
	a.records = slices.Delete(a.records, i, i+1)
}
