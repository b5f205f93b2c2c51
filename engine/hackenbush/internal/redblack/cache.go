package redblack

import (
	"slices"
	"sync"
)

// A record is a graph with what has been proved in it.
type record struct {
	edges    []Edge
	names    []int // of the vertices
	childish bool
	arena    arena
	users    int // guarded by the cache
}

// name numbers the vertices of b, and reports whether a board can hold them.
func (r *record) name(b *Block) bool {
	r.edges, r.names, r.childish = append(r.edges[:0], b.Edges...), r.names[:0], b.Childish
	for _, e := range b.Edges {
		for _, name := range [2]int{e.U, e.V} {
			if !slices.Contains(r.names, name) {
				r.names = append(r.names, name)
			}
		}
	}
	return max(len(r.edges), len(r.names)) <= MaxEdges
}

func (r *record) vertex(name int) index { return index(slices.Index(r.names, name)) }

// find returns the edges as a set, if r has them all in that order.
func find[S set](r *record, edges []Edge) (s S, found bool) {
	for i, e := range r.edges {
		if len(edges) > 0 && edges[0] == e {
			add(&s, index(i))
			edges = edges[1:]
		}
	}
	return s, len(edges) == 0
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

// Expect says that blocks made of the edges of b, which need not be connected,
// are about to be searched. They will share a record if a narrow one has room.
func (a *Cache) Expect(b *Block) {
	if len(b.Edges) > smallEdges && len(b.Edges) <= NarrowEdges {
		if r := a.open(b); r != nil {
			a.close(r)
		}
	}
}

// open returns nil if the edges do not fit a board.
func (a *Cache) open(b *Block) *record {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for i, r := range slices.Backward(a.records) {
		if _, found := find[[4]uint64](r, b.Edges); found && r.childish == b.Childish {
			r.users++
			a.records = append(slices.Delete(a.records, i, i+1), r)
			return r
		}
	}
	r := &record{users: 1}
	if !r.name(b) {
		return nil
	}
	r.arena = newArena(r, a.budget)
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
		if r.users == 0 && (cheapest < 0 || r.arena.bytes() < a.records[cheapest].arena.bytes()) {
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
	i := slices.IndexFunc(a.records, func(r *record) bool { return r.users == 0 && r.arena.bytes() > 0 })
	if i >= 0 {
		a.drop(i)
	}
	return i >= 0
}

func (a *Cache) drop(i int) {
	a.budget.Give(a.records[i].arena.bytes())
	a.records = slices.Delete(a.records, i, i+1)
}
