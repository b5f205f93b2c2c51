package position

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
	"hackenbush/engine/position/internal/graphtext"
)

// This file is about text that was made elsewhere: what it may also have meant,
// and the forms of other programs.

// SpansLines is for readers of one figure a line. It reports whether a line opens
// an edge list or a DOT graph that goes on below, and whether it is a comment that
// may stand above one.
func SpansLines(line string) (opens, isComment bool) {
	if graphtext.IsComment(line) {
		return false, true
	}
	return graphtext.GoesOn(line), false
}

var (
	signsInTeX = regexp.MustCompile(`^[\s\x{FEFF}$(]*(\$[+-]|\{[+-]\})`)
	withoutTeX = strings.NewReplacer("$", "", "{+}", "+", "{-}", "-", `\omega`, "w", `\,`, "", "{", "(", "}", ")")
)

// noteSeveral speaks where a term looks like a list of figures, such as "lr, lr, r",
// and not like a list of sticks, such as "l, r, r".
func (p parser) noteSeveral(start, end int) {
	const reach = 1000
	text := typed.Trim(p.text[start:min(end, start+reach)])
	for _, separators := range []string{"\r\n", ",\t", " \u00A0"} {
		pieces := outermostPieces(text, separators)
		if len(pieces) < 2 {
			continue
		}
		bySpaces := separators[0] == ' '
		if bySpaces && strings.ContainsAny(text, "(:;") {
			return
		}
		isFigure := func(piece string) bool { f, err := hackenbush.Parse(piece); return err == nil && f.Len() > 1 }
		inSum := separators[0] == '\r' && typed.Trim(p.text[:start]) != "" && typed.Trim(p.text[end:]) != ""
		if inSum || slices.ContainsFunc(pieces, isFigure) {
			typed.Notef(p.ctx, "%.20q and %.20q were joined into one figure, the second on top of the first. To stand figures side by side, put + between them; to solve them one by one, give each on its own.",
				pieces[0], pieces[1])
			return
		}
	}
}

// outermostPieces splits text at those separators that are in no bracket.
func outermostPieces(text, separators string) []string {
	depth := 0
	marked := strings.Map(func(r rune) rune {
		switch {
		case r == '(' || r == '{':
			depth++
		case r == ')' || r == '}':
			depth--
		case depth == 0 && strings.ContainsRune(separators, r):
			return 0
		}
		return r
	}, text)
	var pieces []string
	for piece := range strings.SplitSeq(marked, "\x00") {
		if piece = typed.Trim(piece); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

var (
	octalComma = regexp.MustCompile(`^\s*([04]),([0-7]+)\b`)
	thousands  = regexp.MustCompile(`\b(\d{1,3}),(0\d\d)\b`)
)

// noteCommas looks for a comma inside a number, among the arguments of a heap game.
func (p parser) noteCommas(name, arguments string) {
	if m := octalComma.FindStringSubmatch(arguments); m != nil && name == "octal" && (m[1] == "0" || strings.Count(arguments, ",") > 1) {
		typed.Notef(p.ctx, "%[1]s,%[2]s was read as the code %[1]s and a heap of %[2]s. For the code %[1]s.%[2]s, write it with a point.", m[1], m[2])
	} else if m := thousands.FindStringSubmatch(arguments); m != nil {
		typed.Notef(p.ctx, "%[1]s,%[2]s was read as two numbers. For one, write %[1]s%[2]s.", m[1], m[2])
	}
}

var (
	// aboutTheGame matches the keys with which other programs, or people guessing, would change the game.
	aboutTheGame = regexp.MustCompile(`^((is_?|on_?)?(ground|root|child|mis[eèé]re)|(ch[aã]o|base|floor|infantil|rules?|ruleset|regras|variant|variante|convention|play|mode|game|` +
		`directed|colou?rs?|cores|edge_?colou?rs|neg|negate|negated|negative|swap|copies|times|heaps?|nim|plus|loops|sum|green|red|blue|black)$)`)
	nestedRule = regexp.MustCompile(`"(childish|mis[eè]re)"\s*:\s*true`)
	// changesNothing matches what such keys hold for an ordinary game.
	changesNothing = regexp.MustCompile(`(?i)^(null|false|0|\[\s*0?\s*\]|\{\s*\}|"(|no|false|normal|normal[ _-]play|standard|ordinary|.*hackenbush)")$`)
)

// noteIgnored speaks of a key that is none of those read, yet seems to change the game.
func noteIgnored(ctx context.Context, fields map[string]json.RawMessage, read ...string) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		value := strings.ToLower(string(fields[key]))
		isVariant := strings.Contains(value, "child") || strings.Contains(value, "mis")
		changesTheGame := aboutTheGame.MatchString(key) && (isVariant || !changesNothing.MatchString(value))
		if !slices.Contains(read, key) && (changesTheGame || nestedRule.MatchString(value)) {
			typed.Notef(ctx, `The key %.30q was ignored. A figure is given by "edges", with "ground" if that is not just vertex 0, and "childish":true; a sum is given by "sum". Play is normal.`, key)
		}
	}
}
