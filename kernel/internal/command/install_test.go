package command

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// invoke runs a command line, and returns its exit code and all that it said.
func invoke(t *testing.T, args ...string) (int, string) {
	var said strings.Builder
	code := Execute(t.Context(), args, strings.NewReader(""), &said, &said)
	return code, said.String()
}

// bareMachine gives the test an empty home, which it returns, and nothing on the PATH.
func bareMachine(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "LOCALAPPDATA", "PATH"} {
		t.Setenv(name, home)
	}
	for _, name := range []string{"XDG_CACHE_HOME", "VIRTUAL_ENV", "CONDA_PREFIX"} {
		t.Setenv(name, "")
	}
	t.Setenv("JUPYTER_DATA_DIR", filepath.Join(home, "data"))
	t.Chdir(home)
	return home
}

func TestInstallAndUninstall(t *testing.T) {
	home := bareMachine(t)
	t.Setenv("CONDA_PREFIX", filepath.Join(home, "env"))
	for flags, dataDir := range map[string]string{
		"": "data", "--user": "data", "--sys-prefix": "env/share/jupyter", "--prefix local": "local/share/jupyter",
	} {
		spec := filepath.Join(home, dataDir, "kernels", "hackenbush", "kernel.json")
		for _, step := range []struct{ command, says string }{{"install", "Installed"}, {"uninstall", "Removed"}, {"uninstall", "Nothing to remove"}} {
			code, said := invoke(t, strings.Fields(step.command+" "+flags)...)
			if _, err := os.Stat(spec); code != 0 || !strings.HasPrefix(said, step.says) || (err == nil) != (step.command == "install") {
				t.Errorf("%s %s: exit %d, %q, %v", step.command, flags, code, said, err)
			}
		}
	}
}

func TestLaunchingCommandsRefuse(t *testing.T) {
	bareMachine(t)
	if err := os.WriteFile("file", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line string
		code int
		says string
	}{
		{"install --user --prefix x", exitUsage, "prefix user"},
		{"install --prefix=", exitUsage, "needs a folder"},
		{"install --prefix file", exitFailed, "cannot register the kernel"},
		{"install --sys-prefix", exitFailed, "no Python environment is active"},
		{"lab a b", exitUsage, "lab takes one folder"},
		{"lab --no-browser", exitUsage, "go after --"},
		{"lab file", exitFailed, "file is a file"},
		{"kernel", exitUsage, "CONNECTION_FILE is missing"},
		{"kernel missing.json", exitFailed, "connection file missing.json: "},
	} {
		if code, said := invoke(t, strings.Fields(c.line)...); code != c.code || !strings.Contains(said, c.says) {
			t.Errorf("%s: exit %d, %q", c.line, code, said)
		}
	}
}

func TestLabWithNoWayToGetJupyterRunsTheFirstLesson(t *testing.T) {
	lessons := filepath.Join(bareMachine(t), defaultLessons)
	for _, name := range []string{"01-hackenbush.html", "01-hackenbush-2.html"} {
		path := filepath.Join(lessons, name)
		code, said := invoke(t, "lab")
		if code != 0 || !strings.Contains(said, "micromamba: not on the PATH") || !strings.HasSuffix(said, path+"\n") {
			t.Fatalf("exit %d:\n%s", code, said)
		}
		if page, err := os.ReadFile(path); err != nil || !strings.Contains(string(page), "<img") {
			t.Errorf("the page has no picture: %v", err)
		}
	}
}
