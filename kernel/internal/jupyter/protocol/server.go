// Package protocol speaks version 5.5 of the Jupyter messaging protocol on
// behalf of a [jupyter.Kernel], over any [Transport].
package protocol

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"hackenbush/kernel/internal/jupyter"
)

const (
	// Requests beyond this many wait in the transport.
	maxQueued = 4096
	// How long the running cell gets at shutdown.
	shutdownGrace = time.Second
)

// A Transport carries whole messages between a [Server] and its front ends.
type Transport interface {
	// Start begins to hand what arrives to [Server.Receive], and returns.
	Start(s *Server)
	// Send delivers a message, or fails if its client is not there. It is called from any goroutine.
	Send(m Message) error
}

// A Server connects one kernel to its front ends.
type Server struct {
	transport Transport
	log       *log.Logger
	session   string
	sent      atomic.Uint64

	shellQueue, controlQueue chan *request
	answers                  chan *request
	asking                   chan struct{} // holds a token while a cell asks for input

	kernel   jupyter.Kernel
	stop     context.CancelFunc
	running  atomic.Pointer[context.CancelFunc]
	served   atomic.Pointer[request] // the latest on the shell channel
	lastLoud atomic.Pointer[request] // the latest execute_request that was not silent
	comms    sync.Map                // from an id to its open *comm

	// Only the goroutine that serves the shell channel uses these.
	count, unnumbered int
	history           history
	doomed            []*request // queued behind a cell that failed
}

// NewServer starts a transport. Requests may arrive at once, and wait for Serve.
func NewServer(transport Transport, log *log.Logger) *Server {
	s := &Server{
		transport: transport, log: log, session: rand.Text(),
		shellQueue:   make(chan *request, maxQueued),
		controlQueue: make(chan *request, maxQueued),
		answers:      make(chan *request, 8),
		asking:       make(chan struct{}, 1),
	}
	transport.Start(s)
	return s
}

// Receive queues a message from a client, or says what is wrong with it.
func (s *Server) Receive(message Message) error {
	m, err := readRequest(message)
	if err != nil {
		return err
	}
	switch m.Channel {
	case Shell:
		s.noteSuperseding(m)
		s.shellQueue <- m
	case Control:
		// At once: answering means publishing, which may wait behind the cell's output.
		if m.kind == "interrupt_request" || m.kind == "shutdown_request" {
			s.Interrupt()
		}
		s.controlQueue <- m
	case Stdin:
		s.acceptAnswer(m)
	default:
		return fmt.Errorf("its channel is %q, not shell, control or stdin", m.Channel)
	}
	return nil
}

// Interrupt stops the running cell or comm message, if there is one.
func (s *Server) Interrupt() {
	if cancel := s.running.Load(); cancel != nil {
		(*cancel)()
	}
}

// Serve answers requests until one asks for a shutdown, or ctx ends.
func (s *Server) Serve(ctx context.Context, kernel jupyter.Kernel) {
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	s.kernel = kernel
	s.publish("status", nil, executionState{"starting"})

	var loops sync.WaitGroup
	loops.Go(func() { s.serve(ctx, s.shellQueue) })
	loops.Go(func() { s.serve(ctx, s.controlQueue) })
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

func (s *Server) serve(ctx context.Context, queue <-chan *request) {
	for ctx.Err() == nil {
		select {
		case m := <-queue:
			s.dispatch(ctx, m, handlers[m.Channel][m.kind])
			if m.Channel == Shell {
				s.abortDoomed(ctx)
			}
		case <-ctx.Done():
		}
	}
}
