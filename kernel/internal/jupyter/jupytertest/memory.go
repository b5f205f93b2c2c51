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
	var server *protocol.Server
	frontEnd, deliver := Over(t, func(m protocol.Message) { check(t, server.Receive(m)) })
	server = protocol.NewServer(delivery(deliver), log.Default())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		server.Serve(t.Context(), kernel)
	}()
	t.Cleanup(func() { <-ended })
	return frontEnd
}

type delivery func(protocol.Message)

func (delivery) Start(*protocol.Server) {}

func (deliver delivery) Send(m protocol.Message) error {
	deliver(m)
	return nil
}

// Over returns a front end that sends whole messages with send, and receives those given to deliver.
func Over(t testing.TB, send func(protocol.Message)) (frontEnd *FrontEnd, deliver func(protocol.Message)) {
	lines := map[protocol.Channel]*memoryLine{}
	for _, channel := range []protocol.Channel{protocol.Shell, protocol.Control, protocol.Stdin, protocol.IOPub} {
		lines[channel] = &memoryLine{t, channel, send, make(chan protocol.Message, 1<<12)}
	}
	frontEnd = &FrontEnd{lines[protocol.Shell], lines[protocol.Control], lines[protocol.Stdin], lines[protocol.IOPub], t}
	return frontEnd, func(m protocol.Message) {
		select {
		case lines[m.Channel].arrived <- m:
		case <-t.Context().Done():
		}
	}
}

type memoryLine struct {
	t       testing.TB
	channel protocol.Channel
	send    func(protocol.Message)
	arrived chan protocol.Message
}

func (l *memoryLine) Send(kind string, content Content) string {
	id, frames := Address{}.Compose(kind, content)
	l.send(protocol.Message{Channel: l.channel, Header: frames[2], Parent: frames[3], Metadata: frames[4], Content: frames[5]})
	return id
}

func (l *memoryLine) Receive() Message {
	l.t.Helper()
	select {
	case m := <-l.arrived:
		return readParts(l.t, append([][]byte{m.Header, m.Parent, m.Metadata, m.Content}, m.Buffers...))
	case <-time.After(Patience):
		l.t.Fatalf("no message came on the %s channel", l.channel)
		return Message{}
	}
}
