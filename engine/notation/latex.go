package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// texSymbols are the commands that stand for a symbol, a space or nothing.
var texSymbols = indexed(map[string]string{
	"":  `left right middle big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr bigm Bigm biggm Biggm displaystyle textstyle scriptstyle rm bf it ! ( ) [ ]`,
	" ": `, ; : > quad qquad enspace thinspace space`,
	"{": `{ lbrace`, "}": `} rbrace`, "⟨": `langle`, "⟩": `rangle`, "_": `_`, "&": `&`, "#": `#`,
	"|": `mid vert`, "∥": `| parallel Vert shortparallel cgfuzzy`,
	"∗": `ast star cgstar`, "↑": `uparrow up cgup`, "↓": `downarrow down cgdown`,
	"⇑": `Uparrow upuparrows cgdoubleup`, "⇓": `Downarrow downdownarrows cgdoubledown`,
	"±": `pm`, "×": `times`, "·": `cdot`, "÷": `div`, ":": `colon`, ":=": `coloneqq`,
	"<": `lt`, ">": `gt`, "≤": `le leq leqslant`, "≥": `ge geq geqslant`, "≠": `ne neq`,
	"≰": `nleq nleqslant`, "≱": `ngeq ngeqslant`, "≡": `equiv`,
	"ω": `omega`, "ε": `epsilon varepsilon`, "∞": `infty`, "∅": `emptyset varnothing`,
	"…": `ldots dots cdots dotsc`,
})

// texStyles are the commands that change only how their argument looks.
var texStyles = strings.Fields(`mathrm mathbf mathit mathsf mathtt mathord mathbin mathrel mathop boldsymbol bm
	text textrm textbf textit textsc mbox operatorname ensuremath boxed`)

var texFractions = strings.Fields(`frac dfrac tfrac cfrac nicefrac sfrac`)

// isTeX is true of a text with a command, or between dollar signs.
func isTeX(text string) bool { return strings.Contains(text, `\`) || strings.Count(text, "$") > 1 }

func indexed(commandsBySymbol map[string]string) map[string]string {
	symbols := map[string]string{" ": " "}
	for symbol, commands := range commandsBySymbol {
		for command := range strings.FieldsSeq(commands) {
			symbols[command] = symbol
		}
	}
	return symbols
}

// commandAt returns the name of the command whose backslash is at i, or "".
func (s *scanner) commandAt(i int) string {
	if s.char(i) != '\\' || s.char(i+1) == end {
		return ""
	}
	stop := i + 1
	for c := s.char(stop); c <= unicode.MaxASCII && unicode.IsLetter(c); c = s.char(stop) {
		stop++
	}
	return string(s.text[i+1 : max(stop, i+2)])
}

// braces describes a pair of them with no backslashes. To TeX they only group,
// but people also type them round a game.
type braces struct {
	closing       int
	over          int // the index of its \over, or 0
	hasBar, comma bool
}

func (r *respeller) findGroups() {
	r.groups = map[int]braces{}
	type opening struct {
		at int // or -1 for a bracket of another kind
		braces
	}
	open := []opening{{at: -1}}
	for i := 0; i < len(r.text); i++ {
		top, symbol, command := &open[len(open)-1], string(r.text[i]), r.commandAt(i)
		if command == "over" {
			top.over = i
		}
		if command != "" {
			symbol = texSymbols[command]
			i += len([]rune(command))
		}
		switch symbol {
		case "{", "(", "⟨":
			if open = append(open, opening{at: -1}); symbol == "{" && command == "" {
				open[len(open)-1].at = i
			}
		case "}", ")", "⟩":
			if top.closing = i; top.at >= 0 && symbol == "}" && command == "" {
				r.groups[top.at] = top.braces
			}
			open = open[:max(1, len(open)-1)]
		case "|", "∥":
			top.hasBar = true
		case ",":
			top.comma = true
		}
	}
}

// An argument is what a command or a ^ applies to: the text between from and
// to. Reading goes on at next.
type argument struct{ from, to, next int }

// argumentAt finds a group, a command or one character.
func (r *respeller) argumentAt(i int) (a argument, ok bool) {
	i = r.pastSpace(i)
	if group, isGroup := r.groups[i]; isGroup {
		return argument{i + 1, group.closing, group.closing + 1}, true
	}
	command := r.commandAt(i)
	next := i + 1 + len([]rune(command))
	if slices.Contains(texFractions, command) {
		for range 2 {
			if slices.Contains(texFractions, r.commandAt(r.pastSpace(next))) {
				return a, false
			}
			if a, ok = r.argumentAt(next); !ok {
				return a, false
			}
			next = a.next
		}
	}
	return argument{i, next, next}, r.char(i) != end && !isOneOf(r.char(i), "{}$")
}

// scriptAt is argumentAt for what follows ^ or _, where all the digits were meant.
func (r *respeller) scriptAt(i int) (argument, bool) {
	if i = r.pastSpace(i); isDigit(r.char(i)) {
		stop := r.past(i, plainDigits)
		if r.char(stop) == '.' && isDigit(r.char(stop+1)) {
			stop = r.past(stop+1, plainDigits)
		}
		return argument{i, stop, stop}, true
	}
	return r.argumentAt(i)
}

func (r *respeller) enclose(opening string, a argument, closing string) {
	r.put(r.at, opening)
	if group := r.groups[a.from-1]; group.over > 0 && group.closing == a.to {
		r.fraction(argument{a.from, group.over, group.over}, argument{group.over + len(`\over`), a.to, a.to})
	} else {
		r.at = a.from
		r.copyUpTo(a.to)
	}
	r.put(min(a.to, len(r.text)), closing)
	r.at = max(r.at, a.next)
}

func (r *respeller) texStep() {
	group, isGroup := r.groups[r.at]
	switch c := r.here(); {
	case c == '$':
		if r.at++; r.at == len(r.text)-1 && isOneOf(r.here(), ".,;") { // the sentence's own
			r.at++
		}
	case c == '~':
		r.put(r.at, " ")
		r.at++
	case c == '*' && isOneOf(r.last(), "↑↓⇑⇓"): // TeX sets it as \ast, whatever the spaces
		r.at++
		r.symbol(r.at-1, "∗")
	case r.commandAt(r.at) != "":
		r.command()
	case isGroup && r.onlyGroups(group):
		r.enclose("", argument{r.at + 1, group.closing, group.closing + 1}, "")
	default:
		r.copyTo(r.at + 1)
	}
}

// onlyGroups tells the braces of {\ast} from those of a game or a list.
func (r *respeller) onlyGroups(group braces) bool {
	if inside, ok := r.argumentAt(r.at + 1); ok && r.pastSpace(inside.next) == group.closing && r.char(inside.from) != '|' {
		return true
	}
	return !group.hasBar && !group.comma && r.last() != '±' && !strings.HasSuffix(string(r.out[max(0, r.kept()-2):r.kept()]), "+-")
}

func (r *respeller) command() {
	start, name := r.at, r.commandAt(r.at)
	after := start + 1 + len([]rune(name))
	first, hasArgument := r.argumentAt(after)
	symbol, isSymbol := texSymbols[name]
	switch {
	case isSymbol:
		r.at = after
		r.symbol(start, symbol)
		if symbol == "|" || symbol == "" && isOneOf(r.last(), "|∥") { // \mid \mid is a run of two
			r.next()
		}
	case !hasArgument:
		r.copyTo(after)
	case name == "not" && r.negated(first) != "":
		r.put(start, r.negated(first))
		r.at = first.next
	case slices.Contains(texStyles, name):
		r.enclose("", first, "")
	case name == "begin" || name == "end" || name == "label" || name == "hspace":
		r.at = first.next
	case name == "cgtiny":
		r.enclose("Tiny(", first, ")")
	case name == "cgminy":
		r.enclose("Miny(", first, ")")
	case name == "sqrt":
		r.root(first)
	case slices.Contains(texFractions, name):
		if second, ok := r.argumentAt(first.next); ok {
			r.fraction(first, second)
			return
		}
		fallthrough
	default:
		r.copyTo(after)
	}
}

// negated returns the relation that \not makes of another, or "".
func (r *respeller) negated(relation argument) string {
	return map[string]string{"≤": "≰", "≥": "≱", "=": "≠"}[cmp.Or(texSymbols[r.commandAt(relation.from)], string(r.char(relation.from)))]
}

// fraction writes one of two numerals as ³⁄₄ is written, so that it can stand in 1³⁄₄ and ³⁄₄∗.
func (r *respeller) fraction(above, below argument) {
	top, plainTop := r.plainAt(above.from, above.to, plainDigits)
	bottom, plainBottom := r.plainAt(below.from, below.to, plainDigits)
	if plainTop && plainBottom {
		r.put(r.at, transliterated(top, plainDigits, raisedDigits)+"/"+transliterated(bottom, plainDigits, loweredDigits))
		r.at = below.next
		return
	}
	r.enclose("((", above, ")")
	r.enclose("/(", below, "))")
}

func (r *respeller) root(first argument) {
	if r.char(first.from) != '[' {
		r.enclose("√(", first, ")")
		return
	}
	closing := r.past(first.from+1, plainDigits)
	radicand, ok := r.argumentAt(closing + 1)
	if !ok || r.char(closing) != ']' {
		r.copyTo(first.from)
		return
	}
	r.enclose("((", radicand, ")^(1/"+string(r.text[first.from+1:closing])+"))")
}

// superscript reads a ^, which outside LaTeX may be an up.
func (r *respeller) superscript() {
	a, ok := r.scriptAt(r.at + 1)
	_, isGroup := r.groups[r.at+1]
	if !ok || !r.afterOperand() || r.last() == 'v' || !isGroup && !r.isTeX {
		r.copyTo(r.at + 1)
		return
	}
	digits, isDigits := r.plainAt(a.from, a.to, plainDigits)
	_, isCount := r.plainAt(a.from, a.to, "[]"+plainDigits)
	isStar := r.char(a.from) == '*' && a.to == a.from+1 || texSymbols[r.commandAt(a.from)] == "∗" && a.to == a.from+1+len(r.commandAt(a.from))
	switch onArrow := isOneOf(r.last(), "↑↓"); {
	case onArrow && isDigits:
		r.trim()
		r.put(r.at, transliterated(digits, plainDigits, raisedDigits))
		r.at = a.next
	case onArrow && strings.Trim(string(r.text[a.from:a.to]), "[]") == `\mathrm{on}`:
		r.trim()
		if r.char(a.from) == '[' {
			r.enclose("", a, "")
		} else {
			r.enclose("<", a, ">")
		}
	case onArrow && isCount:
		r.trim()
		r.enclose("", a, "")
	case isStar && !isGroup && r.char(a.from) == '*' && !onArrow:
		r.put(r.at, string(raisedOrUp))
		r.at = a.next
	case isStar:
		r.trim()
		r.put(r.at, "∗")
		r.at = a.next
	case isGroup || r.char(a.from) == '\\' || isDigit(r.char(a.from)):
		r.enclose("^(", a, ")")
	default:
		r.copyTo(r.at + 1)
	}
}

// raisedOrUp stands for a ^* in LaTeX, which is a raised star to TeX and up-star to us.
const raisedOrUp = '\uE000'

// subscript reads the count of ∗₂, and tinies and minies as the books set them: +₂ and −₂.
func (r *respeller) subscript() {
	a, ok := r.scriptAt(r.at + 1)
	if !ok || r.kept() < len(r.out) || !r.isTeX && unicode.IsLetter(r.char(r.at+1)) {
		r.copyTo(r.at + 1)
		return
	}
	sign := r.last()
	if sign == '∗' || sign == '*' {
		r.out[len(r.out)-1] = '∗'
		if _, isDigits := r.plainAt(a.from, a.to, plainDigits); isDigits {
			r.enclose("", a, "")
		} else {
			r.copyTo(r.at + 1)
		}
		return
	}
	r.out[len(r.out)-1] = ' '
	if r.afterNumber() {
		r.trim()
	} else if r.afterOperand() {
		r.put(r.at, "+")
	}
	if sign == '+' || sign == '⧾' {
		r.enclose("Tiny(", a, ")")
	} else {
		r.enclose("Miny(", a, ")")
	}
}
