package hackenbush

import (
	"strings"

	"hackenbush/engine/game"
)

// A spelling holds the ways to write one colour.
type spelling struct {
	color          game.Color
	notation, json string
	letters        string
	// Each word has a letter that is no colour, so it has only one reading.
	words []string
}

var spellings = [...]spelling{
	{game.Black, "l", "L", "lLbB", []string{"black", "blue", "left", "preto", "preta", "azul"}},
	{game.Red, "r", "R", "rR", []string{"red", "right", "vermelho", "vermelha"}},
	{game.Green, "g", "G", "eEgG", []string{"green", "verde"}},
}

func spellingOf(color game.Color) *spelling { return &spellings[color-game.Black] }

// leadingColor reads a colour word or letter at the start of text. Its size is
// 0 if there is none.
func leadingColor(text string) (color game.Color, size int) {
	if text == "" {
		return 0, 0
	}
	for i := range spellings {
		for _, word := range spellings[i].words {
			if word[0] == text[0]|0x20 && len(text) >= len(word) && strings.EqualFold(text[:len(word)], word) {
				return spellings[i].color, len(word)
			}
		}
	}
	for i := range spellings {
		if strings.IndexByte(spellings[i].letters, text[0]) >= 0 {
			return spellings[i].color, 1
		}
	}
	return 0, 0
}
