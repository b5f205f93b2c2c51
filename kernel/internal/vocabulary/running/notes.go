package running

import (
	"sync"

	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

// maxNotes keeps a loop over many texts from burying a cell's own output.
const maxNotes = 5

// Note shows one quiet line beside the cell's output: that something was read in
// one of two likely ways, and how to write the other. A cell shows each note once.
func (c *Cell) Note(line string) { c.notes.show(Language.In(c.Settings), line) }

type notes struct {
	mu       sync.Mutex
	frontend Frontend // nil once the cell has ended
	shown    map[string]bool
}

func (n *notes) show(l messages.Language, line string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.frontend == nil || n.shown[line] || len(n.shown) > maxNotes {
		return
	}
	if n.shown[line] = true; len(n.shown) > maxNotes {
		line = "This cell has more notes than are shown."
	}
	n.frontend.Display(show.Hint(l.Translate(line)), "")
}

func (n *notes) close() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.frontend = nil
}
