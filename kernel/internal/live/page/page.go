// Package page makes a notebook's page live: it writes the scripts that run its
// cells on the kernel in the reader's browser.
package page

import (
	"bytes"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hackenbush/kernel/internal/live/wasm"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/markup"
	"hackenbush/kernel/internal/notebook/webpage"
)

//go:embed script
var sources embed.FS

// Render returns the notebook's live page, which WithKernel must complete.
func Render(nb *ipynb.Notebook, o webpage.Options) ([]byte, error) {
	nb, scripts, err := prepare(nb, o, "")
	if err != nil {
		return nil, err
	}
	o.Scripts = scripts
	return webpage.Render(nb, o)
}

// WithKernel puts the kernel into a page from Render. It is a step apart because the
// kernel is large, and a class has many pages. The kernel comes last, so that the page
// can be read while it arrives.
func WithKernel(page []byte, kernel wasm.Kernel) []byte {
	end := bytes.LastIndex(page, []byte("\n</body>"))
	return slices.Concat(page[:end], []byte(jsonElement("hackenbush-kernel", kernelJSON(kernel))), page[end:])
}

// prepare returns the notebook with an id for each cell, and its page's scripts.
func prepare(nb *ipynb.Notebook, o webpage.Options, kernelAddress string) (*ipynb.Notebook, template.HTML, error) {
	nb = nb.Clone()
	nb.Identify()
	l, err := describe(nb, o)
	if err != nil {
		return nil, "", err
	}
	l.Kernel = kernelAddress
	data, err := json.Marshal(l)
	if err != nil {
		return nil, "", err
	}
	program, err := program()
	return nb, jsonElement("hackenbush-lesson", data) + program, err
}

// jsonElement is safe for what json.Marshal writes, which has no "<".
func jsonElement(id string, data []byte) template.HTML {
	return template.HTML("\n<script type=\"application/json\" id=\"" + id + "\">" + string(data) + "</script>")
}

func kernelJSON(kernel wasm.Kernel) []byte {
	worker, _ := json.Marshal(kernel.Worker) // a string always can be
	return fmt.Appendf(nil, `{"worker":%s,"module":"%s"}`, worker, base64.StdEncoding.AppendEncode(nil, kernel.Module))
}

// program returns the page's style sheets and modules. A page on a disk may not
// import files, so an import map holds each module whole, under a name of its own.
func program() (template.HTML, error) {
	names, err := fs.Glob(sources, "script/*")
	if err != nil {
		return "", err
	}
	const prefix = "hackenbush/"
	var style strings.Builder
	imports := map[string]string{}
	for _, name := range names {
		source, err := sources.ReadFile(name)
		if err != nil {
			return "", err
		}
		switch path.Ext(name) {
		case ".css":
			style.Write(source)
		case ".js":
			source = bytes.ReplaceAll(source, []byte(`from "./`), []byte(`from "`+prefix))
			source = fmt.Appendf(source, "//# sourceURL=%s\n", prefix+path.Base(name))
			imports[prefix+path.Base(name)] = markup.DataURI("text/javascript", source)
		}
	}
	importMap, err := json.Marshal(map[string]any{"imports": imports})
	return template.HTML(fmt.Sprintf("\n<style>\n%s</style>\n<script type=\"importmap\">%s</script>\n<script type=\"module\" async>import %q</script>",
		style.String(), importMap, prefix+"main.js")), err
}
