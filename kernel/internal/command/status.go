package command

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

// A statusLine is one line of progress that changes in place on a terminal.
// Anywhere else it shows nothing, so that logs stay clean.
type statusLine struct {
	mu    sync.Mutex
	out   io.Writer
	width func() int // of the terminal; 0 if out is none
	shown int
}

func newStatusLine(out io.Writer) *statusLine {
	return &statusLine{out: out, width: func() int {
		file, ok := out.(*os.File)
		if !ok || !term.IsTerminal(int(file.Fd())) {
			return 0
		}
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
		return 80
	}}
}

func (s *statusLine) show(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	room := s.width() - 1 // a line that wraps cannot be written over
	if room < 1 {
		return
	}
	line := []rune(text)
	if len(line) > room {
		line = append(line[:room-1], '…')
	}
	fmt.Fprint(s.out, "\r", string(line), strings.Repeat(" ", max(min(s.shown, room)-len(line), 0)))
	s.shown = len(line)
}

func (s *statusLine) clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shown > 0 {
		fmt.Fprint(s.out, "\r", strings.Repeat(" ", s.shown), "\r")
		s.shown = 0
	}
}

// println writes a line that stays.
func (s *statusLine) println(text string) {
	s.clear()
	fmt.Fprintln(s.out, text)
}
