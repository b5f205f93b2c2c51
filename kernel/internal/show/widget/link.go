package widget

import (
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/vocabulary/running"
)

//go:embed model.js
var modelModule string

// mostLinks bounds what a notebook keeps for outputs that may be long gone. Past
// it the oldest link closes, and its output goes on as it does with no kernel.
const mostLinks = 200

var openLinks running.Setting[[]*Link]

// A Link lets an output's script ask the kernel. A nil Link is no link.
type Link struct {
	comm jupyter.Comm
	name string // by which the script finds the model
}

// A message is what passes over a widget's comm, as ipywidgets specifies it.
type message[Content any] struct {
	Method      string  `json:"method,omitempty"`
	State       *state  `json:"state,omitempty"`
	BufferPaths []int   `json:"buffer_paths,omitzero"`
	Content     Content `json:"content,omitzero"`
}

type state struct {
	ModelModule  string `json:"_model_module"`
	ModelName    string `json:"_model_name"`
	ModelVersion string `json:"_model_module_version"`
	ViewModule   string `json:"_view_module"`
	ViewName     string `json:"_view_name"`
	ViewVersion  string `json:"_view_module_version"`
	Module       string `json:"_esm"`
	ID           string `json:"hackenbush_link"`
}

type question[Request any] struct {
	Ticket  string  `json:"ticket"`
	Request Request `json:"request"`
}

type reply[Answer any] struct {
	Ticket string `json:"ticket"`
	Answer Answer `json:"answer,omitzero"`
	Error  string `json:"error,omitempty"`
}

// Open returns a link whose requests go to answer, or nil if the running cell's
// front end has no comms. Each call of answer runs as a small cell, and a newer
// request interrupts it. If it fails, the script gets the error.
func Open[Request, Answer any](answer func(Request) (Answer, error)) *Link {
	link, ticket := &Link{}, ""
	// "*" takes whichever anywidget is installed: all since 0.9 load this module alike.
	model := &state{"anywidget", "AnyModel", "*", "anywidget", "AnyView", "*", modelModule, rand.Text()}
	refuse := func(reason string) {
		send(link, message[reply[Answer]]{Method: "custom", Content: reply[Answer]{Ticket: ticket, Error: reason}})
	}
	listener := running.Listener{
		Receive: func(m jupyter.CommMessage) {
			var received message[question[Request]]
			err := json.Unmarshal(m.Data, &received)
			switch ticket = received.Content.Ticket; {
			case err != nil:
				fail.Fail(fmt.Errorf("the page sent a request that cannot be read: %w", err))
			case received.Method == "request_state":
				send(link, message[struct{}]{Method: "update", State: model, BufferPaths: []int{}})
			case received.Method == "custom":
				result, err := answer(received.Content.Request)
				if err != nil {
					fail.Fail(err)
				}
				send(link, message[reply[Answer]]{Method: "custom", Content: reply[Answer]{Ticket: ticket, Answer: result}})
			}
		},
		Failed: func(_, reason string, _ []string) { refuse(reason) },
		Supersedes: func(m jupyter.CommMessage) bool {
			var received message[struct{}]
			return json.Unmarshal(m.Data, &received) == nil && received.Method == "custom"
		},
	}
	first := jupyter.CommMessage{Data: encode(message[struct{}]{State: model, BufferPaths: []int{}}), Metadata: []byte(`{"version":"2.1.0"}`)}
	comm, ok := running.Get().OpenComm("jupyter.widget", first, listener)
	if !ok {
		return nil
	}
	link.comm, link.name = comm, model.ID
	links := append(slices.Clip(openLinks.Get()), link)
	if len(links) > mostLinks {
		links[0].comm.Close()
		links = links[1:]
	}
	openLinks.Set(links)
	return link
}

func (l *Link) id() string {
	if l == nil {
		return ""
	}
	return l.name
}

func send[Content any](l *Link, m message[Content]) {
	l.comm.Send(jupyter.CommMessage{Data: encode(m)})
}

func encode[Content any](m message[Content]) json.RawMessage {
	data, err := json.Marshal(m)
	if err != nil {
		fail.Fail(err)
	}
	return data
}
