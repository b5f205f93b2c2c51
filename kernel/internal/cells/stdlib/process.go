package stdlib

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand"
	randv2 "math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells/mem"
)

// Exit is the cause of a cell that called os.Exit.
type Exit struct{ Code int }

func (e Exit) Error() string { return fmt.Sprintf("exit status %d", e.Code) }

func exit(t thread, code int) { t.Abort(Exit{code}) }

const (
	seesInterpreter = "it would describe the interpreter, and not the cell"
	needsTestBinary = "it needs a program built by go test"
)

// refused gives the reason why a function fails the cell.
var refused = map[string]string{
	"runtime.Caller": seesInterpreter, "runtime.Callers": seesInterpreter, "runtime.Stack": seesInterpreter,
	"runtime.FuncForPC": seesInterpreter, "runtime.Breakpoint": seesInterpreter, "runtime/debug.Stack": seesInterpreter,
	"runtime/debug.PrintStack": seesInterpreter, "testing.AllocsPerRun": seesInterpreter,
	"testing.Init": needsTestBinary, "testing.Main": needsTestBinary, "testing.MainStart": needsTestBinary,
	"testing.RunTests": needsTestBinary, "testing.RunExamples": needsTestBinary, "testing.RunBenchmarks": needsTestBinary,
	"testing.B.Run": needsTestBinary, "testing.B.RunParallel": needsTestBinary, "testing.T.Run": needsTestBinary,
}

// process stands in for what could end the whole process.
var process = substitutes{
	"os.Exit":              exit,
	"runtime.Goexit":       func(t thread) { t.Goexit() },
	"runtime.NumGoroutine": thread.Goroutines,
	// Go does not promise to run a finalizer, and cells never do.
	"runtime.SetFinalizer":        func(_, _ any) {},
	"runtime/debug.SetMaxStack":   func(int) int { return 1_000_000_000 },
	"runtime/debug.SetMaxThreads": func(int) int { return 10_000 },

	"time.AfterFunc": func(t thread, d time.Duration, f func()) *time.Timer { return time.AfterFunc(d, t.Guarded(f)) },
	"context.AfterFunc": func(t thread, ctx context.Context, f func()) func() bool {
		return context.AfterFunc(ctx, t.Guarded(f))
	},
	"testing.Benchmark": func(t thread, f func(*testing.B)) testing.BenchmarkResult {
		return testing.Benchmark(func(b *testing.B) { t.Guarded(func() { f(b) })() })
	},
	"sync.WaitGroup.Go": func(t thread, group *sync.WaitGroup, f func()) {
		group.Add(1)
		t.Go(func() {
			// A panic must stop the cell before Wait lets it go on.
			defer group.Done()
			t.Guarded(f)()
		})
	},

	"strings.Repeat": func(t thread, s string, count int) string {
		t.Reserve(count, uintptr(len(s)))
		return strings.Repeat(s, count)
	},
	"bytes.Repeat": func(t thread, b []byte, count int) []byte {
		t.Reserve(count, uintptr(len(b)))
		return bytes.Repeat(b, count)
	},
	"strings.Builder.Grow": func(t thread, b *strings.Builder, n int) {
		t.Reserve(n, 1)
		b.Grow(n)
	},
	"bytes.Buffer.Grow": func(t thread, b *bytes.Buffer, n int) {
		t.Reserve(n, 1)
		b.Grow(n)
	},
	"math/rand.Perm": func(t thread, n int) []int {
		t.Reserve(n, mem.Word)
		return rand.Perm(n)
	},
	"math/rand/v2.Perm": func(t thread, n int) []int {
		t.Reserve(n, mem.Word)
		return randv2.Perm(n)
	},
}

// waiting stands in for the waits that an interrupt must end, and for misuses of locks, which Go treats as fatal.
var waiting = substitutes{
	"time.Sleep": func(t thread, d time.Duration) {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
			runtime.Gosched()
		case <-t.Stopping():
			t.Poll()
		}
	},
	"sync.WaitGroup.Wait": func(t thread, group *sync.WaitGroup) { wait(t, group.Wait, func() {}) },
	"sync.Mutex.Lock":     func(t thread, m *sync.Mutex) { lock(t, m.TryLock, m) },
	"sync.RWMutex.Lock":   func(t thread, m *sync.RWMutex) { lock(t, m.TryLock, m) },
	"sync.RWMutex.RLock":  func(t thread, m *sync.RWMutex) { lock(t, m.TryRLock, m.RLocker()) },
	"sync.Mutex.Unlock": func(t thread, m *sync.Mutex) {
		insistLocked(t, m.TryLock, m, "unlock of unlocked mutex")
		m.Unlock()
	},
	"sync.RWMutex.Unlock": func(t thread, m *sync.RWMutex) {
		insistLocked(t, m.TryRLock, m.RLocker(), "Unlock of unlocked RWMutex")
		m.Unlock()
	},
	"sync.RWMutex.RUnlock": func(t thread, m *sync.RWMutex) {
		insistLocked(t, m.TryLock, m, "RUnlock of unlocked RWMutex")
		m.RUnlock()
	},
	"sync.Cond.Wait": func(t thread, c *sync.Cond) {
		if m, ok := c.L.(*sync.Mutex); ok {
			insistLocked(t, m.TryLock, m, "unlock of unlocked mutex")
		}
		c.Wait()
	},
}

func lock(t thread, try func() bool, l sync.Locker) {
	if !try() {
		wait(t, l.Lock, l.Unlock)
	}
}

// insistLocked ends the cell if the lock can be taken.
func insistLocked(t thread, try func() bool, l sync.Locker, misuse string) {
	if try() {
		l.Unlock()
		t.Abort(errors.New("fatal error: sync: " + misuse))
	}
}

// wait leaves the blocking to another goroutine, which undoes it if the cell has been stopped by then.
func wait(t thread, block, undo func()) {
	finished, stopping := make(chan any), t.Stopping()
	go func() {
		defer func() {
			select {
			case finished <- recover():
			case <-stopping:
				undo()
			}
		}()
		block()
	}()
	select {
	case cause := <-finished:
		if cause != nil {
			panic(cause)
		}
	case <-stopping:
		t.Poll()
	}
}
