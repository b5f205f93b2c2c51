package session

import (
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	restDelay = 200 * time.Millisecond
	// A collection is worth its time once this much has been allocated since the last.
	worthReturning = 4 << 20
)

var allocatedAtReturn atomic.Uint64

// returnMemory gives what start-up and cells no longer use back to the system.
// Left alone, Go keeps a heavy cell's garbage for minutes, and a class shares one server.
func returnMemory() {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	if allocated := sample[0].Value.Uint64(); allocated-allocatedAtReturn.Load() >= worthReturning {
		allocatedAtReturn.Store(allocated)
		debug.FreeOSMemory()
	}
}
