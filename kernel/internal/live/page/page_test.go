package page_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"hackenbush/kernel/internal/command"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/kernel/internal/testing/lessons"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

func hackenbush(t testing.TB, args ...string) {
	t.Helper()
	var said strings.Builder
	if command.Execute(t.Context(), args, nil, &said, &said) != 0 {
		t.Fatalf("hackenbush %q: %s", args, &said)
	}
}

// livePage returns the path of a notebook's live page, in a folder that holds nothing else.
func livePage(t testing.TB, notebook string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lesson.html")
	hackenbush(t, append([]string{"run", notebook, "--live", "-o", path}, flags...)...)
	return path
}

func firstLesson(t testing.TB) string {
	return filepath.Join(testenv.Root(t), "notebooks", notebooks.First)
}

// A reader uses a live page on a phone.
type reader struct {
	*chromium.Tab
	t testing.TB
}

func newReader(t testing.TB) reader {
	r := reader{chromium.Open(t), t}
	r.Resize(360, 740)
	t.Cleanup(func() {
		if exceptions := r.Exceptions(); exceptions != nil {
			t.Errorf("scripts failed: %q", exceptions)
		}
	})
	return r
}

func (r reader) open(address string) {
	r.t.Helper()
	r.Visit(address)
	r.waitFor("body.live")
}

func (r reader) reload() {
	r.t.Helper()
	r.Reload()
	r.waitFor("body.live")
}

func (r reader) waitFor(selector string) {
	r.t.Helper()
	r.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
}

// waitForRuns is needed because an output shows before its run ends, while the button may still be Stop.
func (r reader) waitForRuns() {
	r.t.Helper()
	r.waitFor("main:not(:has(.running))")
}

func (r reader) waitToRead(selector, text string) {
	r.t.Helper()
	r.Wait(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

func (r reader) value(selector string) string {
	r.t.Helper()
	return chromium.Eval[string](r.Tab, fmt.Sprintf("document.querySelector(%q).value", selector))
}

// cell returns the selector of the first cell whose code starts so.
func (r reader) cell(start string) string {
	r.t.Helper()
	id := chromium.Eval[string](r.Tab, fmt.Sprintf(`[...document.querySelectorAll("textarea")].find(e => e.value.startsWith(%q)).closest("section").dataset.cell`, start))
	return fmt.Sprintf("[data-cell=%q]", id)
}

func (r reader) run(cell, code string) {
	r.t.Helper()
	r.waitForRuns()
	r.Fill(cell+" textarea", code)
	r.Click(cell + " .run")
}

func exercise(number int) string { return fmt.Sprintf(".exercise:has(#answer-%d-1)", number) }

// answer types an answer, presses Enter, and checks the verdict.
func (r reader) answer(number int, text, want string) {
	r.t.Helper()
	r.Fill(exercise(number)+" input", text)
	r.Type("\r")
	r.expectVerdict(number, want)
}

func (r reader) expectVerdict(number int, want string) {
	r.t.Helper()
	r.waitFor(exercise(number) + " .verdict .output")
	r.waitForRuns()
	if r.Count(fmt.Sprintf("%s[data-result=%q]", exercise(number), want)) != 1 {
		r.t.Errorf("want the verdict %s on %q:\n%s", want, r.value(exercise(number)+" input"), r.Text(exercise(number)))
	}
}

func TestTheFirstLessonOnAPhone(t *testing.T) {
	r := newReader(t)
	r.open(livePage(t, firstLesson(t)))
	r.Phone()
	if r.Pictures(".output") < 10 || strings.Contains(r.Text("main"), messages.English.Say(messages.Blank)) {
		t.Error("the saved outputs are not shown as on a plain page")
	}

	answers := [][2]string{{"1", "1, 2"}, {"1/2", "3/4"}, {"A wins", "B wins"}, {"lrr", "lrr + lrrr"}}
	for i, pair := range answers {
		r.answer(i+1, pair[0], "wrong")
		r.answer(i+1, pair[1], "correct")
	}
	r.Fill(exercise(2)+" input", "3")
	r.Click(exercise(2) + ` .key[aria-label="fraction slash"]`)
	r.Type("8")
	r.Click(exercise(2) + " .primary")
	r.expectVerdict(2, "wrong")
	if verdict := r.Text(exercise(2) + " .verdict"); !strings.Contains(verdict, messages.English.Say(messages.GuessLow)) {
		t.Errorf("3/8 gets no hint: %s", verdict)
	}

	spare := r.cell("spare :=")
	picture := fmt.Sprintf("document.querySelector(%q)?.src", spare+" img")
	saved := chromium.Eval[string](r.Tab, picture)
	r.run(spare, `spare := Fig("lrl + g"); spare`)
	r.Wait(fmt.Sprintf("%s?.startsWith('data:') && %[1]s !== %q", picture, saved))

	r.waitForRuns()
	if r.Count(".stale") != 1 || r.Count(r.cell("Value(spare)")+" .stale") != 1 {
		t.Error("the one output that the edit outdates is not dimmed alone")
	}

	for _, endless := range []string{"for {}", "Value(Grid(7, 7))"} {
		r.run(".scratch", endless)
		r.waitToRead(".scratch .status", "Running…")
		r.Click(".scratch .stop")
		r.Wait(`document.querySelector(".scratch .outputs:not(.stale) .error") && !document.querySelector(".stop")`)
	}
	r.run(".scratch", "Value(fig3)")
	r.waitFor(".scratch mfrac")
	r.run(".scratch", `Play(Fig("lr"))`)
	r.waitFor(".scratch .output button") // only its script makes any
	r.Phone()
	r.Screenshot("live")

	r.reload()
	if got := r.value(exercise(2)+" input") + r.value(spare+" textarea") + r.Text(".score"); got != `3/8spare := Fig("lrl + g"); spare`+"Correct: 3 of 4" {
		t.Errorf("after a reload the page has %q", got)
	}
	r.Click(spare + " .reset")
	r.waitFor(spare + " .reset[hidden]")
	r.Wait(fmt.Sprintf("%s === %q && !document.querySelector(%q)", picture, saved, spare+" .stale"))
}

func TestACellSeesWhatTheCellsAboveItLeft(t *testing.T) {
	folder := t.TempDir()
	notebook := filepath.Join(folder, "a.ipynb")
	if err := os.WriteFile(filepath.Join(folder, "data.txt"), []byte("lrr"), 0o600); err != nil {
		t.Fatal(err)
	}
	lessons.Write(t, notebook, "# Title <!-- a private note -->", "[remove-cell]# Another private note", `[remove-cell]import "fmt"; runs := 0; hidden := Load("data.txt")`,
		"runs++", `p := Fig("l")`, `[exercise]CheckValue(p, "?")`, `p := Fig("r")`, `[exercise]CheckValue(p, "?")`, "[reveal]Value(hidden)")
	r := newReader(t)
	r.open(livePage(t, notebook))
	if text := r.Text("main"); strings.Contains(text, "runs := 0") || chromium.Eval[bool](r.Tab, `document.body.textContent.includes("private note")`) {
		t.Errorf("a removed cell shows in\n%s", text)
	}
	r.answer(2, "-1", "correct")
	r.run(".scratch", `fmt.Sprint("ran ", runs)`)
	r.waitToRead(".scratch .outputs", "ran 1")
	r.answer(1, "1", "correct")
	r.answer(2, "1", "wrong")

	reveal := r.cell("Value(hidden)")
	if r.Count(reveal+" .reveal:not([open]) mfrac") != 1 {
		t.Error("the result does not wait for a click")
	}
	r.Click(reveal + " .run")
	r.waitFor(reveal + " .reveal[open] mfrac")

	figure := r.cell(`p := Fig("l")`)
	if r.Fill(figure+" textarea", `p := Fig("ll")`); r.Count(".caution:not([hidden])") != 1 {
		t.Error("an edit changes an exercise's question with no caution")
	}
	r.answer(1, "2", "correct")
	r.Click(figure + " .reset")
	r.answer(1, `"); panic("code`+"\\ \uFEFF", "unreadable")

	r.Fill(r.cell("runs++")+" textarea", "nonsense")
	r.run(".scratch", `Save(p, "mine.json"); fmt.Println(Value(Load("mine.json")), "is back")`)
	r.waitToRead(".scratch .outputs", "-1 is back")
	r.waitToRead(".scratch .status", "A cell above failed")
	if saved := r.Download(".scratch .download"); filepath.Base(saved) != "mine.json" {
		t.Errorf("Save offers %s", saved)
	}

	chromium.Eval[bool](r.Tab, `(dataTransfer => (dataTransfer.items.add(new File(["lll"], "dropped.txt")), dispatchEvent(new DragEvent("drop", {dataTransfer}))))(new DataTransfer())`)
	r.waitToRead(".toast", "dropped.txt")
	r.Click(".toast button")
	r.run(".scratch", `fmt.Sprint("worth ", Value(Load("dropped.txt")))`)
	r.waitToRead(".scratch .outputs", "worth 3")

	r.run(".scratch", `import "math/big"; new(big.Int).Exp(big.NewInt(3), big.NewInt(900_000_000), nil)`)
	r.waitToRead(".scratch .status", "Running…")
	r.Click(".scratch .stop")
	r.Click(".scratch .status.busy button")
	r.waitToRead(".scratch .status", "The variables are lost")
	r.run(".scratch", `fmt.Sprint(Value(Load("dropped.txt")), " and ", Value(p))`)
	r.waitToRead(".scratch .outputs", "3 and -1")

	r.Fill(".scratch textarea", "")
	r.Type("Thermog")
	r.waitFor(".scratch .suggestions button")
	if r.Type("\t"); r.value(".scratch textarea") != "Thermograph" {
		t.Errorf("Tab completes to %q", r.value(".scratch textarea"))
	}

	handIn := lessons.Read(t, r.Download(".work .primary"))
	var sources []string
	for _, c := range handIn.Cells[1:] {
		sources = append(sources, c.Source)
	}
	want := []string{`import "fmt"; runs := 0; hidden := Load("data.txt")`, "nonsense", `p := Fig("l")`, `CheckValue(p, "\"); panic(\"code\\")`, `p := Fig("r")`, `CheckValue(p, "1")`, "Value(hidden)", "Thermograph"}
	if !slices.Equal(sources, want) {
		t.Errorf("the hand-in has\n%q, want\n%q", sources, want)
	}
}

func TestAWorksheetInPortugueseWithNoCode(t *testing.T) {
	notebook := filepath.Join(t.TempDir(), "a.ipynb")
	lessons.Write(t, notebook, `SetLanguage("pt")`, `[exercise]CheckValue("{1|5}", "?")`, "[solution]7000+331", "# Por quê?", "[solution]# Segredo")
	r := newReader(t)
	r.open(livePage(t, notebook, "--worksheet", "--hide-code"))
	r.answer(1, "3", "wrong")
	r.answer(1, "2", "correct")
	r.Fill("textarea.prose", "É o mais simples.")
	r.Fill("#student", "Zé")
	if text := r.Text("main"); regexp.MustCompile(`Check|Your|Run|SetLanguage`).MatchString(text) || !strings.Contains(text, "Acertos: 1 de 1") {
		t.Errorf("the page reads\n%s", text)
	}
	if chromium.Eval[bool](r.Tab, `/7000\+331|Segredo/.test(document.getElementById("hackenbush-lesson").text)`) {
		t.Error("the page carries a solution")
	}
	r.reload()
	path := r.Download(".work .primary")
	nb := lessons.Read(t, path)
	if nb.Origin().Student != "Zé" || !slices.ContainsFunc(nb.Cells, func(c ipynb.Cell) bool { return c.Source == "É o mais simples." }) {
		t.Errorf("the hand-in is %+v", nb)
	}
	t.Run("nbformat", func(t *testing.T) { validate(t, path) })
}

func TestASiteWorksOfflineAfterOneVisit(t *testing.T) {
	r, folder := newReader(t), t.TempDir()
	site := filepath.Join(folder, "site")
	lessons.Write(t, filepath.Join(folder, "1.ipynb"), "# One", `[exercise]CheckValue("{|}", "?")`)
	lessons.Write(t, filepath.Join(folder, "2 ação (b).ipynb"), "# Two", `[exercise]CheckValue("{0|}", "?")`)
	hackenbush(t, "site", folder, "--live", "-o", site)
	if info, err := os.Stat(filepath.Join(site, "1.html")); err != nil || info.Size() > 200<<10 {
		t.Errorf("a page of a site holds the kernel: %v, %v", info, err)
	}
	var offline atomic.Bool
	files := http.StripPrefix("/class/games/", http.FileServer(http.Dir(site)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if offline.Load() {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(w, request)
	}))
	defer host.Close()

	r.Visit(host.URL + "/class/games/")
	r.Wait("navigator.serviceWorker.controller")
	offline.Store(true)
	r.Reload()
	r.open(chromium.Eval[string](r.Tab, `document.querySelector(".contents li:last-child a").href`))
	if r.Count("script[src]") != 0 {
		t.Error("the kernel is loaded before it is needed")
	}
	r.answer(1, "1", "correct")

	r.open(filepath.Join(site, "1.html"))
	r.answer(1, "0", "correct")
}

func TestScriptsSayOnlyWhatHasWords(t *testing.T) {
	names, _ := filepath.Glob("script/*.js")
	var all []byte
	for _, name := range names {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, source...)
	}
	words := messages.English.LiveWords()
	for _, call := range regexp.MustCompile(`[^.\w]say\("(\w+)"`).FindAllSubmatch(all, -1) {
		if words[string(call[1])] == "" {
			t.Errorf("there are no words for %s", call[1])
		}
	}
	for key := range words {
		if !strings.Contains(string(all), `"`+key+`"`) {
			t.Errorf("no script says %s", key)
		}
	}
}

// BenchmarkFirstAnswer times the first verdict of lesson 1, from a click on Check in a
// browser that has not started the kernel. All the cells above the exercise run first.
func BenchmarkFirstAnswer(b *testing.B) {
	path, total := livePage(b, firstLesson(b)), 0.0
	for b.Loop() {
		r := newReader(b)
		r.open(path)
		total += chromium.Eval[float64](r.Tab, `new Promise(resolve => {
			const start = performance.now()
			new MutationObserver(() => resolve(performance.now() - start)).observe(document.querySelector(".verdict"), {childList: true})
			document.querySelector(".exercise input").value = "1"
			document.querySelector(".exercise .primary").click()
		})`)
	}
	b.ReportMetric(total/float64(b.N), "ms/answer")
}
