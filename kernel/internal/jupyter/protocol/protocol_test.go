package protocol_test

import (
	"encoding/json"
	"io"
	"log"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/jupyter/protocol"
)

type content = jupytertest.Content

func start(t *testing.T) *jupytertest.FrontEnd { return jupytertest.Connect(t, &jupytertest.Fake{}) }

// transcript gives a line for each message of an answer.
func transcript(a jupytertest.Answer) string {
	var text strings.Builder
	for _, m := range append(a.Published, a.Reply) {
		text.WriteString("\n" + m.Type + " " + m.JSON)
	}
	return text.String()
}

func TestRequestsAndWhatTheyCause(t *testing.T) {
	r := start(t)
	const execute = "execute_request"
	for _, step := range []struct {
		kind    string
		content content
		want    string
	}{
		{execute, content{"code": "name", "a later field": 1}, `
execute_input {"code":"name","execution_count":1}
execute_result {"data":{"text/plain":"In[1]"},"metadata":{},"execution_count":1}
execute_reply {"status":"ok","execution_count":1,"payload":[],"user_expressions":{}}`},
		{execute, content{"code": "print ½"}, `
execute_input {"code":"print ½","execution_count":2}
stream {"name":"stdout","text":"½"}
execute_reply {"status":"ok","execution_count":2,"payload":[],"user_expressions":{}}`},
		{execute, content{"code": "show"}, `
execute_input {"code":"show","execution_count":3}
display_data {"data":{"image/png":"iVBORw==","text/plain":""},"metadata":{},"transient":{"display_id":"d"}}
update_display_data {"data":{"application/json":{"a":1},"text/plain":""},"metadata":{},"transient":{"display_id":"d"}}
clear_output {"wait":true}
execute_reply {"status":"ok","execution_count":3,"payload":[],"user_expressions":{}}`},
		{execute, content{"code": "fail no"}, `
execute_input {"code":"fail no","execution_count":4}
error {"ename":"Fake","evalue":"no","traceback":[]}
execute_reply {"status":"error","ename":"Fake","evalue":"no","traceback":[],"execution_count":4}`},
		{execute, content{"code": "print x", "silent": true, "user_expressions": content{"a": "echo 1", "b": "fail no"}}, `
execute_reply {"status":"ok","execution_count":4,"payload":[],"user_expressions":{` +
			`"a":{"status":"ok","data":{"text/plain":"1"},"metadata":{}},"b":{"status":"error","ename":"Fake","evalue":"no","traceback":[]}}}`},
		{execute, content{"code": "echo x", "store_history": false}, `
execute_input {"code":"echo x","execution_count":4}
execute_result {"data":{"text/plain":"x"},"metadata":{},"execution_count":4}
execute_reply {"status":"ok","execution_count":4,"payload":[],"user_expressions":{}}`},

		{"complete_request", content{"code": "𝔾 ω½ x", "cursor_pos": 4}, `
complete_reply {"status":"ok","matches":["ω½ω½"],"cursor_start":2,"cursor_end":4,"metadata":{}}`},
		{"complete_request", content{"code": "ω", "cursor_pos": 99}, `
complete_reply {"status":"ok","matches":["ωω"],"cursor_start":0,"cursor_end":1,"metadata":{}}`},
		{"complete_request", content{"code": "ω", "cursor_pos": -1}, `
complete_reply {"status":"ok","matches":[],"cursor_start":0,"cursor_end":0,"metadata":{}}`},
		{"inspect_request", content{"code": "𝔾ωx", "cursor_pos": 2}, `
inspect_reply {"status":"ok","data":{"text/plain":"𝔾ω"},"metadata":{},"found":true}`},
		{"inspect_request", content{"code": ""}, `
inspect_reply {"status":"ok","data":{},"metadata":{},"found":false}`},
		{"is_complete_request", content{"code": "complete"}, `
is_complete_reply {"status":"complete"}`},
		{"is_complete_request", content{"code": "incomplete"}, `
is_complete_reply {"status":"incomplete","indent":"\t"}`},
		{"comm_info_request", nil, `
comm_info_reply {"status":"ok","comms":{}}`},

		{"history_request", content{"hist_access_type": "tail", "n": 2}, `
history_reply {"status":"ok","history":[[1,3,"show"],[1,4,"fail no"]]}`},
		{"history_request", content{"hist_access_type": "range", "start": 1, "stop": 2, "output": true}, `
history_reply {"status":"ok","history":[[1,1,["name","In[1]"]]]}`},
		{"history_request", content{"hist_access_type": "range", "session": -1}, `
history_reply {"status":"ok","history":[]}`},
		{"history_request", content{"hist_access_type": "search", "pattern": "p*t ?"}, `
history_reply {"status":"ok","history":[[1,2,"print ½"]]}`},
	} {
		if got := transcript(r.Ask(step.kind, step.content)); got != step.want {
			t.Errorf("%s %v gave%s\nwant%s", step.kind, step.content, got, step.want)
		}
	}
}

func TestEveryRequestLiesBetweenBusyAndIdle(t *testing.T) {
	r := start(t)
	for kind, want := range map[string]string{
		"kernel_info_request": "busy idle", "comm_open": "busy comm_close idle", "unheard_of_request": "busy idle",
	} {
		id := r.Shell.Send(kind, content{"comm_id": "c"})
		var got []string
		r.Until(id, func(m jupytertest.Message) bool {
			state, isStatus := m.Content["execution_state"].(string)
			if !isStatus {
				state = m.Type
			}
			got = append(got, state)
			return state == "idle"
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%s published %q, want %q", kind, got, want)
		}
	}
}

func TestAnInterruptWhileIdleIsHarmless(t *testing.T) {
	r := start(t)
	r.Interrupt()
	r.Run("count")
	r.Interrupt()
	id := r.Start("ask")
	r.Stdin.Receive()
	r.Stdin.Send("input_reply", content{"value": "not interrupted"})
	if got := r.Await(id).Result(); got != "not interrupted" {
		t.Errorf("got %q", got)
	}
}

func TestAFailureAbortsTheQueuedCells(t *testing.T) {
	for stop, want := range map[bool]string{true: "error aborted ok aborted 1", false: "error ok ok ok 3"} {
		r := start(t)
		first := r.Shell.Send("execute_request", content{"code": "wait", "stop_on_error": stop})
		r.UntilPrinted(first, "waiting")
		ids := []string{first, r.Start("count"), r.Shell.Send("kernel_info_request", nil), r.Start("count")}
		r.Interrupt()
		var got []string
		for _, id := range ids {
			got = append(got, r.Await(id).Status())
		}
		if got = append(got, r.Run("count").Result()); strings.Join(got, " ") != want {
			t.Errorf("with stop_on_error %v: got %q, want %q", stop, got, want)
		}
	}
}

func TestInput(t *testing.T) {
	r := start(t)
	id := r.Start("ask Name?")
	if m := r.Stdin.Receive(); m.Parent != id || m.JSON != `{"prompt":"Name?","password":false}` {
		t.Fatalf("the question is %+v", m)
	}
	r.Stdin.Send("input_reply", content{"value": "Ada"})
	if got := r.Await(id).Result(); got != "Ada" {
		t.Errorf("the answer is %q", got)
	}

	id = r.Start("ask")
	r.Stdin.Receive()
	r.Stdin.Send("input_reply", content{"value": "\x04"})
	if got := r.Await(id).Result(); got != "Fake: EOF" {
		t.Errorf("Ctrl-D gave %q", got)
	}

	id = r.Start("ask")
	r.Stdin.Receive()
	r.Interrupt()
	if got := r.Await(id).Result(); got != "Fake: context canceled" {
		t.Errorf("an interrupted question gave %q", got)
	}

	if got := r.Ask("execute_request", content{"code": "ask", "allow_stdin": false}).Result(); got != "Fake: "+jupyter.ErrNoInput.Error() {
		t.Errorf("without allow_stdin: %q", got)
	}
}

// checking is a transport that fails the test if the server sends anything but JSON.
type checking struct{ t *testing.T }

func (checking) Start(*protocol.Server) {}

func (c checking) Send(m protocol.Message) error {
	if _, err := json.Marshal(m); err != nil {
		c.t.Errorf("the server sent %+v: %v", m, err)
	}
	return nil
}

// FuzzRequest checks that whatever is accepted can be answered.
func FuzzRequest(f *testing.F) {
	f.Add(`{"msg_id":"1","msg_type":"complete_request"}`, `{"code":"ω","cursor_pos":1}`)
	f.Add(`{"msg_type":"comm_open"}`, `{"comm_id":1}`)
	f.Add(`{"msg_type":"history_request"}`, `null`)
	f.Fuzz(func(t *testing.T, header, text string) {
		if strings.Contains(strings.ToLower(header), "execute") {
			t.Skip("the fake language can hang")
		}
		server := protocol.NewServer(checking{t}, log.New(io.Discard, "", 0))
		for _, parts := range [][2]string{{header, text}, {`{"msg_type":"shutdown_request"}`, `{}`}} {
			_ = server.Receive(protocol.Message{
				Channel: protocol.Shell, Header: []byte(parts[0]), Parent: []byte("{}"), Metadata: []byte("{}"), Content: []byte(parts[1]),
			})
		}
		server.Serve(t.Context(), &jupytertest.Fake{})
	})
}
