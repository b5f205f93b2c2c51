package heap

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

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
		sizes, err = parseCounts(rest)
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
		rules, rest, err = parseSubtraction(text)
	}
	return rules, strings.TrimPrefix(typed.Trim(rest), ","), err
}

func parseSubtraction(text string) (rules Rules, rest string, err error) {
	for _, pair := range []string{"{}", "[]", "()"} {
		if !strings.HasPrefix(text, pair[:1]) {
			continue
		}
		set, rest, closed := strings.Cut(text[1:], pair[1:])
		if !closed {
			return Rules{}, "", fmt.Errorf("the %q before the amounts is never closed", pair[:1])
		}
		amounts, err := parseCounts(set)
		if err == nil {
			rules, err = Subtraction(amounts...)
		}
		return rules, rest, err
	}
	return Rules{}, "", errors.New("the amounts that may be taken come first, in braces")
}

// parseCounts reads whole numbers with commas between them. Blanks alone do not
// part them, since 1 000 could be one number or two.
func parseCounts(text string) ([]int, error) {
	if text = typed.Trim(text); text == "" {
		return nil, nil
	}
	var counts []int
	for word := range strings.SplitSeq(strings.TrimSuffix(text, ","), ",") {
		word = typed.Trim(word)
		count, err := strconv.Atoi(word)
		switch {
		case word == "":
			return nil, errors.New("a number is missing before a comma")
		case count < 0:
			return nil, fmt.Errorf("%.40s is negative, but a number of counters must be 0 or more", word)
		case errors.Is(err, strconv.ErrRange):
			return nil, fmt.Errorf("%.40s is too many counters: the limit is %d", word, math.MaxInt)
		case strings.ContainsFunc(word, typed.IsBlank):
			return nil, fmt.Errorf("%.40q is not one number: put commas between numbers", word)
		case err != nil:
			return nil, fmt.Errorf("%.40q is not a whole number of counters", word)
		}
		counts = append(counts, count)
	}
	return counts, nil
}
