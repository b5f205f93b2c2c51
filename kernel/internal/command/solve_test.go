package command

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"hackenbush/kernel/internal/testing/testenv"
)

type solved struct {
	Name, Value, Outcome, Error string
	Seconds                     *float64
}

func (got transcript) solutions(t *testing.T) []solved {
	t.Helper()
	all := make([]solved, len(got.lines()))
	for i, line := range got.lines() {
		if err := json.Unmarshal([]byte(line), &all[i]); err != nil {
			t.Fatalf("%v in %+v", err, got)
		}
	}
	return all
}

func (got transcript) untimed() transcript {
	got.stdout = regexp.MustCompile(`"seconds":\d+\.\d+`).ReplaceAllString(got.stdout, `"seconds":0`)
	return got
}

func TestSolve(t *testing.T) {
	t.Chdir(t.TempDir())
	const figures = "\uFEFFlrr\r\n\r\n" + `{"Name":"<a>","edges":[[0,1,"G"]],"note":1}` + "\r\n" + `{"edges":[]}`
	const answers = `{"name":"lrr","value":"1/4","outcome":"positive","seconds":0}
{"name":"<a>","value":"*","outcome":"fuzzy","seconds":0}
{"name":"line 4","value":"0","outcome":"zero","seconds":0}
`
	putFile(t, "figures", figures)
	typeIn(t, figures, "solve").untimed().expect(t, 0, answers)
	typeIn(t, figures, "solve", "-").untimed().expect(t, 0, answers)
	typeIn(t, "", "solve", "figures", "--threads", "1", "--memory", "8MiB").untimed().expect(t, 0, answers)
	typeIn(t, "rl", "solve", "--outcome-only").untimed().expect(t, 0, `{"name":"rl","outcome":"negative","seconds":0}`+"\n")
	typeIn(t, "", "solve", "none").expect(t, exitFailed, "", "cannot read none: there is no such file")
}

func TestSolveGoesOnAfterABadFigure(t *testing.T) {
	for line, want := range map[string]solved{
		"lxr":                                     {Name: "lxr", Error: "column 2"},
		`{"name":"afloat","edges":[[1,2,"L"]]}`:   {Name: "afloat", Error: "ground"},
		`{"name":"cut","edges":[[0,1,`:            {Name: "cut", Error: "JSON"},
		`{"edges":[[0,1,"L"]],"chidish":true}`:    {Name: "line 1", Error: "childish"},
		`{"name":"later","version":2,"edges":[]}`: {Name: "later", Error: "version"},
		`{`: {Name: "line 1", Error: "on one line"},
	} {
		got := typeIn(t, line+"\nlr\n", "solve")
		all := got.solutions(t)
		if bad := all[0]; bad.Name != want.Name || !strings.Contains(bad.Error, want.Error) || bad.Value != "" || bad.Seconds != nil {
			t.Errorf("%s gives %+v, want %+v", line, bad, want)
		}
		if got.code != exitFailed || len(all) != 2 || all[1].Value != "1/2" {
			t.Errorf("after %s: %+v", line, got)
		}
	}
}

// hopeless returns a grid in all three colours, too large for any search.
func hopeless() string {
	const side = 12
	random := rand.New(rand.NewPCG(1, 2))
	var edges []string
	for v := 1; v <= side*side; v++ {
		for _, earlier := range []int{v - 1, max(v-side, 0)} {
			edges = append(edges, fmt.Sprintf(`[%d,%d,"%c"]`, earlier, v, "LRLRG"[random.IntN(5)]))
		}
	}
	return `{"name":"hopeless","edges":[` + strings.Join(edges, ",") + "]}"
}

func TestTheTimeoutIsForEachFigureAndGivesBounds(t *testing.T) {
	got := typeIn(t, hopeless()+"\nlr\n", "solve", "--timeout", "1s")
	all := got.solutions(t)
	if !regexp.MustCompile(`^timed out after .* <=? value <=? `).MatchString(all[0].Error) || all[0].Value != "" {
		t.Errorf("the hard figure gives %+v", all[0])
	}
	if got.code != exitFailed || all[1].Value != "1/2" {
		t.Errorf("got %+v", got)
	}
}

func TestSharedFigures(t *testing.T) {
	var input strings.Builder
	for _, row := range testenv.Cases[json.RawMessage](t, "figures.jsonl") {
		fmt.Fprintf(&input, "%s\n", row)
	}
	rows := testenv.Cases[solved](t, "figures.jsonl")
	got := typeIn(t, input.String(), "solve")
	all := got.solutions(t)
	if got.code != 0 || len(all) != len(rows) {
		t.Fatalf("%d answers for %d rows; %s", len(all), len(rows), got.stderr)
	}
	for i, want := range rows {
		expectValue(t, want.Name, all[i].Value, want.Value)
		if all[i].Name != want.Name || all[i].Outcome != want.Outcome || all[i].Seconds == nil {
			t.Errorf("got %+v, want %+v", all[i], want)
		}
	}
}

func TestSharedFigureNotation(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, row := range testenv.Cases[typedCase](t, "typed.jsonl") {
		if row.Figure == nil {
			continue
		}
		drawn := typeIn(t, "", "draw", "-o", "figure.svg", "--", *row.Figure)
		if (drawn.code != 0) != (row.Error != "") {
			t.Errorf("drawing %q: %+v", *row.Figure, drawn)
		}
		if *row.Figure == "" {
			continue // solve skips a blank line
		}
		got := typeIn(t, *row.Figure, "solve").solutions(t)[0]
		if expectValue(t, *row.Figure, got.Value, row.Value); (got.Error != "") != (row.Error != "") {
			t.Errorf("%s gives %+v", *row.Figure, got)
		}
	}
}
