package session

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"hackenbush/kernel/internal/cells/syntax"
)

var mainLine = regexp.MustCompile(`(?m)^((?:%%|%main)(?: +-[^\r\n]*)?)[ \t]*\r?$`)

// withoutMainLine blanks the line after which a cell written for GoNB has its
// statements. Here they may stand anywhere, so it needs no such mark.
func withoutMainLine(code string) string {
	lines := mainLine.FindAllStringSubmatchIndex(code, -1)
	if lines == nil {
		return code
	}
	tokens, _ := syntax.Scan(&syntax.Source{Text: code})
	for _, line := range lines {
		start, end := line[2], line[3]
		isCode := slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.Kind == token.REM && t.Offset == start })
		if isCode { // and not part of a string
			return code[:start] + strings.Repeat(" ", end-start) + code[end:]
		}
	}
	return code
}
