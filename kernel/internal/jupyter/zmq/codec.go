package zmq

import (
	"crypto/hmac"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"slices"
	"sync"

	"hackenbush/kernel/internal/jupyter/protocol"
)

const (
	delimiter = "<IDS|MSG>"
	// At least this many of the latest signatures are remembered, to refuse replays.
	rememberedSignatures = 1 << 15
)

// A codec signs outgoing messages and verifies incoming ones. It is safe for concurrent use.
type codec struct {
	key  []byte
	hash func() hash.Hash

	mu            sync.Mutex
	recent, older map[[16]byte]bool
}

func newCodec(c Connection) *codec {
	return &codec{key: []byte(c.Key), hash: signatureSchemes[c.SignatureScheme], recent: map[[16]byte]bool{}}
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

func (c *codec) decode(frames [][]byte) (protocol.Message, error) {
	at := slices.IndexFunc(frames, func(frame []byte) bool { return string(frame) == delimiter })
	if at < 0 {
		return protocol.Message{}, errors.New("it has no delimiter frame")
	}
	if after := len(frames) - at - 1; after < 5 {
		return protocol.Message{}, fmt.Errorf("it has %d frames after the delimiter, not 5", after)
	}
	signature, parts := frames[at+1], frames[at+2:at+6]
	if err := c.verify(signature, parts); err != nil {
		return protocol.Message{}, err
	}
	return protocol.Message{
		Header: parts[0], Parent: parts[1], Metadata: parts[2], Content: parts[3], Buffers: frames[at+6:],
		Client: protocol.Client{Route: frames[:at]},
	}, nil
}

func (c *codec) encode(m protocol.Message) (frames [][]byte) {
	route := m.Client.Route
	if m.Channel == protocol.IOPub {
		route = [][]byte{[]byte(m.Topic)}
	}
	parts := [][]byte{m.Header, m.Parent, m.Metadata, m.Content}
	return slices.Concat(route, [][]byte{[]byte(delimiter), c.sign(parts)}, parts, m.Buffers)
}
