// Package effort meters a computation: the memory that it may keep, the cores
// that it may use, and when it must stop or report.
package effort

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
)

// A Ledger shares a memory budget among tables. It is safe for concurrent use.
type Ledger struct {
	limit      int64
	used       atomic.Int64
	asked      atomic.Int64
	collecting atomic.Bool
}

// NewLedger returns a ledger with limit bytes to give.
func NewLedger(limit int64) *Ledger { return &Ledger{limit: limit} }

// Limit returns the whole budget.
func (l *Ledger) Limit() int64 { return l.limit }

// Used returns the bytes that are reserved.
func (l *Ledger) Used() int64 { return l.used.Load() }

// Take reserves bytes, and reports whether there was room.
func (l *Ledger) Take(bytes int64) bool {
	const betweenLooks = 128 << 10
	if asked := l.asked.Add(bytes); asked/betweenLooks != (asked-bytes)/betweenLooks {
		l.collectIfDue()
	}
	if l.used.Add(bytes) > l.limit {
		l.used.Add(-bytes)
		return false
	}
	return true
}

// Give returns bytes that were taken.
func (l *Ledger) Give(bytes int64) { l.used.Add(-bytes) }

// collectIfDue keeps garbage from piling up on top of full tables. Left to
// itself, the collector would wait until the heap had doubled.
func (l *Ledger) collectIfDue() {
	const leastGarbage = 8 << 20
	used := l.Used()
	if used < l.limit/2 || !l.collecting.CompareAndSwap(false, true) {
		return
	}
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	if recent := int64(heap[0].Value.Uint64() - heap[1].Value.Uint64()); recent < max(l.limit-used+l.limit/6, leastGarbage) {
		l.collecting.Store(false)
		return
	}
	go func() {
		runtime.GC()
		l.collecting.Store(false)
	}()
}
