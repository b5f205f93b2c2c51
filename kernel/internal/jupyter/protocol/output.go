package protocol

import (
	"context"
	"encoding/json"
	"io"
	"sync/atomic"
	"time"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

const (
	// A client's stdin connection may come up this much later than its shell connection.
	stdinTimeout = 3 * time.Second
	// endOfInput is what a console answers for Ctrl-D.
	endOfInput = "\x04"
)

// output is the [jupyter.Output] of one cell, or of one comm message.
type output struct {
	server         *Server
	request        *request
	silent, mayAsk bool
	fold           func(mime.Bundle) mime.Bundle // nil unless the outputs wait for a click
	finished       atomic.Bool
}

func (o *output) publish(kind string, content any) {
	switch {
	case o.finished.Load() && (o.silent || o.request.kind != "execute_request"):
		// Front ends send such requests unasked; what background work prints still belongs under a cell.
		o.server.publish(kind, o.server.lastLoud.Load(), content)
	case !o.silent:
		o.server.publish(kind, o.request, content)
	}
}

func (o *output) shown(b mime.Bundle) richData {
	if o.fold != nil {
		b = o.fold(b)
	}
	return withText(b)
}

func (o *output) Stream(name, text string) {
	o.publish("stream", stream{name, text})
}

func (o *output) Display(b mime.Bundle, id string) {
	o.publish("display_data", displayData{o.shown(b), transient{id}})
}

func (o *output) Update(b mime.Bundle, id string) {
	o.publish("update_display_data", displayData{o.shown(b), transient{id}})
}

func (o *output) Clear(wait bool) {
	o.publish("clear_output", clearOutput{wait})
}

func (o *output) Input(ctx context.Context, prompt string) (string, error) {
	if !o.mayAsk || o.finished.Load() {
		return "", jupyter.ErrNoInput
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
	id, question := s.compose(Stdin, "input_request", o.request, inputRequest{Prompt: prompt})
	if err := o.ask(ctx, question); err != nil {
		return "", err
	}
	for {
		select {
		case m := <-s.answers:
			// Some clients name the question as the parent, and some name nothing.
			ours := m.Client.Identity == o.request.Client.Identity && (m.parentID == id || m.parentID == "" || m.parentID == o.request.id)
			var reply inputReply
			if !ours || json.Unmarshal(m.Content, &reply) != nil {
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
func (o *output) ask(ctx context.Context, question Message) error {
	for limit := time.Now().Add(stdinTimeout); time.Now().Before(limit); {
		if o.server.transport.Send(question) == nil {
			return nil
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return jupyter.ErrNoInput
}

func (s *Server) acceptAnswer(m *request) {
	if m.kind != "input_reply" {
		return
	}
	select {
	case s.answers <- m:
	default: // nobody asked
	}
}
