package zmq

import (
	"bufio"
	"encoding/binary"
	"fmt"
)

const (
	// maxMessage leaves room for an envelope around 64 MiB of content.
	maxMessage = 64<<20 + 64<<10
	// maxChatter bounds handshakes, subscriptions and heartbeats.
	maxChatter = 1 << 20
	maxFrames  = 1024

	greetingSize = 64
	flagMore     = 1
	flagLong     = 2
)

// A frameGuard passes a ZMTP stream on, but fails at the header of a frame that
// would make a message too large. zmq4 allocates whatever a header announces.
type frameGuard struct {
	source *bufio.Reader
	limit  uint64 // bytes in a message

	unread uint64 // bytes before the next frame header
	size   uint64 // of the message so far
	frames int
}

func newFrameGuard(source *bufio.Reader, limit uint64) *frameGuard {
	return &frameGuard{source: source, limit: limit, unread: greetingSize}
}

func (g *frameGuard) Read(p []byte) (int, error) {
	if g.unread == 0 {
		if err := g.admitFrame(); err != nil {
			return 0, err
		}
	}
	n, err := g.source.Read(p[:min(uint64(len(p)), g.unread)])
	g.unread -= uint64(n)
	return n, err
}

func (g *frameGuard) admitFrame() error {
	header, err := g.source.Peek(2)
	if err != nil {
		return err
	}
	flags, size := header[0], uint64(header[1])
	if flags&flagLong != 0 {
		if header, err = g.source.Peek(9); err != nil {
			return err
		}
		size = binary.BigEndian.Uint64(header[1:])
	}
	if size > g.limit-g.size {
		return fmt.Errorf("a frame of %d bytes takes its message past the limit of %d MiB", size, g.limit>>20)
	}
	if g.frames == maxFrames {
		return fmt.Errorf("a message has more than %d frames", maxFrames)
	}
	g.unread = uint64(len(header)) + size
	g.size += size
	g.frames++
	if flags&flagMore == 0 {
		g.size, g.frames = 0, 0
	}
	return nil
}
