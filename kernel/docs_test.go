package kernel_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

// TestDocs runs the examples of the README and of docs/, each page in a folder of its
// own that holds a copy of notebooks/. Three kinds of fence are run:
//
//   - "go cell" is a notebook cell, and the cells of a page share a notebook. Comments
//     "// → TEXT" end a cell and give its result or the lines that it prints.
//     "// → error: PART" says that it fails.
//   - "console" has shell commands after "$ ", each followed by all that it prints.
//   - "go program" is a whole program, whose output "// → TEXT" or "// Output:" gives.
//
// In what is expected, "…" stands for any text.
func TestDocs(t *testing.T) {
	for _, path := range manual(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".md"), func(t *testing.T) {
			t.Parallel()
			w := newWorkplace(t)
			check(t, os.CopyFS(w.path("notebooks"), notebooks.FS()))
			fences, _ := readPage(t, path)
			cells := slices.DeleteFunc(slices.Clone(fences), func(f fence) bool { return f.kind != "go cell" })
			for _, f := range fences {
				switch {
				case f.kind == "console":
					runConsole(t, w, f)
				case f.kind == "go program":
					runProgram(t, w, f)
				case f.kind == "go cell" && f == cells[0]:
					runCells(t, w, binary(t), cells)
				}
			}
		})
	}
}

var (
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)|\bsrc="([^"]+)"`)
	codeSpan = regexp.MustCompile("`[^`]*`")
	heading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInID  = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestLinksInDocsLeadSomewhere(t *testing.T) {
	for _, path := range manual(t) {
		_, prose := readPage(t, path)
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose, ""), -1) {
			address, err := url.Parse(match[1] + match[2])
			check(t, err)
			if address.IsAbs() {
				continue
			}
			target := path
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(path), address.Path)
			}
			if _, err := os.Stat(target); err != nil || address.Fragment != "" && !hasHeading(t, target, address.Fragment) {
				t.Errorf("%s links to %s, which is not there", filepath.Base(path), address)
			}
		}
	}
}

func hasHeading(t *testing.T, path, id string) bool {
	_, prose := readPage(t, path)
	return slices.ContainsFunc(heading.FindAllStringSubmatch(prose, -1), func(match []string) bool {
		return strings.ReplaceAll(notInID.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == id
	})
}

func manual(t *testing.T) []string {
	root := testenv.Root(t)
	var paths []string
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		found, err := filepath.Glob(filepath.Join(root, pattern))
		check(t, err)
		paths = append(paths, found...)
	}
	if len(paths) == 0 {
		t.Fatal("found no docs")
	}
	return paths
}

// A fence is a block of code in a page.
type fence struct{ kind, place, text string }

func readPage(t *testing.T, path string) (fences []fence, prose string) {
	content, err := os.ReadFile(path)
	check(t, err)
	var open *fence
	indent := ""
	for i, line := range strings.Split(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n") {
		kind, isMark := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isMark && open == nil:
			open = &fence{kind: kind, place: fmt.Sprintf("%s:%d", filepath.Base(path), i+1)}
			indent, _, _ = strings.Cut(line, "`")
		case isMark:
			fences, open = append(fences, *open), nil
		case open != nil:
			open.text += strings.TrimPrefix(line, indent) + "\n"
		default:
			prose += line + "\n"
		}
	}
	if open != nil {
		t.Fatalf("%s: the fence is never closed", open.place)
	}
	return fences, prose
}

// An example is code, with the lines that it is said to give.
type example struct {
	place, code string
	want        []string
}

var arrow = regexp.MustCompile(`\s*// →( |$)`)

func (f fence) examples() []example {
	all := []example{{place: f.place}}
	for line := range strings.SplitSeq(strings.TrimRight(f.text, "\n"), "\n") {
		parts := arrow.Split(line, 2)
		if all[len(all)-1].want != nil && strings.TrimSpace(parts[0]) != "" {
			all = append(all, example{place: f.place})
		}
		last := &all[len(all)-1]
		last.code += parts[0] + "\n"
		last.want = append(last.want, parts[1:]...)
	}
	return all
}

var (
	lineEnd = regexp.MustCompile(`[ \t\r]+\n`)
	seconds = regexp.MustCompile(`"seconds":[\d.]+`)
)

func matches(got, want string) bool {
	steady := func(text string) string {
		return strings.TrimSpace(seconds.ReplaceAllString(lineEnd.ReplaceAllString(text, "\n"), `"seconds":0`))
	}
	pattern := strings.ReplaceAll(regexp.QuoteMeta(steady(want)), "…", ".*")
	return regexp.MustCompile(`(?s)^` + pattern + `$`).MatchString(steady(got))
}

func runCells(t *testing.T, w workplace, kernel string, fences []fence) {
	var examples []example
	nb := &ipynb.Notebook{}
	for _, f := range fences {
		for _, e := range f.examples() {
			examples = append(examples, e)
			nb.Cells = append(nb.Cells, ipynb.Cell{Type: ipynb.Code, Source: strings.Trim(e.code, "\n")})
		}
	}
	content, err := nb.Encode()
	check(t, err)
	w.write(t, "examples.ipynb", content)
	w.run(t, kernel, "run", "examples.ipynb", "-o", "examples.ipynb", "--allow-errors")
	for i, cell := range w.notebook(t, "examples.ipynb").Cells {
		e, all := examples[i], plainText(cell.Outputs...)
		last := ipynb.Output{}
		if len(cell.Outputs) > 0 {
			last = cell.Outputs[len(cell.Outputs)-1]
		}
		want := strings.Join(e.want, "\n")
		part, fails := strings.CutPrefix(want, "error: ")
		right := e.want == nil || matches(all, want) || matches(plainText(last), want)
		if fails {
			right = matches(all, "…"+part+"…")
		}
		if !right || fails != (last.Type == ipynb.Failure) {
			t.Errorf("%s:\n%s\ngives\n%s\nwant\n%s", e.place, cell.Source, all, want)
		}
	}
}

// plainText returns outputs as a terminal would show them.
func plainText(outputs ...ipynb.Output) string {
	text := ""
	for _, o := range outputs {
		switch o.Type {
		case ipynb.Stream:
			text += o.Text
		case ipynb.Failure:
			text += "error: " + o.Text + "\n" + strings.Join(o.Traceback, "\n")
		default:
			text += o.Data[mime.Text] + "\n"
		}
	}
	return text
}

func runConsole(t *testing.T, w workplace, f fence) {
	t.Run("console", func(t *testing.T) {
		shell := testenv.Program(t, "bash", "sh")
		for _, exchange := range strings.Split("\n"+f.text, "\n$ ")[1:] {
			command, want, _ := strings.Cut(strings.ReplaceAll(exchange, "\\\n", ""), "\n")
			got, err := w.try(t, shell, "-c", command)
			if !matches(got, want) || err != nil && got == "" {
				t.Errorf("%s: %s\ngives (%v)\n%s\nwant\n%s", f.place, command, err, got, want)
			}
		}
	})
}

// buildProgram builds a program as a user would: in a module of its own, through go.work.
func buildProgram(t *testing.T, f fence) string {
	module := workplace{t.TempDir(), append(os.Environ(), "GOWORK=", "GOFLAGS=")}
	module.write(t, "main.go", []byte(f.text))
	module.run(t, "go", "mod", "init", "example")
	module.run(t, "go", "work", "init", ".", testenv.Root(t))
	if output, err := module.try(t, "go", "build", "-o", "example.exe"); err != nil {
		t.Fatalf("%s: %v\n%s", f.place, err, output)
	}
	return module.path("example.exe")
}

func runProgram(t *testing.T, w workplace, f fence) {
	var args, want []string
	if strings.Contains(f.text, "kernel.Main()") {
		args = []string{"--version"}
	}
	for _, e := range f.examples() {
		want = append(want, e.want...)
	}
	if _, rest, ok := strings.Cut(f.text, "// Output:"); ok {
		want = strings.Split(commentMark.ReplaceAllString(comments.FindString(rest), ""), "\n")
	}
	got, err := w.try(t, buildProgram(t, f), args...)
	if err != nil || want != nil && !matches(got, strings.Join(want, "\n")) {
		t.Errorf("%s gives (%v)\n%s\nwant\n%s", f.place, err, got, strings.Join(want, "\n"))
	}
}

var (
	comments    = regexp.MustCompile(`^.*(\n\s*//.*)*`)
	commentMark = regexp.MustCompile(`(?m)^\s*// ?`)
)
