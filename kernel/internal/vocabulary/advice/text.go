package advice

import (
	"fmt"
	"go/parser"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"hackenbush/kernel/internal/cells"
)

var (
	// asksForHelp matches the ways in which Python's notebooks give help.
	asksForHelp = regexp.MustCompile(`(?i)^(help(\(.*\))?|\?+\s*[\w.]*|[\w.]+\?+)$`)
	prose       = regexp.MustCompile(`^(#+ )?\p{Lu}\pL*,?( \pL+,?){2}[^={}"]*$`)
	shellEscape = regexp.MustCompile(`^!\s*[a-z]+ [^=&|<>]*$|^!(ls|pwd|dir)$`)
)

// OnCell returns advice on a cell that Go has refused and that is no code at all, or "".
func OnCell(cell string) string {
	switch cell = strings.TrimSpace(cell); {
	case asksForHelp.MatchString(cell):
		return "For help on a name, put the cursor on it and press Shift-Tab. %help lists the special commands."
	case len(cell) > 1 && strings.ContainsFunc(cell, unicode.IsLetter) && !strings.Contains(cell, "\n") && !isValue(cell) && isFigure(cell):
		return fmt.Sprintf("For a figure, write Fig(%q).", cell)
	case prose.MatchString(cell):
		return "If this is text, make the cell a Markdown cell: press Esc, then M."
	case shellEscape.MatchString(cell):
		return fmt.Sprintf("For a shell command, write $%s.", strings.TrimSpace(cell[1:]))
	}
	return ""
}

var (
	straightened = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", `"`, "’", `"`, "«", `"`, "»", `"`, "´", `"`)
	inASCII      = strings.NewReplacer("−", "-", "–", "-", "×", "*", "÷", "/", "≤", "<=", "≥", ">=", "≠", "!=", "\u00A0", " ", "\u200B", "", "…", "...")
	singleQuoted = regexp.MustCompile(`'([^'"\\]{2,})'`)
	withLaTeX    = regexp.MustCompile(`"([^"]*\\[^"]*)"`)
	noParens     = regexp.MustCompile(`^(\pL[\w.]*) +("[^"]*"|[\w/]+)$`)
	pythonList   = regexp.MustCompile(`([(=,]\s*)\[(-?\d+(?:\s*,\s*-?\d+)*)\](\s*(?:[),]|$))`)
	undefined    = regexp.MustCompile(`^undefined: ([\pL\pN_]+)($|; did you mean|; if it is the package)`)
	assignment   = regexp.MustCompile(`^(?:var\s+)?(\pL[\pL\pN_]*)\s*:?=([^=].*)$`)
)

// OnLine returns advice on the line of a cell at which Go has refused it, or "".
func OnLine(cell string, fault *cells.Error) string {
	lines := strings.Split(cell, "\n")
	if fault.Line < 1 || fault.Line > len(lines) || len(lines[fault.Line-1]) > 400 {
		return ""
	}
	line := strings.TrimSpace(lines[fault.Line-1])
	name := undefined.FindStringSubmatch(fault.Message)
	if fault.Kind == cells.KindSyntax {
		if advice := onPunctuation(line, fault.Message); advice != "" {
			return advice
		}
	}
	if name != nil && isMiscased(name[1]) {
		return "" // the error suggests the right name
	}
	if quoted := withQuotes(line, name); quoted != line {
		return "Inside Go code, notation and other text go in quotes. Write " + quoted
	}
	switch {
	case name != nil && !strings.Contains(fault.Message, ":=") && !strings.Contains(line, name[1]+"("):
		return fmt.Sprintf("If %s comes from an earlier cell, run the cells above first: in JupyterLab, choose Run, then Run All Above Selected Cell.", name[1])
	case fault.Kind != cells.KindSyntax:
		return ""
	case inASCII.Replace(line) != line && strings.Contains(fault.Message, "illegal character"):
		return "Go has only the symbols of a plain keyboard. Write " + inASCII.Replace(line)
	case noParens.MatchString(line) && !strings.HasPrefix(line, "import"):
		return "A function takes its arguments in parentheses. Write " + noParens.ReplaceAllString(line, "$1($2)")
	case pythonList.MatchString(line):
		return "In Go, a list is written " + pythonList.ReplaceAllString(pythonList.FindString(line), "[]int{$2}") + ". Nim and its like take the numbers with no brackets."
	}
	return ""
}

// isMiscased is true of red, zero and True.
func isMiscased(name string) bool {
	lower := strings.ToLower(name)
	for _, byText := range words {
		if strings.EqualFold(byText[lower], name) {
			return true
		}
	}
	return lower == "true" || lower == "false"
}

func onPunctuation(line, message string) string {
	switch {
	case straightened.Replace(line) != line:
		return "This line has a curly quote, and Go needs straight ones. Write " + straightened.Replace(line)
	case strings.Contains(message, "rune literal") && singleQuoted.MatchString(line):
		return "In Go, text goes in double quotes. Write " + singleQuoted.ReplaceAllString(line, `"$1"`)
	case strings.Contains(message, "escape sequence") && withLaTeX.MatchString(line):
		return "Between double quotes a backslash starts an escape, so put LaTeX or a Windows path between backquotes. Write " + withLaTeX.ReplaceAllString(line, "`$1`")
	}
	return ""
}

// withQuotes puts quotes round each argument, or the assigned value, that is
// notation and not Go. A match of undefined gives a name that Go does not know.
func withQuotes(line string, unknown []string) string {
	if m := assignment.FindStringSubmatch(line); m != nil {
		if quoted := quote(m[2], "", unknown); quoted != m[2] {
			return m[1] + " := " + strings.TrimSpace(quoted)
		}
	}
	for open, c := range line {
		if c != '(' || strings.Count(line[:open], `"`)%2 == 1 {
			continue
		}
		function := line[len(strings.TrimRightFunc(line[:open], unicode.IsLetter)):open]
		arguments, rest := argumentsOf(line[open+1:])
		if function == "Fig" && arguments != nil {
			arguments = []string{strings.Join(arguments, ",")}
		}
		for i, argument := range arguments {
			arguments[i] = quote(argument, function, unknown)
		}
		if quoted := line[:open+1] + strings.Join(arguments, ",") + rest; quoted != line && function != "" {
			return quoted
		}
	}
	return line
}

// argumentsOf splits the text after an opening parenthesis at its outermost commas.
func argumentsOf(text string) (arguments []string, rest string) {
	depth, start, inString := 0, 0, false
	for i, c := range text {
		switch {
		case c == '"':
			inString = !inString
		case inString:
		case depth == 0 && c == ')':
			return append(arguments, text[start:i]), text[i:]
		case depth == 0 && c == ',':
			arguments, start = append(arguments, text[start:i]), i+1
		case strings.ContainsRune("({⟨", c), c == '<' && strings.TrimSpace(text[start:i]) == "":
			depth++
		case strings.ContainsRune(")}⟩>", c) && depth > 0:
			depth--
		}
	}
	return nil, text
}

var fileName = regexp.MustCompile(`^[\w~/-]+\.(svg|png|pdf|tex|html|json|txt|csv|md|dot)$`)

// readsValues matches the functions that take value notation as a string.
var readsValues = regexp.MustCompile(`^(Value|Outcome|Compare|Surreal|Signs|StalkOf|Explain|Check\w*)$`)

func quote(argument, function string, unknown []string) string {
	text := strings.TrimSpace(argument)
	if _, err := parser.ParseExpr(text); text == "" || err == nil && !strings.HasPrefix(text, "*") && (unknown == nil || !strings.Contains(text, unknown[1])) {
		return argument
	}
	quoted := strconv.Quote(text)
	if strings.Contains(text, `\`) {
		quoted = "`" + text + "`"
	}
	switch isName := len(text) == 1 && unicode.IsLetter(rune(text[0])); {
	case function == "Stalk" || function == "Edge":
		return argument
	case function == "Fig" && isFigure(text), readsValues.MatchString(function) && isValue(text) && text != "v":
	case strings.HasPrefix(function, "Check") && strings.Trim(text, "+-−<>=|? ") == "", fileName.MatchString(text):
	case decimal.MatchString(strings.TrimPrefix(text, "−")): // a Go number with a typeset minus
		return argument
	case isValue(text) && !isName:
		quoted = "Value(" + quoted + ")"
	case isFigure(text) && !isName:
		quoted = "Fig(" + quoted + ")"
	default:
		return argument
	}
	return strings.Replace(argument, text, quoted, 1)
}
