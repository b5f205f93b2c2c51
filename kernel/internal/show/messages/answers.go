package messages

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hackenbush/engine/game"
)

// Answers are understood in both languages, whichever one the notebook speaks.
// Lesson 1 calls the players A and B.
var (
	outcomeWords = map[game.Outcome][]string{
		game.Zero: {
			"zero", "=0", "= 0", "second", "2nd", "whoever starts loses", "starter loses", "first loses",
			"segundo", "nulo", "nula", "quem começa perde", "quem começar perde", "perde quem começa", "primeiro perde",
		},
		game.Positive: {
			"positive", ">0", "> 0", "black", "blue", "left", "a", "red loses", "b loses",
			"positivo", "positiva", "preto", "pretas", "as pretas", "azul", "esquerda", "vermelho perde", "b perde",
		},
		game.Negative: {
			"negative", "<0", "< 0", "red", "right", "b", "black loses", "a loses",
			"negativo", "negativa", "vermelho", "vermelhas", "as vermelhas", "direita", "preto perde", "a perde",
		},
		game.Fuzzy: {
			"fuzzy", "||0", "|| 0", "confused", "confused with 0", "first", "1st", "starter", "whoever starts",
			"confuso", "confusa", "difuso", "primeiro", "quem começa", "quem começar",
		},
	}
	orderWords = map[game.Order][]string{
		game.Less:     {"<", "less", "smaller", "lower", "below", "menor"},
		game.Equal:    {"=", "==", "equal", "equals", "same", "igual", "iguais"},
		game.Greater:  {">", "greater", "more", "larger", "bigger", "higher", "above", "maior"},
		game.Confused: {"||", "∥", "‖", "confused", "fuzzy", "incomparable", "confuso", "confusa", "confusos", "incomparável", "incomparáveis"},
	}
	valueWords = map[string][]string{
		"0":   {"zero"},
		"1/2": {"half", "a half", "one half", "half a move", "meio", "um meio", "meia jogada"},
		"1/4": {"quarter", "a quarter", "one quarter", "a quarter of a move", "um quarto", "um quarto de jogada"},
		"3/4": {"three quarters", "três quartos"},
		"*":   {"star", "estrela"},
		"w":   {"ômega"},
	}
)

// fillers may stand around the word that matters, as in "the first player always wins".
var fillers = strings.Fields(`the player always wins win it is it's they are than to with outcome game
	o jogador sempre vence vencem ganha ganham é são do que com resultado jogo`)

// eitherStart may follow the winner, as it does in the lessons.
var eitherStart = []string{"whoever starts", "no matter who starts", "não importa quem comece", "não importa quem começa", "a jogar"}

// accents come off, since many people type without them.
var accents = strings.NewReplacer("á", "a", "ã", "a", "ç", "c", "ê", "e", "é", "e", "ô", "o", "’", "'")

func essence(answer string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(strings.TrimRight(answer, "! "))), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(".,()\uFEFF", r)
	})
	return accents.Replace(strings.Join(slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) }), " "))
}

func isOneOf(answer string, phrases []string) bool {
	answer = essence(answer)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return essence(phrase) == answer })
}

func lookUp[T comparable](answer string, words map[T][]string) (meaning T, ok bool) {
	for meaning, phrases := range words {
		if isOneOf(answer, phrases) {
			return meaning, true
		}
	}
	return meaning, false
}

// ReadOutcome reads an answer such as "fuzzy", "Red wins, whoever starts" or "positivo".
func ReadOutcome(answer string) (game.Outcome, bool) {
	answer = essence(answer)
	for _, ending := range eitherStart {
		answer = strings.TrimSuffix(answer, " "+essence(ending))
	}
	return lookUp(answer, outcomeWords)
}

// ReadOrder reads an answer such as "<", "greater than" or "iguais".
func ReadOrder(answer string) (game.Order, bool) { return lookUp(answer, orderWords) }

// IsLooseOrder reports whether an answer, such as "≤", allows more than one order.
func IsLooseOrder(answer string) bool {
	return isOneOf(answer, []string{"<=", ">=", "≤", "≥", "!=", "≠", "<>", "not equal", "unequal", "different", "diferente", "diferentes"})
}

var (
	sentence     = regexp.MustCompile(`^\s*(?:x?\s*=)?(.*?[^.])\.?\s*$`) // as in "x = 1/4."
	decimalComma = regexp.MustCompile(`^[-−+]?\d+,\d+$`)
	thousands    = regexp.MustCompile(`^[-−+]?[1-9]\d{0,2},\d{3}$`)
)

// AsNotation rewrites an answer such as "a half" or "0,75" as value notation, and leaves
// any other as it is. In English 1,125 may be a whole number, so it stays, to be refused.
func (l Language) AsNotation(answer string) string {
	if notation, ok := lookUp(answer, valueWords); ok {
		return notation
	}
	answer = sentence.ReplaceAllString(answer, "$1")
	if bare := strings.TrimSpace(answer); decimalComma.MatchString(bare) && (l.catalog().DecimalComma || !thousands.MatchString(bare)) {
		return strings.Replace(bare, ",", ".", 1)
	}
	return answer
}

// IsListWord reports whether a word only joins the names in a list, as in "sticks 1 and 2".
func IsListWord(word string) bool {
	return slices.Contains(strings.Fields("and or & stick sticks cut e ou vara varas"), strings.ToLower(word))
}

// IsDraw reports whether an answer says that nobody wins.
func IsDraw(answer string) bool {
	return isOneOf(answer, []string{"draw", "a draw", "tie", "a tie", "nobody", "empate", "ninguém"})
}

// IsNone reports whether an answer says that a list is empty.
func IsNone(answer string) bool {
	return isOneOf(answer, []string{"none", "no move", "no moves", "nothing", "empty", "∅", "nenhuma", "nenhum", "nenhuma jogada", "vazia"})
}

// IsBlank reports whether an answer is empty, or still a worksheet's placeholder.
func IsBlank(answer string) bool {
	return strings.TrimFunc(answer, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("?._…\uFEFF", r) }) == ""
}
