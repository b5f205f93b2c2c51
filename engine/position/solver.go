package position

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/internal/dominance"
	"hackenbush/engine/rules"
	"hackenbush/engine/value"
)

// A Solver finds values and outcomes, and keeps its finished work on figures
// within its memory budget. It is safe for concurrent use.
type Solver struct {
	figures *hackenbush.Solver
	heaps   heap.Solver
	games   rules.Solver
	options hackenbush.Options
}

// NewSolver returns a Solver that has solved nothing yet.
func NewSolver(options hackenbush.Options) *Solver {
	return &Solver{figures: hackenbush.NewSolver(options), options: options}
}

// Threads returns how many goroutines the solver may keep busy.
func (s *Solver) Threads() int {
	if s.options.Threads > 0 {
		return s.options.Threads
	}
	return runtime.GOMAXPROCS(0)
}

func (s *Solver) budgeted(ctx context.Context) context.Context {
	if s.options.Memory > 0 {
		return game.WithBudget(ctx, s.options.Memory)
	}
	return ctx
}

// Value returns the exact value of p. If the search of a figure is stopped,
// the error wraps a *hackenbush.Stopped with the bounds proved for that figure.
func (s *Solver) Value(ctx context.Context, p Position) (value.Value, error) {
	return s.sum(s.budgeted(ctx), p.Terms(), nil)
}

// sum adds the terms' values. If known is not nil, it remembers each of them.
func (s *Solver) sum(ctx context.Context, terms []Term, known map[Term]value.Value) (value.Value, error) {
	short, long, err := s.totals(ctx, terms, known)
	if err != nil {
		return value.Value{}, err
	}
	return long.Add(ctx, short)
}

// totals adds the short games apart from the other numbers: the two totals
// always compare, even where they have no sum.
func (s *Solver) totals(ctx context.Context, terms []Term, known map[Term]value.Value) (short, long value.Value, err error) {
	for i, term := range terms {
		v, ok := known[term]
		if !ok {
			if v, err = term.solve(ctx, s); err != nil {
				return short, long, inTerm(terms, i, err)
			}
			if known != nil {
				known[term] = v
			}
		}
		total := &long
		if _, isShort := v.Game(); isShort {
			total = &short
		}
		if *total, err = total.Add(ctx, v); err != nil {
			return short, long, err
		}
	}
	return short, long, nil
}

// inTerm keeps one term's bounds from being taken for those of the sum.
func inTerm(terms []Term, i int, err error) error {
	if len(terms) == 1 {
		return err
	}
	return fmt.Errorf("in the term %s: %w", brief(terms[i]), err)
}

// Outcome returns who wins p. It asks less of the largest figure than Value
// does, and so reaches further.
func (s *Solver) Outcome(ctx context.Context, p Position) (game.Outcome, error) {
	order, err := s.Compare(ctx, p, Position{})
	return outcomeOf[order], err
}

var outcomeOf = [...]game.Outcome{
	game.Less: game.Negative, game.Equal: game.Zero, game.Greater: game.Positive, game.Confused: game.Fuzzy,
}

// Compare returns how the value of p compares with the value of q.
func (s *Solver) Compare(ctx context.Context, p, q Position) (game.Order, error) {
	ctx = s.budgeted(ctx)
	terms := Sum(p, q.Neg()).Terms()
	at, largest := -1, Figure{}
	for i, term := range terms {
		if f, ok := term.(Figure); ok && f.Len() > largest.Len() {
			at, largest = i, f
		}
	}
	others := terms
	if at >= 0 {
		others = slices.Delete(slices.Clone(terms), at, at+1)
	}
	short, long, err := s.totals(ctx, others, nil)
	if err != nil {
		return 0, err
	}
	if at < 0 {
		return short.Compare(ctx, long.Neg())
	}
	if g, _ := short.Game(); long == (value.Value{}) {
		order, err := s.figures.Compare(ctx, largest.Figure, g.Neg())
		if err != nil {
			return 0, inTerm(terms, at, err)
		}
		return order, nil
	}
	v, err := largest.solve(ctx, s)
	if err != nil {
		return 0, inTerm(terms, at, err)
	}
	if short, err = short.Add(ctx, v); err != nil {
		return 0, err
	}
	return short.Compare(ctx, long.Neg())
}

// An Option is a move, with what it is worth.
type Option struct {
	Move
	Value value.Value // of the position after the move
	Best  bool        // no other move is strictly better for the player
	Wins  bool        // the player wins by making it
}

// Options returns all moves of one player with their values, in the order of Moves.
func (s *Solver) Options(ctx context.Context, p Position, player game.Color) ([]Option, error) {
	ctx = s.budgeted(ctx)
	moves, err := p.Moves(ctx, player)
	if err != nil {
		return nil, err
	}
	options := make([]Option, len(moves))
	values := make([]value.Value, len(moves))
	known := map[Term]value.Value{}
	for i, move := range moves {
		if values[i], err = s.sum(ctx, move.After.Terms(), known); err != nil {
			return nil, fmt.Errorf("after the move %s: %w", move.Name, err)
		}
		options[i] = Option{Move: move, Value: values[i], Wins: dominance.WinsSecond(player, values[i].Outcome())}
	}
	best, err := dominance.Best(ctx, player, values)
	for i := range options {
		options[i].Best = best[values[i]]
	}
	return options, err
}
