package classic_test

import (
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/engine/rules"
)

func empty(name string, rows, columns int) string {
	return name + "(" + strings.Repeat(strings.Repeat(".", columns)+"|", rows-1) + strings.Repeat(".", columns) + ")"
}

type work struct{ name, term string }

func each(b *testing.B, works []work, solve func(*testing.B, position.Position) error) {
	for _, w := range works {
		b.Run(w.name, func(b *testing.B) {
			p := parse(b, w.term)
			for b.Loop() {
				if err := solve(b, p); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func findValue(b *testing.B, p position.Position) error {
	_, err := position.NewSolver(hackenbush.Options{}).Value(b.Context(), p)
	return err
}

func findOutcome(b *testing.B, p position.Position) error {
	_, err := position.NewSolver(hackenbush.Options{}).Outcome(b.Context(), p)
	return err
}

var usual = []work{
	{"Domineering4x6", empty("domineering", 4, 6)},
	{"Clobber18", "clobber(" + strings.Repeat("xo", 9) + ")"},
	{"Clobber3x4", "clobber(xoxo|oxox|xoxo)"},
	{"ToadsAndFrogs", "toadsandfrogs(tttttt...ffffff)"},
	{"Amazons2x5", "amazons(x....|o....)"},
}

func BenchmarkValue(b *testing.B) {
	each(b, append(slices.Clone(usual),
		work{"Domineering5x5", empty("domineering", 5, 5)},
		work{"Cram4x6", empty("cram", 4, 6)},
		work{"Cram5x5", empty("cram", 5, 5)},
		work{"Domineering3x10", empty("domineering", 3, 10)},
		work{"Domineering2x20", empty("domineering", 2, 20)},
		work{"Clobber22", "clobber(" + strings.Repeat("xo", 11) + ")"},
		work{"Grundy100000", "grundy(100000)"},
	), findValue)
}

func BenchmarkOutcome(b *testing.B) {
	each(b, []work{{"Domineering6x6", empty("domineering", 6, 6)}, {"Domineering7x7", empty("domineering", 7, 7)}}, findOutcome)
}

// BenchmarkRuleset is the baseline: the same moves, with no parts, symmetries or shortcuts.
func BenchmarkRuleset(b *testing.B) {
	each(b, usual, func(b *testing.B, p position.Position) error {
		term, _ := p.Terms()[0].(position.Custom)
		moves := func(player game.Color) func(rules.State) []rules.State {
			return func(s rules.State) []rules.State { return slices.Concat(must(s.Moves(player))...) }
		}
		return findValue(b, position.Ruleset(term.State(), moves(game.Black), moves(game.Red)))
	})
}
