// Package effort meters a computation: the memory that it may keep, the cores
// that it may use, and when it must stop or report.
package effort

import (
	"runtime"
	"sync/atomic"
)

// A Ledger shares a memory budget among tables. It is safe for concurrent use.
type Ledger struct {
	limit   int64
	used    atomic.Int64
	garbage atomic.Int64
}

// NewLedger returns a ledger with limit bytes to give.
func NewLedger(limit int64) *Ledger { return &Ledger{limit: limit} }

// Limit returns the whole budget.
func (l *Ledger) Limit() int64 { return l.limit }

// Used returns the bytes that are reserved.
func (l *Ledger) Used() int64 { return l.used.Load() }

// Take reserves bytes, and reports whether there was room.
func (l *Ledger) Take(bytes int64) bool {
	if l.used.Add(bytes) > l.limit {
		l.used.Add(-bytes)
		return false
	}
	return true
}

// Give returns bytes that were taken, and are now garbage.
func (l *Ledger) Give(bytes int64) {
	l.used.Add(-bytes)
	// Left to itself, the collector would wait until the heap had doubled.
	const least = 4 << 20
	if garbage := l.garbage.Add(bytes); garbage > max(l.limit/16, least) && l.garbage.CompareAndSwap(garbage, 0) {
		go runtime.GC()
	}
}
