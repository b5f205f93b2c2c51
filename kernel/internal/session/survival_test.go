package session_test

import (
	"strings"
	"testing"
)

// startLesson starts a kernel that has work to lose, and returns a check that it has lost none.
func startLesson(t *testing.T) (k *kernel, expectIntact func()) {
	k = startKernel(t)
	k.expect(`import ("bytes"; "fmt"; "log"; "os"; "sort"; "strings"; "sync"; "time")
work := []int{1, 2}
f := Stalk(Black, Red, Red)
func double(n int) int { return 2 * n }`, "")
	return k, func() {
		t.Helper()
		a := k.expect(`fmt.Print("alive"); fmt.Sprint(work, double(2), Value(f))`, `\[1 2\] 4 1/4`)
		if got := a.Printed("stdout"); got != "alive" {
			t.Errorf("the next cell printed %.100q", got)
		}
	}
}

func TestTheKernelSurvivesAnInterrupt(t *testing.T) {
	k, expectIntact := startLesson(t)
	for _, code := range []string{
		`for {}`,
		`for { func() { defer func() { recover() }(); for {} }() }`,
		`func() { defer func() { for {} }(); for {} }()`,
		`make(chan int) <- 1`,
		`<-make(chan int)`,
		`select {}`,
		`var wg sync.WaitGroup; wg.Add(1); wg.Wait()`,
		`var mu sync.Mutex; mu.Lock(); mu.Lock()`,
		`time.Sleep(time.Hour)`,
		`for { time.Sleep(time.Millisecond) }`,
		`sort.Slice([]int{2, 1}, func(i, j int) bool { for {} })`,
		`go func() { for { fmt.Print("stray") } }(); select {}`,
		`for { Display(1) }`,
		`for { ClearOutput(); fmt.Print(".") }`,
		`var name string; fmt.Scan(&name); work = nil`,
		`Value(Grid(9, 9))`,
		"type slow int\nfunc (slow) String() string { for {} }\nslow(0)",
		"type page int\nfunc (page) HTML() string { for {} }\npage(0)",
		"type stuck int\nfunc (stuck) HTML() string { time.Sleep(time.Hour); return \"\" }\nstuck(0)",
	} {
		id := k.Start("fmt.Println(\"started\")\n" + code)
		k.UntilPrinted(id, "started")
		k.Interrupt()
		if got := k.Await(id).Result(); !strings.HasPrefix(got, "interrupt") {
			t.Errorf("%s\ngave %q", code, got)
		}
		expectIntact()
	}
}

func TestTheKernelSurvivesACellThatWouldEndAProgram(t *testing.T) {
	const tooDeep, tooLarge = ".*(recursion|deep|stack).*", ".*(memory|too large|out of range).*"
	k, expectIntact := startLesson(t)
	for _, c := range []struct{ code, want string }{
		{"func down(n int) int { return down(n+1) + 1 }\ndown(0)", tooDeep},
		{"var loop func()\nloop = func() { loop() }\nloop()", tooDeep},
		{"type echo int\nfunc (e echo) String() string { return fmt.Sprint(e) }\nfmt.Println(echo(0))", tooDeep},
		{"type page int\nfunc (p page) HTML() string { return p.HTML() }\npage(0)", tooDeep},
		{`go func() { panic("lost") }(); time.Sleep(time.Hour)`, "panic.*lost.*"},
		{`time.AfterFunc(0, func() { panic("lost") }); time.Sleep(time.Hour)`, "panic.*lost.*"},
		{`os.Exit(3)`, "exit.*3.*"},
		{`os.Exit(0); panic("not reached")`, ""},
		{`go os.Exit(3); time.Sleep(time.Hour)`, "exit.*3.*"},
		{`log.Fatal("the end")`, "exit.*1.*"},
		{`log.New(os.Stderr, "", 0).Fatalf("the end")`, "exit.*1.*"},
		{`m := map[int]int{}; var all sync.WaitGroup; for range 4 { all.Go(func() { for i := range 9999 { m[i]++ } }) }; all.Wait(); len(m)`, "9999"},
		{`var mu sync.Mutex; mu.Unlock()`, ".*unlocked.*"},
		{`make([]int, 1<<40)`, tooLarge},
		{`n := 1 << 62; make([]byte, n)`, tooLarge},
		{`make(chan int, 1<<40)`, tooLarge},
		{`strings.Repeat("x", 1<<40)`, tooLarge},
		{`new(bytes.Buffer).Grow(1 << 40)`, tooLarge},
	} {
		k.expect(c.code, c.want)
		expectIntact()
	}
}

func TestEndlessPrintingIsGatheredCappedAndInterrupted(t *testing.T) {
	k, expectIntact := startLesson(t)
	id := k.Start(`for n := 0; ; n++ { fmt.Println("this is line", n, "of an endless loop, and it has more than eighty characters") }`)
	before := k.UntilPrinted(id, "which is the limit")
	k.Interrupt()
	after := k.Await(id)
	printed := before.Printed("stdout") + after.Printed("stdout")
	if lines := strings.Count(printed, "\n"); len(printed) > 2<<20+2<<10 || len(before.Published) > lines/10 {
		t.Errorf("%d bytes in %d lines came in %d messages", len(printed), lines, len(before.Published))
	}
	if !strings.HasPrefix(after.Result(), "interrupt") {
		t.Errorf("the cell gave %q", after.Result())
	}
	expectIntact()
}

func TestAGoroutineThatPanicsAfterItsCellIsReported(t *testing.T) {
	k, expectIntact := startLesson(t)
	id := k.Start(`go func() { for _, err := os.Stat("go"); err != nil; _, err = os.Stat("go") { time.Sleep(time.Millisecond) }; panic("late") }()`)
	k.Await(id)
	k.touch("go")
	k.UntilPrinted(id, "late")
	expectIntact()
}

func TestWorkOutlivesItsFrontEnd(t *testing.T) {
	k, expectIntact := startLesson(t)
	k.Disconnect()
	k.Client = k.Connect(t)
	expectIntact()
}
