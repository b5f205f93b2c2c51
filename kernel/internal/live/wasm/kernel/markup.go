//go:build js

package main

import (
	"encoding/json"

	"hackenbush/kernel/internal/jupyter/protocol"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/markup"
	"hackenbush/kernel/internal/show/messages"
)

// withMarkup adds to a display or a result the HTML that a saved page would have for it.
type withMarkup struct {
	protocol.Transport
	language messages.Language
}

func (t withMarkup) Send(m protocol.Message) error {
	var header struct {
		Type string `json:"msg_type"`
	}
	var content struct{ Data ipynb.Data }
	_ = json.Unmarshal(m.Header, &header) // the server wrote it
	switch header.Type {
	case "display_data", "update_display_data", "execute_result":
		if json.Unmarshal(m.Content, &content) == nil {
			renderer := markup.Renderer{Language: t.language}
			m.Metadata, _ = json.Marshal(map[string]string{"markup": renderer.Output(ipynb.Output{Type: ipynb.Display, Data: content.Data})})
		}
	}
	return t.Transport.Send(m)
}
