package family

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

// A Measure is a ready-made column.
type Measure string

// The ready-made columns, by their headings. A best move is given with the value that it leaves.
const (
	Birthday     Measure = "birthday"
	Temperature  Measure = "temperature"
	AtomicWeight Measure = "atomic weight"
	BestForBlack Measure = "best for black"
	BestForRed   Measure = "best for red"
	Genus        Measure = "genus"
)

// With returns the table with a ready-made column added, worked out on all the solver's threads.
// A table that has the column already is returned as it is.
func (t Table) With(ctx context.Context, m Measure, o Options) (Table, error) {
	if measures := []Measure{Birthday, Temperature, AtomicWeight, BestForBlack, BestForRed, Genus}; !slices.Contains(measures, m) {
		return Table{}, fmt.Errorf("there is no ready-made column %q; there are %q", m, measures)
	}
	if slices.Contains(t.columns, string(m)) {
		return t, nil
	}
	o = o.withSolver()
	local := func(r Row) bool { return r.Position.CallsUser() }
	return t.addColumn(ctx, string(m), o, local, func(ctx context.Context, r Row) (Entry, error) {
		return m.of(ctx, o.Solver, r)
	})
}

// WithColumn returns the table with a column of the caller's own. It calls entry for each row that has a
// value, in order, on the caller's goroutine. An error becomes the Problem of that entry alone.
func (t Table) WithColumn(ctx context.Context, heading string, entry func(context.Context, Row) (Entry, error), o Options) (Table, error) {
	if entry == nil {
		return Table{}, errors.New("the function that fills the column is nil")
	}
	return t.addColumn(ctx, heading, o.withSolver(), func(Row) bool { return true }, entry)
}

var errNoValue = errors.New("no value")

func (t Table) addColumn(ctx context.Context, heading string, o Options, local func(Row) bool, entry func(context.Context, Row) (Entry, error)) (Table, error) {
	if err := t.checkNewHeading(heading); err != nil {
		return Table{}, err
	}
	entries := make([]Entry, len(t.rows))
	o.run(ctx, job{
		size: len(t.rows),
		prepare: func(i int) (bool, error) {
			if t.rows[i].Failed() {
				return false, errNoValue
			}
			return local(t.rows[i]), nil
		},
		work: func(ctx context.Context, i int) (err error) {
			entries[i], err = entry(ctx, t.rows[i])
			return err
		},
		fail: func(i int, problem string) { entries[i] = Entry{Problem: problem} },
	})
	if err := ctx.Err(); err != nil {
		return Table{}, err
	}
	t.columns = append(slices.Clip(t.columns), valid(heading))
	t.rows = t.Rows()
	for i, e := range entries {
		t.rows[i].entries = append(slices.Clip(t.rows[i].entries), e.tidy())
	}
	return t, nil
}

// tidy keeps the one part of an entry that counts.
func (e Entry) tidy() Entry {
	switch {
	case e.IsValue:
		return ValueEntry(e.Value)
	case e.Problem != "":
		return Entry{Problem: valid(e.Problem)}
	}
	return Entry{Text: valid(e.Text)}
}

func intEntry(n int64) Entry { return ValueEntry(value.OfGame(game.Int(n))) }

func (m Measure) of(ctx context.Context, solver *position.Solver, r Row) (Entry, error) {
	if m == Genus {
		genus, err := solver.Genus(ctx, r.Position)
		return Entry{Text: genus.String()}, err
	}
	if r.Problem != "" {
		return Entry{}, errNoValue
	}
	switch m {
	case Birthday:
		day, err := r.Value.Birthday(ctx)
		return ValueEntry(day), err
	case BestForBlack:
		return bestMove(ctx, solver, r.Position, game.Black)
	case BestForRed:
		return bestMove(ctx, solver, r.Position, game.Red)
	}
	g, short := r.Value.Game()
	if !short {
		return Entry{}, fmt.Errorf("only a short game has a %s", m)
	}
	var err error
	if m == Temperature {
		var heat dyadic.Number
		heat, err = g.Temperature(ctx)
		g = game.Number(heat)
	} else {
		g, err = g.AtomicWeight(ctx)
	}
	return ValueEntry(value.OfGame(g)), err
}

// bestMove names the first undominated move, preferring one that wins.
func bestMove(ctx context.Context, solver *position.Solver, p position.Position, player game.Color) (Entry, error) {
	best, ok, err := solver.BestMove(ctx, p, player)
	if !ok {
		return Entry{Text: "no move"}, err
	}
	left, _ := best.Value.Brief(game.Unicode, 60)
	switch result, bare := position.Of(best.Result).Bare(); {
	case best.Edge >= 0:
		return Entry{Text: "cut " + best.Name + " → " + left}, nil
	case bare && result == best.Value:
		return Entry{Text: "move to " + left}, nil
	}
	return Entry{Text: "move to " + best.Name + " → " + left}, nil
}

// Column returns the values in one column as a table of their own, with the same parameters and names,
// so that they can be charted or searched for a period. A float becomes the decimal that it prints as.
func (t Table) Column(heading string) (Table, error) {
	read, err := t.Reader(heading)
	if err != nil || strings.EqualFold(heading, ValueColumn) {
		return t, err
	}
	column := Table{title: t.title, quantity: valid(heading), parameters: t.parameters, unfinished: t.unfinished, layout: t.layout}
	for i, r := range t.rows {
		e := read(r)
		row := Row{M: r.M, N: r.N, Name: r.Name, Problem: e.Problem}
		if v, isNumber := e.number(); isNumber {
			row.Value, row.Position = v, position.Of(position.Value{Value: v})
		} else if _, isFloat := e.Float(); isFloat {
			row.Problem = fmt.Sprintf("%s is not a finite number", e.Text)
		} else if e.Problem == "" {
			return Table{}, fmt.Errorf("the column %q holds text, not values: row %d has %q", heading, i, e.Text)
		}
		column.rows = append(column.rows, row)
	}
	return column, nil
}
