package zmq

import (
	"log"
	"slices"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
)

func TestControlAndHeartbeatAnswerWhileACellRuns(t *testing.T) {
	r := start(t)
	id := r.Start("wait")
	r.UntilPrinted(id, "waiting")
	r.Control.Send("kernel_info_request", nil)
	if info := r.Control.Receive(); info.Content["protocol_version"] != "5.5" || info.Content["implementation"] != "fake" {
		t.Errorf("kernel_info_reply is %s", info.JSON)
	}
	heart, ping := r.Open(t, jupytertest.Heartbeat, ""), [][]byte{{}, []byte("ping")}
	heart.SendFrames(ping...)
	if echo := heart.ReceiveFrames(); !slices.EqualFunc(echo, ping, slices.Equal) {
		t.Errorf("the echo is %q", echo)
	}
	r.Interrupt()
	if got := r.Await(id).Result(); got != "Fake: context canceled" {
		t.Errorf("the interrupted cell gave %q", got)
	}
}

func TestShutdownIsAnsweredAndFreesThePorts(t *testing.T) {
	for _, code := range []string{"wait", "hang"} {
		r := start(t)
		r.UntilPrinted(r.Start(code), "waiting")
		r.Control.Send("shutdown_request", content{"restart": true})
		if m := r.Control.Receive(); m.JSON != `{"status":"ok","restart":true}` {
			t.Errorf("%s: the reply is %s", code, m.JSON)
		}
		<-r.ended
		connection, err := ReadConnection(r.File)
		if err != nil {
			t.Fatal(err)
		}
		again, err := Listen(connection, log.Default())
		if err != nil {
			t.Fatalf("%s: a restart cannot listen: %v", code, err)
		}
		again.Close()
	}
}

func TestOnlyTheClientThatRanACellAnswersItsQuestion(t *testing.T) {
	r := start(t)
	id := r.Start("ask")
	r.Stdin.Receive()
	other := r.Connect(t)
	other.Stdin.Send("input_reply", content{"value": "not asked"})
	other.Stdin.SendFrames([]byte("a mark that it has arrived"))
	r.awaitLog("no delimiter")
	r.Stdin.Send("input_reply", content{"value": "Ada"})
	if got := r.Await(id).Result(); got != "Ada" {
		t.Errorf("the answer is %q", got)
	}
}

func TestMetadataAndBuffersCrossTheSockets(t *testing.T) {
	r := start(t)
	comm := r.Run("comm target").Result()
	id, frames := r.Compose("comm_msg", content{"comm_id": comm})
	frames[4] = []byte(`{"m":1}`)
	r.Shell.SendFrames(append(r.Sign(frames[2:]...), []byte{1, 2}, []byte{3})...)
	echo := r.Until(id, func(m jupytertest.Message) bool { return m.Type == "comm_msg" })[0]
	if echo.Metadata != `{"m":1}` || !slices.EqualFunc(echo.Buffers, [][]byte{{1, 2}, {3}}, slices.Equal) {
		t.Errorf("the echo is %+v", echo)
	}
}

// After a restart, a front end's IOPub socket may be the last to reconnect.
func TestAnEarlySubscriberGetsWhatItMissed(t *testing.T) {
	defer func(period time.Duration) { earlyPeriod = period }(earlyPeriod)
	earlyPeriod = jupytertest.Patience
	r := start(t)
	id := r.Start("print first")
	r.Await(id)
	r.Reconnect()
	r.UntilPrinted(id, "first")
}
