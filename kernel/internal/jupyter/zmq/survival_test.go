package zmq

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
)

var allChannels = []jupytertest.Channel{jupytertest.Shell, jupytertest.Control, jupytertest.Stdin, jupytertest.IOPub, jupytertest.Heartbeat}

func TestABadMessageIsNotExecuted(t *testing.T) {
	type frames = [][]byte
	r := start(t)
	replaced := func(part int, text string) func(frames) frames {
		return func(f frames) frames {
			f[2+part] = []byte(text)
			return r.Sign(f[2:]...)
		}
	}
	count := 0
	for _, c := range []struct {
		logged string
		spoil  func(frames) frames
	}{
		{"its signature is wrong", func(f frames) frames { return jupytertest.Address{}.Sign(f[2:]...) }},
		{"its signature is wrong", func(f frames) frames { f[1] = nil; return f }},
		{"its signature is wrong", func(f frames) frames { f[5] = []byte(`{"code":"count "}`); return f }},
		{"its header is broken", replaced(0, `{"msg_type":`)},
		{"its header has no msg_type", replaced(0, `null`)},
		{"its parent header is broken", replaced(1, ``)},
		{"its metadata is broken", replaced(2, `[]`)},
		{"its content is broken", replaced(3, `{"code":"count"`)},
		{"its content is not UTF-8", replaced(3, "{\"code\":\"count \xff\"}")},
		{"no delimiter", func(f frames) frames { return f[1:] }},
		{"4 frames after the delimiter", func(f frames) frames { return f[:5] }},
		{"0 frames after the delimiter", func(f frames) frames { return f[:1] }},
	} {
		_, good := r.Compose("execute_request", content{"code": "count"})
		r.Shell.SendFrames(c.spoil(good)...)
		count++
		r.expect("count", strconv.Itoa(count))
		r.awaitLog(c.logged)
	}
}

func TestAReplayIsNotExecuted(t *testing.T) {
	r := start(t)
	id, frames := r.Compose("execute_request", content{"code": "count"})
	r.Shell.SendFrames(frames...)
	r.Await(id)
	r.Shell.SendFrames(frames...)
	r.expect("count", "2")
}

func TestFieldsOfTheWrongTypeGetAnErrorReply(t *testing.T) {
	r := start(t)
	for _, c := range []struct {
		kind    string
		content content
	}{
		{"execute_request", nil},
		{"execute_request", content{"code": 1}},
		{"execute_request", content{"code": "count", "silent": "yes"}},
		{"complete_request", content{"cursor_pos": "end"}},
		{"history_request", content{"n": 1e30}},
	} {
		if got := r.Ask(c.kind, c.content).Result(); !strings.HasPrefix(got, "RequestError: cannot answer this "+c.kind) {
			t.Errorf("%s %v gave %q", c.kind, c.content, got)
		}
	}
	r.expect("count", "1")
}

func TestAPanicInTheLanguageFailsOneCell(t *testing.T) {
	r := start(t)
	r.expect("count", "1")
	r.expect("panic oops", "Fake: a fault in the kernel: oops")
	r.expect("count", "2")
}

func write(t *testing.T, conn net.Conn, data []byte) {
	t.Helper()
	if _, err := conn.Write(data); err != nil {
		t.Fatal(err)
	}
}

func awaitHangUp(t *testing.T, conn net.Conn) {
	t.Helper()
	if err := conn.SetDeadline(time.Now().Add(jupytertest.Patience)); err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatal("the kernel keeps the connection open")
	}
}

func longFrameHeader(flags byte, size uint64) []byte {
	return binary.BigEndian.AppendUint64([]byte{flags | flagLong}, size)
}

func TestAnOversizedFrameEndsOnlyItsConnection(t *testing.T) {
	r := start(t)
	r.expect("count", "1")
	for _, channel := range allChannels {
		for _, size := range []uint64{maxMessage + 1, 8 << 30, 1 << 62, 1<<64 - 1} {
			s := r.Open(t, channel, "")
			write(t, s, longFrameHeader(0, size))
			awaitHangUp(t, s)
		}
	}
	r.awaitLog("a frame of 8589934592 bytes takes its message past the limit of 64 MiB")

	inParts := r.Open(t, jupytertest.Shell, "")
	write(t, inParts, slices.Concat(longFrameHeader(flagMore, 1<<20), make([]byte, 1<<20), longFrameHeader(0, 64<<20)))
	awaitHangUp(t, inParts)

	endless := r.Open(t, jupytertest.Shell, "")
	write(t, endless, bytes.Repeat([]byte{flagMore, 0}, maxFrames+1))
	awaitHangUp(t, endless)
	r.expect("count", "2")
}

func TestAMessageAtTheLimitIsExecuted(t *testing.T) {
	if testing.Short() {
		t.Skip("sends 64 MiB")
	}
	const size = 64<<20 - 100
	code := "length " + strings.Repeat("x", size)
	a := start(t).Ask("execute_request", content{"code": "", "silent": true, "user_expressions": content{"n": code}})
	if !strings.Contains(a.Reply.JSON, strconv.Itoa(size)) {
		t.Errorf("the reply is %.200s", a.Reply.JSON)
	}
}

func TestStrangeConnectionsHoldNobodyUp(t *testing.T) {
	r := start(t)
	r.expect("count", "1")
	greeting := make([]byte, greetingSize)
	copy(greeting, "\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL")
	for _, channel := range allChannels {
		r.Dial(t, channel) // stays silent
		write(t, r.Dial(t, channel), []byte("GET / HTTP/1.1\r\n\r\n"))
		write(t, r.Open(t, channel, ""), longFrameHeader(0, 1000)) // never sends the body
		for _, opening := range [][]byte{
			bytes.Repeat([]byte("junk"), 100),
			slices.Concat(greeting, []byte("\x04\x08\x05READY\x0bS")),
			slices.Concat(greeting, longFrameHeader(4, 1<<62)),
		} {
			conn := r.Dial(t, channel)
			write(t, conn, opening)
			awaitHangUp(t, conn)
		}
	}
	r.Client = r.Connect(t)
	r.expect("count", "2")
}

func TestAStalledSubscriberCostsTheOthersNothing(t *testing.T) {
	r := start(t)
	r.expect("count", "1")
	stalled := r.Open(t, jupytertest.IOPub, "")
	if got := len(r.Run("flood").Printed("stdout")); got != 32<<20 {
		t.Errorf("the healthy subscriber got %d bytes", got)
	}
	r.awaitLog("iopub: dropped a connection: it stopped reading")
	awaitHangUp(t, stalled)
	r.expect("count", "2")
}

func TestAClientThatReadsNoRepliesHoldsNobodyUp(t *testing.T) {
	r := start(t)
	deaf := r.Open(t, jupytertest.Shell, "deaf")
	for range 24 {
		deaf.Send("inspect_request", content{"code": strings.Repeat("x", 1<<20)})
	}
	r.expect("count", "1")
	r.awaitLog("shell: dropped a connection: it stopped reading")
	r.expect("count", "2")
}

func TestAClientReconnects(t *testing.T) {
	r := start(t)
	for n := 1; n <= 20; n++ {
		if n%2 == 0 { // else the old connections linger, as after a lost network
			r.Disconnect()
		}
		r.Reconnect()
		r.expect("count", strconv.Itoa(n))
	}

	id := r.Start("wait")
	r.UntilPrinted(id, "waiting")
	r.Disconnect()
	r.Reconnect()
	r.Shell.SendFrames([]byte("a mark that the new connection is known"))
	r.awaitLog("no delimiter")
	r.Interrupt()
	if got := r.Await(id).Status(); got != "error" {
		t.Errorf("a cell that ran across the reconnection ended as %q", got)
	}
	r.expect("count", "21")
}
