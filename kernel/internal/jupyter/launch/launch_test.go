package launch

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(content)
}

func TestAKernelspecOutlivesItsProgramAndFollowsNewerBuilds(t *testing.T) {
	spec, dataDir := Spec{"hackenbush", "Hackenbush (Go)", "go"}, filepath.Join(t.TempDir(), "a folder é")
	for _, build := range []string{"first", "second"} {
		program := filepath.Join(t.TempDir(), "exe")
		check(t, os.WriteFile(program, []byte(build), 0o700))
		check(t, spec.Install(dataDir, program))
		check(t, os.Remove(program))

		var written struct {
			Argv          []string
			InterruptMode string `json:"interrupt_mode"`
		}
		check(t, json.Unmarshal([]byte(read(t, dataDir, "kernels", "hackenbush", "kernel.json")), &written))
		if !slices.Equal(written.Argv[1:], []string{"kernel", "{connection_file}"}) || written.InterruptMode != "message" {
			t.Fatalf("kernel.json says %+v", written)
		}
		check(t, spec.Install(dataDir, written.Argv[0])) // the copy installs itself
		if got := read(t, written.Argv[0]); got != build {
			t.Errorf("the copy is of the %s build, not the %s", got, build)
		}
	}
	other := Spec{Name: "other"}.Dir(dataDir)
	check(t, os.Mkdir(other, 0o700))
	check(t, spec.Uninstall(dataDir))
	if isFree(other) || !errors.Is(spec.Uninstall(dataDir), ErrNotInstalled) {
		t.Error("uninstalling must remove this kernel and no other")
	}
}

func TestLessonsNeverReplaceAFile(t *testing.T) {
	lessons := fstest.MapFS{"1.ipynb": {Data: []byte("one")}, "2.ipynb": {Data: []byte("two")}}
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "1.ipynb"), []byte("homework"), 0o600))
	for _, want := range []int{1, 0} {
		if added, err := PlaceLessons(lessons, dir); added != want || err != nil {
			t.Errorf("added %d, %v; want %d", added, err, want)
		}
	}
	if got := read(t, dir, "1.ipynb") + " " + read(t, dir, "2.ipynb"); got != "homework two" {
		t.Errorf("the files hold %q", got)
	}
	if got := FreeName(filepath.Join(dir, "1.ipynb")); filepath.Base(got) != "1-2.ipynb" {
		t.Errorf("the free name is %s", got)
	}
}

func TestTheUsersFlagsWin(t *testing.T) {
	const (
		ip     = "--ip=127.0.0.1 "
		folder = "--notebook-dir=/d --LabApp.default_url=/lab/tree/a%20b.ipynb "
		kernel = "--MappingKernelManager.default_kernel_name=k"
	)
	for flags, want := range map[string]string{
		"--no-browser":            ip + folder + kernel,
		"--ip ::1":                folder + kernel,
		"--ServerApp.ip=::1":      folder + kernel,
		"--ServerApp.root_dir=/e": ip + kernel,
	} {
		visit := Visit{Dir: "/d", Notebook: "a b.ipynb", Kernel: "k", Flags: strings.Fields(flags)}
		if got := strings.Join(visit.arguments(false), " "); got != want+" "+flags {
			t.Errorf("with %s: %s", flags, got)
		}
	}
}
