package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Binary builds the hackenbush command for this test alone, and returns its path.
func Binary(t testing.TB) string {
	t.Helper()
	return Install(t, t.TempDir())
}

// Install runs "go install" for the hackenbush command into a folder, and returns its path.
func Install(t testing.TB, folder string) string {
	t.Helper()
	install := exec.Command("go", "install", "hackenbush/kernel/cmd/hackenbush")
	install.Dir = Root(t)
	install.Env = append(os.Environ(), "GOBIN="+folder)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("go install: %v\n%s", err, output)
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(folder, "hackenbush.exe")
	}
	return filepath.Join(folder, "hackenbush")
}

// PrivateHome returns the environment with a new, empty home folder, so that a
// program neither reads nor changes the user's Jupyter settings, kernels or caches.
func PrivateHome(t testing.TB) []string {
	t.Helper()
	var env []string
	for _, setting := range os.Environ() {
		if !strings.HasPrefix(setting, "JUPYTER") && !strings.HasPrefix(setting, "XDG_") {
			env = append(env, setting)
		}
	}
	// Python finds packages from "pip install --user" through the home folder.
	if home, err := os.UserHomeDir(); err == nil && runtime.GOOS == "linux" && os.Getenv("PYTHONUSERBASE") == "" {
		env = append(env, "PYTHONUSERBASE="+filepath.Join(home, ".local"))
	}
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"} {
		env = append(env, name+"="+home)
	}
	return env
}
