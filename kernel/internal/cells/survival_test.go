package cells_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells"
)

func expectKind(t *testing.T, err error, kind, part string) {
	t.Helper()
	fault, ok := errors.AsType[*cells.Error](err)
	if !ok || fault.Kind != kind || !strings.Contains(fault.Message, part) {
		t.Fatalf("error is %v, want %s with %q", err, kind, part)
	}
}

func (n *notebook) expect(t *testing.T, code, want string) {
	t.Helper()
	if got := n.mustRun(t, code).Text; got != want {
		t.Errorf("%s is %s, want %s", code, got, want)
	}
}

// interrupting cancels a cell a little after it first prints.
type interrupting struct{ cancel func() }

func (i *interrupting) Write(p []byte) (int, error) {
	time.AfterFunc(10*time.Millisecond, i.cancel)
	return len(p), nil
}

func TestInterrupt(t *testing.T) {
	for name, code := range map[string]string{
		"loop":            `for {}`,
		"goto":            `again: goto again`,
		"recover":         `for { func() { defer func() { recover() }(); for {} }() }`,
		"deferred loop":   `defer func() { for {} }(); for {}`,
		"deferred calls":  `var f func(int); f = func(n int) { if n > 0 { defer f(n-1); defer f(n-1) } }; f(99)`,
		"recursion":       `var f func(int) int; f = func(n int) int { if n < 2 { return 1 }; return f(n-1) + f(n-2) }; f(99)`,
		"send":            `make(chan int) <- 1`,
		"receive":         `<-(chan int)(nil)`,
		"select":          `select {}`,
		"wait group":      `var wg sync.WaitGroup; wg.Add(1); wg.Wait()`,
		"mutex":           `mu.Lock(); defer mu.Unlock(); mu.Lock()`,
		"unlock in defer": `mu.Lock(); defer func() { mu.Unlock() }(); for {}`,
		"sleep":           `time.Sleep(time.Hour)`,
		"callback":        `sort.Slice([]int{1, 2}, func(i, j int) bool { for {} })`,
		"method in fmt":   `for { _ = fmt.Sprint(Slow{}) }`,
		"result":          `Slow{}`,
		"iterator":        `next, _ := iter.Pull(func(func(int) bool) { for {} }); next()`,
		"condition":       `c := sync.NewCond(new(sync.Mutex)); c.L.Lock(); c.Wait()`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithCancel(t.Context())
			session, err := cells.New(cells.Config{Stdout: &interrupting{cancel}})
			if err != nil {
				t.Fatal(err)
			}
			n := &notebook{Session: session}
			n.mustRun(t, `import ("fmt"; "iter"; "sort"; "sync"; "time")
				type Slow struct{}
				func (Slow) String() string { for {} }
				var mu sync.Mutex
				kept := 7`)
			_, err = session.Run(ctx, "stuck", "fmt.Println()\n"+code)
			if expectKind(t, err, cells.KindInterrupt, "interrupted"); !errors.Is(err, context.Canceled) {
				t.Errorf("%v does not wrap the context's error", err)
			}
			n.expect(t, "mu.Lock(); kept", "7")
		})
	}
}

func TestInterruptEndsOnlyItsOwnGoroutines(t *testing.T) {
	n := newNotebook(t, cells.Config{})
	n.mustRun(t, `ask, ended := make(chan int), make(chan bool, 1)
		go func() { for { ask <- 1 } }()`)
	_, err := n.runFor(200*time.Millisecond, `go func() { defer func() { ended <- true }(); for {} }(); select {}`)
	expectKind(t, err, cells.KindInterrupt, "")
	n.expect(t, "<-ended && <-ask == 1", "true")
}

func TestARaceOnAMapIsSurvived(t *testing.T) {
	if testing.Short() {
		t.Skip("races on purpose")
	}
	for _, use := range []string{`fmt.Sprint(b)`, `reflect.DeepEqual(a, b)`, `json.Unmarshal([]byte("{\"2\":2}"), &b)`} {
		n := newNotebook(t, cells.Config{})
		n.mustRun(t, `import ("encoding/json"; "fmt"; "reflect"; "sync/atomic")
			type K int
			a, b := map[K]int{1: 1, 2: 2}, map[K]int{1: 1, 2: 2}
			var done atomic.Bool
			go func() { for !done.Load() { b[1] = 1 } }()
			for range 20000 { _ = `+use+` }
			done.Store(true)`)
		n.expect(t, "b[1] + b[2]", "3")
	}
}

func TestLatePanicIsPrinted(t *testing.T) {
	n := newNotebook(t, cells.Config{})
	n.mustRun(t, `release := make(chan bool); go func() { <-release; panic("late") }()`)
	n.mustRun(t, `close(release)`)
	for printed := ""; !strings.Contains(printed, "In[1]:1:57: panic: late"); printed += n.take() {
		time.Sleep(time.Millisecond)
	}
}

func TestEndlessRecursion(t *testing.T) {
	if testing.Short() {
		t.Skip("fills a large stack")
	}
	for name, code := range map[string]string{
		"direct":    `func f(n int) int { return f(n+1) + 1 }; f(0)`,
		"closure":   `var f func(); f = func() { f() }; f()`,
		"recovered": `func f() { defer func() { recover() }(); f() }; f()`,
		"interface": `type I interface{ M() }; type T struct{}; func (t T) M() { I(t).M() }; T{}.M()`,
		"String":    `type T int; func (t T) String() string { return fmt.Sprintf("%v", t) }; T(1)`,
		"callback":  `func f() { sort.Search(1, func(int) bool { f(); return true }) }; f()`,
		"mixed":     `func f(n int) { if n%9000 == 0 { sort.Search(1, func(int) bool { f(n+1); return true }) }; f(n+1) }; f(1)`,
		"goroutine": `func f() { f() }; go f(); select {}`,
		"iterator":  `func seq(yield func(int) bool) { for v := range seq { yield(v) } }; for range seq {}`,
		"large":     `func f(a [1000]int) int { return f(a) + a[1] }; f([1000]int{})`,
	} {
		t.Run(name, func(t *testing.T) {
			n := newNotebook(t, cells.Config{})
			n.mustRun(t, `import ("fmt"; "sort"); kept := 7`)
			_, err := n.run(code)
			expectKind(t, err, cells.KindError, "stack overflow")
			if fault, _ := errors.AsType[*cells.Error](err); fault.Line != 1 || len(fault.Traceback) > 40 {
				t.Errorf("traceback:\n%s", strings.Join(fault.Traceback, "\n"))
			}
			n.expect(t, "kept", "7")
		})
	}
	t.Run("deep but finite", func(t *testing.T) {
		newNotebook(t, cells.Config{}).expect(t, `func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }; f(1_000_000)`, "1000000")
	})
}

func TestEndlessGrowth(t *testing.T) {
	if testing.Short() {
		t.Skip("fills much memory")
	}
	for name, code := range map[string]string{
		"append":     `func() { var s []int; for { s = append(s, s...); s = append(s, 1) } }()`,
		"string":     `func() { for s := "a"; ; s += s {} }()`,
		"list":       `type L struct{ next *L; room [100]int }; func() { for l := new(L); ; l = (&L{next: l}) {} }()`,
		"goroutines": `for { go func() { select {} }() }`,
	} {
		t.Run(name, func(t *testing.T) {
			n := newNotebook(t, cells.Config{MaxMemory: 256 << 20})
			_, err := n.run(code)
			expectKind(t, err, cells.KindError, "out of memory")
			n.expect(t, "len(make([]int, 1000))", "1000")
		})
	}
}
