package session

import (
	"runtime/debug"
	"runtime/metrics"
	"time"

	"hackenbush/kernel/internal/cells/platform"
)

const (
	restDelay = 200 * time.Millisecond
	// A collection is worth its time once this much has been allocated since the last.
	worthReturning = 4 << 20
)

// rest does what is best done while nobody waits.
func (s *Session) rest() {
	// The vocabulary is loaded on first use, which need not be a cell's.
	s.warming.Do(func() { _ = s.notebook.Go().Check("", "Black") })
	if !platform.Browser { // whose memory never shrinks
		s.returnMemory()
	}
}

// returnMemory gives what start-up and cells no longer use back to the system.
// Left alone, Go keeps a heavy cell's garbage for minutes, and a class shares one server.
func (s *Session) returnMemory() {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	if allocated := sample[0].Value.Uint64(); allocated-s.allocatedAtReturn.Load() >= worthReturning {
		s.allocatedAtReturn.Store(allocated)
		debug.FreeOSMemory()
	}
}
