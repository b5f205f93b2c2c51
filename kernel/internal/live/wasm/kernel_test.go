package wasm

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/session"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/notebooks"
)

func TestTheModuleIsSmall(t *testing.T) {
	if size := len(load(t).Module); size > 10<<20 {
		t.Errorf("it takes %.2f MiB, and may take 10", float64(size)/(1<<20))
	}
}

func TestTheBrowsersKernelHasNoSocketsAndNoGomacro(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./kernel")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages := string(must(list.Output()))
	if !strings.Contains(packages, "hackenbush/kernel/internal/session\n") {
		t.Errorf("the session is not among:\n%s", packages)
	}
	if found := regexp.MustCompile(`(?m)^.*(zmq|gomacro|gophernotes|net/http).*$`).FindAllString(packages, -1); found != nil {
		t.Errorf("it depends on %q", found)
	}
}

// randomID matches what crypto/rand.Text makes.
var randomID = regexp.MustCompile(`[A-Z2-7]{26}`)

// shown returns all that a cell showed, less what depends on chance or on time.
func shown(a jupytertest.Answer) string {
	text := a.Printed("stdout") + a.Printed("stderr")
	for _, m := range a.Published {
		if m.Type != "stream" && !strings.Contains(m.JSON, `"display_id":"progress-`) {
			text += fmt.Sprintln(m.Type, m.Content)
		}
	}
	return randomID.ReplaceAllString(text, "ID")
}

func TestEveryLessonGivesTheNativeOutputs(t *testing.T) {
	p := openPage(t)
	t.Chdir(t.TempDir())
	for _, name := range must(fs.Glob(notebooks.FS(), "*.ipynb")) {
		native := must(session.New())
		here, there := jupytertest.Connect(t, native), p.boot(t, nil)
		for i, cell := range must(ipynb.Read(must(notebooks.FS().Open(name)))).Cells {
			if cell.Type != ipynb.Code || cell.Tagged("skip-execution") || strings.Contains(cell.Source, "%time") {
				continue
			}
			request := content{"code": cell.Source, "allow_stdin": false, "stop_on_error": false}
			id := there.Shell.Send("execute_request", request)
			if want, got := shown(here.Ask("execute_request", request)), shown(there.Await(id)); got != want {
				same := 0
				for same < min(len(got), len(want)) && got[same] == want[same] {
					same++
				}
				from := max(same-60, 0)
				t.Errorf("%s, cell %d:\n%s\nnative  %.200q\nbrowser %.200q", name, i+1, cell.Source, want[from:], got[from:])
			}
		}
		native.Close()
	}
}

func expect(t *testing.T, c *jupytertest.FrontEnd, code, pattern string) {
	t.Helper()
	if got := c.Run(code).Result(); !regexp.MustCompile(`(?s)^(?:` + pattern + `)$`).MatchString(got) {
		t.Errorf("%s\ngave %.300q, want %q", code, got, pattern)
	}
}

func TestAccidentsKeepTheVariables(t *testing.T) {
	c := openPage(t).boot(t, content{"memory": 128 << 20})
	expect(t, c, `import ("fmt"; "regexp"; "strings"; "time"); kept := 7`, "")
	for _, code := range []string{
		`for {}`,
		`for { func() { defer func() { recover() }(); for {} }() }`,
		`select {}`,
		`for range 3 { go func() { for {} }() }; time.Sleep(time.Hour)`,
		`func fib(n int) int { if n < 2 { return n }; return fib(n-1) + fib(n-2) }; fib(99)`,
		`for { strings.Repeat("x", 1<<20) }`,
		`Value(Grid(7, 7))`,
		`SetThreads(4); Value(Grid(7, 7))`,
		`Value(Domineering(Board(8, 8)))`,
		`SetRowSeconds(9999); Tabulate(7, 7, func(n int) Position { return Grid(n, n) })`,
		`Value(Fig(strings.Repeat("lrg", 3000)))`,
	} {
		// The text comes from a timer, which shows that those run beside a busy cell too.
		id := c.Start(`println("busy");` + code)
		c.UntilPrinted(id, "busy")
		c.Interrupt()
		if got := c.Await(id).Result(); !strings.HasPrefix(got, "interrupt: ") {
			t.Errorf("%s gave %.200q", code, got)
		}
	}
	for _, step := range [][2]string{
		{`func f(n int) int { return f(n+1) + 1 }; f(0)`, "error: (stack overflow|out of memory).*"},
		{`type S int; func (s S) String() string { return fmt.Sprint(s) }; S(1)`, "error: stack overflow.*"},
		{`func sum(n int) int { if n == 0 { return 0 }; return n + sum(n-1) }; sum(50000)`, "1250025000"},
		{`deep := strings.Repeat("{1|", 9000) + "*" + strings.Repeat("}", 9000); len(Value("-" + deep + " + *").String()) > 9000`, "true"},
		{`Value(strings.Repeat("(", 20000))`, "error: .*nested more than.*"},
		{`var a any = 1; for range 50000 { a = []any{a} }; len(fmt.Sprint(a)) > 0`, "true"},
		{`regexp.MustCompile(strings.Repeat("(", 900) + "x" + strings.Repeat(")", 900)).MatchString("x")`, "true"},
		{`var all [][]int; for { all = append(all, make([]int, 1<<16)) }`, "error: out of memory.*"},
		{`all = nil; var list []int; for { list = append(list, make([]int, 1000)...) }`, "error: out of memory.*"},
		{`list = nil; table := map[int][64]int{}; for i := 0; ; i++ { table[i] = [64]int{} }`, "error: out of memory.*"},
		{`table = nil; make([]int, 1<<40)`, "error: out of memory.*"},
		{`var p *int; *p`, "panic: .*nil pointer.*"},
		{"$ls", "error: a browser has no shell.*"},
		{`import "net/http"`, `compile error: package "net/http" is left out of the browser's kernel.*`},
		{`kept`, "7"},
	} {
		expect(t, c, step[0], step[1])
	}
}

func TestProgressTimeoutsCompletionAndInput(t *testing.T) {
	c := openPage(t).boot(t, nil)
	id := c.Start("Value(Grid(7, 7))")
	c.Until(id, func(m jupytertest.Message) bool { return strings.Contains(m.JSON, "positions") })
	c.Interrupt()
	c.Await(id)

	// The context that the engine polls here is not the cell's.
	expect(t, c, `import ("context"; "time"; "hackenbush/engine/position"; "hackenbush/engine/hackenbush")
ctx, cancel := context.WithTimeout(context.Background(), 100*time.Millisecond)
_, err := position.NewSolver(hackenbush.Options{}).Value(ctx, Grid(7, 7).Library())
cancel()
err != nil && ctx.Err() == context.DeadlineExceeded`, "true")

	if reply := c.Ask("complete_request", content{"code": "Stal"}).Reply; !strings.Contains(reply.JSON, `"Stalk"`) {
		t.Errorf("completion gave %s", reply.JSON)
	}
	id = c.Start(`import "fmt"; var n int; fmt.Scan(&n); n + 1`)
	c.Stdin.Receive()
	c.Stdin.Send("input_reply", content{"value": "41"})
	if got := c.Await(id).Result(); got != "42" {
		t.Errorf("input gave %q", got)
	}
}

func TestFilesGoInAndOut(t *testing.T) {
	p := openPage(t)
	c := p.boot(t, nil)
	expect(t, c, `import ("os"; "path/filepath"); Save(Nim(3), "heap.json"); os.WriteFile("/tmp/scratch", nil, 0o666)`, "")
	saved := take[struct {
		Name  string
		Bytes []byte
	}](p, "saved")
	if len(saved) != 1 || saved[0].Name != "heap.json" {
		t.Fatalf("it saved %q", saved)
	}
	chromium.Eval[bool](p.Tab, fmt.Sprintf(`post({type: "file", name: "in/ω.json", bytes: new TextEncoder().encode(%q)})`, saved[0].Bytes))
	for _, step := range [][2]string{
		{`Value(Sum(Load("heap.json").(Position), Load("in/ω.json").(Position), Nim(1)))`, `\*`},
		{`Load("lost.json")`, `error: .*lost\.json.*`},
		{`Save(Nim(1), "nowhere/a.json")`, `error: .*folder nowhere does not exist`},
		{`os.MkdirAll("a/b", 0o777); os.Rename("in", "a/b/c"); filepath.Glob("*/*/*/*")`, `\[a/b/c/ω.json\]`},
		{`f, _ := os.Create("x"); f.WriteString("abcdef"); f.Truncate(2); f.WriteAt([]byte("!"), 3); f.Close(); os.ReadFile("x")`, `\[97 98 0 33\]`},
		{`f, _ = os.OpenFile("x", os.O_APPEND|os.O_WRONLY, 0); f.WriteString("a"); f.Close(); os.ReadFile("x")`, `\[97 98 0 33 97\]`},
		{`os.Truncate("x", 1<<30)`, `.*No space left on device`},
		{`os.RemoveAll("a"); os.Remove("x"); filepath.Glob("*")`, `\[heap.json\]`},
	} {
		expect(t, c, step[0], step[1])
	}
}

func TestABrokenModuleIsReported(t *testing.T) {
	p := openPage(t)
	p.boot(t, content{"module": "not gzip"})
	if dead := take[struct{ Reason string }](p, "dead"); dead[0].Reason == "" {
		t.Error("it gives no reason")
	}
}
