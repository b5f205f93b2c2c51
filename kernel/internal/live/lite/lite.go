// Package lite builds JupyterLite with the browser's kernel and a site's lessons in it.
package lite

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hackenbush/kernel/internal/jupyter/launch"
	"hackenbush/kernel/internal/live/page"
	"hackenbush/kernel/internal/live/wasm"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
	"hackenbush/kernel/internal/session"
)

// Folder is where JupyterLite lies within a site.
const Folder = "lite"

// extensionName is also known to extension/entry.js.
const extensionName = "hackenbush-kernel"

//go:embed extension/*.js
var scripts embed.FS

// Address returns the link, from a page of the site, that opens a lesson in JupyterLab.
func Address(lesson string) string {
	return Folder + "/lab/index.html?path=" + url.QueryEscape(lesson)
}

// A Builder has all that it needs besides the lessons.
type Builder struct {
	program launch.Lite
	kernel  wasm.Kernel
}

// Prepare finds or sets up JupyterLite, and the kernel.
func Prepare(ctx context.Context, log io.Writer) (b Builder, err error) {
	if b.program, err = launch.FindLite(ctx, log); err != nil {
		return b, fmt.Errorf("cannot find or set up JupyterLite:\n%w", err)
	}
	b.kernel, err = wasm.Load(ctx, log)
	return b, err
}

// Build returns JupyterLite's files, by their paths in the site.
func (b Builder) Build(ctx context.Context, lessons []webpage.Lesson, warn func(message string)) (map[string][]byte, error) {
	inputs, err := b.inputs(lessons)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "hackenbush-lite-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // scratch
	for name, content := range inputs {
		file := filepath.Join(scratch, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return nil, err
		}
		if err := os.WriteFile(file, content, 0o666); err != nil {
			return nil, err
		}
	}
	err = b.program.Build(ctx, scratch, "--contents", "files", "--output-dir", Folder, "--no-sourcemaps",
		"--LiteBuildConfig.federated_extensions", "extension")
	if err != nil {
		return nil, err
	}
	files, built := map[string][]byte{}, os.DirFS(scratch)
	err = fs.WalkDir(built, Folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(built, name)
		}
		return err
	})
	if err == nil && files[Folder+"/extensions/anywidget/package.json"] == nil {
		warn("anywidget is not installed beside jupyter-lite, so widgets will not reach the kernel in JupyterLite")
	}
	return files, err
}

type object = map[string]any

// inputs returns the folder that JupyterLite is built from.
func (b Builder) inputs(lessons []webpage.Lesson) (map[string][]byte, error) {
	logo, err := launch.Logo()
	if err != nil {
		return nil, err
	}
	// The folder's name changes with the kernel, so that no cache pairs old files with new.
	static := "static/" + b.kernel.ID + "/"
	inputs := map[string][]byte{
		"extension/" + static + "kernel.bin": b.kernel.Module, // some hosts would unpack a file named .gz
		"extension/" + static + "worker.js":  []byte(b.kernel.Worker),
		"extension/" + static + "logo.svg":   logo,
	}
	names, _ := fs.Glob(scripts, "extension/*.js") // the pattern is well formed
	for _, name := range names {
		inputs[strings.Replace(name, "/", "/"+static, 1)], _ = scripts.ReadFile(name) // it is embedded
	}
	for name, value := range map[string]object{
		"extension/package.json": {
			"name": extensionName, "version": "1.0.0",
			"jupyterlab": object{"extension": true, "_build": object{"load": static + "entry.js", "extension": "./extension"}},
		},
		"jupyter-lite.json": {
			"jupyter-lite-schema-version": 0,
			"jupyter-config-data":         object{"defaultKernelName": session.KernelName, "exposeAppInBrowser": true},
		},
	} {
		inputs[name], _ = json.Marshal(value) // plain data cannot fail
	}
	for _, l := range lessons {
		files, err := lessonFiles(l)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.File, err)
		}
		for name, content := range files {
			inputs["files/"+name] = content
		}
	}
	return inputs, nil
}

var pictureAddress = regexp.MustCompile(`(?i)(?:\]\(<?|\bsrc=["'])([^"'()<>]+\.(?:png|jpe?g|gif|svg|webp))`)

// lessonFiles returns a lesson as a live page would carry it, with the pictures that its prose shows.
func lessonFiles(l webpage.Lesson) (map[string][]byte, error) {
	notebook, named, err := page.Carried(l.Notebook, l.Options)
	files := map[string][]byte{l.File: notebook}
	maps.Copy(files, named)
	for _, c := range l.Notebook.Cells {
		if c.Type != ipynb.Markdown || c.Tagged(ipynb.RemoveTag) {
			continue
		}
		for _, found := range pictureAddress.FindAllStringSubmatch(c.Source, -1) {
			if name, _ := url.PathUnescape(found[1]); filepath.IsLocal(name) {
				// The lesson's page has warned of one that cannot be read.
				if content, err := webpage.ReadFile(filepath.Join(l.Options.Folder, name)); err == nil {
					files[name] = content
				}
			}
		}
	}
	return files, err
}
