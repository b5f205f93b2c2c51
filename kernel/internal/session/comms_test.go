package session

import (
	"encoding/json"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/vocabulary/running"
)

// openCaller opens a comm that answers a number with what f makes of it, or with the error.
func openCaller(f func(int) string) string {
	var comm jupyter.Comm
	say := func(text string) {
		data, _ := json.Marshal(map[string]string{"text": text})
		comm.Send(jupyter.CommMessage{Data: data})
	}
	comm, _ = running.Get().OpenComm("caller", jupyter.CommMessage{}, running.Listener{
		Receive: func(m jupyter.CommMessage) {
			var data struct{ N int }
			_ = json.Unmarshal(m.Data, &data)
			say(f(data.N))
		},
		Failed:     func(kind, message string, _ []string) { say(kind + ": " + message) },
		Supersedes: func(jupyter.CommMessage) bool { return true },
	})
	return comm.ID()
}

func TestACommMessageCallsACellsFunction(t *testing.T) {
	s, err := New()
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if err := s.notebook.Go().Define("open", openCaller); err != nil {
		t.Fatal(err)
	}
	c := jupytertest.Connect(t, s)
	comm := c.Run(`
func deep(n int) int { return deep(n) + 1 }
calls := 0
open(func(n int) string {
	switch calls++; n {
	case 0: println("spinning"); for {}
	case 1: Fig("stalk(")
	case 2: deep(0)
	}
	return Value(Nim(n)).String()
})`).Result()
	said := func(id string) (text string) {
		for _, m := range c.Published(id) {
			if m.Type == "comm_msg" {
				text += m.Content["data"].(jupytertest.Content)["text"].(string)
			}
		}
		return text
	}
	for n, want := range map[int]string{1: "error: ", 2: "error: stack overflow", 5: "*5"} {
		if got := said(c.Tell(comm, jupytertest.Content{"n": n})); !strings.HasPrefix(got, want) {
			t.Errorf("%d gave %q, want %q", n, got, want)
		}
	}

	endless := c.Tell(comm, nil)
	c.UntilPrinted(endless, "spinning")
	c.Interrupt()
	if got := said(endless); got != "interrupt: interrupted" {
		t.Errorf("the interrupted message gave %q", got)
	}

	endless = c.Tell(comm, nil)
	c.UntilPrinted(endless, "spinning")
	later := c.Tell(comm, jupytertest.Content{"n": 3})
	if got := said(endless) + "|" + said(later) + "|" + c.Run("calls").Result(); got != "|*3|6" {
		t.Errorf("the superseded message, the later one and the count are %q", got)
	}
}
