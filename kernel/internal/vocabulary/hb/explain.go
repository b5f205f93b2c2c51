package hb

import (
	"errors"
	"maps"
	"reflect"

	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/derive"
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
// that turns them into the value, and who wins. Each option unfolds in turn.
//
// Text in quotes is explained as you typed it, by Conway's definitions: a
// bracket, a comparison, a sum, a negative, a product or an endless number.
//
//	Explain(Fig("lrr"))
//	Explain("{1|5}")
//	Explain("1/2 <= 1")
//	Explain("1/2 + 1/2")
func Explain(positionOrText any) Explanation {
	if _, isOutcome := positionOrText.(OutcomeClass); isOutcome {
		failf("an outcome does not remember its position: write Proof(f) to see why f has its outcome")
	}
	n, ctx := narrator(), cell().Context
	typed, isText := outline(positionOrText)
	if !isText {
		return Explanation{must(n.Position(ctx, asPosition(positionOrText).Library()))}
	}
	_, short := typed.Value.Game()
	switch form := derive.Typed(typed); {
	case narrate.IsRelation(typed.Shape):
		return Explanation{must(n.Comparison(ctx, form.Operands[0], typed.Shape, form.Operands[1]))}
	case form.IsOperation():
		return Explanation{must(n.Operation(ctx, form))}
	case form.Shape == derive.Bracket:
		return Explanation{must(n.Bracket(ctx, typed))}
	case !short:
		return Explanation{must(n.EndlessNumber(ctx, typed.Value))}
	}
	return Explanation{must(n.Position(ctx, Game{typed.Value}.Library()))}
}

// outline reads x as it was typed, if it is text.
func outline(x any) (typed notation.Outline, isText bool) {
	text, isText := asText(x)
	if !isText {
		return typed, false
	}
	typed, err := notation.ReadOutline(cell().Context, text, nil)
	if _, misread := errors.AsType[*notation.Error](err); misread {
		if _, errFigure := position.Parse(cell().Context, text); errFigure == nil {
			asPosition(x) // it says to write Fig
		}
	}
	return must(typed, pointed(err)), true
}

// partsOf returns the parts of a sum in quotes, or of the difference that settles a comparison.
func partsOf(typed notation.Outline) *derive.Form {
	form := derive.Typed(typed)
	if narrate.IsRelation(typed.Shape) {
		sum, err := narrate.Difference(cell().Context, form.Operands[0], form.Operands[1])
		if errors.Is(err, derive.ErrUnlisted) {
			failf("the difference of these two is too large, or is neither a number nor a finite game, so it cannot be played: Explain compares them")
		}
		return must(sum, err)
	}
	return &derive.Form{Shape: derive.Sum, Value: form.Value, Operands: form.Parts()}
}

// asParts is asPosition for play: a sum in quotes keeps its parts, each as its stalk.
func asParts(positionOrText any) position.Position {
	if typed, isText := outline(positionOrText); isText {
		sum := partsOf(typed)
		if len(sum.Operands) == 1 {
			return Game{sum.Value}.Library()
		}
		return narrate.Stalks(sum)
	}
	return asPosition(positionOrText).Library()
}

// Parts returns a sum in quotes as a position that keeps its parts, each as its stalk.
// A position stays as it is. Play does this by itself.
//
//	Parts("1/2 + 1/2 - 1")
func Parts(positionOrText any) Position {
	if _, isText := asText(positionOrText); !isText {
		return asPosition(positionOrText)
	}
	return wrapLoaded(asParts(positionOrText))
}

// Creation shows one day, from 0 to 4, of the making of the numbers: every pair
// of sets of older numbers, which pairs are well formed, which are equal, and
// which numbers are new.
//
//	Creation(2)
func Creation(day int) Explanation {
	return Explanation{must(narrator().Creation(cell().Context, day))}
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
// winning reply. Sticks go by their labels, or else by their numbers. A sum in
// quotes is played in its parts, and a comparison as the difference of its sides.
//
//	Proof(Fig("lr + lr + r"))
//	Proof("1/2 + 1/2 - 1")
//	Proof("ω - 1 < ω")
func Proof(positionOrText any) Explanation {
	n, ctx := narrator(), cell().Context
	typed, isText := outline(positionOrText)
	if !isText {
		return Explanation{must(n.Proof(ctx, asPosition(positionOrText).Library()))}
	}
	switch sum := partsOf(typed); {
	case narrate.IsRelation(typed.Shape):
		sides := derive.Typed(typed).Operands
		return Explanation{must(n.ProofOfComparison(ctx, sides[0], typed.Shape, sides[1], sum))}
	case len(sum.Operands) == 1 && sum.Operands[0].Shape != derive.Bracket:
		return Explanation{must(n.Proof(ctx, Game{sum.Value}.Library()))}
	default:
		return Explanation{must(n.ProofOfParts(ctx, sum))}
	}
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
	p := asParts(positionOrText)
	switch len(starter) {
	case 0:
		return PlayTree{must(narrator().GameTree(cell().Context, p))}
	case 1:
	default:
		failf("only one player can start: write GameTree(p), GameTree(p, Black) or GameTree(p, Red)")
	}
	return PlayTree{must(narrator().Strategy(cell().Context, p, starter[0]))}
}
