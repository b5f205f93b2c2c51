package running

import (
	"sync"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells/platform"
	"hackenbush/kernel/internal/show/messages"
)

// Settings are what a notebook keeps from one cell to the next.
type Settings struct {
	mu      sync.Mutex
	options hackenbush.Options
	solver  *position.Solver
	values  sync.Map // from *Setting[T] to T
}

// NewSettings returns the settings of a new notebook.
func NewSettings() *Settings { return &Settings{} }

// SetMemory sets the memory budget in bytes.
func (s *Settings) SetMemory(bytes int64) { setOption(s, &s.options.Memory, bytes) }

// SetThreads sets the number of solving threads.
func (s *Settings) SetThreads(threads int) { setOption(s, &s.options.Threads, threads) }

// setOption keeps the solver and its finished work if nothing changes, as when a cell is run again.
func setOption[T comparable](s *Settings, option *T, value T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if *option != value {
		*option, s.solver = value, nil
	}
}

func (s *Settings) solving() (solver *position.Solver, memory int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.solver == nil {
		s.options.Progress = func(p hackenbush.Progress) { Get().Progress(p.String()) }
		s.solver = position.NewSolver(withinPlatform(s.options))
	}
	return s.solver, withinPlatform(s.options).Memory
}

// withinPlatform holds a solver to what a browser has: one thread, and little memory.
func withinPlatform(options hackenbush.Options) hackenbush.Options {
	if !platform.Browser {
		return options
	}
	if most := int64(platform.Memory / 2); options.Memory <= 0 || options.Memory > most {
		options.Memory = most
	}
	options.Threads = 1
	return options
}

// CellsRun counts the cells that a notebook has begun. The requests of its widgets are not cells.
var CellsRun Setting[int]

// A Setting names one more thing that each notebook keeps, such as its palette.
// Declare it as a package-level variable.
type Setting[T any] struct {
	_ byte // gives each variable an address of its own
}

// Language is the language in which a notebook speaks to its reader.
var Language Setting[messages.Language]

// Get returns the setting in the running cell's notebook. It starts as the zero value.
func (s *Setting[T]) Get() T { return s.In(Get().Settings) }

// In returns the setting in a notebook, whether or not one of its cells is running.
func (s *Setting[T]) In(notebook *Settings) T {
	stored, _ := notebook.values.Load(s)
	value, _ := stored.(T)
	return value
}

// Set changes the setting in the running cell's notebook.
func (s *Setting[T]) Set(value T) { Get().Settings.values.Store(s, value) }
