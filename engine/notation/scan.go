package notation

import (
	"slices"
	"strings"
	"unicode"

	"hackenbush/engine/internal/vulgar"
)

const (
	end           = -1
	plainDigits   = "0123456789"
	raisedDigits  = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	loweredDigits = "₀₁₂₃₄₅₆₇₈₉"
)

// A scanner walks over characters. There is no separate pass for tokens, since
// what *, ^ and < mean depends on whether an operand is due.
type scanner struct {
	source string
	text   []rune // look-alikes folded, ignored characters and final spaces dropped
	at     int
}

func newScanner(source string) scanner {
	text := make([]rune, 0, len(source))
	for _, r := range source {
		if !isIgnored(r) {
			text = append(text, folded(r))
		}
	}
	for len(text) > 0 && text[len(text)-1] == ' ' {
		text = text[:len(text)-1]
	}
	return scanner{source: source, text: text}
}

// isIgnored is true of the byte order mark and its invisible kin: the word
// joiner, the marks of direction, and the selector that makes an arrow plain text.
func isIgnored(r rune) bool {
	return r > unicode.MaxASCII && strings.ContainsRune("\uFEFF\u2060\u200E\u200F\uFE0E\uFE0F", r)
}

func folded(r rune) rune {
	switch r {
	case '−', '–', '‐', '‑', '‒', '—':
		return '-'
	case '∣', '│':
		return '|'
	case '‖':
		return '∥'
	case '⁄', '∕':
		return '/'
	case '⋅', '∙', '•':
		return '·'
	case '⋆', '★', '☆', '⁎', '✱', '✳':
		return '∗'
	case '⬆':
		return '↑'
	case '⬇':
		return '↓'
	case '⇈':
		return '⇑'
	case '⇊':
		return '⇓'
	case 'Ø', '⌀':
		return '∅'
	case '𝜔', '𝝎', '𝛚':
		return 'ω'
	case '\u2329', '\u3008':
		return '⟨'
	case '\u232A', '\u3009':
		return '⟩'
	case '⩽':
		return '≤'
	case '⩾':
		return '≥'
	case '⋯':
		return '…'
	case 'ϵ', '𝜀', '𝜖':
		return 'ε'
	}
	if '！' <= r && r <= '～' { // the full-width forms of East Asian keyboards
		return r - '！' + '!'
	}
	if unicode.IsSpace(r) || r == '\u200B' {
		return ' '
	}
	return r
}

// char returns the character at index i, or end.
func (s *scanner) char(i int) rune {
	if i >= len(s.text) {
		return end
	}
	return s.text[i]
}

func (s *scanner) here() rune { return s.char(s.at) }

// pastSpace returns the index of the first character from i on that is no space.
func (s *scanner) pastSpace(i int) int { return s.past(i, " ") }

func (s *scanner) past(i int, alphabet string) int {
	for isOneOf(s.char(i), alphabet) {
		i++
	}
	return i
}

// next skips spaces and returns the character after them.
func (s *scanner) next() rune {
	s.at = s.pastSpace(s.at)
	return s.here()
}

func (s *scanner) hasAt(i int, token string) bool {
	for _, r := range token {
		if s.char(i) != r {
			return false
		}
		i++
	}
	return true
}

// accept takes the token if it starts right here.
func (s *scanner) accept(token string) bool {
	if !s.hasAt(s.at, token) {
		return false
	}
	s.at += len([]rune(token))
	return true
}

// digits takes a run of the alphabet's digits and returns them as plain ones.
func (s *scanner) digits(alphabet string) string {
	start := s.at
	s.at = s.past(start, alphabet)
	return transliterated(s.since(start), alphabet, plainDigits)
}

func transliterated(digits, from, to string) string {
	if from == to {
		return digits
	}
	old, replacement := []rune(from), []rune(to)
	return strings.Map(func(r rune) rune { return replacement[slices.Index(old, r)] }, digits)
}

// wordAt returns the name that starts at i, as Go would delimit it, or "".
func (s *scanner) wordAt(i int) string {
	stop := i
	for r := s.char(stop); unicode.IsLetter(r) || r == '_' || stop > i && unicode.IsDigit(r); r = s.char(stop) {
		stop++
	}
	if stop == i {
		return ""
	}
	return string(s.text[i:stop])
}

func (s *scanner) since(start int) string { return string(s.text[start:s.at]) }

func isOneOf(r rune, set string) bool { return r != end && strings.ContainsRune(set, r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isVulgar(r rune) bool { return vulgar.Read(r) != "" }

// numberAt reports whether a number starts at i.
func (s *scanner) numberAt(i int) bool {
	r := s.char(i)
	return isDigit(r) || r == '.' && isDigit(s.char(i+1)) || isVulgar(r) || s.smallFractionAt(i)
}

// smallFractionAt finds fractions such as ³⁄₁₆ and ⅟₁₆.
func (s *scanner) smallFractionAt(i int) bool {
	if s.char(i) == '⅟' {
		return isOneOf(s.char(i+1), plainDigits+loweredDigits)
	}
	slash := s.past(i, raisedDigits)
	return slash > i && s.char(slash) == '/' && isOneOf(s.char(slash+1), loweredDigits)
}

// enclosedDigitsAt finds the [3] of ^[3] and the <2> of ^<2>.
func (s *scanner) enclosedDigitsAt(i int, opening, closing rune) bool {
	return s.char(i) == opening && isDigit(s.char(i+1)) && s.char(s.past(i+1, plainDigits)) == closing
}
