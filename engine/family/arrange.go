package family

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// Filter returns the rows for which keep is true.
func (t Table) Filter(keep func(Row) bool) Table {
	t.rows = slices.DeleteFunc(t.Rows(), func(r Row) bool { return !keep(r) })
	return t
}

// Slice returns the rows from index from up to, but without, index to. Both are held to the table's ends.
func (t Table) Slice(from, to int) Table {
	to = min(max(to, 0), len(t.rows))
	t.rows = t.rows[min(max(from, 0), to):to]
	return t
}

// Reverse returns the rows last first.
func (t Table) Reverse() Table {
	t.rows = t.Rows()
	slices.Reverse(t.rows)
	return t
}

// SortBy returns the rows in the order of one column: values and floats, then text, then problems.
// A value comes after every value that is less than it. Rows with equal entries keep their order.
func (t Table) SortBy(ctx context.Context, heading string) (Table, error) {
	groups, err := t.GroupBy(ctx, heading)
	if err != nil {
		return Table{}, err
	}
	t.rows = make([]Row, 0, len(t.rows))
	for _, g := range groups {
		t.rows = append(t.rows, g.Table.rows...)
	}
	return t, nil
}

// A Group is the rows of a table that have the same entry in some column.
type Group struct {
	Entry Entry
	Table Table
}

// GroupBy splits the table by the entries of one column, in the order of [Table.SortBy].
func (t Table) GroupBy(ctx context.Context, heading string) ([]Group, error) {
	read, err := t.Reader(heading)
	if err != nil {
		return nil, err
	}
	rows := map[Entry][]Row{}
	spellings := map[value.Value][]Entry{}
	var values []value.Value
	var lowest, others []Entry
	for _, r := range t.rows {
		e := read(r).tidy()
		if rows[e] = append(rows[e], r); len(rows[e]) > 1 {
			continue
		}
		switch v, isNumber := e.number(); {
		case isNumber:
			if spellings[v] = append(spellings[v], e); len(spellings[v]) == 1 {
				values = append(values, v)
			}
		case e.Text == "-Inf":
			lowest = append(lowest, e)
		default:
			others = append(others, e)
		}
	}
	if err := SortValues(ctx, values); err != nil {
		return nil, err
	}
	slices.SortFunc(others, func(a, b Entry) int {
		return cmp.Or(strings.Compare(a.Problem, b.Problem), strings.Compare(a.Text, b.Text))
	})
	groups := make([]Group, 0, len(rows))
	add := func(entries []Entry) {
		for _, e := range entries {
			t.rows = rows[e]
			groups = append(groups, Group{e, t})
		}
	}
	add(lowest)
	for _, v := range values {
		add(spellings[v])
	}
	add(others)
	return groups, nil
}

// CountBy returns the first row of each group of [Table.GroupBy], with the group's size in a column "count".
func (t Table) CountBy(ctx context.Context, heading string) (Table, error) {
	const count = "count"
	if err := t.checkNewHeading(count); err != nil {
		return Table{}, err
	}
	groups, err := t.GroupBy(ctx, heading)
	if err != nil {
		return Table{}, err
	}
	t.columns = append(slices.Clip(t.columns), count)
	t.rows = make([]Row, len(groups))
	for i, g := range groups {
		t.rows[i] = g.Table.rows[0]
		t.rows[i].entries = append(slices.Clip(t.rows[i].entries), intEntry(int64(g.Table.Len())))
	}
	return t, nil
}

// A stopped value is one with its stops, which no greater value has lower.
type stopped struct {
	value       value.Value
	left, right surreal.Number
}

func withStops(v value.Value) stopped {
	left, right := v.Stops()
	return stopped{v, left, right}
}

func (s stopped) compare(t stopped) int {
	if order := s.left.Cmp(t.left); order != 0 {
		return order
	}
	return s.right.Cmp(t.right)
}

// SortValues sorts distinct values so that each comes after every one that is less than it. This extends
// their partial order to a whole one. Stops settle most of it cheaply.
func SortValues(ctx context.Context, values []value.Value) error {
	keys := make([]stopped, len(values))
	for i, v := range values {
		keys[i] = withStops(v)
	}
	slices.SortStableFunc(keys, stopped.compare)
	for i, key := range keys {
		values[i] = key.value
	}
	calculator := game.NewCalculator(ctx)
	for from, to := 0, 0; from < len(values); from = to {
		for to++; to < len(values) && keys[from].compare(keys[to]) == 0; {
			to++
		}
		if err := sortClose(calculator, values[from:to]); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// sortClose orders values that have the same stops. It is quicksort for a partial order: whatever is confused
// with a pivot is neither below anything less than the pivot nor above anything greater, so it goes between.
func sortClose(calculator *game.Calculator, values []value.Value) error {
	gameOf := func(v value.Value) game.Game {
		g, _ := v.Game() // no other number has the stops of a surreal one
		return g
	}
	for len(values) > 1 {
		if !slices.ContainsFunc(values, func(v value.Value) bool { _, ok := gameOf(v).Nimber(); return !ok }) {
			slices.SortFunc(values, func(a, b value.Value) int {
				m, _ := gameOf(a).Nimber()
				n, _ := gameOf(b).Nimber()
				return cmp.Compare(m, n)
			})
			return nil
		}
		// A number as the first pivot puts the rest in the order of their outcomes beside it.
		at := slices.IndexFunc(values, value.Value.IsNumber)
		if at < 0 {
			at = len(values) / 2
		}
		pivot, sides := gameOf(values[at]), map[game.Order][]value.Value{}
		for _, v := range values {
			order, err := calculator.Compare(gameOf(v), pivot)
			if err != nil {
				return err
			}
			sides[order] = append(sides[order], v)
		}
		less, greater := len(sides[game.Less]), len(values)-len(sides[game.Greater])
		copy(values, slices.Concat(sides[game.Less], sides[game.Equal], sides[game.Confused], sides[game.Greater]))
		for _, side := range [][]value.Value{values[:less], values[greater:]} {
			if err := sortClose(calculator, side); err != nil {
				return err
			}
		}
		values = values[less+1 : greater]
	}
	return nil
}
