package jupyter

import (
	"context"
	"encoding/json"
	"io"
	"sync/atomic"
	"time"

	"hackenbush/kernel/internal/jupyter/mime"
)

const (
	// A client's stdin connection may come up this much later than its shell connection.
	stdinTimeout = 3 * time.Second
	// endOfInput is what a console answers for Ctrl-D.
	endOfInput = "\x04"
)

// output is the [Output] of one execute_request.
type output struct {
	server         *Server
	request        *message
	silent, mayAsk bool
	finished       atomic.Bool
}

func (o *output) publish(kind string, content any) {
	switch {
	case !o.silent:
		o.server.iopub.publish(kind, o.request, content)
	case o.finished.Load():
		// Front ends send silent requests unasked; background work must not fall silent too.
		o.server.iopub.publish(kind, o.server.lastLoud.Load(), content)
	}
}

func (o *output) Stream(name, text string) {
	o.publish("stream", stream{name, text})
}

func (o *output) Display(b mime.Bundle, id string) {
	o.publish("display_data", displayData{withText(b), transient{id}})
}

func (o *output) Update(b mime.Bundle, id string) {
	o.publish("update_display_data", displayData{withText(b), transient{id}})
}

func (o *output) Clear(wait bool) {
	o.publish("clear_output", clearOutput{wait})
}

func (o *output) Input(ctx context.Context, prompt string) (string, error) {
	if !o.mayAsk || o.finished.Load() {
		return "", ErrNoInput
	}
	s := o.server
	select {
	case s.asking <- struct{}{}:
		defer func() { <-s.asking }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Answers to questions that were interrupted are of no use now.
	for len(s.answers) > 0 {
		<-s.answers
	}
	id, frames := s.codec.encode(o.request.route, "input_request", o.request, inputRequest{Prompt: prompt})
	if err := o.ask(ctx, frames); err != nil {
		return "", err
	}
	for {
		select {
		case m := <-s.answers:
			// Some clients name the question as the parent, and some name nothing.
			ours := m.identity == o.request.identity && (m.parentID == id || m.parentID == "" || m.parentID == o.request.id)
			var reply inputReply
			if !ours || json.Unmarshal(m.content, &reply) != nil {
				continue
			}
			if reply.Value == endOfInput {
				return "", io.EOF
			}
			return reply.Value, nil
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// ask sends a question to the client that ran the cell.
func (o *output) ask(ctx context.Context, frames [][]byte) error {
	for limit := time.Now().Add(stdinTimeout); time.Now().Before(limit); {
		if client := o.server.sockets[stdin].find(o.request.identity); client != nil && client.send(frames) == nil {
			return nil
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return ErrNoInput
}

func (s *Server) acceptAnswer(m *message) {
	if m.kind != "input_reply" {
		return
	}
	select {
	case s.answers <- m:
	default: // nobody asked
	}
}
