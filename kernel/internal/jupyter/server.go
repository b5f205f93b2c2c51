package jupyter

import (
	"context"
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Requests beyond this many wait in their clients' connections.
	maxQueued = 4096
	// How long the running cell, and then the clients, get at shutdown.
	shutdownGrace = time.Second
)

// A Server connects one kernel to its front ends.
type Server struct {
	sockets [channels]*socket
	codec   *codec
	iopub   *publisher

	shellQueue, controlQueue chan *message
	answers                  chan *message
	asking                   chan struct{} // holds a token while a cell asks for input

	kernel   Kernel
	stop     context.CancelFunc
	running  atomic.Pointer[context.CancelFunc]
	lastLoud atomic.Pointer[message] // the latest execute_request that was not silent
	closing  sync.Once

	// Only the goroutine that serves the shell channel uses these.
	count, unnumbered int
	history           history
	doomed            []*message // queued behind a cell that failed
}

// Listen binds a connection's ports. Clients may connect at once, and their
// requests wait for Serve. Messages that are refused are reported to log.
func Listen(c Connection, log *log.Logger) (*Server, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	s := &Server{
		codec:        newCodec(c),
		shellQueue:   make(chan *message, maxQueued),
		controlQueue: make(chan *message, maxQueued),
		answers:      make(chan *message, 8),
		asking:       make(chan struct{}, 1),
	}
	s.iopub = &publisher{codec: s.codec, topics: map[*peer][]string{}}
	for channel, port := range c.ports() {
		listener, err := c.listen(port.number)
		if err != nil {
			s.Close()
			return nil, fmt.Errorf("cannot use %q: %w", port.name, err)
		}
		s.sockets[channel] = newSocket(channel, listener, log)
	}
	for channel, handle := range [channels]func(*peer, [][]byte){
		shell:     s.verified(shell, func(m *message) { s.shellQueue <- m }),
		control:   s.verified(control, s.enqueueControl),
		stdin:     s.verified(stdin, s.acceptAnswer),
		iopub:     s.iopub.subscribe,
		heartbeat: func(p *peer, ping [][]byte) { _ = p.send(ping) }, // a lost echo is itself the news
	} {
		left := func(*peer) {}
		if channel == iopub {
			left = s.iopub.forget
		}
		go s.sockets[channel].accept(handle, left)
	}
	return s, nil
}

// verified returns a handler that passes good messages on and drops the others.
func (s *Server) verified(channel int, accept func(*message)) func(*peer, [][]byte) {
	return func(from *peer, frames [][]byte) {
		m, err := s.codec.decode(frames)
		if err != nil {
			s.sockets[channel].logf("ignored a message: %v", err)
			return
		}
		m.identity = from.identity
		accept(m)
	}
}

func (s *Server) enqueueControl(m *message) {
	// At once: answering means publishing, which may wait behind the cell's output.
	if m.kind == "interrupt_request" || m.kind == "shutdown_request" {
		s.Interrupt()
	}
	s.controlQueue <- m
}

// Interrupt stops the running cell, if there is one.
func (s *Server) Interrupt() {
	if cancel := s.running.Load(); cancel != nil {
		(*cancel)()
	}
}

// Serve answers requests until one asks for a shutdown, or ctx ends.
func (s *Server) Serve(ctx context.Context, kernel Kernel) {
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	s.kernel = kernel
	s.iopub.publish("status", nil, executionState{"starting"})

	var loops sync.WaitGroup
	loops.Go(func() { s.serve(ctx, shell, s.shellQueue) })
	loops.Go(func() { s.serve(ctx, control, s.controlQueue) })
	finished := make(chan struct{})
	go func() {
		loops.Wait()
		close(finished)
	}()
	<-ctx.Done()
	select {
	case <-finished:
	case <-time.After(shutdownGrace):
	}
}

func (s *Server) serve(ctx context.Context, channel int, queue <-chan *message) {
	for ctx.Err() == nil {
		select {
		case m := <-queue:
			s.dispatch(ctx, channel, m, handlers[channel][m.kind])
			if channel == shell {
				s.abortDoomed(ctx)
			}
		case <-ctx.Done():
		}
	}
}

// Close delivers what is still queued, and frees the ports.
func (s *Server) Close() {
	s.closing.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
		defer cancel()
		var all sync.WaitGroup
		for _, socket := range s.sockets {
			if socket != nil {
				all.Go(func() { socket.close(ctx) })
			}
		}
		all.Wait()
	})
}
