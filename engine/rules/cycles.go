package rules

import (
	"context"
	"errors"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
	"hackenbush/engine/internal/footprint"
	"hackenbush/engine/internal/retrograde"
)

// Winner finds who wins s in normal play by working back from the ends through all
// that can follow, so positions may come back. The error is [errors.ErrUnsupported]
// for a game with Breaks or Split, whose sums of parts package position plays.
func (s State) Winner(ctx context.Context, starter game.Color) (game.Color, error) {
	if err := s.Check(); err != nil {
		return 0, err
	}
	if s.swapped {
		winner, err := State{s.rules, s.state, false}.Winner(ctx, starter.Opposite())
		return winner.Opposite(), err
	}
	return s.rules.(workedBack).workBack(ctx, s.state, starter)
}

type workedBack interface {
	workBack(ctx context.Context, state any, starter game.Color) (game.Color, error)
}

func (r *Rules[S]) workBack(ctx context.Context, state any, starter game.Color) (game.Color, error) {
	if r.game.Breaks != nil || r.game.Split != nil {
		return 0, errors.ErrUnsupported
	}
	type ply struct {
		state  S
		player game.Color
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) game.Color {
		var next []ply
		first := ply{typed[S](state), starter}
		fate, _, _ := retrograde.Solve(a, first, func(from ply) []ply {
			next = next[:0]
			if r.varied {
				a.Spend(int(allowance.Must(footprint.Of(from.state))))
			}
			allowance.Check(r.eachMove(from.state, from.player, func(left []S) { next = append(next, ply{left[0], from.player.Opposite()}) }))
			return next
		}, retrograde.Loses).Fate(first)
		return fate.Winner(starter)
	})
}
