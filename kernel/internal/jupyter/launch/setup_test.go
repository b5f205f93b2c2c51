//go:build unix

package launch

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Stand-ins for installers. Those that work put a jupyter-lab into the folder they are given.
const (
	makeLab      = `PATH=/bin:/usr/bin; mkdir -p "$dir/bin"; printf '#!/bin/sh\n' >"$dir/bin/jupyter-lab"; chmod +x "$dir/bin/jupyter-lab"`
	workingConda = `dir=$4; ` + makeLab
	workingUV    = `[ "$1" = venv ] && exit; dir=$4; ` + makeLab
	workingVenv  = `dir=$3; ` + makeLab + `; cp "$dir/bin/jupyter-lab" "$dir/bin/python"`
	offlineConda = `PATH=/bin:/usr/bin; mkdir -p "$4/half"; echo solving; echo "no network" >&2; exit 1`
)

// machine gives the test an empty home and a PATH with only these shell scripts.
// It returns the folder of the private JupyterLab.
func machine(t *testing.T, scripts map[string]string) string {
	bin := t.TempDir()
	for name, script := range scripts {
		check(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}
	t.Setenv("PATH", bin)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", "")
	private, err := jupyterLab.privateDir()
	check(t, err)
	return private
}

func TestTheLabOnThePathComesFirst(t *testing.T) {
	private := machine(t, map[string]string{"jupyter": "", "micromamba": workingConda})
	lab, err := FindLab(t.Context(), io.Discard)
	check(t, err)
	if filepath.Base(lab.command[0]) != "jupyter" || !isFree(private) {
		t.Errorf("found %q", lab.command)
	}
}

func TestAPrivateLabIsSetUpOnceByTheFirstInstallerThatWorks(t *testing.T) {
	for want, scripts := range map[string]map[string]string{
		"micromamba":    {"micromamba": workingConda, "conda": workingConda, "jupyter": "exit 1"},
		"conda":         {"micromamba": offlineConda, "mamba": "exit 0", "conda": workingConda},
		"uv":            {"conda": offlineConda, "uv": workingUV, "python3": workingVenv},
		"Python's venv": {"uv": "exit 1", "python": workingVenv},
	} {
		t.Run(want, func(t *testing.T) {
			private := machine(t, scripts)
			var progress, later strings.Builder
			first, err := FindLab(t.Context(), &progress)
			check(t, err)
			said := progress.String()
			if last := said[strings.LastIndex(said, "No JupyterLab"):]; !strings.Contains(last, "so "+want+" will set up") {
				t.Errorf("it said:\n%s", said)
			}
			if !isFree(filepath.Join(private, "half")) {
				t.Error("a failed attempt left files behind")
			}
			second, err := FindLab(t.Context(), &later)
			check(t, err)
			if later.Len() > 0 || !slices.Equal(first.command, second.command) || !strings.HasPrefix(second.command[0], private) {
				t.Errorf("the second time it found %q, and said %q", second.command, later.String())
			}
		})
	}
}

func TestAPythonThatIsAStubIsPassedOver(t *testing.T) {
	for _, scripts := range []map[string]string{
		{"python3": "exit 49", "python": workingVenv},
		{"python3": "exit 49", "python": "exit 49", "py": workingVenv},
	} {
		machine(t, scripts)
		_, err := FindLab(t.Context(), io.Discard)
		check(t, err)
	}
}

func TestFoldersOfOtherSystems(t *testing.T) {
	if got := activated("windows", "env"); !slices.Equal(got, []string{"env/Scripts", "env", "env/Library/bin"}) {
		t.Errorf("on Windows the PATH gains %q", got)
	}
	for _, name := range []string{"APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
	}
	for setting, want := range map[string]string{
		"Off": "~/Library/Jupyter ~/AppData/Roaming/jupyter ~/.local/share/jupyter",
		"1":   "~/Library/Application Support/Jupyter ~/AppData/Local/Jupyter ~/.local/share/jupyter",
	} {
		t.Setenv("JUPYTER_PLATFORM_DIRS", setting)
		if got := dataDir("darwin", "~") + " " + dataDir("windows", "~") + " " + dataDir("linux", "~"); got != want {
			t.Errorf("with %s: %s", setting, got)
		}
	}
}

func TestAnInterruptedSetUpIsDoneAgain(t *testing.T) {
	private := machine(t, map[string]string{"conda": workingConda})
	_, err := FindLab(t.Context(), io.Discard)
	check(t, err)
	check(t, os.Remove(filepath.Join(private, readyMark)))
	var progress strings.Builder
	_, err = FindLab(t.Context(), &progress)
	check(t, err)
	if !strings.Contains(progress.String(), "will set up") {
		t.Error("it trusted a folder that was never finished")
	}
}

func TestAnEarlierPrivateLabGainsWidgetsOnce(t *testing.T) {
	for want, install := range map[string]string{"conda install -y": "exit 0", "tried again tomorrow": "exit 1"} {
		private := machine(t, map[string]string{"conda": `[ "$1" = install ] && ` + install + "\n" + workingConda + `; mkdir "$dir/conda-meta"`, "uv": "exit 0"})
		var said [3]strings.Builder
		for i := range said {
			if i == 1 {
				check(t, os.WriteFile(filepath.Join(private, readyMark), nil, 0o600)) // as the first release left it
			}
			_, err := FindLab(t.Context(), &said[i])
			check(t, err)
		}
		if first, second := said[0].String(), said[1].String(); !strings.Contains(first, "jupyterlab anywidget") ||
			!strings.Contains(second, want) || strings.Contains(second, "will set up") || said[2].Len() > 0 {
			t.Errorf("three runs said:\n%s\n%s\n%s", first, second, &said[2])
		}
	}
}

func TestWithNoWayEachReasonIsGiven(t *testing.T) {
	private := machine(t, map[string]string{"conda": offlineConda})
	_, err := FindLab(t.Context(), io.Discard)
	const want = `JupyterLab: not on the PATH
micromamba: not on the PATH
mamba: not on the PATH
conda: no network (exit status 1)
uv: not on the PATH
Python's venv: not on the PATH`
	if err == nil || err.Error() != want || !isFree(private) {
		t.Errorf("got %v", err)
	}
}

func TestStoppingLetsJupyterStopItsKernels(t *testing.T) {
	machine(t, map[string]string{"jupyter-lab": `[ "$1" = --version ] && exit
trap 'echo "kernels stopped"; exit' TERM
echo "$JUPYTER_PATH"
while :; do /bin/sleep 0.05; done`})
	t.Setenv("JUPYTER_PATH", "/theirs")
	lab, err := FindLab(t.Context(), io.Discard)
	check(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, log := io.Pipe()
	go func() { log.CloseWithError(lab.Run(ctx, Visit{Dir: t.TempDir(), DataDir: "/ours"}, log)) }()
	var got []string
	lines := bufio.NewScanner(said)
	for lines.Scan() {
		got = append(got, lines.Text())
		stop()
	}
	check(t, lines.Err())
	if !slices.Equal(got, []string{"/ours:/theirs", "kernels stopped"}) {
		t.Errorf("Jupyter said %q", got)
	}
}
