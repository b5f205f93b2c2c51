package hb

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hackenbush/engine/family"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/vocabulary/running"
)

var (
	lastTable running.Setting[*Table]
	rowTime   running.Setting[time.Duration]
)

// TabulatePositions is the compiled half of Tabulate.
//
//cells:hidden
func TabulatePositions(first, last int, build func(n int) Position) Table {
	if build == nil {
		failf("Tabulate needs a function that builds each position, and this one is nil")
	}
	return solve(must(family.Over(family.Range{From: first, To: last}, func(n int) (position.Position, error) {
		return attempt(func() position.Position { return unwrap(build(n)) })
	})))
}

// Tabulate2Positions is the compiled half of Tabulate2.
//
//cells:hidden
func Tabulate2Positions(firstM, lastM, firstN, lastN int, build func(m, n int) Position) Table {
	if build == nil {
		failf("Tabulate2 needs a function that builds each position, and this one is nil")
	}
	ms, ns := family.Range{From: firstM, To: lastM}, family.Range{From: firstN, To: lastN}
	return solve(must(family.Over2(ms, ns, func(m, n int) (position.Position, error) {
		return attempt(func() position.Position { return unwrap(build(m, n)) })
	})))
}

// TableOf returns a table of any positions. The method Named gives them names.
//
//	TableOf(Fig("lr"), Fig("lrr"), Kayles(7)).Named("half", "quarter", "skittles")
func TableOf(positions ...Position) Table {
	members := make([]position.Position, len(positions))
	for i, p := range positions {
		members[i] = unwrap(p)
	}
	return solve(must(family.List(members...)))
}

// LastTable returns the table that was last worked out. If that was interrupted, it has the finished rows.
func LastTable() Table {
	t := lastTable.Get()
	if t == nil {
		failf("no table has been made yet: try Tabulate(1, 12, Kayles)")
	}
	return *t
}

// SetRowSeconds limits the time for solving each row of later tables. A row that needs longer says
// so in its place. 0, as at the start, is no limit.
//
//	SetRowSeconds(2.5)
func SetRowSeconds(seconds float64) {
	const most = 1e9
	if !(0 <= seconds && seconds <= most) {
		failf("the time for a row goes from 0 (no limit) to %.0f seconds, so it cannot be %v", most, seconds)
	}
	limit := time.Duration(seconds * float64(time.Second))
	if seconds > 0 {
		limit = max(limit, time.Nanosecond)
	}
	rowTime.Set(limit)
}

// attempt runs a user's code for one row.
func attempt[T any](code func() T) (result T, err error) {
	err = fail.Try(func() { result = code() })
	if errors.Is(err, context.Canceled) {
		// The code may hear of an interrupt just before the context does, and that is no fault of the row.
		select {
		case <-cell().Context.Done():
		case <-time.After(time.Second):
		}
	}
	return result, err
}

func tableOptions() (context.Context, family.Options) {
	c := cell()
	return c.Context, family.Options{
		Solver: c.Solver, RowTime: rowTime.Get(),
		Progress: func(p family.Progress) { c.Progress(p.String()) },
	}
}

func solve(f family.Family) Table {
	ctx, options := tableOptions()
	solved, err := family.Tabulate(ctx, f, options)
	t := Table{solved}
	lastTable.Set(&t)
	if err != nil {
		// With no thumbnails, which would only delay the interrupt.
		cell().Frontend.Display(show.Table(language.Get(), solved, func(position.Position) (string, error) { return "", nil }), "")
		fail.Fail(fmt.Errorf("stopped after %d of %d rows, which LastTable() holds: %w", t.Len(), f.Len(), err))
	}
	return t
}
