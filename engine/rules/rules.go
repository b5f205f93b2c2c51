// Package rules turns the rules of a game into positions that can be valued,
// added, drawn, explained and played.
//
// Describe the game in a [Game], call [Define] once, and give the result states.
// Package position stands a [State] beside figures, heaps and other games.
package rules

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/footprint"
)

// A Game is the rules of a game whose states have type S. Only Moves or Breaks
// is needed. Write it with field names, since later releases may add fields.
type Game[S comparable] struct {
	// Moves lists the states to which a player, Black or Red, can move.
	Moves func(S, game.Color) []S
	// Breaks lists further moves, each of which leaves any number of independent parts.
	Breaks func(S, game.Color) [][]S
	// Impartial says that both players have the same moves, so only Black's are asked for.
	Impartial bool
	// Loopy says that play may go on for ever, so a state and its negative need not cancel.
	Loopy bool

	// Split appends the independent parts of a state to parts. It should give one
	// state for all that are alike, such as mirror images, and may leave out what
	// has no moves. Together the parts must offer just the play that the state
	// does, so that they can stand for it under any rule for who wins.
	Split func(parts []S, state S) []S
	// Negative returns the state in which each player has the other's moves.
	Negative func(S) S
	// Size counts the squares, stones or counters that are still in play.
	Size func(S) int

	// The shortcuts below need hold only where a player who cannot move loses.

	// Known gives the value of a part with no search, if it can.
	Known func(context.Context, S) (value game.Game, known bool, err error)
	// Outcome says who wins a part with no search, if it can.
	Outcome func(S) (outcome game.Outcome, known bool)
	// Bounds gives whole numbers with low ≤ value ≤ high. The search for the
	// winner stops at them, and tries first the moves with the best bounds.
	Bounds func(S) (low, high int)
	// Small is the Size up to which that search works out the value of a part.
	Small int

	// Name is the game's word in figure notation, in lower case.
	Name string
	// Format writes a state, for the parentheses after the name. Parse reads it back.
	Format func(S) string
	Parse  func(string) (S, error)
	// Example is a text that Parse reads, to be shown in errors.
	Example string
	// Letters are all that a square can hold, if Parse reads boards as rows of letters.
	Letters string
	// Diagram says what a picture of a state shows.
	Diagram func(S) Diagram

	// Concurrent says that the functions may be called on any goroutine, several
	// at a time. Otherwise they run on the goroutine that asks about a state.
	Concurrent bool
	// Changeable says that the functions may answer differently later, so that
	// nothing is remembered from one question to the next.
	Changeable bool
	// Version, if set, is asked before each question. What is remembered is forgotten when it changes.
	Version func() int
}

// Rules are a defined game. A [Solver] shares its work between all their states.
type Rules[S comparable] struct {
	game    Game[S]
	suspect bool // a state may turn out to be no map key
	varied  bool // states differ in their bytes
}

// Define returns the rules of a game.
func Define[S comparable](g Game[S]) *Rules[S] {
	t := reflect.TypeFor[S]()
	suspect := footprint.Holds(t, reflect.Interface, reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128)
	return &Rules[S]{g, suspect, suspect || footprint.Holds(t, reflect.String)}
}

// At returns the game in one of its states.
func (r *Rules[S]) At(state S) State { return State{rules: r, state: state} }

// A Notation reads the states of one game. Every *[Rules] is one.
type Notation interface {
	// Name returns the game's word in figure notation.
	Name() string
	// Example returns a whole term, such as "domineering(..|..)".
	Example() string
	// Letters returns [Game.Letters].
	Letters() string
	// Parse reads what stands between the parentheses.
	Parse(text string) (State, error)
	sealed()
}

// Name implements [Notation].
func (r *Rules[S]) Name() string { return r.game.Name }

// Example implements [Notation].
func (r *Rules[S]) Example() string { return r.game.Name + "(" + r.game.Example + ")" }

// Letters implements [Notation].
func (r *Rules[S]) Letters() string { return r.game.Letters }

// Parse implements [Notation].
func (r *Rules[S]) Parse(text string) (State, error) {
	if r.game.Parse == nil {
		return State{}, errors.New("this game has no way to read a state from text")
	}
	state, err := r.game.Parse(text)
	if err != nil {
		return State{}, err
	}
	return r.At(state), nil
}

func (r *Rules[S]) sealed() {}

// erased is what a State needs of its Rules, whatever their type of state.
type erased interface {
	Notation
	traits() traits
	version() int
	check(state any) error
	moves(state any, player game.Color) ([][]any, error)
	parts(state any) []any
	negative(state any) (any, bool)
	size(state any) (int, bool)
	format(state any) string
	diagram(state any) (Diagram, bool)
	newMemo() memo
}

type traits struct{ impartial, loopy, concurrent, changeable, readable bool }

func (r *Rules[S]) traits() traits {
	g := &r.game
	return traits{g.Impartial, g.Loopy, g.Concurrent, g.Changeable, g.Name != "" && g.Parse != nil && g.Format != nil}
}

// typed gives S's zero value for a nil interface.
func typed[S any](state any) S {
	s, _ := state.(S)
	return s
}

func untyped[S any](states []S) []any {
	list := make([]any, len(states))
	for i, state := range states {
		list[i] = state
	}
	return list
}

func (r *Rules[S]) check(state any) error { return r.checkAll(typed[S](state)) }

func (r *Rules[S]) checkAll(states ...S) error {
	for i := 0; r.suspect && i < len(states); i++ {
		if _, err := footprint.Of(states[i]); err != nil {
			return err
		}
	}
	return nil
}

// maxSize is the largest Size of a state whose moves are asked for.
const maxSize = 1 << 20

// eachMove calls visit with what each move of a player leaves.
func (r *Rules[S]) eachMove(state S, player game.Color, visit func(left []S)) error {
	g := &r.game
	if g.Size != nil && g.Size(state) > maxSize {
		return fmt.Errorf("%w: %.60s has too many moves to go through", game.ErrTooLarge, r.At(state))
	}
	if g.Impartial {
		player = game.Black
	}
	if g.Moves != nil {
		moves := g.Moves(state, player)
		if err := r.checkAll(moves...); err != nil {
			return err
		}
		for i := range moves {
			visit(moves[i : i+1])
		}
	}
	if g.Breaks != nil {
		for _, parts := range g.Breaks(state, player) {
			if err := r.checkAll(parts...); err != nil {
				return err
			}
			visit(parts)
		}
	}
	return nil
}

func (r *Rules[S]) moves(state any, player game.Color) (moves [][]any, err error) {
	err = r.eachMove(typed[S](state), player, func(left []S) { moves = append(moves, untyped(left)) })
	return moves, err
}

// split appends the parts of some states.
func (r *Rules[S]) split(parts []S, states ...S) []S {
	if r.game.Split == nil {
		return append(parts, states...)
	}
	for _, state := range states {
		parts = r.game.Split(parts, state)
	}
	return parts
}

func (r *Rules[S]) parts(state any) []any { return untyped(r.split(nil, typed[S](state))) }

func (r *Rules[S]) negative(state any) (any, bool) {
	if r.game.Impartial || r.game.Negative == nil {
		return state, r.game.Impartial
	}
	return r.game.Negative(typed[S](state)), true
}

func (r *Rules[S]) size(state any) (int, bool) {
	if r.game.Size == nil {
		return 0, false
	}
	return r.game.Size(typed[S](state)), true
}

func (r *Rules[S]) format(state any) string {
	if r.game.Format == nil {
		return fmt.Sprint(state)
	}
	return r.game.Format(typed[S](state))
}

func (r *Rules[S]) diagram(state any) (Diagram, bool) {
	if r.game.Diagram == nil {
		return Diagram{}, false
	}
	d := r.game.Diagram(typed[S](state))
	return d, len(d.Spots) > 0
}
