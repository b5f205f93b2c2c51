//go:build js

package main

import (
	"encoding/json"
	"log"
	"syscall/js"

	"hackenbush/kernel/internal/jupyter/protocol"
)

// transport carries messages to and from worker.js, each as JSON text and a list of buffers.
type transport struct{ host js.Value }

var uint8Array = js.Global().Get("Uint8Array")

func (t *transport) Start(server *protocol.Server) {
	// A call from JavaScript must not wait, so it only rings.
	bell := make(chan struct{}, 1)
	ring := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case bell <- struct{}{}:
		default:
		}
		return nil
	})
	t.host.Call("listen", ring)
	go func() {
		for inbox := t.host.Get("inbox"); ; <-bell {
			for inbox.Length() > 0 {
				if err := receive(server, inbox.Call("shift")); err != nil {
					log.Printf("ignored a message: %v", err)
				}
			}
		}
	}()
}

func receive(server *protocol.Server, arrived js.Value) error {
	var m protocol.Message
	if err := json.Unmarshal([]byte(arrived.Get("text").String()), &m); err != nil {
		return err
	}
	buffers := arrived.Get("buffers")
	for i := range buffers.Length() {
		m.Buffers = append(m.Buffers, make([]byte, buffers.Index(i).Length()))
		js.CopyBytesToGo(m.Buffers[i], buffers.Index(i))
	}
	return server.Receive(m)
}

func (t *transport) Send(m protocol.Message) error {
	buffers := make([]any, len(m.Buffers))
	for i, buffer := range m.Buffers {
		array := uint8Array.New(len(buffer))
		js.CopyBytesToJS(array, buffer)
		buffers[i] = array
	}
	t.host.Call("send", string(m.Channel), string(m.Header), string(m.Parent), string(m.Metadata), string(m.Content), buffers)
	return nil
}
