package cells_test

import (
	"go/ast"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells"
)

// exampleFailures are the examples that give another output as cells, with the reason.
var exampleFailures = map[string]string{
	"log/Logger": "logs its file and line", "log/Logger_Output": "logs its file and line", "runtime/AddCleanup": "waits for a cleanup",
	"time/Date": inPacificTime, "time/Parse": inPacificTime, "time/Time_Format": inPacificTime,
}

const inPacificTime = "needs the time zone that its package's tests set"

// refusedExamples need reflection on a cell's own types, the call stack or package unsafe.
var refusedExamples = strings.Fields(`
	encoding/gob/_encodeDecode encoding/gob/_interface encoding/xml/Encoder encoding/xml/MarshalIndent
	encoding/xml/Unmarshal encoding/xml/_customMarshalXML encoding/xml/_textMarshalXML log/slog/_wrapping
	reflect/StructTag reflect/StructTag_Lookup reflect/Value_FieldByIndex reflect/Value_FieldByName
	runtime/Frames strings/Clone`)

const fewestExamples = 730

// TestGoOwnExamples runs the examples in the documentation of every built-in package that state their output.
func TestGoOwnExamples(t *testing.T) {
	if testing.Short() {
		t.Skip("runs hundreds of programs")
	}
	root, found, right, refused := goRoot(t), 0, 0, 0
	for _, path := range cells.Imports() {
		dir, fset := filepath.Join(root, "src", filepath.FromSlash(path)), token.NewFileSet()
		names, _ := filepath.Glob(filepath.Join(dir, "example*_test.go"))
		var files []*ast.File
		for _, name := range names {
			if builtHere(name) {
				file, err := parser.ParseFile(fset, name, nil, parser.ParseComments)
				if err != nil {
					t.Fatal(err)
				}
				files = append(files, file)
			}
		}
		for _, example := range doc.Examples(files...) {
			if example.Play == nil || example.Output == "" {
				continue
			}
			found++
			t.Run(path+"/"+example.Name, func(t *testing.T) {
				if reason := exampleFailures[path+"/"+example.Name]; reason != "" {
					t.Skip(reason)
				}
				var program strings.Builder
				if err := format.Node(&program, fset, example.Play); err != nil {
					t.Fatal(err)
				}
				t.Chdir(dir)
				printed := &output{}
				session, err := cells.New(cells.Config{Stdout: printed})
				if err != nil {
					t.Fatal(err)
				}
				defer session.Close()
				_, err = (&notebook{Session: session}).run(program.String())
				if slices.Contains(refusedExamples, path+"/"+example.Name) && err != nil && isRefusal.MatchString(err.Error()) {
					refused++
					return
				}
				got, want := exampleLines(printed.take(), example), exampleLines(strings.ReplaceAll(example.Output, filepath.Base(path)+"_test.", "main."), example)
				if err != nil || !slices.Equal(got, want) {
					t.Fatalf("%v\nprinted %.600q\n   want %.600q", err, got, want)
				}
				right++
			})
		}
	}
	t.Logf("%d are right and %d refused", right, refused)
	if found < fewestExamples {
		t.Errorf("found only %d examples, want at least %d", found, fewestExamples)
	}
}

func exampleLines(text string, example *doc.Example) []string {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "\n")
	if example.Unordered {
		slices.Sort(lines)
	}
	return lines
}
