package hb

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"strings"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/rules"
	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
)

// A Table is a family of positions with their values. Tabulate, Tabulate2, TableOf, Stalks and
// Trees make one. Its methods never change it: they return a new table.
type Table struct{ t family.Table }

// TableFromLibrary turns a table of package hackenbush/engine/family into a Table.
func TableFromLibrary(t family.Table) Table { return Table{t} }

// Library returns the table as the type of package hackenbush/engine/family.
func (t Table) Library() family.Table { return t.t }

// String returns the table as text, or the head and tail of a long one.
func (t Table) String() string { return show.TableText(language.Get(), t.t) }

func (t Table) bundle() (mime.Bundle, error) {
	return show.Table(language.Get(), t.t, rowThumbnail), nil
}

// rowThumbnail leaves out a picture that would only repeat the row's text: that of a bare value, or
// of a user's game that has no diagram.
func rowThumbnail(p position.Position) (string, error) {
	drawn := !p.CallsUser()
	for _, term := range p.Terms() {
		position.View{Diagram: func(string, rules.Diagram) { drawn = true }}.Show(term)
	}
	if _, bare := p.Bare(); bare || !drawn {
		return "", nil
	}
	return thumbnail(p)
}

// MarshalJSON writes the table as Save does, for encoding/json.
func (t Table) MarshalJSON() ([]byte, error) { return t.t.JSON(cell().Context) }

// UnmarshalJSON reads a table as Load does, for encoding/json.
func (t *Table) UnmarshalJSON(data []byte) error { return t.t.UnmarshalJSON(data) }

// Equal reports whether the other is a table with the same title, headings and rows.
//
//	t.Equal(Load("kayles.json"))
func (t Table) Equal(other any) bool {
	u, ok := other.(Table)
	return ok && t.t.Equal(u.t)
}

// Len returns the number of rows.
func (t Table) Len() int { return t.t.Len() }

// Row returns one row, counting from 0.
func (t Table) Row(i int) Row {
	if i < 0 || i >= t.Len() {
		failf("there is no row %d: rows count from 0, and this table has %d", i, t.Len())
	}
	return t.wrapRow(t.t.Row(i))
}

// Rows returns all the rows.
//
//	for _, r := range t.Rows() { fmt.Println(r.N, r.Value()) }
func (t Table) Rows() []Row {
	rows := make([]Row, t.Len())
	for i := range rows {
		rows[i] = t.Row(i)
	}
	return rows
}

// Values returns the value of each row. It fails if a row has none; Solved leaves those out.
func (t Table) Values() []Game {
	values := make([]Game, t.Len())
	for i := range values {
		values[i] = t.Row(i).Value()
	}
	return values
}

// Positions returns the position of each row.
func (t Table) Positions() []Position {
	positions := make([]Position, t.Len())
	for i := range positions {
		positions[i] = t.Row(i).Position
	}
	return positions
}

// Titled gives the table a title, which its charts show too.
func (t Table) Titled(title string) Table { return Table{t.t.WithTitle(title)} }

// Named gives each row a name, in order.
func (t Table) Named(names ...string) Table { return Table{must(t.t.WithNames(names...))} }

// Over gives the parameters other headings than n, or m and n.
//
//	Tabulate2(1, 6, 1, 6, Arch).Over("black sticks", "red sticks")
func (t Table) Over(headings ...string) Table { return Table{must(t.t.WithParameters(headings...))} }

// With adds ready-made columns: "birthday", "temperature", "atomic weight", "best for black",
// "best for red", or "best move" for both of those.
//
//	Stalks(3).With("birthday", "best move")
func (t Table) With(headings ...string) Table {
	ctx, options := tableOptions()
	for _, heading := range headings {
		measures := []family.Measure{family.Measure(strings.Join(strings.Fields(strings.ToLower(heading)), " "))}
		if measures[0] == "best move" {
			measures = []family.Measure{family.BestForBlack, family.BestForRed}
		}
		for _, m := range measures {
			t.t = must(t.t.With(ctx, m, options))
		}
	}
	return t
}

// WithColumn adds a column of your own. The function takes a Row, a Position or a Game, and
// returns one thing. A Game or a whole number can be charted; anything else is kept as text.
//
//	Trees(3).WithColumn("moves", func(p Position) int { return len(Moves(p, Black)) })
func (t Table) WithColumn(heading string, function any) Table {
	f := reflect.ValueOf(function)
	var argument func(Row) any
	if f.Kind() == reflect.Func && !f.IsNil() && f.Type().NumIn() == 1 && f.Type().NumOut() == 1 {
		switch f.Type().In(0) {
		case reflect.TypeFor[Row]():
			argument = func(r Row) any { return r }
		case reflect.TypeFor[Position](), reflect.TypeFor[any]():
			argument = func(r Row) any { return r.Position }
		case reflect.TypeFor[Game]():
			argument = func(r Row) any { return r.Value() }
		}
	}
	if argument == nil {
		failf("a column needs a function of one Row, Position or Game with one result, such as " +
			"func(r Row) Game { return r.Value().Neg() }; to return a type of your own, declare the result as any")
	}
	ctx, options := tableOptions()
	return Table{must(t.t.WithColumn(ctx, heading, func(_ context.Context, r family.Row) (family.Entry, error) {
		return attempt(func() family.Entry {
			return entryOf(f.Call([]reflect.Value{reflect.ValueOf(argument(t.wrapRow(r)))})[0].Interface())
		})
	}, options))}
}

func entryOf(result any) family.Entry {
	switch r := result.(type) {
	case Game:
		return family.ValueEntry(r.v)
	case interface{ RatString() string }:
		return family.ValueEntry(Value(r.RatString()).v)
	case *big.Int:
		return family.ValueEntry(Value(r.String()).v)
	case nil:
		return family.Entry{}
	}
	text := fmt.Sprint(result)
	// A whole number that prints as a name, such as a Color, is text.
	_, plain := celltype.Unbox(result)
	if v := reflect.ValueOf(plain); v.CanInt() && text == fmt.Sprint(v.Int()) || v.CanUint() && text == fmt.Sprint(v.Uint()) {
		return family.ValueEntry(Value(text).v)
	}
	return family.Entry{Text: text}
}

// Column returns one column of values as a table of its own, ready for Chart or Period.
//
//	Chart(t.With("temperature").Column("temperature"))
func (t Table) Column(heading string) Table { return Table{must(t.t.Column(heading))} }

// Filter returns the rows for which keep is true.
//
//	Stalks(4).Filter(func(r Row) bool { return r.Outcome() == Positive })
func (t Table) Filter(keep func(Row) bool) Table {
	if keep == nil {
		failf("the function that picks the rows is nil")
	}
	return Table{t.t.Filter(func(r family.Row) bool { return keep(t.wrapRow(r)) })}
}

// Solved returns the rows that have a value, or in misère play an outcome. A loopy value does not count, as it is no Game.
func (t Table) Solved() Table {
	return t.Filter(func(r Row) bool { return r.row.Problem == "" || r.row.Position.IsMisere() && !r.row.Failed() })
}

// Count returns the number of rows for which test is true.
func (t Table) Count(test func(Row) bool) int { return t.Filter(test).Len() }

// Head returns the first n rows.
func (t Table) Head(n int) Table { return Table{t.t.Slice(0, rowCount(n))} }

// Tail returns the last n rows.
func (t Table) Tail(n int) Table { return Table{t.t.Slice(t.Len()-rowCount(n), t.Len())} }

func rowCount(n int) int {
	if n < 0 {
		failf("a table cannot have %d rows", n)
	}
	return n
}

// Reverse returns the rows last first.
func (t Table) Reverse() Table { return Table{t.t.Reverse()} }

// SortBy puts the rows in the order of a column, smallest first. Values that are confused with
// each other go by their stops.
//
//	Stalks(3).SortBy("value")
func (t Table) SortBy(heading string) Table { return Table{must(t.t.SortBy(cell().Context, heading))} }

// GroupBy splits the table into one table for each different entry of a column, in the order of SortBy.
//
//	for _, g := range Trees(3).GroupBy("value") { fmt.Println(g.Key, g.Table.Len()) }
func (t Table) GroupBy(heading string) []Group {
	groups := []Group{}
	for _, g := range must(t.t.GroupBy(cell().Context, heading)) {
		groups = append(groups, Group{Key: plainEntry(g.Entry), Table: Table{g.Table}})
	}
	return groups
}

// CountBy returns one row for each different entry of a column: the first that has it, with the
// number that do in a new column "count".
//
//	Trees(4).CountBy("value")
func (t Table) CountBy(heading string) Table {
	return Table{must(t.t.CountBy(cell().Context, heading))}
}

// A Period says that a table repeats every Length rows from Start on, and whether that is Proved
// or only observed. A Length of 0 means that none was found. Each round adds the Saltus.
type Period = family.Period

// Period looks for a period, with or without a saltus, in the values, or in the column that you name.
//
//	Tabulate(0, 120, Kayles).Period()  // period 12 from 71, proved
func (t Table) Period(heading ...string) Period {
	if len(heading) > 1 {
		failf("a period is that of one column, not of %d", len(heading))
	}
	return must(t.t.Period(cell().Context, append(heading, family.ValueColumn)[0]))
}

// A Group is the rows that have the same entry, written as Key, in some column.
type Group struct {
	Key   string
	Table Table
}

// String returns the key and the number of rows, such as "1/2: 3".
func (g Group) String() string { return fmt.Sprintf("%s: %d", g.Key, g.Table.Len()) }

// A Row is one position of a table, with its value.
type Row struct {
	M, N     int // the parameters; a table over one has only N
	Name     string
	Position Position
	Problem  string // why the row has no value; empty if it has one
	row      family.Row
	table    *family.Table
}

func (t Table) wrapRow(r family.Row) Row {
	return Row{r.M, r.N, r.Name, wrapLoaded(r.Position), r.Problem, r, &t.t}
}

// Value returns the row's value, or its value in the column that you name. It fails if there is none.
func (r Row) Value(heading ...string) Game {
	if len(heading) > 1 {
		failf("a value is in one column, not in %d", len(heading))
	}
	e := r.entry(append(heading, family.ValueColumn)[0])
	if r.row.Problem != "" && !r.row.Failed() && (len(heading) == 0 || strings.EqualFold(heading[0], family.ValueColumn)) {
		fail.Fail(errors.New(r.row.Problem))
	}
	if e.Problem != "" {
		failf("this row has no value there: %s (a table's Solved() leaves out the rows that failed)", e.Problem)
	}
	if !e.IsValue {
		failf("the column %q holds text, not values: read it with Text", heading[0])
	}
	return Game{e.Value}
}

// Outcome says who wins the row's position.
func (r Row) Outcome() OutcomeClass {
	if outcome, known := r.row.Outcome(); known && r.table != nil {
		return outcome
	}
	return r.Value().v.Outcome()
}

// Text returns what the row has in a column, as text.
func (r Row) Text(heading string) string { return plainEntry(r.entry(heading)) }

// String returns the row's name or position, and its value.
func (r Row) String() string {
	if r.table == nil {
		return language.Get().Sprintf("an empty Row")
	}
	return r.row.Label() + ": " + r.Text(family.ValueColumn)
}

func (r Row) entry(heading string) family.Entry {
	if r.table == nil {
		failf("this Row is empty: take one from a table, as in t.Row(0)")
	}
	return must(r.table.Reader(heading))(r.row)
}

func plainEntry(e family.Entry) string {
	switch {
	case e.IsValue:
		return must(e.Value.Format(cell().Context, game.ASCII))
	case e.Problem != "":
		return show.EntryText(language.Get(), e)
	}
	return e.Text
}
