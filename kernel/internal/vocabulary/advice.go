package vocabulary

import (
	"fmt"
	"regexp"

	"hackenbush/engine/notation"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/vocabulary/hb"
)

var (
	// unquoted matches a bracket or a fraction's sign where Go expects an expression.
	unquoted = regexp.MustCompile(`[(,=]\s*([{<⟨][^"\n]*\|[^"\n]*[}>⟩]|[-−]?\d*\p{No})`)
	// asksForHelp matches the ways in which Python's notebooks give help.
	asksForHelp = regexp.MustCompile(`(?i)^\s*(help(\(.*\))?|\?+\s*[\w.]*|[\w.]+\?+)\s*$`)
)

const whereHelpIs = "For help on a name, put the cursor on it and press Shift-Tab. %help lists the special commands."

// slips are a newcomer's usual ones, known by the compiler's words. Advice may use the pattern's groups.
var slips = []struct {
	message *regexp.Regexp
	advice  string
}{
	{
		regexp.MustCompile(`operator \S+ not defined on .*hb\.(Game|Position)|Value.*operator [<>]=? not defined on struct`),
		"In Go, write Sum(p, q) for positions, g.Add(h), g.Sub(h), g.Mul(h) or g.Neg() for values, and Compare(g, h) for their order.",
	},
	{
		regexp.MustCompile(`hb\.(Game|Position) and untyped|untyped \w+ and hb\.(Game|Position)|constant.* as hb\.(Game|Position) value`),
		`A Go number or string is not a game yet: write Value("1/2") for a value, or Fig("lr") for a figure.`,
	},
	{
		regexp.MustCompile(`^(\w+)\.(Value|Outcome|Moves|Explain|Play|Draw) undefined \(type hb\.Position`),
		"$2 is a function: write $2($1).",
	},
	{
		regexp.MustCompile(`string constant\) as game\.Color value`),
		`A colour is Black, Red or Green, with no quotes. For a figure in letters, write Fig("lrr").`,
	},
	{regexp.MustCompile(`^undefined: ([lrg]{2,})\b`), `For a figure in letters, write Fig("$1").`},
	{regexp.MustCompile(`cannot use (\S+) .*constant\) as string value in argument to Octal`), `A code goes in quotes: "$1".`},
	{regexp.MustCompile(`in call to Tabulate,`), "Tabulate takes a function such as func(n int) Position { return Nim(n) }. For a number, return Int(n)."},
	{regexp.MustCompile(`in call to Tabulate2,`), "Tabulate2 takes a function such as func(m, n int) Position { return Nim(m, n) }."},
	{regexp.MustCompile(`illegal rune literal|more than one character in rune literal`), `In Go, text goes in double quotes, as in "1/2".`},
}

// advice helps with the usual ways of mixing Go and notation.
func (n *Notebook) advice(text, declared string, fault *cells.Error) string {
	unsolved := func(hb.Position) value.Value { return value.Value{} }
	if _, err := notation.Check(text, n.names(text, unsolved)); err == nil && declared != "" {
		return fmt.Sprintf("This cell is Go, since %s is a name of yours. For value notation, put %%value on its first line.", declared)
	}
	if found := unquoted.FindStringSubmatch(text); found != nil && fault.Kind == cells.KindSyntax {
		if _, err := notation.Check(found[1], nil); err == nil {
			return fmt.Sprintf("Inside Go code, value notation goes in quotes: Value(%q).", found[1])
		}
	}
	for _, slip := range slips {
		if match := slip.message.FindStringSubmatchIndex(fault.Message); match != nil {
			return string(slip.message.ExpandString(nil, slip.advice, fault.Message, match))
		}
	}
	return ""
}
