// Package wasm provides the kernel that runs in a browser: a WebAssembly module,
// and the script of the worker that holds it. docs/browser.md says how a page uses them.
package wasm

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"hackenbush/kernel/internal/files/wholefile"
)

// A Kernel is all that a page needs to run cells.
type Kernel struct {
	// Module is WebAssembly, compressed with gzip.
	Module []byte
	// Worker is a classic script that imports and fetches nothing.
	Worker string
	// ID changes whenever they do.
	ID string
}

// The files that a build makes. Go's script must come from the toolchain that built the module.
const (
	moduleFile = "kernel.wasm.gz"
	glueFile   = "wasm_exec.js"
)

// A build that nobody has used for this long is removed from the cache.
const keptFor = 7 * 24 * time.Hour

var (
	//go:embed worker.js
	workerScript string
	//go:embed worker-files.js
	filesScript string
	//go:embed prebuilt
	prebuilt embed.FS
)

// Load returns the browser's kernel. A release has it built in. Any other
// program builds it once, which needs Go, and keeps it in the user's cache folder.
func Load(ctx context.Context, log io.Writer) (Kernel, error) {
	if k, err := read(prebuilt, "prebuilt"); err == nil {
		return k, nil
	}
	k, err := loadCached(ctx, log)
	if err != nil {
		return Kernel{}, fmt.Errorf("cannot build the kernel for browsers: %w", err)
	}
	return k, nil
}

func read(files fs.FS, folder string) (Kernel, error) {
	module, err := fs.ReadFile(files, folder+"/"+moduleFile)
	if err != nil {
		return Kernel{}, err
	}
	glue, err := fs.ReadFile(files, folder+"/"+glueFile)
	if err != nil {
		return Kernel{}, err
	}
	// Go's script looks for the file system as it starts.
	worker := fmt.Sprintf("\"use strict\";\n{\n%s}\n%s{\n%s}\n", filesScript, glue, workerScript)
	return Kernel{module, worker, tree{moduleFile: module}.fingerprint(worker)}, nil
}

func loadCached(ctx context.Context, log io.Writer) (Kernel, error) {
	source, err := sourceTree()
	if err != nil {
		return Kernel{}, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return Kernel{}, err
	}
	cache = filepath.Join(cache, "hackenbush", "wasm")
	name := source.fingerprint(runtime.Version(), recipe())
	folder := filepath.Join(cache, name)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return Kernel{}, err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return Kernel{}, err
	}
	defer func() { _ = lock.Unlock() }()            // the process's end frees it too
	_ = os.Chtimes(folder, time.Time{}, time.Now()) // at worst it is built again
	if k, err := read(os.DirFS(cache), name); err == nil {
		return k, nil
	}

	fmt.Fprintln(log, "Building the kernel for browsers. This happens once, and can take a few minutes.")
	files, err := source.build(ctx, "")
	if err != nil {
		return Kernel{}, err
	}
	for file, content := range files {
		if err := wholefile.Write(filepath.Join(folder, file), content, 0o666); err != nil {
			return Kernel{}, err
		}
	}
	removeUnused(cache)
	return read(os.DirFS(cache), name)
}

// removeUnused does what it can: an old build only takes up room.
func removeUnused(cache string) {
	builds, _ := os.ReadDir(cache)
	for _, build := range builds {
		if info, err := build.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(cache, build.Name()))
		}
	}
}
