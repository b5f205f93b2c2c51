package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hackenbush/kernel/internal/live/wasm/relink"
)

// notInlined are the packages whose size matters more than their speed.
var notInlined = strings.Fields(`codeberg.org/... git.sr.ht/... github.com/... golang.org/... gonum.org/...
	encoding/gob encoding/json encoding/xml flag go/... log/... testing text/...
	hackenbush/plots/... hackenbush/kernel/internal/files/... hackenbush/kernel/internal/notebook/...
	hackenbush/kernel/internal/show/... hackenbush/kernel/internal/vocabulary/...`)

// Prebuild returns the files that a release of this version has in its folder named prebuilt.
func Prebuild(ctx context.Context, version string) (map[string][]byte, error) {
	source, err := sourceTree()
	if err != nil {
		return nil, err
	}
	return source.build(ctx, version)
}

func (t tree) build(ctx context.Context, version string) (map[string][]byte, error) {
	root, err := os.MkdirTemp("", "hackenbush-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root) //nolint:errcheck // scratch
	if err := t.write(root); err != nil {
		return nil, err
	}
	if err := withFewerFonts(ctx, root); err != nil {
		return nil, err
	}
	// With -trimpath, Go's own cache serves whatever folder this is.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-X " + module + "kernel/internal/version.release=" + version}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(ctx, root, append(args, "-o", "kernel.wasm", "./"+mainFolder)...); err != nil {
		return nil, err
	}
	built, err := os.ReadFile(filepath.Join(root, "kernel.wasm"))
	if err == nil {
		built, err = relink.Module(built)
	}
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(built) // a buffer takes everything
	_ = packer.Close()         // likewise

	goRoot, err := runGo(ctx, root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", glueFile))
	return map[string][]byte{moduleFile: packed.Bytes(), glueFile: glue}, err
}

func runGo(ctx context.Context, folder string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = folder
	// The user's GOFLAGS, such as -race or -mod=vendor, are meant for other builds.
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	output, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("go %s failed:\n%s", args[0], bytes.TrimSpace(failure.Stderr))
	}
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("go is not on the PATH; install Go, or use a release archive, which has this kernel built in")
	}
	return strings.TrimSpace(string(output)), err
}
