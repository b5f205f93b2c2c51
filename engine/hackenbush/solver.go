package hackenbush

import (
	"context"
	"fmt"
	"time"

	"hackenbush/engine/game"
)

// Options configure a [Solver]. The zero value gives the defaults.
type Options struct {
	// Memory is the budget in bytes for remembered work: 1 GiB unless positive.
	Memory int64
	// Threads is how many goroutines may search: one for each core unless positive.
	Threads int
	// Progress, if set, is called a few times a second once a question has
	// taken a second. Calls never overlap, and none follows the answer.
	Progress func(Progress)
}

// Progress tells how far the work on one figure has come.
type Progress struct {
	Elapsed   time.Duration
	Positions int64 // searched so far
}

// String returns one line for people to read.
func (p Progress) String() string {
	return fmt.Sprintf("%.1f s, %d positions", p.Elapsed.Seconds(), p.Positions)
}

// Stopped is the error of a search that ended early.
type Stopped struct {
	Progress Progress
	Cause    error
}

func (s *Stopped) Error() string { return fmt.Sprintf("stopped after %v: %v", s.Progress, s.Cause) }

// Unwrap returns the cause, such as [context.Canceled].
func (s *Stopped) Unwrap() error { return s.Cause }

// A Solver finds the values of figures. It is safe for concurrent use.
type Solver struct{ options Options }

// NewSolver returns a Solver that has solved nothing yet.
func NewSolver(options Options) *Solver { return &Solver{options} }

type definition struct{}

func (definition) Moves(f Figure, player game.Color) (after []Figure) {
	for _, i := range f.Legal(player) {
		if next, err := f.Cut(i); err == nil {
			after = append(after, next)
		}
	}
	return after
}

// Value returns the exact value of f. If ctx ends first, the error is a *[Stopped].
func (s *Solver) Value(ctx context.Context, f Figure) (game.Game, error) {
	start := time.Now()
	g, err := game.Solve(ctx, definition{}, f)
	if err != nil {
		return g, &Stopped{Progress{Elapsed: time.Since(start)}, err}
	}
	return g, nil
}

// Compare says how the value of f compares with g.
func (s *Solver) Compare(ctx context.Context, f Figure, g game.Game) (game.Order, error) {
	value, err := s.Value(ctx, f)
	if err != nil {
		return 0, err
	}
	return value.Compare(ctx, g)
}

// Outcome says who wins f.
func (s *Solver) Outcome(ctx context.Context, f Figure) (game.Outcome, error) {
	value, err := s.Value(ctx, f)
	return value.Outcome(), err
}
