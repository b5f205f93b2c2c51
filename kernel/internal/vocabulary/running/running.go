// Package running tells the vocabulary which cell is running. Vocabulary
// functions take no context, for the sake of beginners, so this one piece of
// state is global: a process runs one cell at a time.
package running

import (
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
)

// A Frontend shows a cell's output. An id names a display that is updated later.
type Frontend interface {
	Display(b mime.Bundle, id string)
	Update(b mime.Bundle, id string)
	Clear(wait bool)
}

// A Cell is what the vocabulary needs of the running cell.
type Cell struct {
	Context  context.Context
	Solver   *position.Solver
	Frontend Frontend
	Settings *Settings
	progress *progressLine
	notes    *notes
}

var running atomic.Pointer[Cell]

// Get returns the running cell. Between cells, as for a goroutine that a cell
// left behind, it returns one that is never interrupted and shows nothing.
func Get() *Cell {
	if running.Load() == nil {
		running.CompareAndSwap(nil, idle(NewSettings()))
	}
	cell := *running.Load()
	var memory int64
	if cell.Solver, memory = cell.Settings.solving(); memory > 0 {
		cell.Context = game.WithBudget(cell.Context, memory)
	}
	return &cell
}

// Begin makes a cell the running one, until end is called.
func Begin(ctx context.Context, settings *Settings, frontend Frontend) (end func()) {
	// Work that the cell leaves to a goroutine goes on after the cell's own context is done with.
	lasting, interrupt := context.WithCancelCause(context.WithoutCancel(ctx))
	detach := context.AfterFunc(ctx, func() { interrupt(context.Cause(ctx)) })
	if ctx.Err() != nil {
		interrupt(context.Cause(ctx)) // before the cell starts, which AfterFunc does not promise
	}
	cell := &Cell{Frontend: frontend, Settings: settings, progress: &progressLine{}, notes: &notes{frontend: frontend, shown: map[string]bool{}}}
	cell.Context = notation.WithNotes(lasting, cell.Note)
	running.Store(cell)
	return func() {
		detach()
		cell.progress.close(frontend)
		cell.notes.close()
		running.Store(idle(settings))
	}
}

func idle(settings *Settings) *Cell {
	return &Cell{Context: context.Background(), Frontend: nowhere{}, Settings: settings, progress: &progressLine{closed: true}, notes: &notes{}}
}

type nowhere struct{}

func (nowhere) Display(mime.Bundle, string) {}
func (nowhere) Update(mime.Bundle, string)  {}
func (nowhere) Clear(bool)                  {}

// Progress shows one line in place of the last. It is blanked when the cell ends.
func (c *Cell) Progress(line string) {
	c.progress.show(c.Frontend, Language.In(c.Settings).Translate(line))
}

type progressLine struct {
	mu     sync.Mutex
	id     string
	closed bool
}

func (p *progressLine) show(frontend Frontend, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch bundle := (mime.Bundle{mime.Text: line}); {
	case p.closed:
	case p.id == "":
		p.id = "progress-" + rand.Text()
		frontend.Display(bundle, p.id)
	default:
		frontend.Update(bundle, p.id)
	}
}

func (p *progressLine) close(frontend Frontend) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	if p.id != "" {
		frontend.Update(mime.Bundle{mime.Text: ""}, p.id)
	}
}
