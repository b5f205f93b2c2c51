package cells_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
)

// TestTranscripts replays testdata/*.txt. A line "== name" begins a notebook, and
// a blank line ends a cell. A cell's last lines, marked "→", are what it must
// print, then its result or its traceback; "…" in them stands for any text.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range strings.Split("\n"+strings.ReplaceAll(string(text), "\r\n", "\n"), "\n== ")[1:] {
			name, body, _ := strings.Cut(section, "\n")
			t.Run(name, func(t *testing.T) { replay(t, body) })
		}
	}
}

func replay(t *testing.T, transcript string) {
	n := newNotebook(t, cells.Config{Stdin: strings.NewReader("12 apples\nsecond line\n"), MaxMemory: 1 << 30})
	for cell := range strings.SplitSeq(strings.TrimSpace(transcript), "\n\n") {
		code, want, _ := strings.Cut(cell, "\n→ ")
		want = strings.ReplaceAll(want, "\n→ ", "\n")
		result, err := n.run(code)
		got := n.take() + result.Text
		if fault, ok := errors.AsType[*cells.Error](err); ok {
			got += strings.Join(fault.Traceback, "\n")
		}
		pattern := `(?s)\A` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + `\n?\z`
		if !regexp.MustCompile(pattern).MatchString(got) {
			t.Errorf("%s\n--- gave\n%.1500s\n--- want\n%s", code, got, want)
		}
	}
}
