package solve

import (
	"slices"
	"sync"
	"sync/atomic"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
)

// A memo holds what is known of pieces. They are spelled out in full, so what
// it learns from one figure serves any other. It is safe for concurrent use.
type memo struct {
	ledger   *effort.Ledger
	makeRoom func() bool // frees memory elsewhere, if it can
	bytes    atomic.Int64
	turn     atomic.Uint32
	shards   [64]shard
}

type shard struct {
	sync.Mutex
	entries map[uint64]*entry
	_       [48]byte // a cache line for each lock
}

type entry struct {
	shape string
	loads []game.Game // nil if all are 0
	knowledge
	bytes int64 // on the ledger
}

// knowledge is a value, or else the latest answers to questions.
type knowledge struct {
	targets [4]game.Game // the first is the value, if solved
	answers [4]answered
	count   uint8
	solved  bool
}

type answered struct {
	mover player
	won   bool
}

func (e *entry) isFor(g *piece) bool {
	return e != nil && e.shape == string(g.shape) && (e.loads == nil && g.loaded == 0 || slices.Equal(e.loads, g.loads))
}

func (m *memo) shardOf(g *piece) *shard { return &m.shards[g.hash>>58] }

func (m *memo) get(g *piece) knowledge {
	s := m.shardOf(g)
	s.Lock()
	defer s.Unlock()
	if e := s.entries[g.hash]; e.isFor(g) {
		return e.knowledge
	}
	return knowledge{}
}

const (
	entryBytes = 208 // with its share of the map, and of what the allocator wastes

	// A shard may keep this many small entries whatever the budget: with no
	// table, no search would end.
	leastEntries = 16
)

// update changes what is known of g, which keeps built bytes of games alive.
func (m *memo) update(g *piece, built int64, change func(*knowledge)) {
	bytes := entryBytes + int64(len(g.shape)+8*len(g.loads))*5/4 + built
	if m.ledger.Used()+bytes > m.ledger.Limit() && m.bytes.Load() < m.ledger.Limit()/4*3 {
		m.makeRoom()
	}
	s := m.shardOf(g)
	s.Lock()
	defer s.Unlock()
	e := s.entries[g.hash]
	if !e.isFor(g) {
		m.remove(s, g.hash)
		for !m.ledger.Take(bytes) {
			if len(s.entries) < leastEntries {
				bytes = 0
				break
			}
			m.remove(s, s.lightest())
		}
		e = &entry{shape: string(g.shape), bytes: bytes}
		if g.loaded > 0 {
			e.loads = slices.Clone(g.loads)
		}
		if s.entries == nil {
			s.entries = map[uint64]*entry{}
		}
		s.entries[g.hash] = e
		m.bytes.Add(bytes)
	} else if built > 0 && m.ledger.Take(built) {
		e.bytes += built
		m.bytes.Add(built)
	}
	if !e.solved {
		change(&e.knowledge)
	}
}

// lightest returns the hash of the smallest piece among a few.
func (s *shard) lightest() (hash uint64) {
	seen, least := 0, 0
	for h, e := range s.entries {
		if seen == 0 || len(e.shape) < least {
			hash, least = h, len(e.shape)
		}
		if seen++; seen == 4 {
			break
		}
	}
	return hash
}

func (m *memo) remove(s *shard, hash uint64) {
	if e := s.entries[hash]; e != nil {
		delete(s.entries, hash)
		m.bytes.Add(-e.bytes)
		m.ledger.Give(e.bytes)
	}
}

// shrink empties a shard, unless the memo is down to keep bytes.
func (m *memo) shrink(keep int64) bool {
	if m.bytes.Load() <= keep {
		return false
	}
	s := &m.shards[m.turn.Add(1)%uint32(len(m.shards))]
	s.Lock()
	defer s.Unlock()
	for hash := range s.entries {
		m.remove(s, hash)
	}
	s.entries = nil
	return true
}

func (w *worker) rememberValue(g *piece, value game.Game) {
	w.memo.update(g, w.newlyBuilt(), func(k *knowledge) {
		*k = knowledge{targets: [4]game.Game{value}, solved: true}
	})
}

func (w *worker) rememberAnswer(p player, g *piece, target game.Game, won bool) {
	w.memo.update(g, w.newlyBuilt(), func(k *knowledge) {
		copy(k.targets[1:], k.targets[:])
		copy(k.answers[1:], k.answers[:])
		k.targets[0], k.answers[0], k.count = target, answered{p, won}, min(k.count+1, uint8(len(k.answers)))
	})
}

// infer answers whether p, moving first, wins against target, if that follows from k.
func (w *worker) infer(k *knowledge, p player, target game.Game) (won, known bool) {
	if k.solved {
		return w.beats(p, k.targets[0], target), true
	}
	for i, a := range k.answers[:k.count] {
		switch earlier := k.targets[i]; {
		case a.mover == p && a.won && w.asGood(p, earlier, target):
			return true, true
		case a.mover == p && !a.won && w.asGood(p, target, earlier):
			return false, true
		case a.mover != p && !a.won && w.beats(p, earlier, target):
			return true, true
		}
	}
	return false, false
}
