package zmq

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log"
	"maps"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
)

// The five channels of a kernel.
const (
	shell = iota
	control
	stdin
	iopub
	heartbeat
	channels
)

var socketKinds = [channels]struct {
	name  string
	kind  zmq4.SocketType
	limit uint64
}{
	shell:     {"shell", zmq4.Router, maxMessage},
	control:   {"control", zmq4.Router, maxMessage},
	stdin:     {"stdin", zmq4.Router, maxMessage},
	iopub:     {"iopub", zmq4.XPub, maxChatter},
	heartbeat: {"heartbeat", zmq4.Rep, maxChatter},
}

// A socket serves one channel, with a goroutine for each client. It stands in
// for zmq4's sockets, where one silent, stalled or hostile client stops them all.
type socket struct {
	channel  int
	listener net.Listener
	log      *log.Logger

	mu     sync.Mutex
	peers  map[*peer]bool
	named  map[string]*peer // the newest connection owns an identity
	closed bool
}

func newSocket(channel int, listener net.Listener, log *log.Logger) *socket {
	return &socket{channel: channel, listener: listener, log: log, peers: map[*peer]bool{}, named: map[string]*peer{}}
}

func (s *socket) logf(format string, args ...any) {
	s.log.Printf(socketKinds[s.channel].name+": "+format, args...)
}

// accept serves clients until the socket is closed. Each one's messages are handled in order.
func (s *socket) accept(handle func(from *peer, frames [][]byte), left func(*peer)) {
	for {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			// Most likely out of file descriptors, which passes.
			s.logf("%v", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		go func() {
			p := newPeer(conn)
			err := p.finish(s.serve(p, handle))
			s.forget(p)
			left(p)
			if !isHangUp(err) {
				s.logf("dropped a connection: %v", err)
			}
		}()
	}
}

func isHangUp(err error) bool {
	_, broken := errors.AsType[*net.OpError](err)
	return broken || errors.Is(err, io.EOF) || errors.Is(err, net.ErrClosed)
}

func (s *socket) serve(p *peer, handle func(*peer, [][]byte)) error {
	if err := p.handshake(socketKinds[s.channel].kind, socketKinds[s.channel].limit); err != nil {
		return err
	}
	if !s.admit(p) {
		return net.ErrClosed
	}
	for {
		frames, err := p.receive()
		if err != nil {
			return err
		}
		handle(p, frames)
	}
}

func (s *socket) admit(p *peer) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p.identity == "" {
		p.identity = rand.Text()
	}
	s.peers[p] = true
	s.named[p.identity] = p
	return !s.closed
}

func (s *socket) forget(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.peers, p)
	if s.named[p.identity] != p {
		return
	}
	delete(s.named, p.identity)
	for older := range s.peers {
		if older.identity == p.identity {
			s.named[p.identity] = older
		}
	}
}

// find returns the connection that owns an identity, or nil.
func (s *socket) find(identity string) *peer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.named[identity]
}

// close stops listening and writes out what is queued, for as long as ctx allows.
func (s *socket) close(ctx context.Context) {
	_ = s.listener.Close() // nothing is lost if it fails
	s.mu.Lock()
	s.closed = true
	peers := slices.Collect(maps.Keys(s.peers))
	s.mu.Unlock()
	for _, p := range peers {
		_ = p.finish(net.ErrClosed) // any earlier reason has been logged
	}
	for _, p := range peers {
		select {
		case <-p.written:
		case <-ctx.Done():
		}
	}
}
