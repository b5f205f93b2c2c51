package family

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/heap"
	"hackenbush/engine/internal/repeats"
	"hackenbush/engine/position"
)

// A Period says that a sequence repeats every Length terms from the term Start on.
// The zero value means that none was found.
type Period struct {
	Start, Length int
	Proved        bool // for ever, by the periodicity theorem for octal games; otherwise only observed
}

// String returns a phrase such as "period 12 from 71, proved".
func (p Period) String() string {
	switch {
	case p.Length == 0:
		return "no period found"
	case p.Proved:
		return fmt.Sprintf("period %d from %d, proved", p.Length, p.Start)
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
// index if it has none. The values of single heaps of an octal game get the proved period if there is one,
// even if the table ends before it starts.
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
		period, err := rules.Period(ctx)
		if ctx.Err() != nil {
			return Period{}, ctx.Err()
		}
		if err == nil {
			return Period{Start: period.Start, Length: period.Length, Proved: true}, nil
		}
	}
	period := ObservePeriod(entries)
	if period.Length > 0 && len(t.parameters) == 1 {
		period.Start += t.rows[0].N
	}
	return period, nil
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
