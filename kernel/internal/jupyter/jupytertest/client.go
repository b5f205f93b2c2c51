package jupytertest

import (
	"strings"
	"testing"
)

// A Line is a front end's connection to one channel.
type Line interface {
	// Send sends a message and returns its id.
	Send(kind string, content Content) string
	// Receive waits for the next message.
	Receive() Message
}

// A FrontEnd talks to a kernel, over any transport.
type FrontEnd struct {
	Shell, Control, Stdin, IOPub Line
	t                            testing.TB
}

// An Answer is all that one request caused.
type Answer struct {
	Reply     Message
	Published []Message // without the statuses
}

// Ask sends a request on the shell channel and waits for its answer.
func (c *FrontEnd) Ask(kind string, content Content) Answer {
	c.t.Helper()
	return c.Await(c.Shell.Send(kind, content))
}

// Start sends a cell, and returns the id of its request.
func (c *FrontEnd) Start(code string) string {
	c.t.Helper()
	return c.Shell.Send("execute_request", Content{"code": code})
}

// Run runs a cell.
func (c *FrontEnd) Run(code string) Answer {
	c.t.Helper()
	return c.Await(c.Start(code))
}

// Await waits for the rest of the answer to the oldest open request, which must be this one.
func (c *FrontEnd) Await(id string) Answer {
	c.t.Helper()
	a := Answer{Published: c.Published(id)}
	if a.Reply = c.Shell.Receive(); a.Reply.Parent != id {
		c.t.Fatalf("a reply to another request: %s %s", a.Reply.Type, a.Reply.JSON)
	}
	return a
}

// Tell sends data over a comm, and returns the id of the message.
func (c *FrontEnd) Tell(comm string, data Content) string {
	c.t.Helper()
	return c.Shell.Send("comm_msg", Content{"comm_id": comm, "data": data})
}

// Published reads the rest of what a request publishes.
func (c *FrontEnd) Published(id string) []Message {
	c.t.Helper()
	return c.Until(id, func(m Message) bool { return m.Content["execution_state"] == "idle" })
}

// Until reads what a request publishes, up to a message that passes a test. It leaves out statuses.
func (c *FrontEnd) Until(id string, last func(Message) bool) (published []Message) {
	c.t.Helper()
	for {
		m := c.IOPub.Receive()
		if m.Parent != id {
			continue
		}
		if m.Type != "status" {
			published = append(published, m)
		}
		if last(m) {
			return published
		}
	}
}

// UntilPrinted reads what a request publishes, up to a stream message with this text in it.
func (c *FrontEnd) UntilPrinted(id, text string) Answer {
	c.t.Helper()
	return Answer{Published: c.Until(id, func(m Message) bool {
		if m.Type == "error" || m.Content["execution_state"] == "idle" {
			c.t.Fatalf("the cell ended before it printed %q: %s", text, m.JSON)
		}
		printed, _ := m.Content["text"].(string)
		return strings.Contains(printed, text)
	})}
}

// Interrupt interrupts the kernel by message.
func (c *FrontEnd) Interrupt() {
	c.t.Helper()
	c.Control.Send("interrupt_request", nil)
	if m := c.Control.Receive(); m.Type != "interrupt_reply" || m.Content["status"] != "ok" {
		c.t.Fatalf("the answer to an interrupt is %s %s", m.Type, m.JSON)
	}
}

// Status returns "ok", "error" or "aborted".
func (a Answer) Status() string {
	status, _ := a.Reply.Content["status"].(string)
	return status
}

// Printed returns the text of a stream, "stdout" or "stderr".
func (a Answer) Printed(stream string) string {
	var text strings.Builder
	for _, m := range a.Published {
		if m.Type == "stream" && m.Content["name"] == stream {
			text.WriteString(m.Content["text"].(string))
		}
	}
	return text.String()
}

// Shown returns the form in one media type of each published message of a type, such as "display_data".
func (a Answer) Shown(kind, mediaType string) (forms []string) {
	for _, m := range a.Published {
		if m.Type == kind {
			form, _ := m.Content["data"].(Content)[mediaType].(string)
			forms = append(forms, form)
		}
	}
	return forms
}

// Result returns the plain text of the cell's result, or "ENAME: EVALUE" if it failed.
func (a Answer) Result() string {
	if name, failed := a.Reply.Content["ename"].(string); failed {
		return name + ": " + a.Reply.Content["evalue"].(string)
	}
	return strings.Join(a.Shown("execute_result", "text/plain"), "")
}
