package session

import (
	"io"
	"maps"
	"strings"
	"sync"
	"time"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary/running"
)

// What one cell may show. More would freeze the browser and bloat the notebook file.
const (
	maxPrinted     = 2 << 20
	maxDisplays    = 5000
	maxDisplayed   = 64 << 20
	keptEnding     = 2 << 10 // of text past the limit, because answers come last
	gatheringDelay = 50 * time.Millisecond
)

// A printer carries all that cells show to the latest cell's [Output], in order.
// It gathers small writes into few messages, and stops at a cell's limits.
// It is safe for concurrent use.
type printer struct {
	mu      sync.Mutex
	out     Output // nil drops everything
	pending textQueue
	timer   *time.Timer // set while text is waiting
	pace    pacer
	shown   tally
}

// A tally counts what a cell shows now.
type tally struct {
	printed, displays, displayed int
	refusingDisplays             bool
	omitted                      int64
	ending                       []byte // of the omitted text
	unfinished                   string // the stream that was left in the middle of a line
}

// begin sends later output to out, and renews the limits.
func (p *printer) begin(out Output) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush(true)
	p.out, p.shown, p.pace = out, tally{}, pacer{}
}

// end delivers all that the cell has printed. Its goroutines may still print more.
func (p *printer) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush(true)
	if p.shown.omitted == 0 {
		return
	}
	ending := string(p.shown.ending[max(len(p.shown.ending)-keptEnding, 0):])
	if int64(len(ending)) < p.shown.omitted {
		if _, whole, _ := strings.Cut(ending, "\n"); whole != "" {
			ending = whole
		}
		ending = strings.ToValidUTF8(ending, "")
		p.notify("%d bytes were left out. The output ends:", p.shown.omitted-int64(len(ending)))
	}
	p.stream(jupyter.Stdout, ending)
	p.shown.omitted, p.shown.ending = 0, nil
}

type streamWriter struct {
	printer *printer
	name    string
}

func (p *printer) writer(name string) io.Writer { return streamWriter{p, name} }

func (w streamWriter) Write(text []byte) (int, error) {
	p := w.printer
	p.mu.Lock()
	defer p.mu.Unlock()
	room := maxPrinted - p.shown.printed
	if room >= 0 {
		fits := text
		if len(text) > room {
			fits = wholeRunes(text[:room])
		}
		p.pending.add(w.name, fits)
		p.shown.printed += len(text)
		if p.timer == nil {
			p.timer = time.AfterFunc(gatheringDelay, p.deliver)
		}
		if len(fits) < len(text) {
			p.flush(true)
			p.notify("This cell has printed %d MiB, which is the limit. It goes on running, and the rest of its output is cut.", maxPrinted>>20)
			p.shown.omit(text[len(fits):])
		}
	} else {
		p.shown.omit(text)
	}
	return len(text), nil
}

func (t *tally) omit(text []byte) {
	t.omitted += int64(len(text))
	if len(t.ending) > 2*keptEnding {
		t.ending = append(t.ending[:0], t.ending[len(t.ending)-keptEnding:]...)
	}
	t.ending = append(t.ending, text[max(len(text)-keptEnding, 0):]...)
}

// deliver sends the text that is waiting.
func (p *printer) deliver() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush(false)
}

// flush sends the waiting text. Unless it is the last, half a character waits for its other half.
func (p *printer) flush(last bool) {
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	for _, run := range p.pending.take(last) {
		p.stream(run.name, string(run.text))
	}
}

// say adds a line of the kernel's own to a stream, whatever the limits.
func (p *printer) say(name, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush(false)
	p.streamLine(name, line)
}

func (p *printer) notify(format string, args ...any) {
	p.streamLine(jupyter.Stderr, "["+running.Language.Get().Sprintf(format, args...)+"]")
}

func (p *printer) streamLine(name, line string) {
	if p.shown.unfinished == name {
		line = "\n" + line
	}
	p.stream(name, line+"\n")
}

func (p *printer) stream(name, text string) {
	if text == "" || p.out == nil {
		return
	}
	for rest := text; rest != ""; {
		piece := rest
		if len(rest) > maxPiece {
			piece = string(wholeRunes([]byte(rest[:maxPiece])))
		}
		p.pace.text(piece)
		p.out.Stream(name, piece)
		rest = rest[len(piece):]
	}
	if p.shown.unfinished = name; strings.HasSuffix(text, "\n") {
		p.shown.unfinished = ""
	}
}

// admit waits for the turn of one more message, and reports whether it has anywhere to go.
func (p *printer) admit() bool {
	if p.out != nil {
		p.pace.message()
	}
	return p.out != nil
}

// Display shows a bundle. With an id, Update can replace it later.
func (p *printer) Display(b mime.Bundle, id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown.refusingDisplays {
		return
	}
	p.flush(false)
	b = bounded(b)
	p.shown.displays++
	p.shown.displayed += b.Size()
	if p.shown.displays > maxDisplays || p.shown.displayed > maxDisplayed {
		p.shown.refusingDisplays = true
		p.notify("A cell can display %d things, of %d MiB in all. It goes on running, and the rest are left out.", maxDisplays, maxDisplayed>>20)
	} else if p.admit() {
		p.out.Display(b, id)
	}
}

// Update replaces the displays that have this id.
func (p *printer) Update(b mime.Bundle, id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.admit() {
		p.out.Update(bounded(b), id)
	}
}

// Clear removes the cell's output, which makes room for more.
func (p *printer) Clear(wait bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush(true)
	p.shown = tally{}
	if p.admit() {
		p.out.Clear(wait)
	}
}

// bounded cuts a bundle down to what a front end can take, and says so in it.
func bounded(b mime.Bundle) mime.Bundle {
	if text := b[mime.Text]; len(text) > maxPrinted {
		b = maps.Clone(b)
		b[mime.Text] = running.Language.Get().Sprintf("%s\n[Cut at the limit of %d MiB: the whole text has %d bytes.]",
			wholeRunes([]byte(text[:maxPrinted])), maxPrinted>>20, len(text))
	}
	if size := b.Size(); size > maxDisplayed {
		return mime.Bundle{mime.Text: running.Language.Get().Sprintf("[Too large to show: it has %d bytes, and the limit is %d MiB.]", size, maxDisplayed>>20)}
	}
	return b
}
