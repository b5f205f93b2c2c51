//go:build js

// Kernel is the program that runs in a page's worker. It is built by package
// wasm, and worker.js starts it.
package main

import (
	"context"
	"log"
	"runtime/debug"
	"syscall/js"

	"hackenbush/kernel/internal/cells/platform"
	"hackenbush/kernel/internal/jupyter/protocol"
	"hackenbush/kernel/internal/session"
	"hackenbush/kernel/internal/show/messages"
)

func main() {
	log.SetFlags(0)
	host := js.Global().Get("hackenbushHost")
	platform.Memory = uint64(host.Get("memory").Float())
	// A module's memory never shrinks, so garbage is collected before it grows far past what cells may hold.
	debug.SetMemoryLimit(int64(platform.Memory) * 3 / 2)
	cells, err := session.New()
	if err != nil {
		log.Fatal(err)
	}
	var link protocol.Transport = &transport{host: host}
	if name := host.Get("markup").String(); name != "" {
		language, _ := messages.ParseLanguage(name) // English stands in for any other
		link = withMarkup{link, language}
	}
	protocol.NewServer(link, log.Default()).Serve(context.Background(), cells)
}
