package zmq

import (
	"bytes"
	"io"
	"net"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"
)

// FuzzMessage checks that whatever is accepted can be sent again, and that nothing unsigned is.
func FuzzMessage(f *testing.F) {
	f.Add([]byte(`id~<IDS|MSG>~~{"msg_id":"1","msg_type":"execute_request"}~{}~{}~{"code":"1"}~buffer`))
	f.Add([]byte(`<IDS|MSG>~00~{"msg_type":"x"}~null~null~null`))
	f.Add([]byte(`<IDS|MSG>~<IDS|MSG>~{~[]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		frames := bytes.Split(data, []byte("~"))
		signing := newCodec(Connection{SignatureScheme: "hmac-sha256", Key: "secret"})
		if _, err := signing.decode(frames); err == nil {
			t.Fatal("accepted without the key")
		}
		m, err := newCodec(Connection{SignatureScheme: "hmac-sha256"}).decode(frames)
		if err != nil {
			return
		}
		if back, err := signing.decode(signing.encode(m)); err != nil || !reflect.DeepEqual(back, m) {
			t.Fatalf("it reads back as %+v, %v", back, err)
		}
	})
}

// playback is a connection on which a client has said all that it will.
type playback struct {
	net.Conn
	said io.Reader
}

func (p playback) Read(b []byte) (int, error)     { return p.said.Read(b) }
func (playback) Write(b []byte) (int, error)      { return len(b), nil }
func (playback) Close() error                     { return nil }
func (playback) SetReadDeadline(time.Time) error  { return nil }
func (playback) SetWriteDeadline(time.Time) error { return nil }

// FuzzConnection checks that no stream of bytes causes a panic or a message past the limit.
func FuzzConnection(f *testing.F) {
	greeting := make([]byte, greetingSize)
	copy(greeting, "\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL")
	const ready = "\x04\x1c\x05READY\x0bSocket-Type\x00\x00\x00\x06DEALER"
	f.Add([]byte(ready + "\x01\x02ab\x00\x01c"))
	f.Add([]byte(ready + "\x04\x07\x04PING\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x01x"))
	f.Add([]byte(ready + "\x02\x40\x00\x00\x00\x00\x00\x00\x00"))
	f.Add([]byte("\x04\x08\x05READY\x0bS"))
	f.Fuzz(func(t *testing.T, data []byte) {
		const limit = 64
		p := newPeer(playback{said: bytes.NewReader(slices.Concat(greeting, data))})
		err := p.handshake(zmq4.Router, limit)
		if bytes.HasPrefix(data, []byte(ready)) && err != nil {
			t.Errorf("a good handshake is refused: %v", err)
		}
		for err == nil {
			var frames [][]byte
			if frames, err = p.receive(); err == nil && len(slices.Concat(frames...)) > limit {
				t.Errorf("a message past the limit got through: %q", frames)
			}
		}
		_ = p.finish(err)
		<-p.written
	})
}

func FuzzConnectionFile(f *testing.F) {
	f.Add([]byte(goodConnection))
	f.Add([]byte("{\n\"ip\": 1,"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if c, err := parseConnection(text); err == nil && c.check() != nil {
			t.Errorf("accepted %+v", c)
		}
	})
}
