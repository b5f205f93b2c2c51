package jupyter

import (
	"slices"
	"strings"
	"sync"
)

// No front end needs more topics than this.
const maxSubscriptions = 64

// A publisher sends each message to those who subscribed to it, all in one order.
type publisher struct {
	codec *codec

	mu     sync.Mutex
	topics map[*peer][]string
}

func (pub *publisher) publish(kind string, parent *message, content any) {
	topic := "kernel." + pub.codec.session + "." + kind
	pub.mu.Lock()
	defer pub.mu.Unlock()
	_, frames := pub.codec.encode([][]byte{[]byte(topic)}, kind, parent, content)
	for p, prefixes := range pub.topics {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(topic, prefix) }) {
			_ = p.send(frames) // a subscriber that is gone concerns no other
		}
	}
}

// subscribe handles what a subscriber sends: 1 to subscribe or 0 to cancel, then a topic.
func (pub *publisher) subscribe(p *peer, frames [][]byte) {
	if len(frames) != 1 || len(frames[0]) == 0 || frames[0][0] > 1 {
		return
	}
	wanted, topic := frames[0][0] == 1, string(frames[0][1:])
	pub.mu.Lock()
	defer pub.mu.Unlock()
	pub.topics[p] = slices.DeleteFunc(pub.topics[p], func(old string) bool { return old == topic })
	if wanted && len(pub.topics[p]) < maxSubscriptions {
		pub.topics[p] = append(pub.topics[p], topic)
		_, greeting := pub.codec.encode([][]byte{[]byte(topic)}, "iopub_welcome", nil, welcome{topic})
		_ = p.send(greeting) // as in publish
	}
}

func (pub *publisher) forget(p *peer) {
	pub.mu.Lock()
	defer pub.mu.Unlock()
	delete(pub.topics, p)
}
