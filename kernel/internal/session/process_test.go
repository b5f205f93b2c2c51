package session_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/command"
	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/testing/testenv"
)

// With this in its environment the test binary is the hackenbush command, so
// that kernels in other processes need no build and share the race detector.
const asCommand = "HACKENBUSH_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(command.Execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hackenbush(t testing.TB, args ...string) *exec.Cmd {
	self, err := os.Executable()
	check(t, err)
	cmd := exec.Command(self, args...)
	cmd.Env = append(testenv.PrivateHome(t), asCommand+"=1", "JPY_PARENT_PID=", "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	cmd.Dir = t.TempDir()
	return cmd
}

// A kernel is a process of its own, with a front end connected.
type kernel struct {
	*jupytertest.Client
	t     *testing.T
	cmd   *exec.Cmd
	ended chan struct{}
}

func startKernel(t *testing.T, env ...string) *kernel {
	t.Helper()
	address := jupytertest.NewAddress(t)
	k := &kernel{t: t, cmd: hackenbush(t, "kernel", address.File), ended: make(chan struct{})}
	var log bytes.Buffer
	k.cmd.Env, k.cmd.Stderr = append(k.cmd.Env, env...), &log
	check(t, k.cmd.Start())
	go func() {
		_ = k.cmd.Wait() // ProcessState has the outcome
		close(k.ended)
	}()
	t.Cleanup(func() {
		_ = k.cmd.Process.Kill() // it may have ended
		if <-k.ended; t.Failed() {
			t.Logf("the kernel ended with %v, and said:\n%.4000s", k.cmd.ProcessState, &log)
		}
	})
	k.Client = address.Connect(t)
	return k
}

// expect runs a cell whose result, or "ENAME: EVALUE", must match a pattern whole.
func (k *kernel) expect(code, pattern string) jupytertest.Answer {
	k.t.Helper()
	a := k.Run(code)
	if !regexp.MustCompile(`(?s)^(?:` + pattern + `)$`).MatchString(a.Result()) {
		k.t.Errorf("%s\ngave %.300q, want %q", code, a.Result(), pattern)
	}
	return a
}

func (k *kernel) expectCleanExit() {
	k.t.Helper()
	select {
	case <-k.ended:
		if !k.cmd.ProcessState.Success() {
			k.t.Error("the exit was not clean")
		}
	case <-time.After(jupytertest.Patience):
		k.t.Error("the kernel is still running")
	}
}

func TestShutdownEndsABusyKernel(t *testing.T) {
	k := startKernel(t)
	k.UntilPrinted(k.Start(`println("busy"); for {}`), "busy")
	k.Control.Send("shutdown_request", nil)
	if m := k.Control.Receive(); m.Type != "shutdown_reply" {
		t.Errorf("the answer is a %s", m.Type)
	}
	k.expectCleanExit()
}

func TestABadConnectionFileIsRefusedWithTheReason(t *testing.T) {
	file := filepath.Join(t.TempDir(), "kernel.json")
	check(t, os.WriteFile(file, []byte(`{"ip": "127.0.0.1"}`), 0o600))
	cmd := hackenbush(t, "kernel", file)
	said, _ := cmd.CombinedOutput()
	want := fmt.Sprintf("hackenbush: connection file %s: \"shell_port\" is missing or 0\n", file)
	if string(said) != want || cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("%v: %s", cmd.ProcessState, said)
	}
}

// withKernel returns a Python command for which the kernel is installed, by a command that installs it.
func withKernel(t testing.TB, install *exec.Cmd, python string, args ...string) *exec.Cmd {
	if said, err := install.CombinedOutput(); err != nil {
		t.Fatalf("install: %v\n%s", err, said)
	}
	cmd := exec.Command(python, args...)
	cmd.Env = install.Env
	return cmd
}

func TestJupyterKernelTest(t *testing.T) {
	if testing.Short() {
		t.Skip("its waits are too short for the race detector")
	}
	python := testenv.Python(t, "jupyter_kernel_test")
	said, err := withKernel(t, hackenbush(t, "install"), python, "testdata/conformance.py").CombinedOutput()
	if err != nil || !strings.Contains(string(said), "OK (skipped=1)") {
		t.Errorf("%v\n%s", err, said)
	}
}

// BenchmarkBesideIPykernel measures both kernels in the same way. Run it with -benchtime 1x.
func BenchmarkBesideIPykernel(b *testing.B) {
	python, binary := testenv.Python(b, "jupyter_client", "ipykernel"), testenv.Binary(b)
	for _, k := range []struct{ name, kernel, assignment string }{
		{"hackenbush", "hackenbush", "x{0} := {0}"},
		{"ipykernel", "python3", "x{0} = {0}"},
	} {
		b.Run(k.name, func(b *testing.B) {
			var figures map[string]float64
			for b.Loop() {
				install := exec.Command(binary, "install")
				install.Env = testenv.PrivateHome(b)
				measure := withKernel(b, install, python, "testdata/speed.py", k.kernel, k.assignment)
				var log bytes.Buffer
				measure.Stderr = &log
				text, err := measure.Output()
				if err != nil {
					b.Fatalf("%v\n%s", err, &log)
				}
				check(b, json.Unmarshal(text, &figures))
			}
			b.ReportMetric(0, "ns/op")
			for unit, figure := range figures {
				b.ReportMetric(figure, unit)
			}
		})
	}
}

// touch makes a file in the kernel's working folder.
func (k *kernel) touch(name string) {
	check(k.t, os.WriteFile(filepath.Join(k.cmd.Dir, name), nil, 0o600))
}
