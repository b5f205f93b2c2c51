package hb

import (
	"fmt"
	"reflect"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/kernel/internal/show/messages"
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
	var list claimList
	if err := list.add(moves); err != nil {
		return unreadable(messages.AskMoves, err)
	}
	if list.blank && len(list.claims) == 0 {
		return verdict(narrator().Blank(messages.AskMoves))
	}
	return verdict(must(narrator().CheckMoves(cell().Context, unwrap(p), player, list.claims)))
}

type claimList struct {
	claims []explain.Claim
	blank  bool
}

func (l *claimList) add(move any) error {
	if m, ok := move.(Move); ok {
		if move = m.After; m.Edge >= 0 && m.After != nil {
			move = m.Edge
		}
	}
	switch v := reflect.ValueOf(move); {
	case isBlank(move):
		l.blank = true
	case v.Kind() == reflect.Int:
		l.claims = append(l.claims, explain.ByEdge(int(v.Int())))
	case v.Kind() == reflect.String:
		if !messages.IsNone(v.String()) {
			for _, name := range splitNames(v.String()) {
				l.claims = append(l.claims, explain.ByName(name))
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
		l.claims = append(l.claims, explain.ByResult(after.Library()))
	}
	return nil
}

// splitNames splits a list at the commas outside brackets, and numbers at spaces too.
func splitNames(text string) []string {
	depth, numbers := 0, strings.Trim(text, "0123456789 ,;'′") == ""
	var names []string
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool {
		switch r {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		}
		return depth == 0 && (r == ',' || r == ';' || r == ' ' && numbers)
	}) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}
