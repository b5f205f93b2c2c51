package page_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"hackenbush/kernel/internal/testing/testenv"
)

func validate(t *testing.T, notebook string) {
	const script = `import sys, nbformat; nbformat.validate(nbformat.reader.reads(open(sys.argv[1], encoding="utf-8").read()))`
	if said, err := exec.Command(testenv.Python(t, "nbformat"), "-c", script, notebook).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, said)
	}
}

// With no names to look up, Firefox reaches nothing but files and the loopback address.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("termsofuse.bypassNotification", true);
`

// The page is driven from within, by testdata/tour.js, so any browser can take the same tour.
func TestTheFirstLessonInFirefox(t *testing.T) {
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	firefox := testenv.Program(t, "firefox-esr", "firefox")
	reports := make(chan string, 1)
	listener := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		report, _ := io.ReadAll(request.Body) // a part of it fails the test too
		select {
		case reports <- string(report):
		default:
		}
	}))
	defer listener.Close()

	path, profile := livePage(t, firstLesson(t)), t.TempDir()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	tour, err := os.ReadFile("testdata/tour.js")
	if err != nil {
		t.Fatal(err)
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	page = fmt.Appendf(page[:end], `<script type="module" id="tour" data-listener=%q>%s</script>`, listener.URL, tour)
	for name, content := range map[string][]byte{path: page, filepath.Join(profile, "user.js"): []byte(firefoxSettings)} {
		if err := os.WriteFile(name, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	ctx, quit := context.WithTimeout(t.Context(), 5*time.Minute)
	browser := exec.CommandContext(ctx, firefox, "--headless", "--no-remote", "--profile", profile, path)
	// Its other processes share its output, so Wait also waits until they have left the profile alone.
	browser.Env, browser.Stderr, browser.WaitDelay = testenv.PrivateHome(t), io.Discard, 20*time.Second
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	select {
	case report := <-reports:
		if want := "wrong, correct, redrawn, stopped, stopped, typeset, played, kept 3/4"; report != want {
			t.Errorf("the tour reports %q, want %q", report, want)
		}
	case <-ctx.Done():
		t.Error("the tour never ended")
	}
	quit()
	_ = browser.Wait() // it was killed
}
