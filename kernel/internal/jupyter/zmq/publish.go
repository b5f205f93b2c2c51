package zmq

import (
	"slices"
	"strings"
	"sync"
	"time"

	"hackenbush/kernel/internal/jupyter/protocol"
)

const (
	// No front end needs more topics than this.
	maxSubscriptions = 64
	maxEarly         = maxBacklog / 2
)

// After a restart a front end's sockets reconnect one by one, so its first cell can
// run before it has subscribed. Whoever subscribes this early gets what it has missed.
var earlyPeriod = 3 * time.Second

// A publisher sends each message to those who subscribed to it, all in one order.
type publisher struct {
	codec *codec

	mu        sync.Mutex
	topics    map[*peer][]string
	early     [][][]byte
	earlyRoom int // in bytes; none once the early period is over
}

func newPublisher(codec *codec) *publisher {
	pub := &publisher{codec: codec, topics: map[*peer][]string{}, earlyRoom: maxEarly}
	time.AfterFunc(earlyPeriod, func() {
		pub.mu.Lock()
		defer pub.mu.Unlock()
		pub.early, pub.earlyRoom = nil, 0
	})
	return pub
}

func (pub *publisher) publish(m protocol.Message) {
	frames := pub.codec.encode(m)
	pub.mu.Lock()
	defer pub.mu.Unlock()
	for _, frame := range frames {
		pub.earlyRoom = max(pub.earlyRoom-len(frame), 0)
	}
	if pub.earlyRoom > 0 {
		pub.early = append(pub.early, frames)
	}
	for p := range pub.topics {
		pub.offer(p, frames)
	}
}

func (pub *publisher) offer(p *peer, frames [][]byte) {
	if slices.ContainsFunc(pub.topics[p], func(prefix string) bool { return strings.HasPrefix(string(frames[0]), prefix) }) {
		_ = p.send(frames) // a subscriber that is gone concerns no other
	}
}

// subscribe handles what a subscriber sends: 1 to subscribe or 0 to cancel, then a topic.
func (pub *publisher) subscribe(p *peer, frames [][]byte, welcome func(topic string) protocol.Message) {
	if len(frames) != 1 || len(frames[0]) == 0 || frames[0][0] > 1 {
		return
	}
	wanted, topic := frames[0][0] == 1, string(frames[0][1:])
	pub.mu.Lock()
	defer pub.mu.Unlock()
	_, known := pub.topics[p]
	pub.topics[p] = slices.DeleteFunc(pub.topics[p], func(old string) bool { return old == topic })
	if !wanted || len(pub.topics[p]) == maxSubscriptions {
		return
	}
	pub.topics[p] = append(pub.topics[p], topic)
	pub.offer(p, pub.codec.encode(welcome(topic)))
	if !known {
		for _, missed := range pub.early {
			pub.offer(p, missed)
		}
	}
}

func (pub *publisher) forget(p *peer) {
	pub.mu.Lock()
	defer pub.mu.Unlock()
	if _, known := pub.topics[p]; known {
		pub.early, pub.earlyRoom = nil, 0 // it may come back, and must not see anything twice
	}
	delete(pub.topics, p)
}
