package game

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/internal/footprint"
)

// A Ruleset is a game given by its rules. A player who cannot move loses.
type Ruleset[S comparable] interface {
	// Moves returns the states to which a player, Black or Red, can move.
	Moves(state S, player Color) []S
}

// ErrLoopy is wrapped by the error for a game in which a position can come back.
var ErrLoopy = errors.New("the game can repeat a position, so ask for Winner or Loopy")

// Solve returns the value of a state. It calls Moves on the caller's goroutine,
// once for each player in each state that can be reached, even by several moves
// of one player in a row. A game that never runs out of new states ends at the
// memory budget.
func Solve[S comparable](ctx context.Context, rules Ruleset[S], start S) (Game, error) {
	return calculateGame(ctx, func(c *Calculator) *node {
		s := search[S]{c: c, rules: rules, values: map[S]*node{}}
		return s.solve(start)
	})
}

// A search keeps its own stack, so that a long game cannot overflow Go's.
type search[S comparable] struct {
	c      *Calculator
	rules  Ruleset[S]
	values map[S]*node // nil for a state on the path
	path   []visit[S]
}

type visit[S comparable] struct {
	state  S
	moves  []S // Black's, then Red's
	blacks int
	next   int
	bytes  int64
}

func (s *search[S]) solve(start S) *node {
	for s.enter(start); len(s.path) > 0; {
		v := &s.path[len(s.path)-1]
		if v.next == len(v.moves) {
			s.leave(v)
			continue
		}
		state := v.moves[v.next]
		v.next++
		if value, seen := s.values[state]; !seen {
			s.enter(state)
		} else if value == nil {
			refuse("%w: %.100s can be reached from itself", ErrLoopy, fmt.Sprint(state))
		}
	}
	return s.values[start]
}

func (s *search[S]) enter(state S) {
	s.c.checkContext()
	size := stateSize(state)
	s.values[state] = nil
	// The rules may hand out the same buffer every time.
	moves := slices.Clone(s.rules.Moves(state, Black))
	v := visit[S]{state: state, blacks: len(moves)}
	v.moves = append(moves, s.rules.Moves(state, Red)...)
	v.bytes = 2*memoEntrySize + size
	for _, move := range v.moves {
		v.bytes += stateSize(move)
	}
	s.path = append(s.path, v)
	s.c.charge(memoEntrySize + 2*size + v.bytes)
}

func (s *search[S]) leave(v *visit[S]) {
	s.values[v.state] = s.c.build(func(player side) {
		for _, state := range [2][]S{v.moves[:v.blacks], v.moves[v.blacks:]}[player] {
			s.c.push(s.values[state])
		}
	})
	s.c.charge(-v.bytes)
	*v = visit[S]{}
	s.path = s.path[:len(s.path)-1]
}

func stateSize[S comparable](state S) int64 {
	size, err := footprint.Of(state)
	if err != nil {
		panic(abort{err})
	}
	return size
}
