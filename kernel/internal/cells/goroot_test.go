package cells_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/testing/testenv"
)

var (
	isRunTest = regexp.MustCompile(`(?m)\A(//go:build.*\n\n)?// run( -gcflags.*)?\s*$`)
	// Programs that import os/exec test the toolchain, by running it.
	outOfReach          = regexp.MustCompile(`(?m)^(import)?\s*([\w.]+ )?"(unsafe|reflect|runtime(/\w+)?|C|os/exec)"`)
	notWithRaceDetector = regexp.MustCompile(`^chan/powser|^ken/(div|mod)const`)
	notice              = regexp.MustCompile(`note: .* the earlier .*\n`)
	isRefusal           = regexp.MustCompile(`cells cannot (use|call)|needs reflection on|is not built into this kernel`)
)

// refusedPrograms are the programs of Go's that are known to be refused, with a part of the message.
var refusedPrograms = map[string]string{
	"sigchld.go": `"syscall"`, "fixedbugs/issue15002.go": `"syscall"`,
	"fixedbugs/issue4667.go": "testing.AllocsPerRun", "fixedbugs/issue56990.go": "testing.Main",
}

// slowPrograms take over a second each, and are not run a second time as a notebook.
var slowPrograms = []string{"divmod.go"}

func goRoot(t *testing.T) string {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(root))
}

func builtHere(path string) bool {
	matches, _ := build.Default.MatchFile(filepath.Split(path))
	return matches
}

// TestGoOwnPrograms runs the compiler's own "// run" tests, each as one cell.
func TestGoOwnPrograms(t *testing.T) {
	root, folders := goRoot(t), []string{"chan", "ken", "typeparam", ".", "fixedbugs"}
	if testing.Short() {
		folders = folders[:2]
	}
	for _, folder := range folders {
		dir, right, all := filepath.Join(root, "test", folder), 0, 0
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		if len(paths) == 0 {
			testenv.Missing(t, "needs Go's test programs in %s", dir)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if !builtHere(path) || !isRunTest.Match(source) || outOfReach.Match(source) {
				continue
			}
			name := filepath.ToSlash(filepath.Join(folder, filepath.Base(path)))
			t.Run(name, func(t *testing.T) {
				if all++; testing.Short() && notWithRaceDetector.MatchString(name) {
					t.Skip("races by itself, or is slow")
				}
				want, _ := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out")
				t.Chdir(t.TempDir())
				runProgram(t, []string{string(source)}, string(want), refusedPrograms[name])
				if !slices.Contains(slowPrograms, name) {
					t.Run("as a notebook", func(t *testing.T) { runProgram(t, asNotebook(t, string(source)), string(want), "") })
				}
				right++
			})
		}
		t.Logf("%s: %d of %d are right", filepath.Join("test", folder), right, all)
	}
}

// runProgram applies Go's own rule: a program must end well, and print its .out file or else nothing.
func runProgram(t *testing.T, notebook []string, want, refusal string) {
	n := newNotebook(t, cells.Config{})
	for i, code := range notebook {
		if i == 1 {
			n.take() // the declarations are about to be run again
		}
		_, err := n.runFor(10*time.Minute, code)
		if refusal != "" && err != nil && isRefusal.MatchString(err.Error()) && strings.Contains(err.Error(), refusal) {
			t.Skip(err)
		}
		if err != nil {
			t.Fatalf("%v\n%.400s", err, n.take())
		}
	}
	if got := notice.ReplaceAllString(n.take(), ""); got != strings.ReplaceAll(want, "\r\n", "\n") {
		t.Fatalf("printed %.400q, want %.400q", got, want)
	}
}

// asNotebook makes two cells of a program: its declarations, which are run twice, and the statements of main.
func asNotebook(t *testing.T, source string) []string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	declarations := source[file.Name.End()-file.FileStart:]
	for _, decl := range file.Decls {
		if main, ok := decl.(*ast.FuncDecl); ok && main.Recv == nil && main.Name.Name == "main" {
			return []string{declarations, declarations, source[main.Body.Lbrace-file.FileStart+1:main.Body.Rbrace-file.FileStart] + "\n{}"}
		}
	}
	return nil
}
