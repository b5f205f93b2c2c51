package heap

import (
	"fmt"
	"strings"

	"hackenbush/engine/internal/counts"
	"hackenbush/engine/internal/typed"
)

var examples = map[string]string{
	"nim":         "nim(3,4,5)",
	"kayles":      "kayles(7)",
	"grundy":      "grundy(13)",
	"octal":       "octal(0.137, 9)",
	"subtraction": "subtraction({1,3,4}, 10)",
}

// IsName reports whether [Parse] knows a name: nim, kayles, grundy, octal or
// subtraction, in any letter case.
func IsName(name string) bool { return examples[strings.ToLower(name)] != "" }

// Parse reads a term as [Heaps.String] writes it, given its name and the text
// between its parentheses.
func Parse(name, arguments string) (Heaps, error) {
	name = strings.ToLower(name)
	if !IsName(name) {
		return Heaps{}, fmt.Errorf("%.40q is not a heap game: the names are nim, kayles, grundy, octal and subtraction", name)
	}
	rules, rest, err := parseRules(name, typed.Trim(arguments))
	var sizes []int
	if err == nil {
		sizes, err = counts.Parse(rest)
	}
	if err != nil {
		return Heaps{}, fmt.Errorf("%w; an example is %s", err, examples[name])
	}
	return New(rules, sizes...)
}

func parseRules(name, text string) (rules Rules, rest string, err error) {
	switch name {
	case "nim":
		return Nim(), text, nil
	case "kayles":
		return Kayles(), text, nil
	case "grundy":
		return Grundy(), text, nil
	case "octal":
		end := strings.IndexFunc(text+",", func(r rune) bool { return r == ',' || typed.IsBlank(r) })
		rules, err = Octal(strings.Trim(text[:end], `"'`))
		rest = text[end:]
	default:
		var amounts []int
		if amounts, rest, err = counts.CutSet(text); err == nil {
			rules, err = Subtraction(amounts...)
		}
		return rules, rest, err
	}
	return rules, strings.TrimPrefix(typed.Trim(rest), ","), err
}
