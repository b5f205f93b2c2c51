// Package messages holds what explanations, play and checks say in English, and
// translates all that a notebook tells its reader. Each other language is one file in languages/.
package messages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/game"
)

// A Message is a text in English, which is also its key in each language's file. In it {0}, {1} and so on
// stand for the arguments. A remark after " // " tells two meanings of the same words apart, and is not shown.
type Message string

func (l Language) text(m Message) string {
	english, _, _ := strings.Cut(string(m), " // ")
	return cmp.Or(l.catalog().Messages[string(m)], english)
}

// Is reports whether text is the message, in any language.
func (m Message) Is(text string) bool {
	return slices.ContainsFunc(append(translated(), English), func(l Language) bool { return l.text(m) == text })
}

// Label translates a label of a picture or a table.
func (l Language) Label(english string) string { return cmp.Or(l.catalog().Labels[english], english) }

// Sprintf fills in a label that is a format.
func (l Language) Sprintf(format string, args ...any) string {
	return fmt.Sprintf(l.Label(format), args...)
}

// Say fills a message in. A game.Color among the arguments is named as a player.
func (l Language) Say(m Message, args ...any) string {
	var pairs []string
	for i, arg := range args {
		if player, ok := arg.(game.Color); ok {
			arg = l.Player(player)
		}
		pairs = append(pairs, fmt.Sprintf("{%d}", i), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(l.text(m))
}

// Player names Black or Red.
func (l Language) Player(c game.Color) string {
	if c == game.Red {
		return l.text(red)
	}
	return l.text(black)
}

// Outcome returns the word for an outcome, and what it means.
func (l Language) Outcome(o game.Outcome) (word, meaning string) {
	return l.text(outcomes[o].word), l.text(outcomes[o].meaning)
}

// Move describes a move: the cut of a named stick, or if edge is negative a move to what is named.
func (l Language) Move(player game.Color, edge int, name string) string {
	if edge < 0 {
		return l.Say(movesTo, player, name)
	}
	return l.Say(cuts, player, name)
}

// List joins items as a sentence does.
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return l.Say(and, strings.Join(items[:len(items)-1], ", "), items[len(items)-1])
}

var (
	black   = Message("Black")
	red     = Message("Red")
	cuts    = Message("{0} cuts {1}")
	movesTo = Message("{0} moves to {1}")
	and     = Message("{0} and {1}")

	outcomes = map[game.Outcome]struct{ word, meaning Message }{
		game.Zero:     {Message("zero"), Message("whoever starts loses")},
		game.Positive: {Message("positive"), Message("Black wins, whoever starts")},
		game.Negative: {Message("negative"), Message("Red wins, whoever starts")},
		game.Fuzzy:    {Message("fuzzy"), Message("whoever starts wins")},
	}
)
