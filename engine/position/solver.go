package position

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/internal/asked"
	"hackenbush/engine/rules"
	"hackenbush/engine/value"
)

// A Solver finds values and outcomes, and keeps its finished work within its
// memory budget. It is safe for concurrent use.
//
// If the search of a figure is stopped, the error wraps a *hackenbush.Stopped.
// Its bounds, like those in a report of progress, are for the value of the whole
// position unless they say what else they are about.
type Solver struct {
	figures  *hackenbush.Solver
	heaps    heap.Solver
	games    rules.Solver
	options  hackenbush.Options
	playbook atomic.Pointer[playbook]
}

// NewSolver returns a Solver that has solved nothing yet.
func NewSolver(options hackenbush.Options) *Solver {
	return &Solver{figures: hackenbush.NewSolver(options), options: options}
}

// Threads returns how many goroutines the solver may keep busy: at most four for each core.
func (s *Solver) Threads() int {
	cores := runtime.GOMAXPROCS(0)
	if s.options.Threads > 0 {
		return min(s.options.Threads, 4*cores)
	}
	return cores
}

func (s *Solver) budgeted(ctx context.Context) context.Context {
	if s.options.Memory > 0 {
		return game.WithBudget(ctx, s.options.Memory)
	}
	return ctx
}

// Aside returns a context for a question about p that is only a step toward
// another answer. The bounds that it reports then say that they are about p.
func Aside(ctx context.Context, p Position) context.Context {
	return about(ctx, func() string { return "the value of " + brief(sum{p}) })
}

func about(ctx context.Context, what func() string) context.Context {
	return asked.With(ctx, asked.Question{About: what, Quiet: asked.From(ctx).Quiet})
}

// Value returns the exact value of p.
func (s *Solver) Value(ctx context.Context, p Position) (value.Value, error) {
	if p.IsMisere() {
		return value.Value{}, ErrMisere
	}
	ctx = s.budgeted(ctx)
	t := tallyOf(p)
	if err := t.addAll(ctx, s, t.terms); err != nil {
		return value.Value{}, err
	}
	return t.long.Add(ctx, t.short)
}

// Outcome returns who wins p. It asks less of the largest term than Value does,
// and so reaches further.
func (s *Solver) Outcome(ctx context.Context, p Position) (game.Outcome, error) {
	if !p.IsMisere() {
		if order, err := s.compareShort(ctx, p, Position{}); !errors.Is(err, game.ErrLoopy) {
			return outcomeOf[order], err
		}
	}
	return s.outcomeByWinners(ctx, p)
}

var outcomeOf = [...]game.Outcome{
	game.Less: game.Negative, game.Equal: game.Zero, game.Greater: game.Positive, game.Confused: game.Fuzzy,
}

// Compare returns how the value of p compares with the value of q.
func (s *Solver) Compare(ctx context.Context, p, q Position) (game.Order, error) {
	if p.IsMisere() || q.IsMisere() {
		return 0, ErrMisere
	}
	order, err := s.compareShort(ctx, p, q)
	if errors.Is(err, game.ErrLoopy) {
		return s.compareLoopy(ctx, p, q)
	}
	return order, err
}

// compareShort plays the difference of two games that must end.
func (s *Solver) compareShort(ctx context.Context, p, q Position) (game.Order, error) {
	if ctx = s.budgeted(ctx); q.last != nil {
		ctx = about(ctx, func() string { return "the value of " + brief(sum{p}) + " less that of " + brief(sum{q}) })
	}
	t := tallyOf(Sum(p, q.Neg()))
	var hardest searched
	if at := hardestOf(t.terms); at >= 0 {
		hardest, _ = t.terms[at].(searched)
		t.terms = slices.Delete(t.terms, at, at+1)
	}
	err := t.addAll(ctx, s, t.terms)
	if g, _ := t.short.Game(); err == nil && hardest != nil && t.long == (value.Value{}) {
		order, err := hardest.compare(t.around(ctx, hardest), s, g.Neg())
		return order, t.inTerm(hardest, err)
	} else if err == nil && hardest != nil {
		err = t.addAll(ctx, s, []Term{hardest})
	}
	if err != nil {
		return 0, err
	}
	return t.short.Compare(ctx, t.long.Neg())
}

// A searched term can be compared with a game for less work than its value takes.
type searched interface {
	Term
	compare(ctx context.Context, s *Solver, g game.Game) (game.Order, error)
}

// hardestOf returns the index of the largest searched term, or -1.
func hardestOf(terms []Term) int {
	at, largest := -1, 0
	for i, term := range terms {
		if _, ok := term.(searched); ok {
			const unknown = 25 // a game that does not give its size counts as a figure of this many sticks
			if size := cmp.Or(term.size(), unknown); size >= largest {
				at, largest = i, size
			}
		}
	}
	return at
}

// A tally adds up the terms of a position. It keeps the short games apart from
// the other numbers: the two totals always compare, even where they have no sum.
type tally struct {
	terms       []Term // the largest figure last, so that most is known by then
	short, long value.Value
	several     bool
	sticks      int // in the figures that are not yet added
	others      int // how many other terms are not yet added
}

func tallyOf(p Position) *tally {
	t := &tally{terms: withoutOpposites(p.Terms()), several: p.earlier.count > 0}
	slices.SortStableFunc(t.terms, func(a, b Term) int { return cmp.Compare(sticksIn(a), sticksIn(b)) })
	for _, term := range t.terms {
		if t.sticks += sticksIn(term); sticksIn(term) == 0 {
			t.others++
		}
	}
	return t
}

func sticksIn(term Term) int {
	f, _ := term.(Figure)
	return f.Len()
}

func (t *tally) addAll(ctx context.Context, s *Solver, terms []Term) error {
	for _, term := range terms {
		v, err := term.solve(t.around(ctx, term), s)
		if err != nil {
			return t.inTerm(term, err)
		}
		total := &t.long
		if _, isShort := v.Game(); isShort {
			total = &t.short
		}
		if *total, err = total.Add(ctx, v); err != nil {
			return err
		}
		if t.sticks -= sticksIn(term); sticksIn(term) == 0 {
			t.others--
		}
	}
	return nil
}

// around tells the search of a figure what else there is in the sum.
func (t *tally) around(ctx context.Context, term Term) context.Context {
	if sticksIn(term) == 0 || !t.several {
		return ctx
	}
	if t.others > 0 || t.long != (value.Value{}) {
		return Aside(ctx, Of(term))
	}
	// A figure is worth no more than its sticks, and a game less than anything past its stops.
	slack := dyadic.Int(int64(t.sticks - sticksIn(term)))
	g, _ := t.short.Game()
	if _, isNumber := g.Number(); !isNumber {
		slack = slack.Add(dyadic.Int(1))
	}
	q := asked.From(ctx)
	q.Low, q.High = g.RightStop().Sub(slack), g.LeftStop().Add(slack)
	return asked.With(ctx, q)
}

// inTerm says where an error arose, unless it has bounds for more than that term.
func (t *tally) inTerm(term Term, err error) error {
	_, hasBounds := errors.AsType[*hackenbush.Stopped](err)
	if err == nil || !t.several || hasBounds {
		return err
	}
	return fmt.Errorf("in the term %s: %w", brief(term), err)
}
