package cells

import (
	"context"
	"os"
	"regexp"
	"runtime"
	"runtime/metrics"
	"strconv"
	"time"

	"hackenbush/kernel/internal/cells/machine"
	"hackenbush/kernel/internal/cells/platform"
)

const (
	// grace is how long a stopped cell has to end by itself: a solver reports its bounds in that time.
	// One that is stuck in compiled code is then left behind, and ends when that code returns.
	grace = time.Second
	// memoryPeriod is how often the heap of a running cell is measured.
	memoryPeriod = 50 * time.Millisecond
)

// await returns how a cell ended.
func (s *Session) await(ctx context.Context, run *machine.Run) *machine.Failure {
	ticker := time.NewTicker(memoryPeriod)
	defer ticker.Stop()
	floor := uint64(0) // a cell is not blamed for what was in use soon after it began
	for stopped := false; !stopped; {
		select {
		case <-run.Ended():
			failure := run.Finish()
			if failure != nil && failure.Err == nil && ctx.Err() != nil {
				failure.Err = interruption{context.Cause(ctx)} // compiled code saw the context end first
			}
			return failure
		case <-ctx.Done():
			run.Interrupt(interruption{context.Cause(ctx)})
			stopped = true
		case <-run.Stopping():
			stopped = true
		case <-ticker.C:
			if floor == 0 {
				floor = max(heapSize()+s.config.MaxMemory/16, s.config.MaxMemory)
			} else if heapSize() > floor {
				if runtime.GC(); heapSize() > floor-s.config.MaxMemory/8 {
					run.Abort(&machine.MemoryError{Limit: float64(s.config.MaxMemory)})
				}
			}
		}
	}
	select {
	case <-run.Ended():
	case <-time.After(grace):
	}
	return run.Finish()
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64() + sample[1].Value.Uint64()
}

// defaultMaxMemory is half of the machine's memory, or of its container's, where Linux tells; and otherwise 4 GiB.
func defaultMaxMemory() uint64 {
	if platform.Browser {
		return platform.Memory
	}
	total := uint64(0)
	for _, source := range []struct {
		path, pattern string
		unit          uint64
	}{
		{"/proc/meminfo", `MemTotal:\s*(\d+)`, 1024},
		{"/sys/fs/cgroup/memory.max", `^(\d+)`, 1},
		{"/sys/fs/cgroup/memory/memory.limit_in_bytes", `^(\d+)`, 1},
	} {
		text, _ := os.ReadFile(source.path) // a missing file sets no limit
		if found := regexp.MustCompile(source.pattern).FindSubmatch(text); found != nil {
			if n, err := strconv.ParseUint(string(found[1]), 10, 64); err == nil && (total == 0 || n*source.unit < total) {
				total = n * source.unit
			}
		}
	}
	if total == 0 {
		return 4 << 30
	}
	return total / 2
}
