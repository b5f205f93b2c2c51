package session

import (
	"encoding/json"
	"time"
)

// In any 3 seconds jupyter_server passes on 3,000 messages, and 3 MB of stream
// messages as they are sent, in JSON. It drops the rest, and the cell's result with it.
const (
	messageBurst    = 1000
	messageInterval = 2 * time.Millisecond

	textWindow   = 3500 * time.Millisecond
	textInWindow = 2_700_000
	envelope     = 600 // the bytes of a message's headers
	// maxPiece is the most text in a message. JSON can make it six times as long.
	maxPiece = 256 << 10
)

// A pacer slows one cell's output to what jupyter_server lets through.
type pacer struct {
	paidTo   time.Time // when the messages sent so far would have gone, had all been paced
	recent   []sentText
	inWindow int
}

type sentText struct {
	at   time.Time
	size int
}

// message waits for the turn of one more message.
func (p *pacer) message() {
	now := time.Now()
	if p.paidTo.Before(now) {
		p.paidTo = now
	}
	p.paidTo = p.paidTo.Add(messageInterval)
	time.Sleep(p.paidTo.Sub(now) - messageBurst*messageInterval)
}

// text waits for the turn of a stream message.
func (p *pacer) text(text string) {
	p.message()
	escaped, _ := json.Marshal(text) // a string cannot fail
	size := envelope + len(escaped)
	for p.inWindow += size; len(p.recent) > 0; p.recent = p.recent[1:] {
		wait := textWindow - time.Since(p.recent[0].at)
		if wait > 0 && p.inWindow <= textInWindow {
			break
		}
		time.Sleep(wait)
		p.inWindow -= p.recent[0].size
	}
	p.recent = append(p.recent, sentText{time.Now(), size})
}
