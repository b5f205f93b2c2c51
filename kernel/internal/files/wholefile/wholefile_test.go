package wholefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesAndLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "table.csv")
	for _, text := range []string{"a longer first text", "second"} {
		if err := Write(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != text {
			t.Errorf("file holds %q, want %q", got, text)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("folder holds %v, want one file", entries)
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	kept := filepath.Join(dir, "kept.csv")
	if err := os.WriteFile(kept, []byte("marks"), 0o400); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		kept:                                   "it is read-only",
		filepath.Join(dir, "missing", "a.svg"): "missing does not exist",
		dir:                                    "it is a folder",
	} {
		if err := Write(path, nil, 0o666); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Write(%s) = %v, want %q", path, err, want)
		}
	}
}
