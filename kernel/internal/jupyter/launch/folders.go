package launch

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Home returns the user's home folder, even where the environment does not name it.
func Home() (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		if account, lookupErr := user.Current(); lookupErr == nil && account.HomeDir != "" {
			return account.HomeDir, nil
		}
	}
	return home, err
}

// UserDataDir returns the Jupyter data folder of this user.
func UserDataDir() (string, error) {
	if dir := os.Getenv("JUPYTER_DATA_DIR"); dir != "" {
		return filepath.Abs(dir)
	}
	home, err := Home()
	if err != nil {
		return "", err
	}
	return filepath.Abs(dataDir(runtime.GOOS, home))
}

// dataDir follows jupyter_core's paths.py.
func dataDir(system, home string) string {
	setting, isSet := os.LookupEnv("JUPYTER_PLATFORM_DIRS")
	native := isSet && !slices.Contains([]string{"no", "n", "false", "off", "0", "0.0"}, strings.ToLower(setting))
	switch {
	case system == "darwin" && native:
		return filepath.Join(home, "Library", "Application Support", "Jupyter")
	case system == "darwin":
		return filepath.Join(home, "Library", "Jupyter")
	case system == "windows" && native:
		return filepath.Join(cmp.Or(os.Getenv("LOCALAPPDATA"), filepath.Join(home, "AppData", "Local")), "Jupyter")
	case system == "windows":
		return filepath.Join(cmp.Or(os.Getenv("APPDATA"), filepath.Join(home, "AppData", "Roaming")), "jupyter")
	}
	return filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "jupyter")
}

// PrefixDataDir returns the Jupyter data folder of an installation such as /usr/local.
func PrefixDataDir(prefix string) (string, error) {
	return filepath.Abs(filepath.Join(prefix, "share", "jupyter"))
}

// SysPrefix returns the folder of the active Python environment.
func SysPrefix(ctx context.Context) (string, error) {
	if prefix := cmp.Or(os.Getenv("VIRTUAL_ENV"), os.Getenv("CONDA_PREFIX")); prefix != "" {
		return prefix, nil
	}
	for _, python := range pythons {
		prefix, err := exec.CommandContext(ctx, python, "-X", "utf8", "-c", "import sys; print(sys.prefix)").Output()
		if err == nil {
			return strings.TrimSpace(string(prefix)), nil
		}
	}
	return "", errors.New("no Python environment is active and no Python is on the PATH; name the folder with --prefix")
}

// privateDir returns the folder for a copy of our own.
func (a application) privateDir() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		home, err := Home()
		if err != nil {
			return "", err
		}
		cache = filepath.Join(home, ".cache")
	}
	return filepath.Abs(filepath.Join(cache, "hackenbush", "jupyter"+a.subcommand))
}
