package hb

import (
	"maps"
	"reflect"

	"hackenbush/engine/notation"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/narrate"
)

func narrator() narrate.Narrator {
	return narrate.Narrator{Solver: cell().Solver, Language: language.Get(), Drawing: drawOptions()}
}

// An Explanation shows as pictures and words. Click a line with a triangle to unfold it.
type Explanation struct{ shown mime.Bundle }

// String returns the explanation as plain text, without what is folded away.
func (e Explanation) String() string { return e.shown[mime.Text] }

func (e Explanation) bundle() (mime.Bundle, error) { return maps.Clone(e.shown), nil }

// Explain shows why a position has its value: each player's options, the rule
// that turns them into the value, and who wins. Each option unfolds in turn. It
// also explains a value in quotes, from its options as you typed them.
//
//	Explain(Fig("lrr"))
//	Explain("{1|5}")
func Explain(positionOrText any) Explanation {
	if _, isOutcome := positionOrText.(OutcomeClass); isOutcome {
		failf("an outcome does not remember its position: write Proof(f) to see why f has its outcome")
	}
	p := asPosition(positionOrText)
	if left, right, ok := typedBracket(positionOrText); ok {
		return Explanation{must(narrator().Bracket(cell().Context, left, right))}
	}
	return Explanation{must(narrator().Position(cell().Context, p.Library()))}
}

// typedBracket returns the options as written, if x is the text of one bracket.
func typedBracket(x any) (left, right value.Side, ok bool) {
	text, isText := asText(x)
	if !isText {
		return left, right, false
	}
	left, right, ok, err := notation.Form(cell().Context, text, nil)
	return left, right, must(ok, pointed(err))
}

// asText returns x if it is a string, of any named type.
func asText(x any) (string, bool) {
	v := reflect.ValueOf(x)
	return v.String(), v.Kind() == reflect.String
}

// Proof says in words who wins and how: for each opening of the loser, the
// winning reply. Sticks go by their labels, or else by their numbers.
//
//	Proof(Fig("lr + lr + r"))
func Proof(positionOrText any) Explanation {
	return Explanation{must(narrator().Proof(cell().Context, asPosition(positionOrText).Library()))}
}

// A PlayTree is a picture of play. Save writes it to a file.
type PlayTree struct{ tree narrate.Tree }

// String describes the tree in words.
func (t PlayTree) String() string { return t.tree.Caption }

func (t PlayTree) bundle() (mime.Bundle, error) {
	return show.Captioned(t.tree.Picture, t.tree.Caption)
}

// GameTree draws the tree of play: every move of both players, with the value of
// each position. Name a player to see just the winner's strategy when that player
// starts. A big tree is cut to a readable size.
//
//	GameTree(Fig("lrr"))
//	GameTree(Fig("lr + lr + r"), Red)  // Red starts, and Black wins
func GameTree(positionOrText any, starter ...Color) PlayTree {
	p := asPosition(positionOrText).Library()
	switch len(starter) {
	case 0:
		return PlayTree{must(narrator().GameTree(cell().Context, p))}
	case 1:
	default:
		failf("only one player can start: write GameTree(p), GameTree(p, Black) or GameTree(p, Red)")
	}
	return PlayTree{must(narrator().Strategy(cell().Context, p, starter[0]))}
}
