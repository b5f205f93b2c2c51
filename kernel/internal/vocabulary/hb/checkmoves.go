package hb

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hackenbush/engine/explain"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/narrate"
)

// CheckMoves tells you whether you have listed all the moves with which a player
// wins, moving first. Name a move by its stick's number, by its label in quotes,
// or by the position after it. If no move wins, list nothing, or write "none".
//
//	CheckMoves(Fig("lrr + r"), Red, 1, 2, 3)
//	CheckMoves(Nim(3, 4, 5), Black, Nim(1, 4, 5))
//	CheckMoves(Fig("lr"), Red, "none")
func CheckMoves(p Position, player Color, moves ...any) Verdict {
	if player != Black && player != Red {
		failf("the players are Black and Red, not %v", player)
	}
	if offerPicker(p, moves) {
		return verdict(narrator().Blank(messages.AskMoves))
	}
	list := claimList{labels: slices.Concat(unwrap(p).Labels(), otherNames(unwrap(p))), onBoard: slices.ContainsFunc(unwrap(p).Terms(), isBoard)}
	if err := list.add(moves); err != nil {
		return unreadable(messages.AskMoves, err)
	}
	if list.blank && len(list.claims) == 0 {
		return verdict(narrator().Blank(messages.AskMoves))
	}
	judge := func(claims []explain.Claim) narrate.Verdict {
		return must(narrator().CheckMoves(cell().Context, unwrap(p), player, claims))
	}
	legal := func(claims []explain.Claim) bool {
		return len(must(explain.CheckMoves(cell().Context, cell().Solver, unwrap(p), player, claims)).Illegal) == 0
	}
	// A bare 1 is the stick with that number, unless only the stick with that label makes sense.
	byNumber := judge(list.claims)
	switch {
	case !list.labelLike || !legal(list.byLabel):
		return verdict(byNumber)
	case !legal(list.claims):
		return verdict(judge(list.byLabel))
	case judge(list.byLabel).Result != byNumber.Result:
		return verdict(narrator().Noting(byNumber, messages.CountedFromZero))
	}
	return verdict(byNumber)
}

// isBoard reports whether a term is of a game that writes a free square as a dot.
func isBoard(term position.Term) bool {
	t, ok := term.(position.Custom)
	return ok && t.State().Readable() && strings.Contains(t.State().Notation().Letters()+t.String(), ".")
}

// otherNames are those that tell apart the sticks which share a label.
func otherNames(p position.Position) []string {
	return slices.DeleteFunc(explain.Named(p).Labels(), func(name string) bool { return strings.Trim(name, "0123456789") == "" })
}

type claimList struct {
	onBoard   bool     // so a final dot may be a square
	labels    []string // of the position's sticks
	claims    []explain.Claim
	byLabel   []explain.Claim // the same, with each Go number read as a label if it is one
	labelLike bool            // some Go number is also a label
	blank     bool
}

func (l *claimList) claim(c explain.Claim) {
	l.claims, l.byLabel = append(l.claims, c), append(l.byLabel, c)
}

func (l *claimList) add(move any) error {
	if m, ok := move.(Move); ok {
		if move = m.After; m.Edge >= 0 && m.After != nil {
			l.claim(explain.ByEdge(m.Edge))
			return nil
		}
	}
	switch v := reflect.ValueOf(move); {
	case isBlank(move):
		l.blank = true
	case v.Kind() == reflect.Int:
		l.claim(explain.ByEdge(int(v.Int())))
		if name := strconv.FormatInt(v.Int(), 10); slices.Contains(l.labels, name) {
			l.byLabel[len(l.byLabel)-1], l.labelLike = explain.ByName(name), true
		}
	case v.Kind() == reflect.String:
		if !messages.IsNone(v.String()) {
			names := l.names(v.String())
			l.blank = l.blank || names == nil
			for _, name := range names {
				l.claim(explain.ByName(name))
			}
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			if err := l.add(v.Index(i).Interface()); err != nil {
				return err
			}
		}
	default:
		after, ok := fromLibrary(move)
		if !ok {
			return fmt.Errorf("%.40v is not a move", move)
		}
		l.claim(explain.ByResult(after.Library()))
	}
	return nil
}

// names splits a list such as "1, 2 and 3", "a b" or "nim(1, 4) or nim(2, 3)".
func (l *claimList) names(text string) []string {
	isLabel := func(word string) bool { return slices.Contains(l.labels, word) }
	isNoStick := func(word string) bool { return !isLabel(word) && strings.Trim(word, "0123456789'′’´″") != "" }
	if text = strings.TrimSpace(text); !l.onBoard || strings.HasSuffix(text, ").") {
		text = strings.TrimRight(text, ". ")
	}
	var names []string
	for _, item := range splitOutsideBrackets(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if item = strings.TrimSpace(item); isLabel(item) {
			names = append(names, item)
			continue
		}
		var phrase []string
		endPhrase := func() {
			if slices.ContainsFunc(phrase, isNoStick) {
				phrase = []string{strings.Join(phrase, " ")}
			}
			names, phrase = append(names, phrase...), nil
		}
		for _, word := range splitOutsideBrackets(item, unicode.IsSpace) {
			if messages.IsListWord(word) && !isLabel(word) {
				endPhrase()
			} else {
				phrase = append(phrase, word)
			}
		}
		endPhrase()
	}
	return names
}

func splitOutsideBrackets(text string, isSeparator func(rune) bool) []string {
	depth := 0
	return slices.Collect(strings.FieldsFuncSeq(text, func(r rune) bool {
		switch r {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		}
		return depth == 0 && isSeparator(r)
	}))
}
