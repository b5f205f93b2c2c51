// Release builds the archives for Linux, macOS and Windows on amd64 and arm64:
//
//	go run ./kernel/internal/tools/release [-o FOLDER] [-version 1.2.0] [OS/ARCH...]
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hackenbush/kernel/internal/files/wholefile"
)

const mainPackage = "hackenbush/kernel/cmd/hackenbush"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	out := flag.String("o", "dist", "the `folder` for the archives")
	version := flag.String("version", describeCheckout(), "the release's `name`")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(*out, strings.TrimPrefix(*version, "v"), targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// describeCheckout returns the nearest tag, or else the commit.
func describeCheckout() string {
	name, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(name))
}

var versionForm = regexp.MustCompile(`^\w[\w.+-]*$`)

func release(out, version string, targets []string) error {
	if !versionForm.MatchString(version) {
		return fmt.Errorf("%q cannot be part of a file's name: write a version such as 1.2.0", version)
	}
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not one of %s", target, strings.Join(allTargets, ", "))
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "hackenbush-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // scratch
	if err := writeOverlay(scratch, version); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		name, archive, err := toolchain{system, processor}.archive(scratch, version)
		if err == nil {
			err = wholefile.Write(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s (%.1f MiB)\n", filepath.Join(out, name), float64(len(archive))/(1<<20))
	}
	return wholefile.Write(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// A toolchain runs the go command for one target.
type toolchain struct{ system, processor string }

func (t toolchain) run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor, "CGO_ENABLED=0", "GOWORK=off")
	output, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("go %s failed:\n%s", args[0], failure.Stderr)
	}
	return strings.TrimSpace(string(output)), err
}

func (t toolchain) archive(scratch, version string) (name string, content []byte, err error) {
	program, ending, pack := "hackenbush", ".tar.gz", packTar
	if t.system == "windows" {
		program, ending, pack = "hackenbush.exe", ".zip", packZip
	}
	binary, err := t.build(scratch, version)
	if err != nil {
		return "", nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	manual, err := t.manual()
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("hackenbush-%s-%s-%s", version, t.system, t.processor)
	content, err = pack(folder, append([]file{{program, binary, 0o755}, {"NOTICES.txt", notices, 0o644}}, manual...))
	return folder + ending, content, err
}

func (t toolchain) build(scratch, version string) ([]byte, error) {
	binary := filepath.Join(scratch, "hackenbush")
	linking := "-s -w -X hackenbush/kernel/internal/version.release=" + version
	if _, err := t.run("build", "-trimpath", "-overlay", filepath.Join(scratch, overlayFile), "-ldflags", linking, "-o", binary, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// manual returns the README and docs/, with the project's own licence if it has one.
func (t toolchain) manual() ([]file, error) {
	root, err := t.run("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return nil, err
	}
	var files []file
	checkout := os.DirFS(root)
	err = fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		wanted := name == "README.md" || noticeName.MatchString(name) || strings.HasPrefix(name+"/", "docs/")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && !wanted:
			return fs.SkipDir
		case entry.IsDir() || !wanted:
			return nil
		}
		content, err := fs.ReadFile(checkout, name)
		files = append(files, file{name, content, 0o644})
		return err
	})
	return files, err
}
