package mathml

import (
	"fmt"
	"regexp"
	"slices"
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
	reference        = regexp.MustCompile(`^\\(eq)?ref\{[^{}\n]*\}`)
	// What lies between the dollar signs of "$5 to $10" or "R$ 5 ou R$ 10".
	betweenPrices = regexp.MustCompile(`^ ?\d[^\\^_{}=*]*([\s\-–/(]\$|\s(R|US)\$ ?)\d`)
	blankLine     = regexp.MustCompile(`^\n[ \t\r]*\n`)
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
	if match := reference.FindString(text[start:]); match != "" {
		return Formula{start, start + len(match), match, false}, true
	}
	if match := environmentStart.FindStringSubmatch(text[start:]); match != nil {
		closer := `\end{` + match[1] + `}`
		end := start + closedBy(text[start:], closer, true) + len(closer)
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
		length := closedBy(body, pair[1], true)
		if length <= 0 {
			break
		}
		after := body[length+len(pair[1]):]
		if pair[0] == "$" && betweenPrices.MatchString(body[:min(length+3, len(body))]) {
			break
		}
		return Formula{start, len(text) - len(after), body[:length], i%2 == 0}, true
	}
	return Formula{}, false
}

// closedBy returns the index of the closer outside braces, or -1.
func closedBy(text, closer string, inParagraph bool) int {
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
			if inParagraph && blankLine.MatchString(text[i:]) {
				return -1
			}
		}
	}
	return -1
}

var (
	unclosed     = regexp.MustCompile(`(?:^|[^\\])(\$\$|\\begin\{[a-zA-Z]+\*?\})`)
	latexBracket = regexp.MustCompile(`(?:^|[^\\])(\\[(\[])[^\n]*(\\[a-zA-Z{]|\^)[^\n]*\\[)\]]`)
)

// Missed explains why something in Markdown that looks like a formula is not among those found.
func Missed(markdown string, found []Formula) error {
	done := 0
	for _, f := range append(slices.Clip(found), Formula{Start: len(markdown)}) {
		if match := unclosed.FindStringSubmatch(markdown[done:f.Start]); match != nil {
			return fmt.Errorf("%s is not closed in its paragraph; a formula may have no blank line and no unclosed brace", match[1])
		}
		if match := latexBracket.FindStringSubmatch(markdown[done:f.Start]); match != nil {
			return fmt.Errorf("in Markdown %s is a plain bracket; put the formula between dollar signs", match[1])
		}
		done = f.End
	}
	return nil
}
