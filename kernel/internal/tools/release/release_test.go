package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/chromium"
	"hackenbush/kernel/internal/testing/testenv"
	"hackenbush/notebooks"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestTheLinuxArchiveOpensTheCourseWithoutGo(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it builds a whole release, to run on Linux")
	}
	jupyter, tar := testenv.Program(t, "jupyter-lab"), testenv.Program(t, "tar")
	out := t.TempDir()
	if err := release(out, "1.2.3", []string{"linux/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	name := "hackenbush-1.2.3-linux-" + runtime.GOARCH
	read := func(path ...string) []byte { return must(os.ReadFile(filepath.Join(out, filepath.Join(path...))))(t) }
	if want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(read(name+".tar.gz")), name); string(read("SHA256SUMS")) != want {
		t.Errorf("SHA256SUMS is %s, want %s", read("SHA256SUMS"), want)
	}
	must(exec.Command(tar, "-C", out, "-xzf", filepath.Join(out, name+".tar.gz")).Output())(t)
	program := filepath.Join(out, name, "hackenbush")
	if got := string(must(exec.Command(program, "--version").Output())(t)); got != "hackenbush 1.2.3\n" {
		t.Errorf("the version is %q", got)
	}
	if bytes.Contains(read(name, "hackenbush"), []byte(testenv.Root(t)+"/")) {
		t.Error("the program knows where its checkout was")
	}
	if !bytes.Contains(read(name, "docs", "sharing.md"), []byte("Binder")) {
		t.Error("the manual is not whole")
	}
	for _, module := range must(buildinfo.ReadFile(program))(t).Deps {
		if !bytes.Contains(read(name, "NOTICES.txt"), []byte("\n"+module.Path+"@"+module.Version+": ")) {
			t.Errorf("there is no notice for %s", module.Path)
		}
	}
	for _, credit := range []string{"the work of the FreeType Team", "The FreeType Project LICENSE", "copyright © <year>"} {
		if !bytes.Contains(read(name, "NOTICES.txt"), []byte(credit)) {
			t.Errorf("the notices lack %q", credit)
		}
	}

	// With no environment there is neither Go nor a cache.
	lesson := filepath.Join(out, notebooks.First)
	must(0, os.WriteFile(lesson, must(fs.ReadFile(notebooks.FS(), notebooks.First))(t), 0o600))(t)
	live := exec.Command(program, "run", lesson, "--live", "-o", filepath.Join(out, "live.html"))
	live.Env = []string{}
	if said, err := live.CombinedOutput(); err != nil || len(read("live.html")) < 5<<20 {
		t.Errorf("run --live gave no page with a kernel in it: %v\n%s", err, said)
	}

	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, "go"))
		return err == nil
	})
	// Where Go shares a folder with the browser or Jupyter, it has to stay.
	path = append(path, filepath.Dir(jupyter), filepath.Dir(chromium.Program(t)))
	t.Setenv("PATH", strings.Join(path, ":"))
	course := t.TempDir()
	lab := chromium.OpenLab(t, program, course)
	lab.RunAll()
	if results := lab.Results(); !slices.Contains(results, "1/4") {
		t.Errorf("the first lesson gives %q", results)
	}
	for _, lesson := range must(fs.Glob(notebooks.FS(), "*.ipynb"))(t) {
		must(os.Stat(filepath.Join(course, lesson)))(t)
	}
}

func TestZipArchivesUnpackIntoOneFolder(t *testing.T) {
	packed := must(packZip("top", []file{{"docs/a.md", []byte("text"), 0o644}}))(t)
	archive := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))(t)
	if got := must(fs.ReadFile(archive, "top/docs/a.md"))(t); string(got) != "text" {
		t.Errorf("got %q", got)
	}
}

func TestBadRequestsBuildNothing(t *testing.T) {
	out := filepath.Join(t.TempDir(), "dist")
	for cause, err := range map[string]error{
		`"plan9/386" is not one of`: release(out, "1.0", []string{"linux/amd64", "plan9/386"}),
		"cannot be part of a file":  release(out, "../1", allTargets),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("the folder was made")
	}
}
