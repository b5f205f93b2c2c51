package cells_test

import (
	"flag"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/testenv"
)

var wholeSuite = flag.Bool("goroot", false, "run all of Go's own test programs as cells, which takes minutes")

// Programs that import os/exec test the toolchain, by running it.
var (
	isRunTest     = regexp.MustCompile(`(?m)\A(//go:build.*\n\n)?// run\s*$`)
	outOfReach    = regexp.MustCompile(`(?m)^(import)?\s*([\w.]+ )?"(unsafe|reflect|runtime(/\w+)?|C|os/exec)"|^func init\(`)
	packageClause = regexp.MustCompile(`(?m)^package main\b`)
)

// knownFailures are Go's programs that do not pass as cells, with the reason.
var knownFailures = map[string]string{
	"sigchld.go": "imports syscall", "fixedbugs/issue15002.go": "imports syscall",
	"fixedbugs/issue4667.go": "counts allocations", "fixedbugs/issue56990.go": "calls testing.Main",
}

func TestGoOwnPrograms(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	folders := []string{"ken", "chan"}
	if *wholeSuite {
		folders = append(folders, ".", "typeparam", "fixedbugs")
	}
	for _, folder := range folders {
		dir := filepath.Join(strings.TrimSpace(string(root)), "test", folder)
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		if len(paths) == 0 {
			testenv.Missing(t, "needs Go's test programs in %s", dir)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if forHere, _ := build.Default.MatchFile(dir, filepath.Base(path)); !forHere || !isRunTest.Match(source) || outOfReach.Match(source) {
				continue
			}
			name := filepath.ToSlash(filepath.Join(folder, filepath.Base(path)))
			t.Run(name, func(t *testing.T) {
				if reason := knownFailures[name]; reason != "" {
					t.Skip(reason)
				}
				runGoProgram(t, path, string(source))
			})
		}
	}
}

// runGoProgram applies Go's own rule: a program must end well, and print its .out file or else nothing.
func runGoProgram(t *testing.T, path, source string) {
	t.Chdir(t.TempDir())
	n := newNotebook(t, cells.Config{})
	for _, code := range []string{packageClause.ReplaceAllString(source, ""), "main()"} {
		if _, err := n.run(code); err != nil {
			t.Fatalf("%v\n%.400s", err, n.take())
		}
	}
	want, _ := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out")
	if got := n.take(); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("printed %.400q, want %.400q", got, want)
	}
}
