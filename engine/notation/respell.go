package notation

import (
	"slices"
	"strings"
	"unicode"
)

// A respeller turns LaTeX, and symbols spelled out as words, into the symbols
// that the parser reads. It never fails: it copies what it does not know, for
// the parser to refuse.
type respeller struct {
	scanner // over the text as typed
	names   Names
	words   map[string]bool
	isTeX   bool
	groups  map[int]braces // by the index of the opening brace
	depth   int

	out    []rune
	origin []int32 // for each character of out, the index of the one it stands for
}

// spelledOut are words for symbols. Unlike w and mean they are not reserved: a
// user's name of the same spelling wins.
var spelledOut = map[string]string{
	"star": "∗", "estrela": "∗", "up": "↑", "down": "↓", "upstar": "↑∗", "downstar": "↓∗",
	"doubleup": "⇑", "doubledown": "⇓", "doubleupstar": "⇑∗", "doubledownstar": "⇓∗",
	"sqrt": "√", "raiz": "√", "eps": "ε", "ômega": "ω", "épsilon": "ε",
}

// respell rewrites the parser's text, if there is anything in it to rewrite.
func (p *parser) respell() {
	r := respeller{scanner: p.scanner, names: p.names, words: p.words, isTeX: isTeX(p.source)}
	if !r.isTeX && !r.hasWork() {
		return
	}
	r.findGroups()
	r.copyUpTo(len(r.text))
	r.trim()
	p.text, p.origin = r.out, append(r.origin, int32(len(r.text)))
}

func (r *respeller) hasWork() bool {
	for i, c := range r.text {
		if symbol, _ := r.spelledOutAt(i); symbol != "" || c == '_' || c == '^' && r.char(i+1) == '{' {
			return true
		}
	}
	return false
}

// spelledOutAt returns the symbol for a word that starts at i, and the word less
// any digits at its end, as in star2.
func (r *respeller) spelledOutAt(i int) (symbol, word string) {
	if !unicode.IsLetter(r.char(i)) || i > 0 && (unicode.IsLetter(r.text[i-1]) || r.text[i-1] == '_') {
		return "", ""
	}
	const longest = 16
	stop := i
	for stop < i+longest && unicode.IsLetter(r.char(stop)) {
		stop++
	}
	word = string(r.text[i:stop])
	symbol = spelledOut[strings.ToLower(word)]
	if symbol == "" {
		return "", ""
	}
	name := r.wordAt(i)
	_, isName := r.names[name]
	if isName || strings.TrimRight(name, plainDigits) != word || r.hasAt(r.pastSpace(i+len([]rune(name))), ":=") {
		return "", ""
	}
	return symbol, word
}

// put writes text in the place of what starts at index from.
func (r *respeller) put(from int, text string) {
	for _, c := range text {
		r.out, r.origin = append(r.out, c), append(r.origin, int32(from))
	}
}

func (r *respeller) copyTo(stop int) {
	for ; r.at < stop; r.at++ {
		r.out, r.origin = append(r.out, r.here()), append(r.origin, int32(r.at))
	}
}

// kept returns the length of the output less its final spaces.
func (r *respeller) kept() int {
	n := len(r.out)
	for n > 0 && r.out[n-1] == ' ' {
		n--
	}
	return n
}

func (r *respeller) trim() {
	n := r.kept()
	r.out, r.origin = r.out[:n], r.origin[:n]
}

// last returns the last character written that is no space.
func (r *respeller) last() rune {
	if n := r.kept(); n > 0 {
		return r.out[n-1]
	}
	return end
}

func (r *respeller) afterNumber() bool {
	return isOneOf(r.last(), plainDigits+loweredDigits+raisedDigits) || isVulgar(r.last())
}

func (r *respeller) afterOperand() bool {
	return r.afterNumber() || isOneOf(r.last(), ")}⟩]↑↓⇑⇓∗") || unicode.IsLetter(r.last())
}

func (r *respeller) copyUpTo(stop int) {
	if r.depth++; r.depth > 4*maxNesting {
		r.copyTo(stop)
	}
	for r.at < stop {
		r.step()
	}
	r.depth--
}

func (r *respeller) step() {
	start := r.at
	symbol, word := r.spelledOutAt(start)
	switch c, name := r.here(), r.wordAt(start); {
	case symbol != "":
		r.words[name] = true
		r.at += len([]rune(word))
		if r.afterNumber() && isOneOf([]rune(symbol)[0], arrows) {
			r.put(start, " ") // "2 up" could be two ups, or two and an up
			r.put(start, symbol)
		} else {
			r.symbol(start, symbol)
		}
	case c == '_' && isOneOf(r.last(), "+-∗*⧾⧿"):
		r.subscript()
	case name != "":
		r.copyTo(start + len([]rune(name)))
	case c == '^':
		r.superscript()
	case r.isTeX:
		r.texStep()
	default:
		r.copyTo(start + 1)
	}
}

// symbol writes a symbol that had a name. A star or an arrow clings to the
// number or arrow before it and to the count after it, since the spaces were
// there only to end the names. Between two numbers it does not: that may be a product.
func (r *respeller) symbol(from int, symbol string) {
	if !strings.ContainsAny(symbol, "∗↑↓⇑⇓") {
		r.put(from, symbol)
		return
	}
	next := r.pastSpace(r.at)
	betweenNumbers := next > r.at && isDigit(r.char(next)) && r.afterNumber()
	if !betweenNumbers && (r.afterNumber() || isOneOf(r.last(), "↑↓⇑⇓]")) {
		r.trim()
	} else if betweenNumbers && r.kept() == len(r.out) {
		r.put(from, " ")
	}
	r.put(from, symbol)
	if isDigit(r.char(next)) {
		r.at = next
	}
}

// plainAt returns the text from one index to another, less its spaces, if it is
// all in the alphabet.
func (r *respeller) plainAt(from, to int, alphabet string) (string, bool) {
	if from >= to || r.past(from, alphabet+" ") < to {
		return "", false
	}
	text := strings.TrimSpace(string(r.text[from:to]))
	return text, text != "" && !slices.Contains([]rune(text), ' ')
}
