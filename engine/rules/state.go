package rules

import (
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/game"
)

// A State is a game in one of its states. It is immutable, and two States are
// == if they come from the same [Rules] and from states that are ==.
type State struct {
	rules   erased
	state   any
	swapped bool // each player has the other's moves
}

// Check returns an error if s does not come from [Rules.At], or if its state
// cannot be compared with ==.
func (s State) Check() error {
	if s.rules == nil {
		return errors.New("this state has no rules: it must come from Ruleset or from a defined game")
	}
	return s.rules.check(s.state)
}

func (s State) traits() traits {
	if s.rules == nil {
		return traits{}
	}
	return s.rules.traits()
}

// Name returns the game's word in figure notation, if it has one.
func (s State) Name() string {
	if s.rules == nil {
		return ""
	}
	return s.rules.Name()
}

// Notation returns the game's reader.
func (s State) Notation() Notation { return s.rules }

// Loopy reports whether the game is declared to allow play without end.
func (s State) Loopy() bool { return s.traits().loopy }

// Impartial reports whether the game is declared to give both players the same moves.
func (s State) Impartial() bool { return s.traits().impartial }

// Concurrent reports whether the game's functions may be called on any goroutine.
func (s State) Concurrent() bool { return s.traits().concurrent }

// Version returns [Game.Version], or 0. What is known of a game holds while that stays the same, unless it is Changeable.
func (s State) Version() (version int, changeable bool) {
	if s.rules == nil {
		return 0, false
	}
	return s.rules.version(), s.traits().changeable
}

// Readable reports whether the game has a name, and a way to write and to read its states.
func (s State) Readable() bool { return s.traits().readable }

// String returns a term of figure notation, such as "domineering(..|..)", or
// the state alone if the game has no name.
func (s State) String() string {
	if s.rules == nil {
		return fmt.Sprint(nil)
	}
	text := s.rules.format(s.state)
	if name := s.rules.Name(); name != "" {
		text = name + "(" + text + ")"
	}
	if s.swapped {
		return "-(" + text + ")"
	}
	return text
}

// Neg returns s with the players' roles swapped.
func (s State) Neg() State {
	if s.rules == nil {
		return s
	}
	negative, ok := s.rules.negative(s.state)
	return State{s.rules, negative, s.swapped != !ok}
}

// Moves lists what each move of a player leaves: one state, or after one of
// [Game.Breaks] any number. They are as the rules give them, with no shortcut.
func (s State) Moves(player game.Color) ([][]State, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	if player != game.Black && player != game.Red {
		return nil, fmt.Errorf("the players are black and red, not %v", player)
	}
	if s.swapped {
		player = player.Opposite()
	}
	moves, err := s.rules.moves(s.state, player)
	states := make([][]State, len(moves))
	for i, left := range moves {
		states[i] = s.siblings(left)
	}
	return states, err
}

func (s State) siblings(states []any) []State {
	list := make([]State, len(states))
	for i, state := range states {
		list[i] = State{s.rules, state, s.swapped}
	}
	return list
}

// Parts returns the independent parts of s, as [Game.Split] gives them.
func (s State) Parts() []State {
	if s.Check() != nil {
		return []State{s}
	}
	return s.siblings(s.rules.parts(s.state))
}

// Size returns [Game.Size], if the game gives it.
func (s State) Size() (int, bool) {
	if s.rules == nil {
		return 0, false
	}
	return s.rules.size(s.state)
}

// Diagram returns what a picture of s shows, if the game says.
func (s State) Diagram() (Diagram, bool) {
	if s.rules == nil {
		return Diagram{}, false
	}
	d, ok := s.rules.diagram(s.state)
	if s.swapped {
		d.Spots = slices.Clone(d.Spots)
		for i := range d.Spots {
			d.Spots[i].Color = d.Spots[i].Color.Opposite()
		}
	}
	return d, ok
}
