package wasm

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/fstest"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/jupyter/protocol"
	"hackenbush/kernel/internal/testing/chromium"
)

type content = jupytertest.Content

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(t testing.TB) Kernel {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the kernel for browsers")
	}
	k, err := Load(t.Context(), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// A page is testdata/page.js in Chromium.
type page struct{ *chromium.Tab }

func openPage(t testing.TB) page {
	t.Helper()
	k, tab := load(t), chromium.Open(t)
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{
		"index.html": {Data: []byte(`<!doctype html><script type="module" src="page.js"></script>`)},
		"page.js":    {Data: must(os.ReadFile("testdata/page.js"))},
		"worker.js":  {Data: []byte(k.Worker)},
		moduleFile:   {Data: k.Module},
	}))
	t.Cleanup(server.Close)
	tab.Visit(server.URL)
	tab.Wait(`globalThis.take`)
	return page{tab}
}

// boot starts a new kernel in place of the last.
func (p page) boot(t testing.TB, options content) *jupytertest.FrontEnd {
	chromium.Eval[bool](p.Tab, fmt.Sprintf("start({...%s})", must(json.Marshal(options))))
	waiting := map[protocol.Channel][]protocol.Message{}
	return jupytertest.Over(t, func(m protocol.Message) {
		chromium.Eval[bool](p.Tab, fmt.Sprintf("post(%s)", must(json.Marshal(m))))
	}, func(channel protocol.Channel) (m protocol.Message) {
		if len(waiting[channel]) == 0 {
			waiting[channel] = take[protocol.Message](p, string(channel))
		}
		m, waiting[channel] = waiting[channel][0], waiting[channel][1:]
		return m
	})
}

// take waits for the messages on a channel, or of a type.
func take[T any](p page, kind string) (messages []T) {
	text := chromium.Eval[string](p.Tab, fmt.Sprintf("take(%q)", kind))
	return *must(&messages, json.Unmarshal([]byte(text), &messages))
}
