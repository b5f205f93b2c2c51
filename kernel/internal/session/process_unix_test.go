//go:build unix

package session_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestTheKernelEndsWithItsParent(t *testing.T) {
	parent := exec.CommandContext(t.Context(), "sleep", "600")
	check(t, parent.Start())
	k := startKernel(t, "JPY_PARENT_PID="+strconv.Itoa(parent.Process.Pid))
	k.UntilPrinted(k.Start(`println("busy"); for {}`), "busy")
	check(t, parent.Process.Kill())
	_ = parent.Wait() // it reports the kill
	k.expectCleanExit()
}

func TestSignals(t *testing.T) {
	k := startKernel(t)
	k.expect("x := 7", "")
	id := k.Start(`println("busy"); for {}`)
	k.UntilPrinted(id, "busy")
	check(t, k.cmd.Process.Signal(os.Interrupt))
	if got := k.Await(id).Result(); !strings.HasPrefix(got, "interrupt") {
		t.Errorf("SIGINT gave %q", got)
	}
	k.expect("x", "7")
	check(t, k.cmd.Process.Signal(syscall.SIGTERM))
	k.expectCleanExit()
}

func TestShellCommands(t *testing.T) {
	k := startKernel(t)
	a := k.expect("$echo 'a  b' | tr a x\n$ echo oops >&2\n1 + 1", "2")
	if a.Printed("stdout") != "x  b\n" || a.Printed("stderr") != "oops\n" {
		t.Errorf("it printed %q and %q", a.Printed("stdout"), a.Printed("stderr"))
	}
	k.expect("$exit 3\nx := 1", `error: the command "exit 3" failed: exit status 3`)
	k.expect("$cat\nx", ".*undefined: x.*")
}

func TestAnInterruptEndsAllThatAShellCommandStarted(t *testing.T) {
	k := startKernel(t)
	fifo := filepath.Join(k.cmd.Dir, "held")
	check(t, syscall.Mkfifo(fifo, 0o600))
	id := k.Start("$exec 3>held; sleep 6000 & echo started; wait")
	held, err := os.Open(fifo)
	check(t, err)
	k.UntilPrinted(id, "started")
	k.Interrupt()
	if got := k.Await(id).Result(); got != "interrupt: interrupted" {
		t.Errorf("got %q", got)
	}
	_, err = io.ReadAll(held) // ends when no process has it open
	check(t, err)
	check(t, held.Close())
}
