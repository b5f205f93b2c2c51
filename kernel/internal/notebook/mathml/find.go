package mathml

import (
	"regexp"
	"strings"
)

// A Formula is a piece of mathematics found in a text.
type Formula struct {
	Start, End int // in bytes, with the delimiters
	TeX        string
	Display    bool
}

var (
	environmentStart = regexp.MustCompile(`^\\begin\{([a-zA-Z]+\*?)\}`)
	blankLine        = regexp.MustCompile(`^\n[ \t]*\n`)
)

// Find returns the formulas that Jupyter would typeset in a text: between $, $$,
// \( \), \[ \] or \begin and \end, with no blank line inside. In Markdown, where a
// backslash before a bracket only escapes it, those forms have two backslashes.
func Find(text string, markdown bool) []Formula {
	slash := `\`
	if markdown {
		slash = `\\`
	}
	delimiters := [][2]string{{"$$", "$$"}, {"$", "$"}, {slash + "[", slash + "]"}, {slash + "(", slash + ")"}}
	var found []Formula
	for i := 0; i < len(text); i++ {
		if text[i] != '$' && text[i] != '\\' {
			continue
		}
		if f, ok := formulaAt(text, i, delimiters); ok {
			found = append(found, f)
			i = f.End - 1
		} else if text[i] == '\\' || strings.HasPrefix(text[i:], "$$") {
			i++
		}
	}
	return found
}

func formulaAt(text string, start int, delimiters [][2]string) (Formula, bool) {
	if match := environmentStart.FindStringSubmatch(text[start:]); match != nil {
		closer := `\end{` + match[1] + `}`
		end := start + closedBy(text[start:], closer) + len(closer)
		if !strings.HasSuffix(text[start:min(end, len(text))], closer) {
			return Formula{}, false
		}
		return Formula{start, end, text[start:end], true}, true
	}
	for i, pair := range delimiters {
		body, ok := strings.CutPrefix(text[start:], pair[0])
		if !ok {
			continue
		}
		length := closedBy(body, pair[1])
		if length <= 0 {
			break
		}
		after := body[length+len(pair[1]):]
		if isPrice := pair[0] == "$" && after != "" && '0' <= after[0] && after[0] <= '9'; isPrice {
			break
		}
		return Formula{start, len(text) - len(after), body[:length], i%2 == 0}, true
	}
	return Formula{}, false
}

// closedBy returns the index of the closer outside braces in this paragraph, or -1.
func closedBy(text, closer string) int {
	for i, depth := 0, 0; i < len(text); i++ {
		if depth <= 0 && strings.HasPrefix(text[i:], closer) {
			return i
		}
		switch text[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth--
		case '\n':
			if blankLine.MatchString(text[i:]) {
				return -1
			}
		}
	}
	return -1
}
