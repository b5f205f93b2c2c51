// Package explain says why a position has its value and its winner, and judges
// a learner's answers. It returns data: the words and pictures are the caller's.
package explain

import (
	"context"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/dominance"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

// A Rule is the way from a position's options to its value. Later releases may add rules.
type Rule uint8

const (
	// Unlisted means that there are too many options to list.
	Unlisted Rule = iota
	// NoMoves gives 0: whoever starts loses.
	NoMoves
	// Simplicity gives the simplest number between the best options, which are numbers.
	Simplicity
	// Fitting gives the simplest number that no option of Black's reaches and
	// none of Red's undercuts, where some options are not numbers.
	Fitting
	// Mex gives the least nimber that is missing from the options, which both players share.
	Mex
	// Switch means that the best options are numbers, and Black's is not the smaller.
	Switch
	// Canonical keeps what is left once dominated options are dropped and reversible ones bypassed.
	Canonical
)

// A Step is one level of the reason for a value. For the next level, explain
// the position after an option.
type Step struct {
	Value      value.Value
	Black, Red Side
	Rule       Rule
	// Parts are the independent pieces, if there are several. Their values add up.
	Parts []Part
}

// A Side is one player's options.
type Side struct {
	Options []Option
	Endless bool // the options go on in the same pattern, and none is best
	// Canonical lists the options of the value's canonical form, if the rule is Canonical.
	Canonical []value.Value
}

// An Option is a move and its value.
type Option struct {
	position.Option
	Reversal *Reversal // nil unless the rule is Canonical and the move can be reversed
}

// A Reversal is an answer to a move that leaves the answerer no worse off than before it.
type Reversal struct {
	Answer value.Value
	Leaves []value.Value // the first player's options after the answer, which replace the move
}

// A Part is a piece of a position that shares no move with the others.
type Part struct {
	Position position.Position
	Value    value.Value
}

// Best returns the values of the best options, each once.
func (s Side) Best() []value.Value {
	var best []value.Value
	for _, option := range s.Options {
		if option.Best && !slices.Contains(best, option.Value) {
			best = append(best, option.Value)
		}
	}
	return best
}

// Value explains the value of p.
func Value(ctx context.Context, solver *position.Solver, p position.Position) (Step, error) {
	var step Step
	var err error
	if step.Value, err = solver.Value(ctx, p); err != nil {
		return Step{}, err
	}
	if step.Parts, err = valuedParts(ctx, solver, p); err != nil || !listable(p) {
		return step, err
	}
	for player, side := range step.sides() {
		options, err := solver.Options(ctx, p, player)
		if err != nil {
			return Step{}, err
		}
		seen := map[identity]bool{}
		for _, option := range options {
			if isNew(seen, option.Move) {
				side.Options = append(side.Options, Option{Option: option})
			}
		}
	}
	return step, step.findRule(ctx)
}

// Bracket explains the value of {left | right}, from its options as they are written.
func Bracket(ctx context.Context, left, right value.Side) (Step, error) {
	v, err := value.EndlessBracket(ctx, left, right)
	if err != nil {
		return Step{}, err
	}
	step := Step{Value: v}
	for player, side := range step.sides() {
		written := left
		if player == game.Red {
			written = right
		}
		best, err := dominance.Best(ctx, player, written.Options)
		if err != nil {
			return Step{}, err
		}
		side.Endless = written.Endless
		for _, option := range written.Options {
			term := position.Value{Value: option}
			name, _ := option.Brief(game.ASCII, 60)
			side.Options = append(side.Options, Option{Option: position.Option{
				Move:  position.Move{Player: player, Edge: -1, Result: term, Name: name, After: position.Of(term)},
				Value: option, Best: best[option] && !written.Endless, Wins: dominance.WinsSecond(player, option.Outcome()),
			}})
		}
	}
	return step, step.findRule(ctx)
}

func (s *Step) sides() func(yield func(game.Color, *Side) bool) {
	return func(yield func(game.Color, *Side) bool) {
		_ = yield(game.Black, &s.Black) && yield(game.Red, &s.Red)
	}
}

func (s *Step) findRule(ctx context.Context) error {
	black, red := s.Black.Best(), s.Red.Best()
	numbers := !slices.ContainsFunc(slices.Concat(black, red), func(v value.Value) bool { return !v.IsNumber() })
	switch {
	case len(s.Black.Options)+len(s.Red.Options) == 0:
		s.Rule = NoMoves
	case sameNimbers(s.Black, s.Red):
		s.Rule = Mex
	case s.Value.IsNumber() && numbers:
		s.Rule = Simplicity
	case s.Value.IsNumber():
		s.Rule = Fitting
	case numbers:
		s.Rule = Switch
	default:
		s.Rule = Canonical
		return s.findReversals(ctx)
	}
	return nil
}

func sameNimbers(black, red Side) bool {
	has := map[value.Value]int{}
	for i, side := range []Side{black, red} {
		for _, option := range side.Options {
			if _, ok := Nimber(option.Value); !ok || side.Endless {
				return false
			}
			has[option.Value] |= 1 << i
		}
	}
	for _, owners := range has {
		if owners != 0b11 {
			return false
		}
	}
	return true
}

// Nimber returns n if v is *n.
func Nimber(v value.Value) (uint64, bool) {
	g, short := v.Game()
	n, ok := g.Nimber()
	return n, short && ok
}

func (s *Step) findReversals(ctx context.Context) error {
	whole, _ := s.Value.Game()
	for player, side := range s.sides() {
		var err error
		if side.Canonical, err = optionValues(ctx, whole, player); err != nil {
			return err
		}
		for i, option := range side.Options {
			if g, short := option.Value.Game(); short && option.Best {
				if side.Options[i].Reversal, err = reversal(ctx, whole, g, player); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func reversal(ctx context.Context, whole, option game.Game, player game.Color) (*Reversal, error) {
	answers, err := option.Options(ctx, player.Opposite())
	if err != nil {
		return nil, err
	}
	for _, answer := range answers {
		order, err := answer.Compare(ctx, whole)
		if err != nil {
			return nil, err
		}
		if order == game.Equal || order == dominance.Better(player.Opposite()) {
			leaves, err := optionValues(ctx, answer, player)
			return &Reversal{Answer: value.OfGame(answer), Leaves: leaves}, err
		}
	}
	return nil, nil
}

func optionValues(ctx context.Context, g game.Game, player game.Color) ([]value.Value, error) {
	options, err := g.Options(ctx, player)
	values := make([]value.Value, len(options))
	for i, option := range options {
		values[i] = value.OfGame(option)
	}
	return values, err
}
