// Package messages holds everything that explanations, play and checks say, in
// English and in Portuguese.
package messages

import (
	"fmt"
	"strings"

	"hackenbush/engine/game"
)

// A Language is English, the zero value, or Portuguese.
type Language uint8

// The languages.
const (
	English Language = iota
	Portuguese
)

// ParseLanguage reads a language's name or tag, such as "português" or "pt-BR".
func ParseLanguage(name string) (Language, error) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-"), "-")
	switch base {
	case "en", "english", "inglês", "ingles":
		return English, nil
	case "pt", "portuguese", "português", "portugues":
		return Portuguese, nil
	}
	return English, fmt.Errorf(`there is no language %.40q here: choose "en" for English or "pt" for Portuguese`, name)
}

// Tag returns the language's tag, for HTML's lang attribute.
func (l Language) Tag() string { return [...]string{English: "en", Portuguese: "pt"}[l] }

// A Message is one text in each language. In it {0}, {1} and so on stand for the arguments.
type Message [2]string

// messages lists every message, so that a test can compare the languages.
var messages []Message

func message(english, portuguese string) Message {
	m := Message{English: english, Portuguese: portuguese}
	messages = append(messages, m)
	return m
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
	return strings.NewReplacer(pairs...).Replace(m[l])
}

// Player names Black or Red.
func (l Language) Player(c game.Color) string {
	if c == game.Red {
		return red[l]
	}
	return black[l]
}

// Outcome returns the word for an outcome, and what it means.
func (l Language) Outcome(o game.Outcome) (word, meaning string) {
	return outcomes[o].word[l], outcomes[o].meaning[l]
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
	black   = message("Black", "Preto")
	red     = message("Red", "Vermelho")
	cuts    = message("{0} cuts {1}", "{0} corta {1}")
	movesTo = message("{0} moves to {1}", "{0} joga para {1}")
	and     = message("{0} and {1}", "{0} e {1}")

	outcomes = map[game.Outcome]struct{ word, meaning Message }{
		game.Zero:     {message("zero", "zero"), message("whoever starts loses", "quem começa perde")},
		game.Positive: {message("positive", "positivo"), message("Black wins, whoever starts", "Preto vence, não importa quem comece")},
		game.Negative: {message("negative", "negativo"), message("Red wins, whoever starts", "Vermelho vence, não importa quem comece")},
		game.Fuzzy:    {message("fuzzy", "confuso"), message("whoever starts wins", "quem começa vence")},
	}
)
