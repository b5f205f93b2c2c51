package redblack

import (
	"cmp"
	"math/bits"
	"sync"
	"sync/atomic"
)

// A key spells out a position in full, so that two never share an entry.
type key[S set] struct {
	edges S
	loads uint64
}

func (k *key[S]) hash() uint64 { return mix(fold(&k.edges), k.loads) }

// weight guesses how much work an entry stands for.
func (k *key[S]) weight() int { return 2*size(&k.edges) + bits.OnesCount64(k.loads) }

const (
	ways          = 5
	firstBuckets  = 8
	segmentShift  = 11
	segmentSize   = 1 << segmentShift
	crowdedPerTen = 25 // entries in ten buckets at which a table grows

	// An entry keeps 20 binary places of each bound.
	packShift       = scale - 20
	tooFine   fixed = 1<<packShift - 1
)

// An entry is free while it has no edges.
type entry[S set] struct {
	edges         S // read and written atomically, word by word
	loads, packed atomic.Uint64
}

func (e *entry[S]) key() (k key[S]) {
	for i := range len(k.edges) {
		k.edges[i] = atomic.LoadUint64(&e.edges[i])
	}
	k.loads = e.loads.Load()
	return k
}

func (e *entry[S]) has(k *key[S]) bool {
	for i := range len(k.edges) {
		if atomic.LoadUint64(&e.edges[i]) != k.edges[i] {
			return false
		}
	}
	return e.loads.Load() == k.loads
}

func (e *entry[S]) set(k *key[S], packed uint64) {
	for i := range len(k.edges) {
		atomic.StoreUint64(&e.edges[i], k.edges[i])
	}
	e.loads.Store(k.loads)
	e.packed.Store(packed)
}

// packBound takes a bound that is not too fine.
func packBound(x fixed) int32   { return int32(x>>packShift<<1 | x&1) }
func unpackBound(h int32) fixed { return fixed(h>>1)<<packShift | fixed(h&1) }

func pack(b bounds) uint64 {
	return uint64(uint32(packBound(b[left]))) | uint64(packBound(b[right]))<<32
}

func unpack(packed uint64) bounds {
	return bounds{unpackBound(int32(packed)), unpackBound(int32(packed >> 32))}
}

// A bucket is guarded by a sequence lock: its version is odd while it is
// written. Nobody waits for it, since a missed entry only costs time.
type bucket[S set] struct {
	version atomic.Uint64
	entries [ways]entry[S]
}

func (b *bucket[S]) tryLock() bool {
	version := b.version.Load()
	return version&1 == 0 && b.version.CompareAndSwap(version, version+1)
}

func (b *bucket[S]) unlock() { b.version.Add(1) }

// unchanged reports whether nobody has written to b since it had that version.
func (b *bucket[S]) unchanged(version uint64) bool {
	return version&1 == 0 && b.version.Load() == version
}

func (b *bucket[S]) find(k *key[S]) *entry[S] {
	for i := range b.entries {
		if e := &b.entries[i]; e.has(k) {
			return e
		}
	}
	return nil
}

// vacancy returns a free entry and the lightest of the others. Either may be nil.
func (b *bucket[S]) vacancy() (free, lightest *entry[S]) {
	least := 1 << 30
	for i := range b.entries {
		e := &b.entries[i]
		if held := e.key(); isEmpty(&held.edges) {
			free = cmp.Or(free, e)
		} else if weight := held.weight(); weight < least {
			lightest, least = e, weight
		}
	}
	return free, lightest
}

func (b *bucket[S]) get(k *key[S]) (bounds, bool) {
	version := b.version.Load()
	if e := b.find(k); e != nil {
		return unpack(e.packed.Load()), b.unchanged(version)
	}
	return bounds{}, false
}

// put adds to what is known of k, and reports whether it filled a free entry.
// A full bucket gives up its lightest.
func (b *bucket[S]) put(k *key[S], known bounds) (filled bool) {
	if !b.tryLock() {
		return false
	}
	defer b.unlock()
	if e := b.find(k); e != nil {
		e.packed.Store(pack(known.and(unpack(e.packed.Load()))))
		return false
	}
	free, lightest := b.vacancy()
	cmp.Or(free, lightest).set(k, pack(known))
	return free != nil
}

// A layout maps hashes to buckets by linear hashing, so that a table grows a
// segment at a time, with no pause and no second copy.
type layout[S set] struct {
	segments [][]bucket[S]
	buckets  uint64
	mask     uint64 // one less than the least power of two that is ≥ buckets
}

func (l *layout[S]) bucket(hash uint64) *bucket[S] {
	i := hash & l.mask
	if i >= l.buckets {
		i &= l.mask >> 1
	}
	return &l.segments[i>>segmentShift][i&(segmentSize-1)]
}

// A hashTable maps keys to words. It is safe for concurrent use, and forgets
// entries when it may not grow.
type hashTable[S set] struct {
	layout  atomic.Pointer[layout[S]]
	reserve func(bytes int64) bool // nil if the table must stay small
	_       [64]byte               // keeps the writes below off the line that every probe reads

	growing sync.Mutex
	filled  atomic.Int64
	bytes   atomic.Int64
	spill   spill
}

func (t *hashTable[S]) bucket(k *key[S]) *bucket[S] { return t.layout.Load().bucket(k.hash()) }

// reset empties a table that nobody else is using.
func (t *hashTable[S]) reset() {
	if l := t.layout.Load(); l != nil && l.buckets <= 4*firstBuckets {
		clear(l.segments[0])
	} else {
		t.layout.Store(&layout[S]{[][]bucket[S]{make([]bucket[S], firstBuckets)}, firstBuckets, firstBuckets - 1})
	}
	t.filled.Store(0)
	t.spill.known, t.spill.used = nil, 0
}

func (t *hashTable[S]) bucketBytes() int64 {
	var edges S
	return 8 * int64(1+ways*(len(edges)+2))
}

func (t *hashTable[S]) take(bytes int64) bool {
	if t.reserve == nil || !t.reserve(bytes) {
		return false
	}
	t.bytes.Add(bytes)
	return true
}

// noteFilled counts a newly filled entry in a batch that is the goroutine's own.
// After each batch, it grows the table if that is crowded.
func (t *hashTable[S]) noteFilled(batch *int64) {
	if *batch++; *batch < 8 {
		return
	}
	filled := t.filled.Add(*batch)
	*batch = 0
	if !t.growing.TryLock() {
		return
	}
	defer t.growing.Unlock()
	l := t.layout.Load()
	// Buckets that have yet to split are the crowded ones.
	unsplit := uint64(1) << (bits.Len64(l.buckets) - 1)
	switch {
	case uint64(filled)*10 < unsplit*crowdedPerTen:
	case l.buckets < segmentSize:
		t.enlargeFirst(l)
	case t.take(segmentSize * t.bucketBytes()):
		t.split(l, unsplit)
	}
}

// enlargeFirst replaces a table of less than a segment by one four times the
// size. It grows even if the budget refuses: with no table, no search would end.
func (t *hashTable[S]) enlargeFirst(old *layout[S]) {
	size := old.buckets * 4
	t.take(int64(size-old.buckets) * t.bucketBytes())
	l := &layout[S]{[][]bucket[S]{make([]bucket[S], size)}, size, size - 1}
	for i := range old.segments[0] {
		old.segments[0][i].rehome(l)
	}
	t.layout.Store(l)
}

func (t *hashTable[S]) split(old *layout[S], unsplit uint64) {
	l := &layout[S]{append(old.segments, make([]bucket[S], segmentSize)), old.buckets + segmentSize, 2*unsplit - 1}
	source := old.segments[(old.buckets-unsplit)>>segmentShift]
	for i := range source {
		source[i].rehome(l)
	}
	t.layout.Store(l)
}

// rehome moves out the entries that belong elsewhere in l, which is not yet
// shared. Each new bucket is fed by one old bucket.
func (b *bucket[S]) rehome(l *layout[S]) {
	if !b.tryLock() {
		return
	}
	for i := range b.entries {
		e := &b.entries[i]
		k := e.key()
		home := l.bucket(k.hash())
		if isEmpty(&k.edges) || home == b {
			continue
		}
		if free := home.find(&key[S]{}); free != nil {
			free.set(&k, e.packed.Load())
		}
		e.set(&key[S]{}, 0)
	}
	b.unlock()
}

// A spill holds the rare positions whose key or bounds outgrow an entry.
type spill struct {
	sync.Mutex
	known      map[string]bounds
	used, room int64
}

const (
	spillEntryBytes = 96 // beside the key
	spillGrant      = 256 << 10
)

func (t *hashTable[S]) getSpilled(name []byte) (bounds, bool) {
	t.spill.Lock()
	defer t.spill.Unlock()
	known, ok := t.spill.known[string(name)]
	return known, ok
}

func (t *hashTable[S]) putSpilled(name []byte, known bounds) {
	s := &t.spill
	s.Lock()
	defer s.Unlock()
	if old, ok := s.known[string(name)]; ok {
		known = known.and(old)
	} else {
		s.used += int64(len(name)) + spillEntryBytes
	}
	if s.used > s.room+spillGrant {
		if t.take(spillGrant) {
			s.room += spillGrant
		} else {
			s.known, s.used = nil, 0
		}
	}
	if s.known == nil {
		s.known = map[string]bounds{}
	}
	s.known[string(name)] = known
}
