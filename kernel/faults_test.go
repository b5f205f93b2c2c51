package kernel_test

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/session"
	"hackenbush/kernel/internal/testing/testenv"
)

// A faultCase is an input on which the product once gave a wrong answer in silence, or no help.
type faultCase struct {
	Kind string
	// Either the last of Cells is judged, or the command Argv, together with the file Read that it writes.
	Cells, Argv []string
	Stdin, Read string
	Files       map[string]string
	Interrupt   float64 // in seconds

	Result *string
	// Flagged asks for an error or a note, Unless that is the answer. Quiet asks for neither.
	Flagged, Quiet bool
	Unless         string
	Shows, Hides   string // patterns
}

// A response is what the user sees.
type response struct {
	result, shown string
	flagged       bool
}

func TestFaults(t *testing.T) {
	for i, c := range testenv.Cases[faultCase](t, "faults.jsonl") {
		t.Run(fmt.Sprint(i+1, " ", c.Kind), func(t *testing.T) {
			w := newWorkplace(t)
			for name, content := range c.Files {
				w.write(t, name, []byte(content))
			}
			run := c.runCells
			if c.Cells == nil {
				run = c.runCommand
			}
			got := run(t, w)
			if fault := c.judge(got); fault != "" {
				t.Errorf("%q%q %s: %s; it shows:\n%.1000s", c.Cells, c.Argv, c.Stdin, fault, got.shown)
			}
		})
	}
}

func (c faultCase) judge(got response) string {
	isAnswer := c.Unless != "" && (got.result == c.Unless || len(c.Unless) > 1 && strings.Contains(got.shown, c.Unless))
	switch {
	case c.Result != nil && got.result != *c.Result:
		return fmt.Sprintf("the result is not %s", *c.Result)
	case c.Flagged && !got.flagged && !isAnswer:
		return "there is no error and no note"
	case c.Quiet && got.flagged:
		return "there is an error or a note"
	case !regexp.MustCompile(c.Shows).MatchString(got.shown):
		return fmt.Sprintf("%s is not shown", c.Shows)
	case c.Hides != "" && isShown(c.Hides, got.shown):
		return fmt.Sprintf("%s is shown", c.Hides)
	}
	return ""
}

// isShown allows a pattern to open with (?<![…]), which package regexp lacks.
func isShown(pattern, text string) bool {
	pattern = regexp.MustCompile(`^\(\?<!\[(.*?)\]\)`).ReplaceAllString(pattern, `(?:^|[^$1])`)
	return regexp.MustCompile(pattern).MatchString(text)
}

func (c faultCase) runCommand(t *testing.T, w workplace) response {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), binary(t), c.Argv...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = w.folder, w.env, strings.NewReader(c.Stdin), &stdout, &stderr
	err := cmd.Run()
	got := response{strings.TrimSpace(stdout.String()), stdout.String() + stderr.String(), err != nil || stderr.Len() > 0}
	if c.Read != "" && err == nil {
		got.shown += string(w.read(t, c.Read))
	}
	return got
}

func (c faultCase) runCells(t *testing.T, w workplace) response {
	t.Chdir(w.folder)
	s, err := session.New()
	check(t, err)
	last := len(c.Cells) - 1
	for _, code := range c.Cells[:last] {
		_, err := s.Execute(t.Context(), "setup", code, &screen{})
		check(t, err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if c.Interrupt > 0 {
		time.AfterFunc(time.Duration(c.Interrupt*float64(time.Second)), interrupt)
	}
	var out screen
	result, err := s.Execute(ctx, "cell", c.Cells[last], &out)
	s.Close()
	if err != nil {
		_, _, traceback := session.Describe(err)
		return response{"", "error\n" + out.text + strings.Join(traceback, "\n"), true}
	}
	return response{result[mime.Text], "ok\n" + out.text + result[mime.Text], out.hasNote}
}

// A screen keeps all the plain text that a cell ever shows beside its result.
type screen struct {
	jupyter.Output // for what no case uses
	mu             sync.Mutex
	text           string
	hasNote        bool
}

func (s *screen) add(text string, isNote bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text, s.hasNote = s.text+text+"\n", s.hasNote || isNote
}

func (s *screen) Stream(name, text string)         { s.add(text, name == jupyter.Stderr) }
func (s *screen) Display(b mime.Bundle, id string) { s.add(b[mime.Text], id == "") }
func (s *screen) Update(b mime.Bundle, _ string)   { s.add(b[mime.Text], false) }
