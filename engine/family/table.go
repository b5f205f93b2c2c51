package family

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/loopy"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// The headings of the columns that every table has, beside its parameters.
const (
	NameColumn     = "name"
	PositionColumn = "position"
	ValueColumn    = "value"
	OutcomeColumn  = "outcome"
)

// A Table is a family with its values. The zero value is empty.
type Table struct {
	title      string
	quantity   string // what the values measure, if they came from a column
	parameters []string
	columns    []string // those added on request
	rows       []Row
	unfinished int
	layout     Layout
}

// A Row is one position of a table.
type Row struct {
	M, N     int    // the parameters; a table over one has only N
	Name     string // empty unless the rows were named
	Position position.Position
	Value    value.Value
	Problem  string       // why the row has no value; empty if it has one
	outcome  game.Outcome // of a misère position, if Problem is inMisere
	loopy    loopyRow     // if Problem is inLoopy
	entries  []Entry
}

// A loopyRow holds the value of a game that can go on for ever, and who wins when Black starts and when Red does.
type loopyRow struct {
	text       string
	black, red game.Color
}

const inLoopy = "the value of a loopy game is only shown here; Loopy of the row's position gives it"

func (r *Row) setLoopy(ctx context.Context, v loopy.Value) error {
	text, errText := v.Format(ctx, game.ASCII)
	black, errBlack := v.Winner(ctx, game.Black)
	red, errRed := v.Winner(ctx, game.Red)
	r.Problem, r.loopy = inLoopy, loopyRow{text, black, red}
	return cmp.Or(errText, errBlack, errRed)
}

// Failed reports whether the row could not be built or solved. A misère or a loopy position has no Value, but has not failed.
func (r Row) Failed() bool { return r.Problem != "" && r.Problem != inMisere && r.Problem != inLoopy }

// inMisere is the Problem of a misère position whose outcome is known.
const inMisere = "misère play has outcomes, but no values"

// Outcome returns who wins the row's position, unless the row failed or can be drawn.
// A misère position has an outcome, though no value.
func (r Row) Outcome() (o game.Outcome, known bool) {
	if r.Problem == "" {
		return r.Value.Outcome(), true
	}
	if r.Problem == inLoopy {
		return game.OutcomeOf(r.loopy.black, r.loopy.red)
	}
	return r.outcome, r.Problem == inMisere
}

// Label returns the row's name, or else its position in figure notation.
func (r Row) Label() string {
	if r.Name != "" {
		return r.Name
	}
	return r.Position.String()
}

func (r Row) entry() Entry {
	if r.Problem == inLoopy {
		return Entry{Text: r.loopy.text}
	}
	return Entry{Value: r.Value, IsValue: r.Problem == "", Problem: r.Problem}
}

// An Entry is what one row has in one column: a value, or else some text, or else a problem.
type Entry struct {
	Value   value.Value
	IsValue bool
	Text    string
	Problem string
}

// ValueEntry returns the entry that holds v.
func ValueEntry(v value.Value) Entry { return Entry{Value: v, IsValue: true} }

// Float returns the number in an entry whose text is a float as Go prints it, such as 5.5 or 1e-07.
func (e Entry) Float() (float64, bool) {
	f, err := strconv.ParseFloat(e.Text, 64)
	return f, err == nil && strconv.FormatFloat(f, 'g', -1, 64) == e.Text
}

// number returns an entry's value, exactly the decimal that a finite float prints as, or a duration in seconds.
func (e Entry) number() (value.Value, bool) {
	if e.IsValue {
		return e.Value, true
	}
	if _, isFloat := e.Float(); isFloat {
		if r, isFinite := new(big.Rat).SetString(e.Text); isFinite {
			return value.OfSurreal(surreal.FromRat(r)), true
		}
	}
	if d, err := time.ParseDuration(e.Text); err == nil && d.String() == e.Text {
		return value.OfSurreal(surreal.FromRat(big.NewRat(int64(d), int64(time.Second)))), true
	}
	return value.Value{}, false
}

// Len returns the number of rows.
func (t Table) Len() int { return len(t.rows) }

// Row returns the row at index i, counting from 0. Like a slice, it panics if there is none.
func (t Table) Row(i int) Row { return t.rows[i] }

// Rows returns a copy of the rows.
func (t Table) Rows() []Row { return slices.Clone(t.rows) }

// Unfinished returns the number of rows that the table lacks because its making was interrupted.
func (t Table) Unfinished() int { return t.unfinished }

// Parameters returns the headings of the table's parameters: none, N's, or M's and N's.
func (t Table) Parameters() []string { return slices.Clone(t.parameters) }

// Columns returns the headings of the columns that were added on request.
func (t Table) Columns() []string { return slices.Clone(t.columns) }

// Quantity says what the values are: "value", or the heading given to [Table.Column].
func (t Table) Quantity() string {
	if t.quantity == "" {
		return ValueColumn
	}
	return t.quantity
}

// HasNames reports whether any row has a name.
func (t Table) HasNames() bool {
	return slices.ContainsFunc(t.rows, func(r Row) bool { return r.Name != "" })
}

// Title returns the table's title, which may be empty.
func (t Table) Title() string { return t.title }

// WithTitle returns the table under another title.
func (t Table) WithTitle(title string) Table {
	t.title = valid(title)
	return t
}

// WithNames returns the table with its rows named, in order.
func (t Table) WithNames(names ...string) (Table, error) {
	if len(names) != len(t.rows) {
		return Table{}, fmt.Errorf("give one name for each row: the table has %d, not %d", len(t.rows), len(names))
	}
	t.rows = t.Rows()
	for i, name := range names {
		t.rows[i].Name = valid(name)
	}
	return t, nil
}

// WithParameters returns the table with other headings for its parameters.
func (t Table) WithParameters(headings ...string) (Table, error) {
	if len(headings) != len(t.parameters) {
		return Table{}, fmt.Errorf("give one heading for each parameter: the table has %d, not %d", len(t.parameters), len(headings))
	}
	t.parameters = nil
	for _, heading := range headings {
		if err := t.checkNewHeading(heading); err != nil {
			return Table{}, err
		}
		t.parameters = append(t.parameters, valid(heading))
	}
	return t, nil
}

// valid mends broken UTF-8, which no saved form could keep.
func valid(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// Headings returns the headings of all columns worth showing, in order. Names count only if there are some.
func (t Table) Headings() []string {
	hasValue := func(r Row) bool { return r.Problem == "" || r.Problem == inLoopy }
	isMisere := slices.ContainsFunc(t.rows, func(r Row) bool { return r.Problem == inMisere }) && !slices.ContainsFunc(t.rows, hasValue)
	return slices.DeleteFunc(t.headings(), func(heading string) bool {
		return heading == NameColumn && !t.HasNames() || heading == ValueColumn && isMisere
	})
}

func (t Table) headings() []string {
	return slices.Concat(t.parameters, []string{NameColumn, PositionColumn, ValueColumn, OutcomeColumn}, t.columns)
}

func indexOf(headings []string, heading string) int {
	return slices.IndexFunc(headings, func(h string) bool { return strings.EqualFold(h, heading) })
}

func (t Table) checkNewHeading(heading string) error {
	if strings.TrimSpace(heading) == "" {
		return errors.New("a column needs a heading")
	}
	if indexOf(t.headings(), heading) >= 0 {
		return fmt.Errorf("the table already has a column %q", heading)
	}
	return nil
}

// Reader returns a function that reads one column of the table's rows. The heading, in any letter case,
// is that of a parameter, of a column that every table has, or of one that was added.
func (t Table) Reader(heading string) (func(Row) Entry, error) {
	if i := indexOf(t.columns, heading); i >= 0 {
		return func(r Row) Entry { return r.entries[i] }, nil
	}
	if i := indexOf(t.parameters, heading); i >= 0 {
		return func(r Row) Entry { return intEntry(int64(t.at(r)[i])) }, nil
	}
	switch strings.ToLower(heading) {
	case NameColumn:
		return func(r Row) Entry { return Entry{Text: r.Name} }, nil
	case PositionColumn:
		return func(r Row) Entry {
			if r.Problem != "" && len(r.Position.Terms()) == 0 { // it was never built
				return Entry{}
			}
			return Entry{Text: r.Position.String()}
		}, nil
	case ValueColumn:
		return Row.entry, nil
	case OutcomeColumn:
		return func(r Row) Entry {
			if outcome, known := r.Outcome(); known {
				return Entry{Text: outcome.String()}
			}
			if r.Problem == inLoopy {
				return Entry{Text: r.loopy.black.String() + ", " + r.loopy.red.String()}
			}
			return Entry{Problem: r.Problem}
		}, nil
	}
	if strings.EqualFold(heading, t.Quantity()) {
		return Row.entry, nil
	}
	return nil, fmt.Errorf("the table has no column %q; it has %s", heading, strings.Join(t.headings(), ", "))
}

// at returns the parameters that a row of this table has.
func (t Table) at(r Row) []int { return []int{r.M, r.N}[2-len(t.parameters):] }

// Equal reports whether two tables have the same title, headings and rows.
func (t Table) Equal(u Table) bool {
	return t.title == u.title && t.quantity == u.quantity && t.unfinished == u.unfinished &&
		slices.Equal(t.parameters, u.parameters) && slices.Equal(t.columns, u.columns) &&
		slices.EqualFunc(t.rows, u.rows, func(a, b Row) bool {
			return a.M == b.M && a.N == b.N && a.Name == b.Name && a.Value == b.Value && a.Problem == b.Problem && a.outcome == b.outcome &&
				a.loopy == b.loopy && slices.Equal(a.entries, b.entries) && a.Position.Equal(b.Position)
		})
}
