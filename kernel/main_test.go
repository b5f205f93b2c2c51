package kernel_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	_ "hackenbush/kernel" // so that a change to the command is a reason to test again
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/testing/testenv"
)

// installed is the command, built with "go install" for the first test that needs it.
var installed struct {
	sync.Mutex
	folder, path string
}

func TestMain(m *testing.M) {
	var err error
	if installed.folder, err = os.MkdirTemp("", "hackenbush-test-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(installed.folder) //nolint:errcheck // scratch
	m.Run()
}

func binary(t *testing.T) string {
	t.Helper()
	installed.Lock()
	defer installed.Unlock()
	if installed.path == "" {
		installed.path = testenv.Install(t, installed.folder)
	}
	return installed.path
}

// A workplace is an empty folder, and an environment whose home is empty too.
type workplace struct {
	folder string
	env    []string
}

func newWorkplace(t *testing.T) workplace {
	t.Helper()
	path := filepath.Dir(binary(t)) + string(os.PathListSeparator) + os.Getenv("PATH")
	return workplace{t.TempDir(), append(testenv.PrivateHome(t), "PATH="+path)}
}

// try returns all that a program prints.
func (w workplace) try(t *testing.T, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = w.folder, w.env, time.Second
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (w workplace) run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := w.try(t, program, args...)
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", filepath.Base(program), args, err, output)
	}
	return output
}

func (w workplace) path(name string) string { return filepath.Join(w.folder, name) }

func (w workplace) write(t *testing.T, name string, content []byte) {
	t.Helper()
	check(t, os.WriteFile(w.path(name), content, 0o600))
}

func (w workplace) read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(w.path(name))
	check(t, err)
	return content
}

func (w workplace) notebook(t *testing.T, name string) *ipynb.Notebook {
	t.Helper()
	nb, err := ipynb.ReadFile(w.path(name))
	check(t, err)
	return nb
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
