// Package zmq carries Jupyter's messages over ZeroMQ, on the five ports of a connection file.
package zmq

import (
	"context"
	"errors"
	"fmt"
	"log"
	"sync"
	"time"

	"hackenbush/kernel/internal/jupyter/protocol"
)

// How long clients get to read what is left at shutdown.
const closingGrace = time.Second

// routed are the channels on which each client is answered by itself.
var routed = map[protocol.Channel]int{protocol.Shell: shell, protocol.Control: control, protocol.Stdin: stdin}

// A Transport is a [protocol.Transport] that listens on sockets.
type Transport struct {
	sockets [channels]*socket
	codec   *codec
	iopub   *publisher
	closing sync.Once
}

// Listen binds a connection's ports. Messages that are refused are reported to log.
func Listen(c Connection, log *log.Logger) (*Transport, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	t := &Transport{codec: newCodec(c)}
	t.iopub = newPublisher(t.codec)
	for channel, port := range c.ports() {
		listener, err := c.listen(port.number)
		if err != nil {
			t.Close()
			return nil, fmt.Errorf("cannot use %q: %w", port.name, err)
		}
		t.sockets[channel] = newSocket(channel, listener, log)
	}
	return t, nil
}

// Start implements [protocol.Transport].
func (t *Transport) Start(server *protocol.Server) {
	unnoticed := func(*peer) {}
	for channel, index := range routed {
		go t.sockets[index].accept(func(from *peer, frames [][]byte) {
			m, err := t.codec.decode(frames)
			if err == nil {
				m.Channel, m.Client.Identity = channel, from.identity
				err = server.Receive(m)
			}
			if err != nil {
				t.sockets[index].logf("ignored a message: %v", err)
			}
		}, unnoticed)
	}
	go t.sockets[iopub].accept(func(p *peer, frames [][]byte) { t.iopub.subscribe(p, frames, server.Welcome) }, t.iopub.forget)
	go t.sockets[heartbeat].accept(func(p *peer, ping [][]byte) { _ = p.send(ping) }, unnoticed) // a lost echo is itself the news
}

// Send implements [protocol.Transport].
func (t *Transport) Send(m protocol.Message) error {
	if m.Channel == protocol.IOPub {
		t.iopub.publish(m)
		return nil
	}
	client := t.sockets[routed[m.Channel]].find(m.Client.Identity)
	if client == nil {
		return errors.New("the client is not connected")
	}
	return client.send(t.codec.encode(m))
}

// Close delivers what is still queued, and frees the ports.
func (t *Transport) Close() {
	t.closing.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), closingGrace)
		defer cancel()
		var all sync.WaitGroup
		for _, socket := range t.sockets {
			if socket != nil {
				all.Go(func() { socket.close(ctx) })
			}
		}
		all.Wait()
	})
}
