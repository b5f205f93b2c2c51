// Package launch registers the kernel with Jupyter, and finds, sets up and runs JupyterLab.
package launch

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"hackenbush/kernel/internal/files/wholefile"
)

//go:embed logo
var logos embed.FS

// A Spec names a kernel to Jupyter.
type Spec struct {
	Name, DisplayName, Language string
}

// ErrNotInstalled is what [Spec.Uninstall] returns when there is nothing to remove.
var ErrNotInstalled = errors.New("the kernel is not installed")

// Dir returns the kernel's folder within a Jupyter data folder.
func (s Spec) Dir(dataDir string) string {
	return filepath.Join(dataDir, "kernels", s.Name)
}

// Install registers the kernel in a Jupyter data folder, with its own copy of
// the program, because `go run` deletes the original and users move theirs.
func (s Spec) Install(dataDir, program string) error {
	dir, err := filepath.Abs(s.Dir(dataDir))
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(program)
	if err != nil {
		return fmt.Errorf("cannot copy this program: %w", err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot register the kernel: %w", err)
	}
	lasting := filepath.Join(dir, executable(s.Name))
	if err := refreshProgram(lasting, binary); err != nil {
		return err
	}
	names, err := fs.Glob(logos, "logo/*")
	if err != nil {
		return err
	}
	for _, name := range names {
		logo, err := logos.ReadFile(name)
		if err == nil {
			err = refresh(filepath.Join(dir, filepath.Base(name)), logo, 0o644)
		}
		if err != nil {
			return err
		}
	}
	// Last, so that Jupyter never sees half a kernel.
	description, err := s.describe(lasting)
	if err != nil {
		return err
	}
	return refresh(filepath.Join(dir, "kernel.json"), description, 0o644)
}

func (s Spec) describe(program string) ([]byte, error) {
	type metadata struct {
		Debugger bool `json:"debugger"`
	}
	text, err := json.MarshalIndent(struct {
		Argv          []string `json:"argv"`
		DisplayName   string   `json:"display_name"`
		Language      string   `json:"language"`
		InterruptMode string   `json:"interrupt_mode"`
		Metadata      metadata `json:"metadata"`
	}{[]string{program, "kernel", "{connection_file}"}, s.DisplayName, s.Language, "message", metadata{}}, "", "  ")
	return append(text, '\n'), err
}

// refresh writes a file unless it holds this data already.
func refresh(path string, data []byte, perm fs.FileMode) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return wholefile.Write(path, data, perm)
}

// refreshProgram replaces a program even while kernels are running it.
func refreshProgram(path string, binary []byte) error {
	err := refresh(path, binary, 0o755)
	if err != nil && runtime.GOOS == "windows" {
		// There a running program can be moved, but not replaced.
		aside := path + ".old"
		if os.Rename(path, aside) == nil {
			if err = wholefile.Write(path, binary, 0o755); err != nil {
				return errors.Join(err, os.Rename(aside, path))
			}
		}
	}
	return err
}

// Uninstall removes what Install put in a Jupyter data folder.
func (s Spec) Uninstall(dataDir string) error {
	if _, err := os.Lstat(s.Dir(dataDir)); errors.Is(err, fs.ErrNotExist) {
		return ErrNotInstalled
	}
	return os.RemoveAll(s.Dir(dataDir))
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
