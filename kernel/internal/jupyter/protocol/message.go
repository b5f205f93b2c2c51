package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"
)

const protocolVersion = "5.5"

// A Channel is one of the four ways between a kernel and its front ends.
type Channel string

// The channels. What is sent on IOPub goes to every front end.
const (
	Shell   Channel = "shell"
	Control Channel = "control"
	Stdin   Channel = "stdin"
	IOPub   Channel = "iopub"
)

// A Message is one whole message, to the kernel or from it. Its JSON form is
// the one that JupyterLab uses.
type Message struct {
	Channel  Channel         `json:"channel"`
	Header   json.RawMessage `json:"header"`
	Parent   json.RawMessage `json:"parent_header"`
	Metadata json.RawMessage `json:"metadata"`
	Content  json.RawMessage `json:"content"`
	Buffers  [][]byte        `json:"buffers,omitempty"`

	// Client is who sent the message, or who is to get it.
	Client Client `json:"-"`
	// Topic is set on IOPub, for transports whose subscribers can choose.
	Topic string `json:"-"`
}

// A Client is a transport's address for a front end. A reply repeats it.
type Client struct {
	Identity string
	Route    [][]byte
}

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

// A request is a message from a client that has been found whole.
type request struct {
	Message
	id, kind, parentID string
	// wanted, if set, ends when a later comm message makes this one needless.
	wanted context.Context
}

func readRequest(m Message) (*request, error) {
	var own, parent struct {
		ID   string `json:"msg_id"`
		Type string `json:"msg_type"`
	}
	for _, part := range []struct {
		name string
		text []byte
		into any
	}{
		{"header", m.Header, &own}, {"parent header", m.Parent, &parent},
		{"metadata", m.Metadata, &struct{}{}}, {"content", m.Content, &struct{}{}},
	} {
		if !utf8.Valid(part.text) {
			return nil, fmt.Errorf("its %s is not UTF-8", part.name)
		}
		if err := json.Unmarshal(part.text, part.into); err != nil {
			return nil, fmt.Errorf("its %s is broken: %w", part.name, err)
		}
	}
	if own.Type == "" {
		return nil, errors.New("its header has no msg_type")
	}
	return &request{Message: m, id: own.ID, kind: own.Type, parentID: parent.ID}, nil
}

// compose returns a new message and its id. Its parent may be nil.
func (s *Server) compose(channel Channel, kind string, parent *request, content any) (id string, m Message) {
	id = s.session + "_" + strconv.FormatUint(s.sent.Add(1), 10)
	m = Message{Channel: channel, Parent: orEmpty(nil), Metadata: orEmpty(nil), Content: marshal(content)}
	m.Header = marshal(header{
		ID: id, Type: kind, Session: s.session, Username: "kernel", Version: protocolVersion,
		Date: time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"),
	})
	if parent != nil {
		m.Parent, m.Client = parent.Header, parent.Client
	}
	if channel == IOPub {
		m.Topic = "kernel." + s.session + "." + kind
	}
	return id, m
}

func (s *Server) publish(kind string, parent *request, content any) {
	_, m := s.compose(IOPub, kind, parent, content)
	_ = s.transport.Send(m) // nobody need be listening
}

// Welcome returns the greeting for a client that has subscribed to a topic.
func (s *Server) Welcome(topic string) Message {
	_, m := s.compose(IOPub, "iopub_welcome", nil, welcome{topic})
	m.Topic = topic
	return m
}

func orEmpty(object json.RawMessage) json.RawMessage {
	if len(object) == 0 {
		return json.RawMessage("{}")
	}
	return object
}

// marshal encodes one of this package's own types. Only a comm's data that is not JSON can make it fail.
func marshal(v any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}
