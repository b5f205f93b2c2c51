package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"hackenbush/kernel/internal/live/wasm"
	"hackenbush/kernel/internal/notebook/webpage"
)

const (
	kernelFile  = "hackenbush-kernel.js"
	offlineFile = "hackenbush-offline.js"

	// A page on a disk, or on a host with no HTTPS, is refused, and works without.
	registration = "\n<script>navigator.serviceWorker?.register(\"" + offlineFile + "\").catch(() => {})</script>"
)

//go:embed offline-worker.js
var offlineWorker string

// Site is webpage.Site with live pages, which share one file of the kernel.
func Site(title string, lessons []webpage.Lesson, kernel wasm.Kernel) (map[string][]byte, error) {
	kernelAddress := kernelFile + "?" + kernel.ID // a cache must not pair new pages with an old kernel
	lessons = slices.Clone(lessons)
	for i := range lessons {
		l := &lessons[i]
		var err error
		if l.Notebook, l.Options.Scripts, err = prepare(l.Notebook, l.Options, kernelAddress); err != nil {
			return nil, fmt.Errorf("%s: %w", l.File, err)
		}
	}
	files, err := webpage.Site(title, lessons, registration)
	if err != nil {
		return nil, err
	}
	var pages []string
	version := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		pages = append(pages, (&url.URL{Path: name}).String())
		version.Write(files[name])
	}
	site, err := json.Marshal(map[string]any{"version": fmt.Sprintf("%.8x", version.Sum(nil)), "kernel": kernelAddress, "pages": pages})
	files[offlineFile] = fmt.Appendf(nil, "self.site = %s;\n%s", site, offlineWorker)
	files[kernelFile] = fmt.Appendf(nil, "self.hackenbushKernel = %s;\n", kernelJSON(kernel))
	return files, err
}
