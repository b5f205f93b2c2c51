// Package loopy holds the values of games in which a position can come back, so
// that play may go on for ever. Such play is a draw.
//
// A loopy game has two sides. Its onside is the game with every draw given to
// Black, and its offside the game with every draw given to Red. A stopper is a
// game in which play ends as long as the players take turns; it is its own onside
// and offside, and has a canonical form. Most sides are equal to stoppers, and a
// value is then written as the two of them, such as 1 & 0.
package loopy

import (
	"context"
	"errors"
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
	"hackenbush/engine/internal/retrograde"
)

// A Value is the value of a game with finitely many positions. Values are
// immutable, and the zero Value is 0. Equal values whose sides are stoppers are ==.
type Value struct {
	short game.Game // the whole value, if it has no codes
	// The offside of a game is the negative of the onside of its negative, so
	// everything is done to two onsides: of the game, and of its negative.
	onsides [2]code
}

// OfGame returns the value of a short game.
func OfGame(g game.Game) Value { return Value{short: g} }

// Game returns v as a short game, if it equals one.
func (v Value) Game() (game.Game, bool) { return v.short, v.isShort() }

func (v Value) isShort() bool { return v.onsides[0] == "" }

// Neg returns v with the players' roles swapped.
func (v Value) Neg() Value { return Value{v.short.Neg(), [2]code{v.onsides[1], v.onsides[0]}} }

func (v Value) onside(a *allowance.Allowance) graph {
	if v.isShort() {
		return graphOf(a, v.short)
	}
	return v.onsides[0].graph()
}

func (v Value) offside(a *allowance.Allowance) graph { return v.Neg().onside(a).neg() }

// valueOf returns the value that has the onside of one graph and the offside of another.
func valueOf(a *allowance.Allowance, on, off graph) Value {
	on, off = onside(a, on), onside(a, off.neg())
	v := Value{onsides: [2]code{encode(a, on), encode(a, off)}}
	if on.loopFree(a)[on.root()] && v.onsides[0] == encode(a, off.neg()) {
		return OfGame(on.shortValues(a)[on.root()])
	}
	return v
}

// Solve returns the value of a state of a game whose positions may come back. It
// calls Moves on the caller's goroutine, once for each player in each state that
// can be reached. A game that never runs out of new states ends at the memory budget.
func Solve[S comparable](ctx context.Context, rules game.Ruleset[S], start S) (Value, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) Value {
		g, _ := explore(a, start, func(state S, side int) []S { return rules.Moves(state, players[side]) })
		return valueOf(a, g, g)
	})
}

// A Form is a game given by its options, which may lead back to it. A Form with
// no options stands for its Value.
type Form struct {
	Left, Right []*Form
	Value       Value
}

// Solve returns the value of f.
func (f *Form) Solve(ctx context.Context) (Value, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) Value {
		skeleton, forms := explore(a, f, func(f *Form, side int) []*Form { return [2][]*Form{f.Left, f.Right}[side] })
		filled := func(side func(Value, *allowance.Allowance) graph) graph {
			g := append(graph{}, skeleton...)
			for v, form := range forms {
				if len(form.Left)+len(form.Right) == 0 {
					leaf := g.include(a, side(form.Value, a))
					g[v] = g[leaf]
				}
			}
			g, _, _ = g.followers(a, skeleton.root())
			return g
		}
		return valueOf(a, filled(Value.onside), filled(Value.offside))
	})
}

// Sides returns the value on & off, which has the onside of on and the offside of off.
func Sides(ctx context.Context, on, off Value) (Value, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) Value {
		upper, lower := on.onside(a), off.offside(a)
		if ordered, _ := compareGames(a, upper, lower, true); !ordered {
			allowance.Check(errors.New("no game has these sides: the onside, before the &, must be at least the offside"))
		}
		return valueOf(a, upper, lower)
	})
}

// Add returns the value of v and w played side by side.
func (v Value) Add(ctx context.Context, w Value) (Value, error) {
	if v.isShort() && w.isShort() {
		total, err := v.short.Add(ctx, w.short)
		return OfGame(total), err
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) Value {
		return valueOf(a, sum(a, v.onside(a), w.onside(a)), sum(a, v.offside(a), w.offside(a)))
	})
}

// Compare returns how v compares with w. One game is at least another if Black
// does at least as well with it beside every game, counting a draw between a win
// and a loss. That cannot be told from v − w: on − on is not 0.
func (v Value) Compare(ctx context.Context, w Value) (game.Order, error) {
	if v.isShort() && w.isShort() {
		return v.short.Compare(ctx, w.short)
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) game.Order {
		onAtLeast, onAtMost := compareGames(a, v.onside(a), w.onside(a), false)
		offAtLeast, offAtMost := compareGames(a, w.Neg().onside(a), v.Neg().onside(a), false)
		switch atLeast, atMost := onAtLeast && offAtLeast, onAtMost && offAtMost; {
		case atLeast && atMost:
			return game.Equal
		case atLeast:
			return game.Greater
		case atMost:
			return game.Less
		}
		return game.Confused
	})
}

// ErrNoStopper is wrapped by the error for a side that simplifies to no stopper.
var ErrNoStopper = errors.New("simplifying it leaves a game that can go on for ever, not a stopper")

// Onside returns the stopper that v equals when every draw is given to Black.
func (v Value) Onside(ctx context.Context) (Value, error) { return v.stopperSide(ctx, "onside") }

// Offside returns the stopper that v equals when every draw is given to Red.
func (v Value) Offside(ctx context.Context) (Value, error) {
	side, err := v.Neg().stopperSide(ctx, "offside")
	return side.Neg(), err
}

func (v Value) stopperSide(ctx context.Context, name string) (Value, error) {
	if v.isShort() {
		return v, nil
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) Value {
		g := v.onside(a)
		if !g.stoppers(a)[g.root()] {
			allowance.Check(fmt.Errorf("the %s cannot be given: %w", name, ErrNoStopper))
		}
		return valueOf(a, g, g)
	})
}

// Winner returns who wins v with best play when the starter moves first: Black, Red or [game.Drawn].
func (v Value) Winner(ctx context.Context, starter game.Color) (game.Color, error) {
	if starter != game.Black && starter != game.Red {
		return 0, fmt.Errorf("the players are black and red, not %v", starter)
	}
	if v.isShort() {
		return v.short.Outcome().Winner(starter), nil
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) game.Color {
		switch {
		case rightWins(a, v.onside(a), starter == game.Red):
			return game.Red
		case rightWins(a, v.Neg().onside(a), starter == game.Black):
			return game.Black
		}
		return game.Drawn
	})
}

func rightWins(a *allowance.Allowance, g graph, starts bool) bool {
	type turn struct{ vertex, side int }
	first, winning := turn{g.root(), left}, retrograde.Loses
	if starts {
		first.side, winning = right, retrograde.Wins
	}
	fate, _, _ := retrograde.Solve(a, first, func(t turn) (next []turn) {
		for _, option := range g[t.vertex][t.side] {
			next = append(next, turn{option, 1 - t.side})
		}
		return next
	}, retrograde.Loses).Fate(first)
	return fate == winning
}

// Options returns a player's options in the canonical form of a stopper, or in
// dud. Any other value is known only by its sides, and has no moves of its own.
func (v Value) Options(ctx context.Context, player game.Color) ([]Value, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) (options []Value) {
		if v.isShort() {
			for _, option := range allowance.Must(v.short.Options(ctx, player)) {
				options = append(options, OfGame(option))
			}
			return options
		}
		if v == dud {
			return []Value{dud}
		}
		g := v.onside(a)
		if !v.isStopper(a) {
			allowance.Check(fmt.Errorf("%.60s is known only by its sides, so it has no moves to list", v))
		}
		side := left
		if player == game.Red {
			side = right
		}
		for _, option := range g[g.root()][side] {
			options = append(options, g.valueAt(a, option))
		}
		return options
	})
}

func (v Value) isStopper(a *allowance.Allowance) bool {
	g := v.onside(a)
	return g.stoppers(a)[g.root()] && encode(a, g.neg()) == v.onsides[1]
}

func (g graph) valueAt(a *allowance.Allowance, v int) Value {
	part, _, _ := g.followers(a, v)
	return valueOf(a, part, part)
}

// dud is on & off. The code of on, {pass|}, is one Left option, vertex 0, and no Right option.
var dud = Value{onsides: [2]code{"\x01\x00\x00", "\x01\x00\x00"}}
