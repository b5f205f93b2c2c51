package protocol_test

import (
	"reflect"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/jupytertest"
)

// kinds lists the types of messages, with the text of errors.
func kinds(published []jupytertest.Message) string {
	var words []string
	for _, m := range published {
		words = append(words, m.Type)
		if text, ok := m.Content["evalue"].(string); ok {
			words = append(words, text)
		}
	}
	return strings.Join(words, " ")
}

func TestACommOpensWithItsMetadataAndBuffers(t *testing.T) {
	a := start(t).Run("comm jupyter.widget")
	opened, want := a.Published[1], `{"comm_id":"`+a.Result()+`","target_name":"jupyter.widget","data":{}}`
	if opened.Type != "comm_open" || opened.JSON != want || opened.Metadata != `{"version":"1"}` || !reflect.DeepEqual(opened.Buffers, [][]byte{{0, 255}}) {
		t.Errorf("it opens with %+v", opened)
	}
}

func TestACommMessageRunsAsASmallCell(t *testing.T) {
	r := start(t)
	comm := r.Run("comm a").Result()
	for _, step := range [][2]string{
		{"print x", "stream comm_msg"},
		{"fail no", "comm_msg error no"},
		{"panic oops", "comm_msg error a fault in the kernel: oops"},
		{"close", "comm_close"},
		{"print x", ""},
	} {
		if got := kinds(r.Published(r.Tell(comm, content{"code": step[0]}))); got != step[1] {
			t.Errorf("%s published %q, want %q", step[0], got, step[1])
		}
	}
}

func TestACommMessageWaitsForTheCellAndCanBeInterrupted(t *testing.T) {
	r := start(t)
	comm := r.Run("comm a").Result()
	cell := r.Start("wait")
	r.UntilPrinted(cell, "waiting")
	message := r.Tell(comm, content{"code": "wait"})
	r.Interrupt()
	r.Await(cell) // which would skip what the message published, had it not waited
	r.UntilPrinted(message, "waiting")
	r.Interrupt()
	if got := kinds(r.Published(message)); got != "comm_msg error context canceled" {
		t.Errorf("the interrupted message published %q", got)
	}
}

func TestALaterMessageSupersedes(t *testing.T) {
	r := start(t)
	comm, other := r.Run("comm a").Result(), r.Run("comm a").Result()
	slow := content{"code": "wait", "latest": true}
	running := r.Tell(comm, slow)
	r.UntilPrinted(running, "waiting")
	waiting, last := r.Tell(comm, slow), r.Tell(comm, slow)
	if got := kinds(r.Published(running)) + ", " + kinds(r.Published(waiting)); got != "comm_msg, stream comm_msg" {
		t.Errorf("the superseded messages published %q", got)
	}
	r.UntilPrinted(last, "waiting")
	r.Tell(other, content{"latest": true})
	r.Tell(comm, content{})
	r.Interrupt()
	if got := kinds(r.Published(last)); got != "comm_msg error context canceled" {
		t.Errorf("the last message published %q", got)
	}
}

func TestOpenCommsAreListedUntilTheFrontEndClosesThem(t *testing.T) {
	r := start(t)
	a, b := r.Run("comm a").Result(), r.Run("comm b").Result()
	listed := func(target string, want content) {
		t.Helper()
		if got := r.Ask("comm_info_request", content{"target_name": target}).Reply.Content["comms"]; !reflect.DeepEqual(got, want) {
			t.Errorf("for %q it lists %v, want %v", target, got, want)
		}
	}
	listed("", content{a: content{"target_name": "a"}, b: content{"target_name": "b"}})
	listed("b", content{b: content{"target_name": "b"}})
	for range 2 {
		r.Shell.Send("comm_close", content{"comm_id": b})
	}
	listed("b", content{})
	if got := r.Run("count").Result(); got != "2" {
		t.Errorf("the counter is at %s, so the listener was not told exactly once", got)
	}
}
