package jupytertest

import (
	"crypto/rand"
	"strings"
	"testing"
)

// A Client is a front end that is connected to a kernel.
type Client struct {
	Address
	Identity                     string
	Shell, Control, Stdin, IOPub *Socket
	t                            testing.TB
}

// Connect connects a new front end.
func (a Address) Connect(t testing.TB) *Client {
	t.Helper()
	c := &Client{Address: a, Identity: rand.Text(), t: t}
	c.Reconnect()
	return c
}

// Reconnect opens new connections under the same identity. It leaves the old ones open.
func (c *Client) Reconnect() {
	c.t.Helper()
	c.Shell, c.Control = c.Open(c.t, Shell, c.Identity), c.Open(c.t, Control, c.Identity)
	c.Stdin, c.IOPub = c.Open(c.t, Stdin, c.Identity), c.Open(c.t, IOPub, "")
}

// Disconnect closes the connections.
func (c *Client) Disconnect() {
	c.t.Helper()
	for _, s := range []*Socket{c.Shell, c.Control, c.Stdin, c.IOPub} {
		check(c.t, s.Close())
	}
}

// An Answer is all that one request caused.
type Answer struct {
	Reply     Message
	Published []Message // without the statuses
}

// Ask sends a request on the shell channel and waits for its answer.
func (c *Client) Ask(kind string, content Content) Answer {
	c.t.Helper()
	return c.Await(c.Shell.Send(kind, content))
}

// Start sends a cell, and returns the id of its request.
func (c *Client) Start(code string) string {
	c.t.Helper()
	return c.Shell.Send("execute_request", Content{"code": code})
}

// Run runs a cell.
func (c *Client) Run(code string) Answer {
	c.t.Helper()
	return c.Await(c.Start(code))
}

// Await waits for the rest of the answer to the oldest open request, which must be this one.
func (c *Client) Await(id string) Answer {
	c.t.Helper()
	a := Answer{Published: c.Until(id, func(m Message) bool { return m.Content["execution_state"] == "idle" })}
	if a.Reply = c.Shell.Receive(); a.Reply.Parent != id {
		c.t.Fatalf("a reply to another request: %s %s", a.Reply.Type, a.Reply.JSON)
	}
	return a
}

// Until reads what a request publishes, up to a message that passes a test. It leaves out statuses.
func (c *Client) Until(id string, last func(Message) bool) (published []Message) {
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
func (c *Client) UntilPrinted(id, text string) Answer {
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
func (c *Client) Interrupt() {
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
