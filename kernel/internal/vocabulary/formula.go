package vocabulary

import (
	"regexp"
	"slices"
	"strings"

	"hackenbush/engine/notation"
)

// commandStart matches how a shell command begins after its $: with a word or a path.
var commandStart = regexp.MustCompile(`^\$\s*[A-Za-z./~"'][\w./~"'-]`)

// IsFormula reports whether code opens with a formula between dollar signs, and not with a shell command.
func IsFormula(code string) bool {
	code = trimBlanks(withoutComments(code))
	first, _, _ := strings.Cut(code, "\n")
	if first = trimBlanks(first); !strings.HasPrefix(first, "$") {
		return false
	}
	for _, text := range []string{first, code} {
		if _, err := notation.Check(text, nil); err == nil {
			return true
		}
	}
	if strings.Trim(first, "$") == "" {
		first = code
	}
	return len(first) > 2 && strings.HasSuffix(strings.TrimRight(first, ".,;"), "$") && !commandStart.MatchString(first)
}

// formulaLines returns the pieces of a cell of LaTeX: its lines, if each is a formula, or else all of it.
func formulaLines(code string) ([]line, bool) {
	if !IsFormula(code) && !strings.HasPrefix(trimBlanks(withoutComments(code)), `\`) {
		return nil, false
	}
	lines := splitLines(code, 1)
	isWhole := func(l line) bool {
		_, err := notation.Check(l.text, nil)
		return IsFormula(l.text) || err == nil && strings.HasPrefix(trimBlanks(l.text), `\`)
	}
	if slices.ContainsFunc(lines, func(l line) bool { return !isWhole(l) }) {
		lines = []line{{number: 1, text: withoutComments(code)}}
	}
	return lines, true
}
