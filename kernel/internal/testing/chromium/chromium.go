// Package chromium lets tests drive headless Chromium, with the network off, through
// exported pages and through real JupyterLab.
//
// With HACKENBUSH_SCREENSHOTS set to a folder, screenshots and printouts are kept there.
package chromium

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"hackenbush/kernel/internal/testing/testenv"
)

// patience is long because a busy machine is no failure.
const patience = 3 * time.Minute

// A Tab is a page in a browser of its own. Its methods end the test when they fail.
type Tab struct {
	t   testing.TB
	ctx context.Context

	mu         sync.Mutex
	exceptions []string
}

// Open starts a browser that reaches nothing but files and the loopback address.
// The test fails if a page asks for anything else.
func Open(t testing.TB) *Tab {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Program(t)),
		chromedp.DisableGPU,
		chromedp.Flag("hide-scrollbars", true),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	var watchers sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		watchers.Wait()
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting the browser: %v", err)
	}
	tab := &Tab{t: t, ctx: ctx}
	tab.watch(&watchers)
	// Without a window, a page would never hear that it has the focus.
	if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}); err != nil {
		t.Fatalf("focusing the page: %v", err)
	}
	tab.Resize(1280, 900)
	return tab
}

// Program returns the path of the browser.
func Program(t testing.TB) string {
	t.Helper()
	return testenv.Program(t, "chromium", "chromium-browser", "google-chrome")
}

var local = regexp.MustCompile(`^(file:|data:|blob:|about:|(http|ws)://127\.0\.0\.1[:/])`)

func (b *Tab) watch(watchers *sync.WaitGroup) {
	requests, console := chromedp.Events(b.ctx, network.RequestWillBeSent), chromedp.Console(b.ctx)
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && !local.MatchString(event.Request.URL) {
				b.t.Errorf("the page needs the network for %s", event.Request.URL)
			}
		}
	})
	watchers.Go(func() {
		for message, err := range console {
			if err == nil && message.Type == chromedp.ConsoleException {
				b.mu.Lock()
				b.exceptions = append(b.exceptions, message.Text)
				b.mu.Unlock()
			}
		}
	})
}

// Exceptions returns those that scripts have thrown and not caught.
func (b *Tab) Exceptions() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return append([]string(nil), b.exceptions...)
}

// Do runs any action of chromedp. What says what it is for, in a failure.
func Do[T any](b *Tab, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v; uncaught in the page: %q", what, err, b.Exceptions())
	}
	return result
}

// Eval returns the value of a JavaScript expression, or of its promise.
func Eval[T any](b *Tab, expression string) T {
	b.t.Helper()
	return Do(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Visit opens an address, or a file given by its absolute path.
func (b *Tab) Visit(address string) {
	b.t.Helper()
	if filepath.IsAbs(address) {
		address = (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(address), "/")}).String()
	}
	Do(b, "opening "+address, chromedp.Navigate(address))
}

// Show opens a page from a folder that holds nothing else.
func (b *Tab) Show(page []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		b.t.Fatal(err)
	}
	b.Visit(path)
}

// Reload opens the page again.
func (b *Tab) Reload() {
	b.t.Helper()
	Do(b, "reloading", chromedp.Reload())
}

// Download clicks on an element, and returns the path of the file that the page then saves.
func (b *Tab) Download(selector string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	if _, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		b.t.Fatalf("allowing downloads: %v", err)
	}
	b.Click(selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		// A download has another name until it is whole.
		if files, _ := os.ReadDir(folder); len(files) == 1 && !strings.HasSuffix(files[0].Name(), ".crdownload") && files[0].Name()[0] != '.' {
			return filepath.Join(folder, files[0].Name())
		}
	}
	b.t.Fatalf("%s saved no file", selector)
	return ""
}

// Wait returns once a JavaScript expression is truthy.
func (b *Tab) Wait(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !Eval[bool](b, "Boolean("+expression+")"); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Screenshot("stuck")
			b.t.Fatalf("gave up waiting for %s; the page says:\n%.2000s", expression, b.Text("body"))
		}
	}
}

// Count returns how many elements match a CSS selector.
func (b *Tab) Count(selector string) int {
	b.t.Helper()
	return Eval[int](b, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// Text returns what can be read in the elements that match a CSS selector, one to a line.
func (b *Tab) Text(selector string) string {
	b.t.Helper()
	return Eval[string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.innerText ?? e.textContent).join("\n")`, selector))
}

// Pictures counts the images in the elements that match a CSS selector, and fails
// the test for each that does not decode or has no description.
func (b *Tab) Pictures(selector string) int {
	b.t.Helper()
	faults := Eval[[]string](b, fmt.Sprintf(`Promise.all([...document.querySelectorAll(%q)].map(image => {
		image.loading = "eager"
		return image.decode().then(() => image.alt ? "" : "has no alt text", () => "is broken: " + image.alt)
	}))`, ":is("+selector+") img"))
	for i, fault := range faults {
		if fault != "" {
			b.t.Errorf("picture %d %s", i+1, fault)
		}
	}
	return len(faults)
}

// Click clicks with the mouse on the first element that matches a CSS selector.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	Do(b, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Focus gives the keyboard to the first element that matches a CSS selector.
func (b *Tab) Focus(selector string) {
	b.t.Helper()
	Do(b, "focusing "+selector, chromedp.Focus(chromedp.CSS(selector)))
}

// Type presses keys in the element that has the focus. Package kb of chromedp names the special ones.
func (b *Tab) Type(keys string) {
	b.t.Helper()
	Do(b, "typing "+keys, chromedp.KeyEvent(keys))
}

// Fill types a text over all that a field holds.
func (b *Tab) Fill(selector, text string) {
	b.t.Helper()
	b.Focus(selector)
	Eval[bool](b, "(document.activeElement.select(), true)")
	if _, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		b.t.Fatalf("typing %s: %v", text, err)
	}
}

// Resize sets the window's size in CSS pixels.
func (b *Tab) Resize(width, height int64) {
	b.t.Helper()
	Do(b, "resizing", chromedp.EmulateViewport(width, height))
}

// Phone narrows the window to a small phone's, and fails the test if the page then scrolls sideways.
func (b *Tab) Phone() {
	b.t.Helper()
	b.Resize(360, 740)
	// Scripts hear of the new size in the next frame.
	Eval[bool](b, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
	if excess := Eval[int](b, "document.documentElement.scrollWidth - innerWidth"); excess > 0 {
		b.t.Errorf("the page is %d pixels wider than a phone", excess)
	}
}

// Prefer tells pages that the reader wants a "dark" or a "light" theme.
func (b *Tab) Prefer(theme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.t.Fatalf("choosing a theme: %v", err)
	}
}

// AsPrinted lays pages out with their rules for paper.
func (b *Tab) AsPrinted() {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		b.t.Fatalf("choosing paper: %v", err)
	}
}

// Screenshot keeps a picture of the whole page, if screenshots are wanted.
func (b *Tab) Screenshot(name string) {
	b.t.Helper()
	keep(b, name+".png", chromedp.FullScreenshot(100))
}

// Printout keeps the page as printed on A4, if screenshots are wanted.
func (b *Tab) Printout(name string) {
	b.t.Helper()
	keep(b, name+".pdf", chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
}

func keep(b *Tab, name string, capture chromedp.Action[[]byte]) {
	b.t.Helper()
	if folder := os.Getenv("HACKENBUSH_SCREENSHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name), Do(b, "capturing "+name, capture), 0o666); err != nil {
			b.t.Fatal(err)
		}
	}
}
