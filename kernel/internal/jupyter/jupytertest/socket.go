// Package jupytertest is a front end for tests. It talks to a kernel over
// loopback, with no code in common with the kernel's side, or else in memory.
package jupytertest

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

// Patience bounds every wait. It is long because it only has to catch a hang.
const Patience = 90 * time.Second

// A Channel is one of a kernel's five, named as in a connection file.
type Channel string

// The channels.
const (
	Shell     Channel = "shell_port"
	Control   Channel = "control_port"
	Stdin     Channel = "stdin_port"
	IOPub     Channel = "iopub_port"
	Heartbeat Channel = "hb_port"
)

var socketTypes = map[Channel]zmq4.SocketType{
	Shell: zmq4.Dealer, Control: zmq4.Dealer, Stdin: zmq4.Dealer, IOPub: zmq4.Sub, Heartbeat: zmq4.Req,
}

// An Address is a connection file, and what it says.
type Address struct {
	File  string
	key   string
	ports map[Channel]int
}

// NewAddress writes a connection file with ports that are free now.
func NewAddress(t testing.TB) Address {
	t.Helper()
	a := Address{File: filepath.Join(t.TempDir(), "kernel.json"), key: rand.Text(), ports: map[Channel]int{}}
	file := Content{"transport": "tcp", "ip": "127.0.0.1", "signature_scheme": "hmac-sha256", "key": a.key}
	for channel := range socketTypes {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		check(t, err)
		defer func() { check(t, listener.Close()) }()
		a.ports[channel] = listener.Addr().(*net.TCPAddr).Port
		file[string(channel)] = a.ports[channel]
	}
	check(t, os.WriteFile(a.File, toJSON(file), 0o600))
	return a
}

// Dial opens a bare connection to a channel, once the kernel listens.
func (a Address) Dial(t testing.TB, channel Channel) net.Conn {
	t.Helper()
	for limit := time.Now().Add(Patience); ; time.Sleep(5 * time.Millisecond) {
		conn, err := net.Dial("tcp", "127.0.0.1:"+strconv.Itoa(a.ports[channel]))
		if err == nil {
			t.Cleanup(func() { _ = conn.Close() }) // the test may have closed it
			return conn
		}
		if time.Now().After(limit) {
			t.Fatal(err)
		}
	}
}

// A Client is a front end on sockets.
type Client struct {
	FrontEnd
	Address
	Identity                     string
	Shell, Control, Stdin, IOPub *Socket
}

// Connect connects a new front end.
func (a Address) Connect(t testing.TB) *Client {
	t.Helper()
	c := &Client{Address: a, Identity: rand.Text(), FrontEnd: FrontEnd{t: t}}
	c.Reconnect()
	return c
}

// Reconnect opens new connections under the same identity. It leaves the old ones open.
func (c *Client) Reconnect() {
	c.t.Helper()
	c.Shell, c.Control = c.Open(c.t, Shell, c.Identity), c.Open(c.t, Control, c.Identity)
	c.Stdin, c.IOPub = c.Open(c.t, Stdin, c.Identity), c.Open(c.t, IOPub, "")
	c.FrontEnd = FrontEnd{c.Shell, c.Control, c.Stdin, c.IOPub, c.t}
}

// Disconnect closes the connections.
func (c *Client) Disconnect() {
	c.t.Helper()
	for _, s := range []*Socket{c.Shell, c.Control, c.Stdin, c.IOPub} {
		check(c.t, s.Close())
	}
}

// A Socket is a ZeroMQ connection to one channel.
type Socket struct {
	net.Conn
	t       testing.TB
	address Address
	zmtp    *zmq4.Conn
}

// Open connects to a channel. On IOPub it subscribes to everything, and reads the welcome.
func (a Address) Open(t testing.TB, channel Channel, identity string) *Socket {
	t.Helper()
	s := &Socket{Conn: a.Dial(t, channel), t: t, address: a}
	check(t, s.SetDeadline(time.Now().Add(Patience)))
	var err error
	s.zmtp, err = zmq4.Open(s.Conn, null.Security(), socketTypes[channel], zmq4.SocketIdentity(identity), false, nil)
	check(t, err)
	if channel == IOPub {
		s.SendFrames([]byte{1})
		if m := s.Receive(); m.Type != "iopub_welcome" {
			t.Fatalf("the first message on IOPub is %s", m.Type)
		}
	}
	return s
}

// Content is the content of a message.
type Content = map[string]any

// A Message is one from the kernel.
type Message struct {
	Type, Parent string
	Content      Content
	JSON         string // of the content
	Metadata     string
	Buffers      [][]byte
}

// Compose returns the id and the frames of a message.
func (a Address) Compose(kind string, content Content) (id string, frames [][]byte) {
	id = rand.Text()
	header := Content{"msg_id": id, "msg_type": kind, "session": "test", "username": "test", "version": "5.3"}
	if content == nil {
		content = Content{}
	}
	return id, a.Sign(toJSON(header), []byte("{}"), []byte("{}"), toJSON(content))
}

// Sign puts the delimiter and the signature before a message's parts.
func (a Address) Sign(parts ...[]byte) [][]byte {
	mac := hmac.New(sha256.New, []byte(a.key))
	mac.Write(slices.Concat(parts...))
	return append([][]byte{[]byte("<IDS|MSG>"), hex.AppendEncode(nil, mac.Sum(nil))}, parts...)
}

// Send sends a message and returns its id.
func (s *Socket) Send(kind string, content Content) string {
	s.t.Helper()
	id, frames := s.address.Compose(kind, content)
	s.SendFrames(frames...)
	return id
}

// SendFrames sends frames as they are.
func (s *Socket) SendFrames(frames ...[]byte) {
	s.t.Helper()
	check(s.t, s.SetDeadline(time.Now().Add(Patience)))
	check(s.t, s.zmtp.SendMsg(zmq4.NewMsgFrom(frames...)))
}

// ReceiveFrames waits for the frames of the next message.
func (s *Socket) ReceiveFrames() [][]byte {
	s.t.Helper()
	check(s.t, s.SetDeadline(time.Now().Add(Patience)))
	msg, err := s.zmtp.RecvMsg()
	check(s.t, err)
	return msg.Frames
}

// Receive waits for the next message, and checks its signature and header.
func (s *Socket) Receive() Message {
	s.t.Helper()
	frames := s.ReceiveFrames()
	frames = frames[max(slices.IndexFunc(frames, func(frame []byte) bool { return string(frame) == "<IDS|MSG>" }), 0):]
	if len(frames) < 6 || !slices.EqualFunc(frames[:6], s.address.Sign(frames[2:6]...), slices.Equal) {
		s.t.Fatalf("not a signed message: %q", frames)
	}
	return readParts(s.t, frames[2:])
}

// readParts reads a header, a parent header, metadata, content and buffers.
func readParts(t testing.TB, parts [][]byte) Message {
	t.Helper()
	var header, parent struct {
		ID   string    `json:"msg_id"`
		Type string    `json:"msg_type"`
		Date time.Time `json:"date"`
	}
	m := Message{Metadata: string(parts[2]), JSON: string(parts[3]), Buffers: parts[4:]}
	check(t, json.Unmarshal(parts[0], &header))
	check(t, json.Unmarshal(parts[1], &parent))
	check(t, json.Unmarshal(parts[3], &m.Content))
	if header.ID == "" || header.Date.IsZero() {
		t.Fatalf("the header lacks an id or a date: %s", parts[0])
	}
	m.Type, m.Parent = header.Type, parent.ID
	return m
}

func toJSON(content Content) []byte {
	text, err := json.Marshal(content)
	if err != nil {
		panic(err)
	}
	return text
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
