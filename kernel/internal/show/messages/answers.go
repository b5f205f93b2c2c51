package messages

import (
	"slices"
	"strings"
	"unicode"

	"hackenbush/engine/game"
)

// Answers are understood in both languages, whichever one the notebook speaks.
var outcomeWords = map[game.Outcome][]string{
	game.Zero:     {"zero", "second", "whoever starts loses", "starter loses", "first loses", "segundo", "nulo", "quem começa perde"},
	game.Positive: {"positive", "black", "blue", "left", "positivo", "positiva", "preto", "azul"},
	game.Negative: {"negative", "red", "right", "negativo", "negativa", "vermelho"},
	game.Fuzzy:    {"fuzzy", "confused", "first", "starter", "whoever starts", "confuso", "confusa", "difuso", "primeiro", "quem começa"},
}

// fillers may stand around an outcome's word, as in "the first player always wins".
var fillers = []string{"the", "player", "always", "wins", "win", "o", "jogador", "sempre", "vence", "ganha"}

func essence(answer string) string {
	words := strings.FieldsFunc(strings.ToLower(answer), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(".!\uFEFF", r)
	})
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) }), " ")
}

// ReadOutcome reads an answer such as "fuzzy", "Red wins" or "positivo".
func ReadOutcome(answer string) (game.Outcome, bool) {
	answer = essence(answer)
	for outcome, words := range outcomeWords {
		if slices.Contains(words, answer) {
			return outcome, true
		}
	}
	return 0, false
}

// IsDraw reports whether an answer says that nobody wins.
func IsDraw(answer string) bool {
	return slices.Contains([]string{"draw", "a draw", "tie", "a tie", "nobody", "empate", "ninguém"}, essence(answer))
}

// IsNone reports whether an answer says that a list is empty.
func IsNone(answer string) bool {
	return slices.Contains([]string{"none", "no move", "no moves", "nenhuma", "nenhum"}, essence(answer))
}

// IsBlank reports whether an answer is empty, or still a worksheet's placeholder.
func IsBlank(answer string) bool {
	return strings.TrimFunc(answer, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("?._…\uFEFF", r) }) == ""
}
