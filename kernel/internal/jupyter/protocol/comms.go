package protocol

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"sync/atomic"

	"hackenbush/kernel/internal/jupyter"
)

// A comm is open for as long as its server lists it.
type comm struct {
	server     *Server
	id, target string
	listener   jupyter.CommListener
	// dropLatest cancels the work on the last message that superseded.
	dropLatest atomic.Pointer[context.CancelFunc]
}

func (o *output) OpenComm(target string, first jupyter.CommMessage, listener jupyter.CommListener) jupyter.Comm {
	c := &comm{server: o.server, id: rand.Text(), target: target, listener: listener}
	o.server.comms.Store(c.id, c)
	c.publish("comm_open", target, first)
	return c
}

func (c *comm) ID() string { return c.id }

func (c *comm) Send(m jupyter.CommMessage) {
	if _, open := c.server.comms.Load(c.id); open {
		c.publish("comm_msg", "", m)
	}
}

func (c *comm) Close() {
	if c.server.comms.CompareAndDelete(c.id, c) {
		c.publish("comm_close", "", jupyter.CommMessage{})
	}
}

func (c *comm) publish(kind, target string, m jupyter.CommMessage) {
	s := c.server
	_, message := s.compose(IOPub, kind, s.served.Load(), commContent{c.id, target, orEmpty(m.Data)})
	message.Metadata, message.Buffers = orEmpty(m.Metadata), m.Buffers
	_ = s.transport.Send(message) // nobody need be listening
}

// addressee returns the open comm that a request is for, or nil, and what the request says to it.
func (s *Server) addressee(m *request) (*comm, jupyter.CommMessage, error) {
	var content commContent
	err := json.Unmarshal(m.Content, &content)
	listed, _ := s.comms.Load(content.ID)
	c, _ := listed.(*comm)
	return c, jupyter.CommMessage{Data: orEmpty(content.Data), Metadata: m.Metadata, Buffers: m.Buffers}, err
}

// noteSuperseding is called as a request arrives, while an earlier one may be running.
func (s *Server) noteSuperseding(m *request) {
	if m.kind != "comm_msg" {
		return
	}
	c, said, err := s.addressee(m)
	if err != nil || c == nil || c.listener.Supersedes == nil {
		return
	}
	if supersedes, _ := guarded(s, func() (bool, error) { return c.listener.Supersedes(said), nil }); supersedes {
		var drop context.CancelFunc
		m.wanted, drop = context.WithCancel(context.Background())
		if earlier := c.dropLatest.Swap(&drop); earlier != nil {
			(*earlier)()
		}
	}
}

// receiveComm runs a comm message as a small cell.
func (s *Server) receiveComm(ctx context.Context, m *request) (any, error) {
	c, said, err := s.addressee(m)
	if err != nil || c == nil || c.listener.Receive == nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if m.wanted != nil {
		supersede := func() { cancel(jupyter.ErrSuperseded) }
		defer context.AfterFunc(m.wanted, supersede)()
		if m.wanted.Err() != nil {
			supersede() // before the listener starts, which AfterFunc does not promise
		}
	}
	out := &output{server: s, request: m}
	defer out.finished.Store(true)
	_, err = guarded(s, func() (any, error) { return nil, c.listener.Receive(ctx, said, out) })
	if err != nil && !errors.Is(context.Cause(ctx), jupyter.ErrSuperseded) {
		s.publish("error", m, s.describe(err))
	}
	return nil, nil
}

func (s *Server) closeComm(_ context.Context, m *request) (any, error) {
	c, _, err := s.addressee(m)
	if c != nil && s.comms.CompareAndDelete(c.id, c) && c.listener.Closed != nil {
		c.listener.Closed()
	}
	return nil, err
}

// refuseComm closes at once a comm that the front end opens, because the kernel has no targets.
func (s *Server) refuseComm(_ context.Context, m *request) (any, error) {
	var opened commContent
	if err := json.Unmarshal(m.Content, &opened); err != nil {
		return nil, err
	}
	s.publish("comm_close", m, commContent{ID: opened.ID, Data: orEmpty(nil)})
	return nil, nil
}

func (s *Server) listComms(r commInfoRequest) commInfoReply {
	reply := commInfoReply{statusOK, map[string]commInfoRequest{}}
	for _, listed := range s.comms.Range {
		if c := listed.(*comm); r.Target == "" || r.Target == c.target {
			reply.Comms[c.id] = commInfoRequest{c.target}
		}
	}
	return reply
}
