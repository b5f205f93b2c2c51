package zmq

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

const (
	handshakeTimeout = 10 * time.Second
	// A peer this many bytes behind holds its senders back...
	maxBacklog = 8 << 20
	// ...and is dropped if it then reads nothing for this long.
	stallTimeout = 3 * time.Second
	// Larger send buffers are not kept for reuse.
	keptBuffer = 64 << 10
)

var errStalled = errors.New("it stopped reading")

// A peer is one client's connection to one socket. zmq4 speaks ZMTP over it,
// while the peer bounds what comes in and queues what goes out, so that no
// client can crash or block the kernel.
type peer struct {
	conn     net.Conn
	guard    *frameGuard
	identity string
	written  chan struct{} // closed when the writer has finished

	// mu is held for every call into zmq4, which writes a frame in pieces and
	// answers pings while it receives. Only waiting lets go of it.
	mu      sync.Mutex
	changed sync.Cond
	zmtp    *zmq4.Conn
	queue   []byte
	backlog int   // bytes queued or being written
	closing error // why nothing more may be sent
}

func newPeer(conn net.Conn) *peer {
	p := &peer{conn: conn, guard: newFrameGuard(bufio.NewReader(conn), maxChatter), written: make(chan struct{})}
	p.changed.L = &p.mu
	go p.writeQueue()
	return p
}

// wire is the peer as zmq4 sees it.
type wire struct {
	net.Conn
	peer *peer
}

func (w wire) Read(b []byte) (int, error) {
	w.peer.mu.Unlock()
	defer w.peer.mu.Lock()
	return w.peer.guard.Read(b)
}

func (w wire) Write(b []byte) (int, error) {
	w.peer.queue = append(w.peer.queue, b...)
	w.peer.backlog += len(b)
	w.peer.changed.Broadcast()
	return len(b), nil
}

// handshake greets the client, and then admits messages of up to limit bytes.
func (p *peer) handshake(kind zmq4.SocketType, limit uint64) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer recoverMalformed(&err)
	if err := p.conn.SetReadDeadline(time.Now().Add(handshakeTimeout)); err != nil {
		return err
	}
	if p.zmtp, err = zmq4.Open(wire{p.conn, p}, null.Security(), kind, nil, true, nil); err != nil {
		return err
	}
	p.identity = p.zmtp.Peer.Meta["Identity"]
	p.guard.limit = limit
	return p.conn.SetReadDeadline(time.Time{})
}

// receive returns the frames of the next message.
func (p *peer) receive() (frames [][]byte, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer recoverMalformed(&err)
	for {
		msg, err := p.zmtp.RecvMsg()
		if err != nil || msg.Type != zmq4.CmdMsg {
			return msg.Frames, err
		}
		// zmq4 may have queued a pong.
		if err := p.awaitRoom(); err != nil {
			return nil, err
		}
	}
}

// recoverMalformed turns zmq4's panics on truncated commands into errors.
func recoverMalformed(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("malformed ZMTP: %v", cause)
	}
}

// send queues a copy of a message.
func (p *peer) send(frames [][]byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.awaitRoom(); err != nil {
		return err
	}
	return p.zmtp.SendMsg(zmq4.NewMsgFrom(frames...))
}

func (p *peer) awaitRoom() error {
	for p.backlog >= maxBacklog && p.closing == nil {
		p.changed.Wait()
	}
	return p.closing
}

// finish closes the connection once the queue is written. It returns the first reason given.
func (p *peer) finish(reason error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closing == nil {
		p.closing = reason
		p.changed.Broadcast()
	}
	return p.closing
}

func (p *peer) writeQueue() {
	defer close(p.written)
	defer func() { _ = p.conn.Close() }() // nobody is left to tell
	var batch []byte
	for {
		if batch = p.nextBatch(batch); len(batch) == 0 {
			return
		}
		if err := p.write(batch); err != nil {
			_ = p.finish(err) // the reader reports it
			return
		}
	}
}

// nextBatch trades a written batch for the queue. It returns nothing once the peer is finished.
func (p *peer) nextBatch(written []byte) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.backlog -= len(written)
	p.changed.Broadcast()
	if cap(written) > keptBuffer {
		written = nil
	}
	for len(p.queue) == 0 && p.closing == nil {
		p.changed.Wait()
	}
	batch := p.queue
	p.queue = written[:0]
	return batch
}

func (p *peer) write(batch []byte) error {
	for len(batch) > 0 {
		if err := p.conn.SetWriteDeadline(time.Now().Add(stallTimeout)); err != nil {
			return err
		}
		// In pieces, so that a timeout means that next to nothing was read.
		n, err := p.conn.Write(batch[:min(len(batch), keptBuffer)])
		batch = batch[n:]
		switch {
		case err == nil:
		case !errors.Is(err, os.ErrDeadlineExceeded):
			return err
		case p.inTheWay():
			return errStalled
		}
	}
	return nil
}

// inTheWay reports whether waiting longer for this peer would hold something else up.
func (p *peer) inTheWay() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.backlog >= maxBacklog || p.closing != nil
}
