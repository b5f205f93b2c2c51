package rules

import (
	"context"
	"errors"
	"slices"
	"sync"

	"hackenbush/engine/game"
)

// A Solver finds values and winners where a player who cannot move loses. It
// remembers the parts that it has solved, within the context's memory budget.
// The zero value is ready to use, and it is safe for concurrent use.
type Solver struct {
	mu   sync.Mutex
	idle []memo // the most recent last
}

// A memo is the work done so far on one game. It serves one question at a time.
type memo interface {
	of() erased
	isStale() bool
	bytes() int64
	value(ctx context.Context, state any) (game.Game, error)
	compare(ctx context.Context, state any, g game.Game) (game.Order, error)
}

// Value returns the value of a state. Play that can come back to a state is
// [game.ErrLoopy], and a game with too many states [game.ErrBudget].
func (s *Solver) Value(ctx context.Context, state State) (game.Game, error) {
	g, err := ask(ctx, s, state, func(m memo) (game.Game, error) { return m.value(ctx, state.state) })
	if state.swapped {
		g = g.Neg()
	}
	return g, err
}

// Compare says how the value of a state compares with g. It asks only who wins
// their difference, and so reaches further than Value.
func (s *Solver) Compare(ctx context.Context, state State, g game.Game) (game.Order, error) {
	if state.swapped {
		g = g.Neg()
	}
	order, err := ask(ctx, s, state, func(m memo) (game.Order, error) { return m.compare(ctx, state.state, g) })
	if state.swapped && (order == game.Less || order == game.Greater) {
		order = game.Less + game.Greater - order
	}
	return order, err
}

func ask[T any](ctx context.Context, s *Solver, state State, question func(memo) (T, error)) (answer T, err error) {
	if err := state.Check(); err != nil {
		return answer, err
	}
	m := s.borrow(state.rules)
	if m == nil || m.isStale() {
		m = state.rules.newMemo()
	}
	inherited := m.bytes()
	answer, err = question(m)                                             // a panic in the game's functions drops the memo
	if errors.Is(err, game.ErrBudget) && inherited > game.Budget(ctx)/8 { // earlier work may have been in the way
		m = state.rules.newMemo()
		answer, err = question(m)
	}
	if !state.traits().changeable && !errors.Is(err, game.ErrBudget) {
		s.giveBack(m, game.Budget(ctx))
	}
	return answer, err
}

// borrow takes a memo away from other goroutines, which start their own
// instead of waiting where their context could not stop them.
func (s *Solver) borrow(rules erased) memo {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, m := range slices.Backward(s.idle) {
		if m.of() == rules {
			s.idle = slices.Delete(s.idle, i, i+1)
			return m
		}
	}
	return nil
}

// giveBack keeps the latest memo, and as many others as fit in a quarter of the budget.
func (s *Solver) giveBack(latest memo, budget int64) {
	const most = 64
	s.mu.Lock()
	defer s.mu.Unlock()
	room := budget / 4
	for i, m := range slices.Backward(s.idle) {
		if m.bytes() > room || len(s.idle)-i >= most {
			s.idle = slices.Delete(s.idle, i, i+1)
		} else {
			room -= m.bytes()
		}
	}
	s.idle = append(s.idle, latest)
}
