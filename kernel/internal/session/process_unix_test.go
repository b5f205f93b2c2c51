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
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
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

func TestShellCommandsEndWithAKilledKernel(t *testing.T) {
	for _, ending := range []string{"; wait", ""} {
		k := startKernel(t)
		fifo := filepath.Join(k.cmd.Dir, "held")
		check(t, syscall.Mkfifo(fifo, 0o600))
		id := k.Start("$exec 3>held; sleep 600 >/dev/null 2>&1 & echo started" + ending)
		held, err := os.Open(fifo)
		check(t, err)
		if k.UntilPrinted(id, "started"); ending == "" {
			k.Await(id)
		}
		check(t, k.cmd.Process.Kill())
		stuck := time.AfterFunc(jupytertest.Patience, func() { t.Error("the command is still running") })
		_, err = io.ReadAll(held) // ends when no process has it open
		stuck.Stop()
		check(t, err)
		check(t, held.Close())
	}
}

func TestAParentThatCannotBeSeenIsNotTakenForDead(t *testing.T) {
	gone := exec.Command("true")
	check(t, gone.Run())
	startKernel(t, "JPY_PARENT_PID="+strconv.Itoa(gone.Process.Pid)).expect("1 + 1", "2")
}
