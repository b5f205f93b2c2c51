package game

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"weak"
)

// The intern table makes equal games ==. It holds them weakly, so a game that
// nobody uses is collected, and its slot is dropped when its shard next fills.
var (
	shards   [64]shard
	lastID   atomic.Uint64
	hashSeed = maphash.MakeSeed()
)

type shard struct {
	sync.Mutex
	slots []slot // open addressing; the length is a power of two
	used  int
	_     [24]byte // a cache line for each lock
}

type slot struct {
	hash uint64 // 0 in a free slot
	node weak.Pointer[node]
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}

func compactNode(p parts) *node {
	n, _ := internCompact(p)
	return n
}

func internCompact(p parts) (n *node, fresh bool) {
	return intern(maphash.Comparable(hashSeed, p),
		func(n *node) bool { return n.compact != nil && n.compact.parts == p },
		func() *node { return newCompact(p) })
}

// internGeneral takes a canonical form that is not compact, and sorts it.
func internGeneral(f form) (n *node, fresh bool) {
	hash := uint64(len(f[left]))
	for _, options := range f {
		slices.SortFunc(options, func(a, b *node) int { return cmp.Compare(a.id, b.id) })
		for _, option := range options {
			hash = mix(hash, option.id)
		}
	}
	return intern(hash,
		func(n *node) bool {
			return slices.Equal(n.options[left], f[left]) && slices.Equal(n.options[right], f[right])
		},
		func() *node { return newGeneral(f) })
}

func intern(hash uint64, matches func(*node) bool, build func() *node) (n *node, fresh bool) {
	hash |= 1 << 57
	s := &shards[hash>>58]
	s.Lock()
	n = s.find(hash, matches)
	s.Unlock()
	if n != nil {
		return n, false
	}
	built := build() // may intern other nodes, so the lock is not held
	built.id = lastID.Add(1)
	entry := slot{hash, weak.Make(built)}
	s.Lock()
	defer s.Unlock()
	if n = s.find(hash, matches); n != nil {
		return n, false
	}
	if 4*s.used >= 3*len(s.slots) {
		s.rebuild()
	}
	s.insert(entry)
	return built, true
}

func (s *shard) find(hash uint64, matches func(*node) bool) *node {
	if s.used == 0 {
		return nil
	}
	mask := uint64(len(s.slots) - 1)
	for i := hash & mask; s.slots[i].hash != 0; i = (i + 1) & mask {
		if s.slots[i].hash == hash {
			if n := s.slots[i].node.Value(); n != nil && matches(n) {
				return n
			}
		}
	}
	return nil
}

func (s *shard) insert(entry slot) {
	mask := uint64(len(s.slots) - 1)
	i := entry.hash & mask
	for s.slots[i].hash != 0 {
		i = (i + 1) & mask
	}
	s.slots[i] = entry
	s.used++
}

func (s *shard) rebuild() {
	live := slices.DeleteFunc(s.slots, func(entry slot) bool { return entry.node.Value() == nil })
	s.slots, s.used = make([]slot, 1<<bits.Len(uint(2*len(live)+8))), 0
	for _, entry := range live {
		s.insert(entry)
	}
}
