package session

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

// A screen is an Output that remembers.
type screen struct {
	mu       sync.Mutex
	messages []textRun // named after the stream, or the method
	bundles  []mime.Bundle
}

func (s *screen) Stream(name, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, textRun{name, []byte(text)})
}

func (s *screen) Display(b mime.Bundle, _ string) {
	s.Stream("display", b[mime.Text])
	s.bundles = append(s.bundles, b)
}

func (s *screen) Update(b mime.Bundle, _ string) { s.Stream("update", b[mime.Text]) }
func (s *screen) Clear(bool)                     { s.Stream("clear", "") }

func (*screen) Input(context.Context, string) (string, error) { return "", jupyter.ErrNoInput }

func (s *screen) text(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var text []byte
	for _, m := range s.messages {
		if m.name == name {
			text = append(text, m.text...)
		}
	}
	return string(text)
}

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var parts []string
	for _, m := range s.messages {
		parts = append(parts, m.name+":"+string(m.text))
	}
	return strings.Join(parts, " ")
}

func newPrinter() (p *printer, s *screen, stdout, stderr io.Writer) {
	p, s = &printer{}, &screen{}
	p.begin(s)
	return p, s, p.writer(jupyter.Stdout), p.writer(jupyter.Stderr)
}

func TestOutputKeepsItsOrderAndComesWhileTheCellRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, s, stdout, stderr := newPrinter()
		fmt.Fprint(stdout, "a")
		fmt.Fprint(stdout, "b")
		fmt.Fprint(stderr, "c")
		p.Display(mime.Bundle{mime.Text: "d"}, "")
		fmt.Fprint(stdout, "e")
		time.Sleep(2 * gatheringDelay)
		if got := s.String(); got != "stdout:ab stderr:c display:d stdout:e" {
			t.Errorf("got %s", got)
		}
		p.end()

		next := &screen{}
		fmt.Fprint(stdout, "late")
		p.begin(next)
		fmt.Fprint(stdout, "later")
		p.begin(nil)
		fmt.Fprint(stdout, "too late")
		time.Sleep(2 * gatheringDelay)
		if got := s.text(jupyter.Stdout) + " " + next.String(); got != "abelate stdout:later" {
			t.Errorf("a goroutine's output came as %s", got)
		}
	})
}

func TestNoMessageSplitsACharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, s, _, _ := newPrinter()
		names := []string{jupyter.Stdout, jupyter.Stderr}
		texts := rapid.SliceOfN(rapid.StringOf(rapid.RuneFrom([]rune("a\n½↑𝔾"))), 2, 2).Draw(t, "texts")
		for left := []string{texts[0], texts[1]}; left[0]+left[1] != ""; {
			i := rapid.IntRange(0, 1).Draw(t, "stream")
			if left[i] == "" {
				i = 1 - i
			}
			n := min(len(left[i]), rapid.IntRange(1, 5).Draw(t, "bytes"))
			fmt.Fprint(p.writer(names[i]), left[i][:n])
			if left[i] = left[i][n:]; rapid.Bool().Draw(t, "deliver") {
				p.deliver()
			}
		}
		p.end()
		for _, m := range s.messages {
			if !utf8.Valid(m.text) {
				t.Fatalf("a message holds %q", m.text)
			}
		}
		if s.text(names[0]) != texts[0] || s.text(names[1]) != texts[1] {
			t.Fatalf("got %s", s)
		}
	})
}

func TestAlternatingStreamsMakeFewMessages(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, s, stdout, stderr := newPrinter()
		for range 10_000 {
			fmt.Fprint(stdout, "o")
			fmt.Fprint(stderr, "e")
		}
		p.end()
		if len(s.messages) != maxRuns || len(s.text(jupyter.Stdout)) != 10_000 || len(s.text(jupyter.Stderr)) != 10_000 {
			t.Errorf("%d messages", len(s.messages))
		}
	})
}

func TestPrintingPastTheLimit(t *testing.T) {
	line := strings.Repeat("½", 49) + ".\n"
	for _, lines := range []int{maxPrinted / len(line), maxPrinted/len(line) + 2, 100_000} {
		p, s, stdout, _ := newPrinter()
		whole := strings.Repeat(line, lines) + "the answer\n"
		for text := range strings.Lines(whole) {
			fmt.Fprint(stdout, text)
		}
		p.end()
		got, notices := s.text(jupyter.Stdout), s.text(jupyter.Stderr)
		if len(got) > maxPrinted+keptEnding || !strings.HasSuffix(got, ".\nthe answer\n") || !utf8.ValidString(got) {
			t.Errorf("%d lines: %d bytes, ending in %q", lines, len(got), got[len(got)-20:])
		}
		if strings.Contains(notices, "limit") != (len(whole) > maxPrinted) {
			t.Errorf("%d lines: the notices are %q", lines, notices)
		}
		if got != whole && !strings.Contains(notices, fmt.Sprintf("[%d bytes were left out.", len(whole)-len(got))) {
			t.Errorf("%d lines: %d bytes are missing, and the notices are %q", lines, len(whole)-len(got), notices)
		}
	}
}

func TestClearingMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, s, stdout, _ := newPrinter()
		for range 3 {
			p.Clear(true)
			_, _ = stdout.Write(bytes.Repeat([]byte("x"), maxPrinted))
		}
		p.end()
		if got := len(s.text(jupyter.Stdout)); got != 3*maxPrinted || s.text(jupyter.Stderr) != "" {
			t.Errorf("%d bytes, and %q", got, s.text(jupyter.Stderr))
		}
	})
}

// meter is a front end that fails the test where jupyter_server would drop text.
type meter struct {
	screen
	t    *testing.T
	sent []sentText
}

func (m *meter) Stream(name, text string) {
	escaped, _ := json.Marshal(text)
	m.sent = append(m.sent, sentText{time.Now(), len(escaped)})
	total := 0
	for _, s := range m.sent {
		if time.Since(s.at) <= 3*time.Second {
			total += s.size
		}
	}
	if total > 3_000_000 {
		m.t.Errorf("%d bytes in 3 seconds", total)
	}
	m.screen.Stream(name, text)
}

func TestTextIsPacedByItsSizeInJSON(t *testing.T) {
	for line, wantsWait := range map[string]bool{"1\n": true, "\x00\x01": true, "xx": false} {
		synctest.Test(t, func(t *testing.T) {
			p, m, start := &printer{}, &meter{t: t}, time.Now()
			p.begin(m)
			whole := strings.Repeat(line, maxPrinted/2)
			fmt.Fprint(p.writer(jupyter.Stdout), whole)
			p.end()
			if got := m.text(jupyter.Stdout); got != whole || (time.Since(start) > 0) != wantsWait {
				t.Errorf("%q: %d bytes came, in %v", line, len(got), time.Since(start))
			}
		})
	}
}

func TestEndlessDisplaysArePacedAndCapped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, s, _, _ := newPrinter()
		start, early := time.Now(), 0
		for range 2 * maxDisplays {
			if p.Display(mime.Bundle{mime.Text: "x"}, ""); time.Since(start) <= 3*time.Second {
				early++
			}
		}
		if early >= 3000 {
			t.Errorf("%d messages in 3 seconds: jupyter_server would drop some", early)
		}
		if len(s.bundles) != maxDisplays || strings.Count(s.text(jupyter.Stderr), "left out") != 1 {
			t.Errorf("%d displays, and %q", len(s.bundles), s.text(jupyter.Stderr))
		}
	})
}

func TestHugeResultsSayThatTheyAreCut(t *testing.T) {
	long := mime.Bundle{mime.Text: "x" + strings.Repeat("½", maxPrinted)}
	if got := bounded(long)[mime.Text]; !utf8.ValidString(got) || !strings.HasSuffix(got, "has 4194305 bytes.]") || len(got) > maxPrinted+100 {
		t.Errorf("long text ends in %q", got[len(got)-80:])
	}
	if got := bounded(mime.Bundle{mime.PNG: strings.Repeat("x", maxDisplayed+1)}); len(got) != 1 || !strings.Contains(got[mime.Text], "64 MiB") {
		t.Errorf("a huge picture gives %.80q", got)
	}
}
