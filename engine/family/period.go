package family

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/internal/repeats"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

// A Period says that a sequence repeats every Length terms from the term Start on.
// The zero value means that none was found.
type Period struct {
	Start, Length int
	Proved        bool // for ever, by the periodicity theorem for octal games; otherwise only observed
	// Saltus is what each round adds: to the nim-value if all the terms are nimbers,
	// and otherwise to the value. It is 0 for a plain period.
	Saltus value.Value
}

// String returns a phrase such as "period 12 from 71, proved".
func (p Period) String() string {
	switch {
	case p.Length == 0:
		return "no period found"
	case p.Proved:
		return fmt.Sprintf("period %d from %d, proved", p.Length, p.Start)
	case p.Saltus != value.Value{}:
		return fmt.Sprintf("period %d and saltus %v from %d, observed but not proved", p.Length, p.Saltus, p.Start)
	}
	return fmt.Sprintf("period %d from %d, observed but not proved", p.Length, p.Start)
}

// ObservePeriod looks for a period in the terms, with Start as an index. It takes the one that predicts
// the most terms. That must go round twice, and predict at least three terms and a quarter of them all.
func ObservePeriod[T comparable](terms []T) Period {
	n := len(terms)
	var best Period
	most := 0
	for length, matches := range repeats.Matches(terms) {
		if predicted := int(matches); predicted > most && predicted >= max(length, 3, (n+3)/4) {
			best, most = Period{Start: n - length - predicted, Length: length}, predicted
		}
	}
	return best
}

// Period finds the period of one column, with Start as a value of the table's parameter, or as a row's
// index if it has none. The values of single heaps of an octal game get a proved period, even if the table
// ends before it starts, provided that it shows in the first 16,384 heaps or in four times the table's reach.
// [heap.Rules.Period] searches further. A period with a saltus is only ever observed.
func (t Table) Period(ctx context.Context, heading string) (Period, error) {
	read, err := t.Reader(heading)
	if err != nil {
		return Period{}, err
	}
	if len(t.parameters) == 2 {
		return Period{}, errors.New("a period needs a table over one parameter, and this has two")
	}
	entries := make([]Entry, len(t.rows))
	for i, r := range t.rows {
		if entries[i] = read(r); entries[i].Problem != "" {
			return Period{}, fmt.Errorf("a period needs every row, and row %d failed: %s", i, entries[i].Problem)
		}
		if len(t.parameters) == 1 && r.N != t.rows[0].N+i {
			return Period{}, fmt.Errorf("a period needs %s to go up by 1, but %d follows %d", t.parameters[0], r.N, t.rows[i-1].N)
		}
	}
	if rules, ok := t.heapRules(); ok && indexOf([]string{ValueColumn}, heading) == 0 {
		if period := provePeriod(ctx, rules, t.rows[len(t.rows)-1].N); period.Proved || ctx.Err() != nil {
			return period, ctx.Err()
		}
	}
	period := ObservePeriod(entries)
	// Of the two kinds, the one that predicts more terms is taken.
	if rising, err := observeSaltus(ctx, entries); err != nil {
		return Period{}, err
	} else if rising.Saltus != (value.Value{}) && (period.Length == 0 || rising.Start+rising.Length < period.Start+period.Length) {
		period = rising
	}
	if period.Length > 0 && len(t.parameters) == 1 {
		period.Start += t.rows[0].N
	}
	return period, nil
}

// provePeriod returns the proved period of an octal game, or none. The whole search takes seconds where
// there is none, so for a table that ends at a small heap it starts only if a first stretch repeats.
func provePeriod(ctx context.Context, rules heap.Rules, last int) Period {
	stretch := 1 << 14
	if strings.ContainsAny(rules.String(), "89ABCDEF") && rules.Splits() { // splits in three take far longer
		stretch = 1 << 10
	}
	if rules == heap.Grundy() { // the theorem does not cover it
		return Period{}
	}
	var solver heap.Solver
	if last <= stretch {
		values := make([]game.Game, max(stretch, 4*last))
		for size := range values {
			heaps, err := heap.New(rules, size)
			if err == nil {
				values[size], err = solver.Value(ctx, heaps)
			}
			if err != nil {
				return Period{}
			}
		}
		if ObservePeriod(values).Length == 0 {
			return Period{}
		}
	}
	period, err := solver.Period(ctx, rules)
	if err != nil {
		return Period{}
	}
	return Period{Start: period.Start, Length: period.Length, Proved: true}
}

// heapRules returns the rules of a table whose every row is one heap of N counters in the same game.
func (t Table) heapRules() (rules heap.Rules, ok bool) {
	if len(t.parameters) != 1 || len(t.rows) == 0 {
		return rules, false
	}
	for i, r := range t.rows {
		terms := r.Position.Terms()
		if len(terms) != 1 {
			return rules, false
		}
		heaps, ok := terms[0].(position.Heaps)
		if !ok || !slices.Equal(heaps.Sizes(), []int{r.N}) || i > 0 && heaps.Rules() != rules {
			return rules, false
		}
		rules = heaps.Rules()
	}
	return rules, true
}
