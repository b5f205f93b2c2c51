// Package counts reads the numbers in the terms of heap games.
package counts

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"hackenbush/engine/internal/typed"
)

// CutSet reads numbers in braces, and returns what follows them and their comma.
func CutSet(text string) (set []int, rest string, err error) {
	text = typed.Trim(text)
	for _, pair := range []string{"{}", "[]", "()"} {
		if !strings.HasPrefix(text, pair[:1]) {
			continue
		}
		inside, rest, closed := strings.Cut(text[1:], pair[1:])
		if !closed {
			return nil, "", fmt.Errorf("the %q before the amounts is never closed", pair[:1])
		}
		set, err = Parse(inside)
		return set, strings.TrimPrefix(typed.Trim(rest), ","), err
	}
	return nil, "", errors.New("the amounts that may be taken come first, in braces")
}

// Parse reads whole numbers with commas between them. Blanks alone do not
// part them, since 1 000 could be one number or two.
func Parse(text string) ([]int, error) {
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
