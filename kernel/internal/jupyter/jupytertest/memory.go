package jupytertest

import (
	"log"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/protocol"
)

// Connect serves a kernel until the test ends, and returns a front end that reaches it with no socket.
func Connect(t testing.TB, kernel jupyter.Kernel) *FrontEnd {
	boxes := mailboxes{t, map[protocol.Channel]chan protocol.Message{}}
	for _, channel := range []protocol.Channel{protocol.Shell, protocol.Control, protocol.Stdin, protocol.IOPub} {
		boxes.arrived[channel] = make(chan protocol.Message, 1<<12)
	}
	server := protocol.NewServer(boxes, log.Default())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		server.Serve(t.Context(), kernel)
	}()
	t.Cleanup(func() { <-ended })
	return Over(t, func(m protocol.Message) { check(t, server.Receive(m)) }, boxes.next)
}

// mailboxes are a transport in memory.
type mailboxes struct {
	t       testing.TB
	arrived map[protocol.Channel]chan protocol.Message
}

func (mailboxes) Start(*protocol.Server) {}

func (b mailboxes) Send(m protocol.Message) error {
	select {
	case b.arrived[m.Channel] <- m:
	case <-b.t.Context().Done():
	}
	return nil
}

func (b mailboxes) next(channel protocol.Channel) (m protocol.Message) {
	select {
	case m = <-b.arrived[channel]:
	case <-time.After(Patience):
		b.t.Fatalf("no message came on the %s channel", channel)
	}
	return m
}

// Over returns a front end that sends whole messages with send, and waits for them with next.
func Over(t testing.TB, send func(protocol.Message), next func(protocol.Channel) protocol.Message) *FrontEnd {
	line := func(channel protocol.Channel) Line { return messageLine{t, channel, send, next} }
	return &FrontEnd{line(protocol.Shell), line(protocol.Control), line(protocol.Stdin), line(protocol.IOPub), t}
}

type messageLine struct {
	t       testing.TB
	channel protocol.Channel
	send    func(protocol.Message)
	next    func(protocol.Channel) protocol.Message
}

func (l messageLine) Send(kind string, content Content) string {
	id, frames := Address{}.Compose(kind, content)
	l.send(protocol.Message{Channel: l.channel, Header: frames[2], Parent: frames[3], Metadata: frames[4], Content: frames[5]})
	return id
}

func (l messageLine) Receive() Message {
	l.t.Helper()
	m := l.next(l.channel)
	return readParts(l.t, append([][]byte{m.Header, m.Parent, m.Metadata, m.Content}, m.Buffers...))
}
