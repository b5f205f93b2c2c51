package cells_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
)

var declarationCell = regexp.MustCompile(`^(import|type|func|const) `)

const endOfCell = "\f\f"

// asProgram joins cells, each of declarations alone or of statements alone, into a file.
func asProgram(notebook []string) string {
	var top, body strings.Builder
	for _, cell := range notebook {
		if declarationCell.MatchString(cell) {
			top.WriteString(cell + "\n")
		} else {
			body.WriteString("func() {\n" + cell + "\n}()\n")
		}
		body.WriteString("print(" + strconv.Quote(endOfCell) + ")\n")
	}
	return "package main\n" + top.String() + "func main() {\n" + body.String() + "}\n"
}

// TestAgainstCompiler runs each notebook in testdata, whose cells are parted by "%%" lines, both ways.
func TestAgainstCompiler(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.cells")
	if len(paths) == 0 {
		t.Fatal("no notebooks")
	}
	module, notebooks := t.TempDir(), map[string][]string{}
	files := map[string]string{"go.mod": "module notebooks\ngo 1.26\n"}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".cells")
		notebooks[name] = strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n%%\n")
		files[name+"/main.go"] = asProgram(notebooks[name])
	}
	for name, text := range files {
		path := filepath.Join(module, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.Command("go", "build", "-o", "bin/", "./...")
	build.Dir, build.Env = module, append(os.Environ(), "GOWORK=off")
	if complaint, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaint)
	}
	for name, notebook := range notebooks {
		t.Run(name, func(t *testing.T) {
			want, err := exec.Command(filepath.Join(module, "bin", name)).CombinedOutput()
			if err != nil {
				t.Fatalf("compiled: %v\n%s", err, want)
			}
			// The second time round, every cell is one that is run again.
			n := newNotebook(t, cells.Config{})
			for round := 0; round < 2 && !t.Failed(); round++ {
				for i, printed := range strings.Split(string(want), endOfCell)[:len(notebook)] {
					if _, err := n.run(notebook[i]); err != nil {
						t.Errorf("%.200s\n%v", notebook[i], err)
					}
					compareLines(t, fmt.Sprintf("round %d, cell %d", round+1, i+1), n.take(), printed)
				}
			}
		})
	}
}

func compareLines(t *testing.T, place, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("%s, line %d\n    cells: %s\n compiled: %s", place, i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Errorf("%s printed %d lines, the compiled program %d", place, len(gotLines), len(wantLines))
	}
}
