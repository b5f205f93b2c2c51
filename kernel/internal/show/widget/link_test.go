package widget_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/session"
)

type content = jupytertest.Content

func connect(t testing.TB) *jupytertest.FrontEnd {
	s, err := session.New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return jupytertest.Connect(t, s)
}

// A script stands in for the one in an output.
type script struct {
	*jupytertest.FrontEnd
	comm  string
	setup content
}

func run(t testing.TB, c *jupytertest.FrontEnd, code string) script {
	t.Helper()
	answer, s := c.Run(code), script{FrontEnd: c}
	for _, m := range answer.Published {
		if m.Type == "comm_open" {
			s.comm, _ = m.Content["comm_id"].(string)
		}
	}
	_, setup, _ := strings.Cut(strings.Join(answer.Shown("execute_result", mime.HTML), ""), `"setup":`)
	if err := json.NewDecoder(strings.NewReader(setup)).Decode(&s.setup); err != nil {
		t.Fatalf("%s shows no widget: %s", code, answer.Reply.JSON)
	}
	return s
}

func (s script) tell(data content) (reply content) {
	for _, m := range s.Published(s.Tell(s.comm, data)) {
		if m.Type == "comm_msg" {
			reply = m.Content["data"].(content)
		}
	}
	return reply
}

func (s script) ask(request content) content {
	return s.tell(content{"method": "custom", "content": content{"ticket": "t", "request": request}})["content"].(content)
}

func TestALinkAnswersAndSaysWhatFailed(t *testing.T) {
	c := connect(t)
	s := run(t, c, `word := "<b>"
Explore(-1, 2, func(n int) any { return []any{word, Frac(1, n)} })`)
	c.Run(`word = "<i>"`)
	if reply := s.ask(content{"n": 2}); !strings.Contains(fmt.Sprint(reply["answer"]), "&lt;i&gt;") || !strings.Contains(fmt.Sprint(reply["answer"]), "½") {
		t.Errorf("2 gave %v", reply)
	}
	for _, n := range []any{0, "one"} {
		if reply := s.ask(content{"n": n}); reply["error"] == nil || reply["ticket"] != "t" {
			t.Errorf("%v gave %v", n, reply)
		}
	}
	if state, _ := s.tell(content{"method": "request_state"})["state"].(content); state["_model_name"] != "AnyModel" {
		t.Errorf("a reloaded page gets the state %v", state)
	}
}

func TestASketchRefusesADrawingThatIsNoFigure(t *testing.T) {
	c := connect(t)
	s := run(t, c, "s := Sketch(Fig(\"lr\"))\ns")
	for _, stick := range []content{{"v": 1, "color": 9}, {"v": 2, "color": 1}, {"u": 1, "v": 1, "color": 1}} {
		if reply := s.ask(content{"time": 1, "drawing": content{"sticks": []content{stick}, "at": content{"1": []int{0, 1}}}}); reply["error"] == nil {
			t.Errorf("%v gave %v", stick, reply)
		}
	}
	if got := c.Run("s.Figure()").Result(); got != "lr" {
		t.Errorf("the figure is now %s", got)
	}
}

func TestOnlyTheLatestLinksStayOpen(t *testing.T) {
	c := connect(t)
	c.Run("for range 205 { Sketch() }")
	if open, _ := c.Ask("comm_info_request", content{}).Reply.Content["comms"].(content); len(open) != 200 {
		t.Errorf("%d links are open", len(open))
	}
}

// BenchmarkAnswer times the kernel's answers about random figures of 24 sticks, each new to it.
// A move is the user's, the perfect reply, and the picture after each. The baseline is Value in a cell.
func BenchmarkAnswer(b *testing.B) {
	stroke := func(cuts bool) func(script) {
		return func(s script) {
			answer, _ := s.ask(content{"drawing": s.setup["drawing"], "time": 1, "seconds": 600, "value": true, "cuts": cuts})["answer"].(content)
			if !strings.HasPrefix(fmt.Sprint(answer["value"]), "Value") {
				b.Fatal(answer)
			}
		}
	}
	movesOf := func(scene any, player float64) (indexes []int) {
		for i, move := range scene.(content)["moves"].([]any) {
			if move.(content)["player"] == player {
				indexes = append(indexes, i)
			}
		}
		return indexes
	}
	move := func(s script) {
		ask := func(want string, path, among []int) content {
			return s.ask(content{"want": want, "path": path, "starter": 2, "among": among})["answer"].(content)
		}
		path := movesOf(s.setup["opening"], 1)
		path = path[len(path)-1:]
		if replies := movesOf(ask("scene", path, nil)["scene"], 2); replies != nil {
			ask("scene", append(path, int(ask("best", path, replies)["best"].(float64))), nil)
		}
	}
	for _, colors := range []string{"Black,Red", "Black,Red,Green"} {
		for _, kind := range []struct {
			name, widget string
			act          func(script)
		}{
			{"cell", "Sketch", func(s script) { s.Run("Value(f)") }},
			{"stroke", "Sketch", stroke(false)}, {"stroke-and-cuts", "Sketch", stroke(true)}, {"move", "Play", move},
		} {
			b.Run(colors+"/"+kind.name, func(b *testing.B) {
				c := connect(b)
				var times []float64
				for seed := 0; len(times) < b.N; seed++ {
					if s := run(b, c, fmt.Sprintf("f := RandomFigure(%d, 24, %s)\n%s(f)", seed, colors, kind.widget)); s.comm != "" {
						began := time.Now()
						kind.act(s)
						times = append(times, time.Since(began).Seconds()*1000)
					}
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)/2], "median-ms")
				b.ReportMetric(times[len(times)-1], "worst-ms")
			})
		}
	}
}
