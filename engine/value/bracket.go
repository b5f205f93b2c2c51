package value

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
)

// Bracket returns {left | right}. If an undominated option is a number that is
// not dyadic, the result must be a number, and the simplicity rule finds it.
func Bracket(ctx context.Context, left, right []Value) (Value, error) {
	return EndlessBracket(ctx, Side{Options: left}, Side{Options: right})
}

// A Side is one player's options. If Endless is set they are the first terms
// of an endless list, as [surreal.Progression] reads them.
type Side struct {
	Options []Value
	Endless bool
}

// EndlessBracket is [Bracket] for sides that may be endless, as in {0, 1, 2, … |}.
func EndlessBracket(ctx context.Context, left, right Side) (Value, error) {
	leftGames, leftShort := left.games(game.Black)
	rightGames, rightShort := right.games(game.Red)
	if leftShort && rightShort {
		return fromGame(game.New(ctx, leftGames, rightGames))
	}
	below, err := left.bounds(ctx, game.Black)
	if err != nil {
		return Value{}, fmt.Errorf("left of the bar: %w", err)
	}
	above, err := right.bounds(ctx, game.Red)
	if err != nil {
		return Value{}, fmt.Errorf("right of the bar: %w", err)
	}
	x, err := surreal.Simplest(ctx, below, above)
	if errors.Is(err, surreal.ErrNoNumber) {
		err = fmt.Errorf("%w, so this game is %w; such games are held only if they are finite", err, ErrNotANumber)
	}
	return fromSurreal(x, err)
}

// games returns the side as short games, if its other options are all dominated.
func (s Side) games(player game.Color) (games []game.Game, ok bool) {
	var numbers []surreal.Number
	for _, v := range s.Options {
		if v.isShort() {
			games = append(games, v.short)
		} else {
			numbers = append(numbers, v.number)
		}
	}
	if s.Endless || len(numbers) == 0 {
		return games, !s.Endless
	}
	best := slices.MaxFunc(numbers, surreal.Number.Cmp)
	if player == game.Red {
		best = slices.MinFunc(numbers, surreal.Number.Cmp)
	}
	return games, slices.ContainsFunc(games, func(g game.Game) bool {
		high, low := OfGame(g).Stops()
		return player == game.Black && low.Cmp(best) > 0 || player == game.Red && high.Cmp(best) < 0
	})
}

func (s Side) bounds(ctx context.Context, player game.Color) ([]surreal.Bound, error) {
	if s.Endless {
		b, err := progression(ctx, s.Options)
		return []surreal.Bound{b}, err
	}
	bounds := make([]surreal.Bound, len(s.Options))
	for i, v := range s.Options {
		var err error
		if bounds[i], err = v.bound(ctx, player); err != nil {
			return nil, err
		}
	}
	return bounds, nil
}

func progression(ctx context.Context, options []Value) (surreal.Bound, error) {
	terms := make([]surreal.Number, len(options))
	for i, v := range options {
		var ok bool
		if terms[i], ok = v.Surreal(); !ok {
			return surreal.Bound{}, notANumber(v, "it cannot be part of an endless list")
		}
	}
	return surreal.Progression(ctx, terms...)
}

// bound tells which numbers x the option v allows: for Black those with v ≱ x,
// which are those above v's right stop and perhaps the stop itself.
func (v Value) bound(ctx context.Context, player game.Color) (surreal.Bound, error) {
	if x, ok := v.Surreal(); ok {
		return surreal.Exclusive(x), nil
	}
	stop, forbidding := v.short.RightStop(), game.Greater
	if player == game.Red {
		stop, forbidding = v.short.LeftStop(), game.Less
	}
	order, err := v.short.Compare(ctx, game.Number(stop))
	if order == forbidding {
		return surreal.Exclusive(surreal.FromRat(stop.Rat())), err
	}
	return surreal.Inclusive(surreal.FromRat(stop.Rat())), err
}
