package hb

import (
	"context"
	"errors"

	"hackenbush/engine/game"
	"hackenbush/engine/loopy"
	"hackenbush/engine/misere"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

// Drawn is the Winner of a game that neither player can win. It prints as draw.
const Drawn = game.Drawn

// Winner says who wins with best play when the starter, Black or Red, moves first:
// Black, Red or Drawn. It works for every position, also in misère play and in
// games that can go on for ever.
//
//	Winner(Misere(Nim(1, 1)), Black)  // black
func Winner(positionOrText any, starter Color) Color {
	c := cell()
	return must(c.Solver.Winner(c.Context, asPosition(positionOrText).Library(), starter))
}

// Misere returns the position under the opposite rule: a player who cannot move
// wins. It has no value, but Winner, Outcome, WinningMoves, Proof and Play work.
//
//	Outcome(Misere(Nim(1, 1, 1)))  // zero
func Misere(p Position) Position { return wrap(unwrap(p).Misere()) }

// Genus says how an impartial position, or a misère form in quotes, behaves in
// misère sums. Its methods are NimValue, MisereNimValue and IsTame.
//
//	Genus(Kayles(5))  // 4^146
func Genus(positionOrForm any) misere.Genus {
	c := cell()
	if form, ok := asMisereForm(positionOrForm); ok {
		return must(misere.GenusOf(c.Context, form))
	}
	return must(c.Solver.Genus(c.Context, asPosition(positionOrForm).Library()))
}

// MisereForm returns the misère canonical form of an impartial position, or reads
// one from text. Two positions are interchangeable in misère sums if their forms are ==.
//
//	MisereForm(Nim(2, 2))  // *[2[2]]
func MisereForm(positionOrText any) misere.Form {
	c := cell()
	if form, ok := asMisereForm(positionOrText); ok {
		return form
	}
	return must(c.Solver.MisereForm(c.Context, asPosition(positionOrText).Library()))
}

func asMisereForm(x any) (misere.Form, bool) {
	if text, isText := asText(x); isText {
		if result, err := notation.Evaluate(notation.WithNotes(cell().Context, nil), text, nil); err == nil {
			return result.Misere()
		}
	}
	form, ok := x.(misere.Form)
	return form, ok
}

// A LoopyGame is the value of a game that may go on for ever, such as over or
// 1 & 0. It is a Position too, so Sum, Neg, Compare and Winner take it.
type LoopyGame struct{ v loopy.Value }

// Loopy returns the value of a position that may repeat, or reads one from text.
//
//	Loopy("{0|pass} + 5")             // 5over
//	Loopy(Sum(Loopy("on"), Loopy("off")))  // dud
func Loopy(positionOrText any) LoopyGame {
	c := cell()
	return LoopyGame{must(c.Solver.Loopy(c.Context, asPosition(positionOrText).Library()))}
}

// readLoopy takes the text that a short value refused for being loopy.
func readLoopy(text string, refusal error) (Position, bool) {
	if !errors.Is(refusal, game.ErrLoopy) {
		return nil, false
	}
	v, err := notation.Loopy(cell().Context, text)
	return LoopyGame{v}, err == nil
}

// String returns the value in plain notation, such as 5over.
func (g LoopyGame) String() string { return g.v.String() }

// Library returns the value as a position of package hackenbush/engine/position.
func (g LoopyGame) Library() position.Position { return position.OfLoopy(g.v) }

// MarshalText writes the value in plain notation, for encoding/json and its like.
func (g LoopyGame) MarshalText() ([]byte, error) {
	text, err := g.v.Format(cell().Context, game.ASCII)
	return []byte(text), err
}

// Onside returns the stopper that the game equals when every draw is given to Black.
func (g LoopyGame) Onside() LoopyGame { return LoopyGame{must(g.v.Onside(cell().Context))} }

// Offside returns the stopper that the game equals when every draw is given to Red.
func (g LoopyGame) Offside() LoopyGame { return LoopyGame{must(g.v.Offside(cell().Context))} }

func (g LoopyGame) bundle() (mime.Bundle, error) {
	ctx := cell().Context
	for _, side := range []func(context.Context) (loopy.Value, error){g.v.Onside, g.v.Offside} {
		if _, err := side(ctx); errors.Is(err, loopy.ErrNoStopper) {
			cell().Note(language.Get().Say(messages.NoStopper))
		}
	}
	return show.Loopy(ctx, g.v)
}
