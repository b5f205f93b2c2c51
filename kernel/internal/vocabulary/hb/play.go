package hb

import (
	"maps"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/play"
)

// A Playable is a position that can be played with the mouse or the keyboard.
type Playable struct{ shown mime.Bundle }

// String names the position.
func (p Playable) String() string { return p.shown[mime.Text] }

func (p Playable) bundle() (mime.Bundle, error) { return maps.Clone(p.shown), nil }

// Play lets you play any position against the computer, or against a friend.
// Click a stick to cut it, or the pieces of a move. Menus choose your side, who
// starts and how well the opponent plays, and a review follows the game.
//
//	Play(Sample("dog"))
//	Play(Nim(3, 4, 5))
//	Play("1/2 + 1/2 - 1")
func Play(position Position) Playable {
	ctx, p := cell().Context, asPosition(position).Library()
	return Playable{must(play.Bundle(ctx, p, must(play.JudgeOf(ctx, p, language.Get())), language.Get(), drawOptions()))}
}
