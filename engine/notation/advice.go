package notation

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hackenbush/engine/heap"
	"hackenbush/engine/internal/typed"
)

// This file words the syntax errors. Where a slip is a common one, the message
// says what to write instead.

func (p *parser) expected(what string) {
	failf(p.at, "expected %s, but found %s", what, p.found())
}

func (p *parser) found() string {
	r := p.here()
	switch word := p.wordAt(p.at); {
	case r == end:
		return "the end"
	case p.commandAt(p.at) != "":
		return `\` + shortened(p.commandAt(p.at))
	case word != "":
		return fmt.Sprintf("%q", shortened(word))
	case r == unicode.ReplacementChar:
		return "a character that is not valid UTF-8"
	}
	return fmt.Sprintf("%q", string(r))
}

// previous returns the last character before this one that is no space.
func (p *parser) previous() rune {
	for _, r := range slices.Backward(p.text[:p.at]) {
		if r != ' ' {
			return r
		}
	}
	return end
}

// swallowed are the LaTeX commands whose start Go and JSON take for an escape.
var swallowed = [][2]string{{"\frac", `\frac`}, {"\ast", `\ast`}, {"\times", `\times`}, {"\tfrac", `\tfrac`}, {"\varepsilon", `\varepsilon`}}

var spreadsheetDate = regexp.MustCompile(`(?i)^\W*(\d\d?[-/ ]` + month + `|` + month + `[-/ ]\d\d?)([-/ ]\d+)?\W*$`)

const month = `(jan|fe[bv]|mar|a[pb]r|ma[iy]|jun|jul|aug|ago|se[pt]|oct|out|nov|de[cz])\.?`

// refuseMangled finds text that another program has changed on its way here.
func (p *parser) refuseMangled() {
	for _, s := range swallowed {
		if strings.Contains(p.source, s[0]) {
			failf(0, "the backslash of %s was taken for an escape: in Go, put LaTeX between backquotes, as in Value(`%[1]s…`)", s[1])
		}
	}
	if len(p.source) < 30 && len(p.names) == 0 && spreadsheetDate.MatchString(p.source) {
		failf(0, "%s is a date: if a spreadsheet made it from a fraction, format the column as text and type that again", typed.Trim(p.source))
	}
}

// failForSymbol is for what is wrong wherever it stands.
func (p *parser) failForSymbol() {
	switch command := p.commandAt(p.at); {
	case slices.Contains(texFractions, command) || command == "sqrt":
		failf(p.at, `\%s needs its parts in braces, as in \frac{1}{2} or \sqrt{\omega}`, command)
	case command != "":
		failf(p.at, "the LaTeX command %s has no meaning in value notation", p.found())
	case p.here() == raisedOrUp:
		failf(p.at, `in LaTeX, ^* is ambiguous: write \ast for a star, or \uparrow\ast for up and star`)
	case p.here() == '∅':
		failf(p.at, "∅ is an empty side of a game, as in {∅|0}; the game with no options is 0")
	case p.here() == ';':
		failf(p.at, "options are parted by commas, and a decimal has a point, as in {0.5, 1|2}")
	case isOneOf(p.here(), "\"'“”‘’"):
		failf(p.at, "a quotation mark is no part of a value: leave it out")
	}
}

func (p *parser) failForOperand() {
	p.failForSymbol()
	_, onlySigns := typed.Signs(p.source)
	switch before := p.previous(); {
	case onlySigns && p.at > 1:
		failf(p.at, "expected a value after the signs; a row of signs alone is a stalk, which is a figure, not a value")
	case before == end && p.here() == end:
		failf(0, "there is nothing to read: expected a value such as 1/2 or {0|1}")
	case p.here() == '[':
		failf(p.at, "expected a value; a game goes in braces, as in {0|1}, not in square brackets")
	case p.here() == '∞':
		failf(p.at, "∞ is not a surreal number: the simplest infinite one is ω, typed w")
	case before == '*' || before == '^':
		failf(p.at, "expected a value after %c, but found %s; to add %[1]c, write + %[1]c", before, p.found())
	}
	p.expected("a value")
}

// failAfterOperand is for a character that cannot follow a complete operand.
func (p *parser) failAfterOperand(wanted string) {
	p.failForSymbol()
	switch r := p.here(); {
	case r == ',' && isDigit(p.char(p.at-1)) && isDigit(p.char(p.at+1)):
		failf(p.at, "a comma cannot stand in a number: write a decimal point, as in 0.5, and thousands with nothing between, as in 1000")
	case r == ',':
		failf(p.at, "a comma parts the options inside a bracket, as in {0,1|2}; here %s was expected", wanted)
	case r == '|':
		failf(p.at, "a bar needs a bracket round it, as in {0|1}")
	case isOneOf(r, closings):
		failf(p.at, "this %c closes no bracket", r)
	case p.hasAt(p.at, ":="):
		failf(p.at, "a value can be named only at the start of a line of a %%value cell, as in g := {1|0}")
	case isOneOf(r, "∗↑↓⇑⇓√") || p.numberAt(p.at) || p.wordAt(p.at) != "" || isOneOf(r, "{(⟨"):
		failf(p.at, "expected %s, but found %s: write + for a sum or × for a product", wanted, p.found())
	}
	p.expected(wanted)
}

func (p *parser) failToClose(opening int) {
	opener := p.text[opening]
	line, column := p.lineAndColumn(opening)
	where := fmt.Sprintf("column %d", column)
	if strings.Contains(typed.Trim(p.source), "\n") {
		where = fmt.Sprintf("line %d, %s", line, where)
	}
	switch r := p.here(); {
	case r == end:
		failf(p.at, "the bracket %c at %s is never closed: expected %c", opener, where, closers[opener])
	case isOneOf(r, "=≠≤≥<") || p.hasAt(p.at, "!=") || r == '>' && p.numberAt(p.pastSpace(p.at+1)):
		failf(p.at, "a comparison cannot stand inside a bracket: expected %c to close the %c at %s", closers[opener], opener, where)
	case isOneOf(r, closings+"]"):
		failf(p.at, "the brackets do not match: expected %c to close the %c at %s, but found %c", closers[opener], opener, where, r)
	}
	p.failAfterOperand(fmt.Sprintf("an operator, a comma, a bar or %c", closers[opener]))
}

func (p *parser) failForWord(at int, word string) {
	lower, shown := strings.ToLower(word), shortened(word)
	known := slices.Concat(slices.Sorted(maps.Keys(p.names)), functionNames(), []string{"omega", "epsilon", "w", "v"})
	if i := slices.IndexFunc(known, func(name string) bool {
		name = strings.ToLower(name)
		return name == lower || typed.NearMiss(lower, name)
	}); i >= 0 {
		failf(at, "unknown name %q: did you mean %s?", shown, known[i])
	}
	onlyColours := len(word) > 1 && strings.Trim(lower, "lrebg") == ""
	switch {
	case onlyColours || heap.IsName(lower) || slices.Contains([]string{"black", "blue", "red", "green", "childish"}, lower):
		failf(at, "%q is figure notation: it stands for a figure, not a value", shown)
	case lower == "genus":
		failf(at, "genus takes a misère form, such as *[2] for a Nim heap of 2, and stands alone")
	case p.next() == '=' && p.pastSpace(0) == at:
		failf(at, "unknown name %q: leave out \"%[1]s =\", or name the value with := in a %%value cell", shown)
	case p.next() == '(':
		failf(at, "unknown function %q: expected one of %s", shown, strings.Join(functionNames(), ", "))
	}
	failf(at, "unknown name %q: expected a value such as 1/2, {0|1}, * or w", shown)
}
