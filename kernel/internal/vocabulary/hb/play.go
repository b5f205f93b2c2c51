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

// Play lets you play a position against perfect play, or against a friend. Click
// a stick to cut it, or a counter to take it. Menus above the picture choose your
// side and who starts. It works in an exported page too.
//
//	Play(Fig("lr + lr + r"))
//	Play(Nim(3, 4, 5))
func Play(p Position) Playable {
	return Playable{must(play.Bundle(cell().Context, unwrap(p), play.Normal(), language.Get(), drawOptions()))}
}
