package jupyter

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

const (
	protocolVersion = "5.5"
	delimiter       = "<IDS|MSG>"
	// At least this many of the latest signatures are remembered, to refuse replays.
	rememberedSignatures = 1 << 15
)

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

// A message is one that a client sent, with a good signature.
type message struct {
	identity string   // of the client
	route    [][]byte // frames before the delimiter, which a reply repeats
	id, kind string
	header   json.RawMessage // whole, for the parent header of what it causes
	parentID string
	content  json.RawMessage
}

// A codec signs outgoing messages and verifies incoming ones. It is safe for concurrent use.
type codec struct {
	key     []byte
	hash    func() hash.Hash
	session string
	sent    atomic.Uint64

	mu            sync.Mutex
	recent, older map[[16]byte]bool
}

func newCodec(c Connection) *codec {
	return &codec{
		key: []byte(c.Key), hash: signatureSchemes[c.SignatureScheme],
		session: rand.Text(), recent: map[[16]byte]bool{},
	}
}

func (c *codec) sign(parts [][]byte) []byte {
	if len(c.key) == 0 {
		return nil
	}
	mac := hmac.New(c.hash, c.key)
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}

func (c *codec) verify(signature []byte, parts [][]byte) error {
	if len(c.key) == 0 {
		return nil
	}
	if !hmac.Equal(signature, c.sign(parts)) {
		return errors.New("its signature is wrong")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	var mark [16]byte
	_, _ = hex.Decode(mark[:], signature[:2*len(mark)]) // it equals our own hex
	if c.recent[mark] || c.older[mark] {
		return errors.New("it repeats an earlier message")
	}
	if len(c.recent) == rememberedSignatures {
		c.recent, c.older = map[[16]byte]bool{}, c.recent
	}
	c.recent[mark] = true
	return nil
}

func (c *codec) decode(frames [][]byte) (*message, error) {
	at := slices.IndexFunc(frames, func(frame []byte) bool { return string(frame) == delimiter })
	if at < 0 {
		return nil, errors.New("it has no delimiter frame")
	}
	if after := len(frames) - at - 1; after < 5 {
		return nil, fmt.Errorf("it has %d frames after the delimiter, not 5", after)
	}
	signature, parts := frames[at+1], frames[at+2:at+6]
	if err := c.verify(signature, parts); err != nil {
		return nil, err
	}
	var own, parent struct {
		ID   string `json:"msg_id"`
		Type string `json:"msg_type"`
	}
	for i, part := range []struct {
		name string
		into any
	}{{"header", &own}, {"parent header", &parent}, {"metadata", &struct{}{}}, {"content", &struct{}{}}} {
		if !utf8.Valid(parts[i]) {
			return nil, fmt.Errorf("its %s is not UTF-8", part.name)
		}
		if err := json.Unmarshal(parts[i], part.into); err != nil {
			return nil, fmt.Errorf("its %s is broken: %w", part.name, err)
		}
	}
	if own.Type == "" {
		return nil, errors.New("its header has no msg_type")
	}
	return &message{
		route: frames[:at], id: own.ID, kind: own.Type,
		header: parts[0], parentID: parent.ID, content: parts[3],
	}, nil
}

// encode returns the id and frames of a new message. Its parent may be nil.
func (c *codec) encode(route [][]byte, kind string, parent *message, content any) (id string, frames [][]byte) {
	id = c.session + "_" + strconv.FormatUint(c.sent.Add(1), 10)
	parts := [][]byte{marshal(header{
		ID: id, Type: kind, Session: c.session, Username: "kernel", Version: protocolVersion,
		Date: time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"),
	}), []byte("{}"), []byte("{}"), marshal(content)}
	if parent != nil {
		parts[1] = parent.header
	}
	return id, slices.Concat(route, [][]byte{[]byte(delimiter), c.sign(parts)}, parts)
}

// marshal encodes one of this package's own types, none of which can fail.
func marshal(v any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}
